"""The manual's sure way: a table gives its column headed word, whatever else it holds."""

import csv
import io
import random

import pytest
from support import call_on, read, saved

from wordladder import WordList

PAIRS = [first + second for first in "bcdfgh" for second in "aeiou"]
WORDS = [pair + last for pair in PAIRS for last in ("t", "lk", "nch")]
OTHER_COLUMNS = {  # what each makes of a row's number, and of a word at random
    "#": "{n}",
    "Item #": "{n}",
    "": "{n}",
    "No.": "{n}.",
    "Rank": "#{n}",
    "Week": "Week {n}",
    "Date": "0{n}/03/2025",
    "Term": "Autumn",
    "Lemma": "{other}",
    "rhyme": "{other}",
    "Answer": "{other}",
    "Notes": "",
    "Use it in a sentence": "I like the {other}.",
    "how many got it right?": "{n}",
    "1. What is your name?": "Ann",
    "Week\nnumber": "{n}",
    "Day set": "{n} March 2025",
    "Source": "page {n}, note #2; see ['{other}']",
}


def as_saved(rows, draw):
    has_two_lines = "\n" in "".join(rows[0])
    if draw.random() < 0.2 and not has_two_lines:
        header, *lines = (f"| {' | '.join(row)} |" for row in rows)
        return "\n".join([header, "|---" * len(rows[0]) + "|", *lines])
    text = io.StringIO()
    quoting = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=draw.choice(",;\t"), quoting=quoting).writerows(rows)
    return text.getvalue()


def made_up(draw, has_meanings):
    """The text of a table, and its words with their meanings."""
    meanings = {
        word: f"the thing of {word[::-1]}" for word in draw.sample(WORDS, draw.randint(4, 9))
    }
    columns = dict(draw.sample(sorted(OTHER_COLUMNS.items()), draw.randint(1, 3)))
    columns[draw.choice(["word", "Word", "WORD"])] = "{word}"
    if has_meanings:
        columns["Meaning"] = "{meaning}"
    header = draw.sample(sorted(columns), len(columns))
    case = draw.choice([str, str.title, str.upper])
    rows = [header]
    for n, (word, meaning) in enumerate(meanings.items(), 1):
        facts = {"n": n, "word": case(word), "meaning": meaning, "other": draw.choice(WORDS)}
        rows.append([columns[name].format(**facts) for name in header])
    return as_saved(rows, draw), meanings


@pytest.mark.parametrize("seed", range(4))
def test_any_table_gives_that_column_and_no_note(seed):
    draw = random.Random(seed)
    for _ in range(150):
        text, meanings = made_up(draw, has_meanings=draw.random() < 0.3)
        assert read(text) == (set(meanings), ""), text


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_so_does_one_typed_with_spaces_unless_it_is_all_words(end):
    draw = random.Random(0)
    facts = ["Week", "Date", "No.", "Use it in a sentence", "how many got it right?", "Day set"]
    for _ in range(150):
        names = [draw.choice(facts), *draw.sample(["rhyme", "Term", "Lemma"], draw.randint(0, 2))]
        columns = {name: OTHER_COLUMNS[name] for name in names}
        columns[draw.choice(["word", "Word", "WORD"])] = "{word}"
        header = draw.sample(sorted(columns), len(columns))
        words = draw.sample(WORDS, draw.randint(2, 9))
        rows = [header]
        for n, word in enumerate(words, 1):
            rows.append([columns[x].format(n=n, word=word, other=word[::-1]) for x in header])
        text = end.join(map(draw.choice([", ", "; "]).join, rows))
        assert read(text) == (set(words), ""), text


@pytest.mark.filterwarnings("error")
def test_so_does_any_glossary():
    draw = random.Random(0)
    for _ in range(150):
        text, meanings = made_up(draw, has_meanings=True)
        with saved(text) as path:
            words = WordList([*meanings, *(f"z{word[1:]}" for word in meanings)], glossary=path)
        assert set(words) == set(meanings), text


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("word,french,german\ncat,chat,katze\ndog,chien,hund", "cat dog", ""),
        ("french,word,german\nchat,cat,katze\nchien,dog,hund", "cat dog", "for a header"),
        ("word,n\nthe,9\nword,4\ncat,1", "the word cat", ""),
        ("Word,Synonym,Antonym\nBig,Large,Small", "big", ""),
        ("Term,Word,Use it in a sentence\nfall,cat,It sat.\nspring,cot,In it.", "cat cot", ""),
        ("Year 3 list,,\n,,\nLemma,Word,Week\ngo,went,1\nbe,was,2", "went was", "Year 3"),
        ("sep=|\nLemma|Word\ngo|went\nbe|was", "went was", ""),
        ("Name\t Word\t Partner\nAnn\t Cat\t Bo\nCy\t Cot\t Di", "cat cot", ""),
        ("```\nDate, Word\n3 March 2025, cat\n4 March 2025, cot\n```", "cat cot", ""),
        ("#;Tier\n1;Hund\n2;Maus", "hund maus", "Tier"),
        ('"#","Wort"\n1,"Hund"\n2,"Maus"', "hund maus", ""),
        # In these it is a word.
        ("Week 1,Week 2,Week 3\nwork,word,worm\ncat,cot,cog", "work word worm cat cot cog", "Week"),
        ("word,n,new\ncat,n,old\ncot,n,old\ncog,n,old", "word cat cot cog", "new"),
        ("Word\ncat, cot, cog\ndog, dig", "cat cot cog dog dig", "every word"),
        ("or: work, word, worm\nai: rain, tail, sail", "work word worm rain tail sail", "label"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_stands_around_it(text, words, note):
    found, said = read(text)
    assert found == set(words.split())
    assert note in said if note else said == ""


def test_a_table_that_needs_it_is_refused_until_it_has_it():
    rows = "root,Wurzel\nguard cell,Zelle\nleaf blade,Spreite\nshoot tip,Spitze\nseed coat,Schale"
    call_on(rows, "--words").assert_failed(2, "columns 1 and 2 both have words: head the right")
    assert read(f"word,German\n{rows}")[0] == {"root"}
    assert len(read(f"English,word\n{rows}")[0]) == 5
    assert "took column 2" in read(f"{rows}\nroot hair,Haar")[1]  # under a fifth are words
