"""The game: its dialogue through a pipe, and its rules."""

import re

import oracle
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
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
    assert LOST in out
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


@pytest.mark.parametrize("steps", [1, 7, 13, 20])
def test_hints_lead_to_a_win(steps):
    typed = []
    for _ in range(steps):
        out = call("--play", "--steps", steps, "--seed", 3, stdin="\n".join([*typed, "h"])).out
        typed.append(re.search(r"Hint: try (\w+)", out)[1])
    assert WON in call("--play", "--steps", steps, "--seed", 3, stdin="\n".join(typed)).out


def test_hostile_input_is_echoed_short_and_clean():
    stdin = bytes(range(256)) + b"\n\x1b[2J\xff\n" + b"x" * 10**7 + b"\nhove\nhave\nhate\n"
    result = spawn("--play", "love", "hate", stdin=stdin)
    assert (result.status, result.err) == (0, "")
    assert WON in result.out
    assert len(result.out) < 1000
    assert result.out.replace("\n", "").isprintable()


class Rules(RuleBasedStateMachine):
    """Plays a Game beside a plain list of the words played."""

    @initialize(entries=oracle.word_lists(most=12), steps=st.integers(1, 6), data=st.data())
    def begin(self, entries, steps, data):
        self.graph = oracle.graph_of(entries)
        self.path = [data.draw(st.sampled_from(list(self.graph)))]
        while not (ladders := oracle.ladders_from(self.graph, self.path[0], steps)):
            steps -= 1
        solution = data.draw(st.sampled_from(ladders))
        self.winners = [ladder for ladder in ladders if ladder[-1] == solution[-1]]
        with saved(entries) as path:
            self.game = wordladder.Game(wordladder.WordList(path).graph(len(entries[0])), solution)

    @precondition(lambda self: self.game.steps_left)
    @rule(data=st.data())
    def play(self, data):
        near = list(self.graph[self.path[-1]])
        word = data.draw(st.sampled_from(near * 5 + list(self.graph) + ["zzz", "", "?"]))
        valid = word in near and word not in self.path
        assert (self.game.play(word) is None) == valid
        self.path += [word] * valid

    @rule()
    def undo(self):
        assert self.game.undo() == (self.path.pop() if len(self.path) > 1 else None)

    @precondition(lambda self: self.game.steps_left)
    @rule()
    def hint(self):
        done = len(self.path)
        good = {ladder[done] for ladder in self.winners if ladder[:done] == self.path}
        assert self.game.hint() in (good or {None})

    @invariant()
    def agrees(self):
        assert list(self.game.path) == self.path
        assert self.game.steps_left == len(self.winners[0]) - len(self.path)
        assert self.game.won == (self.path in self.winners)


TestRules = Rules.TestCase
