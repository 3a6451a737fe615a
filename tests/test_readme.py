"""The README's shell examples. Its Python ones run as doctests."""

import doctest
import re

import pytest
from support import ROOT, shell

README = ROOT / "README.md"
BLOCKS = [
    re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
    for block in re.findall(r"(?s)```console\n(.*?)```", README.read_text(encoding="utf-8"))
]
EXAMPLES = [example for block in BLOCKS for example in block]


@pytest.mark.parametrize("block", BLOCKS, ids=[block[0][0] for block in BLOCKS])
def test_shell_examples(block, tmp_path):
    (tmp_path / "wordladder.py").symlink_to(ROOT / "wordladder.py")
    for command, output in block:
        result = shell(command, cwd=tmp_path)
        assert result.out + result.err == output


@pytest.mark.parametrize("mode", "all count dot batch check from stats puzzles play".split())
def test_every_mode_has_an_example(mode):
    assert any(f"--{mode}" in command for command, _ in EXAMPLES)


def test_python_example():
    failed, attempted = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
