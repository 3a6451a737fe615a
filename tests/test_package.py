"""The built wheel and sdist, and the script on its own."""

import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from functools import partial

import pytest
import support
from support import ROOT, call, call_on, unix

import wordladder

LADDER = (0, "love\nhove\nhave\nhate\n", "")
spawn = partial(support.spawn, PYTHONPATH="")  # so that the clone cannot stand in for what is built


def build(target, source, folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    (built,) = folder.iterdir()
    return built


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """The wheel, built from the sdist, so that both are shown to be whole."""
    folder = tmp_path_factory.mktemp("build")
    with tarfile.open(build("sdist", ROOT, folder / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "source")
    return build("wheel", *(folder / "source").iterdir(), folder / "wheel")


@pytest.mark.slow
def test_the_wheel_holds_the_script_the_list_and_its_notice(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    data = {f"wordladder_words/{path.name}" for path in (ROOT / "words/english").iterdir()}
    assert shipped == {"wordladder.py", "wordladder-stubs/__init__.pyi", *data}
    assert {"wordladder_words/COPYRIGHT", "wordladder_words/meanings.tsv"} <= data


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """The bin folder of a new environment that has the wheel."""
    folder = tmp_path_factory.mktemp("env")
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True, capture_output=True)
    return folder / "bin"


@pytest.mark.slow
@unix
def test_the_installed_command(installed):
    command = [installed / "wordladder"]
    assert spawn("love", "hate", command=command, cwd=installed) == LADDER
    spawn("love", "zzzz", command=command, cwd=installed).assert_failed(1, "zzzz")
    assert "\t" in spawn("cat", "dog", "--meanings", command=command, cwd=installed).out
    module = [installed / "python", "-m", "wordladder"]
    assert spawn("love", "hate", command=module, cwd=installed) == LADDER


@pytest.mark.slow
@unix
def test_a_users_mypy_sees_the_types(installed, tmp_path):
    lines = [
        "import datetime, wordladder",
        "words = wordladder.WordList(easy=True)",
        "steps: int = next(words.puzzles(seed=datetime.date.today()))['steps']",
        "words.check('cat cot')['shortist']",
        "words.ladder('cat', 5)",
    ]
    (tmp_path / "user.py").write_text("\n".join(lines))
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", installed / "python"]
    report = spawn("user.py", command=mypy, cwd=tmp_path).out
    assert re.findall(r"(\S+:\d+): error", report) == ["user.py:4", "user.py:5"]


@unix
def test_through_a_symlink(tmp_path):
    (tmp_path / "ladder").symlink_to(ROOT / "wordladder.py")
    assert spawn("love", "hate", command=["./ladder"], cwd=tmp_path) == LADDER


@pytest.fixture
def lone_copy(tmp_path, monkeypatch):
    """Be a script with no list beside it. The value is where the system's list would be."""
    monkeypatch.setattr(wordladder, "__file__", str(tmp_path / "wordladder.py"))
    monkeypatch.setattr(wordladder, "SYSTEM_LIST", str(tmp_path / "system"))
    return tmp_path / "system"


def test_a_lone_copy_uses_the_system_list_and_says_so(lone_copy):
    lone_copy.write_text("cat\ncot\n")
    call("cat", "cot").assert_failed(0, str(lone_copy), out="cat\ncot\n")


@pytest.mark.parametrize("arguments", ["love hate", "--batch", "--play", "--words --rude"])
def test_with_no_list_at_all_it_fails_before_asking_anything(lone_copy, arguments):
    call(*arguments.split(), stdin="3").assert_failed(2, "list is missing")


@pytest.mark.parametrize("option", ["--easy", "--meanings"])
def test_with_a_list_named_a_lone_copy_asks_for_none(lone_copy, option):
    assert call_on(["cat", "cot"], "--puzzles", 1, "--steps", 1, "--letters", 3).status == 0
    result = call_on(["cat", "cot"], "cat", "cot", option)
    result.assert_failed(2, f"{option} needs the built-in list")
    assert "name a list" not in result.err


@pytest.mark.parametrize("content", [None, b"\xff\n", b""])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("04.txt", "love hate"),
        ("04.txt", "--batch"),
        ("04.txt", "--check"),
        ("rude.list", "love hate"),
        ("pairs.list", "--puzzles 1"),
    ],
)
def test_a_damaged_install_gets_one_clear_error(lone_copy, name, arguments, content):
    path = shutil.copytree(ROOT / "words/english", lone_copy.parent / "wordladder_words") / name
    path.unlink()
    if content is not None:
        path.write_bytes(content)
    result = call(*arguments.split(), stdin="love hove\nhave hate")
    result.assert_failed(2, f"{name} is missing or damaged: install wordladder again")


@pytest.mark.parametrize("name", ["wordladder_words", "words/english"])
def test_a_missing_notice_does_not_turn_the_filter_off(lone_copy, name):
    folder = shutil.copytree(ROOT / "words/english", lone_copy.parent / name)
    (folder / "COPYRIGHT").unlink()
    question = (["ship", "shit", "suit"], "--puzzles", 1, "--steps", 2)
    call_on(*question).assert_failed(1, "no puzzle")
    (folder / "rude.list").unlink()
    call_on(*question).assert_failed(2, "rude.list is missing or damaged")
