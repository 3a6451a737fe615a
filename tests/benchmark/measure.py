"""Time the installed program in turns with its baselines. ../README.md has the method."""

import io
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RELEASE, RELEASE_COMMIT = "2.3.0", "bc410f3"
ALLOWANCE = 1.1  # times its time
POLISH = Path("/usr/share/dict/polish")
INSANE = Path("/usr/share/dict/american-english-insane")
MIN_TURNS = 3
SECONDS = 10  # a job takes more turns until it has had so long
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WORDLADDER"))}
ENV["LC_ALL"] = "C.UTF-8"

# A child's peak memory starts from its parent's, so a small process does the measuring.
MEASURE = """
import os, sys, time
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(child, 0)
seconds = time.perf_counter() - start
print(os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    out: str


def run(command, stdin="", status="0"):
    measured = [sys.executable, "-S", "-c", MEASURE, *map(str, command)]
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        subprocess.run(measured, input=stdin, stdout=out, stderr=err, env=ENV, cwd=ROOT, text=True)
        out.seek(0)
        err.seek(0)
        *messages, figures = err.read().splitlines()
        its_status, seconds, peak = figures.split()
        if its_status != status and not (stdin and its_status == "1"):  # a pair may have no ladder
            sys.exit(f"{command} gave status {its_status}: {messages}")
        scale = 1e6 if sys.platform == "darwin" else 1e6 / 1024
        return Run(float(seconds), int(peak) / scale, out.read())


def in_turns(commands, stdin=""):
    """The quickest run of each command, since all that a shared machine adds is delay."""
    turns, stop = [], time.monotonic() + SECONDS
    while len(turns) < MIN_TURNS or time.monotonic() < stop:
        turns.append({name: run(command, stdin) for name, command in commands.items()})
    return {name: min(turn[name] for turn in turns) for name in commands}


def install(source, folder):
    """Install the program alone in a new environment, as a user would. Return its command."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    python = folder / "bin/python"
    subprocess.run([*uv, "pip", "install", "--reinstall", "--python", python, source], check=True)
    return [folder / "bin/wordladder"]


def install_release(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(folder / "source")
    return install(folder / "source", folder / "env")


def random_words(alphabet, length, size):
    rng, words = random.Random(1), {}
    while len(words) < size:
        words["".join(rng.choices(alphabet, k=length))] = None
    return list(words)


def judged(text, is_met):
    return text if is_met else f"{text} **missed**"


def report(title, runs, target="", is_met=True):
    """Print a row. Every run but ours and the release's is a baseline."""
    ours = runs["ours"]
    ratios = {name: ours.seconds / runs[name].seconds for name in runs if name != "ours"}
    release = ratios.pop(RELEASE, None)
    cells = [
        title,
        f"{ours.seconds * 1000:,.0f}",
        f"{ours.megabytes:.0f}",
        judged(f"{release:.2f}", release <= ALLOWANCE) if release else "",
        ", ".join(f"{ratio:.2f} × {name}" for name, ratio in ratios.items()),
        judged(target, is_met),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def assert_same(answer, runs, *peers):
    for peer in peers:
        if runs[peer].out.split() != answer:
            sys.exit(f"{peer} has a different answer")


class Benchmark:
    def __init__(self, folder):
        self.folder, self.python = folder, folder / "env/bin/python"
        self.ours = install(ROOT, folder / "env")
        self.released = install_release(RELEASE_COMMIT, folder / RELEASE)

    def time(self, arguments, baselines=None, stdin=""):
        both = {"ours": [*self.ours, *arguments], RELEASE: [*self.released, *arguments]}
        return in_turns({**both, **(baselines or {})}, stdin)

    def save(self, lines):
        path = self.folder / "list.txt"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    def offered(self, *options):
        """The built-in words that the program searches, for a peer to search too."""
        return run([*self.ours, "--words", *options]).out.split()

    def queries(self):
        runs = self.time(["love", "hate"], {"bare": [self.python, "-c", "pass"]})
        is_met = runs["ours"].seconds <= 1.4 * runs["bare"].seconds
        report("`love hate`", runs, "1.4 × bare", is_met)
        peer = [Path(sys.executable).with_name("word_ladder"), "from", "cat", "to", "horse"]
        peer += ["using", self.save(self.offered())]
        runs = self.time(["cat", "horse", "--resize"], {"word-ladder": peer})
        if runs["word-ladder"].out.count(",") != runs["ours"].out.count("\n") - 1:
            sys.exit("word-ladder has a different answer")
        report("`cat horse --resize`", runs)
        for pair, path, limit in [("atlases cabaret", INSANE, 60), ("kot kat", POLISH, 500)]:
            read = [self.python, "-c", "import sys; set(open(sys.argv[1]).read().split())", path]
            runs = self.time([*pair.split(), path], {"read": read})
            report(f"`{pair}`, {path.name}", runs, f"{limit} MB", runs["ours"].megabytes <= limit)

    def beside_libraries(self):
        words, rng = self.offered("--letters", 5), random.Random(1)
        path = self.save(words)

        def peers(job, *names):
            return {
                name: [sys.executable, HERE / "baselines.py", name, job, 5, path] for name in names
            }

        pairs = "".join(" ".join(rng.sample(words, 2)) + "\n" for _ in range(5000))
        runs = self.time(["--batch"], peers("batch", "networkx", "igraph"), pairs)
        sizes = [str(len(ladder.split())) for ladder in runs["ours"].out.splitlines()]
        assert_same(sizes, runs, "networkx", "igraph")
        is_met = runs["ours"].seconds <= 0.8 * min(runs["networkx"], runs["igraph"]).seconds
        report("`--batch`, 5,000 five-letter pairs", runs, "0.8 × each", is_met)
        runs = self.time(["--stats", "--letters", 5], peers("stats", "igraph"))
        row = runs["ours"].out.splitlines()[1].replace(",", "").split()
        assert_same([*row[1:4], row[6]], runs, "igraph")
        report("`--stats --letters 5`", runs)

    def puzzles(self):
        for options in ("--puzzles 1", "--puzzles 1000 --steps 9", "--puzzles 10 --steps 60"):
            report(f"`{options}`", self.time([*options.split(), "--seed", 1]))
        report(f"`--puzzles 6`, {INSANE.name}", self.time(["--puzzles", 6, "--seed", 1, INSANE]))

    def exact_sizes(self):
        million = self.save(map("".join, product("abcdefghij", repeat=6)))
        for question, path, name, sizes in [
            ("kot pies --resize", POLISH, POLISH.name, [6, 30]),
            ("cold warm --resize", INSANE, INSANE.name, [30]),
            ("aaaaaa jjjjjj", million, "a million words", [9]),
        ]:
            arguments = [*question.split(), path]
            for size in sizes:
                runs = self.time([*arguments, "--steps", size], {"plain": [*self.ours, *arguments]})
                ours, plain = runs["ours"], runs["plain"]
                if len(set(ours.out.split())) != size + 1:
                    sys.exit(f"{question}: the ladder has not {size} steps")
                limit = Run(3 * plain.seconds + 1, 2 * plain.megabytes, "")
                report(
                    f"`{question} --steps {size}`, {name}",
                    runs,
                    f"{limit.seconds * 1000:,.0f} ms, {limit.megabytes:.0f} MB",
                    ours.seconds <= limit.seconds and ours.megabytes <= limit.megabytes,
                )
        question = "kot pies --resize --steps 30 --count"
        ours = run([*self.ours, *question.split(), POLISH], status="3")
        report(f"`{question}` gives up, polish", {"ours": ours}, "20,000 ms", ours.seconds <= 20)

    def table(self):
        words = random_words("abcdefghijklmnopqrstuvwxyz", 7, 100_000)
        path = self.save(f'"{word}","noun","{count}"' for count, word in enumerate(words))
        report("reading a CSV of 100,000 rows", self.time([words[0], words[0], path]))

    def growth(self):
        """In each list a fifth of all strings are words, so one of them reaches nearly all."""
        for length, size, limit in [(5, 20_000, 50), (6, 200_000, 250)]:
            words = random_words("abcdefghij", length, size)
            runs = self.time(["--from", words[0], self.save(words)])
            if runs["ours"].out.count("\n") < 0.9 * size:
                sys.exit("the search did not cover the list")
            is_met = runs["ours"].megabytes <= limit
            report(f"`--from`, {size:,} words", runs, f"{limit} MB", is_met)


def main(bench):
    print(f"| Job | ms | MB | × {RELEASE} | Against a baseline | Target |")
    print("|---" * 6 + "|")
    bench.queries()
    bench.beside_libraries()
    bench.puzzles()
    bench.exact_sizes()
    bench.table()
    bench.growth()


if __name__ == "__main__":
    if not (POLISH.exists() and INSANE.exists()):
        sys.exit("the benchmark needs two lists: apt-get install wamerican-insane wpolish")
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        main(Benchmark(Path(scratch)))
    print(f"\nPython {sys.version.split()[0]}, {time.monotonic() - started:.0f} s")
