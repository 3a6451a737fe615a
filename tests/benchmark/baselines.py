"""The benchmark's jobs, done with a graph library.

Usage: baselines.py networkx|igraph ladder|count|batch|stats LENGTH FILE [START END]
       baselines.py networkx fewest-rare LENGTH FILE EVERYDAY_FILE

Each prints only what can be checked against wordladder: sizes, a count, or statistics. They are
spared its work of preferring everyday words.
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

    return path, lambda start, end: sum(1 for _ in nx.all_shortest_paths(graph, start, end)), stats


def with_igraph(size, links):
    import warnings

    import igraph

    warnings.simplefilter("ignore")  # it warns of every pair that has no path
    graph = igraph.Graph(size, links)
    return (
        graph.get_shortest_path,
        lambda start, end: len(graph.get_all_shortest_paths(start, end)),
        lambda: (len(graph.connected_components()), graph.diameter(directed=False)),
    )


def fewest_rare(words, links, everyday_file):
    """A batch, by Dijkstra's search from both ends. A link costs for each rare word it touches."""
    import networkx as nx

    with open(everyday_file, encoding="utf-8") as file:
        everyday = set(file.read().split())
    graph = nx.empty_graph(words)
    for link in links:
        pair = [words[index] for index in link]
        graph.add_edge(*pair, weight=1 + len(words) * len(set(pair) - everyday))
    for start, end in map(str.split, sys.stdin):
        try:
            print(len(nx.bidirectional_dijkstra(graph, start, end)[1]))
        except nx.NetworkXNoPath:
            print(0)


def main(library, job, length, file, *ends):
    words, links = load(file, int(length))
    if job == "fewest-rare":
        fewest_rare(words, links, *ends)
        return
    index = {word: number for number, word in enumerate(words)}
    path, count, stats = {"networkx": with_networkx, "igraph": with_igraph}[library](
        len(words), links
    )
    if job == "stats":
        print(len(words), len(links), *stats())
    elif job == "count":
        print(count(*map(index.get, ends)))
    else:
        for pair in [ends] if job == "ladder" else map(str.split, sys.stdin):
            print(len(path(*map(index.get, pair))))


if __name__ == "__main__":
    main(*sys.argv[1:])
