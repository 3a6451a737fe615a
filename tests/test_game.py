"""The game: its dialogue through a pipe, and its rules."""

import re

import oracle
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import call, call_on, saved, spawn

import wordladder

WORDS = "sect sept seat teat heat rove love dove move mole role bake sake bale sale cat".split()
SIZE = "Enter a ladder size (1 to 20 inclusively): "
WON, LOST = "Congratulations!", "I am sorry. Please try again next time."


def play(arguments, typed, words=WORDS):
    result = call_on(words, "--play", *arguments.split(), stdin="\n".join(typed.split(" ")))
    assert (result.status, result.err) == (0, "")
    return result.out


def test_a_win():
    out = play("sect heat --steps 4", "sect sept seat teat heat")
    assert "Enter words from sect to heat:" in out
    assert out.endswith(f"\n{WON}\n")
    assert "not valid" not in out


def test_a_loss():
    out = play("rove love --steps 4", "rove love lote lave 1234 dadadalla dove move mole")
    invalid = re.findall(r"(\w+) is not valid\. [^.]+\. Enter a new word: ", out)
    assert invalid == ["lote", "lave", "1234", "dadadalla"]
    assert "too early" in out
    assert "shorter ladders exist" in out
    assert f"\nThe steps ran out at mole, not at love.\n{LOST}\n" in out
    oracle.assert_ladder(oracle.graph_of(WORDS), out.split()[-5:], "rove", "love", 4)


@pytest.mark.parametrize("typed", ["bake sake sale", "bale sale", "BALE  Sale", "bale u sake sale"])
def test_any_ladder_wins(typed):
    out = play("bake sale", typed)
    assert WON in out
    assert "not valid" not in out
    assert "shorter" not in out


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sepx", "sepx is not valid. It is not in the word list."),
        ("heat", "heat is not valid. It changes 2 letters of sect"),
        ("cat", "cat is not valid. It has 3 letters"),
        ("sept sect", "sect is not valid. It has been used"),
        ("sect sect", "sect is not valid. It has been used"),
        ("u", "nothing to undo"),
        ("sept seat u", "Took back seat. Go on from sept."),
        ("seat heat h", "You cannot win from here"),
        ("h", "Hint: try sept."),
        ("seat h", "You cannot win from here. Enter u"),
        ("s sept seat teat heat", "sect sept seat teat heat"),
        ("sept q seat teat heat", "Enter words"),
    ],
)
def test_replies(typed, message):
    out = play("sect heat --steps 4", typed)
    assert message in out
    assert WON not in out
    assert LOST not in out


def test_the_size_is_asked_until_it_is_one():
    wrong = ["a", "yes", "123", "-123", "²", "0", "21", "", "9" * 5000, "s", "h", "u", "r"]
    out = play("", " ".join([*wrong, "2"]))
    assert out.count(SIZE) == len(wrong) + 1
    assert out.count("Enter words from") == 1
    assert out.count("There is no puzzle in play.") == 3


def test_restart_keeps_what_the_command_line_fixed():
    assert play("", "2 r 3").count(SIZE) == 2
    assert play("--steps 2", "r").count("Enter words from") == 2
    out = play("bake sale", "bale r sake sale")
    assert out.count("Enter words from bake to sale:") == 2
    assert WON in out
    assert SIZE not in out


def test_there_must_be_a_ladder():
    call_on(WORDS, "--play", "bake", "love").assert_failed(1, "no ladder")
    call_on(WORDS, "--play", "bake", "sale", "--steps", 3).assert_failed(1, "no ladder")
    call_on(WORDS, "--play", stdin="20\n").assert_failed(1, "no puzzle", out=SIZE)


def test_commands_are_not_words_in_a_game_of_one_letter():
    out = play("--letters 1 --steps 1", "s", words=list("qrsuhab"))
    assert set(out.split()[-2:]) == {"a", "b"}
    for arguments in (["a", "S"], ["--to", "a,s"]):
        result = call_on(list("qrsuhab"), "--play", *arguments)
        result.assert_failed(2, "game's commands")


@pytest.mark.parametrize("mode", ["", "--free"])
def test_asking_for_help_repeats_the_instructions_unless_it_is_a_step(mode):
    out = play(f"heap held {mode}", "? help help held", words=["heap", "help", "held"])
    assert out.count("enter q to exit") == 3
    assert WON in out
    assert "not valid" not in out
    assert play("", "?").count("enter q to exit") == 1


def test_a_command_may_be_spelled_out():
    spelled_out = play("sect heat --steps 4", "hint sept UNDO quit seat teat heat")
    assert spelled_out == play("sect heat --steps 4", "h sept u q")
    assert "Hint: try sept.\nTook back sept." in spelled_out
    assert play("", "hint undo quit 2") == play("", "h u q")
    for word, letter in ("restart", "r"), ("solution", "s"), ("solve", "s"), ("exit", "q"):
        assert play("sect heat", f"sept {word} h") == play("sect heat", f"sept {letter} h")


@pytest.mark.parametrize(
    ("ends", "typed"), [("mint hunt", "hint hunt"), ("quit suet", "quit suit suet")]
)
def test_but_not_where_it_is_a_move_or_opens_the_ladder(ends, typed):
    out = play(ends, typed, words="mint hint hunt quit suit suet".split())
    assert out.endswith(f":\n\n{WON}\n")


def test_a_hint_that_gives_up_does_not_end_the_game(monkeypatch):
    def give_up(*_):
        raise wordladder.EffortError

    monkeypatch.setattr(wordladder.Game, "way_on", give_up)
    out = play("bake sale", "h bale sale")
    assert "I found no way to win" in out
    assert WON in out


def test_a_hint_does_not_deny_a_win_that_needs_a_word_it_may_not_offer():
    words = ["cat", "cot", "dot", "cag", "dag", "dog"]
    out = play("cat dog --easy --free", "cag h", words=words)
    assert "I found no way to win" in out


def test_free_play_is_scored_against_par():
    typed = "cord\ncore\ncare\nh\nware\nh\nwarm\n"
    classic, free = (
        call("--play", "cold", "warm", *mode, stdin=typed) for mode in ([], ["--free"])
    )
    assert LOST in classic.out
    assert free.lines[-3:] == [
        WON,
        "A ladder that makes par: cold cord card ward warm",
        "Word ladder, cold to warm: 5 steps, par 4, 2 hints",
    ]
    assert re.findall(r"Hint: try (\w+)", free.out) == ["card", "warm"]


@pytest.mark.parametrize(("options", "par"), [([], 5), (["--steps", 3], 3)])
def test_free_play_asks_for_no_size_and_sets_the_seeds_first_puzzle(options, par):
    (puzzle,) = call("--puzzles", 1, "--seed", "2026-12-25", "--json", *options).records
    typed = "\n".join(puzzle["ladder"])
    out = call("--play", "--free", "--seed", "2026-12-25", *options, stdin=typed).out
    assert SIZE not in out
    assert "makes par" not in out
    assert out.endswith(f"{puzzle['end']}: {par} steps, par {par}, 0 hints\n")


def test_rounds_take_their_ends_in_turn_and_never_run_out():
    out = play("--to sale,love --steps 1", "r r r r", words=["bale", "sale", "love", "dove"])
    assert re.findall(r"from \w+ to (\w+):", out) == ["sale", "love", "sale", "love", "sale"]


@pytest.mark.parametrize("steps", [1, 7, 13, 20])
@pytest.mark.slow
def test_hints_lead_to_a_win(steps):
    (puzzle,) = call("--puzzles", 1, "--steps", steps, "--seed", 3, "--json").records
    game, typed = ["--play", puzzle["start"], puzzle["end"], "--steps", steps], []
    for _ in range(steps):
        out = call(*game, stdin="\n".join([*typed, "h"])).out
        typed.append(re.search(r"Hint: try (\w+)", out)[1])
    assert WON in call(*game, stdin="\n".join(typed)).out


def test_hostile_input_is_echoed_short_and_clean():
    stdin = bytes(range(256)) + b"\n\x1b[2J\xff\n" + b"x" * 10**7 + b"\nhove\nhave\nhate\n"
    result = spawn("--play", "love", "hate", stdin=stdin)
    assert (result.status, result.err) == (0, "")
    assert WON in result.out
    assert len(result.out) < 1000
    assert result.out.replace("\n", "").isprintable()


@given(oracle.questions_with_kinds(most=10), st.integers(1, 5), st.booleans(), st.data())
def test_a_game_against_brute_force(question, steps, free, data):
    """Make random moves beside a plain list of the words played, and ask for a hint after each."""
    entries, start, end, kinds = question
    graph, everyday = oracle.graph_of(entries, kinds), oracle.everyday_of(entries)
    assume(winners := oracle.exact_ladders(graph, start, end, steps))
    path, typed, hints, refused = [start], [], [], 0
    while (path[-1] != end if free else len(path) <= steps) and len(typed) < 16:
        if free:
            unused = graph.subgraph(set(graph) - set(path[:-1]))
            hints.append(set(oracle.cheapest(unused, everyday, path[-1], end)[1:2]))
        else:
            hints.append({x[len(path)] for x in winners if x[: len(path)] == path})
        move = data.draw(
            st.sampled_from([*list(graph[path[-1]]) * 5, *sorted(set(graph) - {start}), "u"])
        )
        typed += ["h", move]
        if move == "u":
            path = path[:-1] or path
        elif move in graph[path[-1]] and move not in path:
            path.append(move)
        else:
            refused += 1
    options = " ".join([start, end, "--steps", str(steps), *kinds, *["--free"] * free])
    out = play(options, " ".join(typed), words=entries)
    given_hints = re.findall(r"Hint: try (\w+)|You cannot win", out)
    assert len(given_hints) == len(hints)
    assert all(hint in (good or {""}) for hint, good in zip(given_hints, hints))
    assert out.count("is not valid") == refused
    assert (WON in out) == (path[-1] == end if free else path in winners)


def test_in_free_play_a_restart_keeps_the_puzzle():
    free, classic = (
        call("--play", "--steps", 3, "--seed", 1, *mode, stdin="r\nr\n").out
        for mode in (["--free"], [])
    )
    assert len(set(re.findall("Enter words from .*", classic))) == 3
    assert len(set(rounds := re.findall("Enter words from .*", free))) == 1
    assert len(rounds) == 3


def test_the_same_hint_counts_once():
    assert play("bake sale --free", "h bale r bale sale").endswith("2 steps, par 2, 1 hint\n")
    assert play("bake sale --free", "h h bale u h bale sale").endswith("par 2, 1 hint\n")


def test_a_hint_keeps_clear_of_the_rude_words_of_any_list():
    words = ["ship", "shit", "slip", "slit"]
    assert "I found no way" in play("--to ship --steps 1 --free", "slit h", words=words)
    assert "I found no way" in play("slip ship --free", "slit h", words=words)
    assert "try shit" in play("slip ship --free --rude", "slit h", words=words)


def test_a_hint_falls_back_on_a_word_with_no_meaning_but_not_on_a_rude_one():
    out = call("--play", "black", "white", "--free", "--meanings", stdin="alack\nh").out
    assert "Hint: " in out
    with saved("slip: to slide\nship: a boat") as path:
        game = f"slip ship --free --glossary {path}"
        words = ["slip", "ship", "slit", "shit"]
        assert "I found no way" in play(game, "slit h", words=words)
        assert "try skit" in play(game, "slit h", words=[*words, "skit", "skip"])
