"""A rule has a scope. For each, these are ordinary inputs that it must leave alone."""

import pytest
from support import call, call_on, read, saved

from wordladder import WordList

LISTS = {
    "a # before a digit is a number sign": [
        ("cat #2nd try\ncot # 3 times\ncog", "cat cot cog"),
        ("red #800000\nblue #0000ff\npink #ffc0cb", "red blue pink"),
        ("word,n\ncat #1,3\ncot,4", "cat cot"),
        ("# List #1\ncat\ncot", "cat cot"),
        ("pets = ['cat', 'cot', 'cog']\nx = y #1 ['dog']", "cat cot cog"),
    ],
    "articles belong to one language": [
        ("der Hund,le chien\ndie Katze,le chat\nlaufen,la course", "hund katze laufen"),
        ("the sea: la mer\ncat: le chat\ncot: le lit", "sea cat cot"),
        ("1,der Hund,dog\n2,die Wand,wall\n3,laufen,run", "hund wand laufen"),
    ],
    "a row with articles has one word": [
        ("La Mer: eau, sel, quai\nLe Ciel: vent, lune, nue", "eau sel quai vent lune nue"),
        ("cat,love\ncot,dove\ncog,cove", "cat cot cog love dove cove"),
        ("to do, cat, cot, cog, dog", "cat cot cog dog"),
    ],
    "a heading beside word may be long": [
        ("word,a unit of speech\ncat,a pet", "word cat"),
        ("Word,A unit of speech\nCat,A pet", "word cat"),
        ("word,Say it or write it.\ncat,It purrs.", "word cat"),
        ("word,I can spell this word!\nwork,I like my work!", "word work"),
        ("word,something you say or write\ncat,a pet", "word cat"),
        ("Week 1,word,a unit of speech\nWeek 2,cat,a pet", "word cat"),
        ("The list for May: work,word,worm\nwar,warm,ward", "work word worm war warm ward"),
    ],
    "a table may be typed with spaces": [
        (
            "work, word, worm\nwar, warm, ward\nhot dog, cat, cot",
            "work word worm war warm ward cat cot",
        ),
        ("Week 1: work, word\nWeek 2: war, warm", "work word war warm"),
        ("Week 1\nwork, word, worm\nWeek 2\nhot dog, war, warm", "work word worm war warm"),
        ("Work, Word, Worm\nWar, Warm, Ward", "work word worm war warm ward"),
    ],
    "a heading may have two lines": [
        ('6" nails\nFrench,word\nchat,cat\nlit,cot', "cat cot"),
        ('6" nails\n"French","word"\nchat,cat\nlit,cot', "cat cot"),
        ('"My list"\n"French","word"\n"chat","cat"\n"lit","cot"', "cat cot"),
    ],
    "a word before an English month is no weekday": [
        ("Wed, 5 March 2025\nrain\ntail", "rain tail"),
        ("monday, week 1\nrain, week 1\ntail, week 2", "monday rain tail"),
        ('Monday, March 3\n["cat", "cot"]\n', "cat cot"),
        ("Lundi, 3 Mars 2025\nchat\nlit", "chat lit"),
        ("Monday, March 3\n\nrain, tail\n\nMonday, March 10\n", "rain tail"),
    ],
    "words with one meaning make their neighbours no labels": [
        (
            "Pets: cat, dog, hen, ox\nBeds: cot, crib, bunk, sofa\nBonus: pig",
            "cat dog hen ox cot crib bunk sofa pig",
        ),
        (
            "Week 1: pig\nPets: cat, dog, hen\nBeds: cot, crib, bunk",
            "pig cat dog hen cot crib bunk",
        ),
        ("sun: sunny\nfog: foggy\nmist: misty\nrain: rainy, raining", "sun fog mist rain"),
        ("İ: iki, bir\nA: ata, bal", "iki bir ata bal"),
        ("Extra: ox\nai: rain, tail\noa: boat, coat", "ox rain tail boat coat"),
    ],
    "two words of one length are a pair": [
        ("cat pet\ndog pet\nhen pet", "cat dog hen"),
        ("rank word\n1001 rain\n1002 tail", "rain tail"),
        ("cat,pet\ncot,bed", "cat cot"),
    ],
    "the line of Anki's columns shows its separator": [
        ("#columns:Front\ncat,a pet\ncot,a bed", "cat cot"),
        ("#separator:semicolon\n#columns:Front, short;Back\ncat;a pet\ncot;a bed", "cat cot"),
        ("#columns:Front\tBack, or side\ncat\ta pet\ncot\ta bed", "cat cot"),
    ],
    "a heading stays one above a few capitals, or with a colon": [
        ("Word\nCat\nDog\ncot", "word cat dog cot"),
        ("Paris\ncat\ncot\nRome", "paris cat cot rome"),
        ("Spelling: how a word is written\nCat: a pet\nCot: a bed", "spelling cat cot"),
    ],
    "hyphens under a title are refused": [
        ("Week 1\nx-ray t-shirt cat\nWeek 2\nyo-yo dog hen", "cat dog hen"),
        (
            "Week 1\nco-op, cat, cot, cog\nre-enter, dog, dig, pig, hen",
            "cat cot cog dog dig pig hen",
        ),
        ("Week 1\ncat x-ray cot\ndog e-mail dig", "cat cot dog dig"),
        ("Week 1: x-ray cat cot\nWeek 2: e-mail dog dig", "cat cot dog dig"),
    ],
    "tables that differ are refused": [
        ("|Week 1 words|\n|-|\n|cat|\n|dog|\n\n|Week 2 words|\n|-|\n|run|", "cat dog run"),
        ("|Word|Meaning|\n|-|-|\n|cat|a pet|\n|dog|it barks|\n|-|-|\n|hen|a bird|", "cat dog hen"),
        ("|Word|Term|\n|-|-|\n|cat|one|\n\n|Word|Term|\n|-|-|\n|cot|two|", "cat cot"),
        (
            "|Word|Kind|\n|-|-|\n|cat|a pet|\n\n|Term|Meaning|Week|\n|-|-|-|\n|cot|a bed|1|",
            "cat cot",
        ),
        ("|Mot|En|No|\n|-|-|-|\n|lit|bed|1|\n|-|-|-|\n|nom|word|2|\n|-|-|-|", "lit nom"),
    ],
}


@pytest.mark.parametrize(
    ("text", "words"),
    [pytest.param(*case, id=rule) for rule, cases in LISTS.items() for case in cases],
)
def test_lists(text, words):
    assert read(text)[0] == set(words.split())


def test_a_meaning_keeps_its_number_sign_and_its_article():
    with saved("cot,the bed\ncog,der Zahn\ndog,der Hund\ndig,rule #1 of gardens") as path:
        words = WordList("cat cot cog dog dig".split(), glossary=path)
    (puzzle,) = words.puzzles(3, to=["dig"])
    assert puzzle["meanings"] == [None, "der Zahn", "der Hund", "rule #1 of gardens"]


ANSWERS = {
    "a blank is a faulty rung": [
        ("cat... cot... dot...", [2]),
        ("Hmm ... is it ? <answer>cat cot</answer>", [1]),
        ("cat cot (right?)", [1]),
        ("Who? ___: cat cot .", [1]),
    ],
    "one word is no answer": [
        ("Ann: cat\ncot", [1]),
        ("cat\n\ncot\n\ndot", [2]),
        ('{"start": "cat", "end": "cat", "steps": 0, "ladder": ["cat"]}', [0]),
    ],
    "a mark may stand before the number of a step": [
        ("✅ 1: cat cot\n✅ 2: dog dot", [1, 1]),
        ("✅ Ann: cat\ncot\n✅ Bo: dog\ndot", [1, 1]),
        ("- Pupil 1: cat\ncot\n- Pupil 2: dog\ndot", [1, 1]),
    ],
    "a keycap is a number, and ! a full stop": [
        ("cat 2 cot", [None]),
        ("cat c!t", [None]),
        ("cat cot?!", [None]),
        ("1️⃣: cat cot\n2️⃣: dog dot", [1, 1]),
    ],
}


@pytest.mark.parametrize(
    ("text", "steps"),
    [pytest.param(*case, id=rule) for rule, cases in ANSWERS.items() for case in cases],
)
def test_answers(text, steps):
    assert [x.get("steps") for x in call("--check", "--json", stdin=text).records] == steps


PUZZLES = {  # a list, the options of a call, and the one solution
    "a short cut passes no form of its end": [
        ("cable table tables", "--resize --steps 2 --to tables", "cable table tables"),
        ("cakes caked makes bakes", "--steps 3 --to bakes", "caked cakes makes bakes"),
        ("rain rail raid said", "--steps 3 --to rain", "said raid rail rain"),
    ],
    "familiar words come first": [
        ("love hove have hate", "--steps 3 --to hate", "love hove have hate"),
        ("qat qua cat cot", "--steps 2 --to cot", "qat cat cot"),
        ("cat cot cog dog", "--steps 3 --to dog --common", "cat cot cog dog"),
    ],
}


@pytest.mark.parametrize(
    ("entries", "options", "solution"),
    [pytest.param(*case, id=rule) for rule, cases in PUZZLES.items() for case in cases],
)
def test_puzzles(entries, options, solution):
    (puzzle,) = call_on(entries.split(), "--puzzles", 1, "--json", *options.split()).records
    assert puzzle["ladder"] == solution.split()
