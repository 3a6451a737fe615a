"""Read the meanings in curated/meanings/, and check what a program can.

A meaning is refused if it is too long, holds a form of its word or copies another, or if it is for
an easy word and holds a hard one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from endings import stems

FOLDER = Path(__file__).resolve().parent / "curated" / "meanings"
MAX_LENGTH = 60  # characters
MAX_SAME_OPENING = 30  # meanings that start with the same three words; more would be a template
CONTRACTION = re.compile(r"can't|won't|n't|'(s|re|ll|ve|m|d)\b")
# The endings for a word that only one country spells so. The build lists those in regional.list.
REGIONAL = (", as America spells it", ", as Britain spells it")
OF_SPELLING = re.compile(r"spell(s it|ing|ed)|spelt")


def read_meanings() -> dict[str, str]:
    meanings = {}
    for path in sorted(FOLDER.glob("*.tsv")):
        for line in path.read_text(encoding="ascii").splitlines():
            if line.startswith("#"):
                continue
            word, meaning = line.split("\t")
            if word in meanings:
                raise ValueError(f"{word} has two meanings")
            meanings[word] = meaning
    return meanings


def needing_meanings(everyday: set[str], easy: set[str]) -> set[str]:
    return {word for word in easy if 2 <= len(word) <= 5} | {
        word for word in everyday if 3 <= len(word) <= 5
    }


def are_forms(first: str, second: str, easy: set[str]) -> bool:
    """Are they one word, or forms of one? Two letters make a stem only by chance, as us in used."""
    if first == second:
        return True
    shorter, longer = sorted((first, second), key=len)
    bases = stems(longer) | {longer.removesuffix("y"), longer.removesuffix("ly")}
    if len(shorter) > 2 and shorter in bases:
        return True
    return any(len(stem) > 2 for stem in stems(first) & stems(second) & easy)


def faults_of(word: str, meaning: str, easy: set[str]) -> Iterator[str]:
    if not 0 < len(meaning) <= MAX_LENGTH:
        yield f"{word}: a meaning has 1 to {MAX_LENGTH} characters"
    if OF_SPELLING.search(meaning) and not meaning.endswith(REGIONAL):
        yield f"{word}: a meaning that tells of spelling ends in '{REGIONAL[0]}', or Britain"
    for part in re.findall("[A-Za-z]+", CONTRACTION.sub("", meaning)):
        is_readable = not part.islower() or part in easy or stems(part) & easy  # a name is
        if are_forms(word, part.lower(), easy):
            yield f"{word}: '{part}' gives it away"
        elif word in easy and not is_readable:
            yield f"{word}: '{part}' is not an easy word"


def faults(meanings: dict[str, str], everyday: set[str], easy: set[str]) -> Iterator[str]:
    needed = needing_meanings(everyday, easy)
    for word in sorted(needed - set(meanings)):
        yield f"{word}: it has no meaning"
    for word in sorted(set(meanings) - everyday):
        yield f"{word}: it is not an everyday word"
    for word, meaning in meanings.items():
        yield from faults_of(word, meaning, easy)
    for meaning, times in Counter(meanings.values()).items():
        if times > 1:
            yield f"{times} words share the meaning '{meaning}'"
    openings = Counter(" ".join(meaning.split()[:3]) for meaning in meanings.values())
    for opening, times in openings.items():
        if times > MAX_SAME_OPENING:
            yield f"{times} meanings open with '{opening}'"
