"""--worksheet: the page, parsed. tests/README.md tells how to look at it in print."""

import re
from xml.etree import ElementTree

import pytest
from support import call, call_on


def parse(result):
    """Each numbered ladder as rows, with _ for an empty box, and the answers."""
    page = ElementTree.fromstring(result.out.replace('"utf-8">', '"utf-8"/>'))  # else it is XML
    assert not [e for e in page.iter() if e.tag == "script" or {"src", "href"} & set(e.attrib)]
    assert page.findtext("body/h1")
    assert page.findtext("body/p").startswith("Name")
    tables = list(page.iter("table"))
    assert [table.findtext("caption") for table in tables] == [
        str(n + 1) for n in range(len(tables))
    ]
    ladders = [["".join(box.text or "_" for box in row) for row in t.iter("tr")] for t in tables]
    return ladders, [item.findtext("bdi").split(" – ") for item in page.find("body/section/ol")]


@pytest.mark.parametrize("options", [[], ["--clues"], ["--resize"]])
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


def test_a_puzzle_that_fails_is_named_and_left_out():
    result = call("--batch", "--worksheet", stdin="cat dog\n<b> zzz\n\nwet dry\n")
    assert [rows[0] for rows in parse(result)[0]] == ["cat", "wet"]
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


@pytest.mark.parametrize(("options", "is_open"), [([], True), (["--clues"], False)])
def test_other_answers_are_allowed_only_where_there_may_be_some(options, is_open):
    assert ("Other answers" in call("cold", "warm", "--worksheet", *options).out) == is_open
