"""On a user's English list, rude words are the rarest of all, and are never suggested."""

import random

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import Terminal, call_on, saved

from wordladder import WordList

RUDE = oracle.labelled("rude")
ENGLISH = "shot shit slit slip slap shop slop ship suit skip skit".split()
SWEDISH = "slut slät slat slot höra köra från även inte".split()


def test_a_tie_goes_to_the_clean_ladder_unless_rude_words_are_asked_for():
    entries = ["dish", "disk", "dick", "dusk", "duck"]
    assert call_on(entries, "dish", "duck").lines == ["dish", "disk", "dusk", "duck"]
    assert "dick" in call_on(entries, "dish", "duck", "--rude").lines
    assert "dick" in call_on(entries, "dish", "duck", "--all").out
    assert "Hint: try dusk" in call_on(entries, "--play", "disk", "duck", stdin="h").out
    with saved(entries) as path:
        assert "dusk" in call_on(entries, "dish", "duck", "--everyday", path).lines


def test_a_rude_word_stays_where_every_shortest_ladder_has_one():
    result = call_on(ENGLISH, "ship", "suit", stream=Terminal)
    assert "shit is rare (that is, rude" in result.err
    assert result.err.endswith("--prefer-common gives ship skip skit suit\n")
    assert call_on(ENGLISH, "ship", "suit").lines == ["ship", "shit", "suit"]


def test_a_setter_is_told_of_one_that_clues_hide():
    assert "shit is rare" in call_on(["ship", "shit", "suit"], "ship", "suit", "--clues").err


@given(st.permutations(ENGLISH + "shut slut smut spit shat spat".split()), st.data())
def test_an_exact_size_has_one_only_if_it_must(words, data):
    entries = [data.draw(st.sampled_from([word, word.title()])) for word in words[:14]] + ["a"]
    start, end = words[:2]
    for steps in range(2, 8):
        ladders = oracle.exact_ladders(oracle.graph_of(entries), start, end, steps)
        clean = [ladder for ladder in ladders if RUDE.isdisjoint(ladder[1:-1])]
        found = call_on(entries, start, end, "--steps", steps).lines
        assert found in (clean or ladders or [[]])


def test_rare_words_are_better_than_the_rude_one_of_a_shortest_ladder():
    entries = "ship shit slit suit Shop Shot Slot".split()
    result = call_on([*entries, "Soot", "Sout"], "ship", "suit", "--steps", 5)
    assert result.lines in [
        "ship shop shot slot slit suit".split(),
        "ship shop shot soot sout suit".split(),
    ]


@given(st.permutations(ENGLISH + "shut slut smut spit shat spat".split()), st.data())
def test_against_networkx(words, data):
    entries = [data.draw(st.sampled_from([word, word.title()])) for word in words[:13]] + ["a"]
    start, end = words[:2]
    graph, everyday = oracle.graph_of(entries), oracle.everyday_of(entries) - RUDE
    shortest = oracle.shortest_ladders(graph, start, end)

    def cost(ladder):
        between = set(ladder[1:-1])
        return len(between & RUDE), len(between - everyday), len(ladder), ladder

    assert call_on(entries, start, end).lines == min(shortest, key=cost, default=[])
    everything = nx.all_simple_paths(graph, start, end)
    preferred = call_on(entries, start, end, "--prefer-common").lines
    assert preferred == min(everything, key=cost, default=[])


def test_common_leaves_them_out_and_rude_is_the_way_back():
    assert set(WordList(ENGLISH, common=True)) == set(ENGLISH) - {"shit"}
    assert set(WordList(ENGLISH, common=True, rude=True)) == set(ENGLISH) == set(WordList(ENGLISH))


@pytest.mark.parametrize("typo", ["shix", "hsit", "shït"])
def test_none_is_suggested(typo):
    assert "shit" not in call_on(ENGLISH, typo, "ship").err
    assert "'shit'" in call_on(ENGLISH, typo, "ship", "--rude").err
    assert "shit" not in call_on(ENGLISH, "--check", stdin=f"ship {typo}").out


def test_other_languages_are_left_alone():
    assert "slut" in WordList(SWEDISH, common=True)
    assert "'slut'" in call_on(SWEDISH, "slux", "slot").err


@pytest.mark.parametrize("run", [0, 1, 2])
def test_a_run_of_other_entries_does_not_hide_that_a_list_is_english(run):
    words = sorted(oracle.built_in(4)[0])[::10]
    place = run * len(words) // 2
    others = ["zzzzzzzzz"] * 40
    assert "slut" not in WordList([*words[:place], *others, *words[place:], "slut"], common=True)


@pytest.mark.parametrize(("share", "is_english"), [(0.55, True), (0.25, False)])
def test_a_very_large_list_need_only_hold_a_good_share_of_ours(share, is_english):
    draw = random.Random(1)
    ours = sorted(oracle.built_in(5)[0])
    others = ["".join(draw.choices("qxzjvkwéèêëöüäå", k=5)) for _ in range(30_000)]
    entries = sorted(["slut", *draw.sample(ours, int(share * len(ours))), *others])
    assert ("slut" not in WordList(entries, common=True)) == is_english
