"""The Grundy values of Wythoff's game with networkx, as JSON: wythoff.py P Q."""

import json
import sys
from collections.abc import Iterator

import networkx

Position = tuple[int, int]


def moves(p: int, q: int) -> Iterator[Position]:
    yield from ((left, q) for left in range(p))
    yield from ((p, left) for left in range(q))
    yield from ((p - take, q - take) for take in range(1, min(p, q) + 1))


def grundy(most_p: int, most_q: int) -> dict[Position, int]:
    graph = networkx.DiGraph()
    graph.add_edges_from(((p, q), to) for p in range(most_p + 1) for q in range(most_q + 1) for to in moves(p, q))
    values: dict[Position, int] = {}
    for position in reversed(list(networkx.topological_sort(graph))):
        taken = {values[to] for to in graph.successors(position)}
        values[position] = next(value for value in range(len(taken) + 1) if value not in taken)
    return values


if __name__ == "__main__":
    found = grundy(int(sys.argv[1]), int(sys.argv[2]))
    json.dump({"values": {f"{p},{q}": value for (p, q), value in found.items()}}, sys.stdout)
