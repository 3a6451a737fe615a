"""What only a terminal sees, on a pseudo-terminal."""

import re
import signal
import sys
import time
from pathlib import Path
from unittest import mock

import oracle
import pexpect
import pytest
from support import ENV, SCRIPT, heed_ctrl_c, saved, unix

import wordladder

pytestmark = unix

ON, OFF = "\x1b[1;36m", "\x1b[0m"


def terminal(*arguments, **env):
    env = {**ENV, "TERM": "xterm", **env}
    options = {"encoding": "utf-8", "timeout": 60, "preexec_fn": heed_ctrl_c}
    return pexpect.spawn(SCRIPT[0], [*SCRIPT[1:], *arguments], env=env, **options)


def status_of(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    child.close()
    return -child.signalstatus if child.signalstatus else child.exitstatus


def test_the_changed_letter_is_highlighted():
    expected = ["love", f"{ON}h{OFF}ove", f"h{ON}a{OFF}ve", f"ha{ON}t{OFF}e"]
    assert terminal("love", "hate").read().splitlines()[:4] == expected


def test_a_ladder_with_fewer_rare_words_is_pointed_out():
    def lines(*arguments):
        return terminal(*arguments, NO_COLOR="1").read().splitlines()

    note = "wordladder: wast is rare; --prefer-common gives east fast fest west"
    assert lines("east", "west") == ["east", "wast", "west", note]
    assert lines("east", "west", "--prefer-common") == ["east", "fast", "fest", "west"]
    with saved(["east", "Wast", "west"]) as path:
        assert lines("east", "west", path) == ["east", "wast", "west"]


def test_a_failure_gets_advice():
    assert terminal("love", "envy").read().endswith("no neighbours; try --resize --anagram\r\n")


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_turned_off(env):
    assert terminal("cat", "cot", **env).read().split() == ["cat", "cot"]


@pytest.mark.parametrize(
    ("system", "variable", "coloured"),
    [("nt", "OTHER", False), ("nt", "WT_SESSION", True), ("posix", "OTHER", True)],
)
def test_only_windows_needs_a_known_terminal(system, variable, coloured, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    with mock.patch.dict("os.environ", {variable: "1"}, clear=True), mock.patch("os.name", system):
        assert wordladder.main(["love", "hate"]) == 0
    assert (ON in capsys.readouterr().out) == coloured


def test_a_game_and_another_round():
    child = terminal("--play", "love", "hate")
    for shown, typed in [
        ("3 steps left", "hove"),
        (f"love {ON}h{OFF}ove  (2 steps left", "have"),
        ("1 step left", "hate"),
        ("Congratulations!\r\nTry love to hate again?", "y"),
        ("Enter words from love to hate:", "s"),
        ("again?", "n"),
    ]:
        child.expect_exact(shown)
        child.sendline(typed)
    assert status_of(child) == 0


def test_a_new_puzzle_is_offered_as_one():
    child = terminal("--play", "--free")
    child.sendline("s")
    child.expect_exact("Play again?")
    child.sendline("q")
    assert status_of(child) == 0


def test_free_play_highlights_the_letters_that_match_the_target():
    child = terminal("--play", "cold", "warm", "--free")
    child.sendline("cord")
    child.expect_exact(f"cold co{ON}r{OFF}d  (1 step towards warm, par 4)")
    child.sendline("q")
    assert status_of(child) == 0


def test_free_play_has_no_colour_if_that_is_turned_off():
    child = terminal("--play", "cold", "warm", "--free", NO_COLOR="1")
    child.sendline("cord")
    child.expect_exact("cold cord  (1 step towards warm, par 4)")
    child.sendline("q")
    assert status_of(child) == 0


def test_an_added_letter_is_highlighted_and_a_dropped_one_leaves_no_mark():
    with saved(["cat", "coat", "oat"]) as path:
        shown = terminal("cat", "oat", "--resize", "--steps", "2", path).read().split()
    assert shown == ["cat", f"c{ON}o{OFF}at", "oat"]


@pytest.mark.parametrize("mode", ["--batch", "--check"])
def test_waiting_for_a_terminal_says_what_is_read(mode):
    child = terminal(mode)
    child.expect_exact("reads standard input; to give it a file, add < FILE")
    child.sendline("cat cot")
    child.sendeof()
    assert status_of(child) == 0


def test_line_editing():
    pytest.importorskip("readline")
    child = terminal("--play", "love", "hate")
    child.expect_exact("> ")
    child.sendline("ove\x01h")  # Ctrl-A goes to the start of the line
    child.expect_exact("2 steps left")
    child.expect_exact("> ")
    child.sendeof()
    assert status_of(child) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_ctrl_c_at_a_prompt():
    """Python's input() misses a signal between its prompt and its wait, until a key is pressed.

    No person is that quick, but on a busy machine this test is. So it lets the wait begin.
    """
    child = terminal("--play")
    child.expect_exact("inclusively): ")
    while re.search(r"State:\s[RD]", Path(f"/proc/{child.pid}/status").read_text()):
        time.sleep(0.01)
    child.sendintr()
    assert status_of(child) == -signal.SIGINT


@pytest.mark.parametrize("on_terminal", [True, False])
def test_long_work_shows_progress_only_on_a_terminal(on_terminal, monkeypatch, capsys):
    seconds = iter(range(10**6))
    monkeypatch.setattr(wordladder, "monotonic", lambda: next(seconds))
    monkeypatch.setattr("sys.stderr.isatty", lambda: on_terminal)
    with saved(oracle.cube(4)) as path:
        assert wordladder.main(["--stats", path]) == 0
    err = capsys.readouterr().err
    assert ("4 letters" in err and err.endswith(" \r")) if on_terminal else err == ""
