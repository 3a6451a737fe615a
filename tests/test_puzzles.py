"""The puzzle maker."""

import random
import re
from collections import Counter
from datetime import date

import networkx as nx
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import Terminal, call, call_on, saved

import wordladder


def puzzles(count, steps, letters=4, seed=1):
    """Puzzles from the built-in list, each checked against NetworkX."""
    graph, everyday = oracle.built_in(letters)
    options = ["--steps", steps, "--letters", letters, "--seed", seed, "--json"]
    records = call("--puzzles", count, *options).records
    for puzzle in records:
        assert list(puzzle) == ["start", "end", "steps", "shortest", "ladder"]
        oracle.assert_ladder(graph, puzzle["ladder"], puzzle["start"], puzzle["end"], steps)
        assert everyday.issuperset(puzzle["ladder"])
        assert puzzle["shortest"] == nx.shortest_path_length(graph, puzzle["start"], puzzle["end"])
    assert len({frozenset((p["start"], p["end"])) for p in records}) == len(records)
    return records


@pytest.mark.parametrize(("letters", "sure_up_to"), [(4, 10), (5, 12)])
@pytest.mark.parametrize("steps", range(1, 21))
@pytest.mark.slow
def test_every_size_has_good_puzzles(steps, letters, sure_up_to):
    first, second = puzzles(2, steps, letters, seed=steps)
    assert min(first["shortest"], second["shortest"]) >= (steps if steps <= sure_up_to else 6)


def test_when_plenty_of_true_puzzles_run_out_those_with_a_short_cut_follow():
    entries = [*oracle.cube(7), "aaaaaac"]  # the last one gives pairs with a short cut
    found = call_on(entries, "--puzzles", 9999, "--steps", 2, "--letters", 7, "--json").records
    gaps = [puzzle["shortest"] for puzzle in found]
    assert gaps == [2] * (2**7 * 21 // 2 + 12) + [1] * 3


@pytest.mark.parametrize(("count", "steps", "most"), [(100, 5, 1), (10, 10, 2), (20, 15, 1)])
@pytest.mark.slow
def test_end_words_seldom_repeat(count, steps, most):
    uses = Counter(puzzle[key] for puzzle in puzzles(count, steps) for key in ("start", "end"))
    assert sum(uses.values()) == 2 * count
    assert max(uses.values()) <= most


@given(oracle.word_lists(most=10), st.integers(1, 6), st.integers(0, 9))
def test_a_small_list_gives_all_its_puzzles_best_first(entries, steps, seed):
    graph = oracle.graph_of(entries)
    for pool in (graph.subgraph(oracle.everyday_of(entries)), graph):
        ladders = [ladder for word in pool for ladder in oracle.ladders_from(pool, word, steps)]
        if ladders:
            break
    options = ["--steps", steps, "--letters", len(entries[0]), "--seed", seed, "--json"]
    result = call_on(entries, "--puzzles", 100, *options)
    assert all(puzzle["ladder"] in ladders for puzzle in result.records)
    pairs = sorted(sorted((puzzle["start"], puzzle["end"])) for puzzle in result.records)
    assert list(map(tuple, pairs)) == sorted({(x[0], x[-1]) for x in ladders if x[0] < x[-1]})
    gaps = [puzzle["shortest"] for puzzle in result.records]
    assert gaps == sorted(gaps, reverse=True)
    result.assert_failed(1, f"only {len(pairs)} " if pairs else "no puzzle", out=result.out)


def test_five_words_hold_four_steps_but_not_five():
    entries = ["bake", "cake", "fake", "lake", "make"]
    result = call_on(entries, "--puzzles", 1, "--steps", 4)
    assert (result.status, len(result.out.split())) == (0, 2)
    assert "fewer than 4 steps" in result.err
    call_on(entries, "--puzzles", 1, "--steps", 5).assert_failed(1, "no puzzle")


def test_the_built_in_list_never_falls_back_on_rare_words():
    assert call("--stats", "--letters", 20, "--json").records[0]["links"]
    call("--puzzles", 1, "--steps", 1, "--letters", 21).assert_failed(1, "no puzzle")


def test_a_seed_repeats_the_puzzles_and_batch_gives_their_key():
    worksheet = call("--puzzles", 10, "--steps", 6, "--seed", 1)
    assert worksheet == call("--puzzles", 10, "--steps", 6, "--seed", 1)
    assert worksheet != call("--puzzles", 10, "--steps", 6, "--seed", 2)
    key = call("--batch", "--steps", 6, stdin=worksheet.out)
    assert [len(line.split()) for line in key.lines] == [7] * 10
    assert oracle.built_in(4)[1].issuperset(key.out.split())


def test_the_default_is_five_steps_of_four_letters():
    (puzzle,) = call("--puzzles", 1, "--json").records
    assert (puzzle["steps"], len(puzzle["start"])) == (5, 4)


def made(arguments):
    return call("--json", "--seed", 1, "--puzzles", *arguments.split()).records


@pytest.mark.parametrize("letters", [4, 5])
@pytest.mark.slow
def test_the_ends_are_plain_words(letters):
    inflected = oracle.labelled("inflected")
    ends = {puzzle[key] for puzzle in puzzles(300, 5, letters) for key in ("start", "end")}
    assert len(ends) > 300
    assert ends.isdisjoint(inflected)


def test_one_seed_gives_unrelated_puzzles_at_different_sizes():
    assert len({made(f"1 --steps {steps}")[0]["start"] for steps in range(2, 8)}) == 6


def test_a_seed_may_be_a_date():
    before = date.today()
    today = call("--puzzles", 3, "--seed", "today")
    assert today in [call("--puzzles", 3, "--seed", day) for day in (before, date.today())]
    assert today != call("--puzzles", 3, "--seed", "2001-02-03")


@pytest.mark.parametrize(
    ("arguments", "sizes"),
    [("12 --steps 3-5", "333344445555"), ("7 --steps 2-4", "2223344"), ("2 --steps 4-4", "44")],
)
def test_a_range_is_spread_evenly_smallest_first(arguments, sizes):
    found = made(arguments)
    assert "".join(str(puzzle["shortest"]) for puzzle in found) == sizes
    assert len({puzzle[key] for puzzle in found for key in ("start", "end")}) == 2 * len(sizes)


def test_a_size_that_runs_out_leaves_its_share_to_the_others():
    chain = ["aaaa", "aaab", "aabb", "abbb", "bbbb"]
    result = call_on(chain, "--puzzles", 7, "--steps", "1-6", "--json")
    assert [puzzle["steps"] for puzzle in result.records] == [1, 1, 2, 2, 3, 3, 4]


def test_given_ends_are_used_in_turn():
    found = made("5 --to CAKE,hat --to sleep")
    assert [puzzle["end"] for puzzle in found] == ["cake", "hat", "sleep", "cake", "hat"]
    assert all(
        puzzle["shortest"] == 5 and puzzle["ladder"][-1] == puzzle["end"] for puzzle in found
    )


def test_an_end_with_no_puzzle_is_named_and_the_others_go_on():
    result = call("--puzzles", 3, "--to", "envy,cake")
    assert [line.split()[1] for line in result.lines] == ["cake"] * 3
    result.assert_failed(0, "'envy'", out=result.out)
    call("--puzzles", 1, "--to", "envy").assert_failed(1, "envy")
    call("--puzzles", 1, "--to", "cake,zzzz").assert_failed(1, "'zzzz' is not in the word list")


def test_each_end_takes_a_size_at_which_it_has_no_short_cut():
    entries = ["aaa", "aab", "abb", "bbb", "xx", "xy", "xz", "xw", "zz"]
    result = call_on(entries, "--puzzles", 2, "--steps", "2-3", "--to", "aaa,xx", "--json")
    found = {puzzle["end"]: (puzzle["steps"], puzzle["shortest"]) for puzzle in result.records}
    assert found == {"aaa": (2, 2), "xx": (2, 2)}


TWO_ENDS = "xx xy xz xw aaa aab abb aca ccb cca".split()  # every way to xx is one step


def test_an_end_with_only_short_cuts_has_its_turn_before_any_has_a_second():
    result = call_on([*TWO_ENDS, "q"], "--puzzles", 4, "--steps", 2, "--to", "xx,q,aaa")
    assert [line.split()[1] for line in result.lines] == ["aaa", "xx", "aaa", "xx"]
    assert result.err.splitlines() == [
        "wordladder: found no puzzle that ends in 'q'",
        "wordladder: 2 puzzles can be solved in fewer than 2 steps",
    ]


def test_every_word_of_a_spelling_list_is_on_the_sheet():
    found = made("6 --steps 6 --easy --to cat,dog,pig,hen,cow,bat")
    assert [puzzle["end"] for puzzle in found] == "cat cow dog pig hen bat".split()
    assert [puzzle["shortest"] == 6 for puzzle in found] == [True] * 2 + [False] * 4


def test_an_end_with_no_puzzle_is_named_even_if_the_sheet_is_full_without_it():
    result = call("--puzzles", 1, "--to", "envy,cake")
    result.assert_failed(0, "no puzzle that ends in 'envy'", out=result.out)


def test_an_end_that_runs_out_is_not_named():
    entries = "xx xy aaa aab aac aad".split()
    result = call_on(entries, "--puzzles", 4, "--steps", 1, "--to", "xx,aaa")
    assert (result.status, result.err) == (0, "")


def test_an_end_takes_a_short_cut_in_everyday_words_before_a_size_that_needs_a_name():
    entries = "aaa aab aac Bac Bbc qqq qqy qyy yyy".split()
    result = call_on(entries, "--puzzles", 2, "--steps", "2-3", "--to", "qyy,aaa", "--json")
    assert [(x["end"], x["steps"]) for x in result.records] == [("qyy", 2), ("aaa", 2)]


def test_where_no_end_has_a_true_puzzle_they_take_turns_and_share_the_sizes():
    entries = "xx xy xz xw aaa aab aac aad".split()
    result = call_on(entries, "--puzzles", 2, "--steps", "2-3", "--to", "xx,aaa", "--json")
    assert [(x["end"], x["steps"]) for x in result.records] == [("xx", 2), ("aaa", 3)]
    assert result.err == ""


def test_a_short_cut_is_looked_for_from_an_end_that_is_not_accepted():
    graph, everyday = oracle.built_in(4)
    gaps = nx.single_source_shortest_path_length(graph.subgraph({*everyday, "hove"}), "hove")
    assert {gaps[puzzle["start"]] for puzzle in made("100 --steps 5 --to hove --common")} == {5}


@pytest.mark.parametrize("end", ["believe", "believed", "believer", "carries", "stopping"])
def test_no_puzzle_starts_with_a_form_of_its_end_or_of_its_stem(end):
    stems = ["believe", "carry", "stop"]
    (family,) = [forms for forms in map(wordladder.endings_of, stems) if end in forms]
    found = made(f"200 --steps 1-3 --resize --to {end}")
    assert found
    assert family.keys().isdisjoint(puzzle["start"] for puzzle in found)


def test_a_form_may_be_a_rung():
    options = "--puzzles 9 --steps 1-2 --resize --to tables --json".split()
    result = call_on(["cable", "table", "tables"], *options)
    assert [puzzle["ladder"] for puzzle in result.records] == [["cable", "table", "tables"]]


@pytest.mark.parametrize("end", ["colour", "carried", "believed", "stories"])
def test_but_not_of_a_puzzle_with_a_short_cut(end):
    found = made(f"60 --steps 3-5 --easy --resize --to {end},cake")
    padded = [x["ladder"] for x in found if x["end"] == end and x["shortest"] < x["steps"]]
    assert wordladder.family_of(end).isdisjoint(word for x in padded for word in x[:-1])
    assert len(found) == 60


def test_a_short_cut_goes_round_the_forms_and_may_pass_any_other_word():
    entries = "bakes baked cakes caked makes".split()
    found = call_on(entries, "--puzzles", 9, "--steps", 3, "--to", "bakes", "--json").records
    assert [puzzle["ladder"] for puzzle in found] == [["caked", "cakes", "makes", "bakes"]]


def test_starts_that_only_a_form_leads_to_cost_no_effort(monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 1000)
    entries = ["bakes", "baked", *(f"{letter}aked" for letter in "cdfghjklmn")]
    call_on(entries, "--puzzles", 1, "--steps", 4, "--to", "bakes").assert_failed(1, "no puzzle")


def test_a_word_whose_only_ladder_is_its_own_forms_leaves_its_place_to_the_next():
    result = call(*"--puzzles 2 --steps 3-5 --easy --resize --seed 1 --to colour,rain,cake".split())
    assert [line.split()[1] for line in result.lines] == ["rain", "cake"]
    assert result.err == "wordladder: found no puzzle that ends in 'colour'\n"


@pytest.mark.parametrize("seed", range(6))
def test_no_word_with_a_short_cut_comes_before_one_with_a_fresh_true_puzzle(seed):
    """On tiny lists of stems and their forms."""
    draw = random.Random(seed)
    words = [f"{a}{b}t{ending}" for a in "bcmr" for b in "ao" for ending in ("", "s", "ed")]
    checked = 0
    for _ in range(60):
        entries = draw.sample(words, draw.randint(6, 12))
        ends = draw.sample(entries, 4)
        options = ["--steps", draw.choice(["3", "2-3", "3-5"]), "--resize", "--seed", seed]
        options += ["--json", "--to", ",".join(ends), "--puzzles"]
        sheet = call_on(entries, *options, 4).records
        for place, puzzle in enumerate(sheet):
            before = sheet[:place]
            is_first_turn = all(x["end"] != puzzle["end"] for x in before)
            if is_first_turn and any(x["shortest"] < x["steps"] for x in before):
                assert puzzle["shortest"] < puzzle["steps"] or is_copy(puzzle, before), options
                checked += 1
    assert checked > 5


def is_copy(puzzle, others):
    pairs = [(puzzle["ladder"], other["ladder"]) for other in others]
    return any(set(a[1:-1]) <= set(b) or set(b[1:-1]) <= set(a) for a, b in pairs)


def test_an_end_with_no_other_start_is_named_even_if_the_sheet_is_full():
    result = call("--puzzles", 1, "--steps", "3-5", "--easy", "--resize", "--to", "believe,cake")
    result.assert_failed(0, "found no puzzle that ends in 'believe'", out=result.out)
    assert result.out.endswith(" cake\n")


def test_components_that_are_too_small_cost_no_effort(monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 1000)
    groups = [chr(0x4E00 + i) * 5 + letter for i in range(2000) for letter in "abcde"]
    chain = ["z" * (6 - changed) + "y" * changed for changed in range(6)]
    result = call_on(groups + chain, "--puzzles", 1, "--letters", 6, "--seed", 1)
    assert set(result.out.split()) == {chain[0], chain[-1]}


def test_ends_from_a_file_keep_its_order_and_bad_ones_are_left_out():
    with saved("1. Rain\n2. santa\n3. cake\n4. hat\n5. dog\n") as path:
        result = call("--puzzles", 4, "--to", path, "--to", "sleep", "--avoid", "dog")
    assert [line.split()[1] for line in result.lines] == ["rain", "cake", "hat", "sleep"]
    assert result.status == 0
    assert result.err.splitlines() == [
        "wordladder: left out of --to, as not in the word list: 'santa'",
        "wordladder: left out of --to, as to be avoided: 'dog'",
    ]
    with saved(["santa"]) as path:
        result = call("--puzzles", 1, "--to", path)
    assert (result.status, result.out) == (1, "")


def test_many_ends_that_fail_take_one_line_for_each_cause():
    unknown = ["zz" + letter for letter in "abcdefghijklmnopqrst"]
    with saved([*unknown, "envy", "ugly", "cake"]) as path:
        result = call("--puzzles", 3, "--to", path)
    first, second = result.err.splitlines()
    assert re.search(r"not in the word list: 'zza', .* and 12 more$", first)
    assert second.endswith("no puzzle that ends in 'envy', 'ugly'")


def test_a_last_word_with_no_meaning_is_named():
    for output in ([], ["--json"], ["--worksheet"]):
        result = call("--puzzles", 3, "--steps", 2, "--to", "hove,cake", "--meanings", *output)
        result.assert_failed(0, "printed whole, for lack of a meaning: 'hove'", out=result.out)


def test_words_to_avoid_may_be_in_a_file():
    with saved('["cot", "Cog", "santa", "x-ray"]') as path:
        assert call("cat", "dog", "--avoid", path) == call("cat", "dog", "--avoid", "cot,cog")
    assert call("cat", "dog") != call("cat", "dog", "--avoid", "cot,cog")


def test_puzzles_from_any_list_are_rude_only_if_asked():
    entries, options = ["ship", "shit", "suit", "slip"], ["--puzzles", 9, "--json", "--steps"]

    def words(*more):
        return {word for x in call_on(entries, *options, *more).records for word in x["ladder"]}

    assert words(1) == words("1-3") == {"ship", "slip"}
    assert words(1, "--rude") == words(3, "--rude") == set(entries)

    def advice(*more):
        return call_on(entries, *options, *more, stream=Terminal).err.partition("; try ")[2]

    assert advice(3) == advice(2, "--to", "suit") == "--rude\n"
    assert advice(3, "--common") == "--rude\n"
    with saved(entries) as path:
        assert call(*options, 3, "--everyday", path, stream=Terminal).err.endswith("try --rude\n")
    assert advice(1) == advice(4) == ""  # there is a puzzle without it, and then none with it


def test_a_small_list_still_falls_back_on_sensitive_words():
    result = call_on(["last", "lust", "just"], "--puzzles", 1, "--steps", 2, "--json")
    assert result.records[0]["ladder"][1] == "lust"


@pytest.mark.parametrize("options", [[], ["--to", "coop"], ["--to", "took", "--steps", "2-4"]])
def test_a_puzzle_from_any_list_has_no_slur_even_if_there_is_no_other(options):
    slurs = ["gook", "gooks", "wops", "dago"]  # the first is the only way from good to cook
    entries = ["good", "cook", "coop", "took", "hops", "dado", *slurs]
    arguments = ["--puzzles", 99, "--json", "--steps", 2, *options]
    for more, expected in ([], False), (["--rude"], True):
        records = call_on(entries, *arguments, *more).records
        assert records
        assert any(word in slurs for x in records for word in x["ladder"]) == expected
    call_on(["good", "gook", "cook"], "--puzzles", 1, "--steps", 2).assert_failed(1, "no puzzle")
