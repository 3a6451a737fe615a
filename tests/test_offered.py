"""Offered and accepted words: --rude, --easy, --everyday, --ignore-accents and --words."""

import re

import oracle
import pytest
from build import curated
from support import call, call_on, saved

import wordladder

RUDE = curated("rude")
EASY = oracle.labelled("easy")


def shown(result):
    return set(re.findall(r"[a-z]+", result.out + result.err))


# With --rude, each of these calls shows a rude word.
TEMPTING = [
    ("black white", ""),
    ("black white --all", ""),
    ("black white --dot", ""),
    ("black white --json", ""),
    ("black white --worksheet", ""),
    ("tamed roped --all", ""),
    ("ship suit --steps 3 --all", ""),
    ("--batch", "black white"),
    ("--from ship", ""),
    ("--from hits --anagram --common --everyday FILE", ""),
    ("--from hit --resize --common --everyday FILE", ""),
    ("--words", ""),
    ("shït ship", ""),
    ("fuxk duck", ""),
    ("--check", "ship shït"),
    ("--play black white", "s"),
    ("--play ship suit --free", "shin\nh"),
    ("--puzzles 3 --steps 1 --everyday FILE", ""),
    ("--puzzles 1 --steps 1 --to ship --everyday FILE", ""),
    ("--stats --letters 4 --common --everyday FILE --json", ""),
]


@pytest.mark.parametrize(("arguments", "stdin"), TEMPTING)
def test_no_mode_offers_a_rude_word_unasked(arguments, stdin):
    avoid = ["--avoid", "funk,slit,skit,snit,smit,spit"]  # some polite ways round
    with saved(["hit", "hits", "ship", "shit", "suit"]) as path:
        arguments = [*arguments.replace("FILE", path).split(), *avoid]
        assert shown(call(*arguments, "--rude", stdin=stdin)) & RUDE
        assert not shown(call(*arguments, stdin=stdin)) & RUDE


def test_a_count_is_of_offered_ladders():
    every = [set(line.split()) for line in call("black", "white", "--all", "--rude").lines]
    assert call("black", "white", "--count").lines == [str(sum(not x & RUDE for x in every))]
    assert len(call("black", "white").lines) == 8


@pytest.mark.parametrize(("level", "word"), [([], "shit"), (["--easy"], "shim")])
def test_a_word_that_is_not_offered_is_still_accepted(level, word):
    assert call("ship", word, *level).lines == ["ship", word]
    assert (
        "Congratulations"
        in call("--play", "ship", "shin", "--free", *level, stdin=f"{word}\nshin").out
    )
    assert word in wordladder.WordList(easy=bool(level))


def test_a_checked_ladder_is_never_shorter_than_its_shortest():
    ladder = call("head", "tail", "--rude").out
    assert len(call("head", "tail", "--easy").lines) > len(ladder.split())
    (verdict,) = call("--check", "--easy", "--json", stdin=ladder).records
    assert verdict["shortest"] == verdict["steps"]


def test_a_users_list_is_not_filtered():
    assert call_on(["ship", "shit", "suit"], "ship", "suit").lines == ["ship", "shit", "suit"]


def test_easy_puzzles_have_no_short_cut_through_any_word():
    graph, _ = oracle.built_in(4)
    puzzles = call("--puzzles", 50, "--easy", "--seed", 1, "--json").records
    assert len(puzzles) == 50
    for puzzle in puzzles:
        assert EASY.issuperset(puzzle["ladder"])
        assert len(oracle.shortest_ladders(graph, puzzle["start"], puzzle["end"])[0]) == 6


def test_words_lists_what_is_offered_shortest_first():
    entries = ["zebra", "Cat", "ilk", "été", "dog", "it's", "a"]
    assert call_on(entries, "--words").lines == ["a", "cat", "dog", "ilk", "été", "zebra"]
    assert call_on(entries, "--words", "--easy").lines == ["a", "cat", "dog", "zebra"]
    assert call_on(entries, "--words", "--common", "--letters", 3).lines == ["dog", "ilk", "été"]
    call_on(entries, "--words", "--letters", 4).assert_failed(1, "no words")
    assert set(call("--words", "--easy").lines) == EASY


def test_a_file_may_say_which_words_are_everyday():
    entries = ["cat", "cot", "Cag", "cog"]
    assert call_on(entries, "cat", "cog").lines == ["cat", "cot", "cog"]
    with saved("cat 9\nCAG 5\ncog 3\ndog 1\n") as path:
        assert call_on(entries, "cat", "cog", "--everyday", path).lines == ["cat", "cag", "cog"]
        assert call_on(entries, "--words", "--common", "--everyday", path).out == "cag\ncat\ncog\n"


def test_accents_can_be_ignored_in_the_list_and_all_input():
    entries = "Élève élevé ёж мой año όπως पानी elave ŻÓŁW Øl đi їжа воўк".split()
    expected = "di ol еж año мой їжа zolw οπως воўк पानी elave eleve".split()
    assert call_on(entries, "--words", "--ignore-accents").lines == expected
    assert call_on(entries, "ÉLEVE", "elàve", "--ignore-accents").lines == ["eleve", "elave"]
    assert call_on(entries, "--check", "--ignore-accents", stdin="élève elave").status == 0
    assert "elave" not in call_on(entries, "--words", "--ignore-accents", "--avoid", "élàve").out


@pytest.mark.parametrize(
    ("typo", "word"), [("arbol", "árbol"), ("eleve", "élève"), ("tàble", "table")]
)
def test_a_suggestion_prefers_the_word_that_differs_only_in_accents(typo, word):
    entries = ["aríol", "árbol", "élève", "table", "tabla", "tàbla"]
    call_on(entries, typo, "table").assert_failed(1, f"did you mean '{word}'?")
    assert f"did you mean {word}?" in call_on(entries, "--play", "tabla", "table", stdin=typo).out


def test_two_words_without_their_accents_both_get_them():
    result = call_on(["mère", "père"], "mere", "pere")
    result.assert_failed(1, "are not in the word list; did you mean 'mère', 'père'?")
