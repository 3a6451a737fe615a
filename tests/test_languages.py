"""Lists that are not English: their obscenities, their capitals, and what needs English."""

import unicodedata
from itertools import permutations

import oracle
import pytest
from build import curated
from support import ROOT, Terminal, call, call_on, saved

from wordladder import LadderError, WordList

GERMAN = "Abend nicht Hund Hand Hans Haus Maus Jahr hure Huhn ehrt über".split()
LANGUAGES = sorted(path.stem for path in (ROOT / "words/curated/obscene").iterdir())
FOREIGN = "qxa qxbé qxcéé qxdééé qxeéééé qxfééééé".split()  # they keep a list from being English


def puzzle_words(entries, *options):
    records = call_on(entries, "--puzzles", 99, "--json", "--steps", 1, *options).records
    return {word for puzzle in records for word in puzzle["ladder"]}


@pytest.mark.parametrize("word", "puto foda merde cazzo hure kut fitta chuj хуй jävla".split())
def test_puzzles_do_without_an_obscenity_unless_it_is_asked_for(word):
    clean = {word[:-1] + "ж", word[:-1] + "ш"}
    entries, letters = [word, *clean, *FOREIGN], ["--letters", len(word)]
    assert puzzle_words(entries, *letters) == clean
    assert puzzle_words(entries, *letters, "--rude") == {word, *clean}
    assert word in puzzle_words(entries, "--to", word)
    fewer = [entry for entry in entries if entry != min(clean)]
    result = call_on(fewer, "--puzzles", 1, "--steps", 1, *letters, stream=Terminal)
    result.assert_failed(1, "; try --rude")


def test_without_its_accents_it_is_still_known():
    entries = ["jävla", "tävla", "tavlan", "tavlu", *FOREIGN]
    assert puzzle_words(entries, "--letters", 5, "--ignore-accents") == {"tavla", "tavlu"}


def test_a_solved_ladder_is_left_alone():
    assert call_on(["hüte", "hure", "pure", "pute", "hute"], "hute", "pure").lines[1] == "hure"


@pytest.mark.parametrize(
    ("entries", "unfit", "next_word"),
    [
        (["hute", "hure", "pure", "pute", "mute", "mure", *FOREIGN], "hure", "mute"),
        ("last lust just list gist gust".split(), "lust", "list"),
    ],
)
def test_the_hints_of_the_games_own_puzzle_do_without_them(entries, unfit, next_word):
    end = entries[2]
    steps = 3 if unfit == "hure" else 4
    arguments = ["--play", "--free", "--to", end, "--steps", steps]
    out = call_on(entries, *arguments, stdin="h").out
    assert f"from {entries[0]} to {end}" in out
    assert f"Hint: try {next_word}." in out
    named_pair = call_on(entries, "--play", entries[0], end, stdin="h").out
    assert f"Hint: try {'lust' if unfit == 'lust' else next_word}." in named_pair  # no obscenity


def test_an_english_list_does_without_sensitive_words_and_not_foreign_ones():
    entries = "lust list last fan fat cat".split()
    assert puzzle_words(entries) == {"list", "last"}
    assert puzzle_words(entries, "--letters", 3) == {"fan", "fat", "cat"}


def test_a_small_list_falls_back_on_sensitive_words_before_rude_ones():
    assert puzzle_words("lust list shit ship".split()) == {"lust", "list"}


def test_in_another_language_it_falls_back_on_no_obscenity():
    assert puzzle_words(["slut", "slät", "hora", "höra", *FOREIGN]) == set()


def test_a_list_that_passes_for_english_does_without_foreign_obscenities_that_are_not_english():
    entries = "kut hut nut fan fat cat".split()
    assert {"kut", "fan"} <= oracle.labelled("foreign")
    assert call_on(entries, "--words", "--easy").status == 0
    assert puzzle_words(entries, "--letters", 3) == set(entries) - {"kut"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_list_is_shipped_as_words_are_spelled_and_the_manual_names_it(language):
    words = curated(f"obscene/{language}")
    assert len(words) > 100
    assert words <= oracle.labelled("foreign")
    assert all(w.isalpha() and w == unicodedata.normalize("NFC", w.lower()) for w in words)
    assert language.title() in (ROOT / "README.md").read_text(encoding="utf-8")


def test_in_german_first_capitals_mark_nothing():
    assert set(WordList(["a", *GERMAN], common=True)) == {"a", *map(str.lower, GERMAN)}
    assert call_on(["a", *GERMAN], "hund", "maus", "--clues").err == ""


def test_german_is_known_by_its_first_and_last_lines_too():
    assert "jahr" in WordList(["Abend", "und", "Jahr"], common=True)


def test_in_german_a_later_capital_marks_an_abbreviation():
    entries = [*GERMAN, "PGP", "AfD", "ARM", "Arm", "ÖPNV", "Öl"]
    assert set(WordList(entries)) - set(WordList(entries, common=True)) == {"pgp", "afd", "öpnv"}


def test_german_is_known_in_a_hunspell_dictionary():
    entries = ["12", *(f"{word}/S" for word in ["a", *GERMAN])]
    assert "haus" in call_on(entries, "--words", "--common").lines


@pytest.mark.parametrize("noun", ["Abend", "Jahr"])
def test_a_german_list_that_has_a_common_noun_in_lower_case_uses_capitals_on_purpose(noun):
    entries = [word.lower() if word == noun else word for word in ["a", *GERMAN]]
    assert "haus" not in WordList(entries, common=True)


def test_names_in_dutch_stay_rare():
    assert set(WordList("een nicht Hans hand mens jaar".split(), common=True)) == set(
        "een nicht hand mens jaar".split()
    )


@pytest.mark.parametrize(("option", "way"), [("easy", "--everyday"), ("meanings", "--glossary")])
def test_what_knows_only_english_is_refused(option, way):
    entries = "dues ducs durs murs mère père".split()
    result = call_on(entries, "--puzzles", 1, f"--{option}")
    result.assert_failed(2, f"--{option} knows only English")
    assert way in result.err
    with pytest.raises(LadderError, match=way):
        WordList(entries, **{option: True})


@pytest.mark.parametrize(
    ("entries", "status"), [("Cat cake zzzzz garden", 0), ("table où mère fenêtre", 2)]
)
def test_every_word_of_a_short_list_has_its_say(entries, status):
    for order in permutations(entries.split()):
        assert call_on(order, "--words", "--easy").status == status


def test_the_built_in_list_is_english():
    assert "fan fat" in call("--puzzles", 999, "--steps", 1, "--to", "fat").lines


def everyday(entries, commonest):
    return set(WordList(entries.split(), everyday=commonest.split(), common=True))


def test_a_frequency_list_promotes_no_name():
    for commonest in "ann bbc bad bill", "ANN BBC BAD BILL", "ann bbc bad bill Rome":
        assert everyday("Ann BBC bad bed Bill bill", commonest) == {"bad", "bill"}
    assert "hove" in WordList(everyday=["hove"], common=True)
    assert everyday(" ".join(GERMAN), "hund nicht") == {"hund", "nicht"}


def test_a_capital_promotes_a_name_even_beside_its_lower_case():
    assert everyday("Ann BBC and", "ann bbc and Ann") == {"ann", "and"}


def test_a_short_german_list_has_its_nouns_everyday_if_it_is_given_to_everyday_too():
    entries = "Hund Hand Hans und"
    assert set(WordList(entries.split(), common=True)) == {"und"}
    assert everyday(entries, entries) == {"hund", "hand", "hans", "und"}


def test_a_puzzle_falls_back_on_uncommon_words_before_names():
    with saved(["cat"]) as path:
        options = ["--letters", 3, "--everyday", path]
        assert puzzle_words("cat cot Pat Nat".split(), *options) == {"cat", "cot"}
        assert puzzle_words("cat Pat".split(), *options) == {"cat", "pat"}


@pytest.mark.parametrize(
    ("word", "spelled"), [("groß", "gross"), ("gross", "groß"), ("φως", "φωσ"), ("μαΐου", "μαΐου")]
)
def test_the_commonest_words_are_compared_by_casefold(word, spelled):
    assert everyday(f"{word} zug qua", f"{spelled} zug") == {word, "zug"}


def test_a_note_says_if_the_commonest_words_are_not_those_of_the_list():
    def note(entries, commonest):
        with saved(commonest) as path:
            return call_on(entries, "--words", "--everyday", path).err

    latin = [first + second for first, second in permutations("abcdefg", 2)]
    assert "next to none of the list's words" in note(["кућа", "вода"], ["kuća", "voda"])
    assert "next to none" in note(["ab", *(f"ж{word}" for word in latin)], latin)
    assert note(latin, ["ab"]) == note(["ab"], latin) == note(["AB"], latin) == ""
