"""The real process among pipes, signals, limits and locales."""

import errno
import signal
import subprocess
import sys
from decimal import Decimal
from unittest import mock

import oracle
import pytest
from support import ENV, ROOT, SCRIPT, call, heed_ctrl_c, saved, shell, spawn, unix

LADDER = "love\nhove\nhave\nhate\n"
CALLS = ["love hate", "--help", "--from love", "--stats --letters 3", "--play", "--batch"]
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full or ulimit -v")


def start(*arguments, stdout=subprocess.PIPE):
    pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.Popen([*SCRIPT, *arguments], env=ENV, preexec_fn=heed_ctrl_c, **pipes)


def test_a_pipe_gets_plain_words():
    assert spawn("love", "hate", TERM="xterm") == (0, LADDER, "")


@pytest.mark.parametrize("arguments", CALLS)
@unix
def test_a_closed_pipe_is_silent(arguments):
    with subprocess.Popen(["true"], stdin=subprocess.PIPE) as reader:
        reader.wait()
        child = start(*arguments.split(), stdout=reader.stdin)
        assert child.communicate(b"love hate\n")[1] == b""
    assert child.returncode == 141


def test_all_streams():
    with saved(oracle.cube(14)) as path:
        result = shell(f"wordladder {'a' * 14} {'b' * 14} {path} --all | head -3")
    assert (result.status, len(set(result.lines)), result.err) == (141, 3, "")


@linux
@pytest.mark.parametrize("arguments", CALLS)
@pytest.mark.parametrize(("target", "cause"), [("/dev/full", "No space"), ("&-", "closed")])
def test_a_failed_write(arguments, target, cause):
    shell(f"wordladder {arguments} >{target} <<< 'love hate'").assert_failed(2, cause)


@pytest.mark.parametrize("target", [pytest.param("/dev/full", marks=linux), "&-"])
def test_without_standard_error_the_status_still_tells(target):
    assert shell(f"wordladder love hate 2>{target}") == (0, LADDER, "")
    assert shell(f"wordladder love zzzz 2>{target}") == (1, "", "")
    assert shell(f"wordladder --nonsense 2>{target}") == (2, "", "")


def test_a_closed_standard_input():
    assert shell("wordladder --batch <&-")[:2] == (0, "")
    assert shell("wordladder --play <&-")[::2] == (0, "")
    shell("wordladder --check <&-").assert_failed(1, "nothing to check")
    shell("wordladder love hate - <&-").assert_failed(2, "standard input")


@unix
def test_batch_is_a_coprocess_until_ctrl_c():
    with start("--batch") as child:
        for pair in (b"cat cot\n", b"love dove\n"):
            child.stdin.write(pair)
            child.stdin.flush()
            assert child.stdout.readline() == pair
        child.send_signal(signal.SIGINT)
        assert child.wait() == -signal.SIGINT
        assert child.stderr.read() == b""


@unix
def test_ctrl_c_does_not_wait_for_a_stalled_reader():
    with saved(oracle.cube(10)) as path, start("a" * 10, "b" * 10, path, "--all") as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.wait(timeout=60) == -signal.SIGINT
        assert child.stderr.read() == b""


@pytest.mark.parametrize(
    ("system", "expected"), [pytest.param("posix", -signal.SIGINT, marks=unix), ("nt", 130)]
)
def test_ctrl_c_keeps_the_lines_that_were_made_for_a_file(system, expected, tmp_path):
    code = f"""if True:
        import os, wordladder
        def interrupted():
            print("made")
            os.name = "{system}"
            raise KeyboardInterrupt
        wordladder.main = interrupted
        wordladder.run()
    """
    with open(tmp_path / "out", "w") as out:
        status = subprocess.call([sys.executable, "-c", code], stdout=out, cwd=ROOT, env=ENV)
    assert (status, (tmp_path / "out").read_text()) == (expected, "made\n")


def test_a_profiler_gets_to_write_its_data(tmp_path):
    command = [sys.executable, "-m", "cProfile", "-o", tmp_path / "data", ROOT / "wordladder.py"]
    assert spawn("love", "hate", command=command) == (0, LADDER, "")
    assert b"shortest_ladders" in (tmp_path / "data").read_bytes()


def test_it_runs_where_the_collector_has_no_thresholds():
    code = "import gc, wordladder; del gc.set_threshold; wordladder.run()"
    assert spawn("love", "hate", command=[sys.executable, "-c", code], cwd=ROOT) == (0, LADDER, "")


@pytest.mark.parametrize(("system", "status"), [("nt", 141), ("posix", 2)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(system, status):
    closed = mock.patch("builtins.print", side_effect=OSError(errno.EINVAL, "Invalid argument"))
    with closed, mock.patch("os.name", system):
        result = call("--version")
    assert result.status == status


@pytest.mark.slow
def test_a_count_of_thousands_of_digits():
    letters = [chr(0x4E00 + i) for i in range(15_001)]
    pairs = zip(letters, letters[1:])
    diamonds = [x + y + a for a, b in pairs for x in (a, b) for y in (a, b)]  # each doubles it
    with saved([*diamonds, letters[-1] * 3]) as path:
        count = spawn(letters[0] * 3, letters[-1] * 3, path, "--count").out.strip()
    assert len(count) > 4300
    assert Decimal(count) == 2**15_000


@pytest.mark.parametrize("source", ["- <<< $'love\\ndove'", "<(printf 'love\\ndove' | gzip)"])
def test_the_list_may_be_a_stream(source):
    assert shell(f"wordladder love dove {source}") == (0, "love\ndove\n", "")


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}])
def test_text_is_utf_8_in_any_locale(env):
    with saved(["weiß", "weiz"]) as path:
        assert spawn("WEIß", "weiz", path, **env) == (0, "weiß\nweiz\n", "")
        assert spawn("--batch", path, stdin="weiz weiß".encode(), **env).out == "weiz weiß\n"


@pytest.mark.parametrize("bad", [b"\xff\xfe", b"a" * 100_000, b"\x1b[2J\n"], ids=lambda b: b[:2])
@unix
def test_hostile_arguments(bad):
    spawn(bad, bad).assert_failed(2, "not a word")
    spawn("love", "hate", bad).assert_failed(2, "cannot read")
    spawn("love", "hate", b"--" + bad).assert_failed(2, "option")
    spawn("--puzzles", "1", "--seed", bad).assert_failed(2, "--seed")


@linux
@pytest.mark.parametrize(
    "arguments",
    [
        "love hate /dev/zero",
        "love hate <(yes love)",
        "love hate <(head -c 200000000 /dev/zero | gzip -1)",
        "--batch < /dev/zero",
    ],
)
@pytest.mark.slow
def test_endless_input_is_refused(arguments):
    shell(f"ulimit -v 1500000; wordladder {arguments}").assert_failed(2, "128 MiB")


@linux
def test_running_out_of_memory():
    with saved("love\n" * 2 * 10**7) as path:
        shell(f"ulimit -v 200000; wordladder love hate {path}").assert_failed(2, "memory")


@pytest.mark.parametrize(
    "arguments",
    [
        "cold warm --all",
        "cold warm --dot",
        "love hate --steps 60",
        "lxve hate",
        "love envy",
        "--stats --letters 3 --json",
        "--puzzles 4 --steps 10 --seed 7 --json",
        "--puzzles 4 --steps 16 --seed 7 --json",
        "--puzzles 6 --steps 2-4 --seed 7 --to cake,rain --clues --resize --anagram",
        "cat dog --steps 9 --clues",
    ],
)
@pytest.mark.slow
def test_answers_do_not_depend_on_the_hash_seed(arguments):
    first, *others = (spawn(*arguments.split(), PYTHONHASHSEED=seed) for seed in "123")
    assert first.status in (0, 1)
    assert others == [first, first]


def test_import_is_silent_and_a_plain_query_imports_nothing_slow():
    code = """if True:
        import io, os, sys  # as any start but that of -S does
        before, opened = set(sys.modules), []
        sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
        import wordladder
        assert not any("words" in path for path in opened), opened
        wordladder.main(["love", "hate"])
        assert set(sys.modules) - before <= {"wordladder", "__future__", *sys.builtin_module_names}
    """
    assert spawn("-S", "-c", code, command=[sys.executable], cwd=ROOT) == (0, LADDER, "")
