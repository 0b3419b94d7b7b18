"""How good each cell is for the spy, given the roadblocks so far.

The roads are taken as leaky wires. A cell's *flow* is the current that it can send to the border:
high where many short, separate ways lead out, and 0 where it is shut in. Cutting a wire changes
every flow by a closed formula, so a roadblock is weighed without a new search.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit

from roadgames.games.espion.strong.chart import Chart
from roadgames.games.espion.strong.weights import Weights
from roadgames.geo.arrays import Flags, Floats, Ints
from roadgames.geo.graph_search import adjacency, components

_LEAK_MM = 40.0
"""Along a lone road, a current falls e times over this length."""
_EXIT_CONDUCTANCE = 10.0
_JUNCTION_OHMS = 2.0
HOPELESS = 1e-9


class Circuit:
    """The wires of a chart with no roadblock."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        size = len(chart.stations)
        self.ohms = chart.lengths + _JUNCTION_OHMS * (chart.degrees[chart.links] > 2).mean(axis=1)
        wires = adjacency(size, chart.links, 1 / self.ohms).toarray()
        leaks = np.bincount(chart.links.ravel(), np.repeat(self.ohms, 2) / 2, size) / _LEAK_MM**2
        self.feed = _EXIT_CONDUCTANCE * chart.exits
        self.response = np.linalg.inv(np.diag(wires.sum(axis=1) + leaks + self.feed) - wires)
        """The voltage of each cell when one unit of current enters at each other."""
        self.voltages = self.response @ self.feed


def flows(voltages: Floats, resistances: Floats) -> Floats:
    """Return what a spy's chances are taken to follow: the root of the flow."""
    return np.asarray(np.sqrt(np.maximum(voltages, 1e-12) / np.maximum(resistances, 1e-3)))


class Outlook:
    """A chart with some links cut."""

    def __init__(self, circuit: Circuit, r_min: int, weights: Weights, cut: Sequence[int]) -> None:
        self.weights = weights
        self.circuit, self.chart, self.r_min, self.cut = circuit, circuit.chart, r_min, tuple(cut)
        self.open = np.ones(len(self.chart.links), dtype=bool)
        self.open[list(cut)] = False
        # Woodbury's identity: the cuts add a term of low rank to the response.
        a, b = self.chart.links[list(cut)].T
        self._across = circuit.response[a] - circuit.response[b]
        coupling = np.diag(circuit.ohms[list(cut)]) - self._across[:, a] + self._across[:, b]
        self._gains = np.linalg.inv(coupling) @ self._across
        self.voltages = circuit.voltages + (circuit.voltages[a] - circuit.voltages[b]) @ self._gains
        self.resistances = circuit.response.diagonal() + (self._across * self._gains).sum(axis=0)
        self.flows = flows(self.voltages, self.resistances)
        self._reach: dict[int, Flags] = {}
        self._chances: dict[int, Floats] = {}

    def response(self, cells: Ints) -> Floats:
        """Return the voltage of every cell when a unit of current enters at each of `cells`."""
        return np.asarray(self.circuit.response[cells] + self._across[:, cells].T @ self._gains)

    @cached_property
    def free(self) -> Flags:
        """The cells that are not shut in."""
        pieces = components(len(self.flows), self.chart.links[self.open])
        return np.isin(pieces, pieces[self.chart.exits])

    def reach(self, radius: int) -> Flags:
        """Return a table of which cell (a row) one move reaches from which (a column)."""
        if radius not in self._reach:
            self._reach[radius] = self.chart.reach(radius, self.cut)
        return self._reach[radius]

    def can_escape(self, radius: int) -> Flags:
        """Tell which cells have an exit within one move."""
        return np.asarray(self.reach(radius)[self.chart.exits].any(axis=0))

    @cached_property
    def features(self) -> Floats:
        """What `Weights.safety` weighs: a row for each feature, a column for each cell."""
        chart, voltages = self.chart, np.maximum(self.voltages, 1e-6)
        degrees = np.bincount(chart.links[self.open].ravel(), minlength=len(voltages))
        assets = [chart.exits, voltages / self.resistances * ~chart.exits, (degrees - 2).clip(0)]
        reach = self.reach(self.r_min).astype(np.float32)
        exits, flow, forks = np.array(assets, dtype=np.float32) @ reach
        logs = np.log([voltages, self.resistances, 1 + exits, flow + 1e-8, 1 + forks])
        return np.vstack([np.ones(len(voltages)), logs, chart.stops])

    @cached_property
    def safety(self) -> Floats:
        """A spy's chances in each cell when the hunter is to move, whatever the hunter believes."""
        safety = expit(np.dot(self.weights.safety, self.features)) * self.free
        # A chart can miss a way that the board has, so no cell counts as quite hopeless.
        return np.where(self.chart.exits, 1, np.maximum(safety, HOPELESS))

    def chances(self, radius: int) -> Floats:
        """Return a spy's chances in each cell when he is to move, with this range."""
        if radius not in self._chances:
            ranks = np.argsort(self.safety, kind="stable")
            place = np.argsort(ranks).astype(np.int16)
            best = (self.reach(radius) * place[:, None]).max(axis=0)
            self._chances[radius] = self.safety[ranks[best]]
        return self._chances[radius]
