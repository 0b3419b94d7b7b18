"""Listing every leg from a point of a fitted course: `python bench/pistes_speed.py MAP`."""

import argparse
import statistics
import time
from pathlib import Path

import networkx as nx

from roadgames.games import pistes
from roadgames.games.pistes.legs import cheapest_legs
from roadgames.games.pistes.shapes import DEAREST_LEG, PistesOptions
from roadgames.games.setup import Setup
from roadgames.geo import Region
from roadgames.geo.model import no_progress

_ORIGINS = 300


def main() -> None:
    """The peer is networkx's Dijkstra with the same budget, which solves an easier problem."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    region = Region.from_file(parser.parse_args().map)
    began = time.perf_counter()
    fit = pistes.fit_region(region, no_progress)
    print(f"Fit: {time.perf_counter() - began:.1f} s, {fit.options}")
    game = Setup.lay(pistes.SPEC, PistesOptions(), region, fit).game
    assert isinstance(game, pistes.Pistes)
    course, roads = game.course, nx.Graph()
    for (a, b), cost in zip(course.graph.steps.tolist(), course.step_costs.tolist(), strict=True):
        roads.add_edge(a, b, weight=cost)

    cheapest_legs(course, course.start)
    own, peer, counts = [], [], []
    for origin in range(0, len(course.spots), max(len(course.spots) // _ORIGINS, 1)):
        began = time.perf_counter()
        counts.append(len(cheapest_legs(course, origin).ends))
        between = time.perf_counter()
        nx.single_source_dijkstra(roads, origin, cutoff=DEAREST_LEG)
        own.append(between - began)
        peer.append(time.perf_counter() - between)
    median, p95 = (statistics.quantiles(own, n=20)[cut] * 1000 for cut in (9, 18))
    print(f"{len(own)} points, up to {max(counts)} legs: median {median:.1f} ms, p95 {p95:.1f} ms")
    print(f"{sum(own) / sum(peer):.1f} times the time of networkx along the bends")


if __name__ == "__main__":
    main()
