"""The tricks that make the graph quick, shown by counts of work and not by a clock."""

from collections import Counter
from itertools import product

import pytest
from support import call, call_on, saved

import wordladder

CHINESE = [chr(0x4E00 + i) for i in range(300)]


@pytest.fixture
def calls(monkeypatch):
    """How often some methods were called, by name."""
    counts = Counter()

    def count(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *x: counts.update([name]) or method(*x))

    count(wordladder.Buckets, "probe")
    count(wordladder.Buckets, "fill_all")
    count(wordladder.Index, "find_neighbours")
    count(wordladder, "cheapest_ways")
    count(wordladder, "of_size")
    return counts


def test_a_short_query_probes_for_a_few_buckets(calls):
    assert call("love", "hate").status == 0
    assert calls["fill_all"] == 0
    assert 0 < calls["probe"] < 100


def test_a_long_search_fills_all_buckets_once_and_then_probes_no_more(calls):
    reached = len(call("--from", "love").lines)
    assert calls["fill_all"] == 1
    assert calls["probe"] < reached / 4


def test_a_batch_finds_the_neighbours_of_a_word_once(calls):
    call("--batch", stdin="cold warm\n")
    once = calls.pop("find_neighbours")
    call("--batch", stdin="cold warm\n" * 5)
    assert calls["find_neighbours"] == once


def test_a_crowded_bucket_is_read_whole_and_not_word_by_word(calls):
    words = [f"a{letter}" for letter in CHINESE]
    assert len(call_on(words, "--from", words[0]).lines) == len(words)
    assert calls["find_neighbours"] == 1  # that of the first word, before the crowd was seen


def test_a_large_bucket_is_kept_once_and_a_bucket_of_one_word_not_at_all():
    words = {f"a{letter}" for letter in CHINESE}
    buckets = wordladder.Buckets(2, words, set())
    found = [bucket for word in words for bucket in buckets.of(word)]
    assert len(found) == len(words)
    assert len(set(map(id, found))) == 1


def test_a_ladder_in_everyday_words_is_found_from_both_ends(calls):
    assert call("black", "white", "--resize", "--prefer-common").status == 0
    assert calls["cheapest_ways"] == 0


@pytest.mark.parametrize("steps", [12, 60])
def test_a_long_puzzle_is_not_solved_only_to_be_passed_over(steps, calls):
    """Ten such ladders must share words, so each puzzle would cost dozens of looks."""
    result = call("--puzzles", 10, "--steps", steps, "--easy", "--seed", 1)
    assert len(result.lines) == calls["of_size"] == 10


def test_a_plain_list_is_spared_the_reader_of_forms(monkeypatch):
    monkeypatch.delattr(wordladder, "read_form")
    assert call_on(["cat", "cot", "etc.", "love's"], "cat", "cot").status == 0


@pytest.fixture(scope="module")
def dense():
    """A path to 100,000 words, each with 45 neighbours."""
    with saved(map("".join, product("abcdefghij", repeat=5))) as path:
        yield path


@pytest.mark.parametrize("steps", [6, 30])
def test_an_exact_size_looks_only_at_the_words_near_a_shortest_ladder(steps, dense, calls):
    assert call("aaaaa", "jjjjj", dense).status == 0
    plain = calls.pop("find_neighbours")
    assert len(call("aaaaa", "jjjjj", dense, "--steps", steps).lines) == steps + 1
    assert calls["find_neighbours"] < plain + 1000


@pytest.mark.parametrize("options", ["9 --count", "9 --clues", "200000"])
def test_finding_the_words_in_reach_is_counted(options, dense, calls, monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 1_000_000)
    call("aaaaa", "aaajj", dense, "--steps", *options.split()).assert_failed(3, "effort limit")
    assert calls["find_neighbours"] < 50_000


def test_all_gives_the_ladders_of_a_part_and_does_not_call_them_all(dense, monkeypatch):
    """The 91 words within a step of an end are found, and the next ring is too many."""
    monkeypatch.setattr(wordladder, "REACH_SHARE", 0.00002)
    result = call("aaaaa", "aaajj", dense, "--steps", 4, "--all")
    result.assert_failed(3, "effort limit", out=result.out)
    assert "aaaaa aaaab aaaac aaaaj aaajj" in result.lines


def test_too_few_steps_need_no_search_of_the_words_in_reach(dense, monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 0)
    call("aaaaa", "jjjjj", dense, "--steps", 4).assert_failed(1, "the shortest has 5")


@pytest.mark.slow
def test_all_of_the_built_in_list_is_within_reach():
    result = call("love", "hate", "--resize", "--anagram", "--rude", "--steps", 10**18)
    result.assert_failed(1, "the shortest has")


def test_a_count_looks_only_within_half_its_steps_of_the_ends(dense, monkeypatch):
    """All 100,000 words are within five steps of an end, and under 2,000 within two."""
    monkeypatch.setattr(wordladder, "REACH_SHARE", 0.001)
    call("aaaaa", "jjjja", dense, "--steps", 6, "--count").assert_failed(3, "effort limit")
    # One of the 4 letters changes twice, by way of any of 8 others, and the steps have 60 orders.
    assert call("aaaaa", "jjjja", dense, "--steps", 5, "--count").lines == [str(4 * 8 * 60)]
