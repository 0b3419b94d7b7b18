"""Which roads a route may use, and what each costs."""

import math
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import shapely

from roadgames.geo.arrays import Flags, Floats
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.place_search import fold
from roadgames.geo.routing.arcs import Arcs
from roadgames.geo.tags import POINTS_PER_MM, TIERS, WHITE

Weight = Literal["points", "length"]
Road: TypeAlias = int | str | tuple[int, int] | shapely.Geometry
"""An OSM way id, a road's number or name, the two nodes of an edge, or a shape to keep out of."""
USUAL_SCALE = 200_000


class Profile(NamedTuple):
    """Checked options. Routes with equal profiles share their preprocessing."""

    weight: Weight
    avoid: frozenset[str]
    blocked: frozenset[Road]
    oneway: bool

    def rates(self, arcs: Arcs) -> Floats:
        """Return the cost of a metre of each arc: infinite where it may not be driven."""
        rates = multipliers(arcs) if self.weight == "points" else np.ones(len(arcs))
        closed = np.isin(arcs.network.tiers, [TIERS.index(tier) for tier in self.avoid])
        for road in self.blocked:
            closed |= _edges_of(arcs, road)
        rates[closed[arcs.edges]] = math.inf
        if self.oneway:
            direction = np.repeat([1, -1], len(arcs) // 2)
            rates[arcs.network.ways.oneways[arcs.network.way[arcs.edges]] == -direction] = math.inf
        return rates


def make_profile(
    weight: Weight, avoid: Iterable[str], blocked: Iterable[Road], oneway: bool
) -> Profile:
    """Check a caller's options. A lone tier or road need not be in a list."""
    if weight not in ("points", "length"):
        raise RoadgamesError("bad_weight", f"The weight is 'points' or 'length', not {weight!r}.")
    tiers = frozenset([avoid] if isinstance(avoid, str) else avoid)
    if not tiers.issubset(TIERS):
        raise RoadgamesError("bad_tiers", f"The tiers to avoid are among: {', '.join(TIERS)}.")
    roads = blocked if isinstance(blocked, Iterable) and not isinstance(blocked, str) else [blocked]
    hashable = frozenset(tuple(road) if isinstance(road, list) else road for road in roads)
    return Profile(weight, tiers, hashable, bool(oneway))


def check_amount(name: str, value: float, *, zero: bool = False) -> float:
    """Return a positive, finite number, or refuse it by name."""
    if not isinstance(value, Real) or not (0 < float(value) < 1e15 or (zero and value == 0)):
        raise RoadgamesError(
            "bad_number", f"{name} must be a positive number, not {value!r}.", name=name
        )
    return float(value)


def multipliers(arcs: Arcs) -> Floats:
    """Return the points of a paper millimetre of each arc. Minor roads count as white."""
    return np.array(POINTS_PER_MM, dtype=float)[np.minimum(arcs.tiers, WHITE)]


def _edges_of(arcs: Arcs, road: Road) -> Flags:
    network, ways = arcs.network, arcs.network.ways
    if isinstance(road, shapely.Geometry):
        return np.asarray(shapely.intersects(network.lines(np.arange(len(network))), road))
    if isinstance(road, str):
        wanted = fold(road).replace(" ", "")
        texts = {
            text
            for text in {*ways.names, *ways.refs}
            if text and wanted in fold(text).replace(" ", "").split(";")
        }
        found = np.array(
            [name in texts or ref in texts for name, ref in zip(ways.names, ways.refs, strict=True)]
        )[network.way]
    elif (
        isinstance(road, tuple)
        and len(road) in (2, 3)
        and all(isinstance(n, Integral) for n in road)
    ):
        found = (np.sort(ways.node_ids[network.ends]) == sorted(road[:2])).all(axis=1)
    else:
        found = (
            ways.osmids[network.way] == road
            if isinstance(road, Integral)
            else np.zeros(0, dtype=bool)
        )
    if not found.any():
        shown = repr(road)[:80]
        message = (
            f"There is no road {shown} to block. Give a way id, a number or name,"
            " or an edge's two nodes."
        )
        raise RoadgamesError("unknown_road", message, road=shown)
    return np.asarray(found)
