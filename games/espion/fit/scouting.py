"""Measures would-be boards on a region's untidied roads, which is far cheaper than laying them."""

from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from roadgames.games.espion.fit.measures import RoughMeasures
from roadgames.games.espion.models import START_RADIUS_MM
from roadgames.geo import Region
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.earth import Projection, box_centre
from roadgames.geo.geometry.graph_search import min_cut

LatLon = tuple[float, float]

_RADIUS_MM = 100
_MOST_ROAD_MM = 20_000
"""More than this is slow to lay, and too crowded to read."""
_MOST_STARTS = 12
_TIDIED_SHARE = 0.85
"""Tidying merges twin carriageways and knots, which leaves about this share of each measure."""
_CENTRES_WEIGHED = 300
_CENTRES_PROPOSED = 12
_DEGREE_DECIMALS = 4


class Scout:
    """The main roads of a region, or all its roads, as a graph of junctions."""

    def __init__(self, region: Region, *, minor_roads: bool) -> None:
        self._projection = Projection(box_centre(region.info.bbox))
        self._minor_roads = minor_roads
        network = region.network(minor_roads=minor_roads)
        nodes, ends = np.unique(network.ends, return_inverse=True)
        self._ends = ends.reshape(-1, 2)
        self._nodes = self._projection.flatten(network.lonlat[nodes])
        self._is_junction = network.degrees[nodes] > 2
        self._lengths_m = network.lengths_m if len(network) else np.zeros(0)

    def measure(self, centre: LatLon, scale: int) -> RoughMeasures | None:
        """Guess a board's measures. None is a board with no way out, or with too much road."""
        metres = scale / 1000
        offsets = self._nodes - self._projection.flatten(np.array(centre[::-1]))
        out = np.sqrt(np.einsum("ij,ij->i", offsets, offsets)) / metres
        inside = (out <= _RADIUS_MM)[self._ends]
        # A road that crosses the border counts for half, or for half the radius if that is less.
        road_mm = float(np.minimum(self._lengths_m / metres, _RADIUS_MM) @ inside.mean(axis=1))
        if road_mm > _MOST_ROAD_MM:
            return None
        junctions = np.count_nonzero(self._is_junction & (out <= START_RADIUS_MM))
        nodes, ends = np.unique(self._ends[inside.any(axis=1)], return_inverse=True)
        starts, exits = out[nodes] <= START_RADIUS_MM - 3, out[nodes] > _RADIUS_MM
        if not (starts.any() and exits.any()):
            return None
        if not (seal := len(min_cut(ends.reshape(-1, 2), starts, exits))):
            return None
        count = min(int(junctions) // 3 + 1, _MOST_STARTS)
        return RoughMeasures(
            _TIDIED_SHARE * seal, count, _TIDIED_SHARE * road_mm, self._minor_roads
        )

    def centres(self, scale: int) -> list[LatLon]:
        """Propose a few centres with many junctions in the middle, round about and at the rim."""
        if not self._is_junction.any():
            return []
        radius, junctions = _RADIUS_MM * scale / 1000, self._junctions
        spots = junctions.data[:: -(-junctions.n // _CENTRES_WEIGHED)]
        # Logarithms favour a centre with roads on all sides over one with a single town near.
        compass = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)]) * radius
        worth = self._crowding(spots, radius / 4)
        for reach in (0.55, 1.0):
            worth += np.mean(
                [self._crowding(spots + way * reach, radius / 3) for way in compass], 0
            )
        chosen: list[Floats] = []
        while len(chosen) < _CENTRES_PROPOSED and np.isfinite(worth).any():
            chosen.append(spots[worth.argmax()])
            worth[np.hypot(*(spots - chosen[-1]).T) < radius / 4] = -np.inf
        lonlat = self._projection.unflatten(np.array(chosen)).round(_DEGREE_DECIMALS)
        return [(lat, lon) for lon, lat in lonlat.tolist()]

    @cached_property
    def _junctions(self) -> KDTree:
        return KDTree(self._nodes[self._is_junction])

    def _crowding(self, spots: Floats, radius: float) -> Floats:
        counts = self._junctions.query_ball_point(spots, radius, return_length=True)
        return np.asarray(np.log1p(counts))
