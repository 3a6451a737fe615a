"""Time every regular expression on long runs of the characters that it names.

A pattern that backtracks takes 16 times as long on a run of four times the length, not 4.
"""

import sys
import time
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
import wordladder

LENGTH = 20_000
LIMIT = 0.1  # seconds; linear time is some milliseconds, and quadratic some seconds
USUAL = "a1 \t\n\\u\u0301\u200c"


def texts(pattern):
    """Runs of each character and of each pair, and runs of one that follow another."""
    marks = {char for char in pattern.source + pattern.like if not char.isalnum()}
    for first, second in product(sorted(marks | set(USUAL)), repeat=2):
        yield (first + second) * (LENGTH // 2) + "\x01"
        yield first + second * LENGTH + "\x01"
    yield pattern.like[:-1] * (LENGTH // len(pattern.like))


def seconds(pattern, text):
    started = time.perf_counter()
    pattern.re.sub("", text)
    return time.perf_counter() - started


def main():
    patterns = {n: p for n, p in vars(wordladder).items() if isinstance(p, wordladder.Regex)}
    worst = []
    for name, pattern in patterns.items():
        for text in texts(pattern):
            taken = seconds(pattern, text)
            if taken > LIMIT:  # perhaps only a pause of the machine
                taken = seconds(pattern, text)
            worst.append((taken, name, text[:4]))
            if taken > LIMIT:
                sys.exit(f"{name} **backtracks** on {text[:4]!r}...: {taken:.2f} s")
    taken, name, text = max(worst)
    print(f"{len(patterns)} patterns on {len(worst):,} runs of {LENGTH:,} characters.", end=" ")
    print(f"The slowest was {name} on {text!r}...: {taken * 1000:.0f} ms")


if __name__ == "__main__":
    main()
