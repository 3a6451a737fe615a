"""The benchmark's jobs, done with a graph library.

Usage: baselines.py networkx|igraph batch|stats LENGTH FILE

Each prints only what can be checked against wordladder: sizes or statistics. They are spared
its work of preferring everyday words.
"""

import sys
from collections import defaultdict
from itertools import combinations


def load(path, length):
    """The words of one length, and the pairs of their indexes that are one step apart."""
    with open(path, encoding="utf-8") as file:
        words = list({w.lower() for w in file.read().split() if len(w) == length and w.isalpha()})
    links = []
    for place in range(length):
        buckets = defaultdict(list)
        for index, word in enumerate(words):
            buckets[word[:place] + word[place + 1 :]].append(index)
        links += [pair for bucket in buckets.values() for pair in combinations(bucket, 2)]
    return words, links


def with_networkx(size, links):
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_edges_from(links)

    def path(start, end):
        try:
            return nx.bidirectional_shortest_path(graph, start, end)
        except nx.NetworkXNoPath:
            return []

    def stats():
        parts = [graph.subgraph(part).copy() for part in nx.connected_components(graph)]
        return len(parts), max(nx.diameter(part, usebounds=True) for part in parts)

    return path, stats


def with_igraph(size, links):
    import warnings

    import igraph

    warnings.simplefilter("ignore")  # it warns of every pair that has no path
    graph = igraph.Graph(size, links)
    return (
        graph.get_shortest_path,
        lambda: (len(graph.connected_components()), graph.diameter(directed=False)),
    )


def main(library, job, length, file):
    words, links = load(file, int(length))
    index = {word: number for number, word in enumerate(words)}
    path, stats = {"networkx": with_networkx, "igraph": with_igraph}[library](len(words), links)
    if job == "stats":
        print(len(words), len(links), *stats())
    else:
        for pair in map(str.split, sys.stdin):
            print(len(path(*map(index.get, pair))))


if __name__ == "__main__":
    main(*sys.argv[1:])
