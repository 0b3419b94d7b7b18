"""Where a shrewd spy goes and so where he is likely to be, from public facts alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.strong.chart import Chart
from roadgames.games.espion.strong.circles import weigh_circles
from roadgames.games.espion.strong.outlook import HOPELESS, Circuit, Outlook
from roadgames.games.espion.strong.weights import LEARNED, Weights
from roadgames.games.espion.tracker import Turns
from roadgames.geo.arrays import Floats

_SHARPNESS = 20
"""A shrewd spy favours a cell by its value, to this power."""
_START_SHARPNESS = 1.5
"""Starts are few, and a predictable one is shut in at once."""
_HASTE = 10
"""A hasty spy favours a cell by its flow to the border, to this power, whatever is believed."""
_NEARBY_MM = (10, 35)
_USUALLY_LEFT = 0.4
_FIRST_SETTLING, _LATER_SETTLING = 4, 2
_CIRCLES_A_ROUND = 3
_TURNS_REHEARSED = 12
"""Later turns are forecast roughly, so that a long match is still quick to catch up with."""

# The spy may be no shrewd one, so the belief keeps these weights beside his 1.
_HASTY_SHARE = 1.0
_AIMLESS_SHARE = 0.1
_PASSES_AN_EXIT_SHARE = 0.02
_ANYWHERE_SHARE = 1e-6


class Forecast(NamedTuple):
    """The spy's move at the end of some turns."""

    appeal: Floats
    """He picks among the cells that he can reach in proportion to this."""
    belief: Floats
    """Where he then is, if he has not escaped."""


class Forecaster:
    """Pure functions of the board and the public record, with the latest results kept."""

    def __init__(self, game: Espion, weights: Weights = LEARNED) -> None:
        self.board, self.territory, self._weights = game.board, game.territory, weights
        self.chart = Chart(game.territory, game.board.step_roads)
        self._circuit = Circuit(self.chart)
        # The clip keeps the far tail from numbers so small that they are slow.
        self._nearby = np.exp(-np.square([self.chart.gaps / mm for mm in _NEARBY_MM]).clip(0, 30))
        self._outlook = lru_cache(8)(self._make_outlook)
        self.forecast = lru_cache(128)(self._forecast)

    def outlook(self, turns: Turns, more_links: Sequence[int] = ()) -> Outlook:
        """Return the outlook under all the roadblocks of `turns`, and perhaps some more."""
        return self._outlook(tuple(sorted({*self.chart.cut_links(cut_steps(turns)), *more_links})))

    def after_answer(self, turns: Turns, rounds: int) -> Floats:
        """Return the belief once the last of `turns` has been answered."""
        latest = turns[-1]
        inside = self.chart.share_inside((latest.x, latest.y), latest.radius)
        fits = inside if latest.inside else 1 - inside
        return _likely(self.forecast(turns[:-1], rounds).belief * fits, self.outlook(turns), fits)

    def _make_outlook(self, cut: tuple[int, ...]) -> Outlook:
        return Outlook(self._circuit, self.board.settings.r_min, self._weights, cut)

    def _forecast(self, turns: Turns, rounds: int) -> Forecast:
        """Play the coming turn `rounds` times over, each side answering the other's habits."""
        origins, moves = self._moves(turns, rounds)
        outlook = self.outlook(turns)

        def spread(appeal: Floats) -> Floats:
            odds = np.maximum(appeal / appeal.max(), 1e-30).astype(np.float32)
            shares = origins / np.maximum(odds @ moves, 1e-30)
            return np.asarray(odds * (moves @ shares.astype(np.float32)), dtype=float)

        sharpness, haste = (_SHARPNESS, _HASTE) if turns else (_START_SHARPNESS, 0)
        others = _HASTY_SHARE * spread(outlook.flows**haste * ~self.chart.exits)
        others += _AIMLESS_SHARE * spread(np.ones(len(moves)))
        # The hunter's replies are sampled the same way by whoever asks, so that both seats agree.
        random = np.random.default_rng(len(turns))
        left, crowds = [np.full(len(moves), _USUALLY_LEFT)], np.zeros((2, len(moves)))
        rounds, steps = rounds if len(turns) < _TURNS_REHEARSED else 0, 0
        while True:
            # He shuns the cells where he is expected, which changes where he is expected.
            spared = np.log(np.mean(left, axis=0))
            for _ in range(_LATER_SETTLING if steps else _FIRST_SETTLING):
                features = np.vstack([outlook.features, np.sqrt(crowds), spared])
                value = expit(np.dot(self._weights.value, features)) * outlook.free
                appeal = (value + HOPELESS) ** sharpness
                belief = _likely(spread(appeal) + others, outlook)
                crowd = self._nearby @ belief.astype(np.float32)
                crowds += (crowd - crowds) / min(steps + 1.5, 4)
                steps += 1
            if len(left) > rounds:
                return Forecast(appeal, belief)
            radii = [outlook.r_min] * _CIRCLES_A_ROUND
            circles = weigh_circles(self.board, outlook, belief, radii, random, first=not turns)
            chances = np.mean([circle.left for circle in circles], axis=0)
            left.append(chances / outlook.chances(outlook.r_min))

    def _moves(self, turns: Turns, rounds: int) -> tuple[Floats, Floats]:
        """Weigh the cells that he may set off from, and give a column of moves for each."""
        chart = self.chart
        if not turns:
            starts = np.zeros((len(chart.stations), 1), dtype=np.float32)
            starts[chart.cell_of[list(self.board.starts)]] = 1
            return np.ones(1), np.asarray(starts)
        before = self.after_answer(turns, rounds)
        origins = np.flatnonzero(before > before.max() * 1e-5)
        moves = self.outlook(turns).reach(turns[-1].radius)[:, origins]
        stays = np.where(moves[chart.exits].any(axis=0), _PASSES_AN_EXIT_SHARE, 1)
        return before[origins] * stays, np.asarray(moves & ~chart.exits[:, None], dtype=np.float32)


@lru_cache(4)
def forecaster_of(game: Espion) -> Forecaster:
    """Share one forecaster among a board's bots, since a bot may be made anew for each move."""
    return Forecaster(game)


def _likely(weights: Floats, outlook: Outlook, fits: Floats | float = 1) -> Floats:
    """Drop the cells that are shut in. The chart is not exact, so none is quite ruled out."""
    at_large = np.where(outlook.free, 1, HOPELESS) * ~outlook.chart.exits
    weights = (weights + _ANYWHERE_SHARE / len(weights) * (fits + _ANYWHERE_SHARE)) * at_large
    return np.asarray(weights / weights.sum())
