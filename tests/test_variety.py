"""A set of puzzles repeats no word, and its meanings give none away."""

import re

import pytest
from support import call, call_on, saved

import wordladder


def ladders(result):
    return [puzzle["ladder"] for puzzle in result.records]


@pytest.mark.parametrize(
    "options", ["", "--steps 4-6 --easy --meanings", "--steps 9", "--steps 4 --letters 3 --easy"]
)
@pytest.mark.parametrize("seed", range(3))
def test_ten_puzzles_share_no_word(options, seed):
    result = call("--puzzles", 10, "--json", "--seed", seed, *options.split())
    words = [word for ladder in ladders(result) for word in ladder]
    assert len(words) == len(set(words)) >= 50
    assert all(puzzle["shortest"] == puzzle["steps"] for puzzle in result.records)


@pytest.mark.parametrize("seed", range(5))
def test_no_given_end_stands_in_the_puzzle_of_another(seed):
    result = call("--puzzles", 4, "--to", "cake,lake,take,make", "--json", "--seed", seed)
    words = [word for ladder in ladders(result) for word in ladder]
    assert len(words) == len(set(words)) == 24


def test_no_meaning_shows_a_word_that_its_puzzle_hides():
    puzzles = call("--puzzles", 300, "--meanings", "--json", "--seed", 1).records
    assert len(puzzles) == 300
    for puzzle in puzzles:
        clue_words = re.findall(r"\w+", " ".join(puzzle["meanings"][1:]).lower())
        assert set(clue_words).isdisjoint(puzzle["ladder"][1:])


def test_a_puzzle_with_a_blemish_still_comes_when_there_is_no_other():
    with saved("sort: a kind\nsoft: unlike a sofa\nsofa: a long, soft seat") as path:
        result = call("--puzzles", 1, "--steps", 2, "--glossary", path, "--json", path)
    assert sorted(ladders(result)[0]) == ["sofa", "soft", "sort"]


def test_near_copies_wait_while_another_end_has_fresh_ladders():
    entries = "edge hedge ledge wedge cake bake bike came come lake like take tale".split()
    options = ["--steps", 2, "--resize", "--to", "edge,cake", "--json", "--seed", 1]
    found = ladders(call_on(entries, "--puzzles", 99, *options))
    shown, is_fresh = set(), []
    for start, middle, _ in found:
        is_fresh.append(middle not in shown)
        shown |= {start, middle}
    assert is_fresh == sorted(is_fresh, reverse=True)
    assert [end for *_, end in found].count("edge") == 3


def test_looking_further_loses_no_puzzle_when_a_search_gives_up(monkeypatch):
    """The second candidate shares a word with the first, and the search for a third gives up."""
    search, searches = wordladder.of_size, iter(range(2))

    def twice_only(*arguments):
        if next(searches, None) is None:
            raise wordladder.EffortError("gave up")
        return search(*arguments)

    monkeypatch.setattr(wordladder, "of_size", twice_only)
    result = call_on(["bake", "cake", "lake"], "--puzzles", 3, "--steps", 1)
    assert (result.status, len(result.lines)) == (3, 2)
