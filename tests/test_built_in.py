"""The built-in word list."""

import subprocess
import sys
from pathlib import Path

import pytest
from build import curated
from oracle import labelled
from support import ROOT

from wordladder import BuiltIn

FOLDER = ROOT / "words/english"
ENTRIES = {entry for path in FOLDER.glob("*.txt") for entry in path.read_text().split()}
WORDS = {entry.lower() for entry in ENTRIES}
EVERYDAY = WORDS & ENTRIES


def test_each_file_has_the_words_of_its_length():
    for path in FOLDER.glob("*.txt"):
        words = path.read_text().lower().split()
        assert words == sorted(set(words))
        assert all(w.isascii() and w.isalpha() and len(w) == int(path.stem) for w in words)


def test_what_is_a_word():
    assert set("grey gray axe donut loch cafe app admin intro tech sept".split()) <= WORDS
    assert WORDS.isdisjoint("lote paris mph etc b cs kb".split())


def test_slurs_are_out_and_sensitive_words_are_not_everyday():
    slurs = curated("slurs")
    assert WORDS.isdisjoint(slurs)
    assert WORDS.isdisjoint(slur + "s" for slur in slurs)
    assert curated("sensitive") | curated("rude") | curated("rare") <= WORDS - EVERYDAY
    assert EVERYDAY.isdisjoint("fuck shit cunt piss twat wank dick porn fag coon dyke".split())


def test_recent_and_informal_words_are_there():
    assert set("bot carb zen wifi udon ebook vlog emoji selfie".split()) <= WORDS


def test_everyday_words_are_judged_form_by_form():
    assert set("teal geek oat cola mommy him coy hay".split()) <= EVERYDAY
    odd = "wot hims gybe coyer hayed lades slave urine teat butt hell gay".split()
    assert set(odd) <= WORDS - EVERYDAY - labelled("rude")


def test_an_everyday_word_is_both_known_and_met():
    met = """irk orb eon pip yoyo tees mayo pubs quay sown inks moos elms vats chins foams
        halve baste chafe piggy pleat cheater boneless bandana"""
    assert set(met.split()) <= EVERYDAY
    assert set("tased blase sarge thine woks dazes busked".split()) <= WORDS - EVERYDAY
    assert {"pap", "non", "woah"} <= WORDS - EVERYDAY
    assert set("abled debone defund nerf sherpa".split()) <= WORDS


def test_easy_words():
    assert (
        set("cat dogs mommy puppy jumped elephants fig yam rid ray brook taught".split())
        <= labelled("easy")
        <= EVERYDAY
    )
    assert labelled("easy").isdisjoint("ilk onus ado beer gun".split())


def test_the_build_tells_plain_words_from_inflected_ones():
    assert set("cats tried hoping wider nicest feet goes".split()) <= labelled("inflected")
    assert labelled("inflected").isdisjoint("news seed ring thing water best bus shed".split())


def test_its_readme_has_its_size():
    text = (ROOT / "words/README.md").read_text(encoding="utf-8")
    assert f"{len(WORDS):,} words, {len(EVERYDAY):,}" in text


@pytest.mark.skipif(not Path("/usr/share/doc/scowl/README.gz").exists(), reason="needs SCOWL")
@pytest.mark.slow
def test_it_rebuilds_byte_for_byte(tmp_path):
    subprocess.run([sys.executable, ROOT / "words/build.py", tmp_path], check=True)
    built, committed = ({p.name: p.read_bytes() for p in f.iterdir()} for f in (tmp_path, FOLDER))
    assert built == committed


def test_an_easy_american_word_has_its_british_twin():
    twins = """mom mum mommy mummy color colour gray grey center centre cozy cosy math maths
        tire tyre curb kerb plow plough mold mould pajamas pyjamas donut doughnut meter metre
        airplane aeroplane favorite favourite neighbor neighbour yogurt yoghurt truck lorry"""
    assert set(twins.split()) <= labelled("easy")


def test_every_slur_is_rude_in_any_list():
    assert curated("slurs") <= labelled("rude")


def test_the_words_that_are_labelled_for_other_lists_are_not_in_ours():
    for label in "rude", "sensitive":
        assert curated(f"{label}-elsewhere") <= labelled(label) - WORDS


def test_the_script_knows_which_lengths_have_a_file():
    assert list(BuiltIn().lengths()) == sorted(set(map(len, WORDS)))


def test_hoe_is_not_easy():
    assert "hoe" in WORDS - labelled("easy")
