"""A set of puzzles repeats no word, and its meanings give none away."""

import re
from itertools import permutations

import oracle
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


@pytest.mark.parametrize("seed", range(8))
def test_no_ladder_is_on_a_sheet_twice(seed):
    options = (
        "--steps 4-6 --easy --resize --meanings --to rough,tough,cough,though,lamb,knight,comb"
    )
    found = ladders(call("--puzzles", 5, "--json", "--seed", seed, *options.split()))
    assert len({ladder[-1] for ladder in found}) == 5
    for ladder, other in permutations(found, 2):
        assert not set(ladder).issuperset(other[1:-1])


def test_an_end_takes_another_size_rather_than_copy_a_puzzle():
    entries = "aaa aab abb bbb aza azz".split()
    options = ["--puzzles", 2, "--steps", "2-3", "--to", "aaa", "--json", "--seed"]
    for seed in range(6):
        first, second = ladders(call_on(entries, *options, seed))
        assert set(first[1:-1]).isdisjoint(second)


@pytest.mark.parametrize("seed", range(4))
def test_an_end_that_has_only_a_copy_waits_for_the_others_and_then_has_its_turn(seed):
    entries = "signs sighs sight light night cat cot cog dog".split()
    options = ["--steps", 3, "--to", "light,night,dog", "--seed", seed]
    assert call_on(entries, "--puzzles", 2, *options).lines == ["signs light", "cat dog"]
    assert call_on(entries, "--puzzles", 3, *options).lines[2] == "signs night"


def test_an_end_that_dodges_a_copy_by_a_short_cut_goes_last_too():
    """Every true puzzle for match shows the way to catch, and a longer one does not."""
    options = "--puzzles 2 --steps 3-5 --easy --to catch,match,cake --json --seed 1"
    assert [ladder[-1] for ladder in ladders(call(*options.split()))] == ["catch", "cake"]


def test_an_end_whose_puzzle_went_to_another_while_it_waited_falls_back_on_names():
    entries = "cots cat tas cats cot Ats ta".split()
    options = ["--puzzles", 3, "--steps", "2-3", "--resize", "--to", "cats,cots,cat", "--json"]
    assert {x[-1] for x in ladders(call_on(entries, *options))} == {"cats", "cots", "cat"}


def test_only_the_first_ten_put_off_a_copy():
    fillers = [f"{letter * 2}{pair}" for letter in "bcdfgjkmpq" for pair in ("aa", "ab", "bb")]
    entries = [*fillers, *"sighs sight light night cat cot cog".split()]

    def last_end(before):
        ends = ",".join([*fillers[2::3][:before], "light", "night", "cog"])
        result = call_on(entries, "--puzzles", before + 2, "--steps", 2, "--to", ends)
        return result.out.split()[-1]

    assert (last_end(8), last_end(9)) == ("cog", "night")


def test_a_short_cut_is_better_than_a_copy():
    entries = "signs sighs sight light night bat cat hat mat".split()
    result = call_on(entries, "--puzzles", 2, "--steps", 3, "--to", "light,night,cat")
    assert [line.split()[1] for line in result.lines] == ["light", "cat"]


def test_looking_further_loses_no_puzzle_when_a_search_gives_up(monkeypatch):
    """The second pair shares a word with the first, and the search for a third gives up."""
    search, pairs = wordladder.of_size, set()

    def two_pairs_only(shortest, *arguments):
        pairs.add(frozenset(shortest.best()))
        if len(pairs) > 2:
            raise wordladder.EffortError("gave up")
        return search(shortest, *arguments)

    monkeypatch.setattr(wordladder, "of_size", two_pairs_only)
    result = call_on(["bake", "cake", "lake"], "--puzzles", 3, "--steps", 1)
    assert (result.status, len(result.lines)) == (3, 2)


def test_sheets_for_children_have_no_lesson_in_spelling():
    for seed in range(12):
        sheet = call("--puzzles", 6, "--steps", "4-6", "--easy", "--meanings", "--seed", seed)
        assert (sheet.status, sheet.out.count("\t")) == (0, 30)
        assert "spells it" not in sheet.out


def test_a_word_that_one_country_spells_so_is_passed_over_only_if_it_has_a_clue():
    def middles(*options):
        entries = ["tray", "gray", "pray", "fray"]
        arguments = ["--puzzles", 1, "--steps", 2, "--to", "tray", "--json", *options, "--seed"]
        return {ladders(call_on(entries, *arguments, seed))[0][1] for seed in range(12)}

    assert "gray" in middles()
    assert "gray" not in middles("--meanings")


@pytest.mark.parametrize("seed", range(5))
def test_where_every_puzzle_has_a_blemish_the_least_blemished_is_taken(seed):
    """Every ladder passes through aaaa, but a second need share nothing else with the first."""
    arms = ["aaaa", "baaa", "abaa", "aaba", "aaab"]
    first, second = ladders(call_on(arms, "--puzzles", 2, "--steps", 2, "--seed", seed, "--json"))
    assert set(first) & set(second) == {"aaaa"}


def test_plain_ends_matter_more_than_variety():
    """Few ladders lead to rust, so the plain starts soon repeat words."""
    puzzles = call("--puzzles", 99, "--steps", 2, "--to", "rust", "--json", "--seed", 1).records
    inflected = oracle.labelled("inflected")
    is_dull = [puzzle["start"] in inflected for puzzle in puzzles if puzzle["shortest"] == 2]
    assert is_dull == sorted(is_dull)
    assert set(is_dull) == {False, True}


def test_having_no_short_cut_matters_more_than_variety():
    """The few such puzzles of 9 steps share many words, and still come first."""
    puzzles = call("--puzzles", 10, "--steps", 9, "--easy", "--json", "--seed", 1).records
    has_short_cut = [puzzle["shortest"] < 9 for puzzle in puzzles]
    assert has_short_cut == sorted(has_short_cut)
    assert set(has_short_cut) == {False, True}
