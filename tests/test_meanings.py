"""--meanings and --glossary, and the checks on the built-in meanings."""

import re

import oracle
import pytest
from meanings import faults, read_meanings
from support import ROOT, call, call_on, saved

from wordladder import WordList

BUILT_IN = read_meanings()
PETS = {"cat": "a pet, which purrs", "cot": "a bed: it folds", "cog": 'a "toothed" wheel'}


def glossed(content, *arguments, stdin=""):
    with saved(content) as path:
        return call(*arguments, "--glossary", path, stdin=stdin)


def test_each_word_after_the_first_is_a_blank_and_its_meaning():
    (record,) = call("cat", "dog", "--meanings", "--json").records
    assert record["meanings"] == [None, *map(BUILT_IN.get, record["ladder"][1:])]
    blanks = [f"___\t{meaning}" for meaning in record["meanings"][1:]]
    assert call("cat", "dog", "--meanings").lines == ["cat", *blanks]


def test_only_words_with_meanings_are_offered_but_any_is_accepted():
    assert "hove" not in BUILT_IN
    assert "hove" not in call("love", "hate", "--meanings", "--json").records[0]["ladder"]
    assert call("love", "hove", "--meanings").lines == ["love", "hove"]
    assert (
        "Congratulations"
        in call("--play", "dove", "have", "--meanings", "--free", stdin="hove\nhave").out
    )


def test_an_empty_line_follows_each_of_many_and_a_failure_prints_nothing():
    one = call("cat", "cot", "--meanings").out
    result = call("--batch", "--meanings", stdin="cat cot\nzzz cat\n\ncat cot\n")
    result.assert_failed(1, "line 2", out=f"{one}\n{one}\n")
    puzzles = call("--puzzles", 3, "--steps", 2, "--meanings").out
    assert re.fullmatch(r"([a-z]{4}\n(____\t.+\n){2}\n){3}", puzzles)


def test_a_glossary_comes_first_and_the_built_in_meanings_fill_in():
    result = glossed("cot: my bed", "cat", "dot", "--meanings", "--avoid", "pat,pot")
    assert result.lines == ["cat", "___\tmy bed", f"___\t{BUILT_IN['dot']}"]
    assert glossed("cot: my bed", "cat", "dot").lines == ["cat", "___\tmy bed", "dot"]


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


@pytest.mark.parametrize(
    ("top", "line"),
    [
        *(("", f"{{w}}{mark}{{m}}") for mark in ["\t", ",", ";", ":", ": ", "=", " = ", " - "]),
        ("Word,Meaning\n", "{w},{m}"),
        ("word,meaning\n", '"{w}",{q}'),
        ("mot;définition\n", "{w};{q};"),
        ("# Week 1, pets\n\n", "{n}. {w} – {m}  # new"),
        ("", "- **{w}**: {m}"),
        ("", "{n},{w},{q},{n}"),
        ("", "{n}\t{w}\t{m}\tnoun"),
        ("id,word,type,clue\n", "{n},{w},noun,{m}"),
        ("meaning,word\n", "{q},{w}"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_forms_of_glossary(top, line, encoding):
    rows = enumerate(PETS.items(), 1)
    lines = [line.format(n=n, w=word.title(), m=m, q=quoted(m)) for n, (word, m) in rows]
    with saved((top + "\r\n".join(lines)).encode(encoding)) as path:
        result = call("--batch", "--json", "--glossary", path, stdin="cat cog\ncog cat")
        assert set(call("--words", path).lines) == set(PETS)
    assert result.err == ""
    assert [record["meanings"][1:] for record in result.records] == [
        [PETS["cot"], PETS["cog"]],
        [PETS["cot"], PETS["cat"]],
    ]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ('cot,"a bed\nthat folds"', "a bed that folds"),
        ('cot: "a bed"', "a bed"),
        ('cot: a "bed"', 'a "bed"'),
        ('cot: "bed" or "crib"', '"bed" or "crib"'),
        ("cot,the #1 bed", "the #1 bed"),
        ("cot,number 1,000", "number 1,000"),
        ("cot: nap at 12:30", "nap at 12:30"),
        ("cot,20", "20"),
        ("cot: hint", "hint"),
        ('cot,"a bed, small",noun', "a bed, small"),
        ("cot,noun,a bed", "a bed"),
        ("cot,3,crib", "crib"),
        ("- **cot:** a bed", "a bed"),
        ("1. cot (noun, verb) - a bed (small)", "a bed (small)"),
        ("meaning,word\na bed, small,cot", "a bed, small"),
        ("cat: a pet\ncot - a bed: it folds\ncog: a gear", "a bed: it folds"),
        ("word:pos:meaning\ncot:noun:a bed", "a bed"),
        ("cat,a pet,noun\ncot,a bed\n", "a bed"),
        ("sep=;\ncot;a bed\ncat;a pet", "a bed"),
        ("word,sentence,definition\ncot,Lie in it.,a bed\ncat,Pat it.,a pet", "a bed"),
        ("word,french,sentence\ncot,lit,Lie in it.\ncat,chat,Pat it.", "Lie in it."),
        ("keyword,word,meaning\nnap,cot,a bed\nfur,cat,a pet", "a bed"),
        ("cot,cot.mp3,a bed\ncat,cat.mp3,a pet", "a bed"),
        ('cot;"a ""bed""  # small"  # new', 'a "bed" # small'),
        ("#html:true\ncot\ta&nbsp;bed<br>&quot;small&quot; &lt;b&gt;", 'a bed "small" <b>'),
        ("#tags column:2\ncot\tnew\ta <b> bed\ncat\told\ta pet", "a <b> bed"),
        ("cot: first\ncot: second", "first"),
        ("meaning,word\nthe bed,the cot\nthe pet,cat", "the bed"),
        ("the cat: a pet\nthe cot - a bed\ncog: a gear", "a bed"),
        ("cat -a pet\ncot -a fold-up bed\nx-ray - a scan", "a fold-up bed"),
        ('cot = bed ("crib")\ncat = pet (see: dog)', 'bed ("crib")'),
        ('"cot"\t"a bed"\n', "a bed"),
        ("[Week 1]\ncot = a bed\ncat = a pet", "a bed"),
        ("cot: \x1b[2J\tclear", "?[2J clear"),
    ],
)
def test_a_meaning_is_kept_whole_and_harmless(line, meaning):
    assert glossed(line, "cat", "cot").lines == ["cat", f"___\t{meaning}"]


def test_lines_with_no_meaning_are_named_and_a_file_with_none_is_refused():
    result = glossed("cot: a bed\ncog\ndog:\n---\n", "cat", "cot")
    result.assert_failed(0, "2 lines: 'cog', 'dog:'", out="cat\n___\ta bed\n")
    glossed('{\n"cot": "a bed"\n}', "cat", "cot").assert_failed(2, "JSON")
    glossed("cat\ncot\n", "cat", "cot").assert_failed(2, "a mark and a meaning")
    glossed("tom cat;matou\n", "cat", "cot").assert_failed(2, "one is 'tom cat;matou'")


@pytest.mark.parametrize(
    "content",
    [
        '[{"word": "cot", "meaning": "a bed"}]',
        '[\n  ["cot", "a bed"],\n  ["cat", "a pet"]\n]',
        "import os\nhints = {'cat': 'a pet',\n         'cot': 'a bed'}",
        'export default {\n  cat: "a pet",\n  cot: "a bed",\n}',
        'hints = dict(\n    cat=["a pet", "puss"],\n    cot=["a bed", "crib"],\n)',
    ],
)
def test_json_and_source_code_are_no_glossaries(content):
    glossed(content, "cat", "cot").assert_failed(2, "JSON or source code")


def test_the_heading_word_gets_no_meaning():
    with saved("Word,Example Sentence\ncord,Pull the cord.\nward,A ward has beds.\n") as path:
        assert list(WordList(glossary=path)) == ["cord", "ward"]


GLOSSARIES = ROOT / "tests/glossaries"
CASES = [row.split("\t") for row in (GLOSSARIES / "EXPECTED.tsv").read_text("utf-8").splitlines()]
CAUSES = {
    "translation-and-sentence.csv": "took column 2",
    "languages-as-headings.csv": "took column 5",
    "cards-on-one-line.txt": "give each word a line",
    "spaces.txt": "a mark",
    "json-records.json": "it is JSON",
    "source-code.txt": "source code",
    "file-names.csv": "took column 4",
    "heading-holds-lemma.csv": "took column 4 for the words",
}


@pytest.mark.parametrize("case", CASES[1:], ids=[case[0] for case in CASES[1:]])
def test_glossaries_as_people_write_them(case):
    name, outcome, *meanings = case
    pairs = "cot cat\ncat cot\ncot cog\ncog dog\n"
    result = call("--batch", "--json", "--glossary", GLOSSARIES / name, stdin=pairs)
    found = [record["meanings"][-1] or "" for record in result.records]
    if outcome == "exact":
        assert (found, result.err) == (meanings, "")
    elif outcome == "refused":
        result.assert_failed(2, CAUSES[name])
    else:
        assert (outcome, found, CAUSES[name] in result.err) == ("noted", meanings, True)


def test_the_column_of_meanings_is_chosen_once_and_a_guess_is_noted():
    rows = "n,mot,pos,english,phrase\n1,mer,nf,sea,la mer monte\n2,fer,nm,an iron,le fer\n"
    with saved(rows + "3,ver,nm,worm,un ver\n4,ser,nm,x,y z\n") as path:
        result = call_on(["ver", "mer"], "ver", "mer", "--glossary", path)
    result.assert_failed(0, "took column 4 for the meanings", out="ver\n___\tsea\n")


@pytest.mark.parametrize("first", ["Paris,a city", "type,a kind", "word,a unit of speech"])
def test_a_first_entry_that_looks_like_a_header_keeps_its_meaning(first):
    word, meaning = first.lower().split(",")
    with saved(f"{first}\ncat,a pet\ncot,a bed\n") as path:
        result = call_on([word, "x" + word[1:]], "x" + word[1:], word, "--glossary", path)
    assert result.lines[1].endswith(f"\t{meaning}")


@pytest.mark.parametrize(
    ("word", "meaning", "clue"),
    [
        ("cot", "COT: a baby's Cot, not cotton", "___: a baby's ___, not cotton"),
        ("paint", "We painted it. Painters paint.", "We ___ed it. ___ers ___."),
        ("car", "Cars on a carpet, and a card", "___s on a carpet, and a card"),
        ("bake", "baked, baking, bakes", "___ed, ___ing, ___s"),
        ("stop", "It stopped.", "It ___ed."),
        ("try", "She tries.", "She ___es."),
        ("see", "Seeing is believing.", "___ing is believing."),
        ("lie", "He is lying down.", "He is ___ing down."),
        ("go", "It goes well.", "It ___es well."),
        ("happy", "happily, happier", "___ly, ___er"),
        ("box", "two boxes", "two ___es"),
        ("slow", "slowly, the slowest", "___ly, the ___est"),
        ("be", "being in bed", "___ing in bed"),
        ("été", "L'Été est chaud", "L'___ est chaud"),
        ("पानी", "पानी पीना", "___ पीना"),
        ("hand", "Hand", "Hand"),
        ("hand", "the hand.", "the hand."),
        ("arm", "an arm", "an arm"),
        ("animal", "l'animal", "l'animal"),
        ("hand", "the left hand", "the left ___"),
        ("学校", "我去学校了", "我去___了"),
    ],
)
def test_a_clue_shows_its_own_word_only_if_nothing_else_would_be_left(word, meaning, clue):
    start = "x" + word[1:]
    words = WordList([start, word], glossary={start: "first", word: meaning})
    assert next(words.puzzles(steps=1, to=[word]))["meanings"] == [None, clue]


def test_standard_input_is_only_one_file():
    call("cat", "cot", "-", "--glossary", "-").assert_failed(2, "only one file can be -")


def test_a_glossary_of_single_words_may_be_the_list_too():
    with saved("char,véhicule\nchat,animal\n") as path:
        result = call("char", "chat", path, "--glossary", path)
    result.assert_failed(0, "left out 2 pieces", out="char\n____\tanimal\n")  # the list's note


def test_no_note_names_a_column_that_was_not_taken():
    text = "English,Meaning,Related word\ncat,a pet,kitten\ncot,a bed,crib\n"
    assert glossed(text, "cat", "cot") == (0, "cat\n___\ta bed\n", "")


def test_a_glossary_is_spelled_as_the_list_is():
    with saved("Été: chaud") as path:
        result = call_on(["ère", "été"], "ere", "ete", "--glossary", path, "--ignore-accents")
    assert result.lines == ["ere", "___\tchaud"]


def test_a_first_hint_is_the_meaning_and_a_second_the_word():
    out = call("--play", "cat", "cot", "--meanings", "--free", stdin="h\nh\nh\ncot").out
    assert re.findall("Hint: (.*)", out) == [BUILT_IN["cot"], "try cot.", "try cot."]
    assert out.endswith("2 hints\n")


def test_from_python():
    words = WordList(glossary={"COT": "a\nbed", "cat": "a pet", "cut": " "})
    assert list(words) == ["cat", "cot"]
    (puzzle,) = words.puzzles(steps=1, to=["cot"])
    assert puzzle["meanings"] == [None, "a bed"]
    expected = call("--puzzles", 1, "--seed", 1, "--meanings", "--json").records
    assert [next(WordList(meanings=True).puzzles(seed=1))] == expected


def test_the_shipped_meanings_are_the_curated_ones_and_pass_the_checks():
    everyday = set(WordList(common=True))
    assert list(faults(BUILT_IN, everyday, oracle.labelled("easy"))) == []
    assert set(WordList(meanings=True)) == set(BUILT_IN)


def test_meanings_give_the_same_ladders_as_everyday_words():
    short = {word for word in WordList(common=True) if 3 <= len(word) <= 5}
    assert short == {word for word in BUILT_IN if len(word) > 2}


@pytest.mark.parametrize(
    ("meanings", "fault"),
    [
        ({}, "no meaning"),
        ({"cat": "a pet " * 11}, "characters"),
        ({"cat": "a pet, as cats are"}, "'cats' gives it away"),
        ({"cat": "a pet (US spelling)"}, "as America spells it"),
        ({"cat": "a feline"}, "'feline' is not an easy word"),
        ({"cat": "a pet", "kitten": "a pet"}, "share"),
        ({"cat": "a pet", "cwm": "as a pet"}, "not an everyday word"),
        ({f"w{n}": f"a kind of {n}" for n in range(31)}, "open with 'a kind of'"),
    ],
)
def test_the_checks_find_faults(meanings, fault):
    found = faults(meanings, {"cat", "kitten"}, {"cat", "a", "as", "are", "pet"})
    assert any(fault in message for message in found)
