"""Chooses roadblocks by what they do to the flows, for many circles and answers at once."""

from typing import NamedTuple

import numpy as np

from roadgames.games.espion.strong.outlook import Outlook, flows
from roadgames.geo.arrays import Flags, Floats, Ints


class Nets(NamedTuple):
    """One set of roadblocks for each case."""

    links: list[list[int]]
    left: Floats
    """By case and cell: the share of a spy's chances that outlasts them."""


def heaviest(weights: Floats, count: int, offset: float) -> tuple[Ints, Floats]:
    """Sum up weights by at most `count` cells, drawn at even intervals from `offset` (0 to 1)."""
    if np.count_nonzero(weights) <= count:
        return np.flatnonzero(weights), weights[weights > 0]
    marks = (np.arange(count) + offset) / count * weights.sum()
    drawn = np.minimum(np.searchsorted(np.cumsum(weights), marks, "right"), len(weights) - 1)
    cells, times = np.unique(drawn, return_counts=True)
    return cells, times * weights.sum() / count


class Dragnet:
    """The links most worth cutting against a spy in one of some cells."""

    def __init__(
        self, outlook: Outlook, cells: Ints, weights: Floats, usable: Flags, most: int
    ) -> None:
        self._outlook, self._cells, roads = outlook, cells, outlook.chart.roads
        a, b = outlook.chart.links.T
        response = outlook.response(cells)
        pulls, drops = response[:, a] - response[:, b], outlook.voltages[a] - outlook.voltages[b]
        ohms = outlook.circuit.ohms
        # The share of each cell's current that takes a link on its way to the border.
        voltages = np.maximum(outlook.voltages, 1e-12)
        carried = np.abs(response[:, a] * voltages[b] - response[:, b] * voltages[a]) / ohms
        traffic = (weights / voltages[cells]) @ carried * (usable & outlook.open)
        order = np.argsort(-traffic, kind="stable")
        order = order[(usable & outlook.open)[order]]
        # Every road's busiest link comes before any road's second.
        repeats = np.ones(len(order))
        repeats[np.unique(roads[order], return_index=True)[1]] = 4
        self.links = order[np.argsort(-traffic[order] * repeats, kind="stable")[:most]]
        a, b = outlook.chart.links[self.links].T
        self._roads, self._drops = roads[self.links], drops[self.links]
        self._pulls = pulls[:, self.links]
        self._across = outlook.response(a) - outlook.response(b)
        self._coupling = np.diag(ohms[self.links]) - self._across[:, a] + self._across[:, b]

    def cast(
        self, weights: Floats, allowed: Flags, counts: Ints, bias: Floats | None = None
    ) -> Nets:
        """Cut the best link, again and again. Each row of the arguments is a case.

        `weights` is over the cells, `allowed` and `bias` over `self.links`. A gain is multiplied
        by its link's `bias`.
        """
        outlook, cells, cases = self._outlook, self._cells, np.arange(len(weights))
        voltages = np.tile(outlook.voltages, (len(cases), 1))
        resistances = np.tile(outlook.resistances, (len(cases), 1))
        drops = np.tile(self._drops, (len(cases), 1))
        slack = np.tile(self._coupling.diagonal(), (len(cases), 1))
        pulls = np.tile(_single(self._pulls), (len(cases), 1, 1))
        worth = _single(weights / outlook.flows[cells])[:, None, :]
        allowed = allowed.copy()
        earlier: list[tuple[Floats, Floats]] = []
        links: list[list[int]] = [[] for _ in cases]
        for number in range(int(counts.max()) if len(self.links) else 0):
            pushed = pulls / _single(np.maximum(slack, 1e-9))[:, None]
            volts, ohms = _single(voltages[:, cells, None]), _single(resistances[:, cells, None])
            after = flows(volts + pushed * _single(drops)[:, None], ohms + pushed * pulls)
            saved = (worth @ flows(volts, ohms) - worth @ after)[:, 0]
            saved = np.where(allowed, saved if bias is None else saved * bias, -np.inf)
            best = saved.argmax(axis=1)
            cutting = (number < counts) & allowed[cases, best]
            for case in np.flatnonzero(cutting).tolist():
                links[case].append(int(self.links[best[case]]))
            allowed &= self._roads != self._roads[best, None]

            # One more step of a Cholesky factorisation gives the circuit without that link.
            column, across = self._coupling[best], self._across[best]
            for old_column, old_across in earlier:
                overlap = old_column[cases, best, None]
                column, across = column - overlap * old_column, across - overlap * old_across
            scale = (cutting / np.sqrt(np.maximum(slack[cases, best], 1e-9)))[:, None]
            column, across, drop = column * scale, across * scale, drops[cases, best, None] * scale
            earlier.append((column, across))
            voltages += across * drop
            resistances += across**2
            drops -= column * drop
            slack -= column**2
            pulls -= _single(across[:, cells, None]) * _single(column)[:, None]
        return Nets(links, np.minimum(flows(voltages, resistances) / outlook.flows, 1))


def _single(values: Floats) -> Floats:
    """Halve the precision of the largest arrays, which doubles the speed."""
    return np.asarray(values, dtype=np.float32)
