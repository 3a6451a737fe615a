"""A "no" is true, and says what to try."""

import pytest
from support import call, call_on, saved

FRENCH = "zoom boom boum bout boat tout mais sont vous nous elle dans".split()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("tears smile --common", "'smile' in the words that are offered; try dropping --common"),
        ("tears smile --meanings --easy", "try dropping --easy, or dropping --meanings"),
        ("love envy", "'envy' has no neighbours; try --resize"),
        ("love envy --common", "'envy' has no neighbours; try --resize"),
        ("love hate --steps 3 --easy", "; try dropping --easy"),
        ("--puzzles 1 --to envy", "try other --steps, or --resize"),
        ("--puzzles 1 --to envy --resize --easy", "or also --anagram, or dropping --easy"),
        ("love envy --resize", "; try also --anagram"),
        ("love envy --anagram", "; try also --resize"),
        ("love haet", "did you mean 'heat' or 'hate' or 'halt'?"),
        ("--puzzles 1 --letters 6 --meanings", "try --letters 5, or dropping --meanings"),
        ("--words --letters 24", "try --letters 23"),
        ("--puzzles 1 --to zzz,cake,santa", "'zzz', 'santa' are not in the word list"),
    ],
)
def test_on_the_built_in_list(arguments, advice):
    call(*arguments.split()).assert_failed(1, advice)


def test_only_the_option_that_is_in_the_way_is_named():
    result = call_on(["cat", "cot", "dot", "Elk"], "cat", "dot", "--common", "--avoid", "cot")
    assert result.err.endswith("are offered; try dropping --avoid\n")


def test_a_ladder_that_needs_a_rude_word():
    call("glens", "clans").assert_failed(1, "are offered; try --rude")


@pytest.mark.parametrize("mode", ["--puzzles 1", "--play --free"])
def test_a_list_with_no_words_of_four_letters(mode):
    result = call_on(["black", "slack", "elephant"], *mode.split())
    assert result.err.endswith("in words of 4 letters; try --letters 5\n")


@pytest.mark.parametrize("option", ["--easy", "--meanings"])
def test_a_list_that_is_mostly_not_english_is_noted(option):
    assert f"{option} knows only English" in call_on(FRENCH, "zoom", "boom", option).err
    assert call_on(FRENCH[:6], "zoom", "boom", option).err == ""
    assert call_on(FRENCH, "zoom", "boom").err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("love to hate", "cannot read hate: a third argument is the word list"),
        ("words.txt love hate", "word list, which comes last"),
        ("--check words.txt love hate", "word list, which comes last"),
        ("love hate words.txt", "cannot read words.txt: No such file"),
        ("--check cold cord card ward", "too many arguments for --check, which reads standard"),
        ("love hate --comon", "did you mean --common?"),
        ("love hate -json", "did you mean --json?"),
        ("love hate --zzz", "unknown option --zzz; see"),
    ],
)
def test_a_slip_in_the_call_gets_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call(*arguments.split()).assert_failed(2, cause)


def test_a_list_may_be_named_like_a_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("cat\ncot\n")
    assert call("cat", "cot", "words") == (0, "cat\ncot\n", "")
    call("words", "cat", "cot").assert_failed(2, "word list, which comes last")


def test_a_verdict_names_resize_only_if_that_would_help():
    assert "--resize" in call("--check", stdin="cat chat").out
    assert "--resize" not in call("--check", stdin="cat love").out


def test_a_glossary_in_another_language_can_be_the_list_too():
    with saved("chou: un légume\nchoc: un coup\nclou: une pointe\nflou: pas net") as path:
        arguments = ["--puzzles", 1, "--steps", 3, "--glossary", path]
        call(*arguments).assert_failed(1, "naming the glossary as the word list too (only ")
        assert call(*arguments, path).status == 0
