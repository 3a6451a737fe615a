"""The safety net, given wrong readings on purpose, and the patterns that the readers use."""

import json

import pytest
from forms import LAYOUTS

import wordladder

WORDS = "cat cot cog dog dot dig cold cord card ward warm worm".split()
PATTERNS = {name: x for name, x in vars(wordladder).items() if isinstance(x, wordladder.Regex)}
# Here a single missing word is one key or value among others, and passes for a name.
NAMES_ONLY = ("json keys", "json records", "json lines", "json by number", "javascript records")


def notes(text, taken):
    return " ".join(wordladder.SafetyNet("".join(f"{word}\n" for word in taken)).check(text))


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "hunspell" not in name])
def test_in_any_form_a_wrong_reading_is_caught(layout):
    text = wordladder.tidy(LAYOUTS[layout](WORDS))
    assert notes(text, ["noun"])
    assert notes(text, WORDS[:3])
    if not layout.startswith(NAMES_ONLY):
        for word in WORDS:
            assert notes(text, set(WORDS) - {word}) != notes(text, WORDS), word


@pytest.mark.parametrize(
    ("text", "taken", "note"),
    [
        ("cat\ncot\nice cream\n", "cat cot", "'ice cream'"),
        ("cat\ta pet\nx-ray\ta cat scan\n", "cat", "'x-ray a cat scan'"),
        ("cat\ta pet\ncot\tfor a cat\n", "cat", "'cot for a cat'"),
        ("w = ['cat', 'hat'\n 'cot', 'cog']", "cat hat cog", "'cot'"),
        ("cat|['noun']\ncot|['noun']\n", "noun", "'cat'"),
        ("add the cat\nadd the cot\nadd the cog\n", "add", "3 lines gave only 'add'"),
        ("rank,word\n1,cat\n2,cot\n", "cat", "'cot'"),
        ("french,word\nchat,cat\nchien,dog\n", "chat chien", "'cat'"),
        ("1,cat\n# of legs 4,dog\n2,cot\n", "cat cot", "dog"),
        (json.dumps(["кот", "кит"]), "кот", "'кит'"),
        (json.dumps([{"word": "cat"}, {"word": "cot"}]), "cat", "'cot'"),
        ("cat = ['a']\ncot = ['b']\ncog = ['c']\ndog = ['d']\n", "a b c d", "'cat'"),
    ],
)
def test_what_is_named(text, taken, note):
    assert note in notes(text, taken.split())


@pytest.mark.parametrize(
    "text",
    [
        "cat: a pet, feline\ncot: small, folding bed\n",
        "cat\tit purrs; it mews, too\ncot\tit folds\n",
        "word - meaning\ncat - feline\ncot - bed\n",
        "#cag,dag\ncat,12\ncot,7\n# the end, at last\n",
        '/* Made by\n   us */\nw = [\n  "cat", // "cag",\n  "cot",\n];\n',
        json.dumps([{"word": "cat", "like": "feline"}, {"word": "cot", "like": "bed"}], indent=1),
        json.dumps({"cat": ["a small pet"], "cot": ["a small bed"]}, indent=1),
        json.dumps([None, "cat", True, "cot"], indent=1),
    ],
)
def test_ordinary_files_stay_quiet(text):
    assert notes(text, ["cat", "cot"]) == ""


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_agrees_with_its_examples(name):
    pattern = PATTERNS[name]
    assert pattern.re.search(pattern.like)
    assert not pattern.re.search(pattern.unlike)
