"""The cards against their targets.

Run `python bench/ecopolis_balance.py [--level L] [--effort E] [--games N] [--seats N…]`.
"""

import argparse
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from roadgames.games import ecopolis
from roadgames.games.chance import Chance, make_seed
from roadgames.games.ecopolis.board import SEAT_COUNTS
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.bots.random import RandomBot
from roadgames.games.ecopolis.models import (
    AMBASSADORS,
    EcopolisChoices,
    EcopolisOptions,
    EcopolisState,
    EcopolisView,
)
from roadgames.games.ecopolis.rules.game import Ecopolis
from roadgames.games.engine.series import simulate
from roadgames.games.engine.setup import Setup
from roadgames.games.interface import Bot

TARGETS = (3, 6, 10)


class BlindBot(QuickBot):
    """Plays for points by rules of thumb, and never looks at the gauge."""

    def warming_price(self, view: EcopolisView) -> Callable[[int], float]:
        return lambda rise: 0

    def pile_risk(self, view: EcopolisView, choices: EcopolisChoices, pile: int) -> float:
        return 0


class Played(NamedTuple):
    """What the targets ask of one game."""

    opening_buys: bool
    claimed: set[str]
    end: EcopolisState
    winners: tuple[int, ...]


def play(game: Ecopolis, bot: Bot, seats: int, number: int) -> Played:
    """Play on the rules directly, with one stream of chance, which is faster than a `Table`."""
    chance = Chance(make_seed(f"{seats}/{number}"), "balance")
    state, claimed = game.start(seats, chance), set()
    opening_buys = any(move.type == "buy" for move in game.choices(state, state.mayor).moves)
    while not state.ending:
        seat = state.mayor
        move = bot.choose(game.view(state, seat), game.choices(state, seat), chance)
        state, _ = game.apply(state, seat, move, chance)
        if move.type == "claim":
            claimed.add(move.ambassador)
    return Played(opening_buys, claimed, state, game.result(state).winners)


def show(label: str, figure: float, low: float, high: float, form: str = ".1%") -> None:
    """Print a figure beside its target."""
    verdict = "" if low <= figure <= high else "  MISSED"
    print(f"  {label}: {figure:{form}} (target {low:{form}} to {high:{form}}){verdict}", flush=True)


def worst_gap(won: Sequence[Played], seats: int, seat_of: Callable[[Played, int], int]) -> float:
    """Give the largest distance from an equal share of the wins. A shared win is split."""
    shares = (
        statistics.fmean((seat_of(p, n) in p.winners) / len(p.winners) for p in won)
        for n in range(seats)
    )
    return max(abs(share - 1 / seats) for share in shares)


def balance(game: Ecopolis, careful_bot: Bot, seats: int, games: int) -> None:
    """Print targets 2 and 4 to 6 for one number of players."""
    print(f"{seats} players, {games} games for each kind of bot")
    blind, careful = (
        [play(game, bot, seats, n) for n in range(games)] for bot in (BlindBot(game), careful_bot)
    )
    share = statistics.fmean
    won, built = [p for p in careful if p.winners], [p for p in careful if p.end.ending == "built"]
    show("Opening markets with a purchase", share(p.opening_buys for p in careful), 0.95, 1)
    show("Blind bots all lose", share(not p.winners for p in blind), 0.4, 0.8)
    show("Careful bots all lose", share(not p.winners for p in careful), 0.05, 0.2)
    early = sum(not p.winners and p.end.round <= 2 for p in blind + careful)
    show("Games lost in round 1 or 2", early, 0, 0, "d")
    show("Median rounds", statistics.median(p.end.round for p in careful), 10, 20, "g")
    stalled = share(p.end.ending in ("stalled", "turn_limit") for p in careful)
    show("Ended by ECO-R12", stalled, 0, 0.0099, ".2%")
    show("Worst seat, from an equal share", worst_gap(won, seats, lambda p, n: n), 0, 0.07)
    by_order = worst_gap(won, seats, lambda p, n: (p.end.first + n) % seats)
    show("Worst place in the turn order", by_order, 0, 0.07)
    for who in AMBASSADORS:
        show(f"{who.capitalize()} claimed", share(who in p.claimed for p in careful), 0.15, 1)
    show("The finisher wins", share(p.end.mayor in p.winners for p in built), 0.4, 0.8)


def soundness() -> None:
    """Play random games at every number of players and three targets, then normal against them."""
    games = 0
    for target in TARGETS:
        setup = Setup.lay(ecopolis.SPEC, EcopolisOptions(target=target))
        for seats in SEAT_COUNTS:
            games += simulate(setup, [RandomBot(setup.game)] * seats, 67, seed=target).matches
    print(f"{games} random games ended, with no crash or dead end", flush=True)
    setup = Setup.lay(ecopolis.SPEC, EcopolisOptions())
    duel = simulate(setup, [setup.bot("normal"), setup.bot("random")], 500, seed=0)
    print(f"Of 500 duels, normal wins {duel.wins[0]} and random {duel.wins[1]}: {duel.reasons}")


def main() -> None:
    """Print one line for each target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=("normal", "strong"), default="strong")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seats", type=int, nargs="*", choices=SEAT_COUNTS, default=SEAT_COUNTS)
    arguments = parser.parse_args()
    setup = Setup.lay(ecopolis.SPEC, EcopolisOptions())
    for seats in arguments.seats:
        balance(setup.game, setup.bot(arguments.level, arguments.effort), seats, arguments.games)
    if arguments.level == "normal":
        soundness()


if __name__ == "__main__":
    main()
