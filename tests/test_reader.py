"""Reading word lists in every form, and refusing what is none."""

import bz2
import gzip
import json
import lzma
import random
import re
import sys
from itertools import product

import fuzz
import pytest
from forms import ENCODINGS, LAYOUTS
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import ROOT, call, call_on, read, saved, shell

SAMPLE = "word rank love hove have hate cat cot café weiß stone shone".split()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_form(layout):
    for encode in ENCODINGS.values():
        assert read(encode(LAYOUTS[layout](SAMPLE)))[0] == set(SAMPLE)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_a_guess_or_a_loss_gets_a_note(layout):
    code = ("python", "javascript", "typescript", "fenced", "json with a comment")
    guessed = layout.startswith((*code, "hunspell", "column per length, named", "tsv, the word"))
    left_out = "title" in layout or "phrase" in layout or layout == "commas and spaces"
    left_out |= layout in ("share word", "semicolons")  # a title, and a header in German
    left_out |= layout == "json keys and definitions"  # one key is "word", and its value is one
    assert bool(read(LAYOUTS[layout](SAMPLE))[1]) == (guessed or left_out)


@pytest.fixture(scope="module")
def many_words():
    rng = random.Random(1)
    return sorted({"".join(rng.choices("abcdeé", k=rng.randint(4, 9))) for _ in range(12_000)})


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_a_list_of_many_blocks(layout, many_words):
    assert read(LAYOUTS[layout](many_words))[0] == set(many_words)


def test_the_fuzzers_target_holds_on_its_seeds():
    for data in [*fuzz.seeds(), b"", b"\xff\0"]:
        fuzz.gives_words_or_a_refusal(data)


words = st.sampled_from(["abcdé", "жшщяй", "日本語中文"]).flatmap(
    lambda letters: st.lists(st.text(letters, min_size=2, max_size=6), min_size=10, unique=True)
)


@settings(max_examples=settings.default.max_examples // 10)
@given(words, st.sampled_from(list(ENCODINGS)), st.sampled_from([str, str.upper, str.title]))
def test_any_list_in_any_form_reads_back(words, encoding, case):
    for name, layout in LAYOUTS.items():
        assert read(ENCODINGS[encoding](layout(list(map(case, words)))))[0] == set(words), name


@given(st.lists(st.sampled_from([*SAMPLE, "ice cream", "a,b", "it's", '"', "top 10", "x\ty"])))
@example(["ice cream", "a,b"])
def test_a_plain_list_never_loses_a_word(entries):
    for case in str, str.title:
        sample = list(map(case, SAMPLE))
        assert read(sample + entries[:4])[0] >= set(SAMPLE)
        assert read(entries[:4] + sample)[0] >= set(SAMPLE)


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
        ("2\ncat/SM\ncot\n", "cat cot", "stems"),
        ("<b>cat</b> - a pet<br>\n<b>cot</b> - a bed<br>\n", "cat cot", ""),
        ("#html:false\n<b>cat</b>\t<i>a pet</i>\n<b>cot</b>\t<i>a bed</i>\n", "cat cot", ""),
        ("<b>cat</b> - <i>a pet</i>\n<b>cot</b> - <i>a bed</i>\n", "cat cot", ""),
        ("cat,sense1\ncot,bed\ncog,gear\n", "cat cot cog", "'bed'"),
        ("cat/SM\ncot/S\ncog\n", "cat cot cog", "stems"),
        ("cold cord card\nward worm warm\n", "cold cord card ward worm warm", "every word"),
        ("1. cat\t1. cot\ncog dog\n", "cat cot cog dog", ""),
        ("cat cot etc. dog\n", "cat cot dog", "'etc'"),
        (
            "cat A small pet.\ncot A bed for a baby.\ncog 1 of 20 teeth.\n",
            "cat cot cog",
            "left out",
        ),
        ("cold: chilly, icy\n", "cold", "'chilly, icy'"),
        ("noun|cat\nverb|cut\nverb|dig\n", "cat cut dig", "took column 2"),
        ("Word 1,Word 2\ncat,dog\ncot,digs\n", "cat dog cot digs", ""),
        ("|Word|Kind|\n|-|-|\n|cat|a pet|\n\n|Term|Kind|\n|:-|-:|\n|cot|a bed|", "cat cot", ""),
        ("words: sentences are made of these\ncat: a pet\ncot: a bed", "words cat cot", ""),
        ("cold: chilly, icy\nfast: quick, rapid\nbold: brave, firm\n---", "cold fast bold", "icy"),
        ("cat,1\n---\ncot,2\ncog,3\n", "cat cot cog", ""),
        ("cat,a pet\n-,-\ndog,it barks\ncot,a bed\n", "cat dog cot", ""),
        ("|Word|Kind|\n|-|-|\n|cat|a pet|\n|-|-|\n|cot|a bed|\n|-|-|", "cat cot", ""),
        ("|En|Fr|\n|-|-|\n|cat|un chat|\n|En|Fr|\n|-|-|\n|cot|un lit|", "cat cot", "En Fr"),
        ("| cat | a pet |\n| cot | a bed |\n```\n| dog | in code |\n```\n", "cat cot", ""),
        ("cat a pet, feline\ncot a bed, crib\ncog a tooth, gear\n", "cat cot cog", "left out"),
        ("cat -> cot -> cog\n", "cat cot cog", ""),
        ("cat → a pet\ncot => a bed\n", "cat cot", ""),
        ("tribunal\ntoll 通行费\nsupply\nvault\n", "tribunal toll supply vault", "'通行费'"),
        ("My list\n#,French,Word\n1,chat,cat\n2,lit,cot\n", "cat cot", "'My list'"),
        ("| # | French | Word |\n|-|-|-|\n| 1 | chat | cat |\n| 2 | lit | cot |", "cat cot", ""),
        ("rank,word\n1,cat\n#REF!,cot\n3,cog\n", "cat cot cog", ""),
        ("---\ncat: a pet\n---\ncot: a bed\n", "cat cot", ""),
        ("---\ntitle: a name\ncat: a pet\n---\n", "title cat", ""),
        ('{"validWords": ["cat", "cot"], "intermediate": ["pet"]}', "cat cot", "'pet'"),
        ("#separator:,,\ncat,a pet; a tom,\ncot,a bed; a crib,\n", "cat cot", ""),
        ("#separator:tab\nWord\ncat\ncot\n", "word cat cot", ""),
        ("#separator:Comma\n#columns:Front\ncat\ncot\n", "cat cot", ""),
        ("sep=|\ncat|a pet; a tom\ncot|a bed; a crib\n", "cat cot", ""),
        ("4\ncat\ncot/S\ncog\ndog\ndig\n", "cat cot cog dog dig", "stems"),
        ("9\ncat\nkm/h\ncog\ndog\ndig\n", "cat cog dog dig", ""),
        ("cat,chat\ndog,chien\nox,boeuf\n", "cat dog ox", "left out 3"),
        ("English,French\ncat,chat\ndog,chien\nox,boeuf\n", "cat dog ox", "'English French'"),
        ("mot\tsens\nchat\tun animal\nmer\tde l'eau\n", "chat mer", ""),
        ("mot\tun terme\nchat\tun animal\nmer\tde l'eau\n", "mot chat mer", ""),
        ("word\ta unit of language\ncat\tan animal\n", "word cat", ""),
        ("word,12\nrank,7\n", "word rank", ""),
        ("word,count\ncat,n/a\ncot,1\ncut,2\ndog,3\n", "cat cot cut dog", ""),
        ("1,cat,NaN\n2,cot,1\n3,cut,2\n", "cat cot cut", "NaN"),
        ("1,rank\n2,word\n", "rank word", ""),
        ("french,word\nchat,cat\nchien,dog\nboeuf,ox\n", "cat dog ox", ""),
        ("my list\ncat cot cut dog dig\n", "cat cot cut dog dig", "'my list'"),
        ("My list\ncat cot cut dog dig\n", "cat cot cut dog dig", "'My list'"),
        (
            "cat\ncot\ncog\nice cream\nhot dog\nred car\n",
            "cat cot cog",
            "left out 3 pieces of text, such as 'ice cream'",
        ),
        ("cat\ncot;50\ncut\ndog\tan animal\nC#\nmp3\n", "cat cot cut dog", ""),
        ('cat\t"an animal\ncot\ta "bed"\ncut\ta wound\n', "cat cot cut", ""),
        ('{"3": ["cat", "cot"], "4": ["love", "dove"]}', "cat cot love dove", ""),
        (
            '{"easy": ["cat", "cot"], "hard": ["cwm", "gnu", "asp"]}',
            "cat cot cwm gnu asp",
            "joined",
        ),
        ('{"c": ["cat", "cot"], "d": ["dog", "dove"]}', "cat cot dog dove", "joined"),
        ('[["cat", "cot", "cog"], ["love", "dove"]]', "cat cot cog love dove", ""),
        ('[["cat", "chat"], ["dog", "chien"]]', "cat dog", "'chat'"),
        ('["cat", "cot"]\n["dog", "dig"]\n', "cat cot dog dig", ""),
        ('["cat", "noun"]\n["cot", "noun"]\n["cog", "noun"]\n', "cat cot cog", ""),
        ('["c\\u00adat", "cot", ' + "9" * 100_000 + "]", "cat cot", ""),
        ('w = Arrays.asList("cat", "cot", "cog");', "cat cot cog", "source code"),
        (
            'w = [(1, "cat", "noun"), (None, "cot", "noun"), (3, "cog", "noun")]',
            "cat cot cog",
            "code",
        ),
        ("ok = ['cat', 'cot']\nbanned = ['cag', 'dag']\n", "cat cot cag dag", "joined"),
        ('cat = a pet = ["tom", "puss"]\ncot = a bed = ["crib", "bunk"]\n', "cat cot", "tom"),
        ("1,cat\n#2,cag\n3,cot\n4,cog\n", "cat cot cog", "'#2 cag'"),
        ("#french,word\nchat,cat\nchien,dog\nboeuf,ox\n", "cat dog ox", ""),
        ("1\t#f00\tred\n2\t#00f\tblue\n", "red blue", "took column 3"),
        ("key,word\nC,cat\nF#m,cot\nD,cog\n", "cat cot cog", ""),
        ('word 1\ncat 2\ndog x-ray\n""\t""\ncot 3', "word cat cot", "dog"),
        ("**cat:** a pet\n**cot:** a bed\n**dog:** it barks", "cat cot dog", ""),
        ("answer,clue\ncat,a pet\ncot,a bed\n", "cat cot", ""),
        ('["cat", "\\x١٢",]', "cat", "source code"),
        ("sep=;\ncat;1\ncot;2\n", "cat cot", ""),
        ("cat\ta pet\ncot\ta bed\nx-ray\ta cat scan\n", "cat cot", "'x-ray a cat scan'"),
        (
            '1,"a, b",cat\n2,"stray,cot\n3,c d,cog\n4,"d, e",dog\n5,"f, g",dig\n',
            "cat cot cog dog dig",
            "took column 3",
        ),
        ("cat: a pet\ncot - a bed\ncog = a gear\ndog: a hound\n", "cat cot cog dog", ""),
        (
            '{"head": ["word", "freq"], "data": [["cat", 3], ["cot", 2], ["cog", 1]]}',
            "cat cot cog",
            "'word'",
        ),
        ('{"word": "cat"}', "cat", ""),
        (
            "word,hint,cat,cot,cog\ndog,dig,dot,dug,den\n",
            "word hint cat cot cog dog dig dot dug den",
            "",
        ),
        (
            "| Pet | French |\n|-|-|\n|cat|chat|\n|dog|chien|\n|ox|boeuf|\n",
            "cat dog ox",
            "Pet French",
        ),
        ('[{"keyword": "pet", "word": "cat"}, {"keyword": "bed", "word": "cot"}]', "cat cot", ""),
        ("answer,word\nchat,cat\nlit,cot\n", "cat cot", ""),
        ("n,en,fr_lemma\n1,cat,chat\n2,cot,lit\n", "chat lit", "by its heading"),
        ('w = {"cat": {}, "cot": [], "cog": {}}', "cat cot cog", "source code"),
        ("#guid column:1\nab[c\tcat\ta pet\nd(e\tcot\ta bed\nfg\tcog\ta gear\n", "cat cot cog", ""),
        ("#html:true\n<b>cat</b>;a pet\n<i>cot</i>;a bed\n", "cat cot", ""),
        ('cat,"a pet\nno #1"\ncot,"a bed"\ncog,a gear\n', "cat cot cog", ""),
        ('1, "a pet, furry", cat\n2, "a bed", cot\n3, "a gear, or so", cog\n', "cat cot cog", "3"),
        ("```\ncat,1\ncot,2\n```\n", "cat cot", ""),
        ("cat,noun\ncot,noun\ncog,noun\n", "cat cot cog", ""),
        ("cat,noun\ncot,noun\ncog,noun\ncut,verb\ndig,verb\n", "cat cot cog cut dig", "'verb'"),
        ('{"stop_words": ["pet"], "data": ["cat", "cot", "cog"]}', "cat cot cog", "'pet'"),
        ("cat=a pet\ncot=a bed\n", "cat cot", ""),
        ('["cat", "cot", "cog", "ice cream"]', "cat cot cog", "'ice cream'"),
        ('["cat", "a\\nb", "\\ud800", null, 1]', "cat", "'a b'"),
        ('{"words": ["cat", "cot", "cut"], "tags": ["pet", "bed"]}', "cat cot cut", "'pet'"),
        ('{"cat": ["pet", "tom"], "cot": ["bed"], "cut": ["nick"]}', "cat cot cut", "'pet'"),
        ('{"start": "cat", "end": "cog", "ladder": ["cat", "cot", "cog"]}', "cat cot cog", ""),
        ("cat\ncot\ncut\nx = ['dog', 'dig']\n", "cat cot cut", "'dog'"),
        ('{"size": 2, "words": {"cat": 1, "cot": 1}}', "cat cot", ""),
        ("cat: a pet, feline\ncafe\u0301: a place, bistro\n", "cat café", ""),
        ("cat\ncog\ndog\nWeek 1: cot\n", "cat cog dog", "'Week 1: cot'"),
        ("words = [fig, fog, fin, fun, sun]", "fog fin fun", "'[fig'"),
        ("rain, cake, boat and coat", "rain cake", "'boat and coat'"),
        (
            'word,note\ncat,"a pet\ncot,a bed\ncog,6"\ndog,a pet\ndig,to hoe\npig,a hog\n',
            "cat dog dig pig",
            "'cot a bed'",
        ),
        ("cat\nlove's\nx-ray\netc.\nand/or\n# a comment\ncot\ncog", "cat cot cog", ""),
        ("cat\u200c\n\u200dcot\nഅവന്\u200d\n", "cat cot അവന്\u200d", ""),
        ("पानी\nनानी\n", "पानी नानी", ""),
        ("\u0958", "\u0915\u093c", ""),  # longer in NFC
        ("İYİ\nISIK\nışık\n", "iyi isik ışık", ""),
        ("ΤΟΥΣ\n" + "μαΐου".upper(), "τους μαΐου", ""),
        ("cat\n" + "a" + "\u0301\u0323" * 200_000, "cat", ""),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_traps(content, expected, note):
    found, said = read(content)
    assert found == set(expected.split())
    assert note in said if note else said == ""


@pytest.mark.parametrize(
    "content",
    [
        "cat: a pet, feline\ncot: small, folding bed\n",
        "cat\tit purrs; it mews, too\ncot\tit folds\n",
        "word - meaning\ncat - feline\ncot - bed\n",
        "#cag,dag\ncat,12\ncot,7\n# the end, at last\n",
        json.dumps([{"word": "cat", "like": "feline"}, {"word": "cot", "like": "bed"}], indent=1),
        json.dumps({"cat": ["a small pet"], "cot": ["a small bed"]}, indent=1),
        json.dumps([None, "cat", True, "cot"], indent=1),
    ],
)
def test_ordinary_files_stay_quiet(content):
    assert read(content) == ({"cat", "cot"}, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_a_small_list_needs_little_memory():
    result = shell("ulimit -v 100000; printf 'cat\\ncot\\n' | gzip | wordladder cat cot -")
    assert result == (0, "cat\ncot\n", "")


@pytest.mark.parametrize(
    ("entries", "everyday"),
    [
        ("Paris love Love NASA iPod", "love"),
        ("LOVE Hate it's", "love hate"),
        ("日本 NHK", "日本"),
    ],
)
def test_everyday_words_are_those_seen_in_lower_case(entries, everyday):
    assert read(entries.split(), common=True)[0] == set(everyday.split())


def test_a_guess_is_one_line_on_standard_error():
    result = call_on("2\ncafé/S\ncafe\n", "cafe", "café")
    assert (result.status, result.out, result.err.count("\n")) == (0, "cafe\ncafé\n", 1)


CASES = ROOT / "tests/lists"
EXPECTED = (CASES / "EXPECTED.tsv").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize(("name", "outcome", "words"), [row.split("\t") for row in EXPECTED])
def test_lists_as_people_write_them(name, outcome, words):
    """An exact row has no note. One that is noted gives a part of its note."""
    result = call("--words", CASES / name)
    kind, _, message = outcome.partition(", naming ")
    if kind == "refused":
        result.assert_failed(2, message)
    else:
        assert (result.status, set(result.lines)) == (0, set(words.split()))
        assert kind == ("noted" if result.err else "exact")
        assert message in result.err


ORDINARY = list(map(json.loads, (CASES / "ordinary.jsonl").read_text("utf-8").splitlines()))
ASKED = {
    "pairs-between-spaces": "two words a line",
    "words-among-phrases": "column 'word'",
    "hyphens-under-a-title": "as in 'brave-not afraid of things': put spaces around",
    "markdown-tables-that-differ": "words in different columns",
}


@pytest.mark.parametrize("case", ORDINARY, ids=[case["name"] for case in ORDINARY])
def test_ordinary_lists_and_glossaries(case):
    result = call_on(case["text"], "--words")
    if result.status and case.get("may_be_refused"):
        result.assert_failed(2, ASKED.get(case["name"], "most of its words would be left out"))
    else:
        assert set(result.lines) - set(case.get("optional", [])) == set(case["words"])
    for word, meaning in case.get("meanings", {}).items():
        ends = ["ж" + word[1:], word]
        with saved(case["text"]) as path:
            (record,) = call_on(ends, *ends, "--glossary", path, "--json").records
        assert record["meanings"] == [
            None,
            meaning if meaning == word else meaning.replace(word, "___"),
        ]


def test_a_glossary_of_synonyms_gives_the_ends_of_its_own_puzzles():
    with saved("cold: chilly, icy\nbold: brave, daring\n") as path:
        result = call("--puzzles", 2, "--meanings", "--glossary", path, "--to", path, "--json")
    found = [(puzzle["end"], puzzle["meanings"][-1]) for puzzle in result.records]
    assert found == [("cold", "chilly, icy"), ("bold", "brave, daring")]


@pytest.mark.parametrize("size", [20, 21])
def test_the_note_on_a_short_list_shows_it(size):
    words = [f"{letter}at" for letter in "abcdefghijklmnopqrstu"[:size]]
    _, note = read(["ice cream", *map(str.title, words)])
    shown = f"; the list is: {' '.join(words)}" if size == 20 else "; --words shows what was taken"
    assert note.endswith(shown)


@pytest.mark.parametrize(
    "content",
    [
        "It was a bright day in April and the clocks were all striking.",
        "the cat sat on the mat",
        "the cat sat on the mat. the dog sat on the cat.",
        "Read it.\nThe list for this week is on the wall.\nThe test is soon.\nThe end.",
    ],
)
def test_prose_is_refused(content):
    call_on(content, "--words").assert_failed(2, "it is prose")


@pytest.mark.parametrize(
    ("content", "expected", "note"),
    [
        ("Week 1: cat, cot\nWeek 2: dog\nWeek 3: pig", "cat cot dog pig", ""),
        ("Week 1 - cat; cot\n**Week 2:** dog*, pig (new, hard).", "cat cot dog pig", ""),
        ("Week1\tcat,cot\nWeek2\tdog,pig", "cat cot dog pig", ""),
        ("Week 1: Cat, Cot\nWeek 2: Dog, Pig", "cat cot dog pig", ""),
        ("Неделя 1: кот, кит\nНеделя 2: дом, дым", "кот кит дом дым", ""),
        ("Week 1: cat,\ncot, cog\nWeek 2: dog, pig", "cat cot cog dog pig", ""),
        ("Spellings\nWeek 1: cat, cot\nWeek 2: dog, pig", "cat cot dog pig", ""),
        ("# Pets\ncat, dog  # easy\n# Beds\ncot, crib", "cat dog cot crib", ""),
        (
            "Pets\ncat, dog\n\nBeds:\ncot, crib",
            "cat dog cot crib",
            "2 pieces of text, such as 'Pets'",
        ),
        ("Week 1: cat, cot, cog\nBonus: dog, pig", "cat cot cog dog pig", "'Bonus'"),
        ("Week 1: pets\ncat, dog\nWeek 2: beds\ncot, crib", "cat dog cot crib", "'Week 1: pets'"),
        (
            "Week 1\ncat, hot dog, ice cream, cot\ndog, pig, hen, fox, ox",
            "cat cot dog pig hen fox ox",
            "'hot dog'",
        ),
        ("week 1\ncat, cot\nweek 2\ndog, pig", "cat cot dog pig", "'week 1'"),
        (
            "# a\ncat\ncot, cog, dog, pig\nhen, fox, owl, ox, elk",
            "cat cot cog dog pig hen fox owl ox elk",
            "",
        ),
        ("Week 1: cat cot cog\nWeek 2: dog, hot dog, pig", "cat cot cog dog pig", "'hot dog'"),
        ("Week 1: cat cot cog\ndog dig pig", "cat cot cog dog dig pig", ""),
        (
            "Week 1\ncat cot cog\ndog dig\nHard Words\npig peg pug",
            "cat cot cog dog dig pig peg pug",
            "2",
        ),
        ("Week 1:\ncat\tcot\tcog\tcut\ndog\tdig", "cat cot cog cut dog dig", "'Week 1:'"),
        ("Week 1: Sounds of ai\nWeek 2: cat, cot, cog", "cat cot cog", "'Sounds of ai'"),
        ("Week 1: Cat Cot Cog\nWeek 2: DOG DIG PIG", "cat cot cog dog dig pig", ""),
        ("Week 1\ncat cot cog\ndog dig pig", "cat cot cog dog dig pig", "'Week 1'"),
        ("Week 1: short vowel sounds\ncat, cot, cog", "cat cot cog", "short vowel sounds"),
        ("Week 1: Words with ai, ay\nrain, tail, play", "rain tail play", "'Week 1: Words with"),
        ("Week 1\nThe Big Top, cat, cot, cog", "cat cot cog", "'The Big Top'"),
        ("Pets: cat, dog, hen\nBeds: cot, crib, bunk", "cat dog hen cot crib bunk", "a label, not"),
        ("The Farm: cow, pig, hen\nThe Sea: cod, eel, ray", "cow pig hen cod eel ray", "Farm"),
        ("-ight: light, night\noa: boat coat road", "light night boat coat road", "for a label"),
        ("Week 1: I the and you\nWeek 2\nI was my they", "i the and you was my they", "Week 2"),
        ("Week 1\nwork, word, worm\nWeek 2\ncat, cot", "work word worm cat cot", "Week 1"),
        ("Words with -ed, -ing\nfed, red, sing, king", "fed red sing king", "with -ed, -ing"),
        ("Week 1: the I'm and you", "the and you", ""),
        ("**Pets:** cat, dog, pig, hen", "cat dog pig hen", "Pets"),
        # These have labels or titles too, and are tables.
        ("Cold: chilly, icy\nFast: quick, rapid", "cold fast", "took 'Cold' for a word, not a"),
        ("Cold: chilly, icy, not hot\nFast: quick, swift, not slow", "cold fast", "chilly"),
        ("ai: rain, tail, boat\noa: coat, road, ship", "ai oa", "took 'ai' for a word"),
        ("der Hund: dog, hound, cur\ndie Wand: wall, side", "hund wand", "'der Hund' for a word"),
        ("cold: chilly, icy, raw, cool", "cold", "chilly"),
        ("Cold (adj.): chilly, icy, raw, cool", "cold", "chilly"),
        ("1. Cold: chilly, icy, raw, cool\n2. Hot: warm, fiery, red, spicy", "cold hot", "chilly"),
        ("ice cream: a cold sweet food\ncat: a small pet\ncot: a bed", "cat cot", "ice cream"),
        ("Week 3\ncat a small pet\ncot a bed for a baby\ncog a tooth", "cat cot cog", "Week 3"),
        ("My French\ncat, chat\ndog, chien\ncot, lit", "cat dog cot", "'My French'"),
        ("# pets\nword,pos,fr,de\ncat,noun,chat,Katze\ndog,n,chien,Hund", "cat dog", ""),
        ("1: cat, chat\n2: dog, chien\n3: cot, lit", "cat dog cot", "'chat'"),
        ("Unit 1\tcat\ta pet, puss\nUnit 2\tcot\ta bed, crib", "cat cot", "took column 2"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_words_in_groups(content, expected, note):
    found, said = read(content)
    assert found == set(expected.split())
    assert note in said if note else said == ""


@pytest.mark.parametrize(
    "date",
    [
        "Monday, March 3",
        "**Friday, 21st March 2025:**",
        "3 March 2025",
        "Mon, 3 Mar 2025",
        "Weds, 5 March 2025",
        "MONDAY, 3 March 2025",
        "Montag, 7. April 2025",
        "maandag, 7 april 2025",
        "Montag, 3. März 2025",
        "lunes, 3 de marzo de 2025",
    ],
)
@pytest.mark.parametrize("words", ["1. rain\n2. tail\n3. paid", "rain, tail, paid"])
def test_a_date_is_a_title(date, words):
    assert read(f"{date}\n{words}\n{date}\n{words}\n")[0] == {"rain", "tail", "paid"}


def test_a_date_beside_each_word_is_no_title():
    assert read("cat, March 3, 2025\ncot, March 4, 2025\n")[0] == {"cat", "cot"}
    assert read("cat, March 3, 2025\ncot, a bed\ncog, a gear\n")[0] == {"cat", "cot", "cog"}
    for date in "3 May 2025", "3rd of May 2025", "3 Mar 2025":
        assert read(f"cat, {date}\ncot, a bed\ncog, a gear\n")[0] == {"cat", "cot", "cog"}
    for end in "\n", "\r\n", "\r":
        assert read(f"Hund, 3. März 2025{end}Maus, 4. März 2025{end}")[0] == {"hund", "maus"}
    assert read("1 Cat 3110\n2 Mart 2013\n3 Cog 494\n") == ({"cat", "mart", "cog"}, "")


ITALIAN = "cane occhi mele gatto zio"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("1. Der Hund (m) - dog\n2. DIE WAND - wall\n3. **das Land** - country", "hund wand land"),
        ("l’eau: water\nun chat: cat\nla pomme de terre: potato\nvert: green", "eau chat vert"),
        ("het huis\thouse\nde kat\tcat\nLos Angeles\ta city", "huis kat"),
        ("il cane;dog\ngli occhi;eyes\nle mele;apples\nun gatto;cat\nlo zio;uncle", ITALIAN),
        ("la mer;sea\nle lit;bed\nl'eau;water\nun nez;nose\nil pleut;it rains", "mer lit eau nez"),
        ("meaning,word\nthe dog,der Hund\nthe wall,die Wand\nto run,laufen", "hund wand laufen"),
        ("French,word\nle chien,der Hund\nle chat,die Katze\nla course,Lauf", "hund katze lauf"),
        ("to dig - graben\ndog - Hund\ndie down - abflauen\ncat - Katze", "dig dog cat"),
        (
            "il cane;dog\nle mele;apples\nle uova;eggs\nun re;king\nlo zio;uncle",
            "cane mele uova re zio",
        ),
        ("la casa;house\nla luna;moon\nil cane;dog", "casa luna cane"),
        ("die Maus;mouse\ndas Brot;bread\ndas Haus;house", "maus brot haus"),
        ("Word 1,Word 2\nder Hund,die Katze\ndie Maus,der Tiger", "hund katze maus tiger"),
        ("1. cat\n2. to do\n3. cot\n4. the end\n5. cog", "cat cot cog"),
        ("cat 12\nl'eau 9\ncot 7\ncog 3", "cat cot cog"),
        ("to do, cat, cot, cog, dog", "cat cot cog dog"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_an_article_goes_only_from_a_word_that_has_a_meaning(content, expected):
    assert read(content)[0] == set(expected.split())


def test_articles_count_that_come_only_after_the_sample():
    verbs = ["".join(letters) + "en" for letters in product("bcdfghklmnp", repeat=3)]
    text = "".join(f"{verb};to act\n" for verb in verbs) + "der Hund;a dog\ndie Wand;a wall\n"
    assert read(text) == ({*verbs, "hund", "wand"}, "")


@pytest.mark.parametrize("form", ["{}: rain, tail\n", "{} - rain tail paid\n", "{}\nrain\ntail\n"])
@pytest.mark.parametrize("label", ["List #1", "week #12", "Spelling List #7", "Неделя #3"])
def test_a_number_sign_changes_nothing(form, label):
    words, note = read(form.format(label))
    plain_words, plain_note = read(form.format(label.replace("#", "")))
    assert (words, note.partition(": ")[2]) == (plain_words, plain_note.partition(": ")[2])
    assert words - {"paid"} == {"rain", "tail"}


def test_a_number_sign_may_have_a_space_after_it_in_a_label():
    assert read("List # 1: rain, tail\nList # 2: boat, coat")[0] == {"rain", "tail", "boat", "coat"}


@pytest.mark.parametrize("options", ["5", "300", "9 --letters 5", "6 --to cake,dog,light"])
def test_our_own_puzzles_can_be_avoided(options):
    used = call("--seed", 1, "--puzzles", *options.split()).out
    assert read(used)[0] >= {line.split()[0] for line in used.splitlines()}
    with saved(used) as path:
        again = call("--puzzles", 9, "--seed", 1, "--avoid", path)
    assert again.status == 0
    assert "--to" in options or set(again.out.split()).isdisjoint(used.split())


def test_a_pair_is_no_header():
    assert read("word game\ndoor nail")[0] == {"word", "game", "door", "nail"}


@pytest.mark.parametrize("synonyms", ["house, home, hut", "house, home, hut, shed"])
def test_among_words_with_one_meaning_those_with_several_are_no_labels(synonyms):
    text = f"Hund - dog\nHaus - {synonyms}\nMaus - mouse\nZug - train, move, pull\n"
    assert read(text)[0] == {"hund", "haus", "maus", "zug"}


def test_a_note_calls_no_label_a_word_that_was_left_out():
    words, note = read("1. rain\n2. tail\n3. paid\nChallenge: because, friend\n")
    assert "challenge" not in words
    assert "left out" in note
    assert "took" not in note


@pytest.mark.parametrize(
    ("first", "second"),
    [("En|Fr", "Fr|En"), ("En|Fr", "Fr|Term"), ("Word|Fr", "No|Word")],
)
def test_a_later_table_with_other_columns_is_refused(first, second):
    text = f"|{first}|\n|-|-|\n|cat|chat|\n|dog|chien|\n\n|{second}|\n|-|-|\n|lit|cot|\n"
    call_on(text, "--words").assert_failed(2, "words in different columns")


@pytest.mark.parametrize("top", ["#separator:tab,\n#html:false,", "sep=;"])
def test_a_named_separator_that_divides_no_line_is_the_cause(top):
    text = f"{top}\ncat,a pet\ncot,a bed\n"
    call_on(text, "--words").assert_failed(2, "separator that it names divides none of its lines")
    with saved(text) as path:
        call("cat", "cot", "--glossary", path).assert_failed(2, "divides none of its lines")
    call_on(f"{top}\nice cream\n", "--words").assert_failed(2, "no words")


def test_a_typed_list_of_words_to_avoid_is_avoided_whole():
    result = call("--words", "--letters", 3, "--avoid", CASES / "weeks-labelled.txt")
    assert set(call("--words", "--letters", 3).lines) - set(result.lines) == set(
        "cat cot cog dog dig pig".split()
    )


@pytest.mark.parametrize(
    ("content", "line", "has_columns"),
    [
        ("English,French,German\ncat,chat,katze\ndog,chien,hund", "cat,chat,katze", True),
        ("Mon,Tue,Wed\ncat,dog,pig\ncot,dig,peg\ncog,dug,", "cot,dig,peg", True),
        ("cat,1\nx-ray,2\ne-mail,3", "e-mail,3", True),
        ("cat\ncot\nice cream\nhot dog\nred car", "hot dog", False),
        ("cat, cot, hot dog, cog\ndog, dig, pig, guinea pig", "dog, dig, pig, guinea pig", False),
    ],
)
def test_a_reading_that_loses_most_words_is_refused(content, line, has_columns):
    result = call_on(content, "--words")
    result.assert_failed(2, f"as in '{line}': write one word a line")
    assert result.err.endswith(", or head the right column 'word'\n") == has_columns


@pytest.mark.parametrize("heading", ["word", "Spellings", "word_en"])
def test_a_heading_explains_any_loss(heading):
    assert read(f"{heading},fr,de,n\ncat,chat,katze,1\ndog,chien,hund,2")[0] == {"cat", "dog"}


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("word,French,German", "cat,chat,katze dog,chien,hund cot,lit,bett"),
        ("French,word,German", "chat,cat,Katze chien,dog,Hund lit,cot,Bett"),
        ("word,a,b,c", "cat,noun,chat,katze dog,noun,chien,hund cot,noun,lit,bett"),
        (",,word,", "1,chat,cat,katze 2,chien,dog,hund 3,lit,cot,bett"),
        ("word", "cat,1,chat,katze dog,2,chien,hund cot,3,lit,bett"),
    ],
)
def test_the_heading_that_a_refusal_asks_for_is_heeded(header, rows):
    assert read("\n".join([header, *rows.split()]))[0] == {"cat", "dog", "cot"}


def test_anki_is_never_taken_for_source_code():
    rows = [f"id{n}\t{word}\ta thing\t" for n, word in enumerate(["cat", "cot", "cog"])]
    rows.append('id9\tdog\t{{c1::"puppy", "hound", "pooch"}} = ["mutt", "cur"]\t')
    for html in "true", "false":
        text = f"#separator:tab\n#html:{html}\n#guid column:1\n" + "\n".join(rows)
        assert read(text)[0] == {"cat", "cot", "cog", "dog"}
        with saved(text) as path:
            assert call("cat", "cot", "--glossary", path).lines == ["cat", "___\ta thing"]


LINES = [
    *("{w}", "{n}. {w}", "{n}){w}", "- {w}", "**{w}**", "“{w}”", '"{w}",', "<b>{w}</b>", "{w} {n}"),
    *("{n},{w}", "{w};{n}", "{w}\ta thing", "{w},a thing", "{w} - a thing", "{w} (a thing)"),
    *("{w}, {v}", "{w} {v}", "{w}\t{v}", "Week {n}: {w}", "{n}. {w}\t{n}. {v}", '["{w}", "{v}"]'),
]
QUESTIONS = "no words|XML|two words a line|both have words"
JUNK = ["1,000", "2;5", "", "---", "x-ray", "12", "=====", "# note", "3.14\t7", "..."]


@settings(max_examples=settings.default.max_examples * 5)
@given(st.lists(st.tuples(st.sampled_from(LINES + JUNK), st.integers(1, 8)), max_size=5))
def test_in_any_mix_of_forms_a_word_is_taken_or_its_loss_is_told(runs):
    supply = ("".join(letters) for letters in product("bcdfg", "aeiou", "klmnp"))
    forms = [form for form, times in runs for _ in range(times)]
    text = "".join(
        form.format(n=n, w=next(supply), v=next(supply)) + "\n" for n, form in enumerate(forms, 1)
    )
    result = call_on(text, "--words")
    lost = set(re.findall("[bcdfg][aeiou][klmnp]", text)) - set(result.lines)
    if result.status:
        quoted = re.findall("as in '(.*)': write one word a line", result.err)
        lines = [" ".join(line.split()) for line in text.splitlines()]
        repeats_a_word = text.count("thing") > 1 or text.count("Week") > 1 or text.count("x-") > 1
        causes = f"{QUESTIONS}|prose" if repeats_a_word else QUESTIONS
        assert quoted[0] in lines if quoted else re.search(causes, result.err)
    elif "source code, so took the strings in its lists" in result.err:
        assert lost.isdisjoint(re.findall(r"\w+", " ".join(re.findall(r"\[.*\]", text))))
    elif lost:
        ((pieces, quoted),) = re.findall(r"left out (\d+) .* such as '(.*)';", result.err)
        is_one_of_several = int(pieces) > 1 and re.fullmatch(
            r"\(?a|(a )?thing\)?|Week( \d+)?", quoted
        )
        assert any(word in quoted for word in lost) or is_one_of_several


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
        (b"PK\x03\x04\nlove\nhate\n", "save it as CSV, or unpack it"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
        (b"<ws>\n<w>love</w>\n</ws>\n", "XML"),
        (b"<ws>\n <w>love</w>\n <p>noun</p>\n <w>hate</w>\n <p>verb</p>\n</ws>\n", "XML"),
        (b"<ws>" + b"<w>love</w>" * 9999 + b"</ws>", "XML"),
        (b"SQLite format 3\0" + bytes(99), "SQLite"),
        (b"[" * 200_000 + b'"cat"' + b"]" * 200_000, "nested too deeply"),
        (b"\n<!DOCTYPE html>\nlove\nhate\n", "not plain text"),
        (gzip.compress(b"love\nhate\n" * 99, mtime=0)[:-9], "gzip"),
        (b"\x1f\x8bnonsense", "gzip"),
        (lzma.compress(b"love\nhate\n"), "xz"),
        (bz2.compress(b"love\nhate\n"), "bz2"),
        ("love\nhate\n".encode("utf-32-le"), "--encoding"),
        ("кот,a cat\nкит,a whale\n".encode("koi8-r"), "--encoding"),
        ("const words = ['love', 'hate', 'ha", "cut short"),
        (json.dumps(SAMPLE, indent=1)[:-9], "cut short"),
        (b"[love]", "no words"),
        (b"[" * 200_000 + b"]" * 200_000, "no words"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_refusals(content, cause):
    call_on(content, "love", "hate").assert_failed(2, cause)


def test_a_heading_decides_between_two_ways_to_divide_a_table():
    text = "tag,kind;word\nred,x y;cat\nblue,x z;cot\npink,y z;cog\n"
    assert read(text)[0] == {"cat", "cot", "cog"}


TABLES = [
    "cat|cot|cog",
    "Word|cat|cot|cog",
    "cat chat|cot lit|cog rouage",
    "1 cat|2 cot|3 cog",
    "rank word|1 cat|2 cot",
    "cat cot cog|dog dig dug",
    "short longer|cat love|cot dove|cog cove",
]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("place", [0, 1, 9])
def test_empty_columns_count_for_nothing(table, separator, place):
    rows = [row.split() for row in table.split("|")]
    spare = [[*row[:place], "", "", "", *row[place:]] for row in rows]
    (words, note), (with_spare, its_note) = (read(map(separator.join, x)) for x in (rows, spare))
    assert "cat" in words
    assert (with_spare, bool(its_note)) == (words, bool(note))


@pytest.mark.parametrize(
    "content",
    [
        "Word\ncat\ncot\n",
        "Vocabulary\ncat\ncot\n",
        "List\ncat\ncot\n",
        "\nWORDS\r\ncat\r\ncot\r\n",
        '"Word"\n"cat"\n"cot"\n',
        "Wort;;\ncat;;\ncot;;\n",
        "Week 3\nSpelling\ncat\ncot\n",
        "Words\ncat: a pet\ncot: a bed\n",
        "| Word |\n|---|\n| cat |\n| cot |\n",
        "Перевод,Word,Example Sentence\nкошка,cat,The cat sat.\nкроватка,cot,In a cot.\n",
    ],
)
def test_a_name_for_words_with_a_capital_above_lower_case_is_a_heading(content):
    assert read(content)[0] == {"cat", "cot"}


@pytest.mark.parametrize(
    "content",
    [
        "word\ncat\ncot\n",
        "Word\nCat\ncot\n",
        "cat\nWord\ncot\n",
        "Word,12\ncat,7\ncot,5\n",
        "Word, cat, cot",
        '["Word", "cat", "cot"]',
    ],
)
def test_elsewhere_it_is_a_word(content):
    assert read(content)[0] == {"word", "cat", "cot"}


def test_another_first_word_with_a_capital_is_no_heading():
    assert read("Paris\ncat\ncot\n")[0] == {"paris", "cat", "cot"}


@pytest.mark.parametrize("kind", ["[]string", "[3]string", "[...]string", "Set", "sets.Of"])
def test_a_type_before_a_brace_leaves_the_field_its_name(kind):
    code = f'var game = Game{{\n  words: {kind}{{"cat", "cot"}},\n  tags: {kind}{{"pet"}},\n}}'
    assert read(code)[0] == {"cat", "cot"}


@pytest.mark.parametrize("text", ['["pet", [1, 2], [3, 4], %s]', 'x = ["pet"]\n%s'])
def test_a_note_quotes_only_what_the_file_has(text):
    """The reader makes up keys for the cells of a row, and for a list that is assigned."""
    words, note = read(text % '{"cat": 1, "cot": 2, "dog": 3}')
    assert words == {"cat", "cot", "dog"}
    assert re.findall("such as '(.*?)'", note) == ["pet"]
