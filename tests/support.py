"""Ways to run the program: inside this process, which is quick, and as a real one."""

import io
import json
import os
import signal
import subprocess
import sys
import tempfile
import warnings
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

import wordladder

ROOT = Path(__file__).resolve().parent.parent
SCRIPT = [sys.executable, "-m", "wordladder"]  # as a module, it is compiled only once

# The first two hide faults in pipes, and the others change what the program prints.
HIDDEN = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "WORDLADDER_DICT", "NO_COLOR")
ENV = {name: value for name, value in os.environ.items() if name not in HIDDEN}
ENV.update(PYTHON=sys.executable, PYTHONPATH=str(ROOT))
PRELUDE = 'set -o pipefail; wordladder() { "$PYTHON" -m wordladder "$@"; }; '

unix = pytest.mark.skipif(os.name == "nt", reason="needs a Unix")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def records(self):
        return [json.loads(line) for line in self.lines]

    def assert_failed(self, status, cause, out=""):
        """A failure is one short, printable line that names its cause."""
        assert (self.status, self.out) == (status, out)
        (line,) = self.err.splitlines()
        assert line.startswith("wordladder: ")
        assert cause in line
        assert line.isprintable()
        assert len(line) < 400


class Terminal(io.StringIO):
    def isatty(self):
        return True


def call(*arguments, stdin="", stream=io.StringIO):
    """With `stream=Terminal`, the program takes its output to be read by a person."""
    out, err = stream(), stream()
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", io.StringIO(stdin)):
        status = wordladder.main([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def heed_ctrl_c():
    """Run in a child, which inherits an ignored SIGINT if the tests are a background job."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def spawn(*arguments, stdin=b"", command=SCRIPT, cwd=None, **env):
    done = subprocess.run(
        [*command, *arguments],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env={**ENV, **env},
        timeout=120,
    )
    out, err = (data.decode().replace(os.linesep, "\n") for data in (done.stdout, done.stderr))
    return Result(done.returncode, out, err)


def shell(script, cwd=None):
    """Run a line of bash in which `wordladder` is the script."""
    if os.name == "nt":
        pytest.skip("needs a Unix")
    return spawn(PRELUDE + script, command=["bash", "-c"], cwd=cwd)


@contextmanager
def saved(content):
    """The path of a file that holds these bytes, this text, or these entries one a line."""
    if not isinstance(content, (bytes, str)):
        content = "".join(f"{entry}\n" for entry in content)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        yield str(path)


def call_on(content, *arguments, **options):
    with saved(content) as path:
        return call(*arguments, path, **options)


def read(content, **options):
    """The words of a list, and the note on what was guessed or left out."""
    with saved(content) as path, warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        words = set(wordladder.WordList(path, **options))
    return words, " ".join(str(note.message) for note in notes)
