"""Finds the centres worth building a board on (ESP-R14, step 2)."""

from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from roadgames.geo import Region
from roadgames.geo.arrays import Floats
from roadgames.geo.earth import Projection, box_centre
from roadgames.geo.graph_search import min_cut

_RADIUS_MM = 100
_CENTRES_WEIGHED = 50
_CENTRES_BUILT = 4
_MOST_NAMES = 10
_DEGREE_DECIMALS = 4


class Scout:
    """Weighs centres on a region's untidied roads, which is far cheaper than building boards."""

    def __init__(self, region: Region, names: Floats, *, minor_roads: bool) -> None:
        self._projection = Projection(box_centre(region.info.bbox))
        network = region.network(minor_roads=minor_roads)
        nodes, ends = np.unique(network.ends, return_inverse=True)
        self._ends = ends.reshape(-1, 2)
        self._nodes = self._projection.flatten(network.lonlat[nodes])
        self._junctions = KDTree(self._nodes[network.degrees[nodes] > 2])
        self._names = KDTree(self._projection.flatten(names))

    def centres(self, scale: int) -> list[tuple[float, float]]:
        """Return the latitude and longitude of the best few centres at a scale, best first."""
        if not self._junctions.n or not self._names.n:
            return []
        radius = _RADIUS_MM * scale / 1000
        grid = self._grid(radius)
        names = np.minimum(_count(self._names, grid, radius / 4), _MOST_NAMES)
        density = names * _count(self._junctions, grid, radius / 4)
        grid, names, density = grid[density > 0], names[density > 0], density[density > 0]
        density *= _count(self._junctions, grid, radius)
        dense = np.argsort(-density, kind="stable")[:_CENTRES_WEIGHED]
        worth = np.array([names[index] * self._openness(grid[index], radius) for index in dense])
        best = [index for index in np.argsort(-worth, kind="stable") if worth[index] > 0]
        lonlat = self._projection.unflatten(grid[dense[best[:_CENTRES_BUILT]]])
        return [(lat, lon) for lon, lat in lonlat.round(_DEGREE_DECIMALS).tolist()]

    def _grid(self, radius: float) -> Floats:
        """Return the grid's points near some name; all others score nothing."""
        pitch = radius / 6
        cells = np.unique(np.round(self._names.data / pitch), axis=0)
        around = np.mgrid[-2:3, -2:3].reshape(2, -1).T
        return np.asarray(np.unique((cells[:, None] + around).reshape(-1, 2), axis=0) * pitch)

    def _openness(self, centre: Floats, radius: float) -> float:
        """Return the geometric mean of the cuts between three discs and the border."""
        inside = np.zeros(len(self._nodes), dtype=bool)
        inside[self._node_tree.query_ball_point(centre, radius)] = True
        nodes, ends = np.unique(self._ends[inside[self._ends].any(axis=1)], return_inverse=True)
        out = np.hypot(*(self._nodes[nodes] - centre).T) / radius
        cuts = [
            len(min_cut(ends.reshape(-1, 2), out <= part, out > 1)) for part in (0.25, 0.5, 0.75)
        ]
        return float(np.cbrt(np.prod(cuts)))

    @cached_property
    def _node_tree(self) -> KDTree:
        return KDTree(self._nodes)


def _count(tree: KDTree, centres: Floats, radius: float) -> Floats:
    return np.asarray(tree.query_ball_point(centres, radius, return_length=True), dtype=float)
