"""--prefer-common, and the notes that tell of rare words."""

import random

import networkx as nx
import oracle
import pytest
from hypothesis import given
from support import call, call_on, saved

from wordladder import LadderError, WordList


def cheapest(graph, everyday, start, end):
    """By NetworkX's Dijkstra, where a rare word costs more than any number of steps."""

    def cost(_, word, __):
        return 1 if word in everyday or word == end else len(graph) + 1

    if not nx.has_path(graph, start, end):
        return []
    return min(nx.all_shortest_paths(graph, start, end, weight=cost))


@given(oracle.questions_with_kinds(most=30) | oracle.questions().map(lambda x: (*x, ())))
def test_a_small_list_against_dijkstra(question):
    entries, start, end, kinds = question
    expected = cheapest(oracle.graph_of(entries, kinds), oracle.everyday_of(entries), start, end)
    result = call_on(entries, start, end, "--prefer-common", *kinds)
    assert (result.status, result.lines) == (0 if expected else 1, expected)


@pytest.mark.parametrize("letters", [4, 5])
def test_a_batch_on_the_built_in_list_against_dijkstra(letters):
    graph, everyday = oracle.built_in(letters)
    draw = random.Random(letters)
    pairs = [draw.sample(sorted(everyday), 2) for _ in range(40)]
    stdin = "\n".join(map(" ".join, pairs))
    found = call("--batch", "--prefer-common", "--rude", stdin=stdin).lines
    assert found == [" ".join(cheapest(graph, everyday, *pair)) for pair in pairs]
    assert found != call("--batch", "--rude", stdin=stdin).lines
    common = call("--batch", "--common", "--rude", stdin=stdin).lines
    assert all(ladder in ("", ours) for ladder, ours in zip(common, found))


def test_rare_words_may_be_those_that_another_list_lacks():
    entries = ["east", "wast", "west", "fast", "fest"]
    assert call_on(entries, "east", "west", "--prefer-common").lines == ["east", "wast", "west"]
    with saved(["fast", "fest"]) as path:
        result = call_on(entries, "east", "west", "--prefer-common", "--everyday", path)
    assert result.lines == ["east", "fast", "fest", "west"]


def test_from_python():
    words = WordList()
    assert words.ladder("east", "west") == ["east", "wast", "west"]
    assert words.ladder("east", "west", prefer_common=True) == ["east", "fast", "fest", "west"]
    assert "fest" not in words.ladder("east", "west", prefer_common=True, avoid=["fest"])
    with pytest.raises(LadderError, match="steps"):
        words.ladder("east", "west", 3, prefer_common=True)
    with pytest.raises(TypeError, match="prefer_common"):
        words.ladder("east", "west", prefer_common="yes")


def test_a_pipe_gets_no_note_and_no_second_search(monkeypatch):
    monkeypatch.delattr("wordladder.fewest_rare")
    assert call("east", "west") == (0, "east\nwast\nwest\n", "")


@pytest.mark.parametrize("option", ["--clues", "--worksheet"])
def test_a_rare_word_that_is_hidden_is_always_named(option):
    assert "wast is rare" in call("east", "west", option).err
    assert "wast is rare" in call("--batch", option, stdin="east west").err
    assert "stile is rare" in call("tears", "smile", option, "--prefer-common").err
    assert call("east", "west", option, "--prefer-common").err == ""
    exact = call("east", "west", option, "--steps", 2).err
    assert "wast is rare" in exact
    assert "--prefer-common" not in exact  # which is refused with --steps


@pytest.mark.parametrize(
    ("pair", "line"),
    [
        ("east west", "Par needs a rare word. In everyday words it takes 3 steps."),
        ("tears smile", "Every ladder needs a rare word."),
        ("cold warm", ""),
        ("hove have", ""),
    ],
)
def test_a_free_game_says_if_par_needs_a_rare_word(pair, line):
    out = call("--play", *pair.split(), "--free").out
    assert out.partition("Par is ")[2].splitlines()[1] == line
