"""Shortest ladders: one, all, their number and their picture."""

import math
import re
import shutil
import subprocess

import networkx as nx
import oracle
import pytest
from build import curated
from hypothesis import given
from hypothesis import strategies as st
from support import call, call_on


@given(oracle.questions())
def test_the_ladder_is_the_preferred_shortest_one(question):
    entries, start, end = question
    ladders = oracle.shortest_ladders(oracle.graph_of(entries), start, end)
    result = call_on(entries, start, end)
    if ladders:
        best = oracle.preferred(ladders, oracle.everyday_of(entries))
        assert (result.status, result.lines, result.err) == (0, best, "")
    else:
        result.assert_failed(1, "no ladder")


@given(oracle.questions())
def test_all_count_and_dot_cover_every_shortest_ladder(question):
    entries, start, end = question
    ladders = oracle.shortest_ladders(oracle.graph_of(entries), start, end)
    every, count, dot = (call_on(entries, start, end, m) for m in ("--all", "--count", "--dot"))
    assert sorted(line.split() for line in every.lines) == ladders
    assert count.lines == [str(len(ladders))]
    edges = sorted({step for ladder in ladders for step in zip(ladder, ladder[1:])})
    assert sorted(re.findall(r'"(\w+)" -> "(\w+)"', dot.out)) == edges
    assert every.status == count.status == dot.status == (0 if ladders else 1)
    if ladders:
        everyday = oracle.everyday_of(entries)
        best = oracle.preferred(ladders, everyday)
        assert re.findall(r'-> "(\w+)" .*penwidth', dot.out) == best[1:]
        assert set(re.findall(r'"(\w+)" .*filled', dot.out)) == set().union(*ladders) & everyday


@given(oracle.questions(), st.data())
def test_common_and_avoid_leave_words_out(question, data):
    entries, start, end = question
    graph, everyday = oracle.graph_of(entries), oracle.everyday_of(entries)
    avoided = data.draw(st.sets(st.sampled_from(list(graph)), max_size=3)) - {start, end}
    kept = graph.subgraph((everyday | {start, end}) - avoided)
    result = call_on(entries, start, end, "--common", "--avoid", ",".join(avoided), "--all")
    assert sorted(map(str.split, result.lines)) == oracle.shortest_ladders(kept, start, end)


@pytest.mark.slow
def test_on_the_built_in_list():
    graph, everyday = oracle.built_in(5)
    graph = graph.subgraph(set(graph) - curated("rude"))
    words = sorted(max(nx.connected_components(graph), key=len))
    for start, end in zip(words[::250], words[::-230]):
        best = oracle.preferred(oracle.shortest_ladders(graph, start, end), everyday)
        assert call(start, end).lines == best


def test_a_ladder_to_itself_is_the_word():
    assert call("Love", "LOVE") == (0, "love\n", "")


def test_json():
    ladder = ["love", "hove", "have", "hate"]
    record = {"start": "love", "end": "hate", "steps": 3, "ladder": ladder}
    assert call("love", "hate", "--json").records == [record]
    assert record in call("love", "hate", "--all", "--json").records


def test_a_huge_count_is_not_made_by_listing():
    result = call_on(oracle.cube(14), "a" * 14, "b" * 14, "--count")
    assert result.lines == [str(math.factorial(14))]


@pytest.mark.parametrize("mode", [[], ["--all"], ["--steps", 1999]])
def test_a_ladder_may_be_longer_than_the_recursion_limit(mode):
    chain = [chr(0x4E00 + i // 2) + chr(0x4E00 + (i + 1) // 2) for i in range(2000)]
    assert call_on(chain, chain[0], chain[-1], *mode).out.split() == chain


@pytest.mark.parametrize(
    ("start", "end", "cause"),
    [
        ("love", "envy", "'envy' has no neighbours"),
        ("love", "iris", "'iris' reaches only 1 other word"),
        ("lvoe", "hove", "'lvoe' is not in the word list; did you mean 'love'?"),
        ("love", "lxve", "did you mean 'love' or 'lave'?"),
        ("zzzz", "love", "'zzzz' is not in the word list"),
        ("zzzzzz", "zzzzzz", "'zzzzzz' is not in the word list"),
    ],
)
def test_no_says_why(start, end, cause):
    entries = ["Lave", "love", "hove", "have", "hate", "envy", "iris", "irks"]
    call_on(entries, start, end).assert_failed(1, cause)
    call_on(entries, start, end, "--count").assert_failed(1, cause, out="0\n")


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_takes_its_own_keywords_as_words():
    source = call_on(["node", "nude", "éode", "éude"], "node", "éude", "--dot").out
    plain = subprocess.run(["dot", "-Tplain"], input=source.encode(), capture_output=True)
    assert plain.stderr == b""
    assert len(re.findall(rb"(?m)^node ", plain.stdout)) == 4
