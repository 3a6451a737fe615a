"""What a word is, and how a user's text is echoed."""

import unicodedata

import pytest
from support import call, call_on, read

import wordladder

PERSIAN = "می\u200cرود"


def test_a_word_starts_with_a_letter_and_not_with_a_mark():
    assert read(["\u093eक", "का"])[0] == {"का"}


@pytest.mark.parametrize("joiner", "\u200c\u200d")
def test_a_joiner_goes_unless_it_is_inside_a_word(joiner):
    assert read([f"cat{joiner}", f"co{joiner}t"])[0] == {"cat", f"co{joiner}t"}


def test_the_limit_on_a_word_counts_its_marks():
    assert call_on(["का" * 50, "कि" * 51], "--words").lines == ["का" * 50]
    call_on(["का"], "कि" * 51, "कि" * 51).assert_failed(2, "1 to 100 letters")


def test_the_longest_word_may_have_all_its_accents_apart():
    word = "ᾂ" * 100
    assert read([unicodedata.normalize("NFD", word)])[0] == {word}


def test_a_word_has_the_length_of_its_small_letters():
    """The small j fuses with a caron, and the capital does not."""
    entries = ["J\u030ca", "ba", "cat"]
    assert call_on(entries, "--words", "--letters", 2).lines == ["ba", "ǰa"]
    assert call_on(entries, "--words", "--letters", 3).lines == ["cat"]


def test_one_word_in_lower_case_makes_capitals_a_mark():
    assert read(["cat", "it's", "Paris"], common=True)[0] == {"cat"}


def test_words_come_shortest_first_however_long():
    words = ["a" * length for length in (3, 8, 33, 64)]
    assert call_on(words[::-1], "--words").lines == words


def test_a_large_text_is_cut_only_after_whole_lines():
    text = "cat\n" * 50_000
    pieces = list(wordladder.chunks(text))
    assert "".join(pieces) == text
    assert all(piece.endswith("\n") and len(piece) < len(text) / 4 for piece in pieces)


@pytest.mark.parametrize("word", [PERSIAN, "x" * 40])
def test_a_message_shows_a_word_as_it_is_unless_it_is_long(word):
    assert f"'{word}' is not in" in call(word, word).err


@pytest.mark.parametrize(("count", "ending"), [(8, "'zzh' are"), (9, "'zzh' and 1 more are")])
def test_a_message_counts_only_the_words_that_it_does_not_name(count, ending):
    unknown = [f"zz{letter}" for letter in "abcdefghi"[:count]]
    call("--puzzles", 1, "--to", ",".join(unknown)).assert_failed(1, ending)


def test_suggestions_come_in_alphabetical_order():
    entries = [f"{letter}at" for letter in "zyxwvutsrqponmlkjihgfedcb"]
    call_on(entries, "aat", "bat").assert_failed(1, "did you mean 'bat' or 'cat' or 'dat'?")


def test_of_two_words_with_other_accents_the_everyday_one_is_suggested():
    call_on(["Côte", "côté"], "cote", "côté").assert_failed(1, "did you mean 'côté'?")
