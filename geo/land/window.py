"""Where a board lies on the land."""

import math
from dataclasses import dataclass
from typing import TypeVar, cast

import numpy as np
import shapely

from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.shapes import Geometries, area_of

ShapesT = TypeVar("ShapesT", shapely.Geometry, Geometries)


@dataclass(frozen=True, kw_only=True)
class Window:
    """A board's rectangle on a `Land`. Board units count from the left and then from the top."""

    middle: tuple[float, float]
    """Where the board's middle lies, in the land's metres."""
    size: tuple[float, float]
    """The board's width and height, in its own units."""
    metres_per_unit: float
    up: float = 0
    """The compass bearing of the board's top, in degrees."""

    @property
    def outline(self) -> shapely.Geometry:
        """The board's edge, in the land's metres."""
        return self.to_land(shapely.box(0, 0, *self.size))

    def shown(self, area: shapely.Geometry) -> shapely.Geometry:
        """Return what the board shows of an area in metres, as a valid shape in board units."""
        return area_of(self.to_board(area & self.outline))

    def to_board(self, shapes: ShapesT) -> ShapesT:
        """Turn one shape, or an array of them, from metres into board units."""
        return cast("ShapesT", shapely.transform(shapes, self.spots_on_board))

    def to_land(self, shapes: ShapesT) -> ShapesT:
        """Turn one shape, or an array of them, from board units into metres."""
        return cast("ShapesT", shapely.transform(shapes, self.spots_on_land))

    def spots_on_board(self, spots: Floats) -> Floats:
        """Turn rows of x and y from metres into board units."""
        turned = (spots - self.middle) @ self._axes.T
        return np.asarray(turned / self.metres_per_unit + np.divide(self.size, 2))

    def spots_on_land(self, spots: Floats) -> Floats:
        """Turn rows of x and y from board units into metres."""
        metres = (spots - np.divide(self.size, 2)) * self.metres_per_unit
        return np.asarray(metres @ self._axes + self.middle)

    @property
    def _axes(self) -> Floats:
        """The board's rightward and downward directions, as rows of east and north."""
        sin, cos = math.sin(math.radians(self.up)), math.cos(math.radians(self.up))
        return np.array([[cos, -sin], [-sin, -cos]])
