#!/usr/bin/env python3
"""Rebuild the built-in word list from Debian's scowl package. README.md has the rules.

Usage: python3 words/build.py [FOLDER], where FOLDER defaults to words/english.
"""

from __future__ import annotations

import gzip
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")

MAIN_SPELLINGS = ["english", "american", "british", "british_z"]
VARIANTS = ["variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"]
WORD_LEVEL = 70
EVERYDAY_LEVEL = 35


def curated(name: str) -> set[str]:
    """The words of one of the lists beside this script."""
    lines = (HERE / "curated" / f"{name}.txt").read_text(encoding="ascii").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl(spellings: list[str], category: str, level: int) -> set[str]:
    """SCOWL's entries up to a level, without accents, that are all lower-case letters."""
    entries = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-{category}.*"):
            if int(path.suffix[1:]) <= level:
                text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
                entries.update("".join(c for c in text if not unicodedata.combining(c)).split())
    return {entry for entry in entries if entry.isalpha() and entry.islower()}


def select(spellings: list[str], level: int) -> set[str]:
    """The words up to a level, after the curated corrections."""
    words = scowl(spellings, "words", level)
    words |= scowl(spellings, "abbreviations", level) & curated("clipped")
    words -= {word for word in words if len(word) <= 2} - curated("short")
    return words - curated("junk") - curated("slurs")


def notice() -> bytes:
    """The whole copyright section of SCOWL's README."""
    readme = gzip.decompress(SCOWL_README.read_bytes())
    start = readme.index(b"COPYRIGHT, SOURCES, and CREDITS:")
    section = readme[start : readme.index(b"FUTURE PLANS:", start)].rstrip()
    return b"These word lists are a modified selection from SCOWL.\n\n" + section + b"\n"


def build(folder: Path) -> None:
    """Write one file for each length, with the words that are not everyday capitalised."""
    words = sorted(select(MAIN_SPELLINGS + VARIANTS, WORD_LEVEL))
    everyday = select(MAIN_SPELLINGS, EVERYDAY_LEVEL) - curated("sensitive")
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("[0-9][0-9].txt"):
        stale.unlink()
    for length in set(map(len, words)):
        entries = [w if w in everyday else w.capitalize() for w in words if len(w) == length]
        (folder / f"{length:02}.txt").write_bytes(("\n".join(entries) + "\n").encode("ascii"))
    (folder / "COPYRIGHT").write_bytes(notice())


if __name__ == "__main__":
    if not (SCOWL.is_dir() and SCOWL_README.is_file()):
        sys.exit("build.py: SCOWL is missing; install it with: apt-get install scowl")
    build(Path(sys.argv[1]) if len(sys.argv) > 1 else HERE / "english")
