"""Picks a board's obstacles from the real land, and invents any that it lacks.

Shapes here are in board units. Close patches of one kind are merged and small ones are left out,
as a map maker would at this scale.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import polylabel

from roadgames.games.electricity.constants import VOUCHER_FOR, VOUCHERS, ObstacleKind, Voucher
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.shapes import Geometries, area_of, largest_first, parts
from roadgames.geo.land.survey import Cover, Land, Site
from roadgames.geo.land.window import Window

_COVERS: dict[ObstacleKind, tuple[Cover, ...]] = {
    "water": ("water",),
    "airport": ("airport",),
    "village": ("built",),
    "nature": ("wood", "heath", "reserve"),
    "farmland": ("field",),
}
"""Where two overlap, the earlier is kept."""
_MOST = {"water": 4, "airport": 1, "village": 9, "nature": 6, "farmland": 4}
_PLACE_RADII = {"city": 95, "town": 65, "village": 40}
"""How large a place is drawn if the map gives it no larger outline."""
_NAME_REACH = {"city": 90, "town": 70, "village": 25, "suburb": 5, "hamlet": 5}
"""How far outside a built-up area the place that names it may lie."""
_LEAST_NAMED_SHARE = 0.25
_FEWEST = 9
_INVENTED: dict[Voucher, ObstacleKind] = {
    "restoration": "nature",
    "underground": "water",
    "compensation": "farmland",
}
_GAP = 8
_MARGIN = 90
_RIVER_WIDTH = 12
_LEAST_AREA = 3_500
_CORE_RADIUS = 140
_MOST_AREA = 90_000
_INVENTED_RADIUS = 62
_MOST_CORNERS = 100


class Patch(NamedTuple):
    """An obstacle, before it has an id and a sign."""

    kind: ObstacleKind
    shape: shapely.Polygon
    name: str | None = None
    invented: bool = False


def real_patches(land: Land, window: Window) -> list[Patch]:
    """Return the largest waters, towns, woods and fields that a window shows."""
    free = window.shown(land.dry)
    places = _on_board(land.places, window)
    middle = shapely.box(*np.multiply(np.tile(window.size, 2), [0.1, 0.15, 0.9, 0.85]))

    def prominence(piece: shapely.Polygon) -> float:
        return -float(piece.area) * (1 if piece.intersects(middle) else 0.3)

    patches: list[Patch] = []
    for kind, covers in _COVERS.items():
        shapes = [window.shown(land.cover(cover)) for cover in covers]
        if kind == "water":
            rivers = shapely.MultiLineString(list(land.lines("river"))) & window.outline
            shapes.append(window.to_board(rivers).buffer(_RIVER_WIDTH / 2, quad_segs=2))
        merged = _merged(shapes)
        if kind == "village":
            merged = shapely.union_all([merged, *_unmapped_places(places, merged)])
        pieces = [piece for whole in largest_first(merged & free) for piece in _cut(whole, kind)]
        pieces = sorted((each for each in pieces if each.area >= _LEAST_AREA), key=prominence)
        kept = [_outline(piece) for piece in pieces[: _MOST[kind]]]
        if kind == "village":
            patches += _settlements(kept, places)
        elif kept:
            named = _named_shapes(land, window, kind)
            patches += [Patch(kind, shape, _name_of(shape, named)) for shape in kept]
        free = area_of(free - shapely.union_all(kept).buffer(_GAP, quad_segs=1))
    return patches


def invented_patches(
    real: Sequence[Patch], room: shapely.Geometry, spots: Floats, spare: int, random: Random
) -> list[Patch]:
    """Invent obstacles within `room`, at those of `spots` that are furthest from the others.

    There is one for each voucher that has no use, or as many as make nine in all, and `spare` more.
    """
    patches = list(real)
    unused = set(VOUCHERS) - {VOUCHER_FOR[patch.kind] for patch in real}
    points = np.asarray(shapely.points(spots))
    for _ in range(max(len(unused), _FEWEST - len(real)) + spare):
        edges = shapely.GeometryCollection([room.boundary, *(patch.shape for patch in patches)])
        clearance = np.where(shapely.contains(room, points), shapely.distance(edges, points), 0)
        if clearance.max(initial=0) < _INVENTED_RADIUS * 0.6:
            break
        uses = Counter(VOUCHER_FOR[patch.kind] for patch in patches)
        kind = _INVENTED[min(VOUCHERS, key=uses.__getitem__)]
        radius = min(_INVENTED_RADIUS, (clearance.max() - _GAP) / 1.25)
        x, y = spots[clearance.argmax()]
        blob = _blob(x, y, radius, random.random() * math.tau)
        patches.append(Patch(kind, _outline(blob), invented=True))
    return patches[len(real) :]


def _on_board(sites: Sequence[Site], window: Window) -> list[Site]:
    spots = window.spots_on_board(np.array([site[2:4] for site in sites]).reshape(-1, 2))
    return [
        site._replace(x=x, y=y)
        for site, (x, y) in zip(sites, spots.tolist(), strict=True)
        if -_MARGIN <= x <= window.size[0] + _MARGIN and -_MARGIN <= y <= window.size[1] + _MARGIN
    ]


def _merged(shapes: Iterable[shapely.Geometry]) -> shapely.Geometry:
    """Close the gaps between shapes, and leave them a little larger."""
    rough = shapely.simplify(shapely.get_parts(list(shapes)), 2)
    grown = shapely.union_all(shapely.buffer(rough[shapely.area(rough) > 30], 14, quad_segs=3))
    return area_of(grown.buffer(-9, quad_segs=3))


def _unmapped_places(places: Sequence[Site], built: shapely.Geometry) -> Iterator[shapely.Polygon]:
    outlines = [each for each in largest_first(built) if each.area >= _LEAST_AREA]
    for place in places:
        if (radius := _PLACE_RADII.get(place.kind)) and not any(
            shapely.dwithin(outlines, shapely.Point(place.x, place.y), radius / 2)
        ):
            yield _blob(place.x, place.y, radius, place.x)


def _blob(x: float, y: float, radius: float, phase: float) -> shapely.Polygon:
    angles = np.linspace(0, math.tau, 20, endpoint=False)
    radii = radius * (1 + 0.13 * np.sin(2 * angles + phase) + 0.08 * np.sin(3 * angles - phase))
    return shapely.Polygon(
        np.column_stack([x + radii * np.cos(angles), y + radii * np.sin(angles)])
    )


def _cut(whole: shapely.Polygon, kind: ObstacleKind) -> Iterator[shapely.Polygon]:
    """Keep only the cores of land so wide that one voucher would cross half the board."""
    if kind == "water" or whole.area <= _MOST_AREA:
        yield whole
        return
    for _ in range(3):
        middle = polylabel(whole, 10)
        core = _blob(middle.x, middle.y, _CORE_RADIUS, middle.x)
        yield largest_first(whole & core)[0]
        if not (rest := largest_first(whole - core.buffer(_CORE_RADIUS, quad_segs=3))):
            return
        whole = rest[0]


def _outline(shape: shapely.Polygon) -> shapely.Polygon:
    """Return a shape as a board holds it: one ring of at most 100 whole-numbered corners."""
    tolerance, outline = 1.5, shapely.Polygon(shape.exterior)
    while len((simple := outline.simplify(tolerance)).exterior.coords) > _MOST_CORNERS:
        tolerance *= 1.3
    # Made anew, since a shape would pass its precision on to every overlay that it is in.
    return shapely.Polygon(
        largest_first(shapely.set_precision(area_of(simple), 1))[0].exterior.coords
    )


def _settlements(shapes: Sequence[shapely.Polygon], places: Sequence[Site]) -> Iterator[Patch]:
    """Give each place in turn to the nearest shape, if it has none yet. A town makes it a city."""
    found: dict[int, Site] = {}
    for place in places if shapes else ():
        distances = shapely.distance(shapely.Point(place.x, place.y), shapes)
        if distances.min() <= _NAME_REACH.get(place.kind, -1):
            found.setdefault(int(distances.argmin()), place)
    for number, shape in enumerate(shapes):
        own = found.get(number)
        is_city = own is not None and own.kind in ("city", "town")
        yield Patch("city" if is_city else "village", shape, own and own.name)


def _named_shapes(land: Land, window: Window, kind: ObstacleKind) -> dict[str, shapely.Geometry]:
    """Return the real shapes that bear names, largest first. A name may lie off the board."""
    layers: dict[str, Geometries] = {
        cover: parts(land.cover(cover), "Polygon") for cover in _COVERS[kind]
    }
    if kind == "water":
        layers["river"] = land.lines("river")
    named: dict[str, shapely.Geometry] = {}
    for site in land.features:
        if site.kind in layers:
            spot, shapes = shapely.Point(site.x, site.y), layers[site.kind]
            for shape in shapes[shapely.dwithin(shapes, spot, 3 * window.metres_per_unit)][:1]:
                named.setdefault(site.name, window.to_board(shape).buffer(_GAP, quad_segs=1))
    return named


def _name_of(shape: shapely.Polygon, named: dict[str, shapely.Geometry]) -> str | None:
    """Return the first name whose real shape makes up a fair part of this one."""
    shares = shapely.area(shapely.intersection(shape, list(named.values()))) / shape.area
    return next(compress(named, shares >= _LEAST_NAMED_SHARE), None)
