"""--batch, --check, --from and --stats."""

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import call, call_on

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
        f" line {number}" for number in (2, 3, 4, 6, 7)
    ]
    assert call("--batch", "--count", stdin=stdin).out.split() == list("10001001")
    records = call("--batch", "--json", stdin=stdin).records
    assert records[0] == {"start": "cat", "end": "cot", "steps": 1, "ladder": ["cat", "cot"]}
    assert records[1] == {"start": None, "end": None, "error": "expected two words, not 'love'"}
    assert (records[6]["start"], records[6]["end"]) == ("zzz", "cat")


def test_batch_loads_each_length_once(monkeypatch):
    lengths, read = [], wordladder.read_built_in
    monkeypatch.setattr(wordladder, "read_built_in", lambda n: lengths.append(n) or read(n))
    assert call("--batch", stdin="cat dog\nlove hate\n" * 3).status == 0
    assert lengths == [3, 4]


def test_an_overlong_line_is_one_faulty_line():
    result = call("--batch", stdin="cat cot" + " " * 3_000_000 + "dog\ncat cut\n")
    assert (result.status, result.lines) == (1, ["", "cat cut"])


@given(oracle.word_lists(most=12), st.data())
def test_check_agrees_with_networkx(entries, data):
    graph = oracle.graph_of(entries)
    ladder = [data.draw(st.sampled_from(list(graph)))]
    for _ in range(data.draw(st.integers(0, 4))):
        ladder.append(data.draw(st.sampled_from(list(graph[ladder[-1]]) * 9 + list(graph))))
    separator = data.draw(st.sampled_from(["\n", "\r\n\r\n", " ", ", ", "-", " – ", "->", " → "]))
    result = call_on(entries, "--check", "--json", stdin=separator.join(ladder).upper())
    (verdict,) = result.records
    if nx.is_simple_path(graph, ladder):
        shortest = nx.shortest_path_length(graph, ladder[0], ladder[-1])
        assert verdict == {"valid": True, "steps": len(ladder) - 1, "shortest": shortest}
    else:
        assert list(verdict) == ["valid", "error"]
    assert result.status == (not verdict["valid"])


@pytest.mark.parametrize(
    ("ladder", "arguments", "fault"),
    [
        ("love lxve hate", [], "word 2, 'lxve', is not in the word list"),
        ("love hove hate", [], "word 3, 'hate', changes 2 letters"),
        ("love dove love", [], "word 3, 'love', has been used"),
        ("love loves", [], "word 2, 'loves', has 5 letters"),
        ("l0ve love", [], "word 1, 'l0ve', is not a word"),
        ("\x1b[2J" + "x" * 999, [], "word 1, '?[2j"),
        ("love lave late", ["--common"], "word 2, 'lave', is not an everyday word"),
        ("love lave late", ["--avoid", "lave"], "word 2, 'lave'"),
        ("dove love", ["love", "dove"], "starts at 'dove'"),
        ("love hove", ["love", "dove"], "ends at 'hove'"),
        ("love hove", ["--steps", 2], "has 1 step, not 2"),
    ],
)
def test_check_names_the_first_fault(ladder, arguments, fault):
    result = call("--check", *arguments, stdin=ladder)
    (verdict,) = result.lines
    assert fault in verdict
    assert len(verdict) < 100
    result.assert_failed(1, "1 of 1", out=result.out)


@pytest.mark.parametrize("mode", [[], ["--all"], ["--common"]])
def test_check_takes_the_output_of_the_solver(mode):
    ladders = call("lave", "warm", *mode).out
    result = call("--check", "lave", "warm", *set(mode) - {"--all"}, stdin=ladders)
    assert result.status == 0
    assert len(result.lines) == (ladders.count("\n") if mode == ["--all"] else 1)
    assert all("a shortest ladder" in line for line in result.lines)


def test_check_judges_each_line():
    result = call("--check", stdin="cat cut cot\ncat dog\nCOLD -> CORD\n")
    assert result.status == 1
    assert [line.split(":")[0] for line in result.lines] == ["valid", "not valid", "valid"]
    assert "the shortest has 1" in result.lines[0]


@pytest.mark.parametrize("stdin", ["", "\n \n"])
def test_nothing_to_check_is_a_failure(stdin):
    call("--check", stdin=stdin).assert_failed(1, "nothing to check")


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
    (figures,) = call("--stats", "--letters", 3, "--json").records
    assert_figures(figures, oracle.built_in(3)[0])


def test_statistics_have_a_row_for_each_length():
    entries = ["cat", "cot", "dog", "loves", "it's", "a"]
    rows = [line.split() for line in call_on(entries, "--stats").lines]
    assert [row[:2] for row in rows] == [["letters", "words"], ["1", "1"], ["3", "3"], ["5", "1"]]
    assert rows[2][2:] == ["1", "2", "2", "1", "1", "cat", "cot"]
    call_on(entries, "--stats", "--letters", 4).assert_failed(1, "no words")
