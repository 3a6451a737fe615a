"""Each regular expression, against the two examples that stand beside it."""

import pytest

import wordladder

PATTERNS = {name: x for name, x in vars(wordladder).items() if isinstance(x, wordladder.Regex)}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_agrees_with_its_examples(name):
    pattern = PATTERNS[name]
    assert pattern.re.search(pattern.like)
    assert not pattern.re.search(pattern.unlike)
