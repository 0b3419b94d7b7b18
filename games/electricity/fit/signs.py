"""Places a board's signs and its wind and solar farms where they hide the least."""

from collections.abc import Sequence

import numpy as np
import shapely

from roadgames.games.electricity.board.components import ElectricityNode, Spot
from roadgames.games.electricity.fit.layouts import SIZE
from roadgames.geo.geometry.shapes import Geometries
from roadgames.geo.land.backdrop import BackdropName

_LETTER_WIDTH = 12
_NODE_RADIUS = 24
_END_BOX = -70, -48, 70, 75
"""A start or a substation, with its label."""
_FARM_BOX = -32, -75, 32, 8
_FARMS = 5
_FARM_REACH = 260
_MOST_HIDDEN = 400
_NUDGES = np.mgrid[-45:46:15, -36:37:12].reshape(2, -1).T
_GRID = np.mgrid[20 : SIZE[0] : 12, 50 : SIZE[1] - 12 : 12].reshape(2, -1).T


class Signs:
    """What is on a board so far. Each thing that is placed is kept clear from then on."""

    def __init__(
        self, nodes: Sequence[ElectricityNode], links: Sequence[tuple[Spot, Spot]]
    ) -> None:
        self._links = np.asarray(shapely.buffer(shapely.linestrings(links), 7, quad_segs=1))
        self._taken = [
            shapely.box(*np.tile(node.at, 2) + _END_BOX)
            if node.kind in ("start", "substation")
            else shapely.Point(node.at).buffer(_NODE_RADIUS, quad_segs=2)
            for node in nodes
        ]
        self._signs: list[shapely.Geometry] = []

    def place(self, shape: shapely.Polygon, text: str) -> Spot:
        """Return where an obstacle's name goes. Its voucher stands just above the name."""
        half, depth = max(16, _half_width(text)), 14 if text else -12
        spots = _GRID[shapely.contains_xy(shape.buffer(35), *(_GRID - [0, 28]).T)]
        spots = spots[:: len(spots) // 150 + 1].clip([half, 0], [SIZE[0] - half, SIZE[1]])
        boxes = _boxes(spots, (-half, -44, half, depth))
        vouchers = shapely.points(spots - [0, 28])
        costs = self._hidden(boxes) + 25 * shapely.distance(shape, vouchers)
        best = int((costs + shapely.distance(shape.centroid, vouchers)).argmin())
        self._signs.append(boxes[best])
        return int(spots[best, 0]), int(spots[best, 1])

    def place_farms(self, start: Spot, open_land: shapely.Geometry) -> list[Spot]:
        """Return up to five spots near the start on which a turbine or a panel hides nothing."""
        away = np.hypot(*(_GRID - start).T)
        order = np.argsort(away, kind="stable")[: np.count_nonzero(away < _FARM_REACH)]
        spots = _GRID[order][shapely.contains_xy(open_land, *_GRID[order].T)]
        boxes = _boxes(spots, _FARM_BOX)
        is_free = (self._hidden(boxes) == 0) & shapely.contains(shapely.box(0, 0, *SIZE), boxes)
        farms: list[Spot] = []
        while is_free.any() and len(farms) < _FARMS:
            nearest = int(is_free.argmax())
            farms.append((int(spots[nearest, 0]), int(spots[nearest, 1])))
            self._signs.append(boxes[nearest])
            is_free &= ~shapely.intersects(boxes[nearest], boxes)
        return farms

    def place_name(self, name: BackdropName) -> BackdropName | None:
        """Move a name of the backdrop a little to where it is clear, or return None."""
        half, spots = _half_width(name.text), name.at + _NUDGES
        boxes = _boxes(spots, (-half, -10, half, 10))
        costs = self._hidden(boxes) + 2 * np.hypot(*_NUDGES.T)
        if costs.min() > _MOST_HIDDEN:
            return None
        self._signs.append(boxes[costs.argmin()])
        return name.model_copy(update={"at": tuple(spots[costs.argmin()].tolist())})

    def _hidden(self, boxes: Geometries) -> Geometries:
        """Return the area that each box would hide. A link counts for less than the rest."""
        things = np.array([*self._links, *self._taken, *self._signs])
        box, thing = shapely.STRtree(things).query(boxes, "intersects")
        areas = shapely.area(shapely.intersection(boxes[box], things[thing]))
        return np.bincount(box, areas * np.where(thing < len(self._links), 0.5, 2), len(boxes))


def _half_width(text: str) -> int:
    return sum(_LETTER_WIDTH * (2 if ord(letter) > 0x2E80 else 1) for letter in text) // 2


def _boxes(spots: Geometries, edges: tuple[float, float, float, float]) -> Geometries:
    return np.asarray(shapely.box(*(np.tile(spots, 2) + edges).T))
