"""The command line: what it takes, and what it refuses."""

import re
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import call, saved, unix

import wordladder

KINDS = "resize anagram"
SHEET = "clues meanings glossary worksheet"
TAKES = {
    "love hate": f"{KINDS} steps json {SHEET} prefer-common",
    "love hate --prefer-common": f"{KINDS} json {SHEET} prefer-common",
    "love hate --worksheet": f"{KINDS} steps {SHEET} title prefer-common",
    "love hate --all": f"{KINDS} steps json",
    "love hate --count": f"{KINDS} steps",
    "love hate --dot": KINDS,
    "--batch": f"{KINDS} steps json {SHEET} prefer-common",
    "--batch --count": f"{KINDS} steps",
    "--check": f"{KINDS} steps json worksheet",
    "--check --worksheet": f"{KINDS} steps {SHEET} title",
    "--from love": KINDS,
    "--stats": "letters json",
    "--words": "letters",
    "--puzzles 1": f"{KINDS} steps letters seed json {SHEET} to",
    "--play": f"{KINDS} steps letters seed to free meanings glossary",
}
EVERY_MODE = "common easy rude avoid everyday ignore-accents encoding"
VALUES = {"steps": 4, "letters": 4, "seed": -5, "avoid": "cat", "to": "hate", "encoding": "utf8"}
OPTIONS = sorted({*" ".join(TAKES.values()).split(), *EVERY_MODE.split()})


@pytest.mark.parametrize("mode", TAKES)
def test_a_mode_takes_only_its_own_options(mode):
    stdin = "love live hive have hate" if "check" in mode else ""
    words = ["love", "live", "hive", "have", "hate", "gate", "cove", "cave"]
    with saved([f"{word}\tits meaning" for word in words]) as path:
        for name in OPTIONS:
            value = {**VALUES, "everyday": path, "glossary": path, "title": "Week 1"}.get(name)
            option = [f"--{name}", *([] if value is None else [value])]
            result = call(*mode.split(), path, *option, stdin=stdin or "love hate")
            if name in f"{TAKES[mode]} {EVERY_MODE}".split():
                assert (name, result.status) == (name, 0)
            else:
                result.assert_failed(2, f"--{name}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "START and END"),
        ("love", "START and END"),
        ("love hate a b", "too many"),
        ("--stats a b", "too many"),
        ("love hat", "--resize"),
        ("love hate --json=1", "--json"),
        ("love hate --steps 3-5", "range"),
        ("--play --steps 3-5", "range"),
        ("--puzzles 1 --steps 5-3", "--steps"),
        ("--puzzles 1 --steps 1-2-3", "--steps"),
        ("--puzzles 1 --steps 0-2", "--steps"),
        ("--puzzles 1 --seed 2026-02-30", "date"),
        ("--puzzles 1 --to cat --letters 3", "--letters"),
        ("--puzzles 1 --to ,", "--to"),
        ("--puzzles 1 --to cat --avoid cat", "'cat'"),
        ("--play cat dog --to cot", "--to"),
        ("love hate --worksheet --json", "--json"),
        ("love hate --clues --meanings", "--meanings"),
        ("love hate --glossary x --clues", "--glossary"),
        ("--play --glossary -", "standard input"),
        ("love hate --glossary /no/such/file", "/no/such/file"),
        ("--puzzles 1 --to no.such.file", "cannot read no.such.file"),
        ("love hate --avoid /no/such/file", "/no/such/file"),
        (r"love hate --avoid 'lists\rude'", r"cannot read lists\rude"),
        ("--batch --everyday -", "standard input"),
        ("love hate --everyday /no/such/file", "/no/such/file"),
        ("'' ''", "not a word"),
        ("c_t cat", "'c_t' is not a word"),
        (f"{'a' * 101} {'a' * 101}", "100 letters"),
        ("love hate --js", "--js"),
        ("love hate -x", "-x"),
        ("love hate --all --dot", "--dot"),
        ("love hate --all --count", "--count"),
        ("--batch --play", "--play"),
        ("love hate --steps", "--steps"),
        ("love hate --steps=--", "--steps cannot be"),
        ("--from --json", "value"),
        ("love hate --steps -1", "--steps"),
        ("love hate --steps ²", "--steps"),
        (f"love hate --steps {'9' * 5000}", "--steps"),
        ("love hate --avoid dove,HATE", "'hate'"),
        ("--from love --avoid love", "'love'"),
        ("--puzzles 0", "--puzzles"),
        ("--puzzles 1 --steps 0", "--steps"),
        ("--stats --letters 0", "--letters"),
        ("--play --steps 21", "20"),
        ("--play love hate --letters 4", "--letters"),
        ("--play love hate --seed 0", "--seed"),
        ("--play love love", "different"),
        ("--play café cafe --ignore-accents", "different"),
        ("--batch -", "standard input"),
        ("--check love hate -", "standard input"),
        ("--play -", "standard input"),
        ("love hate /no/such/file", "/no/such/file"),
        pytest.param("love hate /", "directory", marks=unix),
        ("love hate -- --json", "cannot read --json"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_call_is_refused(line, cause):
    call(*shlex.split(line)).assert_failed(2, cause)


def test_options_stand_anywhere_and_modes_are_not_words():
    expected = call("play", "game", "--avoid", "slay,clay", "--all")
    assert expected.lines[0].startswith("play ")
    assert call("--avoid=slay", "play", "--all", "--avoid", "CLAY,", "--", "game") == expected


def test_the_environment_names_the_default_list(monkeypatch):
    with saved(["love", "lave", "late", "hate"]) as first, saved(["love", "hate"]) as second:
        monkeypatch.setenv("WORDLADDER_DICT", first)
        assert call("love", "hate").lines == ["love", "lave", "late", "hate"]
        call("love", "hate", second).assert_failed(1, "no ladder")
    monkeypatch.setenv("WORDLADDER_DICT", "")
    assert call("love", "hate").lines == ["love", "hove", "have", "hate"]


def test_help_opens_with_examples_and_has_every_option():
    result = call("--help")
    assert result.status == 0
    assert any("wordladder love hate" in line for line in result.lines[:4])
    assert set(re.findall(r"--\w+", " ".join(TAKES))) <= set(re.findall(r"--\w+", result.out))
    assert all(f"  --{name} " in result.out for name in OPTIONS)
    assert max(map(len, result.lines)) < 80
    assert all(term in result.out for term in ("everyday words are", "are rare", "Par is"))
    assert call("-h") == result
    assert call("--version") == (0, f"wordladder {wordladder.__version__}\n", "")


PIECES = """love hate cat 0 3 -- --all --count --dot --batch --check --from --stats --puzzles --play
    --steps --letters --seed --json --common --avoid --words --to --clues --worksheet --free
    --resize --anagram --easy --rude --encoding --ignore-accents 1-3 today
    --meanings --title --prefer-common""".split()


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5).filter("-".__ne__), max_size=6))
def test_any_call_ends_with_a_documented_status(arguments):
    with saved(["love", "hove", "have", "hate"]) as path, pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLADDER_DICT", path)
        result = call(*arguments, stdin="love hove\n")
    assert result.status in (0, 1, 2)
    assert result.err or not result.status


@pytest.mark.parametrize("option", ["--avoid", "--to"])
def test_a_lone_word_that_is_also_a_file_is_refused(option, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cake").write_text("rain\n")
    (tmp_path / "lake").mkdir()
    arguments = ["--puzzles", 1, "--seed", 1, option]
    call(*arguments, "cake").assert_failed(2, "./cake for the file, or 'cake,' with a comma")
    assert call(*arguments, "./cake") == call(*arguments, "rain")
    assert call(*arguments, "cake,") == call(*arguments, "CAKE,CAKE")
    assert call(*arguments, "lake").status == 0
