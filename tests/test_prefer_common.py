"""--prefer-common, and the notes that tell of rare words."""

import random

import oracle
import pytest
from hypothesis import given
from support import Terminal, call, call_on, saved

from wordladder import LadderError, WordList


@given(oracle.questions_with_kinds(most=30) | oracle.questions().map(lambda x: (*x, ())))
def test_a_small_list_against_dijkstra(question):
    entries, start, end, kinds = question
    expected = oracle.cheapest(
        oracle.graph_of(entries, kinds), oracle.everyday_of(entries), start, end
    )
    result = call_on(entries, start, end, "--prefer-common", *kinds)
    assert (result.status, result.lines) == (0 if expected else 1, expected)


@pytest.mark.parametrize("letters", [4, 5])
@pytest.mark.slow
def test_a_batch_on_the_built_in_list_against_dijkstra(letters):
    graph, everyday = oracle.built_in(letters)
    draw = random.Random(letters)
    pairs = [draw.sample(sorted(everyday), 2) for _ in range(40)]
    stdin = "\n".join(map(" ".join, pairs))
    found = call("--batch", "--prefer-common", "--rude", stdin=stdin).lines
    assert found == [" ".join(oracle.cheapest(graph, everyday, *pair)) for pair in pairs]
    assert found != call("--batch", "--rude", stdin=stdin).lines
    common = call("--batch", "--common", "--rude", stdin=stdin).lines
    assert all(ladder in ("", ours) for ladder, ours in zip(common, found))


@pytest.mark.parametrize("seed", range(20))
def test_where_most_words_are_rare_against_dijkstra(seed):
    """Few ladders can do without rare words here, so the cheapest must be weighed out."""
    draw = random.Random(seed)
    entries = [draw.choice([word, word.title(), word.title()]) for word in oracle.cube(6)]
    graph, everyday = oracle.graph_of(entries), oracle.everyday_of(entries)
    expected = oracle.cheapest(graph, everyday, "aaaaaa", "bbbbbb")
    assert WordList(entries).ladder("aaaaaa", "bbbbbb", prefer_common=True) == expected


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
    only_way = ["east", "Wast", "west"]
    assert "wast is capitalised" in call_on(only_way, "east", "west", option, "--prefer-common").err
    assert call("hove", "have", option).err == call("love", "hove", option).err == ""  # ends
    assert call("east", "west", option, "--prefer-common").err == ""
    exact = call("east", "west", option, "--steps", 2).err
    assert "wast is rare" in exact
    assert "--prefer-common" not in exact  # which is refused with --steps


@given(oracle.questions_with_kinds(most=30) | oracle.questions().map(lambda x: (*x, ())))
def test_the_note_shows_the_cheapest_ladder_whenever_that_is_another(question):
    entries, start, end, kinds = question
    best = oracle.cheapest(oracle.graph_of(entries, kinds), oracle.everyday_of(entries), start, end)
    plain = call_on(entries, start, end, *kinds).lines
    note = call_on(entries, start, end, *kinds, stream=Terminal).err
    assert note.partition("--prefer-common gives")[2].split() == (best if best != plain else [])


def test_the_second_search_is_for_one_pair_and_is_bounded(monkeypatch):
    hidden = "wordladder: wast is rare, and hidden between east and west"
    assert call("east", "west", "--clues").err.startswith(f"{hidden}; --prefer-common gives")
    assert call("--batch", "--clues", stdin="east west").err == f"{hidden}\n"
    assert call("--batch", stdin="east west", stream=Terminal).err == ""
    monkeypatch.setattr("wordladder.TRIALS_SHARE", 0)
    assert call("east", "west", "--clues").err == f"{hidden}\n"


@pytest.mark.parametrize("mode", ["--clues", "--play"])
def test_on_a_list_of_ones_own_it_says_what_rare_means(mode):
    def says(entries, *options):
        result = call_on(entries, "hund", "hans", mode, *options)
        return result.out + result.err

    own = says(["hund", "Hand", "hans"])
    assert "is capitalised in this list" in own
    assert "rare" not in own
    german = ["Hund", "Hand", "Hans", "Abend", "Jahr", "und"]
    assert "capitalised" not in says(german)
    with saved(["und"]) as path:
        assert "rare" in says(german, "--everyday", path)
        assert "capitalised" not in says(german, "--everyday", path)


def test_the_note_says_if_its_ladder_has_rare_words_too():
    assert call("water", "earth", stream=Terminal).err.endswith("which still has 2 rare words\n")
    assert call("love", "hate", stream=Terminal).err.endswith("love cove cave have hate\n")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("east west --free", "Par needs a rare word. In everyday words it takes 3 steps."),
        ("east west", "This size needs a rare word. In everyday words it takes 3 steps."),
        ("east west --steps 3", ""),
        ("cold wove --steps 6 --free", ""),
        ("tears world --free", "Every ladder needs a rare word."),
        ("tears world", "Every ladder needs a rare word."),
        ("cold warm --free", ""),
        ("hove have", ""),
    ],
)
def test_a_game_says_if_it_needs_a_rare_word(game, line):
    result = call("--play", *game.split())
    assert "Enter words from" in result.out
    said = [text for text in result.lines if "rare" in text]
    assert said == ([line] if line else [])


def test_a_longer_size_may_need_a_rare_word_that_a_free_game_does_not():
    def out(*options):
        return call_on(["cat", "cot", "Cit"], "--play", "cat", "cot", "--steps", 2, *options).out

    assert "This size needs a word that is capitalised in this list." in out()
    assert "needs" not in out("--free")


def test_free_play_keeps_to_everyday_words_and_to_its_par():
    out = call("--play", "love", "hate", "--free", stdin="h\ns").out
    assert "Par is 3." in out
    assert out.endswith("Hint: try cove.\nA solution: love cove cave have hate\n")
    assert call("--play", "love", "hate", stdin="s").out.endswith("love hove have hate\n")
