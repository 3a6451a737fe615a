#!/usr/bin/env python3
"""Rebuild the built-in word list from Debian's scowl package, and the files in curated/.

Usage: python3 words/build.py [FOLDER], where FOLDER defaults to words/english.

words      SCOWL's lower-case entries up to level 70, in American, British and variant spellings,
           without accents or apostrophes; plus added.txt (app, wifi); less slurs.txt, junk.txt,
           and all words of one or two letters but those of short.txt
rude       rude.txt, and for other lists slurs.txt and rude-elsewhere.txt
everyday   the words up to level 35, in the main American and British spellings; plus everyday.txt
           (teal); less rare.txt (wot), which wins over it, and less the words of sensitive.txt
           (slave) and rude.txt with their forms of over six letters
easy       easy.txt, which has British twins of most American words (mom, mum), and their everyday
           forms of over six letters, up to level 20
inflected  everyday words that spelling rules make from a word up to level 50, with -s, -ed, -ing,
           -er or -est; plus irregular.txt (feet); less plain.txt (news)
"""

from __future__ import annotations

import gzip
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from endings import stems
from meanings import REGIONAL, faults, read_meanings
from pairs import solve_pairs

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")

MAIN_SPELLINGS = ["english", "american", "british", "british_z"]
VARIANTS = ["variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"]
WORD_LEVEL = 70
STEM_LEVEL = 50  # a stem must be this common, or many words would be forms of obscure ones
EVERYDAY_LEVEL = 35
EASY_FORM_LEVEL = 20
LABELLED_UP_TO = 6  # letters; a longer word takes the labels of its stem


def curated(name: str) -> set[str]:
    """The words of one of the lists beside this script."""
    lines = (HERE / "curated" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl(spellings: list[str], level: int) -> set[str]:
    """SCOWL's words up to a level, without accents, that are all lower-case letters."""
    entries = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= level:
                text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
                entries.update("".join(c for c in text if not unicodedata.combining(c)).split())
    return {entry for entry in entries if entry.isalpha() and entry.islower()}


def forms_of(bases: set[str], words: Iterable[str]) -> set[str]:
    return {word for word in words if not bases.isdisjoint(stems(word))}


def notice() -> bytes:
    """The whole copyright section of SCOWL's README."""
    readme = gzip.decompress(SCOWL_README.read_bytes())
    start = readme.index(b"COPYRIGHT, SOURCES, and CREDITS:")
    section = readme[start : readme.index(b"FUTURE PLANS:", start)].rstrip()
    return b"These word lists are a modified selection from SCOWL.\n\n" + section + b"\n"


def labelled_words() -> tuple[set[str], set[str], dict[str, set[str]]]:
    """All the words, the everyday ones, and those that have each other label."""
    words = scowl(MAIN_SPELLINGS + VARIANTS, WORD_LEVEL)
    words = {word for word in words if len(word) > 2} | curated("short") | curated("added")
    words -= curated("junk") | curated("slurs")
    long = {word for word in words if len(word) > LABELLED_UP_TO}

    rude, easy = curated("rude"), curated("easy")
    upsetting = rude | curated("sensitive")
    everyday = (scowl(MAIN_SPELLINGS, EVERYDAY_LEVEL) & words) | curated("everyday")
    upsetting |= forms_of(upsetting, long - curated("everyday") - easy)
    everyday -= upsetting | curated("rare")
    easy |= forms_of(easy, long & everyday & scowl(MAIN_SPELLINGS, EASY_FORM_LEVEL))

    bases = (scowl(MAIN_SPELLINGS, STEM_LEVEL) & words) | everyday
    inflected = (forms_of(bases, everyday) - curated("plain")) | curated("irregular")
    slurs = curated("slurs") | {f"{slur}s" for slur in curated("slurs") if slur[-1] != "s"}
    labels = {"easy": easy, "inflected": inflected}
    labels["rude"] = rude | slurs | curated("rude-elsewhere")
    labels["sensitive"] = (upsetting | curated("sensitive-elsewhere")) - labels["rude"]
    languages = [path.stem for path in (HERE / "curated" / "obscene").glob("*.txt")]
    labels["foreign"] = {word for name in languages for word in curated(f"obscene/{name}")}
    labels["twins"] = (labels["foreign"] & words) - labels["rude"]
    return words, everyday, labels


def write(path: Path, entries: Iterable[str]) -> None:
    path.write_bytes("".join(f"{entry}\n" for entry in entries).encode())


def build(folder: Path) -> None:
    """Write a file for each length, with the words that are not everyday capitalised."""
    words, everyday, labels = labelled_words()
    meanings = read_meanings()
    found = list(faults(meanings, everyday, labels["easy"]))
    if found:
        sys.exit("\n".join(["build.py: mend these in curated/meanings/:", *found]))
    labels["regional"] = {word for word in meanings if meanings[word].endswith(REGIONAL)}
    solutions, found = solve_pairs(curated("pairs"), words, everyday, labels)
    if found:
        sys.exit("\n".join(["build.py: take these out of curated/pairs.txt:", *found]))
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("[0-9][0-9].txt"):
        stale.unlink()
    for length in set(map(len, words)):
        ordered = sorted(word for word in words if len(word) == length)
        write(folder / f"{length:02}.txt", (w if w in everyday else w.title() for w in ordered))
    for label, members in labels.items():
        write(folder / f"{label}.list", sorted(members))
    write(folder / "meanings.tsv", (f"{word}\t{meanings[word]}" for word in sorted(meanings)))
    write(folder / "pairs.list", map(" ".join, solutions))
    (folder / "COPYRIGHT").write_bytes(notice())


if __name__ == "__main__":
    if not (SCOWL.is_dir() and SCOWL_README.is_file()):
        sys.exit("build.py: SCOWL is missing; install it with: apt-get install scowl")
    build(Path(sys.argv[1]) if len(sys.argv) > 1 else HERE / "english")
