"""A "no" is true, and any advice that comes with it works."""

import random
import re
import weakref
from itertools import combinations

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import Terminal, call, call_on, saved

import wordladder

FRENCH = "zoom boom boum bout boat tout mais sont vous nous elle dans".split()


def advised(result):
    return set(re.findall(r"--\w+", result.err.partition("; try ")[2]))


def flattened(options):
    return [text for name, values in options.items() for text in (name, *values)]


@given(oracle.questions_with_kinds(most=16), st.data())
def test_advice_is_a_smallest_change_that_works_and_is_given_if_any_does(question, data):
    entries, start, end, _ = question
    others = sorted({entry.lower() for entry in entries} - {start, end})
    some_words = st.lists(st.sampled_from(others), min_size=1) if others else st.just(["zz"])
    fixed = data.draw(st.sampled_from([[], ["--steps", 3], ["--count"], ["--all", "--steps", 4]]))
    with saved([f"{word}: its meaning" for word in data.draw(some_words)]) as glossary:
        values = {"--common": [], "--avoid": [",".join(data.draw(some_words))]}
        if "--count" not in fixed and "--all" not in fixed:
            values["--glossary"] = [glossary]
        given_options = data.draw(st.sets(st.sampled_from(sorted(values))))
        if len(start) != len(end):
            given_options.add("--resize")

        def ask(changes):
            options = {name: values.get(name, []) for name in sorted(given_options ^ {*changes})}
            return call_on(entries, start, end, *fixed, *flattened(options), stream=Terminal)

        possible = given_options ^ {"--resize", "--anagram"}
        subsets = [set(x) for size in range(6) for x in combinations(sorted(possible), size)]
        working = [changes for changes in subsets if ask(changes).status == 0]
        result = ask(())
    assert result.out or "no ladder" in result.err
    advice = advised(result)
    smallest = [changes for changes in working if len(changes) == len(working[0])]
    assert advice in (smallest or [set()])


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        ("love envy", "'envy' has no neighbours; try --resize --anagram"),
        ("love envy --resize", "; try --anagram"),
        ("love envy --anagram --dot", "; try --resize"),
        ("--play love envy", "; try --resize --anagram"),
        ("queen kings", "in the words that are offered"),
        ("amber ocean --common", "; try --anagram and dropping --common"),
        ("cheap goods --meanings --easy", "offered; try dropping --easy"),
        ("love hate --steps 3 --meanings", "the shortest has 4; try dropping --meanings"),
        ("love hate --steps 2", "the shortest has 3"),
        ("glens clans", "offered; try --resize"),
        ("love haet", "did you mean 'heat' or 'hate' or 'halt'?"),
    ],
)
def test_on_the_built_in_list(arguments, ending):
    result = call(*arguments.split(), stream=Terminal)
    result.assert_failed(1, ending)
    assert result.err.endswith(f"{ending}\n")


SPELLINGS = [
    "--steps 3-4 --easy --meanings --to table,apple,bottle,camel,towel",
    "--steps 3-5 --easy --resize --to believe,cake,island,answer",
    "--steps 3 --easy --to edge,knee,comb,lamb,cake",
    "--steps 3-4 --easy --meanings --to chief,field,thief,piece,cake",
    "--steps 4 --meanings --to motion,nation,action",
]


def passed_over(result):
    """The words that a note or an error names as having no puzzle, and those of its advice."""
    note = re.search(r"(?:that ends|ending) in (.*)", result.err)
    return [re.findall(r"'(\w+)'", part) for part in note[1].partition("; try ")[::2]]


@pytest.mark.parametrize("options", SPELLINGS)
def test_advice_on_spelling_words_names_the_fewest_changes_and_all_that_they_rescue(options):
    switches = {"--easy", "--meanings", "--resize"}.intersection(options.split())
    fixed = ["--puzzles", 6, "--seed", 1, *(x for x in options.split() if x not in switches)]
    result = call(*fixed, *switches, stream=Terminal)
    barren, named = passed_over(result)

    def rescued(changes):
        found = call(*fixed, *switches ^ {*changes}, "--json").records
        return [word for word in barren if word in {puzzle["end"] for puzzle in found}]

    advice = advised(result)
    named = named or barren[:1]  # a single word need not be named twice
    assert named == rescued(advice) != []
    possible = switches ^ {"--resize", "--anagram"}
    for size in range(1, len(advice) + 1):
        most = max(len(rescued(changes)) for changes in combinations(possible, size))
        assert most == (len(named) if size == len(advice) else 0)
    assert "try" not in call(*fixed, *switches).err


@pytest.mark.parametrize("seed", range(4))
def test_on_tiny_lists_all_advice_on_puzzles_works_with_any_seed(seed):
    draw = random.Random(seed)
    words = "at ats ta tas cat cats act acts cot cots bat bats".split()
    followed = 0
    for _ in range(50):
        entries = [draw.choice([str, str, str.title])(x) for x in draw.sample(words, 7)]
        ends = [entry.lower() for entry in draw.sample(entries, 3)]
        switches = set(draw.sample(["--resize", "--anagram", "--common", "--easy"], 2))
        fixed = ["--puzzles", 3, "--steps", draw.choice(["1", "2", "2-3"]), "--to", ",".join(ends)]
        result = call_on(entries, *fixed, *switches, "--seed", seed, stream=Terminal)
        if advice := advised(result):
            barren, named = passed_over(result)
            for other_seed in range(3):
                again = call_on(entries, *fixed, *switches ^ advice, "--seed", other_seed)
                assert set(named or barren) <= {line.split()[1] for line in again.lines}
            followed += 1
    assert followed > 10


def test_advice_knows_that_another_word_has_taken_the_only_puzzle():
    question = "--puzzles 2 --steps 2 --easy --to chain,choir --seed 1".split()
    assert advised(call(*question, stream=Terminal)) == {"--resize"}
    assert call(*question, "--resize").status == 0


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--puzzles 2 --to cake,envy --seed 1", 0), ("love hate", 0), ("love envy", 1)],
)
def test_advice_that_runs_out_of_memory_spoils_no_answer(arguments, status, monkeypatch):
    def too_large(*_):
        raise MemoryError

    monkeypatch.setattr(wordladder.Trials, "load", too_large)
    monkeypatch.setenv("NO_COLOR", "1")
    result = call(*arguments.split(), stream=Terminal)
    assert result == call(*arguments.split())
    assert result.status == status


def test_many_sets_of_options_share_the_budget_and_leave_no_setter_behind(monkeypatch):
    setters, most, rescued = weakref.WeakSet(), [], wordladder.Setter.next_puzzle

    def counted(setter, *arguments):
        setters.add(setter)
        most.append(len(setters))
        return rescued(setter, *arguments)

    monkeypatch.setattr(wordladder.Setter, "next_puzzle", counted)
    question = "--puzzles 3 --steps 40 --easy --meanings --common --avoid dove --letters 2"
    call(*question.split(), stream=Terminal).assert_failed(1, "no puzzle")
    assert max(most) == 2
    assert 2 < len(most) < 64  # of 127 sets


@pytest.mark.parametrize("mode", [["--puzzles", 1], ["--play"]])
@pytest.mark.parametrize("ends", [["--to", "cat"], ["--letters", 3]])
def test_a_failure_to_set_any_puzzle_gets_advice_within_the_budget(mode, ends, monkeypatch):
    question = (["cat", "coat", "boat"], *mode, *ends, "--steps", 2)
    assert call_on(*question, stream=Terminal).err.endswith("; try --resize\n")
    monkeypatch.setattr(wordladder, "TRIALS_SHARE", 0)
    assert not advised(call_on(*question, stream=Terminal))


def test_for_a_spelling_word_too_rude_words_are_the_last_resort():
    entries = ["ship", "shit", "suit", "suite", "quite"]
    question = ["--puzzles", 1, "--steps", 2, "--to", "suit"]
    assert advised(call_on(entries, *question, stream=Terminal)) == {"--resize"}
    assert advised(call_on(entries[:3], *question, stream=Terminal)) == {"--rude"}


def test_of_as_few_changes_the_one_that_rescues_most_is_advised():
    entries = "cat coat tops stop dog god".split()
    question = ["--puzzles", 3, "--steps", 1, "--to", "cat,tops,dog"]
    err = call_on(entries, *question, stream=Terminal).err
    assert err.endswith("; try --anagram for 'tops', 'dog'\n")


def test_rude_words_are_not_advised_even_if_they_would_rescue_more():
    entries = "ship shit suit slit tops stop step".split()
    question = ["--puzzles", 3, "--steps", 2, "--resize", "--to", "ship,tops,zoo,suit"]
    err = call_on([*entries, "zoo"], *question, stream=Terminal).err
    assert err.endswith("; try --anagram for 'tops'\n")


def test_rude_words_are_the_last_resort():
    """Only shit stands between, unless a word that is avoided may."""
    near = "slit,skit,snit,smit,spit"
    question = ["ship", "suit", "--steps", 2]
    assert advised(call(*question, stream=Terminal)) == {"--rude"}
    assert call(*question, "--rude").status == 0
    assert advised(call("shin", "suit", "--steps", 3, "--avoid", near, stream=Terminal)) == {
        "--avoid"
    }


def test_both_sources_of_meanings_are_dropped_together():
    with saved("cat: a pet") as path:
        result = call(
            "love", "hate", "--steps", 3, "--meanings", "--glossary", path, stream=Terminal
        )
    assert result.err.endswith("; try dropping --meanings and dropping --glossary\n")


def test_a_script_a_batch_and_python_get_the_cause_at_no_cost(monkeypatch):
    monkeypatch.delattr(wordladder, "Trials")
    cause = "no ladder from 'love' to 'envy': 'envy' has no neighbours"
    assert call("love", "envy").err == f"wordladder: {cause}\n"
    assert call("--batch", stdin="love envy", stream=Terminal).err.endswith(f"{cause}\n")
    with pytest.raises(wordladder.NoLadderError, match=f"{cause}$"):
        wordladder.shortest_ladder("love", "envy")


def test_the_list_is_read_once_and_so_is_each_length(monkeypatch):
    loads, load = [], wordladder.OwnList.shelf
    monkeypatch.setattr(wordladder.OwnList, "shelf", lambda *x: loads.append(x[1]) or load(*x))
    with saved(["cat", "at", "ta", "tab"]) as path:
        read = wordladder.load_document
        monkeypatch.setattr(wordladder, "load_document", lambda *x: loads.append(path) or read(*x))
        assert advised(call("cat", "tab", path, stream=Terminal)) == {"--resize", "--anagram"}
    assert len(loads) == len(set(loads))


@pytest.mark.parametrize(("bound", "value"), [("TRIALS_SHARE", 0), ("SCAN_COST", 10**6)])
def test_trials_that_are_too_dear_give_the_cause_alone(bound, value, monkeypatch):
    question = (["cat", "at", "ax", "tax"], "cat", "tax")
    assert advised(call_on(*question, stream=Terminal)) == {"--resize"}
    monkeypatch.setattr(wordladder, bound, value)
    assert call_on(*question, stream=Terminal).err.endswith("has no neighbours\n")


def test_a_length_that_is_loaded_costs_nothing_however_large_the_list(monkeypatch):
    monkeypatch.setattr(wordladder, "SCAN_COST", 10**6)
    result = call_on(["cat", "Cot", "dot"], "cat", "dot", "--common", stream=Terminal)
    assert advised(result) == {"--common"}


def test_a_count_that_would_give_up_is_not_advised(monkeypatch):
    monkeypatch.setattr(wordladder, "MAX_EFFORT", 2_000_000)
    question = ["aaaaaa", "bbbbbb", "--steps", 20, "--common"]
    entries = ["zz", *map(str.title, oracle.cube(6))]
    assert advised(call_on(entries, *question, stream=Terminal)) == {"--common"}
    for mode in ("--count", "--all"):
        assert not advised(call_on(entries, *question, mode, stream=Terminal))


@pytest.mark.parametrize(
    ("arguments", "fact"),
    [
        ("--puzzles 1", "5 steps: the list gives no words of 4 letters, but 2 of 5"),
        ("--play --free", "5 steps: the list gives no words of 4 letters, but 2 of 5"),
        (
            "--puzzles 1 --letters 5 --steps 2-3",
            "2 to 3 steps: the list gives 2 words of 5 letters",
        ),
        ("--puzzles 1 --to black", "found no puzzle of 5 steps ending in 'black'"),
        ("--words --letters 7", ": the list gives no words of 7 letters, but 1 of 8"),
        ("--stats --avoid black,slack,elephant", "with --avoid, the list gives no words at all"),
    ],
)
def test_where_trying_is_dear_a_fact_stands_in_for_advice(arguments, fact):
    result = call_on(["black", "slack", "elephant"], *arguments.split(), stream=Terminal)
    assert (result.status, result.err[-len(fact) - 1 :]) == (1, f"{fact}\n")


def test_a_small_glossary_can_give_the_ends():
    with saved("cat: a pet\nhat: headwear\nrain: wet weather") as path:
        result = call("--puzzles", 2, "--glossary", path, "--letters", 3)
        assert result.err.endswith(
            "with --glossary, the list gives 2 everyday words of 3 letters\n"
        )
        assert call("--puzzles", 2, "--meanings", "--glossary", path, "--to", path).status == 0


@pytest.mark.parametrize("option", ["--easy", "--meanings"])
def test_a_list_that_is_mostly_not_english_is_refused(option):
    call_on(FRENCH, "zoom", "boom", option).assert_failed(2, f"{option} knows only English")
    assert call_on(FRENCH[:6], "zoom", "boom", option).err == ""
    assert call_on(FRENCH, "zoom", "boom").err == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("love to hate", "cannot read hate: a third argument is the word list"),
        ("words.txt love hate", "word list, which comes last"),
        ("--check words.txt love hate", "word list, which comes last"),
        ("love hate words.txt", "cannot read words.txt: No such file"),
        ("--check cold cord card ward", "too many arguments for --check, which reads standard"),
        ("play", "--play"),
        ("words.txt", "--play"),
        ("love hate --comon", "did you mean --common?"),
        ("love hate -json", "did you mean --json?"),
        ("love hate --zzz", "unknown option --zzz; see"),
    ],
)
def test_a_slip_in_the_call_gets_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call(*arguments.split()).assert_failed(2, cause)


def test_a_list_may_be_named_like_a_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("cat\ncot\n")
    assert call("cat", "cot", "words") == (0, "cat\ncot\n", "")
    call("words", "cat", "cot").assert_failed(2, "word list, which comes last")


def test_a_verdict_names_resize_only_if_that_would_help():
    assert "--resize" in call("--check", stdin="cat chat").out
    assert "--resize" not in call("--check", stdin="cat love").out


def test_a_glossary_in_another_language_can_be_the_list_too():
    with saved("chou: un légume\nchoc: un coup\nclou: une pointe\nflou: pas net") as path:
        arguments = ["--puzzles", 1, "--steps", 3, "--glossary", path]
        call(*arguments).assert_failed(1, "the built-in list lacks 2 words of the glossary")
        assert call(*arguments, path).status == 0
