"""--check: the referee, and answers as people and programs write them."""

import json
from itertools import product

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import call, call_on

from wordladder import WordList


@given(oracle.word_lists(most=12), st.data())
def test_check_agrees_with_networkx(entries, data):
    graph = oracle.graph_of(entries)
    ladder = [data.draw(st.sampled_from(list(graph)))]
    for _ in range(data.draw(st.integers(0, 4))):
        ladder.append(data.draw(st.sampled_from(list(graph[ladder[-1]]) * 9 + list(graph))))
    separator = data.draw(st.sampled_from(["\n", "\r\n\r\n", " ", ", ", "-", " – ", "->", " → "]))
    result = call_on(entries, "--check", "--json", stdin=separator.join(ladder).upper())
    (verdict,) = result.records
    if nx.is_simple_path(graph, ladder) and len(ladder) > 1:
        shortest = nx.shortest_path_length(graph, ladder[0], ladder[-1])
        assert verdict == {"valid": True, "steps": len(ladder) - 1, "shortest": shortest}
    else:
        assert list(verdict) == ["valid", "error"]
    assert result.status == (not verdict["valid"])


@pytest.mark.parametrize(
    ("ladder", "arguments", "fault"),
    [
        ("love lxve hate", [], "word 2, 'lxve', is not in the word list"),
        ("love hove hate", [], "word 3, 'hate', changes 2 letters"),
        ("love dove love", [], "word 3, 'love', has been used"),
        ("love loves", [], "word 2, 'loves', has 5 letters"),
        ("l0ve love", [], "word 1, 'l0ve', is not a word"),
        ("\x1bc" + "x" * 999, [], "word 1, '?cx"),
        ("love lave late", ["--common"], "word 2, 'lave', is not an everyday word"),
        ("love lave late", ["--avoid", "lave"], "word 2, 'lave'"),
        ("dove love", ["love", "dove"], "starts at 'dove'"),
        ("love hove", ["love", "dove"], "ends at 'hove'"),
        ("love hove", ["--steps", 2], "has 1 step, not 2"),
    ],
)
def test_check_names_the_first_fault(ladder, arguments, fault):
    result = call("--check", *arguments, stdin=ladder)
    (verdict,) = result.lines
    assert fault in verdict
    assert len(verdict) < 100
    result.assert_failed(1, "1 of 1", out=result.out)


@pytest.mark.parametrize("mode", [[], ["--all"], ["--common"]])
def test_check_takes_the_output_of_the_solver(mode):
    ladders = call("lave", "warm", *mode).out
    result = call("--check", "lave", "warm", *set(mode) - {"--all"}, stdin=ladders)
    assert result.status == 0
    assert len(result.lines) == (ladders.count("\n") if mode == ["--all"] else 1)
    assert all("a shortest ladder" in line for line in result.lines)


def test_check_judges_each_line():
    result = call("--check", stdin="cat cut cot\ncat dog\nCOLD -> CORD\n")
    assert result.status == 1
    assert [line.split(":")[0] for line in result.lines] == ["valid", "not valid", "valid"]
    assert "the shortest has 1" in result.lines[0]


@pytest.mark.parametrize("stdin", ["", "\n \n"])
def test_nothing_to_check_is_a_failure(stdin):
    call("--check", stdin=stdin).assert_failed(1, "nothing to check")


@pytest.mark.parametrize(
    ("ends", "status", "cause"),
    [
        ("love zzzz", 1, "'zzzz' is not in"),
        ("love cat", 2, "--resize"),
        ("c_t cat", 2, "not a word"),
    ],
)
def test_the_ends_are_validated(ends, status, cause):
    call("--check", *ends.split(), stdin="love hove").assert_failed(status, cause)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pupil 4: cat cot dot dog", [("Pupil 4", 3)]),
        ("4: cat cot\n5: cat-cot-dot", [("4", 1), ("5", 2)]),
        ("A: cat cot\nB:\nC: cat\nD: cat, cot.", [("A", 1), ("B", None), ("C", None), ("D", 1)]),
        ("A:\ncat\ncot\n\nB:\ncat cot dot\ncat cut", [("A", 1), ("B", 2), ("", 1)]),
        ("A: cat\ncot\nB: cat\n↓\ncot\n↓\ndot", [("A", 1), ("B", 2)]),
        ("\x1b[2J: cat cot", [("\x1b[2J", 1)]),
        ("1. cat\n2) cot\n3: dot\nStep 4: dog", [("", 3)]),
        ("1. cat 2. cot 3.dot", [("", 2)]),
        ("['cold', 'cord']\n[\"cat\",\"cot\"]\n(“cat”, “cot”)", [("", 1)] * 3),
        ('[\n  "cat",\n  "cot"\n]', [("", 1)]),
        ("cat\ncot\n\ncold\ncord\ncard\n\n\n", [("", 1), ("", 2)]),
        ("\ncat\n\ncot\n\ndot\n", [("", 2)]),
        ("cat\n\ncot\n\n\ncold\n\ncord", [("", 1), ("", 1)]),
        ("cat\n\ncold\ncord\n\ndog", [("", None), ("", 1), ("", None)]),
        ("`cat` -> `cot`\n```text\ncat\ncot\n```\n```\ndog\n```", [("", 1), ("", 1), ("", None)]),
        ("<answer>cat cot</answer>\n<answer>\ndog\ndot\n</answer>", [("", 1), ("", 1)]),
        (
            "A: cat cot (one step).\n(cat, cot) (steps: 1)\n(cat) (cot)",
            [("A", 1), ("", 1), ("", 1)],
        ),
        ("1) cat 2) cot)", [("", 1)]),
        ("cat (cot dot", [("", 2)]),
        ("First <answer>cat</answer>\nThen <answer>cot</answer>", [("", 1)]),
        ("cat -> <answer>cot</answer>", [("", 1)]),
        ("cat\ncot\ndog dig dug", [("", 1), ("", 2)]),
        ("A:\n\ncat\ncot", [("A", 1)]),
        ("cat\ncot (a to o)\n(1 step)", [("", 1)]),
        ('{"label": "A", "steps": 1.0, "ladder": "B: cat cot"}', [("A", 1)]),
        ('{"label": 7, "ladder": 5}\n{"label": "B", "end": "c_t"}', [("7", None), ("B", None)]),
        ('cat\ncot\n{"ladder": "A: dog dot"}', [("", 1), ("A", 1)]),
    ],
)
def test_answers_as_people_write_them(text, expected):
    verdicts = call("--check", "--json", stdin=text).records
    assert [(verdict.get("label", ""), verdict.get("steps")) for verdict in verdicts] == expected


def test_the_label_is_repeated():
    result = call("--check", stdin="Ann: cat cot\nBo: cat dog")
    assert [line.split(": ")[:2] for line in result.lines] == [
        ["Ann", "valid"],
        ["Bo", "not valid"],
    ]


@pytest.mark.parametrize(
    "label", ["a/" * 99, "Ann\xa0Lee", " a\u200bb\u2028", "", "\x1b[2J\x9b\u202e", "\ud800"]
)
def test_in_json_a_label_comes_back_exactly_and_harms_no_terminal(label):
    for in_ascii in True, False:
        line = json.dumps({"label": label, "ladder": "A: cat\u200b cot"}, ensure_ascii=in_ascii)
        result = call("--check", "--json", stdin=f"\ufeff{line}")
        assert result.records == [{"valid": True, "steps": 1, "shortest": 1, "label": label}]
        assert set(result.out).isdisjoint("\x1b\x9b\u202e\ud800")


@pytest.mark.parametrize(
    "label",
    [
        "true",
        "false",
        "0",
        "1.10",
        "9" * 24,
        "9" * 5000,
        '["é", null]',
        '{"id": -' + "9" * 24 + "}",
    ],
    ids=lambda label: label[:12],
)
def test_a_label_that_is_no_string_comes_back_as_its_json_text(label):
    (verdict,) = call(
        "--check", "--json", stdin=f'{{"label": {label}, "ladder": "cat cot"}}'
    ).records
    assert verdict == {"valid": True, "steps": 1, "shortest": 1, "label": label}


@pytest.mark.parametrize(
    "mark", ["➡️", "👉", "👉🏽", "▶️", "⬇️", "⟶", "|", "»", "~", "*", "★", "❓", "👨‍👩‍👧"]
)
@pytest.mark.parametrize(
    "layout", ["cat _ cot _ dot", "cat\n_\ncot\n_\ndot", "1: _ cat\n2: cot _\n3: dot"]
)
def test_arrows_emoji_bars_and_stars_only_divide_words(mark, layout):
    assert call("--check", stdin=layout.replace("_", mark)).out.startswith("valid: 2 steps")


BLANKS = ["____", "_", "_ _ _", r"\_\_", "?", "???", "？", "...", "…", ". . .", "⋯"]
WRITINGS = [  # of each word with its number, and what stands between them
    *(("{word}", mark) for mark in (" ", ", ", "\n", "\n\n", " -> ", "-", " | ", "👉", "/")),
    *((word, " ") for word in ("{n}. {word}", "{n}️⃣ {word}", "**{word}**", "'{word}'", "[{word}]")),
    *((word, "\n") for word in ("Step {n}: {word}", "✅ Step {n}: {word}", "{n}) `{word}`")),
]


@pytest.mark.parametrize(("form", "between"), WRITINGS)
def test_an_answer_with_a_blank_for_any_word_is_not_valid(form, between):
    words = WordList()
    ladder = "cat cot cog dog".split()

    def verdicts(rungs):
        text = between.join(form.format(n=n, word=word) for n, word in enumerate(rungs, 1))
        as_list = [rung.replace(" ", "").replace("⋯", "…") for rung in rungs]
        stdin = "\n".join([text, json.dumps({"ladder": text}), json.dumps({"ladder": as_list})])
        by_itself = call("--check", "--json", stdin=stdin).records
        return [*by_itself, words.check(text), words.check(text, "cat", "dog")]

    assert verdicts(ladder) == [{"valid": True, "steps": 3, "shortest": 3}] * 5
    for place, blank in product(range(len(ladder)), BLANKS):
        unfinished = [*ladder[:place], blank, *ladder[place + 1 :]]
        missing = {"valid": False, "error": f"word {place + 1} is missing"}
        assert verdicts(unfinished) == [missing] * 5, unfinished


def test_our_own_clues_are_no_answer():
    clues = call("--puzzles", 20, "--steps", "2-6", "--clues", "--seed", 1).out
    assert not any(x["valid"] for x in call("--check", "--json", stdin=clues).records)
    result = call("--check", stdin="Ann: cold ____ ____ ____")
    result.assert_failed(1, "1 of 1", out="Ann: not valid: word 2 is missing\n")


@pytest.mark.parametrize(
    ("question", "is_valid"),
    [
        ({}, False),
        ({"start": "cold"}, False),
        ({"end": "cold"}, False),
        ({"steps": 0}, False),
        ({"start": "cold", "end": "COLD"}, True),
    ],
)
def test_one_word_is_an_answer_only_if_it_is_both_ends(question, is_valid):
    right = {"valid": False, "error": "it has only one word"}
    if is_valid:
        right = {"valid": True, "steps": 0, "shortest": 0}
    line = json.dumps({"ladder": ["cold"], **question})
    assert call("--check", "--json", stdin=line).records == [right]
    assert WordList().check("cold", **question) == right


def test_so_it_is_in_text():
    assert call("--check", stdin="Ann: cold").out == "Ann: not valid: it has only one word\n"
    assert call("--check", "cold", "cold", stdin="Ann: cold").status == 0
    assert "'zoo', changes 3" in call("--check", stdin="✅ Step 1: cat\n✅ Step 2: zoo").out


@pytest.mark.parametrize(
    "text",
    [
        "1️⃣ cat 2️⃣ cot",
        "1⃣cat 2⃣cot",
        "9️⃣ cat\n1️⃣0️⃣ cot",
        "1️⃣: cat\n2️⃣: cot",
        "cat cot!",
        "cat -> **cot**!! (one step)!",
    ],
)
def test_a_keycap_is_a_number_and_an_exclamation_mark_a_full_stop(text):
    assert call("--check", stdin=text).out == "valid: 1 step, a shortest ladder\n"


def test_an_emoji_divides_words_but_a_digit_or_a_mark_in_one_does_not():
    assert call("--check", stdin="cat➡️cot👉dot").status == 0
    for wrong in "c0rd", "c_rd", "0":
        assert (
            f"word 2, '{wrong}', is not a word" in call("--check", stdin=f"cold {wrong} card").out
        )


def test_as_text_a_label_is_clipped_and_made_safe():
    out = call("--check", stdin="\x1b" + "a" * 200 + ": cat cot").out
    assert out.startswith(f"?{'a' * 49}...{'a' * 50}: valid")


JSON_LINES = [
    ({"ladder": ["cat", "cot"]}, None),
    ('{"note": "a\u2028b", "ladder": ["cat", "cot"]}', None),
    ({"start": "DOG", "end": "dot", "ladder": "dog -> dot", "id": 7}, None),
    ({"end": "dot", "steps": 2, "ladder": ["cat", "cot", "dot"]}, None),
    ({"start": None, "steps": None, "ladder": ["cat", "cot"]}, None),
    ({"end": "dog", "steps": 2, "ladder": ["cat", "cot", "dot"]}, "ends at 'dot'"),
    ({"ladder": ["cat", "cut", "cot"]}, "2 steps, not 1"),
    ({"ladder": ["cat"]}, "ends at 'cat'"),
    ({"ladder": ["cat cot"]}, "starts at"),
    ({"ladder": []}, "empty"),
    ({"ladder": ""}, "empty"),
    ({"answer": "cat cot"}, "the line has no key 'ladder'"),
    ({"ladder": None}, "ladder must be"),
    ({"ladder": {"cat": 1, "cot": 2}}, "ladder must be"),
    ({"ladder": ["cat", 5]}, "must be str"),
    ({"ladder": ["cat", "cot"], "steps": True}, "steps must be int"),
    ({"ladder": ["cat", "cot"], "start": "\ud800"}, "not a word"),
    ({"ladder": ["cat", "cot"], "steps": 1.5}, "steps must be int"),
    ('{"ladder": ["cat", "cot"], "id": ' + "9" * 10**6 + "}", None),
    ('{"ladder": ["cat", "co', "broken JSON"),
    ('{"a":' * 100_000, "broken JSON"),
]


def test_each_line_of_json_gets_one_verdict_on_its_own_question():
    stdin = "\n".join(x if isinstance(x, str) else json.dumps(x) for x, _ in JSON_LINES)
    verdicts = call("--check", "cat", "cot", "--steps", 1, "--json", stdin=stdin).records
    assert len(verdicts) == len(JSON_LINES)
    for verdict, (_, fault) in zip(verdicts, JSON_LINES):
        assert fault in verdict["error"] if fault else verdict["valid"]


def test_our_own_json_can_be_piped_back():
    answers = call("--batch", "--json", stdin="cat dog\n\nlove zzzz\nlove hate\n").out
    verdicts = call("--check", "--json", stdin=answers).records
    assert [verdict["valid"] for verdict in verdicts] == [True, False, False, True]


def test_with_common_the_ends_may_be_rare():
    entries = ["Cat", "cot", "Cog"]
    assert call_on(entries, "--check", "--common", stdin="cat cot cog").status == 0


def test_the_shortest_is_measured_among_offered_words():
    entries = ["cat", "cot", "dot", "dog", "dig", "cag", "dag"]  # the last two are not easy
    ladder = "cat cot dot dog dig"
    shortest = [
        call_on(entries, "--check", "--json", *level, stdin=ladder).records[0]["shortest"]
        for level in ([], ["--easy"])
    ]
    assert shortest == [3, 4]


@pytest.mark.parametrize(
    "text",
    [
        "Step 1: cold\nStep 2: cord\nStep 3: card",
        "Ann:\n1. `cold`\n2. `cord`\n\n",
        "<answer>\ncold -> cord (1 step)\n</answer>",
        "**Step 1:** cold\n**Step 2:** cord",
        "Start: cold\ncord\nEnd: card",
        "(1) cold (2) cord",
        "cold\ncard",
    ],
)
def test_text_and_a_string_in_json_are_read_alike(text):
    as_text = call("--check", "--json", stdin=text)
    assert as_text == call("--check", "--json", stdin=json.dumps({"ladder": text}))
    assert as_text.records[0]["valid"] == ("cord" in text)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("cat\ncot\n\ndot\ndog", [3]),
        ("Ann:\n\ncat\ncot\ndot\ndog", [3]),
        ("cat\ncot\ncat\ncot\ndot\ndog", [None]),
        ("cat\n\ncot\ndot\n\n\nDOG\n\ncat\ncot\ncog\ndog", [3, 3]),
        ("cat\ncot\n\nCat\ncot\ncog\ndog", [None, 3]),
        ("cat\ncot\ncog\nDog\n\ndig", [3, None]),
    ],
)
def test_given_the_ends_a_blank_line_ends_a_ladder_only_at_one_of_them(text, steps):
    verdicts = call("--check", "cat", "dog", "--json", stdin=text).records
    assert [verdict.get("steps") for verdict in verdicts] == steps


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("[1. cold 2. cord 3. card]", None),
        ("I think that it is <answer>cold cord card</answer>, in two steps.", None),
        ("Put it in <answer></answer> tags, so: here <answer>cold, cord, card</answer>", None),
        ("Ann: <answer>cold cord card</answer>", "Ann"),
        ("<answer>cold cord card</answer> Confidence: high", None),
        ("<answer>cold cord card</answer> Explanation:", None),
        ("cold <answer>cold cord card</answer>", None),
        ("Start: cold <answer>cold cord card</answer>", "Start"),
        ("cord <answer>cold cord card</answer>", None),
        ("COLD/CORD/CARD", None),
        ("cold / cord / card", None),
        ("4: cold/cord/card", "4"),
        ("1.cold/2.cord/3.card", None),
        ("co1d <answer>cold cord card</answer>", None),
        ("Ann: I think <answer>cold cord card</answer>", "Ann"),
        ("Plan: go via cord. Answer: <answer>cold cord card</answer>", "Plan"),
        ("<answer>cold</answer> <answer>cord</answer> <answer>card</answer>", None),
        ("cold -> <answer>cord</answer> -> card", None),
        ("Bo: cold -> <answer>cord -> card</answer>", "Bo"),
        ("<answer>cold bold</answer>, no, <answer>cold cord card</answer>", None),
        ('{"ladder": "Think: hard.\\nSo <answer>cold cord card</answer>"}', None),
        ('{"ladder": "Let me think.\\nIt is\\n<answer>\\ncold\\ncord\\ncard\\n</answer>"}', None),
    ],
)
def test_a_ladder_among_other_text(line, label):
    (verdict,) = call("--check", "--json", stdin=line).records
    assert (verdict["valid"], verdict["steps"], verdict.get("label")) == (True, 2, label)


def test_a_faulty_ladder_with_a_tag_on_each_word_is_judged_whole():
    assert "changes 3" in call("--check", stdin="<answer>cat</answer> <answer>dog</answer>").out
