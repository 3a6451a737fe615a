"""The examples in the manual and in words/README.md."""

import doctest
import re

import pexpect
import pytest
from support import ENV, PRELUDE, ROOT, unix

README = ROOT / "README.md"
TEXT = "".join(path.read_text(encoding="utf-8") for path in (README, ROOT / "words/README.md"))
BLOCKS = [
    re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
    for block in re.findall(r"(?s)```console\n(.*?)```", TEXT)
]
EXAMPLES = [example for block in BLOCKS for example in block]


@pytest.mark.parametrize("block", BLOCKS, ids=[block[0][0] for block in BLOCKS])
@unix
def test_shell_examples_show_what_a_terminal_does(block, tmp_path):
    options = {"cwd": tmp_path, "env": {**ENV, "NO_COLOR": "1"}, "encoding": "utf-8", "timeout": 60}
    for command, output in block:
        shown = pexpect.spawn("bash", ["-c", PRELUDE + command], **options).read()
        assert shown.replace("\r\n", "\n") == output


@pytest.mark.parametrize("mode", "all count dot batch check from stats puzzles play".split())
def test_every_mode_has_an_example(mode):
    assert any(f"--{mode}" in command for command, _ in EXAMPLES)


def test_python_example():
    failed, attempted = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
