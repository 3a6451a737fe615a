"""Time the installed program in turns with its baselines. ../README.md has the method."""

import io
import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DEBIAN = {
    "wamerican-huge": ("american-english-huge", "charge comedo", None),
    "wamerican-insane": ("american-english-insane", "atlases cabaret", 60),
    "wpolish": ("polish", "kochanie gotowane", 500),
}
RELEASES = {"1.0.0": "a36df1a", "1.1.0": "9891422", "1.2.0": "8ca25db", "1.3.0": "50381ca"}
RELEASE = "1.3.0"  # every job that it can do is timed beside it
ALLOWANCE = 1.1  # times its time
FRENCH = Path("/usr/share/dict/french")
POLISH = Path("/usr/share/dict/polish")
INSANE = Path("/usr/share/dict/american-english-insane")
KNUTH = os.environ.get("SGB_WORDS") and os.path.abspath(os.environ["SGB_WORDS"])
LIBRARIES = ("networkx", "igraph")
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WORDLADDER"))}
ENV["LC_ALL"] = "C.UTF-8"

# A child's peak memory starts from its parent's, so a small process does the measuring.
MEASURE = """
import os, sys, time
command, outputs = sys.argv[1:], []
if command[0] == "at-terminal":
    _, terminal = os.openpty()
    command, outputs = command[1:], [(os.POSIX_SPAWN_DUP2, terminal, fd) for fd in (1, 2)]
start = time.perf_counter()
child = os.posix_spawn(command[0], command, os.environ, file_actions=outputs)
_, status, usage = os.wait4(child, 0)
seconds = time.perf_counter() - start
print(os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    out: str


def run(command, stdin="", statuses=("0",)):
    measured = [sys.executable, "-S", "-c", MEASURE, *map(str, command)]
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        subprocess.run(measured, input=stdin, stdout=out, stderr=err, env=ENV, cwd=ROOT, text=True)
        out.seek(0)
        err.seek(0)
        *messages, figures = err.read().splitlines()
        status, seconds, peak = figures.split()
        if status not in statuses and not (
            stdin and status == "1"
        ):  # some pairs of a batch have no ladder
            sys.exit(f"{command} failed: {messages}")
        scale = 1e6 if sys.platform == "darwin" else 1e6 / 1024
        return Run(float(seconds), int(peak) / scale, out.read())


def in_turns(commands, stdin="", own_stdin=None, statuses=("0",)):
    """The median run of each command. A command drops out after five turns and eight seconds."""
    runs = {name: [] for name in commands}
    for turn in range(41):
        for name, command in commands.items():
            if turn <= 5 or sum(past.seconds for past in runs[name]) < 8:
                runs[name].append(run(command, (own_stdin or {}).get(name, stdin), statuses))
    return {name: statistics.median_low(past[1:]) for name, past in runs.items()}


def summary(job, out):
    """Our output, cut down to what a baseline prints."""
    if job == "stats":
        row = out.splitlines()[1].replace(",", "").split()
        return [*row[1:4], row[6]]
    if job == "count":
        return out.split()
    return [str(len(ladder.split())) for ladder in (out.splitlines() if job == "batch" else [out])]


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


class Benchmark:
    def __init__(self, folder):
        self.folder, self.python = folder, folder / "env/bin/python"
        self.ours, self.bare = install(ROOT, folder / "env"), [self.python, "-c", "pass"]
        self.released = {name: install_release(RELEASES[name], folder / name) for name in RELEASES}

    def both(self, arguments):
        return {"ours": [*self.ours, *arguments], RELEASE: [*self.released[RELEASE], *arguments]}

    def compare(self, title, arguments, job, against, target=None, limit=None, stdin=""):
        kind, _, file, *_ = job
        read = "import sys; set(open(sys.argv[1]).read().split())"
        commands = {
            **self.both(arguments),
            "bare": self.bare,
            "read": [self.python, "-c", read, file],
            **{name: [sys.executable, HERE / "baselines.py", name, *job] for name in LIBRARIES},
        }
        runs = in_turns(commands, stdin)
        for name in LIBRARIES:
            if runs[name].out.split() != summary(kind, runs["ours"].out):
                sys.exit(f"{title}: {name} has a different answer")
        report(title, runs, min(against, key=runs.get), target, limit)

    def against(self, title, arguments, name, baseline, target=None, stdin="", its_stdin=""):
        """Report one call of ours beside one other command."""
        commands = {**self.both(arguments), name: baseline}
        runs = in_turns(commands, stdin, {name: its_stdin or stdin})
        report(title, runs, name, target)
        return runs

    def batches(self, five):
        pairs = random_pairs(five.read_text().split(), 5000)
        title = "`--batch`, 5,000 five-letter pairs"
        self.compare(title, ["--batch"], ["batch", 5, five], LIBRARIES, 0.8, stdin=pairs)
        if KNUTH:
            stdin, job = random_pairs(Path(KNUTH).read_text().split(), 5000), ["batch", 5, KNUTH]
            self.compare(
                "the same, sgb-words.txt", ["--batch", KNUTH], job, LIBRARIES, 0.8, stdin=stdin
            )
        else:
            print("skipped sgb-words.txt; to run it, set SGB_WORDS to its path", file=sys.stderr)
        batch = [*self.ours, "--batch"]
        self.against("`--batch --common`", ["--batch", "--common"], "batch", batch, stdin=pairs)
        many = random_pairs(five.read_text().split(), 20_000)
        records = map(json.loads, run([*batch, "--json"], many).out.splitlines())
        answers = [record for record in records if "ladder" in record][:10_000]
        lines = "".join(json.dumps(answer) + "\n" for answer in answers)
        pairs = "".join("{start} {end}\n".format(**answer) for answer in answers)
        title = f"`--check`, {len(answers):,} lines of JSON"
        self.against(title, ["--check"], "batch", batch, stdin=lines, its_stdin=pairs)

    def preferring_common(self, five):
        def beside_plain(title, arguments, target=None):
            plain = [*self.ours, *arguments]
            runs = in_turns({**self.both([*arguments, "--prefer-common"]), "plain": plain})
            report(title, runs, "plain", target)

        beside_plain("`tears smile --prefer-common`", ["tears", "smile"], 3)
        everyday = self.offered("--common")
        if INSANE.exists():
            title = "`charge comedo --prefer-common --everyday`, american-english-insane"
            beside_plain(title, ["charge", "comedo", "--everyday", everyday, INSANE])
        job = [sys.executable, HERE / "baselines.py", "networkx", "fewest-rare", 5, five, everyday]
        commands = {**self.both(["--batch", "--prefer-common"]), "networkx": job}
        runs = in_turns(commands, random_pairs(five.read_text().split(), 1000))
        if runs["networkx"].out.split() != summary("batch", runs["ours"].out):
            sys.exit("--prefer-common: networkx has a different answer")
        report("`--batch --prefer-common`, 1,000 five-letter pairs", runs, "networkx", None)

    def advice(self):
        """What a person at a terminal waits for. No release tried its advice."""

        def at_terminal(title, arguments, against, target):
            piped = [*self.ours, *arguments]
            baseline = {"bare": self.bare, "pipe": piped}[against]
            commands = {"ours": ["at-terminal", *piped], against: baseline}
            report(
                f"{title}, at a terminal", in_turns(commands, statuses=["0", "1"]), against, target
            )

        at_terminal("`orange purple`", ["orange", "purple"], "bare", 20)
        if POLISH.exists():
            at_terminal("no ladder, polish", ["kochanie", "przyjaźń", POLISH], "pipe", 2)
        if INSANE.exists():
            title = "`black white --resize --everyday`, american-english-insane"
            options = ["--resize", "--everyday", self.offered("--common")]
            at_terminal(title, ["black", "white", *options, INSANE], "pipe", 1.5)
        pairs = random_pairs(self.offered("--common", "--letters", 4).read_text().split(), 300)
        runs = in_turns(self.both(["--batch", "--worksheet"]), pairs)
        report("`--batch --worksheet`, 300 pairs", runs, None, None)

    def resizing(self):
        arguments = ["cat", "horse", "--resize"]
        ours = self.against("`cat horse --resize`", arguments, "bare", self.bare)["ours"]
        path = self.offered()
        rival = [Path(sys.executable).with_name("word_ladder"), "from", "cat", "to", "horse"]
        name = "word-ladder"
        runs = self.against("the same", arguments, name, [*rival, "using", path])
        if runs[name].out.count(",") != ours.out.count("\n") - 1:
            sys.exit(f"{name} has a different answer")
        arguments = ["--puzzles", 1, "--resize", "--seed"]
        runs = self.over_seeds(arguments, seeds=15)
        report("one puzzle with `--resize`", runs, "bare", None)

    def offered(self, *options):
        """A file of the built-in words that the program searches, for the baselines to search."""
        path = self.folder / f"offered{''.join(map(str, options))}.txt"
        path.write_text(run([*self.ours, "--words", *options]).out, encoding="utf-8")
        return path

    def save(self, words):
        path = self.folder / "list.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        return path

    def over_seeds(self, arguments, seeds):
        """The median run of each program over some seeds. The arguments end in --seed."""
        turns = []
        for seed in range(seeds):
            commands = {**self.both([*arguments, seed]), "bare": self.bare}
            turns.append({name: run(command) for name, command in commands.items()})
        return {name: statistics.median_low(turn[name] for turn in turns) for name in turns[0]}

    def puzzles(self):
        """Report the size that is slowest."""
        sizes = {
            steps: self.over_seeds(["--puzzles", 1, "--steps", steps, "--seed"], seeds=7)
            for steps in range(1, 21)
        }
        steps = max(sizes, key=lambda size: sizes[size]["ours"])
        report(f"one puzzle, slowest size ({steps})", sizes[steps], "bare", None)
        arguments = ["--puzzles", 1000, "--steps", 9, "--seed", 1]
        self.against("1,000 puzzles of 9 steps", arguments, "bare", self.bare)
        ends = self.offered("--common", "--letters", 4).read_text().split()
        path = self.save(random.Random(1).sample(ends, 600))
        runs = in_turns(self.both(["--puzzles", 600, "--steps", "4-12", "--to", path, "--seed", 1]))
        report("600 puzzles, `--steps 4-12 --to` 600 ends", runs, None, None, limit=70)

    def beside_release(self, name, title, arguments, target):
        commands = {**self.both(arguments), name: [*self.released[name], *arguments]}
        report(title, in_turns(commands), name, target)

    def hard_puzzles(self):
        for size in ("--steps 60", "--steps 20 --letters 3", "--steps 15"):
            arguments = ["--puzzles", 10, "--seed", 2, *size.split()]
            self.beside_release("1.2.0", f"10 puzzles, `{size}`", arguments, 1.5)
        themed = ["--puzzles", 20, "--resize", "--to", "cake,rain,hat", "--steps"]
        runs = in_turns({**self.both([*themed, "3-10"]), "one size": [*self.ours, *themed, 6]})
        report("20 puzzles, `--steps 3-10 --resize --to` three ends", runs, "one size", 5)
        if FRENCH.exists():
            arguments = ["--puzzles", 1, "--letters", 7, "--steps", 54, FRENCH]
            self.beside_release("1.0.0", "one puzzle of 54 steps, french", arguments, 3)
        else:
            print("skipped french; to get it: apt-get install wfrench", file=sys.stderr)
        stems = random_words("abcdefghijklmnop", 5, 60_000)
        groups = [stem + stem + letter for stem in stems for letter in "abcde"]
        chain = ["z" * (11 - changed) + "y" * changed for changed in range(6)]
        arguments = ["--puzzles", 1, "--letters", 11, "--steps", 5, "--seed", 1]
        title = "the one puzzle in 300,000 words"
        self.beside_release("1.0.0", title, [*arguments, self.save(groups + chain)], 3)
        clues = [*self.ours, "cold", "warm", "--steps", 1000, "--clues"]
        report(
            "`--clues` gives up on 1,000 steps", {"ours": run(clues, statuses=["3"])}, None, None
        )

    def forms(self):
        words = random_words("abcdefghijklmnopqrstuvwxyz", 7, 100_000)
        ends = [words[0], words[0]]
        records = [{"word": word, "count": count} for count, word in enumerate(words)]
        for shape, value in {"records": records, "strings": words}.items():
            path = self.save([json.dumps(value, indent=2)])
            self.beside_release("1.0.0", f"JSON, 100,000 {shape}", [*ends, path], 1.2)
        for form, mark in {"`word: meaning`": ": ", "CSV with definitions": ","}.items():
            path = self.save(f"{word}{mark}a kind of {word[::-1]} tree" for word in words[:30_000])
            self.beside_release("1.1.0", f"{form}, 30,000 lines", [*ends, path], 1.0)
        many = random_words("abcdefghijklmnopqrstuvwxyz", 7, 500_000)
        path = self.save(f'"{word}","noun","{count}"' for count, word in enumerate(many))
        runs = in_turns(self.both([*ends, path]))
        report("quoted CSV, 500,000 rows", runs, None, None, round(runs[RELEASE].megabytes))

    def grow(self, title, size, arguments, stdin="", limit=None):
        runs = in_turns(self.both(arguments), stdin)
        cells = [title, f"{size:,}", *own_cells(runs), memory_cell(runs, limit) if limit else ""]
        print(f"| {' | '.join(cells)} |", flush=True)
        return runs["ours"].out

    def growth(self):
        """Do each job, and then one that is ten times the size."""
        print(f"\n| Job | Size | ms | MB | × {RELEASE} | Target |\n" + "|---" * 6 + "|")
        english, chinese = "abcdefghij", [chr(0x4E00 + i) for i in range(16_000)]
        for alphabet, length, size in [
            *[(english, 5, 20_000), (english, 6, 200_000)],
            *[(chinese[:6000], 2, 20_000), (chinese[:6000], 2, 200_000)],
        ]:
            words = random_words(alphabet, length, size)
            title = f"`--from`, words from {len(alphabet):,} letters"
            limit = 250 if size == 200_000 else None
            reached = self.grow(title, size, ["--from", words[0], self.save(words)], limit=limit)
            if reached.count("\n") < 0.9 * size:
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


def ratio_cell(runs, name, target):
    ratio = runs["ours"].seconds / runs[name].seconds
    return f"{ratio:.2f}", ratio <= (target or ratio)


def own_cells(runs):
    """Our time and memory, and our time as a multiple of the release's."""
    ours, beside = runs["ours"], ""
    if RELEASE in runs:
        ratio, met = ratio_cell(runs, RELEASE, ALLOWANCE)
        beside = ratio if met else f"{ratio} **missed**"
    return [f"{ours.seconds * 1000:,.0f}", f"{ours.megabytes:.0f}", beside]


def memory_cell(runs, limit):
    return f"{limit} MB" if round(runs["ours"].megabytes) <= limit else f"{limit} MB **missed**"


def report(title, runs, against, target, limit=None):
    baseline, met = "", True
    if against:
        ratio, met = ratio_cell(runs, against, target)
        baseline = f"{ratio} × {against}"
    goal = f"{target or ''}" if met else f"{target} **missed**"
    cells = [title, *own_cells(runs), baseline, memory_cell(runs, limit) if limit else goal]
    print(f"| {' | '.join(cells)} |", flush=True)


def main(bench):
    print(f"| Job | ms | MB | × {RELEASE} | Against a baseline | Target |")
    print("|---" * 6 + "|")
    four, five = bench.offered("--letters", 4), bench.offered("--letters", 5)
    ends = ["love", "hate"]
    bench.compare("`love hate`", ends, ["ladder", 4, four, *ends], ["bare"], 1.4)
    for script in ("wordladder.py", "-m wordladder"):
        clone = {"ours": [bench.python, *script.split(), *ends], "bare": bench.bare}
        report(f"the same in a clone, `python3 {script}`", in_turns(clone), "bare", None)
    bench.compare("`love hate --count`", [*ends, "--count"], ["count", 4, four, *ends], ["bare"])
    for package, (name, pair, limit) in DEBIAN.items():
        path, ends = Path("/usr/share/dict", name), pair.split()
        if not path.exists():
            print(f"skipped {name}; to get it: apt-get install {package}", file=sys.stderr)
            continue
        job = ["ladder", len(ends[0]), path, *ends]
        bench.compare(f"`{pair}`, {name}", [*ends, path], job, ["read"], limit=limit)
    bench.batches(five)
    bench.preferring_common(five)
    arguments = ["--stats", "--letters", 5]
    bench.compare("`--stats --letters 5`", arguments, ["stats", 5, five], ["igraph"])
    bench.advice()
    bench.puzzles()
    bench.resizing()
    bench.hard_puzzles()
    bench.forms()
    bench.growth()


if __name__ == "__main__":
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        main(Benchmark(Path(scratch)))
    print(f"\nPython {sys.version.split()[0]}, {time.monotonic() - started:.0f} s")
