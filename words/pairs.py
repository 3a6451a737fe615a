"""Work out the puzzle of each pair in curated/pairs.txt.

A pair is refused if it is there in both orders, has an inflected end, or has no shortest ladder in
everyday words that America and Britain spell alike.
"""

from __future__ import annotations

from collections.abc import Iterable
from string import ascii_lowercase


class Graph:
    """Some words, joined where they differ in one letter."""

    def __init__(self, words: set[str]) -> None:
        self.words = words
        self.known: dict[str, list[str]] = {}

    def neighbours(self, word: str) -> list[str]:
        if word not in self.known:
            places = range(len(word))
            guesses = {word[:i] + new + word[i + 1 :] for i in places for new in ascii_lowercase}
            self.known[word] = sorted(guesses & self.words)
        return self.known[word]

    def ladder(self, start: str, end: str) -> list[str]:
        """The first of the shortest, or an empty list if there is none."""
        ways = {start: [start]}
        queue = [start] if start in self.words else []
        for word in queue:
            for other in self.neighbours(word):
                if other not in ways:
                    ways[other] = [*ways[word], other]
                    queue.append(other)
            if end in ways:
                return ways[end]
        return []


def solve_pairs(
    pairs: Iterable[str], words: set[str], everyday: set[str], labels: dict[str, set[str]]
) -> tuple[list[list[str]], list[str]]:
    """A solution for each pair, in easy words where it can be, and the faults of the others."""
    accepted = Graph(words)
    pools = [Graph(pool - labels["regional"]) for pool in (labels["easy"], everyday)]
    seen = set()
    solutions = []
    faults = []
    for pair in sorted(pairs):
        start, end = pair.split("-")
        ends = frozenset((start, end))
        shortest = accepted.ladder(start, end)
        ladders = (pool.ladder(start, end) for pool in pools)
        solution = next((ladder for ladder in ladders if len(ladder) == len(shortest)), [])
        if ends in seen:
            faults.append(f"{pair}: it is there in the other order too")
        elif ends & labels["inflected"]:
            faults.append(f"{pair}: an end is inflected")
        elif not solution:
            faults.append(f"{pair}: no shortest ladder is in everyday words that all spell alike")
        else:
            solutions.append(solution)
        seen.add(ends)
    return solutions, faults
