"""Lists that are not English: their obscenities, their capitals, and what needs English."""

import unicodedata
from itertools import permutations

import oracle
import pytest
from build import curated
from support import ROOT, call, call_on

from wordladder import LadderError, WordList

GERMAN = "Abend nicht Hund Hand Hans Haus Maus Jahr hure Huhn ehrt über".split()
LANGUAGES = sorted(path.stem for path in (ROOT / "words/curated/obscene").iterdir())
FOREIGN = "qxa qxbé qxcéé qxdééé qxeéééé qxfééééé".split()  # they keep a list from being English


def puzzle_words(entries, *options):
    records = call_on(entries, "--puzzles", 99, "--json", "--steps", 1, *options).records
    return {word for puzzle in records for word in puzzle["ladder"]}


@pytest.mark.parametrize("word", "puto foda merde cazzo hure kut fitta chuj хуй jävla".split())
def test_puzzles_do_without_an_obscenity_unless_it_is_asked_for_or_needed(word):
    clean = {word[:-1] + "ж", word[:-1] + "ш"}
    entries, letters = [word, *clean, *FOREIGN], ["--letters", len(word)]
    assert puzzle_words(entries, *letters) == clean
    assert puzzle_words(entries, *letters, "--rude") == {word, *clean}
    assert word in puzzle_words(entries, "--to", word)
    assert word in puzzle_words(entries, *letters, "--avoid", min(clean))


def test_without_its_accents_it_is_still_known():
    entries = ["jävla", "tävla", "tavlan", "tavlu", *FOREIGN]
    assert puzzle_words(entries, "--letters", 5, "--ignore-accents") == {"tavla", "tavlu"}


def test_a_solved_ladder_is_left_alone():
    assert call_on(["hüte", "hure", "pure", "pute", "hute"], "hute", "pure").lines[1] == "hure"


@pytest.mark.parametrize(
    ("entries", "unfit", "next_word"),
    [
        (["hute", "hure", "pure", "pute", "mute", "mure", *FOREIGN], "hure", "mute"),
        ("last lust just list gist gust".split(), "lust", "list"),
    ],
)
def test_the_hints_of_the_games_own_puzzle_do_without_them(entries, unfit, next_word):
    end = entries[2]
    steps = 3 if unfit == "hure" else 4
    arguments = ["--play", "--free", "--to", end, "--steps", steps]
    out = call_on(entries, *arguments, stdin="h").out
    assert f"from {entries[0]} to {end}" in out
    assert f"Hint: try {next_word}." in out
    assert "Hint: try " + unfit in call_on(entries, "--play", entries[0], end, stdin="h").out


def test_an_english_list_does_without_sensitive_words_and_not_foreign_ones():
    entries = "lust list last fan fat cat".split()
    assert puzzle_words(entries) == {"list", "last"}
    assert puzzle_words(entries, "--letters", 3) == {"fan", "fat", "cat"}


def test_a_small_list_falls_back_on_sensitive_words_before_rude_ones():
    assert puzzle_words("lust list shit ship".split()) == {"lust", "list"}


def test_in_another_language_it_falls_back_on_english_rude_words_before_its_own():
    assert puzzle_words(["slut", "slät", "hora", "höra", *FOREIGN]) == {"slut", "slät"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_list_is_shipped_as_words_are_spelled_and_the_manual_names_it(language):
    words = curated(f"obscene/{language}")
    assert len(words) > 100
    assert words <= oracle.labelled("foreign")
    assert all(w.isalpha() and w == unicodedata.normalize("NFC", w.lower()) for w in words)
    assert language.title() in (ROOT / "README.md").read_text(encoding="utf-8")


def test_in_german_capitals_mark_nothing():
    assert set(WordList(["a", *GERMAN], common=True)) == {"a", *map(str.lower, GERMAN)}
    assert call_on(["a", *GERMAN], "hund", "maus", "--clues").err == ""


def test_so_it_is_in_a_hunspell_dictionary():
    entries = ["12", *(f"{word}/S" for word in ["a", *GERMAN])]
    assert "haus" in call_on(entries, "--words", "--common").lines


@pytest.mark.parametrize("noun", ["Abend", "Jahr"])
def test_a_german_list_that_has_a_common_noun_in_lower_case_uses_capitals_on_purpose(noun):
    entries = [word.lower() if word == noun else word for word in ["a", *GERMAN]]
    assert "haus" not in WordList(entries, common=True)


def test_names_in_dutch_stay_rare():
    assert set(WordList("een nicht Hans hand mens jaar".split(), common=True)) == set(
        "een nicht hand mens jaar".split()
    )


@pytest.mark.parametrize(("option", "way"), [("easy", "--everyday"), ("meanings", "--glossary")])
def test_what_knows_only_english_is_refused(option, way):
    entries = "dues ducs durs murs mère père".split()
    result = call_on(entries, "--puzzles", 1, f"--{option}")
    result.assert_failed(2, f"--{option} knows only English")
    assert way in result.err
    with pytest.raises(LadderError, match=way):
        WordList(entries, **{option: True})


@pytest.mark.parametrize(
    ("entries", "status"), [("Cat cake zzzzz garden", 0), ("table où mère fenêtre", 2)]
)
def test_every_word_of_a_short_list_has_its_say(entries, status):
    for order in permutations(entries.split()):
        assert call_on(order, "--words", "--easy").status == status


def test_the_built_in_list_is_english():
    assert "fan fat" in call("--puzzles", 999, "--steps", 1, "--to", "fat").lines
