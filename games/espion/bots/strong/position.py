"""How good each cell is for the spy, given the roadblocks so far."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csgraph, csr_array
from scipy.special import expit

from roadgames.games.espion.bots.strong import kernels
from roadgames.games.espion.bots.strong.chart import Chart, with_room
from roadgames.games.espion.bots.strong.weights import Weights
from roadgames.games.espion.models import EspionSettings
from roadgames.geo.geometry.arrays import Flags, Floats, Ints

HOPELESS = 1e-9
"""A chart can miss a way that the board has, so no cell's chance is taken to be lower."""
MOST_ROADBLOCKS = 5
ODDS_EXPONENT = 0.8
"""Roadblocks that multiply a cell's conductance by x multiply the odds there by x to this power."""
_MOVES_PER_STOP, _MOST_MOVES_OUT = 0.7, 30


class Position:
    """A chart with some links cut, under one board's settings."""

    def __init__(
        self, chart: Chart, settings: EspionSettings, weights: Weights, circuit: kernels.Circuit
    ) -> None:
        self.chart, self.settings, self.weights, self.circuit = chart, settings, weights, circuit
        self.free: Flags = circuit.volts > kernels.SHUT_IN_VOLTS
        """The cells that are not shut in."""
        self.volts: Floats = np.maximum(circuit.volts, kernels.SHUT_IN_VOLTS)
        self.conductances: Floats = self.volts / circuit.resistances

    def after(self, links: Sequence[int]) -> "Position":
        """Return the position once these links are cut too."""
        circuit = self.chart.cut(self.circuit, links)
        return Position(self.chart, self.settings, self.weights, circuit)

    def moves(self, origins: Ints, radius: int) -> tuple[Ints, Ints]:
        """Return `first` and `cells`: origin i reaches `cells[first[i]:first[i + 1]]`."""
        first = np.zeros(len(origins) + 1, dtype=np.int64)
        cells = np.empty(len(origins) * len(self.volts), dtype=np.int64)
        graph, is_open = self.chart.graph, self.circuit.is_open
        kernels.list_moves(graph, is_open, origins, float(radius), first, cells)
        return first, cells[: first[-1]].copy()

    @cached_property
    def board_features(self) -> tuple[float, ...]:
        """What is the same in every cell.

        That is a constant; the logarithms of the floor, of the roadblocks that a yes grants and of
        one more than a no grants; and whether the hunter keeps an account.
        """
        settings = self.settings
        after_yes, after_no = settings.allowances
        return 1, *np.log([settings.floor / 20, after_yes, 1 + after_no]), settings.has_account

    @cached_property
    def features(self) -> Floats:
        """What `Weights.safety` weighs, with a row for each feature and a column for each cell.

        After the board's features come the logarithms of the cell's voltage and resistance; those
        of the conductance, exits and forks within one move; its `log_degrees`; whether it is a
        place; its `wide_gains`; whether a circle of twice the floor leaves an exit in reach; and
        the logarithm of the moves that he needs to get out.
        """
        conductance, exits, forks = self._in_reach.T[:3]
        in_reach = conductance + 1e-9, 1 + exits, 1 + forks
        logs = np.log([self.volts, self.circuit.resistances, *in_reach])
        board = np.outer(self.board_features, np.ones(len(exits)))
        by_exit = self.exit_gaps <= 2 * self.settings.floor
        own = self.log_degrees, self.chart.graph.stops, self.wide_gains, by_exit
        return np.vstack([board, logs, *own, np.log1p(self._moves_out())])

    @cached_property
    def wide_gains(self) -> Floats:
        """By cell, the logarithm of how much more conductance twice the floor brings in reach."""
        return np.asarray(np.log((self._in_reach[:, 3] + 1e-9) / (self._in_reach[:, 0] + 1e-9)))

    @property
    def exit_gaps(self) -> Floats:
        """By cell, the range that reaches an exit, if twice the floor does."""
        return self._in_reach[:, 4]

    @cached_property
    def log_degrees(self) -> Floats:
        """By cell, the logarithm of its open roads."""
        return np.asarray(np.log(np.maximum(self._degrees, 1)))

    @cached_property
    def log_odds(self) -> Floats:
        """The log-odds that a spy in each cell wins, with the hunter to move."""
        return np.asarray(np.dot(self.weights.safety, self.features))

    @cached_property
    def safety(self) -> Floats:
        """The same as a chance."""
        return np.asarray(np.maximum(expit(self.log_odds) * self.free, HOPELESS))

    @cached_property
    def scores(self) -> Floats:
        """By cell, the factor that turns a conductance into a root of the spy's odds."""
        return np.asarray(np.exp(self.log_odds / ODDS_EXPONENT) / self.conductances * self.free)

    @cached_property
    def trial_circuit(self) -> kernels.Circuit:
        """Room for the kernels to try a turn's roadblocks in. They hold the GIL meanwhile."""
        return with_room(self.circuit, MOST_ROADBLOCKS)

    def credit_features(self, credit: Ints | int) -> tuple[Floats, Floats]:
        """Return the hunter's credit on a scale that flattens, and the share of it that he can use.

        That share is 0 if his next circle must be the floor, and 1 if it may be the smallest.
        """
        floor, saving = self.settings.floor, self.settings.floor - self.settings.r_min
        held = np.asarray(credit * (saving > 0))
        return np.log1p(held / (2 * floor)), np.minimum(held / max(saving, 1), 1)

    def _moves_out(self) -> Floats:
        """Count roughly the moves from each cell to an exit, by the places and road on the way."""
        graph, is_open = self.chart.graph, self.circuit.is_open
        # The search runs from the exits, so a step is charged for the place that it leaves.
        costs = graph.ohms[graph.via] / (2 * self.settings.floor)
        costs += _MOVES_PER_STOP * np.repeat(graph.stops, np.diff(graph.first))
        costs[~is_open[graph.via]] = np.inf
        roads = csr_array((costs, graph.heads, graph.first), shape=(len(graph.stops),) * 2)
        moves = csgraph.dijkstra(roads, indices=np.flatnonzero(graph.exits), min_only=True)
        return np.asarray(np.minimum(moves, _MOST_MOVES_OUT))

    @cached_property
    def _degrees(self) -> Ints:
        open_ends = self.chart.links[self.circuit.is_open].ravel()
        return np.bincount(open_ends, minlength=len(self.volts))

    @cached_property
    def _in_reach(self) -> Floats:
        exits, forks = self.chart.exits, np.maximum(self._degrees - 2, 0)
        values = np.column_stack([self.conductances * ~exits, exits, forks])
        sums = np.full((len(exits), 5), 1e9)
        floor = float(self.settings.floor)
        kernels.sum_in_reach(self.chart.graph, self.circuit.is_open, floor, values, sums)
        return sums
