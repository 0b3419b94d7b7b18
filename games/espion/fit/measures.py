"""The facts about a board, and the rules on it, from which the estimate predicts its games."""

from typing import Any, NamedTuple, Self, get_args

import numpy as np
from scipy.sparse import csgraph, diags_array, linalg

from roadgames.games.espion.board.territory import Territory
from roadgames.games.espion.models import Allowance, EspionSettings
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.graph_search import adjacency, min_cut

_SLIVER_MM = 1e-3
_MM_PER_STOP = 200
"""In finding the way with the fewest stops, this much road counts as one more."""
_OHMS_PER_MM, _OHMS_PER_PLACE, _CONTACT = 0.25, 8, 1e3


class Rules(NamedTuple):
    """The settings that balance a board, once its roads are chosen. Each may be an array."""

    spacing: Any
    handicap: Any
    """0 for 5/3, 1 for 3/2, 2 for 2/1 and 3 for 1/1."""
    floor: Any

    @classmethod
    def of(cls, settings: EspionSettings) -> Self:
        """Read them from a board's settings."""
        handicap = get_args(Allowance).index(settings.roadblocks)
        return cls(settings.place_spacing, handicap, settings.floor)

    def applied_to(self, settings: EspionSettings) -> EspionSettings:
        """Return settings with these rules."""
        roadblocks = get_args(Allowance)[self.handicap]
        update = {"place_spacing": int(self.spacing), "roadblocks": roadblocks}
        return with_floor(settings.model_copy(update=update), int(self.floor))


def with_floor(settings: EspionSettings, floor: int) -> EspionSettings:
    """Return settings in which a circle is a quarter of the floor to twice the floor."""
    update = {
        "r_min": max(round(floor / 4), 2),
        "r_mean": floor,
        "r_max": max(2 * floor, 30),
    }
    return settings.model_copy(update=update)


class RoughMeasures(NamedTuple):
    """What can be told of a board before it is laid. The fields are as in `Measures`."""

    seal: float
    starts: int
    road_mm: float

    def features(self, rules: Rules) -> Floats:
        """Return the regressions' features, along a first axis."""
        radius, spacing = np.log(rules.floor / 20), np.log(rules.spacing / 12)
        return _stacked(rules, *np.log(np.divide(self, (12, 10, 6000))), spacing, radius * spacing)


class Measures(NamedTuple):
    """Facts about a laid board. They allow for its places, so the rules' spacing plays no part."""

    seal: int
    """The fewest roadblocks that part the starts from the exits."""
    starts: int
    road_mm: float
    way_mm: float
    """The length of the shortest way out, as a mean over the starts."""
    conductance: float
    """Between the starts and the exits, with a resistor for each step and each place."""
    stops: float
    """The fewest places on a way out, as a mean over the starts."""

    @classmethod
    def of(cls, territory: Territory) -> Self:
        """Measure a territory that has a start."""
        graph, exits = territory.graph, territory.exits
        size, starts, lengths = len(exits), graph.flags(territory.starts), graph.lengths
        places = graph.flags(territory.place_names)[graph.steps].mean(axis=1)

        def least(costs: Floats) -> float:
            roads = adjacency(size, graph.steps, costs + _SLIVER_MM / _MM_PER_STOP)
            found = csgraph.dijkstra(roads, indices=np.flatnonzero(exits), min_only=True)
            return float(found[starts].mean())

        ohms = _OHMS_PER_MM * (lengths + _SLIVER_MM) + _OHMS_PER_PLACE * places
        wires = adjacency(size, graph.steps, 1 / ohms)
        matrix = diags_array(wires.sum(axis=1) + _CONTACT * (starts | exits) + 1e-9) - wires
        volts = linalg.spsolve(matrix.tocsc(), _CONTACT * starts)
        return cls(
            seal=len(min_cut(graph.steps, starts, exits)),
            starts=len(territory.starts),
            road_mm=float(lengths.sum()),
            way_mm=least(lengths),
            conductance=float(_CONTACT * volts[exits].sum()),
            stops=least(places + lengths / _MM_PER_STOP),
        )

    @property
    def run_mm(self) -> float:
        """How far the spy gets between two stops, on the ways out that have the fewest."""
        # `stops` holds half of the start, and a share for the length of the way.
        return self.way_mm / (self.stops + 0.5 - self.way_mm / _MM_PER_STOP)

    def respaced(self, factor: float) -> Self:
        """Guess the measures if places were so many times as far apart."""
        return self._replace(
            conductance=self.conductance * factor**0.6,
            stops=max((1 + self.stops) / factor**1.8 - 1, 0.5 + self.way_mm / _MM_PER_STOP),
        )

    def features(self, rules: Rules) -> Floats:
        """Return the regressions' features, along a first axis.

        The radius counts for less where places stop the spy often.
        """
        logs = np.log(np.divide(self[:5], (12, 10, 6000, 100, 0.4)))
        radius = np.log(rules.floor / 20) / (1 + self.stops)
        return _stacked(rules, *logs, np.log1p(self.stops), radius)


def _stacked(rules: Rules, *others: Any) -> Floats:
    shared = 1, np.log(rules.floor / 20), rules.handicap == 1, rules.handicap >= 2
    return np.array(np.broadcast_arrays(*shared, *others, rules.handicap == 3), dtype=float)
