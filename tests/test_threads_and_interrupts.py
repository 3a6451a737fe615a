"""One WordList among many threads, and after an interrupt."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import oracle
import pytest

import wordladder
from wordladder import NoLadderError, WordList

OPTIONS = [{}, {"common": True}, {"easy": True, "resize": True}, {"anagram": True}]


def answer(words, pair):
    try:
        return words.ladder(*pair), words.count(*pair), words.neighbours(pair[0])
    except NoLadderError as error:
        return str(error)


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.slow
def test_threads_get_the_answers_that_one_would(options):
    draw, everyday = random.Random(1), sorted(oracle.built_in(4)[1])
    pairs = [draw.sample(everyday, 2) for _ in range(120)]
    alone, shared = WordList(**options), WordList(**options)
    expected = [answer(alone, pair) for pair in pairs]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(lambda pair: answer(shared, pair), pairs)) == expected
    finally:
        sys.setswitchinterval(interval)


def interrupt_at(line, ask):
    """Raise KeyboardInterrupt at the script's nth line. Name its function, if it got so far."""
    lines_left = iter(range(line))

    def trace(frame, event, _):
        if frame.f_code.co_filename != wordladder.__file__:
            return None
        if event == "line" and next(lines_left, None) is None:
            raise KeyboardInterrupt(frame.f_code.co_name)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        ask()
    except KeyboardInterrupt as interrupt:
        return str(interrupt)
    finally:
        sys.settrace(before)
    return None


@pytest.mark.parametrize("options", [{"common": True}, {"resize": True, "anagram": True}])
def test_an_interrupt_at_any_line_leaves_it_sound(options, monkeypatch):
    monkeypatch.setattr(wordladder, "PROBES_PER_PATTERN", 0.3)  # so that the pass is reached
    entries, pair = ["cat", "cot", "Cog", "dot", "dog", "at", "act", "coat"], ("cat", "dog")
    expected = answer(WordList(entries, **options), pair)
    interrupted_in = set()
    for line in range(10**6):
        words = WordList(entries, **options)
        function = interrupt_at(line, lambda words=words: words.ladder(*pair))
        assert answer(words, pair) == expected
        if not function:
            break
        interrupted_in.add(function)
    assert line > 100
    assert {"probe", "fill_all"} <= interrupted_in
