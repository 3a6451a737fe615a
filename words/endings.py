"""The spelling rules by which English words take their endings."""

from __future__ import annotations


def stems(word: str) -> set[str]:
    """The spellings of which this could be the -s, -ed, -ing, -er or -est form."""
    found = set()
    if word.endswith("s") and not word.endswith("ss"):
        found.add(word[:-1])
    for ending in ("es", "ed", "ing", "er", "est"):
        if (root := word.removesuffix(ending)) != word and len(root) > 1:
            found |= {root, f"{root}e"}
            if root[-1] == root[-2]:
                found.add(root[:-1])  # stopped
            if root[-1] == "i":
                found.add(f"{root[:-1]}y")  # tried
            if root[-1] == "y" and ending == "ing":
                found.add(f"{root[:-1]}ie")  # dying
    return found
