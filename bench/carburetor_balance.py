"""The island and cards against their targets.

Run `python bench/carburetor_balance.py [--games N] [--regions NAME...]`. The players are `strong`
bots that do not search, as at any effort below 0.1.
"""

import argparse
import gc
import statistics
import time
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue

from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.bots.parameters import STRONG
from roadgames.games.carburetor.bots.planner import Planner
from roadgames.games.carburetor.constants import PLANTS, Kind
from roadgames.games.carburetor.fit.trial import play_on
from roadgames.games.carburetor.models import CarburetorOptions, CarburetorState
from roadgames.games.carburetor.rules.draft import BotDraft, Draft
from roadgames.games.carburetor.rules.game import Carburetor
from roadgames.games.chance import Chance, make_seed
from roadgames.games.engine.playout import play_out
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from roadgames.games.fitting import prepare_measured
from roadgames.games.interface import Result
from roadgames.geo.model import no_progress
from roadgames.geo.storage.store import default_store

_SEAT_COUNTS = range(SPEC.min_seats, SPEC.max_seats + 1)
_ATTACKS = {"plant_destroyed", "prospectors_held"}
_DEEDS = ("bribed", "cleaned", "mined", "demolished", "ransomed", "hired", "kidnapped")
_EARLY_ROUNDS = 4
_PARTS = ("mixed", "single", "random")


class Counted(BotDraft):
    """A whole game on one draft, and a count of its events, attacks and kinds of plant built."""

    def __init__(self, game: Carburetor, seats: int, chance: Chance) -> None:
        super().__init__(game.board, game.island, game.start(seats, chance))
        self.tally: Counter[str] = Counter()
        self._last_code = ""
        self.early_leader: int | None = None
        """The seat with the most in cash and plants after the first rounds."""

    def pass_turn_to(self, seat: int) -> None:
        if self.turn == _EARLY_ROUNDS * len(self.cash):
            worth = list(self.cash)
            for plant in self.plants.values():
                worth[plant.owner] += PLANTS[plant.kind].build
            self.early_leader = worth.index(max(worth))
        super().pass_turn_to(seat)

    def tell(self, code: str, **params: JsonValue) -> None:
        self.tally[str(params["kind"]) if code == "built" else code] += 1
        # One attack may destroy a plant and hold several seats' prospectors.
        self.tally["attacks"] += code in _ATTACKS and self._last_code not in _ATTACKS
        self._last_code = code


class Played(NamedTuple):
    """A finished game."""

    state: CarburetorState
    result: Result
    tally: Counter[str]
    early_leader: int | None


class Specialist(Planner):
    """Wants one kind of plant. As 15C buys few kinds, it may use others until it has its first."""

    def __init__(self, game: Carburetor, kind: Kind) -> None:
        super().__init__(game, STRONG)
        self._kind = kind

    def kinds(self, draft: Draft) -> Collection[Kind]:
        started = any(plant.kind == self._kind for plant in draft.own_plants())
        rich = draft.cash[draft.current] >= PLANTS[self._kind].build
        return [self._kind] if started or rich else PLANTS


def play(game: Carburetor, bots: Sequence[Planner], seed: str) -> Played:
    """Play one game, and count what happens in it."""
    chance = Chance(make_seed(seed), "game")
    draft = Counted(game, len(bots), chance)
    play_on(draft, bots, chance)
    state = draft.freeze()
    result = game.result(state)
    assert result is not None
    return Played(state, result, draft.tally, draft.early_leader)


def games(setup: Setup, bots: Sequence[Planner], count: int) -> list[Played]:
    """Play on the same seeds every time."""
    return [play(rules(setup), bots, f"{len(bots)}/{number}") for number in range(count)]


def rules(setup: Setup) -> Carburetor:
    """Return the game, with its own type."""
    assert isinstance(setup.game, Carburetor)
    return setup.game


def win_share(game: Played, seat: int) -> float:
    """Return a seat's part of the win."""
    return (seat in game.result.winners) / len(game.result.winners)


def report_mixed(setup: Setup, seats: int, count: int) -> None:
    """Print target 3, and target 4's seats and monopolies."""
    began = time.process_time()
    played = games(setup, [Planner(rules(setup), STRONG)] * seats, count)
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
    length = statistics.median(game.state.turn for game in played)
    print(f"{seats} players, {count} games: {length:g} turns, {each_ms:.0f} ms")
    print("  Built (target 20% or more):", *(f"{kind} {share_with(kind)}" for kind in PLANTS))
    print("  Waste blocks or is cleaned (80% or more):", share_with("waste_blocked", "cleaned"))
    print(f"  Attacks a game (1 to 8): {attacks:.1f}")
    print("  Furthest seat from an equal share (8 points or less):", gap(by_order=False))
    print("  The same by order of play:", gap(by_order=True))
    print("  Ended by monopoly (over 50%):", share_with("monopoly"))
    early = statistics.mean(game.early_leader in game.result.winners for game in played)
    print(f"  Won by the leader after {_EARLY_ROUNDS} rounds: {early:.0%}")
    print("  Games with:", *(f"{deed} {share_with(deed)}" for deed in _DEEDS), flush=True)


def report_single(setup: Setup, count: int) -> None:
    """Print how often each specialist beats the mixed bot in a duel."""
    game, shares = rules(setup), []
    for kind in PLANTS:
        played = games(setup, [Specialist(game, kind), Planner(game, STRONG)], count)
        shares.append(f"{kind} {statistics.mean(win_share(each, 0) for each in played):.0%}")
    print(f"{count} duels each, one kind of plant wins (under 50%):", *shares, flush=True)


def report_random(setup: Setup, seats: int, count: int) -> None:
    """Play random games through the move interface. A crash or a dead end raises."""
    situations = (
        Situation.start(setup, seats, make_seed(f"{seats}/{number}")) for number in range(count)
    )
    ends = (play_out(situation, [setup.bot("random")] * seats)[0] for situation in situations)
    longest = max(end.moves_played for end in ends)
    print(
        f"{seats} players: {count} random games ended, the longest in {longest} moves", flush=True
    )


def report_region(name: str, seat_counts: Sequence[int], count: int) -> None:
    """Print a region's rating, and then its board's figures on other seeds."""
    setup, rating = prepare_measured(SPEC, {"region": name}, default_store(), no_progress)
    assert rating is not None
    board = rules(setup).board
    invented = {cell for cells in board.invented.values() for cell in cells} & board.land().keys()
    print(f"{name}: {len(board.land())} land cells, {len(invented)} with something invented")
    print(f"Rated {rating.rating}. {rating.reason}")
    for seats in seat_counts:
        report_mixed(setup, seats, count)


def main() -> None:
    """Print each figure beside its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each player count")
    parser.add_argument("--players", type=int, nargs="+", default=_SEAT_COUNTS)
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--components", type=Path, help="a file to use instead of the shipped one")
    parser.add_argument("--regions", nargs="+", default=(), help="saved regions to play instead")
    arguments = parser.parse_args()
    setup, count = Setup.lay(SPEC, CarburetorOptions()), arguments.games
    if arguments.components:
        board = CarburetorBoard.model_validate_json(arguments.components.read_bytes())
        setup = Setup(SPEC, setup.options, board)
    # The map libraries are loaded but idle, and sweeping their objects costs a sixth of the time.
    gc.freeze()
    parts = () if arguments.regions else arguments.parts
    for name in arguments.regions:
        report_region(name, arguments.players, count)
    for seats in arguments.players if "mixed" in parts else ():
        report_mixed(setup, seats, count)
    if "single" in parts:
        report_single(setup, max(count // 10, 1))
    for seats in arguments.players if "random" in parts else ():
        report_random(setup, seats, max(count * 2 // 5, 1))
    print(f"{time.process_time() / 60:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
