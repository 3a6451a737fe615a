"""Each regular expression, against the two examples that stand beside it."""

import pytest
from benchmark import patterns

import wordladder

PATTERNS = {name: x for name, x in vars(wordladder).items() if isinstance(x, wordladder.Regex)}


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_agrees_with_its_examples(name):
    pattern = PATTERNS[name]
    assert pattern.re.search(pattern.like)
    assert not pattern.re.search(pattern.unlike)


def test_the_benchmark_of_patterns_fails_if_one_is_too_slow(monkeypatch):
    monkeypatch.setattr(patterns, "seconds", lambda *_: 0.0)
    monkeypatch.setattr(patterns, "LENGTH", 20)
    patterns.main()
    monkeypatch.setattr(patterns, "seconds", lambda *_: 2 * patterns.LIMIT)
    with pytest.raises(SystemExit, match="backtracks"):
        patterns.main()
