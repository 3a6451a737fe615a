"""Fuzz the readers of lists, glossaries and answers with atheris. README.md has the command."""

import sys
from pathlib import Path

from forms import ENCODINGS, LAYOUTS
from support import saved

import wordladder


def assert_printable(text):
    assert wordladder.printable(text) == text


def gives_words_or_a_refusal(data):
    vocab = wordladder.Vocabulary(wordladder.Choices(), note=assert_printable)
    with saved(data) as path:
        try:
            entries = vocab.read_file(path, wordladder.read_list).entries
            words = wordladder.WordList(entries.split("\n"))
            assert list(words)
            assert all(word in words for word in words)
        except wordladder.WordListError as error:
            assert_printable(str(error))
        try:
            glossary = vocab.read_file(path, wordladder.Glossary)
            assert_printable("".join(glossary.meanings.values()))
        except wordladder.WordListError as error:
            assert_printable(str(error))
    text = data.decode(errors="replace")
    wordladder.Affixes(text).stands_alone(text)
    list(wordladder.answers_in(text.split("\n"), wordladder.AnswerReader(wordladder.fold)))


def seeds():
    texts = [layout("word rank Café cat cot İyi पानी".split()) for layout in LAYOUTS.values()]
    return [text.encode() for text in texts] + [save(texts[0]) for save in ENCODINGS.values()]


if __name__ == "__main__":
    import atheris

    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    with atheris.instrument_imports(include=["wordladder"]):
        del sys.modules["wordladder"]
        import wordladder
    atheris.Setup(sys.argv, gives_words_or_a_refusal)
    atheris.Fuzz()
