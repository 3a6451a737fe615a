"""Fuzz the reader with atheris. README.md has the command."""

import sys
from pathlib import Path

import atheris
from forms import ENCODINGS, LAYOUTS
from support import saved

with atheris.instrument_imports(include=["wordladder"]):
    del sys.modules["wordladder"]
    import wordladder


def gives_words_or_a_refusal(data):
    with saved(data) as path:
        try:
            reader = wordladder.Reader(path, None)
        except wordladder.WordListError as error:
            assert wordladder.clip(str(error), 999) == str(error)
            return
    assert wordladder.clip(reader.note, 999) == reader.note
    words = wordladder.WordList(reader.text.split("\n"))
    assert list(words)
    assert all(word in words for word in words)


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    texts = [layout("word rank Café cat cot İyi पानी".split()) for layout in LAYOUTS.values()]
    seeds = [text.encode() for text in texts] + [save(texts[0]) for save in ENCODINGS.values()]
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, gives_words_or_a_refusal)
    atheris.Fuzz()
