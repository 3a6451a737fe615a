"""--worksheet: the page, parsed. tests/README.md tells how to look at it in print."""

import html
import re
from xml.etree import ElementTree

import pytest
from support import call, call_on, saved


def letters_of(row):
    return "".join(cell.text or "_" for cell in row if cell.get("class") == "box")


def page_of(result):
    return ElementTree.fromstring(result.out.replace('"utf-8">', '"utf-8"/>'))  # else it is XML


def parse(result):
    """Each numbered ladder as rows, with _ for an empty box, and the answers."""
    page = page_of(result)
    assert not [e for e in page.iter() if e.tag == "script" or {"src", "href"} & set(e.attrib)]
    assert page.findtext("body/h1")
    assert page.findtext("body/p").startswith("Name")
    tables = list(page.iter("table"))
    labels = page.findall(".//p[@class='label']")
    assert [label.text for label in labels] == [str(n + 1) for n in range(len(tables))]
    ladders = [list(map(letters_of, table.iter("tr"))) for table in tables]
    return ladders, [item.findtext("bdi").split(" – ") for item in page.find("body/section/ol")]


@pytest.mark.parametrize("options", [[], ["--clues"], ["--resize"]])
@pytest.mark.slow
def test_the_page_shows_the_puzzles_and_then_their_answers(options):
    arguments = ["--puzzles", 6, "--steps", "2-4", "--easy", "--seed", 1, *options]
    puzzles = call(*arguments, "--json").records
    ladders, answers = parse(call(*arguments, "--worksheet"))
    assert answers == [puzzle["ladder"] for puzzle in puzzles]
    for rows, puzzle in zip(ladders, puzzles):
        blanks = ["_" * len(word) for word in puzzle["ladder"][1:-1]]
        assert rows == puzzle.get("clues", [puzzle["start"], *blanks, puzzle["end"]])


def test_one_ladder_in_hebrew_runs_from_the_right():
    result = call_on(["שלום", "חלום", "חלון"], "שלום", "חלון", "--worksheet")
    assert parse(result)[0] == [["שלום", "____", "חלון"]]
    assert '<table dir="auto"' in result.out
    assert '<div class="page" dir="rtl">' in result.out


def test_a_puzzle_that_fails_is_named_and_left_out():
    result = call("--batch", "--worksheet", stdin="cat dog\n<b> zzz\n\nhot pet\n")
    assert [rows[0] for rows in parse(result)[0]] == ["cat", "hot"]
    result.assert_failed(1, "line 2", out=result.out)


def test_too_few_puzzles_still_make_a_page():
    result = call_on(["cold", "cord"], "--puzzles", 2, "--steps", 1, "--worksheet")
    assert len(parse(result)[0]) == 1
    result.assert_failed(1, "only 1 puzzle", out=result.out)


@pytest.mark.parametrize("arguments", ["love envy", "--batch", "--puzzles 1 --to envy"])
def test_with_no_puzzle_there_is_no_page(arguments):
    call(*arguments.split(), "--worksheet", stdin="love envy").assert_failed(1, "envy")


@pytest.mark.parametrize("steps", [3, 20, 60])
def test_boxes_shrink_only_to_fit_a_long_ladder_on_a_page(steps):
    page = call("love", "hate", "--steps", steps, "--worksheet").out
    (box,) = map(float, re.findall(r"--box: ([\d.]+)mm", page))
    assert box == 12 if steps == 3 else 170 < box * (steps + 1) < 215


@pytest.mark.parametrize(
    ("options", "is_open"), [([], True), (["--clues"], False), (["--meanings"], False)]
)
def test_other_answers_are_allowed_only_where_there_may_be_some(options, is_open):
    page = call("cold", "warm", "--worksheet", *options).out
    assert "Answers:" in page
    assert ("Other answers" in page) == is_open


def texts(elements):
    return ["".join(element.itertext()) for element in elements]


def test_each_meaning_stands_in_its_row():
    arguments = ["--puzzles", 3, "--resize", "--to", "rain,snail", "--meanings", "--seed", 1]
    puzzles, sheet = call(*arguments, "--json").records, call(*arguments, "--worksheet")
    for puzzle, table, rows in zip(puzzles, page_of(sheet).iter("table"), parse(sheet)[0]):
        assert rows == [puzzle["start"], *("_" * len(word) for word in puzzle["ladder"][1:])]
        later_rows = list(table.iter("tr"))[1:]
        assert texts(later_rows) == puzzle["meanings"][1:]
        assert len(set(map(len, later_rows))) == 1  # so the meanings line up


def test_a_teachers_text_stays_text_and_can_be_edited():
    hostile = "</title><script>&amp; {title}"
    with saved(f"cot\t{hostile}") as path:
        options = ["--worksheet", "--glossary", path, "--title", f"{hostile}\x1b\udcff"]
        result = call("--check", *options, stdin="1 < 2 & 3: cat cot")
    page = page_of(result)
    assert page.findtext("head/title") == f"{hostile}??"
    editable = texts(element for element in page.iter() if element.get("contenteditable"))
    assert editable[1] == f"{hostile}??"
    assert editable[3:6] == ["1 1 < 2 & 3", hostile, f"Answers: {hostile}??"]
    assert [text.split()[0] for text in editable[:3:2]] == ["Name:", "Go"]


def test_a_teachers_own_ladders_are_printed_and_the_faulty_ones_named():
    result = call("--check", "--worksheet", stdin="cat cut cot dot\ncat dog\nLOVE -> hove -> have")
    assert parse(result)[1] == [["cat", "cut", "cot", "dot"], ["love", "hove", "have"]]
    faulty, rare = result.err.splitlines()
    assert (result.status, "ladder 2 (cat dog)" in faulty) == (1, True)
    assert rare.endswith("hove is rare, and hidden between love and have")
    call("--check", "--worksheet", stdin="cat dog").assert_failed(1, "ladder 1")


@pytest.mark.parametrize(
    ("arguments", "pages", "box"),
    [
        ("12 --steps 3-5", [12], 10),
        ("3 --steps 3", [3], 12),
        ("6 --steps 4-6 --meanings", [3, 3], 10.5),
        ("4 --steps 4 --meanings", [2, 2], 12),
    ],
)
def test_ladders_take_few_pages_and_fill_them_evenly(arguments, pages, box):
    result = call("--puzzles", *arguments.split(), "--easy", "--worksheet", "--seed", 1)
    found = page_of(result).findall("body/div[@class='page']")
    assert [len(list(page.iter("table"))) for page in found] == pages
    assert set(map(float, re.findall(r"--box: ([\d.]+)mm", result.out))) == {box}


def test_a_ladder_that_fills_a_page_has_no_empty_page_before_it():
    with saved("cot\t" + "a bed " * 900) as path:
        result = call("cat", "cot", "--worksheet", "--glossary", path)
    assert len(page_of(result).findall("body/div[@class='page']")) == 1


def test_long_meanings_take_more_room():
    def pages(meaning):
        with saved(f"cot\t{meaning}") as path:
            result = call("--batch", "--worksheet", "--glossary", path, stdin="cat cot\n" * 5)
        return len(page_of(result).findall("body/div"))

    assert (pages("a bed"), pages("a bed " * 60)) == (1, 2)


@pytest.mark.parametrize(
    ("label", "across"), [("Easy", 4), ("Short vowel sounds", 3), ("x " * 45, 2)]
)
def test_a_label_widens_its_ladder_up_to_half_the_page(label, across):
    page = page_of(call("--check", "--worksheet", stdin=f"{label}: cat cot cog dog\n" * 4))
    assert len(page.find("body/div/div[@class='row']")) == across


def test_the_page_is_ascii_and_keeps_every_letter():
    result = call_on(["café", "cafa"], "café", "cafa", "--worksheet", "--title", "Échelles 😀")
    assert result.out.isascii()
    assert parse(result) == ([["café", "cafa"]], [["café", "cafa"]])
    assert texts(page_of(result).iter("h1")) == ["Échelles 😀", "Answers: Échelles 😀"]


def test_a_title_may_start_with_dashes():
    page = page_of(call("cat", "cot", "--worksheet", "--title=-- Week 3 --"))
    assert page.findtext("body/h1") == "-- Week 3 --"


def test_a_checked_word_with_no_meaning_is_named():
    result = call("--check", "--worksheet", "--meanings", stdin="love hove have hate")
    assert parse(result)[0] == [["love", "hove", "____", "____"]]
    result.assert_failed(0, "for lack of a meaning: 'hove'", out=result.out)


def test_only_what_can_do_harm_is_replaced_in_a_title_or_a_meaning():
    text = "Ladders \U0001fa77 \u2764\ufe0f \U000e0067"
    page = call("cat", "cot", "--worksheet", "--title", f"{text}\x07\udc80").out
    assert f"<title>{text}??</title>" in html.unescape(page)
    with saved(f"cot\ufe0f: {text}") as path:
        assert call("cat", "cot", "--glossary", path).lines == ["cat", f"___\t{text}"]


def test_english_is_claimed_only_for_what_is_english():
    sheet = ["cat", "cot", "--worksheet"]
    assert '<html lang="en">' in call(*sheet, "--meanings").out
    assert "lang=" not in call(*sheet, "--title", "词梯").out
    assert "lang=" not in call_on(["学校", "学生"], "学校", "学生", "--worksheet").out
    assert "lang=" not in call_on(["vrai", "frai"], "vrai", "frai", "--worksheet").out
    with saved("cot: un lit") as path:
        assert "lang=" not in call(*sheet, "--glossary", path).out


@pytest.mark.parametrize(
    ("options", "rule", "remark"),
    [
        (
            [],
            "in each row, change one letter to make a new word.",
            "Other answers may be right too.",
        ),
        (["--clues"], "in each row, change one letter to make a new word.", ""),
        (["--meanings"], "change one letter to make the word for each clue.", ""),
    ],
)
def test_each_kind_of_sheet_has_its_own_instruction(options, rule, remark):
    page = page_of(call("cat", "dog", "--worksheet", *options))
    assert page.findall("body/p")[1].text == f"Go from top to bottom: {rule}"
    assert page.findtext("body/section/p") == remark
