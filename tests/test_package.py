"""The built wheel and sdist, and the script on its own."""

import subprocess
import sys
import tarfile
import venv
import zipfile

import pytest
from support import ROOT, call, spawn

import wordladder

LADDER = (0, "love\nhove\nhave\nhate\n", "")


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


def test_the_wheel_holds_the_script_the_list_and_its_notice(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    data = {f"wordladder_words/{path.name}" for path in (ROOT / "words/english").iterdir()}
    assert shipped == {"wordladder.py", "wordladder_words/COPYRIGHT", *data}


def test_the_installed_command(wheel, tmp_path):
    venv.create(tmp_path, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "bin/python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True, capture_output=True)
    command = [tmp_path / "bin/wordladder"]
    assert spawn("love", "hate", command=command, cwd=tmp_path) == LADDER
    spawn("love", "zzzz", command=command, cwd=tmp_path).assert_failed(1, "zzzz")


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
