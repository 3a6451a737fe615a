"""--encoding, and Hunspell dictionaries, which name their own."""

import pytest
from support import call, call_on, read, saved


@pytest.mark.parametrize("encoding", ["cp1251", "KOI8-R", "utf-16-le", "utf-32-be", "utf-8-sig"])
def test_a_named_encoding(encoding):
    data = "кот\nкит\n".encode(encoding)
    assert call_on(data, "--words", "--encoding", encoding) == (0, "кит\nкот\n", "")


@pytest.mark.parametrize("name", ["nonsense", "base64", "rot13", "undefined", "a\0b", ""])
def test_what_is_no_text_encoding(name):
    call_on(["cat"], "--words", "--encoding", name).assert_failed(2, "encoding")


@pytest.mark.parametrize("named", ["cp1251", "utf-16-be"])
@pytest.mark.parametrize("other", ["utf-8", "utf-16", None])
def test_it_applies_to_whichever_files_need_it(named, other):
    for first, second in [(named, other or named), (other or named, named)]:
        with saved("кот\n".encode(second)) as everyday:
            options = ["--common", "--everyday", everyday, "--encoding", named]
            assert call_on("кот\nкит\n".encode(first), "--words", *options) == (0, "кот\n", "")


def test_an_ascii_file_needs_no_wide_encoding_but_may_need_another():
    assert call_on(["cat"], "--words", "--encoding", "utf-16").lines == ["cat"]
    assert call_on("кот".encode("utf-7"), "--words", "--encoding", "utf-7").lines == ["кот"]


def hunspell(folder, affixes, dictionary, codec="utf-8"):
    (folder / "x.aff").write_bytes(affixes.encode(codec))
    (folder / "x.dic").write_bytes(dictionary.encode(codec))
    return call("--words", folder / "x.dic").lines


@pytest.mark.parametrize(
    ("name", "codec", "word"), [("ISO8859-2", "l2", "żółć"), ("microsoft-cp1251", "cp1251", "кот")]
)
def test_hunspell_names_its_encoding_in_the_file_beside_it(name, codec, word, tmp_path):
    assert hunspell(tmp_path, f"# {word}\nSET {name}\r\n", f"1\n{word}/AB\n", codec) == [word]


def test_hunspell_flags_may_first_appear_late():
    assert read("9001\n" + "plain\n" * 9000 + "cat/S\n")[0] == {"plain", "cat"}


@pytest.mark.parametrize("setting", ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"])
@pytest.mark.parametrize(
    ("kind", "flag", "with_it", "without_it"),
    [
        ("", "F", "SF", "Sf"),
        ("FLAG UTF-8", "é", "Sé", "Sè"),
        ("FLAG long", "Fw", "AaFw", "aFwa"),
        ("FLAG num", "6", "10,6", "16,60"),
        ("AF 2\nAF S\nAF SF # 2", "F", "2", "1"),
    ],
)
def test_hunspell_entries_that_are_no_words(setting, kind, flag, with_it, without_it, tmp_path):
    affixes = f"SET UTF-8\n{kind}\n{setting} {flag}\n"
    dictionary = f"3\ncat/{without_it}\nkat/{with_it} po:noun\ncot\n"
    assert hunspell(tmp_path, affixes, dictionary) == ["cat", "cot"]


def test_an_empty_affix_makes_a_word_of_a_stem_that_needs_one(tmp_path):
    rules = ["SFX A Y 1", "SFX A 0 0 .", "SFX B Y 1", "SFX B er er/A er", "PFX C 0 0 ."]
    rules += ["SFX D 0 s .", "SFX E 0 0/N ."]
    dictionary = "5\nami/NA\naller/NB\nvolt/NC\nscis/ND\ncran/NE\n"
    affixes = "\n".join(["NEEDAFFIX N", *rules])
    assert hunspell(tmp_path, affixes, dictionary) == ["ami", "volt", "aller"]


def test_output_conversions_take_the_longest_match_once(tmp_path):
    affixes = "SET UTF-8\nOCONV 3\nOCONV ĳ ij\nOCONV i y\nOCONV ĳz eis\n"
    assert hunspell(tmp_path, affixes, "2\nĳs\nĳzer\n") == ["ijs", "eiser"]
