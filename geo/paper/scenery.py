"""Draws what surrounds a board's roads: land cover, water, names and road numbers."""

import math
from collections.abc import Collection, Iterable
from typing import cast, get_args

import numpy as np
import shapely

from roadgames.geo.geometry.arrays import Ints
from roadgames.geo.geometry.earth import Projection
from roadgames.geo.geometry.shapes import Geometries, parts
from roadgames.geo.paper.clipping import reach_of
from roadgames.geo.paper.sheet import AreaKind, Label, Line, LineKind, RoadKind, Scenery
from roadgames.geo.roads.content import Content
from roadgames.geo.roads.network import Network, network_of
from roadgames.geo.roads.tags import MINOR, PLACE_RANKS, TIERS

_MARGIN_MM = 70
_DETAIL_MM = 0.08
_SMALLEST_AREA_MM2 = 0.5
_COARSEST_STREAM_M_PER_MM = 125
_MOST_NAMES = 400
_NUMBER_SPACING_MM = 22
_SAME_NUMBER_SPACING_MM = 70
_SHORTEST_NUMBERED_MM = 4


def draw_scenery(
    content: Content,
    paper: Projection,
    outline: shapely.Polygon,
    *,
    minor_roads: bool,
    board_places: Collection[int],
) -> Scenery:
    """Draw the sheet round `outline`. `board_places` are OSM ids that the board names itself."""
    west, south, east, north = outline.bounds
    frame = shapely.box(
        west - _MARGIN_MM, south - _MARGIN_MM, east + _MARGIN_MM, north + _MARGIN_MM
    )
    layers = {
        kind: _on_paper(shapely.get_parts(shapely.from_wkb(wkb)), paper, frame)
        for kind, wkb in content.backdrop.items()
        if kind != "stream" or paper.metres_per_unit <= _COARSEST_STREAM_M_PER_MM
    }
    if "coast" in layers:
        layers["sea"] = _sea(layers["coast"], frame)
    network = network_of(content, minor_roads=minor_roads)
    edges = np.flatnonzero(paper.may_reach(network.boxes, reach_of(frame)))
    roads = shapely.transform(network.lines(edges), paper.flatten)
    return Scenery(
        extent=frame.bounds,
        areas={
            kind: _polygons(layers[kind], frame) for kind in get_args(AreaKind) if kind in layers
        },
        lines={kind: _lines(layers[kind], frame) for kind in get_args(LineKind) if kind in layers},
        roads={
            cast("RoadKind", name): _lines(roads[network.tiers[edges] == tier], frame - outline)
            for tier, name in enumerate(TIERS)
        },
        places=_names(content, paper, frame, board_places),
        road_numbers=_road_numbers(network, edges, roads, outline),
    )


def _on_paper(geometries: Geometries, paper: Projection, frame: shapely.Polygon) -> Geometries:
    near = geometries[paper.may_reach(shapely.bounds(geometries), reach_of(frame))]
    return np.asarray(shapely.transform(near, paper.flatten))


def _sea(coast: Geometries, frame: shapely.Polygon) -> Geometries:
    """Return the parts of the frame that lie to the right of the coast, as OSM draws it."""
    shore = parts(shapely.intersection(coast, frame.buffer(1)), "LineString")
    outlines = shapely.union_all([*shore, *_continuations(shore, frame), frame.exterior])
    faces = shapely.get_parts(shapely.polygonize([outlines]))
    spots, owner = shapely.get_coordinates(shore, return_index=True)
    same = owner[:-1] == owner[1:]
    first, second = spots[:-1][same], spots[1:][same]
    middle, rightward = (first + second) / 2, (second - first)[:, ::-1] * [1e-3, -1e-3]
    shapely.prepare(faces)

    def is_sea(face: shapely.Polygon) -> bool:
        wet = shapely.contains_xy(face, *(middle + rightward).T).sum()
        dry = shapely.contains_xy(face, *(middle - rightward).T).sum()
        # A face on both sides of a coast is no proof of anything, so it stays land.
        return bool(wet > 10 * dry)

    return np.array([face for face in faces if is_sea(face)], dtype=object)


def _continuations(shore: Geometries, frame: shapely.Polygon) -> list[shapely.LineString]:
    """Carry each loose end of a coast, where the data stops, straight out of the frame."""
    if not len(shore):
        return []
    loose = shapely.get_coordinates(shapely.MultiLineString(list(shore)).boundary)
    far = 2 * reach_of(frame)
    return [shapely.LineString([end, end * far / (np.hypot(*end) or 1)]) for end in loose]


def _rounded(line: shapely.Geometry) -> Line:
    return tuple((x, y) for x, y in shapely.get_coordinates(line).round(2).tolist())


def _polygons(areas: Geometries, frame: shapely.Polygon) -> tuple[tuple[Line, ...], ...]:
    visible = shapely.simplify(areas[shapely.area(areas) >= _SMALLEST_AREA_MM2], _DETAIL_MM)
    polygons = parts(shapely.intersection(shapely.make_valid(visible), frame), "Polygon")
    return tuple(tuple(map(_rounded, shapely.get_rings(polygon))) for polygon in polygons)


def _lines(lines: Geometries, window: shapely.Geometry) -> tuple[Line, ...]:
    shapely.prepare(window)
    seen = lines[shapely.intersects(window, lines)]
    crossing = ~shapely.contains(window, seen)
    seen[crossing] = shapely.intersection(seen[crossing], window)
    joined = shapely.line_merge(shapely.MultiLineString(list(parts(seen, "LineString"))))
    return tuple(map(_rounded, shapely.simplify(shapely.get_parts(joined), _DETAIL_MM)))


def _names(
    content: Content, paper: Projection, frame: shapely.Polygon, taken: Collection[int]
) -> tuple[Label, ...]:
    places, spots = content.places_near(paper, reach_of(frame))
    framed = shapely.contains_xy(frame, *spots.T)
    labels = [
        Label(text=place.name, kind=place.kind, x=x, y=y)
        for place, (x, y), shown in zip(places, spots.round(2).tolist(), framed, strict=True)
        if shown and place.kind in PLACE_RANKS and place.osmid not in taken
    ]
    return tuple(labels[:_MOST_NAMES])


def _road_numbers(
    network: Network, edges: Ints, roads: Geometries, outline: shapely.Polygon
) -> tuple[Label, ...]:
    lengths, tiers = shapely.length(roads), network.tiers[edges]
    middles = shapely.line_interpolate_point(roads, 0.5, normalized=True)
    fit = (tiers < MINOR) & (lengths >= _SHORTEST_NUMBERED_MM) & shapely.contains(outline, middles)
    labels: list[Label] = []
    for index in sorted(np.flatnonzero(fit), key=lambda index: (tiers[index], -lengths[index])):
        number = network.ways.refs[network.way[edges[index]]].split(";")[0].strip()
        x, y = round(middles[index].x, 2), round(middles[index].y, 2)
        if number and _has_room(labels, number, x, y):
            labels.append(Label(text=number, kind=TIERS[tiers[index]], x=x, y=y))
    return tuple(labels)


def _has_room(labels: Iterable[Label], number: str, x: float, y: float) -> bool:
    return all(
        math.dist((x, y), (label.x, label.y))
        >= (_SAME_NUMBER_SPACING_MM if label.text == number else _NUMBER_SPACING_MM)
        for label in labels
    )
