"""The examples in the manual and in words/README.md."""

import doctest
import re

import pytest
from support import ROOT, shell

README = ROOT / "README.md"
TEXT = "".join(path.read_text(encoding="utf-8") for path in (README, ROOT / "words/README.md"))
BLOCKS = [
    re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
    for block in re.findall(r"(?s)```console\n(.*?)```", TEXT)
]
EXAMPLES = [example for block in BLOCKS for example in block]


@pytest.mark.parametrize("block", BLOCKS, ids=[block[0][0] for block in BLOCKS])
def test_shell_examples(block, tmp_path):
    for command, output in block:
        assert shell(f"exec 2>&1; {command}", cwd=tmp_path).out == output


@pytest.mark.parametrize("mode", "all count dot batch check from stats puzzles play".split())
def test_every_mode_has_an_example(mode):
    assert any(f"--{mode}" in command for command, _ in EXAMPLES)


def test_python_example():
    failed, attempted = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
