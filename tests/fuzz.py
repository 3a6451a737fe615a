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
            words = wordladder.WordList(path)
        except wordladder.WordListError as error:
            assert str(error).isprintable()
            return
    assert all(note.isprintable() for note in words.notes)
    found = [word for length in words.lengths() for word in words.graph(length).words]
    assert found
    assert all(wordladder.to_word(word) == word for word in found)


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    texts = [layout("word rank Café cat cot İyi पानी".split()) for layout in LAYOUTS.values()]
    seeds = [text.encode() for text in texts] + [save(texts[0]) for save in ENCODINGS.values()]
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, gives_words_or_a_refusal)
    atheris.Fuzz()
