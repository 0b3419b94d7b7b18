"""Where a good spy goes, and so where he is likely to be, from public facts alone.

The belief is a Bayes filter over the chart's cells. Its model of the spy's move is found by
fictitious play: he prefers the cells with the best chances, the hunter expects him there, that
lowers their chances, and so on for a few rounds.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from roadgames.games.espion.bots.strong import kernels
from roadgames.games.espion.bots.strong.chart import Chart
from roadgames.games.espion.bots.strong.circles import flows_left, propose
from roadgames.games.espion.bots.strong.position import HOPELESS, Position
from roadgames.games.espion.bots.strong.roadblocks import sample
from roadgames.games.espion.bots.strong.weights import SHIPPED, Weights
from roadgames.games.espion.legality import circle_bounds
from roadgames.games.espion.models import EspionBoard, EspionTurn
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.tracker import Turns
from roadgames.geo.geometry.arrays import Floats, Ints

_ROUNDS, _UNSETTLED_ROUNDS = 9, 2
_REHEARSED_ROUNDS = (2, 4, 6)
_REHEARSED_CELLS = 24
_USUAL_SIZES = np.array([0.4, 1, 1.6])
"""Of the rehearsed circles, as multiples of the floor."""
_USUALLY_LEFT = 0.5
_DAMPING = 0.3
_HASTE = 5
"""A hasty spy favours a cell by its conductance, to this power, whatever the hunter believes."""

# The hunter may not face a good spy, so the belief keeps these weights beside his 1.
_HASTY_SHARE = 0.5
_AIMLESS_SHARE = 0.08
_PASSES_AN_EXIT_SHARE = 0.02
_ANYWHERE_SHARE = 1e-6
_CELL_REACH_MM = 3
"""A spy who stops this far short of a station may be in its cell, and past a roadblock's step."""


class Forecast(NamedTuple):
    """The spy's move at the end of some turns."""

    appeals: list[Floats]
    """He takes one of these at random, and picks a cell in reach in proportion to it."""
    belief: Floats
    """Where he then is, if he has not escaped."""
    spared: Floats
    """By cell, the logarithm of the share of its flow that the hunter's likely replies leave."""


class _Moves(NamedTuple):
    """Origin i, whose weight is `weights[i]`, reaches `cells[first[i]:first[i + 1]]`."""

    first: Ints
    cells: Ints
    weights: Floats


class Forecaster:
    """Pure functions of the board and the public record, with the latest results kept."""

    def __init__(
        self, game: Espion, weights: Weights = SHIPPED, chart: Chart | None = None
    ) -> None:
        self.board: EspionBoard = game.board
        self.territory, self.weights = game.territory, weights
        self.chart = chart or Chart(game.territory, game.board.step_roads)
        self.forecast = lru_cache(128)(self._forecast)
        self.after_answer = lru_cache(8)(self._after_answer)
        self._position = lru_cache(64)(self._make_position)
        self._usual_radii = (_USUAL_SIZES * game.board.settings.floor).round().astype(np.int64)
        self._opening = Position(self.chart, game.board.settings, weights, self.chart.uncut)

    def position(self, turns: Turns) -> Position:
        """Return the position under all the roadblocks of `turns`."""
        return self._position(tuple(turn.roadblocks for turn in turns if turn.roadblocks))

    def credit(self, turns: Turns) -> int:
        """Return the hunter's credit after `turns`."""
        return self.board.settings.credit(turn.radius for turn in turns)

    def fits(self, turn: EspionTurn) -> Floats:
        """Return the chance of this turn's answer for a spy in each cell."""
        inside = self.chart.share_inside((turn.x, turn.y), turn.radius)
        return inside if turn.inside else 1 - inside

    def value_features(self, turns: Turns, cells: Ints) -> Floats:
        """Return what `Weights.value` weighs, for a spy who ends `turns` in each of `cells`.

        After the position's features come whether even the hunter's smallest circle would leave an
        exit in reach; his `credit_features`, the second of them also times the cell's `log_degrees`
        and `wide_gains`; the logarithm of the share of the cell's flow that his likely replies
        leave; and the roots of his belief close by and round about.
        """
        _, belief, spared = self.forecast(turns)
        density = np.sqrt(self._density(belief, cells))
        return np.vstack([self._fixed_features(turns, cells), spared[cells], density])

    def chances(self, turns: Turns, cells: Ints) -> Floats:
        """Return the chance that a spy who ends `turns` in each of `cells` goes on to win."""
        chances = expit(np.dot(self.weights.value, self.value_features(turns, cells)))
        return np.where(self.chart.exits[cells], 1, chances * self.position(turns).free[cells])

    def _fixed_features(self, turns: Turns, cells: Ints) -> Floats:
        position, credit = self.position(turns), self.credit(turns)
        by_exit = position.exit_gaps[cells] <= self.board.settings.least_radius(credit)
        held, usable = position.credit_features(credit)
        ones = np.ones(len(cells))
        with_credit = ones, position.log_degrees[cells], position.wide_gains[cells]
        rows = position.features[:, cells], by_exit, held * ones, usable * np.array(with_credit)
        return np.vstack(rows)

    def _make_position(self, batches: tuple[tuple[int, ...], ...]) -> Position:
        if not batches:
            return self._opening
        return self._position(batches[:-1]).after(self.chart.links_at(batches[-1]))

    def _after_answer(self, earlier: Turns, latest: EspionTurn) -> Floats:
        """Return the belief once `latest` is answered, before its roadblocks count."""
        fits = self.fits(latest)
        return _normalised(self.forecast(earlier).belief * fits, self.position(earlier), fits)

    def _forecast(self, turns: Turns) -> Forecast:
        position, exits = self.position(turns), self.chart.exits
        exact, stretched = self._moves(turns)
        cells = np.flatnonzero(np.bincount(exact.cells, minlength=len(exits)))

        def spread(appeal: Floats, moves: _Moves = exact) -> Floats:
            moved = np.zeros(len(exits))
            kernels.spread(*moves, appeal * ~exits + 1e-200, moved)
            return moved

        sharpness, haste = np.exp(self.weights.sharpness[bool(turns)]), _HASTE if turns else 0
        others = _HASTY_SHARE * spread(position.conductances**haste, stretched)
        others += _AIMLESS_SHARE * spread(np.ones(len(exits)), stretched)
        *by_fixed, by_spared, by_near, by_around = self.weights.habits
        log_odds = np.dot(by_fixed, self._fixed_features(turns, cells))
        # The hunter's replies are drawn the same way for whoever asks, so that both seats agree.
        random, bounds = (
            np.random.default_rng(len(turns)),
            circle_bounds(self.board.settings, turns),
        )
        left, appeal = [np.full(len(exits), _USUALLY_LEFT)], position.safety.copy()
        moved = spread(appeal ** (sharpness / 4))
        density, spared, appeals, total = (
            self._density(moved, cells),
            np.log(left[0]),
            [],
            0 * moved,
        )
        for round_ in range(_ROUNDS):
            if round_ in _REHEARSED_ROUNDS:
                spies = sample(position, moved + others / 4, _REHEARSED_CELLS, random.random())
                radii = np.clip(self._usual_radii, bounds.r_min, bounds.r_max)
                circles = propose(position, spies, radii, bounds, random)
                left.append(flows_left(position, spies, circles))
                spared = np.log(sum(left) / len(left))
            near, around = np.sqrt(density)
            value = expit(
                log_odds + by_spared * spared[cells] + by_near * near + by_around * around
            )
            appeal = appeal.copy()
            appeal[cells] = (value * position.free[cells] + HOPELESS) ** sharpness
            latest = spread(appeal)
            moved += (latest - moved) * _DAMPING
            density += (self._density(latest, cells) - density) * _DAMPING
            if round_ >= _UNSETTLED_ROUNDS:
                appeals.append(appeal)
                total += latest
        return Forecast(appeals, _normalised(others + total / len(appeals), position), spared)

    def _moves(self, turns: Turns) -> tuple[_Moves, _Moves]:
        """Return his moves from station to station, and those that may end short of one."""
        if not turns:
            starts = self.chart.cell_of[list(self.board.starts)]
            moves = _Moves(np.array([0, len(starts)]), starts, np.ones(1))
            return moves, moves
        position = self.position(turns)
        answered = turns[-1].model_copy(update={"roadblocks": ()})
        before = self.after_answer(turns[:-1], answered) * np.where(position.free, 1, HOPELESS)
        origins = np.flatnonzero(before > before.max() * 1e-5)
        first, cells = position.moves(origins, turns[-1].radius)
        could_leave = np.logical_or.reduceat(self.chart.exits[cells], first[:-1])
        weights = before[origins] * np.where(could_leave, _PASSES_AN_EXIT_SHARE, 1)
        weights /= weights.sum()
        further = position.moves(origins, turns[-1].radius + _CELL_REACH_MM)
        return _Moves(first, cells, weights), _Moves(*further, weights)

    def _density(self, belief: Floats, cells: Ints) -> Floats:
        spots, likely = self.chart.spots, np.flatnonzero(belief > 1e-3)
        density = np.zeros((2, len(cells)))
        kernels.add_density(
            spots[likely], belief[likely], spots[cells, 0], spots[cells, 1], density
        )
        return density


@lru_cache(4)
def forecaster_of(game: Espion) -> Forecaster:
    """Share one forecaster among a board's bots, since a bot may be made anew for each move."""
    return Forecaster(game)


def _normalised(weights: Floats, position: Position, fits: Floats | float = 1) -> Floats:
    """Drop the cells that are shut in. The chart is not exact, so none is quite ruled out."""
    at_large = np.where(position.free, 1, HOPELESS) * ~position.chart.exits
    weights = (weights + _ANYWHERE_SHARE / len(weights) * (fits + _ANYWHERE_SHARE)) * at_large
    return np.asarray(weights / weights.sum())
