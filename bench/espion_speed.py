"""Espion's fit, bots and tracking on a map: `python bench/espion_speed.py MAP`."""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

import networkx as nx
import numpy as np

from roadgames.games import espion
from roadgames.games.chance import make_seed
from roadgames.games.espion.territory import Territory, within
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo import Region
from roadgames.geo.model import no_progress

_GAMES = 10
_ORIGINS = 1000


def bot_turns(setup: Setup) -> list[float]:
    """Return the seconds that each seat thought in each turn, sharing no cache."""
    turns: dict[tuple[int, int, int], float] = defaultdict(float)
    for game in range(_GAMES):
        bots = [Setup(setup.spec, setup.options, setup.board).bot("normal") for _ in range(2)]
        table = Table.start(setup, 2, make_seed(game))
        while table.result is None:
            (seat,) = table.to_move
            began = time.perf_counter()
            move = table.ask(bots[seat], seat)
            turns[game, seat, table.turn] += time.perf_counter() - began
            assert move is not None
            table, _ = table.play(seat, move)
    return list(turns.values())


def strong_moves(setup: Setup) -> list[float]:
    """Return the CPU-seconds of each move of a match, by a full-effort bot with nothing cached."""
    table, seconds = Table.start(setup, 2, make_seed(0)), []
    while table.result is None:
        (seat,) = table.to_move
        afresh = Setup(setup.spec, setup.options, setup.board)
        began = time.process_time()
        move = table.ask(afresh.bot("strong"), seat)
        seconds.append(time.process_time() - began)
        assert move is not None
        table, _ = table.play(seat, move)
    return seconds


def compare_tracking(territory: Territory, radius: int) -> None:
    """Time one turn of tracking against a networkx search from each origin."""
    spots = territory.graph.points
    origins = np.argsort(np.hypot(*spots.T))[:_ORIGINS].tolist()
    began = time.perf_counter()
    own = set(np.flatnonzero(territory.reach(territory.graph.flags(origins), radius)).tolist())
    own_seconds = time.perf_counter() - began

    roads = nx.Graph(territory.graph.steps.tolist())
    began, peer = time.perf_counter(), set(origins)
    for origin in origins:
        near = set(np.flatnonzero(within(spots, territory.spot(origin), radius)).tolist())
        passable = nx.node_connected_component(
            roads.subgraph(near - territory.stops | {origin}), origin
        )
        peer |= passable | (nx.node_boundary(roads, passable) & near)
    ratio = (time.perf_counter() - began) / own_seconds
    print(f"Tracking {_ORIGINS} points: {own_seconds:.3f} s, {ratio:.0f} times as fast")
    if own != peer:
        raise SystemExit("The two searches disagree.")


def main() -> None:
    """Fit the map, then time play on its board."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    region = Region.from_file(parser.parse_args().map)
    began = time.perf_counter()
    fit = espion.fit_region(region, no_progress)
    print(f"Estimated fit: {time.perf_counter() - began:.1f} s")
    setup = Setup.lay(espion.SPEC, espion.SPEC.shapes.options(), region, fit)
    turns = bot_turns(setup)
    print(f"Normal turn: median {statistics.median(turns):.2f} s, longest {max(turns):.2f} s")
    moves = strong_moves(setup)
    print(f"Strong move: median {statistics.median(moves):.2f} s, longest {max(moves):.2f} s")
    assert isinstance(setup.game, espion.Espion)
    compare_tracking(setup.game.territory, setup.game.board.settings.r_min)


if __name__ == "__main__":
    main()
