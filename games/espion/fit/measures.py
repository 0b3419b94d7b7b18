"""The facts about a board, and the rules on it, from which the estimate predicts its games."""

from typing import Any, NamedTuple, Self, get_args

import numpy as np
from scipy.sparse import csgraph, diags_array, linalg

from roadgames.games.espion.board.territory import Territory
from roadgames.games.espion.models import Allowance, EspionSettings
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.graph_search import adjacency, min_cut

ALLOWANCES = get_args(Allowance)
USUAL_LEAST_SHARE = 0.25
"""Of the floor, for the smallest circle."""
_SLIVER_MM = 1e-3
_MM_PER_STOP = 200
"""In finding the way with the fewest stops, this much road counts as one more."""
_OHMS_PER_MM, _OHMS_PER_PLACE, _CONTACT = 0.25, 8, 1e3


class Rules(NamedTuple):
    """The settings that balance a board, once its roads are chosen. Each may be an array."""

    spacing: Any
    handicap: Any
    """The index of the roadblocks in ALLOWANCES, where 5/3 is 0."""
    floor: Any
    least: Any
    """The smallest circle."""

    @classmethod
    def of(cls, settings: EspionSettings) -> Self:
        """Read them from a board's settings."""
        handicap = ALLOWANCES.index(settings.roadblocks)
        return cls(settings.place_spacing, handicap, settings.floor, settings.r_min)

    def applied_to(self, settings: EspionSettings) -> EspionSettings:
        """Return settings with these rules, in which a circle may be twice the floor."""
        update = {
            "place_spacing": self.spacing,
            "roadblocks": ALLOWANCES[self.handicap],
            "r_min": self.least,
            "r_mean": self.floor,
            "r_max": max(2 * self.floor, 30),
        }
        return settings.model_copy(update=update)


class RoughMeasures(NamedTuple):
    """What can be told of a board before it is laid. Three fields are as in `Measures`."""

    seal: float
    starts: int
    road_mm: float
    minor_roads: bool

    def features(self, spacing: Any) -> Floats:
        """Return what the guess of its `Measures` weighs, along a first axis."""
        logs, apart = np.log(np.divide(self[:3], (12, 10, 6000))), np.log(np.divide(spacing, 9))
        return np.array(np.broadcast_arrays(1, *logs, self.minor_roads, apart, apart**2))


class Measures(NamedTuple):
    """Facts about a laid board. Each is an array in a guess for several spacings."""

    seal: Any
    """The fewest roadblocks that part the starts from the exits."""
    starts: Any
    road_mm: Any
    way_mm: Any
    """The length of the shortest way out, as a mean over the starts."""
    conductance: Any
    """Between the starts and the exits, with a resistor for each step and each place."""
    stops: Any
    """The fewest places on a way out, as a mean over the starts."""
    room: Any
    """How many points can be reached from one without meeting a place, as a mean over them all."""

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
        rooms = np.bincount(graph.pieces(np.flatnonzero(places).tolist()))
        return cls(
            seal=len(min_cut(graph.steps, starts, exits)),
            starts=len(territory.starts),
            road_mm=float(lengths.sum()),
            way_mm=least(lengths),
            conductance=float(_CONTACT * volts[exits].sum()),
            stops=least(places + lengths / _MM_PER_STOP),
            room=float(rooms @ rooms / size),
        )

    @property
    def run_mm(self) -> Any:
        """How far the spy gets between two stops, on the ways out that have the fewest."""
        # `stops` holds half of the start, and a share for the length of the way.
        return self.way_mm / np.maximum(self.stops + 0.5 - self.way_mm / _MM_PER_STOP, 1)

    @property
    def highest_floor(self) -> Any:
        """The highest floor worth playing. Far above the run, the places set the spy's range."""
        return 1.12 * np.clip(self.run_mm, 24, 45)

    def features(self, rules: Rules) -> Floats:
        """Return what the prediction of its games weighs, along a first axis."""
        # The curves were fitted within these bounds, and turn back beyond them.
        floor_mm = np.minimum(rules.floor, self.highest_floor + 0.5)
        least = np.log(np.minimum(rules.least / floor_mm, 0.55) / USUAL_LEAST_SHARE)
        seal, floor = np.log(self.seal / 12), np.log(floor_mm / 28)
        stops, run = np.log((1 + self.stops) / 3), np.log(self.run_mm / 35)
        sizes = self.starts / 10, self.road_mm / 6000, self.way_mm / 100, self.room / 100
        singles = seal, floor, stops, np.log(self.conductance / 0.4), *map(np.log, sizes)
        curves = 12 / self.seal - 1, floor**2, floor * run, run**2, seal * stops, seal * floor
        handicaps = [rules.handicap >= each for each in range(len(ALLOWANCES))]
        by_handicap = (rules.handicap - 3) * seal, (rules.handicap - 3) * floor
        rows = *handicaps, *singles, *curves, *by_handicap, least, least * run
        return np.array(np.broadcast_arrays(*rows), dtype=float)
