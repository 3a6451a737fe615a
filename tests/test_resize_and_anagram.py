"""Every mode with steps that add, drop or rearrange letters, against brute force."""

import random
import re

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import call, call_on

import wordladder


@given(oracle.questions_with_kinds(most=30))
def test_shortest_ladders(question):
    entries, start, end, kinds = question
    graph = oracle.graph_of(entries, kinds)
    ladders = oracle.shortest_ladders(graph, start, end)
    best = oracle.preferred(ladders, oracle.everyday_of(entries)) if ladders else []
    steps = {step for ladder in ladders for step in zip(ladder, ladder[1:])}

    def run(*arguments, stdin=""):
        return call_on(entries, *arguments, *kinds, stdin=stdin)

    assert run(start, end).lines == best
    assert run("--batch", stdin=f"{start} {end}").lines == [" ".join(best)]
    assert list(map(str.split, run(start, end, "--all").lines)) == ladders
    assert run(start, end, "--count").lines == [str(len(ladders))]
    assert set(re.findall(r'"(\w+)" -> "(\w+)"', run(start, end, "--dot").out)) == steps
    reach = {word: int(gap) for word, gap in map(str.split, run("--from", start).lines)}
    assert reach == nx.single_source_shortest_path_length(graph, start)


@given(oracle.questions_with_kinds(most=11), st.integers(0, 7))
def test_exact_sizes(question, steps):
    entries, start, end, kinds = question
    ladders = oracle.exact_ladders(oracle.graph_of(entries, kinds), start, end, steps)
    result = call_on(entries, start, end, "--steps", steps, "--all", *kinds)
    assert sorted(map(str.split, result.lines)) == ladders


@given(oracle.questions_with_kinds(most=40), st.text("abж", min_size=1, max_size=5))
def test_the_referee_and_the_neighbours_of_any_word(question, word):
    entries, start, end, kinds = question
    words = wordladder.WordList(entries, **{kind[2:]: True for kind in kinds})
    assert words.check([start, end])["valid"] == oracle.is_step(start, end, kinds)
    expected = sorted(e.lower() for e in entries if oracle.is_step(word, e.lower(), kinds))
    assert words.neighbours(word) == expected


@given(oracle.questions_with_kinds(most=8), st.integers(1, 4))
def test_all_puzzles(question, steps):
    entries, start, _, kinds = question
    graph = oracle.graph_of(entries, kinds)
    starts = [word for word in graph if len(word) == len(start)]
    ladders = [ladder for word in starts for ladder in oracle.ladders_from(graph, word, steps)]
    options = ["--steps", steps, "--letters", len(start), "--json", *kinds]
    found = call_on(list(graph), "--puzzles", 99, *options).records
    assert all(puzzle["ladder"] in ladders for puzzle in found)
    assert all(p["shortest"] == nx.shortest_path_length(graph, p["start"], p["end"]) for p in found)
    assert len(found) == len({frozenset((ladder[0], ladder[-1])) for ladder in ladders})


@pytest.mark.parametrize(
    ("ladder", "kind"),
    [
        ("red rued rue ruse rouse rose", "--resize"),
        ("iron icon coin corn cord lord load lead", "--anagram"),
    ],
)
def test_published_ladders(ladder, kind):
    assert call("--check", kind, stdin=ladder).status == 0
    assert call("--check", stdin=ladder).status == 1


@pytest.mark.parametrize(
    ("kind", "words"), [("--resize", "add or drop"), ("--anagram", "rearrange")]
)
def test_the_rule_is_stated_for_the_kinds_in_use(kind, words):
    for arguments in (["--play"], ["--worksheet"], ["--check"]):
        assert words in call("cat", "dog", *arguments, kind, stdin="cat dog").out
        assert words not in call("cat", "dog", *arguments, stdin="cat dog").out


def test_a_search_that_fills_every_bucket_keeps_the_steps_that_resize():
    """Many letters make probing dear, so that the pass over all the words takes over."""
    draw, letters = random.Random(1), [chr(0x4E00 + i) for i in range(40)]
    entries = {"".join(draw.choices(letters, k=n)) for n in (1, 2, 2, 3, 3, 3) for _ in range(60)}
    graph, start = oracle.graph_of(entries, ["--resize"]), min(entries, key=lambda w: (len(w), w))
    lines = call_on(entries, "--from", start, "--resize").lines
    reach = {word: int(gap) for word, gap in map(str.split, lines)}
    assert reach == nx.single_source_shortest_path_length(graph, start)
    assert set(map(len, reach)) == {1, 2, 3}


def test_everyday_words_of_every_length_are_kept():
    entries = ["cat", "at", "coat", "cot", "Cart"]
    result = call_on(entries, "--from", "cat", "--resize", "--common")
    assert result.lines == ["cat\t0", "at\t1", "coat\t1", "cot\t1"]


@pytest.mark.parametrize(
    ("ladder", "kind", "rule"),
    [
        ("cat horse", "--resize", "change, add or drop one letter"),
        ("cat dog", "--resize", "change, add or drop one letter"),
        ("cat dog", "--anagram", "or rearrange the letters"),
    ],
)
def test_a_verdict_states_the_rule_that_was_broken(ladder, kind, rule):
    assert call("--check", kind, stdin=ladder).out.endswith(f"{rule}\n")
