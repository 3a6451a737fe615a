"""--batch, --from and --stats."""

import gc
import re

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import call, call_on, spawn

import wordladder


@given(oracle.word_lists(most=8), st.booleans())
def test_batch_answers_every_pair_on_its_own_line(entries, common):
    graph, everyday = oracle.graph_of(entries), oracle.everyday_of(entries)
    pairs = [(start, end) for start in graph for end in graph]
    stdin = "".join(f"{start} {end}\n" for start, end in pairs)
    result = call_on(entries, "--batch", *["--common"] * common, stdin=stdin)
    expected = []
    for pair in pairs:
        allowed = graph.subgraph(everyday.union(pair)) if common else graph
        ladders = oracle.shortest_ladders(allowed, *pair)
        expected.append(" ".join(oracle.preferred(ladders, everyday)) if ladders else "")
    assert result.lines == expected
    assert result.status == ("" in expected)
    assert len(result.err.splitlines()) == expected.count("")


def test_batch_goes_on_after_bad_lines():
    stdin = "\ufeffcat,cot\r\nlove\n\ncat love\nCAT\tcot\nc_t cot\nzzz cat\n cat , cot"
    result = call("--batch", stdin=stdin)
    assert result.status == 1
    assert result.lines == ["cat cot", "", "", "", "cat cot", "", "", "cat cot"]
    assert [line.split(":")[1] for line in result.err.splitlines()] == [
        f" line {number}" for number in (2, 4, 6, 7)
    ]
    assert call("--batch", "--count", stdin=stdin).out.split() == list("10001001")
    records = call("--batch", "--json", stdin=stdin).records
    assert records[0] == {"start": "cat", "end": "cot", "steps": 1, "ladder": ["cat", "cot"]}
    assert records[1] == {"start": None, "end": None, "error": "expected two words, not 'love'"}
    assert (records[6]["start"], records[6]["end"]) == ("zzz", "cat")


def test_a_blank_line_or_an_empty_row_keeps_its_place_and_is_no_fault():
    result = call("--batch", stdin='cat;cot\n\n;\n"",""\n"cat";"cut"\n')
    assert result == (0, "cat cot\n\n\n\ncat cut\n", "")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_standard_input_may_have_a_byte_order_mark(encoding):
    stdin = "\ufeffcat\tcot\r\ndog\tdig\r\n".encode(encoding)
    assert spawn("--batch", stdin=stdin) == (0, "cat cot\ndog dig\n", "")
    assert spawn("--check", stdin=stdin).out.count("valid: 1 step") == 2


def test_an_empty_batch_says_how_to_give_a_file():
    call_on(["cat cot"], "--batch").assert_failed(0, "as the word list); to give it a file, add <")


def test_a_length_is_loaded_once_and_only_when_it_is_reached(monkeypatch):
    lengths, load = [], wordladder.BuiltIn.shelf
    monkeypatch.setattr(wordladder.BuiltIn, "shelf", lambda s, n: lengths.append(n) or load(s, n))
    assert call("--batch", stdin="cat dog\nlove hate\n" * 3).status == 0
    assert lengths == [3, 4]
    lengths.clear()
    assert call("cat", "coat", "--resize").lines == ["cat", "coat"]
    assert sorted(lengths) == [2, 3, 4, 5]  # the ends, and their neighbours


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("--batch --common", "hove cave\nlove envy\nlove zzzz\n"),
        ("--batch --common --steps 5", "hove cave\nlove envy\n"),
        ("--batch --prefer-common --clues", "east west\n"),
        ("--check --common", "hove cove cave\nlove hate\n"),
    ],
)
def test_a_line_leaves_no_cycles_for_the_collector_which_seldom_runs(options, lines):
    def garbage(stdin):
        gc.collect()
        gc.disable()
        try:
            assert len(call(*options.split(), stdin=stdin).lines) >= stdin.count("\n")
            return gc.collect()
        finally:
            gc.enable()

    garbage(lines)  # imports leave some
    assert garbage(lines * 5) == garbage(lines)


def test_an_overlong_line_is_one_faulty_line():
    result = call("--batch", stdin="cat cot" + " " * 3_000_000 + "dog\ncat cut\n")
    result.assert_failed(1, "line 1: it is over the limit of 1,048,576", out="\ncat cut\n")


@pytest.mark.parametrize("mode", ["--batch", "--check", "--play cat cot"])
def test_only_an_overlong_line_is_called_so(mode):
    def says(line):
        result = call(*mode.split(), stdin=f"{line}\n")
        return result.out + result.err

    assert "is over the limit of 1,048,576 characters" in says("x" * 2**21)
    for typed in (wordladder.OVER_THE_LIMIT, "None"):
        assert not re.search(r"([Ii]t|line) is over the limit", says(typed))


def test_an_overlong_line_is_no_pair():
    result = call("--batch", "--json", stdin="cat " + "x" * 2**21 + "\ncat cot\n")
    failure, answer = result.records
    assert (result.status, failure["start"], failure["end"]) == (1, None, None)
    assert answer["ladder"] == ["cat", "cot"]


def test_an_overlong_line_may_be_the_last_and_lack_its_end():
    call("--batch", stdin="x" * 3_000_000).assert_failed(1, "over the limit", out="\n")


@pytest.mark.parametrize("mode", ["--batch", "--check", "--play cat cot"])
def test_a_line_may_be_as_long_as_the_limit_and_a_longer_one_names_it(mode):
    line = "cot" if "play" in mode else "cat cot"
    for size in (2**20, 2**20 + 1):
        result = call(*mode.split(), stdin=f"{line.rjust(size)}\n")
        assert ("limit of 1,048,576" in result.out + result.err) == (size > 2**20)


@given(oracle.questions())
def test_from_lists_what_a_word_reaches_nearest_first(question):
    entries, word, _ = question
    gaps = nx.single_source_shortest_path_length(oracle.graph_of(entries), word)
    expected = [f"{other}\t{gaps[other]}" for other in sorted(gaps, key=lambda w: (gaps[w], w))]
    assert call_on(entries, "--from", word).lines == expected


def assert_figures(figures, graph):
    parts = [graph.subgraph(words).copy() for words in nx.connected_components(graph)]
    diameter = max(nx.diameter(part) for part in parts)
    ladder = figures.pop("ladder")
    assert figures == {
        "letters": len(ladder[0]),
        "words": len(graph),
        "links": graph.number_of_edges(),
        "components": len(parts),
        "largest_component": max(map(len, parts)),
        "isolated": nx.number_of_isolates(graph),
        "diameter": diameter,
    }
    assert ladder in oracle.shortest_ladders(graph, ladder[0], ladder[-1])
    assert len(ladder) - 1 == diameter


@given(oracle.word_lists(most=40), st.booleans())
def test_statistics_are_exact(entries, common):
    (figures,) = call_on(entries, "--stats", "--json", *["--common"] * common).records
    assert_figures(figures, oracle.graph_of(oracle.everyday_of(entries) if common else entries))


def test_statistics_of_the_built_in_list():
    (figures,) = call("--stats", "--letters", 3, "--json", "--rude").records
    assert_figures(figures, oracle.built_in(3)[0])


def test_statistics_have_a_row_for_each_length():
    entries = ["cat", "cot", "dog", "loves", "it's", "a"]
    rows = [line.split() for line in call_on(entries, "--stats").lines]
    assert [row[:2] for row in rows] == [["letters", "words"], ["1", "1"], ["3", "3"], ["5", "1"]]
    assert rows[2][2:] == ["1", "2", "2", "1", "1", "cat", "cot"]
    call_on(entries, "--stats", "--letters", 4).assert_failed(1, "no words")
