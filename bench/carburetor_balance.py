"""The island and cards against their targets: `python bench/carburetor_balance.py [--games N]`."""

import argparse
import gc
import statistics
import time
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.board import CarburetorBoard
from roadgames.games.carburetor.draft import Draft
from roadgames.games.carburetor.normal_bot import NormalBot
from roadgames.games.carburetor.rules import Carburetor
from roadgames.games.carburetor.shapes import CarburetorOptions, CarburetorState
from roadgames.games.carburetor.tariff import PLANTS, Kind
from roadgames.games.chance import make_seed
from roadgames.games.interface import Bot, Result
from roadgames.games.playout import plies
from roadgames.games.setup import Setup
from roadgames.games.table import Table

_SEAT_COUNTS = range(SPEC.min_seats, SPEC.max_seats + 1)
_ATTACKS = {"plant_destroyed", "prospectors_held"}
_DEEDS = ("bribed", "cleaned", "mined", "demolished", "ransomed", "hired", "kidnapped")
_PARTS = ("mixed", "single", "random")


class Played(NamedTuple):
    """A finished game, and a count of its events, attacks and kinds of plant built."""

    state: CarburetorState
    result: Result
    tally: Counter[str]


class Specialist(NormalBot):
    """Wants one kind of plant. As 15C buys few kinds, it may use others until it has its first."""

    def __init__(self, game: Carburetor, kind: Kind) -> None:
        super().__init__(game)
        self._kind = kind

    def kinds(self, draft: Draft) -> Collection[Kind]:
        started = any(plant.kind == self._kind for plant in draft.own_plants())
        rich = draft.cash[draft.current] >= PLANTS[self._kind].build
        return [self._kind] if started or rich else PLANTS


def play(setup: Setup, bots: Sequence[Bot], seed: str) -> Played:
    """Play one game. A crash or a dead end raises."""
    table, last_code = Table.start(setup, len(bots), make_seed(seed)), ""
    tally: Counter[str] = Counter()
    for ply in plies(table, bots):
        table = ply.table
        for event in ply.events:
            tally[str(event.params["kind"]) if event.code == "built" else event.code] += 1
            # One attack may destroy a plant and hold several seats' prospectors.
            tally["attacks"] += event.code in _ATTACKS and last_code not in _ATTACKS
            last_code = event.code
    assert table.result is not None
    return Played(CarburetorState.model_validate(table.state), table.result, tally)


def games(setup: Setup, bots: Sequence[Bot], count: int) -> list[Played]:
    """Play on the same seeds every time."""
    return [play(setup, bots, f"{len(bots)}/{number}") for number in range(count)]


def win_share(game: Played, seat: int) -> float:
    """Return a seat's part of the win."""
    return (seat in game.result.winners) / len(game.result.winners)


def report_mixed(setup: Setup, seats: int, count: int) -> None:
    """Print target 3, and target 4's seats and monopolies, for normal bots."""
    began = time.process_time()
    played = games(setup, [setup.bot("normal")] * seats, count)
    each_ms = 1000 * (time.process_time() - began) / count

    def share_with(*codes: str) -> str:
        return f"{statistics.mean(any(game.tally[c] for c in codes) for game in played):.1%}"

    def gap(by_order: bool) -> str:
        shares = [
            statistics.mean(win_share(g, (n + by_order * g.state.first) % seats) for g in played)
            for n in range(seats)
        ]
        worst = max(abs(share - 1 / seats) for share in shares)
        return f"{100 * worst:.1f} points (" + " ".join(f"{share:.0%}" for share in shares) + ")"

    attacks = statistics.mean(game.tally["attacks"] for game in played)
    moves = statistics.median(game.state.moves for game in played)
    turns = statistics.median(game.state.turn for game in played)
    print(f"{seats} players, {count} games: {turns:g} turns, {moves:g} moves, {each_ms:.0f} ms")
    print("  Built (target 20% or more):", *(f"{kind} {share_with(kind)}" for kind in PLANTS))
    print("  Waste blocks or is cleaned (80% or more):", share_with("waste_blocked", "cleaned"))
    print(f"  Attacks a game (1 to 8): {attacks:.1f}")
    print("  Furthest seat from an equal share (8 points or less):", gap(by_order=False))
    print("  The same by order of play:", gap(by_order=True))
    print("  Ended by monopoly (10% or more with 2 players):", share_with("monopoly"))
    print("  Games with:", *(f"{deed} {share_with(deed)}" for deed in _DEEDS), flush=True)


def report_single(setup: Setup, seats: int, count: int) -> None:
    """Print how often each specialist beats a table of normal bots."""
    game, shares = setup.game, []
    assert isinstance(game, Carburetor)
    for kind in PLANTS:
        played = games(setup, [Specialist(game, kind), *[NormalBot(game)] * (seats - 1)], count)
        shares.append(f"{kind} {statistics.mean(win_share(each, 0) for each in played):.0%}")
    heading = f"{seats} players, {count} games each, one plant wins (under {1 / seats:.0%}):"
    print(heading, *shares, flush=True)


def report_random(setup: Setup, seats: int, count: int) -> None:
    """Play random games to their end, and a normal bot against random ones."""
    random = setup.bot("random")
    longest = max(game.state.moves for game in games(setup, [random] * seats, count))
    duels = games(setup, [setup.bot("normal"), *[random] * (seats - 1)], max(count // 5, 1))
    wins = statistics.mean(win_share(game, 0) for game in duels)
    print(
        f"{seats} players: {count} random games ended, the longest in {longest} moves;",
        f"normal beats random in {wins:.0%} of {len(duels)}",
        flush=True,
    )


def main() -> None:
    """Print each figure beside its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each player count")
    parser.add_argument("--players", type=int, nargs="+", default=_SEAT_COUNTS)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--components", type=Path, help="a file to use instead of the shipped one")
    arguments = parser.parse_args()
    setup, count = Setup.lay(SPEC, CarburetorOptions()), arguments.games
    if arguments.components:
        board = CarburetorBoard.model_validate_json(arguments.components.read_bytes())
        setup = Setup(SPEC, setup.options, board)
    # The map libraries are loaded but idle, and sweeping their objects costs a sixth of the time.
    gc.freeze()
    reports = {
        "mixed": (report_mixed, count),
        "single": (report_single, max(count // 10, 1)),
        "random": (report_random, max(count * 2 // 5, 1)),
    }
    for report, sample in map(reports.__getitem__, arguments.parts):
        for seats in arguments.players:
            report(setup, seats, sample)


if __name__ == "__main__":
    main()
