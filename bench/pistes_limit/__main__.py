"""How much of a duel with `normal` is dice: `python -m bench.pistes_limit [--deals N]`."""

import argparse
import statistics
from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from bench.pistes_limit.duels import duel
from bench.pistes_limit.solving import Challenger, best_times, every_leg
from roadgames.games import pistes
from roadgames.games.fitting import prepare
from roadgames.games.pistes.bots.baskets import cover_of
from roadgames.games.pistes.bots.normal import NormalBot, expected_incidents
from roadgames.games.pistes.bots.race_plan import RunningCar
from roadgames.games.pistes.rules.legs import cheapest_legs
from roadgames.games.pistes.rules.stretches import Stretches
from roadgames.geo.storage.store import FolderStore

_NORMAL_RACES = 500


def with_interval(samples: Sequence[float]) -> str:
    """Word a mean with its 95% interval."""
    error = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return f"{statistics.fmean(samples):.1%} ± {100 * error:.1f}"


def main() -> None:
    """Print the best time and `strong`'s, a ceiling on any player, and the duel."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--region", default="liechtenstein")
    parser.add_argument("--deals", type=int, default=150, help="each is raced in both seatings")
    parser.add_argument("--seed", default="2031")
    given = parser.parse_args()
    setup = prepare(pistes.SPEC, {"region": given.region}, FolderStore())
    game = setup.game
    assert isinstance(game, pistes.Pistes)
    game.legs_from = cache(partial(cheapest_legs, Stretches(game.course)))
    normal, strong, start = NormalBot(game), setup.bot("strong"), game.board.start

    legs, basket = every_leg(game), normal.basket()
    cover = cover_of(basket, expected_incidents(game.board.tariff, game.course.to_go[start]))
    times, leg_times = best_times(game, legs, cover)
    print(f"Over all {len(legs.kinds)} legs, the best time is {times[start]:.2f} rounds")
    for name, bot in [("its routes alone", setup.bot("strong", 1e-9)), ("full effort", strong)]:
        plan, _ = bot.plan([RunningCar(start, basket)] * 2, game.legs_from(start))
        print(f"strong plans {plan.time:.2f} with {name}", flush=True)

    races = (duel(setup, [normal] * 2, f"normal/{n}", times) for n in range(_NORMAL_RACES))
    arrivals = np.ravel([race.arrivals for race in races])
    ceiling = Challenger(game, legs, times, leg_times).with_foresight(arrivals)
    print(f"Told when normal will arrive, the challenger wins {ceiling:.1%}", flush=True)

    scores, lucks = [], []
    for deal in range(given.deals):
        seatings = [strong, normal], [normal, strong]
        first, second = (duel(setup, bots, f"{given.seed}/{deal}", times) for bots in seatings)
        scores.append((first.score + 1 - second.score) / 2)
        lucks.append((first.luck - second.luck) / 2)
    print(f"In {2 * given.deals} races strong wins {with_interval(scores)}")
    print(f"Less the luck of the dice, {with_interval(np.subtract(scores, lucks).tolist())}")


if __name__ == "__main__":
    main()
