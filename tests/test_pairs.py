"""Puzzles whose ends belong together."""

from collections import Counter
from datetime import date, timedelta
from itertools import islice

import networkx as nx
import oracle
import pytest
from build import curated
from pairs import solve_pairs
from support import ROOT, call, call_on

from wordladder import BuiltIn, WordList

SOLUTIONS = list(map(str.split, (ROOT / "words/english/pairs.list").read_text().splitlines()))
LINKED = {(ladder[0], ladder[-1]) for ladder in SOLUTIONS}


def ends(puzzles):
    return [(puzzle["start"], puzzle["end"]) for puzzle in puzzles]


def test_every_pair_is_shipped_with_a_shortest_ladder_in_everyday_words():
    assert {"-".join(pair) for pair in LINKED} == curated("pairs")
    assert {("cold", "warm"), ("lock", "safe"), ("bird", "nest")} <= LINKED
    regional = oracle.labelled("regional")
    for ladder in SOLUTIONS:
        start, *_, end = ladder
        graph, everyday = oracle.built_in(len(start))
        oracle.assert_ladder(graph, ladder, start, end, nx.shortest_path_length(graph, start, end))
        assert everyday.issuperset(ladder)
        assert regional.isdisjoint(ladder)


def test_the_build_prefers_easy_words_and_refuses_what_is_no_puzzle():
    everyday = set("cat cot cog dog dot hat hog hot hats ink".split())
    labels = {"easy": everyday - {"cog"}, "inflected": {"hats"}, "regional": set()}
    pairs = ["cat-dog", "dog-cat", "cat-hats", "hat-dot", "cat-ink", "hog-hat"]
    solutions, faults = solve_pairs(pairs, everyday | {"hag"}, everyday - {"hot"}, labels)
    assert [" ".join(ladder) for ladder in solutions] == [
        "cat cot dot dog",
        "hat hot dot",
        "hog hot hat",
    ]
    assert [fault.split(":")[0] for fault in faults] == ["cat-hats", "cat-ink", "dog-cat"]
    labels["regional"] = {"hot"}
    _, faults = solve_pairs(["hog-hat"], everyday | {"hag"}, everyday, labels)
    assert faults == ["hog-hat: no shortest ladder is in everyday words that all spell alike"]


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--letters 3 --steps 3",
        "--letters 5 --steps 4-9",
        "--steps 4-6 --easy --meanings",
        "--common --avoid fire",
        "--rude",
    ],
)
def test_they_come_first(options):
    puzzles = call("--puzzles", 6, "--json", "--seed", 1, *options.split()).records
    assert len(LINKED.intersection(ends(puzzles))) == 6


@pytest.mark.parametrize(("steps", "letters"), [(5, 4), (7, 4), (6, 5)])
@pytest.mark.parametrize("seed", [1, 3])
def test_after_the_first_ten_they_come_before_all_others(steps, letters, seed):
    wanted = {(x[0], x[-1]) for x in SOLUTIONS if (len(x) - 1, len(x[0])) == (steps, letters)}
    found = ends(islice(WordList().puzzles(steps, letters, seed), len(wanted) + 15))
    is_other = [pair not in wanted for pair in found[10:]]
    assert is_other == sorted(is_other)
    assert wanted <= set(found)
    assert len(set(found)) == len(found)


def test_a_pair_that_the_rules_cut_short_is_no_puzzle():
    words = WordList(resize=True, anagram=True)
    puzzles = list(islice(words.puzzles(steps=4, seed=1), 40))
    assert LINKED.issuperset(ends(puzzles))
    assert all(len(words.ladder(*pair)) == 5 for pair in ends(puzzles))


def test_they_serve_an_english_list_of_ones_own_where_it_has_no_short_cut():
    graph, _ = oracle.built_in(4)
    entries = [*graph, *(f"{word[:3]}q" for word in sorted(graph)[::3])]
    graph = oracle.graph_of(entries)
    found = ends(call_on(entries, "--puzzles", 40, "--json", "--seed", 1).records)
    assert LINKED.issuperset(found)
    assert {nx.shortest_path_length(graph, *pair) for pair in found} == {5}


def test_a_size_with_very_few_is_not_shut_out_and_heeds_the_seed():
    words = WordList(easy=True)
    offered = set(words)
    few = [x for x in SOLUTIONS if (len(x), len(x[0])) == (7, 5) and offered.issuperset(x)]
    assert 0 < len(few) < 5
    found = ends(next(words.puzzles(6, 5, seed)) for seed in range(40))
    assert LINKED.intersection(found) == {(x[0], x[-1]) for x in few}
    assert max(Counter(found).values()) < 16


def test_one_linked_pair_is_not_the_puzzle_of_every_seed():
    words = WordList(easy=True)
    assert len(set(ends(next(words.puzzles(9, 5, seed)) for seed in range(8)))) > 3


def test_no_puzzle_is_on_much_more_than_one_sheet_in_five():
    """There are few easy pairs of six steps, and a sheet would favour those that share no word."""
    words = WordList(easy=True)
    sheets = [ends(islice(words.puzzles(steps=6, seed=seed), 6)) for seed in range(200)]
    assert all(sheet[0] in LINKED for sheet in sheets)
    assert max(Counter(pair for sheet in sheets for pair in sheet).values()) <= 52


@pytest.mark.parametrize("first", [date(2026, 12, 30), date(2028, 1, 1)])
def test_the_dates_of_a_leap_year_give_as_many_puzzles(first):
    words, days = WordList(), [first + timedelta(days) for days in range(366)]
    found = set(ends(next(words.puzzles(seed=day)) for day in days))
    assert len(found) == 366
    assert found <= LINKED


@pytest.mark.parametrize(
    ("choices", "size"),
    [
        ({"easy": True}, (5, 4)),
        ({"easy": True, "meanings": True}, (5, 4)),
        ({}, (5, 5)),
        ({}, (3, 3)),
        ({}, (7, 4)),
    ],
)
@pytest.mark.slow
def test_few_pairs_are_spread_over_the_year_and_serve_once(choices, size):
    words, days = WordList(**choices), [date(2027, 3, 1) + timedelta(days) for days in range(365)]
    found = ends(next(words.puzzles(*size, seed=day)) for day in days)
    assert len(set(map(frozenset, found))) >= 345
    linked = [day for day, pair in enumerate(found) if pair in LINKED]
    assert len({found[day] for day in linked}) == len(linked) > 10
    assert max(b - a for a, b in zip(linked, linked[1:])) < 3 * 365 / len(linked)


def test_on_a_day_that_has_no_pair_only_the_first_puzzle_does_without():
    sheets = [ends(islice(WordList().puzzles(7, 4, f"2027-01-0{day}"), 2)) for day in (1, 2, 3)]
    assert [first in LINKED for first, _ in sheets].count(False) >= 2
    assert LINKED.issuperset(second for _, second in sheets)


def test_the_game_of_a_day_is_its_first_puzzle_and_the_next_day_has_other_ones():
    today, tomorrow = (call("--puzzles", 6, "--seed", f"2027-01-0{day}").lines for day in (1, 2))
    start, end = today[0].split()
    assert f"from {start} to {end}:" in call("--play", "--free", "--seed", "2027-01-01").out
    assert len(set(today) & set(tomorrow)) < 2


def test_a_query_reads_only_its_words_and_the_rude_ones(monkeypatch):
    names, text = [], BuiltIn.text
    monkeypatch.setattr(BuiltIn, "text", lambda self, name: names.append(name) or text(self, name))
    assert call("love", "hate").status == 0
    assert sorted(names) == ["04.txt", "rude.list"]
