"""On a list for word games, puzzles and hints keep to the words that people know."""

import random
import re

import oracle
import pytest
from support import call_on, saved

import wordladder

# A list for word games gives its rare words no capital.
GAME_LIST = {length: sorted(oracle.built_in(length)[0]) for length in (3, 4)}
FAMILIAR = oracle.built_in(3)[1] | oracle.built_in(4)[1]


def made(entries, options):
    return call_on(entries, "--json", "--puzzles", *options.split()).records


def words_of(puzzles):
    return {word for puzzle in puzzles for word in puzzle["ladder"]}


@pytest.mark.parametrize(
    "options", ["", "--steps 3-7", "--common", "--rude", "--resize", "--to cake,rain,dog"]
)
def test_puzzles_have_familiar_words_plain_ends_and_no_short_cut(options):
    puzzles = made(GAME_LIST[3] + GAME_LIST[4], f"30 --seed 1 {options}")
    assert len(puzzles) == 30
    assert words_of(puzzles) <= FAMILIAR
    assert all(puzzle["shortest"] == puzzle["steps"] for puzzle in puzzles)
    ends = {puzzle[key] for puzzle in puzzles for key in ("start", "end")}
    assert ends.isdisjoint(oracle.labelled("inflected"))


@pytest.mark.parametrize("seed", range(20))
def test_they_come_first_and_cost_no_puzzle(seed):
    """With the list as --everyday too, no word is preferred, and the same pairs must come."""
    draw = random.Random(seed)
    near = [word for word in GAME_LIST[3] if word[0] in "bcdg" and word[2] in "bdgt"]
    entries = [draw.choice([str] * 4 + [str.title])(word) for word in draw.sample(near, 14)]
    steps = draw.randint(1, 4)
    options = f"999 --letters 3 --steps {steps} --seed {seed}"
    with saved(map(str.lower, entries)) as path:
        found, plain = (made(entries, f"{options} {more}") for more in ("", f"--everyday {path}"))

    def gaps(puzzles):
        return {frozenset((x["start"], x["end"])): x["shortest"] for x in puzzles}

    assert gaps(found) == gaps(plain)
    graph = oracle.graph_of(entries)
    known = graph.subgraph(FAMILIAR.intersection(entries))
    ladders = [ladder for word in known for ladder in oracle.ladders_from(known, word, steps)]
    true = [x for x in ladders if x in oracle.shortest_ladders(graph, x[0], x[-1])]
    first = found[: len({frozenset((x[0], x[-1])) for x in true})]
    assert all(puzzle["ladder"] in true for puzzle in first)


def test_names_do_not_follow_when_all_puzzles_were_familiar():
    assert len(made(["cat", "cot", "Cut"], "9 --steps 1 --letters 3")) == 1


def test_a_given_end_takes_the_size_that_has_familiar_words():
    """Four steps are owed, but they lead to cat only by way of the rare gat and gid."""
    entries = "cat cot cog dog gat git gid did foe toe tie pie".split()
    _, puzzle = made(entries, "2 --steps 3-4 --to foe,cat")
    assert puzzle["ladder"] == ["dog", "cog", "cot", "cat"]


def test_the_list_as_everyday_too_gives_its_own_words():
    with saved(GAME_LIST[4]) as path:
        puzzles = made(GAME_LIST[4], f"30 --seed 1 --steps 8 --everyday {path}")
    assert len(words_of(puzzles) - FAMILIAR) > 30


def test_another_language_has_no_liking_for_english_words():
    french = "pain main bain sain nain jour avec elle mais sont très déjà quoi rien deux".split()
    firsts = [made(french, f"1 --steps 1 --seed {seed}") for seed in range(20)]
    assert any(words_of(puzzles) - FAMILIAR for puzzles in firsts)


def test_the_solver_and_common_take_all_the_words():
    entries = "love hove have hate cove cave".split()
    assert call_on(entries, "love", "hate", "--common").lines == "love hove have hate".split()
    assert call_on(entries, "love", "hate", "--prefer-common").lines[1] == "hove"


def play(entries, options, typed):
    out = call_on(entries, "--play", *options.split(), stdin="\n".join(typed.split())).out
    assert "not valid" not in out
    return out


def test_a_hint_keeps_to_them_while_it_can_but_any_word_is_accepted():
    """The one familiar puzzle starts at bat. From gag, the rare dag is the quickest way on."""
    entries = "bat bag bog dog dag gat gag".split()

    def hints(game, typed):
        return re.findall(r"try (\w+)", play(entries, f"{game} --steps 3 --free", typed))

    assert hints("--to dog", "h gat h gag h bag h") == ["bag", "gag", "bag", "bog"]
    assert hints("--to dog", "bag gag h") == ["dag"]
    assert hints("bat dog", "gat gag h") == ["dag"]


@pytest.mark.parametrize(
    ("mode", "solution"), [("--free", "love lone lane late hate"), ("", "love hove have hate")]
)
def test_so_does_the_solution_if_any_size_wins(mode, solution, monkeypatch):
    monkeypatch.setattr(wordladder.Dialogue, "next_solution", lambda _: entries[:4])
    entries = "love hove have hate lone lane late".split()
    assert play(entries, f"--steps 3 {mode}", "s").endswith(f"A solution: {solution}\n")


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_a_short_cut_has_a_familiar_solution_if_there_is_one(seed):
    entries = "bat cat gat hat lat mat qat".split()
    out = play(entries, f"--to bat --steps 3 --seed {seed}", "h s")
    assert set(out.split()[-3:]) <= FAMILIAR
    assert re.findall(r"try (\w+)", out) == [out.split()[-3]]


def test_a_search_among_them_that_gives_up_loses_no_hint(monkeypatch):
    def give_up(words):
        raise wordladder.EffortError

    familiar_words = wordladder.familiar_words
    narrowings = iter([[give_up]])  # for the game's graph, which is made before the setter's
    monkeypatch.setattr(
        wordladder, "familiar_words", lambda x: familiar_words(x).narrowed(*next(narrowings, []))
    )
    assert "try cot" in play("cat cot cog".split(), "--to cog --steps 2", "h")
