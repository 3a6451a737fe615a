"""--clues: exactly one solution, from few letters."""

import oracle
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import call, call_on


def assert_unique_and_minimal(rivals, ladder, clues, minimal=True):
    assert (clues[0], clues[-1]) == (ladder[0], ladder[-1])
    assert oracle.fitting(rivals, clues) == [ladder]
    for place, clue in enumerate(clues[1:-1] if minimal else [], 1):
        for i in (i for i, letter in enumerate(clue) if letter != "_"):
            fewer = [*clues[:place], f"{clue[:i]}_{clue[i + 1 :]}", *clues[place + 1 :]]
            assert len(oracle.fitting(rivals, fewer)) > 1


@given(oracle.questions_with_kinds(most=30))
def test_a_shortest_ladder_against_brute_force(question):
    entries, start, end, kinds = question
    assume(rivals := oracle.shortest_ladders(oracle.graph_of(entries, kinds), start, end))
    (record,) = call_on(entries, start, end, "--clues", "--json", *kinds).records
    assert_unique_and_minimal(rivals, record["ladder"], record["clues"])


@given(oracle.questions_with_kinds(most=12), st.integers(2, 6))
def test_a_longer_ladder_against_brute_force(question, steps):
    entries, start, end, kinds = question
    assume(rivals := oracle.exact_ladders(oracle.graph_of(entries, kinds), start, end, steps))
    (record,) = call_on(entries, start, end, "--steps", steps, "--clues", "--json", *kinds).records
    assert_unique_and_minimal(rivals, record["ladder"], record["clues"], minimal=False)


@pytest.mark.parametrize("level", [[], ["--easy"], ["--common"]])
def test_no_other_ladder_of_accepted_words_fits(level):
    graph, everyday = oracle.built_in(4)
    graph = graph.subgraph(everyday) if level == ["--common"] else graph
    records = call("--puzzles", 30, "--seed", 1, "--clues", "--json", *level).records
    for puzzle in records:
        rivals = oracle.shortest_ladders(graph, puzzle["start"], puzzle["end"])
        assert_unique_and_minimal(rivals, puzzle["ladder"], puzzle["clues"])
    given_letters = "".join(clue for puzzle in records for clue in puzzle["clues"][1:-1])
    assert len(given_letters.replace("_", "")) < 2 * len(records)


def test_clues_are_a_column_for_one_ladder_and_a_line_for_each_of_many():
    clues = call("cold", "warm", "--clues", "--json").records[0]["clues"]
    assert call("cold", "warm", "--clues").lines == clues
    assert call("--batch", "--clues", stdin="cold warm\nzzz cat").lines == [" ".join(clues), ""]
    assert [len(line.split()) for line in call("--puzzles", 2, "--clues").lines] == [6, 6]


def test_the_effort_counts_words_and_not_only_layers(monkeypatch):
    """A ladder of 30 steps has under 4,000 layers in all its trials, but many more words."""
    monkeypatch.setattr("wordladder.CLUES_SHARE", 0.01)
    assert call("cold", "warm", "--steps", 30).status == 0
    call("cold", "warm", "--steps", 30, "--clues").assert_failed(3, "effort limit")


@pytest.mark.slow
def test_a_ladder_of_300_steps_gets_its_clues():
    result = call("cold", "warm", "--steps", 300, "--clues")
    assert (result.status, len(result.lines)) == (0, 301)
