"""The small drawing of a real place that a tabletop board carries beneath its cells."""

import math
from typing import Annotated

import numpy as np
import shapely
from pydantic import Field

from roadgames.geo.geometry.shapes import Geometries, largest_first, parts
from roadgames.geo.land.survey import Cover, Land
from roadgames.geo.land.window import Window
from roadgames.geo.model import Model
from roadgames.geo.roads.tags import RED, WHITE, YELLOW
from roadgames.geo.storage.region_file import CREDIT

_DETAILS_ACROSS = 700
_MOST_CORNERS = 2_500
"""In each layer, which keeps a backdrop to some tens of kilobytes."""
_MOST_NAMES = 40
_NAMES_ACROSS = 14
_LONGEST_NAME = 80
_FEW_NAMES = 12
"""With fewer, farms and localities are named too."""
_TOWNS = ("city", "town")
_VILLAGES = ("village", "hamlet", "suburb")
_NAMED_FEATURES = ("peak", "water")
_MOST_OF_A_FEATURE = 3

_Number = Annotated[float, Field(ge=-(10**6), le=10**6)]
_Length = Annotated[float, Field(ge=10**-3, le=10**6)]
_Spot = tuple[_Number, _Number]
_Line = Annotated[tuple[_Spot, ...], Field(min_length=2)]
_Polygon = Annotated[tuple[_Line, ...], Field(min_length=1)]


class BackdropName(Model):
    """A real name, where it stands."""

    text: Annotated[str, Field(min_length=1, max_length=_LONGEST_NAME)]
    """The name on the map."""
    kind: Annotated[str, Field(max_length=40)]
    """A place's rank, such as `town`, or else `peak` or `water`."""
    at: _Spot
    """Its position."""


class Backdrop(Model):
    """The real map beneath a board. It is only drawn, and a bot can ignore it.

    Positions count from the left and then from the top. An area is a list of polygons, each an
    outer ring and then its holes.
    """

    size: tuple[_Length, _Length]
    """The width and height."""
    metres_per_unit: _Length
    """The scale."""
    up: Annotated[float, Field(ge=0, lt=360)] = 0
    """The compass bearing of the top edge, in degrees."""
    credit: Annotated[str, Field(max_length=300)] = CREDIT
    """The map's makers, who must be named wherever it is shown."""
    sea: tuple[_Polygon, ...] = ()
    """The area of sea."""
    water: tuple[_Polygon, ...] = ()
    """The area of lakes and wide rivers."""
    wood: tuple[_Polygon, ...] = ()
    """The wooded area."""
    built: tuple[_Polygon, ...] = ()
    """The built-up area."""
    coast: tuple[_Line, ...] = ()
    """The lines of the coast."""
    rivers: tuple[_Line, ...] = ()
    """The lines of the rivers."""
    main_roads: tuple[_Line, ...] = ()
    """The lines of the motorways and red roads."""
    roads: tuple[_Line, ...] = ()
    """The lines of the yellow roads, and of the white ones if they are few enough."""
    names: Annotated[tuple[BackdropName, ...], Field(max_length=200)] = ()
    """The chief places, peaks and lakes, most important first."""


def draw_backdrop(land: Land, window: Window) -> Backdrop:
    """Draw what a board's window shows of the land, in the board's units."""
    pen = _Pen(land, window)
    roads = pen.clipped(land.roads(WHITE, first_tier=YELLOW))
    if shapely.get_num_coordinates(roads).sum() > _MOST_CORNERS:
        roads = pen.clipped(land.roads(YELLOW, first_tier=YELLOW))
    return Backdrop(
        size=window.size,
        metres_per_unit=round(window.metres_per_unit, 3),
        up=window.up % 360,
        sea=pen.polygons("sea"),
        water=pen.polygons("water"),
        wood=pen.polygons("wood"),
        built=pen.polygons("built"),
        coast=pen.lines(pen.clipped(land.coast)),
        rivers=pen.lines(pen.clipped(land.lines("river"))),
        main_roads=pen.lines(
            pen.clipped(np.concatenate([land.lines("motorway"), land.roads(RED)]))
        ),
        roads=pen.lines(roads),
        names=pen.names(),
    )


class _Pen:
    """Clips shapes to a window, simplifies them and rounds them."""

    def __init__(self, land: Land, window: Window) -> None:
        self._land, self._window = land, window
        self._frame = shapely.box(0, 0, *window.size)
        self._detail = max(window.size) / _DETAILS_ACROSS
        self._decimals = max(0, math.ceil(-math.log10(self._detail)))

    def clipped(self, lines: Geometries) -> Geometries:
        inside = shapely.clip_by_rect(self._window.to_board(lines), *self._frame.bounds)
        return np.asarray(shapely.simplify(parts(inside, "LineString"), self._detail))

    def lines(self, clipped: Geometries) -> tuple[_Line, ...]:
        longest = clipped[np.argsort(-shapely.length(clipped), kind="stable")]
        return tuple(map(self._rounded, _within_budget(longest)))

    def polygons(self, kind: Cover) -> tuple[_Polygon, ...]:
        inside = self._window.shown(self._land.cover(kind))
        seen = [each for each in largest_first(inside) if each.area >= (3 * self._detail) ** 2]
        kept = _within_budget(np.asarray(shapely.simplify(np.array(seen, object), self._detail)))
        return tuple(tuple(map(self._rounded, shapely.get_rings(each))) for each in kept)

    def names(self) -> tuple[BackdropName, ...]:
        sites = [site for site in self._land.places if site.kind in _TOWNS]
        sites += [site for site in self._land.features if site.kind in _NAMED_FEATURES]
        sites += [site for site in self._land.places if site.kind in _VILLAGES]
        chief = len(sites)
        sites += [site for site in self._land.places if site.kind not in (*_TOWNS, *_VILLAGES)]
        spots = self._window.spots_on_board(np.array([site[2:4] for site in sites]).reshape(-1, 2))
        inside = shapely.contains_xy(self._frame, *spots.T)
        spacing = max(self._window.size) / _NAMES_ACROSS
        names: list[BackdropName] = []
        for index in np.flatnonzero(inside):
            if len(names) >= (_MOST_NAMES if index < chief else _FEW_NAMES):
                break
            site, (x, y) = sites[index], spots[index].round(self._decimals).tolist()
            alike = sum(name.kind == site.kind for name in names)
            if (site.kind not in _NAMED_FEATURES or alike < _MOST_OF_A_FEATURE) and all(
                math.dist((x, y), name.at) >= spacing for name in names
            ):
                text = site.name[:_LONGEST_NAME]
                names.append(BackdropName(text=text, kind=site.kind, at=(x, y)))
        return tuple(names)

    def _rounded(self, line: shapely.Geometry) -> _Line:
        corners = shapely.get_coordinates(line).round(self._decimals) + 0.0
        return tuple((x, y) for x, y in corners.tolist())


def _within_budget(shapes: Geometries) -> Geometries:
    """Keep the first shapes, until they have `_MOST_CORNERS`."""
    corners = shapely.get_num_coordinates(shapes)
    return np.asarray(shapes[corners.cumsum() - corners < _MOST_CORNERS])
