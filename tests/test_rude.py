"""On a user's English list, rude words are the rarest of all, and are never suggested."""

import random
import re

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
    assert result.err == "wordladder: shit is rude; --prefer-common gives ship skip skit suit\n"
    assert call_on(ENGLISH, "ship", "suit").lines == ["ship", "shit", "suit"]


def test_a_setter_is_told_of_one_that_clues_hide():
    assert "shit is rude" in call_on(["ship", "shit", "suit"], "ship", "suit", "--clues").err


def test_a_note_says_of_each_word_why_it_is_rare():
    err = call_on("shop Ship shit Suit Quit quiz".split(), "shop", "quiz", "--clues").err
    assert "ship, suit, quit are capitalised in this list, and shit is rude, and hidden" in err


@pytest.mark.parametrize("word", "jizz jism quim minge cum kyke lez dipshit gangbangs".split())
def test_the_obscenities_of_larger_lists_are_in_no_puzzle(word):
    ends = [f"z{word[1:]}", f"{word[:-1]}q"]
    question = ([*ends, word, *ENGLISH], "--puzzles", 1, "--steps", 2, "--to", ends[0])
    call_on(*question).assert_failed(1, "no puzzle")
    assert call_on(*question, "--rude").out.split() == ends[::-1]


def test_a_word_whose_common_sense_is_harmless_is_not_rude():
    assert RUDE.isdisjoint("cummin shitake niggle hebe twinkie wang coonhound".split())


@pytest.mark.parametrize("mode", [[], ["--free"]])
def test_a_game_on_a_named_pair_offers_none_but_accepts_them(mode):
    def play(typed, *options):
        return call_on(ENGLISH, "--play", "ship", "suit", *mode, *options, stdin=typed).out

    assert "shit" not in play("h\ns")
    assert re.search("has 3 steps|Par is 3", play("q"))
    assert play("s").endswith("A solution: ship skip skit suit\n")
    assert "Congratulations" in play("shit\nslit\nsuit")
    assert "Hint: try shit" in play("h", "--rude")


def test_a_named_end_of_a_game_may_be_one_but_not_the_only_way():
    entries = ["ship", "shit", "suit"]
    assert "Hint: try shit" in call_on(entries, "--play", "ship", "shit", stdin="h").out
    result = call_on(entries, "--play", "ship", "suit", stream=Terminal)
    result.assert_failed(1, "to 'suit' in the words that are offered; try --rude")


@pytest.mark.parametrize("mode", [["--puzzles", 1], ["--play"]])
def test_a_given_end_never_falls_back_on_a_sensitive_word(mode):
    question = (["last", "lust", "just", "cat", "cot", "dot"], *mode, "--steps", 2, "--to")
    call_on(*question, "just").assert_failed(1, "no puzzle of 2 steps ending in 'just'")
    result = call_on(*question, "just,dot")
    assert (result.status, result.err) == (0, "wordladder: found no puzzle that ends in 'just'\n")
    assert call_on(*question, "just", "--rude").status == 0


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
