"""The forms in which people save a word list. Each turns words into text, or text into bytes."""

import gzip
import json
import unicodedata
from itertools import groupby, zip_longest


def each(line, top=""):
    """One line for each word, in which {w} is the word and {n} is its number."""
    return lambda words: top + "".join(line.format(w=w, n=n) + "\n" for n, w in enumerate(words, 1))


def by_length(words):
    return {length: list(group) for length, group in groupby(sorted(words, key=len), key=len)}


def column_per_length(heading):
    def save(words):
        columns = list(by_length(words).values())
        top = [[heading(len(column[0])) for column in columns]] * (len(columns) > 1)
        return "".join(",".join(row) + "\n" for row in [*top, *zip_longest(*columns, fillvalue="")])

    return save


def wrapped(separator, end, width):
    return lambda ws: end.join(separator.join(ws[i : i + width]) for i in range(0, len(ws), width))


LAYOUTS = {
    "plain": each("{w}"),
    "no last newline": "\n".join,
    "blank lines and duplicates": each("{w}\n\n{w}"),
    "padding": each(" \t{w}\xa0 "),
    "title": each("{w}", top="The best words, by rank\n\n"),
    "bracketed title": each("{w}", top="[Word list]\n"),
    "comments": each("# about, this\n{w} # more; here"),
    "phrases": lambda words: "ice cream\n" + "\n".join(words) + "\nhot dog\nlove's\nand/or",
    "word count": each("{w} {n}00"),
    "word count and a phrase": each("{w} {n}00", top="ice cream 7\n"),
    "share word": each("4.0{n} {w}", top="Decreasing order\n\n"),
    "uniq -c": each("{n:7} {w}"),
    "numbered": each("{n}. {w}"),
    "scored": each("{w};50"),
    "quoted": each('"{w}",'),
    "single quotes": each("'{w}',"),
    "definitions": each("{w}\tthe one, or other; thing"),
    "definitions and header": each("{w}\ta kind of thing", top="word\tdefinition\n"),
    "dashed definitions": each("{w} - a kind of thing"),
    "spaced definitions": each("{w} a kind of thing"),
    "definitions with a semicolon": each("{w},a thing; {w}{w}", top="Word,Meaning\n"),
    "definitions with a comma": each("{w}: a kind of thing, {w}{w}"),
    "definitions in brackets": each("{w} (a kind of thing)"),
    "numbered definitions": each("{n}) {w} - a kind of thing"),
    "numbered tightly": each("{n}.{w}"),
    "numbered under a title": each("{n}. {w}", top="Animals\n"),
    "tight bullets": each("•{w}"),
    "bullets": each("- {w}"),
    "bold bullets and definitions": each("* **{w}**: a kind of thing", top="# Words\n\n"),
    "curly quotes": each("“{w}”"),
    "markdown table": each("| {w} | a thing |", top="| Word | Meaning |\n|---|---|\n"),
    "colons": each("{w}:{n}"),
    "bars": each("{n}|{w}|noun"),
    "bars on one line": lambda words: "|".join(words) + "\n",
    "hashes in cells": each("#{n},C#,{w}", top="rank,key,word\n"),
    "lists in cells": each("{w},\"['an old one', 'new']\""),
    "invisible": each("\u200e{w}\xad\u2060\u2003"),
    "hunspell with fields": each("{w} st:x{n}", top="99\n"),
    "hunspell": each("{w}/S{n}", top="99\n"),
    "csv": each("{n},{w},noun,0.{n}"),
    "csv and header": each("{n},{w},noun", top="rank,word,part of speech\n"),
    "csv, title and header": each("{w},{n}", top="Vocabulary,\n,\nmot,rang\n"),
    "csv, quoted": each('"{n}","a ""big"", old\nthing,too","{w}"', top='"id","sense","word"\n'),
    "csv, no numbers": each("noun,{w}", top="type,word\n"),
    "semicolons": each("1,{n};{w};so, so", top="Anteil;Wort;Notiz\n"),
    "tsv, the word last": each("{w}x, or so to say\t{w}"),
    "csv under a title about words": each("{w},{w}x or so to say", top="My word list\n"),
    "tsv": each("noun\t{n}\t{w}"),
    "space table": each("{n} 500 {w} det", top="rank count word class\n"),
    "column per length": column_per_length("{}_letter".format),
    "column per length, named": column_per_length(lambda length: "abcdefghij"[length] * 9),
    "spaces": " ".join,
    "commas": ",".join,
    "commas and spaces": lambda words: ", ".join([*words, "ice cream"]),
    "wrapped spaces": wrapped(" ", "\n", 4),
    "wrapped commas": wrapped(", ", ",\n", 5),
    "json array": json.dumps,
    "json with a comment": lambda words: "// my list\n" + json.dumps(words),
    "javascript": lambda words: f"const words = {json.dumps(words)};\n",
    "json keys": lambda words: json.dumps(dict.fromkeys(words, 1), indent=1),
    "json keys and definitions": lambda words: json.dumps(dict.fromkeys(words, "thing")),
    "json keys and records": lambda words: json.dumps({w: {"pos": "noun", "n": 1} for w in words}),
    "json wrapped": lambda words: json.dumps({"about": "English", "size": 1, "words": words}),
    "json keys, wrapped": lambda ws: json.dumps({"a": 1, "b": 2, "c": dict.fromkeys(ws, 1)}),
    "json records": lambda words: json.dumps([{"pos": "noun", "text": w} for w in words]),
    "json lines": lambda words: "".join(json.dumps({"n": 1, "text": w}) + "\n" for w in words),
    "json by length": lambda words: json.dumps(by_length(words)),
    "json by number": lambda words: json.dumps(dict(enumerate(words))),
    "python": lambda ws: f'"""It\'s a list."""\nimport os\n\nWORDS = {tuple(ws)!a}  # "all"\n',
    "python, with code": lambda words: f"W = {words}\n'''It's\n[a'''\nprint(len(W) // 2)",
    "python, a word a line": lambda ws: each("    '{w}',", top="W = [  # (1\n")(ws) + "]\n",
    "typescript": lambda words: (
        "import { x } from 'fs';\n/* it's [ */\n"
        f"export const first: string[] = {words[:3]};\nconst rest = new Set({words[3:]});\n"
        "function f(key) { if (key === 'enter') { return 'done'; } console.log('oops'); }\n"
        "show(`It's\n(over)`.replace(/\\(/, ''));\n"
    ),
    "javascript records": lambda ws: each("  {{ text: '{w}', n: {n} }},", top="x = [\n")(ws) + "]",
    "fenced": lambda words: f"```json\n{json.dumps(words)}\n```\n",
    "json rows": lambda words: json.dumps([[1, "noun", w] for w in words], ensure_ascii=False),
}

ENCODINGS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
}
