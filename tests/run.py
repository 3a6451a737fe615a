#!/usr/bin/env python3
"""Run the tests, the linters or the benchmark, first installing their tools into .venv.

Usage: python3 tests/run.py [lint | benchmark | PYTEST ARGUMENTS]
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "lint": [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"]],
    "benchmark": [["tests/benchmark/measure.py"], ["tests/benchmark/patterns.py"]],
}


def run(*command):
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def main(arguments):
    task = arguments[0] if arguments and arguments[0] in TASKS else "test"
    if not PYTHON.with_stem("pip").exists():
        run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "--quiet", "pip>=22.3")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{task}]")
    for command in TASKS.get(task, [["-m", "pytest", *arguments]]):
        run(PYTHON, *command)


if __name__ == "__main__":
    main(sys.argv[1:])
