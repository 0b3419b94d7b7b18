"""Chooses and values sets of roadblocks, for many circles and answers at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import distance
from scipy.special import expit

from roadgames.games.espion.bots.strong import kernels
from roadgames.games.espion.bots.strong.position import MOST_ROADBLOCKS, ODDS_EXPONENT, Position
from roadgames.geo.geometry.arrays import Flags, Floats, Ints

_SECOND_ON_ROAD = 0.25


class Sample(NamedTuple):
    """A few cells that stand for a belief, and the share of it that each stands for."""

    cells: Ints
    shares: Floats


class Cases(NamedTuple):
    """Circles with their answers. Each array has a row for each case."""

    weights: Floats
    """By cell of the sample, a factor on its share. It is 0 where the answer rules the cell out."""
    bias: Floats
    """By link of the search, a factor on its gain. It is 0 where the link may not be cut."""
    counts: Ints
    """The number of roadblocks."""
    radii: Ints


class Outcomes(NamedTuple):
    """What comes of one set of roadblocks in each case. The other arrays are by case and cell."""

    links: Ints
    """By case, the links cut, padded with -1."""
    features: Floats
    """What `Weights.blocked` weighs, with the features along a first axis."""
    is_shut_in: Flags
    can_escape: Flags
    chances: Floats
    """The chance that a spy in the cell goes on to win."""


def sample(position: Position, belief: Floats, count: int, offset: float) -> Sample:
    """Draw at most `count` cells by systematic sampling from `offset`, which is 0 to 1.

    Cells where the spy would be dangerous are drawn more often, and stand for less each.
    """
    stress = np.sqrt(position.safety)
    cumulative = np.cumsum(belief * stress)
    marks = (np.arange(count * 4) + offset) / (count * 4) * cumulative[-1]
    # A belief that lies on few cells can be drawn more finely.
    for stride in (1, 2, 4):
        drawn = np.searchsorted(cumulative, marks[int(offset * 97) % stride :: stride])
        cells, times = np.unique(drawn, return_counts=True)
        if len(cells) <= count:
            break
    shares = times / stress[cells]
    return Sample(cells, shares / shares.sum())


class RoadblockSearch:
    """Searches the links that carry the most current from a sample of cells to the border."""

    def __init__(self, position: Position, spies: Sample, usable: Flags, most_links: int) -> None:
        self._position, self._spies = position, spies
        chart, circuit, cells = position.chart, position.circuit, spies.cells
        responses = chart.graph.response[cells].T + circuit.rows.T @ circuit.rows[:, cells]
        responses = np.ascontiguousarray(responses)
        self._danger = spies.shares * position.safety[cells] ** 0.75
        traffic = np.zeros(len(usable))
        currents = self._danger / position.volts[cells]
        kernels.add_traffic(chart.graph, position.volts, responses, currents, traffic)
        links = np.flatnonzero(usable & circuit.is_open)
        if len(links) > 2 * most_links:
            links = links[np.argpartition(-traffic[links], 2 * most_links)[: 2 * most_links]]
        links = links[np.argsort(-traffic[links], kind="stable")]
        # Each road's busiest link comes before most roads' second.
        priority = np.full(len(links), _SECOND_ON_ROAD)
        priority[np.unique(chart.graph.roads[links], return_index=True)[1]] = 1
        self.links: Ints = links[np.argsort(-traffic[links] * priority, kind="stable")[:most_links]]
        a, b = chart.links[self.links].T
        self._pulls = np.ascontiguousarray((responses[a] - responses[b]).T, dtype=np.float32)

    def outcomes(self, cases: Cases, credit: int) -> Outcomes:
        """Choose roadblocks in each case, given the hunter's credit before its circle."""
        links, facts, _ = self._run(cases)
        features = self._features(facts, cases.weights > 0, cases.radii, credit)
        is_shut_in, can_escape = facts[..., 0] == 0, facts[..., 3] > 0
        chances = expit(np.einsum("f,fkc->kc", self._position.weights.blocked, features))
        chances = np.where(can_escape, 1, chances * ~is_shut_in)
        return Outcomes(links, features, is_shut_in, can_escape, chances)

    def conductances(self, cases: Cases) -> Floats:
        """Choose roadblocks in each case, and return the conductance of every cell after them."""
        return self._run(cases._replace(radii=0 * cases.radii))[2]

    def _run(self, cases: Cases) -> tuple[Ints, Floats, Floats]:
        position, cells, count = self._position, self._spies.cells, len(cases.counts)
        weights = cases.weights * ((self._danger + 1e-30) / np.sqrt(position.conductances[cells]))
        links = np.full((count, MOST_ROADBLOCKS), -1)
        facts, conductances = (
            np.zeros((count, len(cells), 5)),
            np.empty((count, len(position.free))),
        )
        kernels.try_roadblocks(
            *(position.chart.graph, position.circuit, position.trial_circuit, position.scores),
            *(cells, self.links, self._pulls, weights / (weights.max() or 1), cases.bias.copy()),
            *(cases.counts, cases.radii.astype(float), links, facts, conductances),
        )
        return links, facts, conductances

    def _features(self, facts: Floats, holds: Flags, radii: Ints, credit: int) -> Floats:
        """Describe each cell in each case.

        After the board's features come the log-odds in the best cell within reach; the logarithms
        of the number of cells as good, and of the cell's own conductance; the roots of the hunter's
        belief close by and round about; the logarithm of the radius; and his `credit_features`
        after it. Then come whether the best cell has an exit within his next least radius, the
        floor and twice the floor, and last some products of these.
        """
        position, settings = self._position, self._position.settings
        conductance, best, total = np.moveaxis(np.maximum(facts[..., :3], 1e-12), -1, 0)
        goals = facts[..., 4].astype(np.int64)
        spots = position.chart.spots[self._spies.cells]
        widths = np.array([kernels.NEAR_MM, kernels.AROUND_MM])[:, None, None]
        nearness = np.maximum(1 - distance.cdist(spots, spots, "sqeuclidean") / widths**2, 0) ** 2
        beliefs = holds * self._spies.shares
        beliefs /= np.maximum(beliefs.sum(axis=1, keepdims=True), 1e-30)
        near, around = np.sqrt(beliefs @ nearness)
        credits_ = np.maximum(credit + radii - settings.floor, 0)[:, None]
        held, usable = position.credit_features(credits_)
        least, gaps = (
            np.maximum(settings.floor - credits_, settings.r_min),
            position.exit_gaps[goals],
        )
        radius, log_floor = np.log(radii / settings.floor)[:, None], position.board_features[1]
        log_odds = ODDS_EXPONENT * np.log(best)
        rows = (
            *position.board_features,
            *(log_odds, np.log(total / best), np.log(conductance), near, around),
            *(radius, held, usable),
            *(gaps <= least, gaps <= settings.floor, gaps <= 2 * settings.floor),
            *(radius * log_floor, radius * near, radius * around),
            *(held * log_floor, held * near, held * log_odds.clip(-3, 3)),
            held * position.wide_gains[goals],
        )
        features = np.empty((len(rows), *best.shape))
        for index, row in enumerate(rows):
            features[index] = row
        return features


def outcome_of(
    position: Position, spies: Sample, links: Sequence[int], radius: int, credit: int
) -> Outcomes:
    """Value one given set of roadblocks, after a circle of this radius."""
    usable = np.zeros(len(position.chart.links), dtype=bool)
    usable[list(links)] = True
    search = RoadblockSearch(position, spies, usable, MOST_ROADBLOCKS)
    weights, bias = np.ones((1, len(spies.cells))), np.ones((1, len(search.links)))
    case = Cases(weights, bias, np.array([len(search.links)]), np.array([radius]))
    return search.outcomes(case, credit)
