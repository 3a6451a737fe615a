"""--encoding, and Hunspell dictionaries, which name their own."""

from codecs import BOM_UTF16

import pytest
from support import call, call_on, read, saved

from wordladder import WordList, WordListError


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("word", "encoding"),
    [("kış", "cp1254"), ("żółć", "cp1250"), ("été", "mac-roman"), ("café", "windows-1252")],
)
def test_no_encoding_is_guessed(word, encoding, end):
    with saved(end.join(["cat", "cot", word]).encode(encoding)) as path:
        result = call("--words", path)
        result.assert_failed(2, "list: line 3 is not UTF-8")
        assert all(x in result.err for x in ('"CSV UTF-8"', "--encoding", "windows-1252"))
        with pytest.raises(WordListError, match="line 3"):
            WordList(path)
        assert set(WordList(path, encoding=encoding)) == {"cat", "cot", word}


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        ("café\nthé\n".encode() + b"ba\xffd\n", [], "line 3 is not UTF-8"),
        ("café\n".encode("utf-8-sig") + b"th\xe9\n", ["--encoding", "l1"], "line 2 is not UTF-8"),
        ("cat\ncot\n".encode("utf-16") + b"d", [], "line 3 is not UTF-16"),
        (b"caf\xe9\n\x81\n", ["--encoding", "cp1252"], "line 2 is not cp1252"),
        (b"caf\xe9s\n", ["--encoding", "utf-16"], "line 1 is not UTF-8"),
        ("cat\ncot\n".encode("utf-16-le"), [], "UTF-32 with no mark"),
        ("café\n".encode("utf-16-be"), ["--encoding", "cp1252"], "UTF-32 with no mark"),
    ],
)
def test_no_entry_is_skipped_as_damaged(data, options, cause):
    result = call_on(data, "--words", *options)
    result.assert_failed(2, cause)
    might_help = not options and not data.startswith(BOM_UTF16)
    assert ("--encoding" in result.err) == might_help


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_damaged_line_is_shown_and_the_first_advice_is_to_mend_it(end):
    data = end.join(["fée".encode(), b"b\xe9b\xe9s", "mère".encode()])
    message = "line 2 is not UTF-8 ('b\ufffdb\ufffds'): mend it, or if the whole file is in another"
    call_on(data, "--words").assert_failed(2, message)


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


def test_only_the_affixes_of_hunspell_may_have_stray_bytes(tmp_path):
    (tmp_path / "x.aff").write_bytes(b"# L\xe1szl\xf3\nSET UTF-8\n")
    (tmp_path / "x.dic").write_bytes("1\nkő/A\n".encode())
    assert call("--words", tmp_path / "x.dic").lines == ["kő"]
    (tmp_path / "x.dic").write_bytes("1\nkő/A\n".encode("l2"))
    result = call("--words", tmp_path / "x.dic")
    result.assert_failed(2, "line 2 is not UTF-8")
    assert "--encoding" not in result.err


def test_the_encoding_of_another_file_does_not_overrule_hunspells_own(tmp_path):
    hunspell(tmp_path, "SET ISO8859-2\n", "2\nśąd/A\nkot/A\n", "l2")
    (tmp_path / "common").write_bytes("śąd\n".encode("cp1250"))
    options = ["--common", "--everyday", tmp_path / "common", "--encoding", "windows-1250"]
    assert call("--words", tmp_path / "x.dic", *options).lines == ["śąd"]


def test_hunspell_flags_that_are_mere_bytes_differ(tmp_path):
    """As in Hungarian: only the first of these two is the flag of an empty suffix."""
    affixes = b"SET UTF-8\nAF 2\nAF u\xe9\nAF u\xf3\nNEEDAFFIX u\nSFX \xe9 0 0 .\n"
    (tmp_path / "x.aff").write_bytes(affixes)
    (tmp_path / "x.dic").write_text("2\nnap/1\nnej/2\n")
    assert call("--words", tmp_path / "x.dic").lines == ["nap"]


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
