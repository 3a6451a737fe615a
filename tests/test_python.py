"""The Python interface: WordList and shortest_ladder."""

import gc
import tracemalloc
from itertools import islice, product
from pathlib import Path

import pytest
from support import call, saved

import wordladder
from wordladder import LadderError, NoLadderError, UnknownWordError, WordList, WordListError

ENTRIES = ["cat", "cot", "Cog", "dog", " dot\n", "elk", "ice cream"]


def test_a_list_answers_many_questions():
    words = WordList(iter(ENTRIES))
    assert words.ladder("CAT", "dog") == ["cat", "cot", "dot", "dog"]
    assert [ladder[2] for ladder in words.ladders("cat", "dog")] == ["cog", "dot"]
    assert (words.count("cat", "dog"), words.count("cot", "dot", steps=3)) == (2, 1)
    assert words.neighbours("cut") == ["cat", "cot"]
    assert list(words) == ["cat", "cog", "cot", "dog", "dot", "elk"]
    assert [word in words for word in ("COG", "cut", "c_t", "")] == [True, False, False, False]
    assert "cog" not in WordList(ENTRIES, common=True)


@pytest.mark.parametrize("question", [("cat", "elk"), ("cat", "dog", 4)])
def test_where_there_is_no_ladder(question):
    words = WordList(ENTRIES)
    assert (words.count(*question), list(words.ladders(*question))) == (0, [])
    with pytest.raises(NoLadderError):
        words.ladder(*question)


def test_verdicts_and_puzzles_are_those_of_the_command_line():
    words = WordList(easy=True)
    for ladder in (["cat", "cot", "dot"], ["cat", "dog"]):
        verdicts = call("--check", "--easy", "--json", stdin=" ".join(ladder)).records
        assert [words.check(ladder)] == verdicts
    assert not words.check(["cat", "cot"], end="dog")["valid"]
    puzzles = call("--puzzles", 3, "--easy", "--seed", 7, "--json").records
    assert list(islice(words.puzzles(seed=7), 3)) == puzzles
    assert len(list(WordList(["cat", "cot", "dot"]).puzzles(steps=1, letters=3))) == 2


def test_unknown_words_leave_nothing_in_memory():
    words = WordList(ENTRIES, resize=True, anagram=True)

    def memory_after(typos):
        for typo in typos:
            with pytest.raises(UnknownWordError):
                words.count("".join(typo), "cat")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before = memory_after(["zzz"])
        assert memory_after(product("fhijmnpq", repeat=3)) < before + 10_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("argv", lambda: wordladder.main([1, 2])),
        ("argv", lambda: wordladder.main("love hate")),
        ("source", lambda: WordList(5)),
        ("source", lambda: WordList(["cat", 5])),
        ("source", lambda: WordList(b"cat")),
        ("everyday", lambda: WordList(everyday=5)),
        ("avoid", lambda: WordList(avoid="cat")),
        ("encoding", lambda: WordList(encoding=8)),
        ("easy", lambda: WordList(easy="no")),
        ("common", lambda: WordList(common=1)),
        ("start", lambda: WordList().ladder(None, "cat")),
        ("end", lambda: WordList().ladders("cat", b"dog")),
        ("steps", lambda: WordList().count("cat", "dog", "3")),
        ("word", lambda: WordList().neighbours(5)),
        ("ladder", lambda: WordList().check(None)),
        ("letters", lambda: WordList().puzzles(letters=4.0)),
        ("seed", lambda: WordList().puzzles(seed=[1])),
        ("glossary", lambda: WordList(glossary=["cat"])),
        ("glossary", lambda: WordList(glossary={"cat": 5})),
        ("meanings", lambda: WordList(meanings="yes")),
        ("avoid", lambda: WordList().ladder("cat", "dog", avoid="cot")),
        ("to", lambda: WordList().puzzles(to="cake")),
        ("clues", lambda: WordList().puzzles(clues="yes")),
        ("word", lambda: WordList().distances(None)),
        ("dictfile", lambda: wordladder.shortest_ladder("cat", "dog", 5)),
    ],
)
def test_a_wrong_type_is_named(name, mistake):
    with pytest.raises(TypeError, match=f"{name} must be"):
        mistake()


@pytest.mark.parametrize("source", ["a\0b", "", "/", "\ud800", Path("/no/such/file"), [], ["1"]])
def test_what_cannot_be_read(source):
    with pytest.raises(WordListError):
        WordList(source)


def test_shortest_ladder(monkeypatch):
    with saved(["cat", "cot", "dog"]) as path:
        assert wordladder.shortest_ladder("CAT", "cot", Path(path)) == ["cat", "cot"]
        for arguments, error in [
            (("cat", "dog", path), NoLadderError),
            (("cat", "cut", path), UnknownWordError),
            (("cat", "cot", path + "-missing"), WordListError),
            (("cat", "cart", path), LadderError),
        ]:
            with pytest.raises(LadderError) as caught:
                wordladder.shortest_ladder(*arguments)
            assert caught.type is error
        monkeypatch.setenv("WORDLADDER_DICT", path)
        with pytest.raises(NoLadderError):
            wordladder.shortest_ladder("cat", "dog")


def test_a_guess_is_a_warning_at_the_callers_line():
    with saved("2\ncafé/S\ncafe\n") as path, pytest.warns(match="stems") as caught:
        assert WordList(path).ladder("cafe", "café") == ["cafe", "café"]
    assert caught[0].filename == __file__


def test_it_shows_only_the_documented_calls():
    names = [name for name in dir(WordList()) if not name.startswith("_")]
    assert names == "check count distances ladder ladders neighbours puzzles".split()
    assert all(getattr(WordList, name).__doc__ for name in names)


def test_words_may_be_avoided_for_one_question():
    words = WordList(ENTRIES)
    assert words.ladder("cat", "dog", avoid=["DOT"]) == ["cat", "cot", "cog", "dog"]
    assert words.ladder("cat", "dog") == ["cat", "cot", "dot", "dog"]
    with pytest.raises(NoLadderError, match="in the words that are offered"):
        words.ladder("cat", "dog", 3, avoid=["cot"])
    with pytest.raises(LadderError, match="cannot be avoided"):
        words.ladder("cat", "dog", avoid=["dog"])


def test_distances_are_what_from_prints():
    lines = [f"{word}\t{gap}" for word, gap in WordList(easy=True).distances("Hove").items()]
    assert lines == call("--from", "hove", "--easy").lines


def test_puzzles_may_have_given_ends_and_clues():
    puzzles = WordList().puzzles(3, seed=1, to=["Cake", "envy", "hat"], clues=True)
    options = ["--steps", 3, "--seed", 1, "--to", "cake,envy,hat", "--clues", "--json"]
    assert list(islice(puzzles, 4)) == call("--puzzles", 4, *options).records
    with pytest.raises(UnknownWordError):
        WordList().puzzles(to=["santa"])
