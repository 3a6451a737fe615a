"""Time the installed program in turns with its baselines. ../README.md has the method."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DEBIAN = {
    "wamerican-huge": ("american-english-huge", "charge comedo", 1.0, None),
    "wamerican-insane": ("american-english-insane", "atlases cabaret", 0.55, 60),
    "wpolish": ("polish", "kochanie gotowane", 1.0, 500),
}
KNUTH = os.environ.get("SGB_WORDS")
LIBRARIES = ("networkx", "igraph")
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WORDLADDER"))}
ENV["LC_ALL"] = "C.UTF-8"

# A child's peak memory starts from its parent's, so a small process does the measuring.
MEASURE = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print(os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    out: str


def run(command, stdin=""):
    measured = [sys.executable, "-S", "-c", MEASURE, *map(str, command)]
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        subprocess.run(measured, input=stdin, stdout=out, stderr=err, env=ENV, text=True)
        out.seek(0)
        err.seek(0)
        *messages, figures = err.read().splitlines()
        status, seconds, peak = figures.split()
        if status != "0" and not (stdin and status == "1"):  # some pairs of a batch have no ladder
            sys.exit(f"{command} failed: {messages}")
        scale = 1e6 if sys.platform == "darwin" else 1e6 / 1024
        return Run(float(seconds), int(peak) / scale, out.read())


def in_turns(commands, stdin="", own_stdin=None):
    """The median run of each command. A command drops out after five turns and eight seconds."""
    runs = {name: [] for name in commands}
    for turn in range(41):
        for name, command in commands.items():
            if turn <= 5 or sum(past.seconds for past in runs[name]) < 8:
                runs[name].append(run(command, (own_stdin or {}).get(name, stdin)))
    return {name: statistics.median_low(past[1:]) for name, past in runs.items()}


def summary(job, out):
    """Our output, cut down to what a baseline prints."""
    if job == "stats":
        row = out.splitlines()[1].replace(",", "").split()
        return [*row[1:4], row[6]]
    if job == "count":
        return out.split()
    return [str(len(ladder.split())) for ladder in (out.splitlines() if job == "batch" else [out])]


class Benchmark:
    def __init__(self, folder):
        """Install the program alone in a new environment, as a user would."""
        self.folder, self.python = folder, folder / "bin/python"
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
        subprocess.run([*uv, "pip", "install", "--python", self.python, ROOT], check=True)
        self.ours, self.bare = [folder / "bin/wordladder"], [self.python, "-c", "pass"]

    def compare(self, title, arguments, job, against, target, limit=None, stdin=""):
        kind, _, file, *_ = job
        read = "import sys; set(open(sys.argv[1]).read().split())"
        commands = {
            "ours": [*self.ours, *arguments],
            "bare": self.bare,
            "read": [self.python, "-c", read, file],
            **{name: [sys.executable, HERE / "baselines.py", name, *job] for name in LIBRARIES},
        }
        runs = in_turns(commands, stdin)
        for name in LIBRARIES:
            if runs[name].out.split() != summary(kind, runs["ours"].out):
                sys.exit(f"{title}: {name} has a different answer")
        report(title, runs, min(against, key=runs.get), target, limit)

    def against(self, title, arguments, name, baseline, target, stdin="", its_stdin=""):
        """Report one call of ours beside one other command."""
        commands = {"ours": [*self.ours, *arguments], name: baseline}
        runs = in_turns(commands, stdin, {name: its_stdin or stdin})
        report(title, runs, name, target)
        return runs

    def batches(self, five):
        pairs = random_pairs(five.read_text().split(), 5000)
        title = "`--batch`, 5,000 five-letter pairs"
        self.compare(title, ["--batch"], ["batch", 5, five], LIBRARIES, 1.0, stdin=pairs)
        if KNUTH:
            stdin, job = random_pairs(Path(KNUTH).read_text().split(), 5000), ["batch", 5, KNUTH]
            self.compare(
                "the same, sgb-words.txt", ["--batch", KNUTH], job, LIBRARIES, 1.0, stdin=stdin
            )
        else:
            print("skipped sgb-words.txt; to run it, set SGB_WORDS to its path", file=sys.stderr)
        batch = [*self.ours, "--batch"]
        self.against("`--batch --common`", ["--batch", "--common"], "batch", batch, 1.5, pairs)
        many = random_pairs(five.read_text().split(), 20_000)
        records = map(json.loads, run([*batch, "--json"], many).out.splitlines())
        answers = [record for record in records if "ladder" in record][:10_000]
        lines = "".join(json.dumps(answer) + "\n" for answer in answers)
        pairs = "".join("{start} {end}\n".format(**answer) for answer in answers)
        title = f"`--check`, {len(answers):,} lines of JSON"
        self.against(title, ["--check"], "batch", batch, 2, lines, pairs)

    def resizing(self):
        arguments = ["cat", "horse", "--resize"]
        ours = self.against("`cat horse --resize`", arguments, "bare", self.bare, 5)["ours"]
        path = self.offered()
        rival = [Path(sys.executable).with_name("word_ladder"), "from", "cat", "to", "horse"]
        name = "word-ladder"
        runs = self.against("the same", arguments, name, [*rival, "using", path], 1.0)
        if runs[name].out.count(",") != ours.out.count("\n") - 1:
            sys.exit(f"{name} has a different answer")
        self.against(
            "one puzzle with `--resize`", ["--puzzles", 1, "--resize"], "bare", self.bare, 100
        )

    def offered(self, *options):
        """A file of the built-in words that the program searches, for the baselines to search."""
        path = self.folder / f"offered{''.join(map(str, options))}.txt"
        path.write_text(run([*self.ours, "--words", *options]).out, encoding="utf-8")
        return path

    def save(self, words):
        path = self.folder / "list.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        return path

    def puzzles(self, seeds=5):
        """Report the size whose median over several seeds is slowest."""
        sizes = {}
        for steps in range(1, 21):
            command = [*self.ours, "--puzzles", 1, "--steps", steps, "--seed"]
            turns = [(run([*command, seed]), run(self.bare)) for seed in range(seeds)]
            sizes[steps] = dict(zip(("ours", "bare"), map(statistics.median_low, zip(*turns))))
        steps = max(sizes, key=lambda size: sizes[size]["ours"])
        report(f"one puzzle, slowest size ({steps})", sizes[steps], "bare", 20)
        arguments = ["--puzzles", 1000, "--steps", 9]
        self.against("1,000 puzzles of 9 steps", arguments, "bare", self.bare, 80)

    def grow(self, title, size, arguments, stdin=""):
        ours = in_turns({"ours": [*self.ours, *arguments]}, stdin)["ours"]
        print(f"| {title} | {size:,} | {ours.seconds * 1000:,.0f} | {ours.megabytes:.0f} |")
        return ours.out

    def growth(self):
        """Do each job, and then one that is ten times the size."""
        print("\n| Job | Size | ms | MB |\n|---|---|---|---|")
        english, chinese = "abcdefghij", [chr(0x4E00 + i) for i in range(16_000)]
        for alphabet, length, size in [
            *[(english, 5, 20_000), (english, 6, 200_000)],
            *[(chinese[:6000], 2, 20_000), (chinese[:6000], 2, 200_000)],
        ]:
            words = random_words(alphabet, length, size)
            title = f"`--from`, words from {len(alphabet):,} letters"
            if (
                self.grow(title, size, ["--from", words[0], self.save(words)]).count("\n")
                < 0.9 * size
            ):
                sys.exit("the search did not cover the list")
        for size in (1600, 16_000):
            arguments = [*chinese[:2], "--steps", 2, self.save(chinese[:size])]
            self.grow("`--steps 2`, words in one bucket", size, arguments)
        for size in (10_000, 100_000):
            pairs = random_pairs(random_words("bcdfghjklmnpqrstvwxz", 6, size), size)
            self.grow("`--batch`, lines of unknown words", size, ["--batch"], pairs)
        for size in (2000, 20_000):
            pairs = random_pairs(self.offered("--letters", 5).read_text().split(), size)
            self.grow("`--batch --common`, lines", size, ["--batch", "--common"], pairs)


def random_words(alphabet, length, size):
    rng, words = random.Random(1), {}
    while len(words) < size:
        words["".join(rng.choices(alphabet, k=length))] = None
    return list(words)


def random_pairs(words, size):
    rng = random.Random(1)
    return "".join(" ".join(rng.sample(words, 2)) + "\n" for _ in range(size))


def report(title, runs, against, target, limit=None):
    ours = runs["ours"]
    ratio = ours.seconds / runs[against].seconds
    met = ratio <= (target or ratio) and ours.megabytes <= (limit or ours.megabytes)
    times = [
        f"{runs[name].seconds * 1000:,.0f}" if name in runs else ""
        for name in ("ours", "bare", "read", *LIBRARIES)
    ]
    goal = f"{target or ''}{f', {limit} MB' if limit else ''}{'' if met else ' **missed**'}"
    cells = [title, *times, f"{ours.megabytes:.0f}", f"{ratio:.2f} × {against}", goal]
    print(f"| {' | '.join(cells)} |", flush=True)


def main(bench):
    print("| Job | ms | bare | read | NetworkX | igraph | MB | Ratio | Target |")
    print("|---" * 9 + "|")
    four, five = bench.offered("--letters", 4), bench.offered("--letters", 5)
    ends = ["love", "hate"]
    bench.compare("`love hate`", ends, ["ladder", 4, four, *ends], ["bare"], 1.3)
    clone = {"ours": [bench.python, ROOT / "wordladder.py", *ends], "bare": bench.bare}
    report("`love hate`, from a clone", in_turns(clone), "bare", None)
    bench.compare("`love hate --count`", [*ends, "--count"], ["count", 4, four, *ends], ["bare"], 3)
    for package, (name, pair, target, limit) in DEBIAN.items():
        path, ends = Path("/usr/share/dict", name), pair.split()
        if not path.exists():
            print(f"skipped {name}; to get it: apt-get install {package}", file=sys.stderr)
            continue
        job = ["ladder", len(ends[0]), path, *ends]
        bench.compare(f"`{pair}`, {name}", [*ends, path], job, ["read"], target, limit)
    bench.batches(five)
    arguments = ["--stats", "--letters", 5]
    bench.compare("`--stats --letters 5`", arguments, ["stats", 5, five], ["igraph"], 0.33)
    bench.puzzles()
    bench.resizing()
    bench.growth()


if __name__ == "__main__":
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        main(Benchmark(Path(scratch, "env")))
    print(f"\nPython {sys.version.split()[0]}, {time.monotonic() - started:.0f} s")
