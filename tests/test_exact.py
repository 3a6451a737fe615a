"""Ladders of an exact size."""

import networkx as nx
import oracle
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import call, call_on

import wordladder


@given(oracle.questions(most=14), st.integers(0, 9), st.none() | st.integers(2, 12))
def test_against_brute_force(question, steps, near_words):
    """So that the near words may be too few, as on a large list, their number is drawn too."""
    with pytest.MonkeyPatch.context() as patch:
        if near_words:
            patch.setattr(wordladder, "NEAR_WORDS", near_words - 10 * steps)
        assert_as_brute_force(*question, steps)


def assert_as_brute_force(entries, start, end, steps):
    graph, everyday = oracle.graph_of(entries), oracle.everyday_of(entries)
    ladders = oracle.exact_ladders(graph, start, end, steps)
    one, every, count = (
        call_on(entries, start, end, "--steps", steps, *mode)
        for mode in ([], ["--all"], ["--count"])
    )
    assert sorted(map(str.split, every.lines)) == ladders
    assert count.lines == [str(len(ladders))]
    assert one.status == every.status == count.status == (0 if ladders else 1)
    if ladders:
        assert one.lines in ladders
    if any(everyday.issuperset(ladder[1:-1]) for ladder in ladders):
        assert everyday.issuperset(one.lines[1:-1])


@pytest.mark.parametrize("case", [str, str.title])
@pytest.mark.parametrize("steps", [7, 8])
def test_where_the_near_words_hold_no_ladder_the_whole_list_decides(steps, case):
    """A crowd of dead ends fills the near words. One long way round has 7 steps, and none 8."""
    crowd = [f"aaa{chr(0x4E00 + i)}" for i in range(wordladder.NEAR_WORDS + 100)]
    way_round = "acaa acca dcca ddca bdca bdaa".split()
    entries = ["aaaa", "baaa", *crowd, *map(case, way_round)]
    graph = oracle.graph_of(entries).subgraph(["aaaa", "baaa", *way_round])
    ladders = oracle.exact_ladders(graph, "aaaa", "baaa", steps)
    assert len(ladders) == (steps == 7)
    result = call_on(entries, "aaaa", "baaa", "--steps", steps)
    if ladders:
        assert result.lines == ladders[0]
    else:
        result.assert_failed(1, "no ladder of 8 steps")


def test_a_reach_that_is_too_large_still_gives_a_ladder_but_never_a_no(monkeypatch):
    """The crowd fills the near words, and its own neighbours are more than a reach may have."""
    letters = [chr(0x4E00 + i) for i in range(wordladder.NEAR_WORDS + 100)]
    crowd = [f"aaa{letter}" for letter in letters]
    beyond = [f"aa{other}{letter}" for letter in letters for other in "vwxyz"]
    entries = [*crowd, *beyond, "aaaa", "a龍aa", "a龠aa", "b龠aa", "baaa"]
    monkeypatch.setattr(wordladder, "REACH_SHARE", 0.0001)
    result = call_on(entries, "aaaa", "baaa", "--steps", 4)
    assert result.lines == ["aaaa", "a龍aa", "a龠aa", "b龠aa", "baaa"]
    call_on(entries, "aaaa", "baaa", "--steps", 6).assert_failed(3, "effort limit")


def test_the_shortest_everyday_ladder_is_taken_if_it_has_the_size():
    """Among all the words, the search would first find aaa aac aab abb."""
    entries = ["aaa", "Aab", "abb", "aac", "aca", "acb"]
    assert call_on(entries, "aaa", "abb", "--steps", 3).lines == ["aaa", "aca", "acb", "abb"]


def test_a_search_that_walls_itself_in_still_finds_every_ladder():
    entries = [*oracle.cube(4), "aaac", "aabc"]
    ladders = oracle.exact_ladders(oracle.graph_of(entries), "aaaa", "bbbb", 14)
    found = call_on(entries, "aaaa", "bbbb", "--steps", 14, "--all").lines
    assert sorted(map(str.split, found)) == ladders != []


@given(oracle.questions())
def test_the_block_is_what_networkx_finds(question):
    entries, start, end = question
    graph = oracle.graph_of(entries)
    assume(start != end and nx.has_path(graph, start, end))
    graph.add_edge(start, end)
    (block,) = (words for words in nx.biconnected_components(graph) if {start, end} <= words)
    cliques = list(map(set, nx.find_cliques(oracle.graph_of(entries))))
    assert wordladder.block_between(cliques, start, end) == block


@pytest.mark.parametrize("steps", [4, 5, 13, 20, 200, 900])
def test_long_ladders_keep_to_everyday_words(steps):
    graph, everyday = oracle.built_in(4)
    ladder = call("love", "hate", "--steps", steps).lines
    oracle.assert_ladder(graph, ladder, "love", "hate", steps)
    assert everyday.issuperset(ladder)


def test_ends_in_a_pocket_are_settled_without_searching_what_is_outside():
    outside = [word + "zz" for word in oracle.cube(8)]
    pocket = ["aaaaaaaa" + tail for tail in ("zx", "yx", "yz")]
    result = call_on(outside + pocket, *pocket[:2], "--steps", 15)
    result.assert_failed(1, "no ladder of 15 steps")


@pytest.mark.parametrize("steps", [2, 5000, 10**17])
def test_too_short_and_too_long(steps):
    call("love", "hate", "--steps", steps).assert_failed(1, "the shortest has 3")


def test_a_long_ladder_takes_only_the_rare_words_that_a_shortest_one_needs():
    shortest, everyday = call("stone", "world").lines, oracle.built_in(5)[1]
    long = call("stone", "world", "--steps", 30).lines
    assert set() < set(long) - everyday <= set(shortest)


def test_no_ladder_leads_back_to_its_start(monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 1000)
    call("love", "love", "--steps", 9).assert_failed(1, "the shortest has 0")


def test_an_odd_size_where_every_ladder_is_even():
    call_on(oracle.cube(8), "a" * 8, "b" * 8, "--steps", 21).assert_failed(1, "no ladder")


def test_a_walk_that_walls_itself_in_finds_its_way_out(monkeypatch):
    """Unless a dear fork is reviewed, this search needs more than a fifth of the effort."""
    monkeypatch.setattr(wordladder, "MAX_EFFORT", wordladder.MAX_EFFORT // 5)
    ladder = call("relaxes", "refines", "--steps", 60).lines
    oracle.assert_ladder(oracle.built_in(7)[0], ladder, "relaxes", "refines", 60)


def test_giving_up_is_never_taken_for_an_answer(monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 100_000)
    monkeypatch.setattr(wordladder, "REACH_SHARE", 1)
    for mode in ([], ["--count"]):
        call("love", "hate", "--steps", 2800, *mode).assert_failed(3, "effort limit")
    every = call("love", "hate", "--steps", 9, "--all")
    assert every.status == 3
    assert len(set(every.lines)) == len(every.lines) > 0
    batch = call("--batch", "--count", "--steps", 9, stdin="love hate\nlove zzzz\n")
    assert (batch.status, batch.lines) == (3, ["", "0"])
