"""The board against its targets: `python bench/electricity_balance.py [--games N]`."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import mean
from typing import NamedTuple

import networkx as nx

from roadgames.games import electricity
from roadgames.games.chance import make_seed
from roadgames.games.components import shipped
from roadgames.games.electricity.board.components import ElectricityBoard
from roadgames.games.electricity.board.routes import Way
from roadgames.games.electricity.constants import SEGMENTS, VOUCHER_FOR
from roadgames.games.electricity.fit.rating import race_odds
from roadgames.games.electricity.models import ElectricityOptions, ElectricityState
from roadgames.games.engine.playout import play_out
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from roadgames.games.interface import TURN_LIMIT


class Route(NamedTuple):
    """One path from the start to the substation."""

    nodes: list[str]
    way: Way
    stopped_after: int | None
    """The segments laid before it needs a spent voucher. None if it is voucher-legal."""


class Figure(NamedTuple):
    """A measurement beside its target."""

    what: str
    measured: object
    target: str
    met: bool


def every_route(board: ElectricityBoard) -> Iterator[Route]:
    """List the routes by brute force, apart from the rules' own search."""
    over = {(link.tail, link.head): link.obstacle for link in board.links}
    voucher = {obstacle.id: VOUCHER_FOR[obstacle.kind] for obstacle in board.obstacles}
    graph = nx.DiGraph(list(over))
    for nodes in nx.all_simple_paths(graph, board.only("start"), board.only("substation")):
        under = [over[link] for link in pairwise(nodes)]
        spent, laid, stops = set(), 0, []
        for obstacle, run in groupby(under):
            if obstacle is not None:
                stops += [laid] * (voucher[obstacle] in spent)
                spent.add(voucher[obstacle])
            laid += len(list(run))
        yield Route(nodes, Way(laid, laid - under.count(None)), min(stops, default=None))


def route_figures(board: ElectricityBoard) -> Iterator[Figure]:
    """Measure targets 1 to 5, which need no play."""
    routes = list(every_route(board))
    legal = [route for route in routes if route.stopped_after is None]
    graph = nx.DiGraph([(link.tail, link.head) for link in board.links])
    cycles = len(list(nx.simple_cycles(graph)))
    yield Figure("Cycles", cycles, "0", not cycles)
    idle = len(board.nodes) - len({node for route in routes for node in route.nodes})
    yield Figure("Nodes on no route", idle, "0", not idle)
    longest = max(route.way.segments for route in routes)
    yield Figure(f"Longest of {len(routes)} routes", longest, "at most 28", longest <= 28)

    fair = [r for r in legal if r.way.segments <= SEGMENTS[2] and r.way.volts <= 3500]
    by_first = [
        min((route.way.segments for route in fair if route.nodes[1] == first), default=0)
        for first in graph[board.only("start")]
    ]
    even = len(by_first) >= 3 and min(by_first) >= max(1, max(by_first) - 1)
    yield Figure("Shortest legal route by first link", by_first, "3 or more, within 1", even)
    shortest = min(route.way.segments for route in routes)
    barred = 15 <= shortest <= 19 and shortest < min(route.way.segments for route in legal)
    yield Figure("Shortest route", shortest, "15 to 19, not voucher-legal", barred)
    for variants, allowed in [("1", routes), ("2 and 3", legal)]:
        least = min(route.way.segments for route in allowed)
        firsts = len({route.nodes[1] for route in allowed if route.way.segments == least})
        odds = race_odds(least, least)
        yield Figure(
            f"First team's exact odds over {least}", f"{odds:.1%}", "at most 65%", odds <= 0.65
        )
        yield Figure(f"First links with a shortest route, {variants}", firsts, "2+", firsts >= 2)
    free = sum(not route.way.over_obstacles for route in routes)
    yield Figure("Routes over no obstacle", free, "0", not free)
    longest = max(route.way.segments for route in legal)
    yield Figure("Longest legal route", longest, "over 23", longest > 23)
    stop = min(route.stopped_after for route in routes if route.stopped_after is not None)
    yield Figure("Fewest segments before a spent voucher", stop, "3+", stop >= 3)
    best = min(route.way.expected_score for route in legal)
    close = sum(round(route.way.expected_score - best, 6) <= 2 for route in legal)
    yield Figure(f"Routes within 2 of the best score, {best:.1f}", close, "3+", close >= 3)


def games(setup: Setup, levels: Sequence[str], count: int) -> list[ElectricityState]:
    """Play on the same seeds every time. The opening roll decides who starts."""
    bots = [setup.bot(level) for level in levels]
    ends = (play_out(Situation.start(setup, 2, make_seed(n)), bots)[0] for n in range(count))
    return [ElectricityState.model_validate(situation.state) for situation in ends]


def play_figures(setup: Setup, variant: int, count: int) -> Iterator[Figure]:
    """Measure target 6 in one variant."""
    equal = {level: games(setup, [level] * 2, count) for level in ("random", "normal")}
    mixed = games(setup, ["normal", "random"], count)
    if variant == 2:
        restarts = sum(team.restarts for end in equal["random"] for team in end.teams)
        # The loser's last line was neither finished nor scrapped, but it was an attempt.
        share = restarts / (restarts + 2 * count)
        yield Figure("Random attempts that restart", f"{share:.1%}", "30-70%", 0.3 <= share <= 0.7)
        share = restarts / (restarts + sum(len(end.arrived) for end in equal["random"]))
        yield Figure("The same, of those that ended", f"{share:.1%}", "30-70%", 0.3 <= share <= 0.7)
    planned = [team for end in equal["normal"] for team in end.teams] + [e.teams[0] for e in mixed]
    restarts = sum(team.restarts for team in planned)
    yield Figure("Restarts by normal", restarts, "0", not restarts)
    share = mean(end.winner == 0 for end in mixed)
    target, least = ("none", 0.0) if variant == 1 else ("70%+", 0.7)
    yield Figure("Normal beats random", f"{share:.1%}", target, share >= least)
    for level, ends in equal.items():
        share = mean(end.winner == end.opening.index(max(end.opening)) for end in ends)
        yield Figure(f"First team wins, both {level}", f"{share:.1%}", "at most 65%", share <= 0.65)
    share = max(mean(end.ending == TURN_LIMIT for end in ends) for ends in [*equal.values(), mixed])
    yield Figure("Reach the limit, worst pairing", f"{share:.1%}", "under 1%", share < 0.01)


def show(title: str, figures: Iterator[Figure]) -> None:
    """Print one line for each figure."""
    print(title)
    for what, measured, target, met in figures:
        print(f"  {what}: {measured} (target: {target}){'' if met else ' MISSED'}", flush=True)


def main() -> None:
    """Measure the shipped board. A crash or a dead end in any game stops it with an error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each variant and pairing")
    count = parser.parse_args().games
    board = shipped("electricity", ElectricityBoard)
    show("Routes", route_figures(board))
    for variant in SEGMENTS:
        setup = Setup(electricity.SPEC, ElectricityOptions(variant=variant), board)
        show(f"Variant {variant}, {count} games a pairing", play_figures(setup, variant, count))


if __name__ == "__main__":
    main()
