"""Right answers from NetworkX and brute force, sharing no code with the program."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product

import networkx as nx
from hypothesis import strategies as st
from support import ROOT


def one_apart(first, second):
    return len(first) == len(second) and sum(a != b for a, b in zip(first, second)) == 1


def one_more(short, long):
    return any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def is_step(first, second, kinds=()):
    resized = "--resize" in kinds and (one_more(first, second) or one_more(second, first))
    rearranged = "--anagram" in kinds and first != second and Counter(first) == Counter(second)
    return one_apart(first, second) or resized or rearranged


def graph_of(entries, kinds=()):
    graph = nx.Graph()
    graph.add_nodes_from(sorted(entry.lower() for entry in entries))
    graph.add_edges_from(pair for pair in combinations(graph, 2) if is_step(*pair, kinds))
    return graph


def everyday_of(entries):
    return {entry for entry in entries if entry.islower()} or {entry.lower() for entry in entries}


def shortest_ladders(graph, start, end):
    connected = start in graph and end in graph and nx.has_path(graph, start, end)
    return sorted(nx.all_shortest_paths(graph, start, end)) if connected else []


def preferred(ladders, everyday):
    return min(ladders, key=lambda ladder: (len(set(ladder) - everyday), ladder))


def cheapest(graph, everyday, start, end):
    """By NetworkX's Dijkstra, where a rare word costs more than any number of steps."""

    def cost(_, word, __):
        return 1 if word in everyday or word == end else len(graph) + 1

    if not nx.has_path(graph, start, end):
        return []
    return min(nx.all_shortest_paths(graph, start, end, weight=cost))


def ladders_from(graph, start, steps):
    paths = [[start]]
    for _ in range(steps):
        paths = [[*path, word] for path in paths for word in graph[path[-1]] if word not in path]
    return sorted(paths)


def exact_ladders(graph, start, end, steps):
    return [ladder for ladder in ladders_from(graph, start, steps) if ladder[-1] == end]


def assert_ladder(graph, ladder, start, end, steps):
    assert (ladder[0], ladder[-1], len(ladder) - 1) == (start, end, steps)
    assert nx.is_simple_path(graph, ladder)


@cache
def built_in(length):
    """The graph and the everyday words of one length of the built-in list."""
    entries = (ROOT / f"words/english/{length:02}.txt").read_text().split()
    words = {entry.lower() for entry in entries}
    graph = nx.empty_graph(words)
    for word, place, letter in product(words, range(length), "abcdefghijklmnopqrstuvwxyz"):
        if (other := word[:place] + letter + word[place + 1 :]) in words and other != word:
            graph.add_edge(word, other)
    return graph, everyday_of(entries)


def labelled(label):
    """The built-in words that have a label."""
    return set((ROOT / f"words/english/{label}.list").read_text(encoding="utf-8").split())


def fitting(ladders, clues):
    patterns = [re.compile(clue.replace("_", ".")) for clue in clues]
    return [x for x in ladders if all(p.fullmatch(word) for p, word in zip(patterns, x))]


def cube(length):
    return ["".join(letters) for letters in product("ab", repeat=length)]


@st.composite
def word_lists(draw, most=30):
    """Entries of one length from a small alphabet, so that ladders abound. Some are capitalised."""
    alphabet, length = draw(
        st.sampled_from([("abc", 3), ("ab", 4), ("ab", 5), ("abcd", 2), ("aéжλ", 3), ("abcd", 1)])
    )
    possible = ["".join(letters) for letters in product(alphabet, repeat=length)]
    size = draw(st.integers(1, min(most, len(possible))))
    words = draw(st.permutations(possible))[:size]
    return [word.capitalize() if draw(st.integers(0, 3)) == 3 else word for word in words]


@st.composite
def questions(draw, most=30):
    """A list, and two of its words."""
    entries = draw(word_lists(most))
    start, end = (draw(st.sampled_from(entries)).lower() for _ in range(2))
    return entries, start, end


@st.composite
def questions_with_kinds(draw, most=14):
    """A list, two of its words, and any kinds of step. With --resize the lengths are mixed."""
    kinds = draw(st.sampled_from([(), ("--resize",), ("--anagram",), ("--resize", "--anagram")]))
    lengths = (1, 2, 3, 4) if "--resize" in kinds else (draw(st.integers(3, 4)),)
    alphabet = draw(st.sampled_from(["ab", "abж"]))
    possible = ["".join(letters) for n in lengths for letters in product(alphabet, repeat=n)]
    words = draw(st.permutations(possible))[: draw(st.integers(2, most))]
    entries = [word.capitalize() if draw(st.integers(0, 3)) == 3 else word for word in words]
    return entries, draw(st.sampled_from(words)), draw(st.sampled_from(words)), kinds
