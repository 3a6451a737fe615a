"""Reading word lists in every form, and refusing what is none."""

import gzip
import json
import random

import pytest
from forms import ENCODINGS, LAYOUTS
from hypothesis import given, settings
from hypothesis import strategies as st
from support import call_on, saved

import wordladder

SAMPLE = "word rank love hove have hate cat cot café weiß stone shone".split()


def read(content):
    """The words of a list, its everyday words, and the note on what was guessed."""
    with saved(content) as path:
        words = wordladder.WordList(path)
    graphs = [words.graph(length) for length in words.lengths()]
    found, everyday = (set().union(*(getattr(g, a) for g in graphs)) for a in ("words", "everyday"))
    return found, everyday, " ".join(words.notes)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_form(layout):
    for encode in ENCODINGS.values():
        assert read(encode(LAYOUTS[layout](SAMPLE)))[0] == set(SAMPLE)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_ambiguous_forms_get_a_note(layout):
    ambiguous = ("hunspell", "spaced definitions", "column per length, named")
    assert bool(read(LAYOUTS[layout](SAMPLE))[2]) == (layout in ambiguous)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_list_of_many_blocks(layout):
    rng = random.Random(1)
    words = sorted({"".join(rng.choices("abcdeé", k=rng.randint(4, 9))) for _ in range(12_000)})
    assert read(LAYOUTS[layout](words))[0] == set(words)


words = st.sampled_from(["abcdé", "жшщяй", "日本語中文"]).flatmap(
    lambda letters: st.lists(st.text(letters, min_size=2, max_size=6), min_size=10, unique=True)
)


@settings(max_examples=settings.default.max_examples // 4)
@given(words, st.sampled_from(list(ENCODINGS)), st.sampled_from([str, str.upper, str.title]))
def test_any_list_in_any_form_reads_back(words, encoding, case):
    for name, layout in LAYOUTS.items():
        assert read(ENCODINGS[encoding](layout(list(map(case, words)))))[0] == set(words), name


@given(st.lists(st.sampled_from([*SAMPLE, "ice cream", "a,b", "it's", '"', "top 10", "x\ty"])))
def test_a_plain_list_never_loses_a_word(entries):
    assert read(SAMPLE + entries[:4])[0] >= set(SAMPLE)
    assert read(entries[:4] + SAMPLE)[0] >= set(SAMPLE)


fragments = st.sampled_from([*(bytes([b]) for b in b'\n\r\t ,;:"#/[]{}1.\0\xff'), b"word", b"ab"])


@given(st.binary() | st.lists(fragments, max_size=40).map(b"".join))
def test_any_bytes_give_words_or_a_refusal(data):
    result = call_on(data, "--stats", "--json")
    if result.status:
        result.assert_failed(2, "cannot read")
    else:
        assert result.records
        assert len(result.err.splitlines()) <= 1


@pytest.mark.parametrize(
    ("content", "expected", "note"),
    [
        ("café\ncœur\n".encode("cp1252"), "café cœur", "Windows-1252"),
        ("café\nthé\nnaïve\n".encode() + b"ba\xffd\n", "café thé naïve", "damaged"),
        ("cat\ncot\n".encode("utf-16-be"), "cat cot", "UTF-16"),
        ("2\ncat/SM\ncot\n", "cat cot", "stems"),
        ("cat,chat\ndog,chien\nox,boeuf\n", "cat dog ox", "column 1"),
        ("English,French\ncat,chat\ndog,chien\nox,boeuf\n", "cat dog ox", "as a header"),
        ("mot\tsens\nchat\tun animal\nmer\tde l'eau\n", "mot chat mer", "not a header"),
        ("word\ta unit of language\ncat\tan animal\n", "word cat", ""),
        ("word,12\nrank,7\n", "word rank", ""),
        ("word,count\ncat,n/a\ncot,1\ncut,2\ndog,3\n", "cat cot cut dog", ""),
        ("1,cat,NaN\n2,cot,1\n3,cut,2\n", "cat cot cut", ""),
        ("1,rank\n2,word\n", "rank word", ""),
        ("french,word\nchat,cat\nchien,dog\nboeuf,ox\n", "cat dog ox", "as a header"),
        ("my list\ncat cot cut dog dig\n", "my list cat cot cut dog dig", "every word"),
        ("My list\ncat cot cut dog dig\n", "cat cot cut dog dig", "as a header"),
        ("cat cot\ndog dig\n", "cat cot dog dig", "every word"),
        ("cat\ncot\nice cream\nhot dog\nred car\n", "cat cot", "several words"),
        ("cat\ncot;50\ncut\ndog\tan animal\nC#\nmp3\n", "cat cot cut dog", ""),
        ('cat\t"an animal\ncot\ta "bed"\ncut\ta wound\n', "cat cot cut", ""),
        ('{"3": ["cat", "cot"], "4": ["love", "dove"]}', "cat cot love dove", ""),
        ('{"easy": ["cat", "cot"], "hard": ["cwm", "gnu", "asp"]}', "cwm gnu asp", "'hard'"),
        ('["cat", "ice cream", "a\\nb", "\\ud800", null, 1]', "cat", ""),
        ("पानी\nनानी\n", "पानी नानी", ""),
        ("\u0958", "\u0915\u093c", ""),  # longer in NFC
        ("İYİ\nISIK\nışık\n", "iyi isik ışık", ""),
        ("ΤΟΥΣ\n" + "μαΐου".upper(), "τους μαΐου", ""),
        ("cat\n" + "a" + "\u0301\u0323" * 200_000, "cat", ""),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_traps(content, expected, note):
    found, _, said = read(content)
    assert found == set(expected.split())
    assert note in said if note else said == ""


@pytest.mark.parametrize(
    ("entries", "everyday"),
    [
        ("Paris love Love NASA iPod", "love"),
        ("LOVE Hate it's", "love hate"),
        ("日本 NHK", "日本"),
    ],
)
def test_everyday_words_are_those_seen_in_lower_case(entries, everyday):
    assert read(entries.split())[1] == set(everyday.split())


def test_a_guess_is_one_line_on_standard_error():
    result = call_on("2\ncafé/S\ncafe\n".encode("latin-1"), "cafe", "café")
    assert (result.status, result.out, result.err.count("\n")) == (0, "cafe\ncafé\n", 1)


def test_the_longest_word():
    ends = ["a" * 100, "a" * 99 + "b"]
    assert call_on(ends, *ends).lines == ends


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"# nothing\n\n123\nc_t\n", "no words"),
        (b"1,2\n3,4\n", "no words"),
        (b"a" * 101, "100 letters"),
        (b"[]", "no words"),
        (b"\x7fELF\x02\x01\x01" + bytes(99) + b"\nlove\nhate\n", "binary"),
        (random.Random(1).randbytes(5000), "binary"),
        (b"love\n" * 9999 + b"\0", "binary"),
        (b"love\0hate\0", "binary"),
        (b"PK\x03\x04\nlove\nhate\n", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"\n<!DOCTYPE html>\nlove\nhate\n", "not plain text"),
        (gzip.compress(b"love\nhate\n" * 99)[:-9], "gzip"),
        (b"\x1f\x8bnonsense", "gzip"),
        (json.dumps(SAMPLE, indent=1)[:-9], "broken JSON"),
        (b"[love, hate]", "broken JSON"),
        (b"[" * 200_000 + b"]" * 200_000, "nested"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_refusals(content, cause):
    call_on(content, "love", "hate").assert_failed(2, cause)
