"""A "no" is true, and says what to try."""

import pytest
from support import call, call_on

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
        ("--puzzles 1 --to envy --resize --easy", "or --anagram, or dropping --easy"),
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
