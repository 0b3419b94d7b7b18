"""Gathers OSM objects from any reader, so that every format gives the same region."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import compress, count
from typing import NamedTuple

import numpy as np
import shapely

from roadgames.geo.errors import MapError
from roadgames.geo.geometry.area import Area
from roadgames.geo.geometry.arrays import Ints, offsets, owners, ranges
from roadgames.geo.roads import tags as osm
from roadgames.geo.roads.car_collector import CarCollector, Member
from roadgames.geo.roads.content import UNITS_PER_DEGREE, Content, Place, Ways
from roadgames.geo.roads.import_warnings import CodedWarning
from roadgames.geo.roads.terrain import Terrain
from roadgames.geo.sources import limits
from roadgames.geo.sources.cutting import cut_at_edge
from roadgames.geo.sources.terrain_collector import TerrainCollector

NOWHERE = 2**31 - 1
"""The coordinate of a node that the source does not hold, as libosmium writes it."""

_RANKS = {**osm.PLACE_RANKS, osm.STOP: 100, osm.LANDMARK: 101}
_EARTH_UNITS = (180 * UNITS_PER_DEGREE, 90 * UNITS_PER_DEGREE)
_TERRAIN_KINDS = frozenset(osm.TERRAIN_TAGS.values())


class _Road(NamedTuple):
    osmid: int
    path: int
    tier: int
    oneway: int
    highway: str
    name: str
    ref: str
    merged_osmids: tuple[int, ...]


class Collector:
    """Takes nodes and relations first, then ways, and keeps only what a region needs."""

    def __init__(self, tiers: osm.Tiers = None, area: Area | None = None) -> None:
        self.tiers = osm.tier_mapping(tiers, any_class=True)
        self.moved_classes = set(map(osm.class_text, tiers or ()))
        self.area = area
        self.member_ids: set[int] = set()
        """The ways that the multipolygons so far are made of, whatever their own tags."""
        self.warnings: list[CodedWarning] = []
        self._car = CarCollector()
        self._terrain = TerrainCollector()
        self._terrain_nodes = 0
        self._backdrop_members: set[int] = set()
        self._near_members: set[int] = set()
        self._places: dict[int, Place] = {}
        self._multipolygons: dict[int, tuple[str, list[int], str]] = {}
        self._shapes: dict[str, list[shapely.Geometry]] = defaultdict(list)
        self._roads: list[_Road] = []
        self._lines: dict[int, str] = {}
        self._rings: dict[int, str] = {}
        self._way_names: dict[int, str] = {}
        self._path_of_way: dict[int, int] = {}
        # Path i is the rows path_starts[i]:path_starts[i + 1] of node id, longitude, latitude.
        self._rows = array("q")
        self._path_starts = [0]

    def warn(self, code: str, **params: int | str) -> None:
        """Note something for the user, by a code of `import_warnings`."""
        self.warnings.append(CodedWarning(code=code, params=params))

    def check_osm_classes(self) -> None:
        """Raise RoadgamesError if a class that was given a tier cannot be one of OSM's."""
        osm.tier_mapping(dict.fromkeys(self.moved_classes))

    def unused_node_id(self) -> int:
        """Return a negative id for a place that has none."""
        return next(each for each in count(-1 - len(self._places), -1) if each not in self._places)

    def add_node(self, osmid: int, tags: osm.Tags, lon_units: int, lat_units: int) -> None:
        """Keep a node if it is a named place, stop, landmark or peak, or stops or slows a car."""
        self._car.add_node(osmid, tags)
        name, kind = _text(tags, "name").strip(), osm.node_kind(tags)
        if name and abs(lon_units) <= _EARTH_UNITS[0] and abs(lat_units) <= _EARTH_UNITS[1]:
            lon, lat = lon_units / UNITS_PER_DEGREE, lat_units / UNITS_PER_DEGREE
            if kind:
                self._places[osmid] = Place(osmid, name, kind, lon, lat)
            if osm.is_peak(tags):
                self._terrain.add_peak(osmid, name, lon, lat, tags.get("ele", ""))

    def add_relation(self, osmid: int, tags: osm.Tags, members: Iterable[Member]) -> None:
        """Keep a relation if it is a multipolygon of some layer, or a turn restriction."""
        self._car.add_relation(osmid, tags, members)
        if tags.get("type", "") == "multipolygon" and (kind := osm.area_kind(tags)):
            ways = list(dict.fromkeys(ref for letter, ref, _ in members if letter == "w"))
            self._multipolygons[osmid] = kind, ways, _text(tags, "name").strip()
            self.member_ids.update(ways)
            self._backdrop_members.update(() if kind in _TERRAIN_KINDS else ways)

    def keep_multipolygons_of(self, way_ids: set[int]) -> None:
        """Forget the multipolygons that have none of these ways, nor of an earlier file's."""
        self._near_members |= way_ids
        outlines, near = self._multipolygons.items(), self._near_members
        self._multipolygons = {key: each for key, each in outlines if near.intersection(each[1])}
        self.member_ids = {way for _, ways, _ in self._multipolygons.values() for way in ways}

    def add_way(self, osmid: int, tags: Mapping[str, str], rows: Iterable[int]) -> None:
        """Keep a way if it is of use. `rows` gives each node's id, longitude and latitude."""
        if osmid in self._path_of_way:
            return
        path = len(self._path_starts) - 1
        if not self.add_road(osmid, tags, rows):
            is_for_cars = len(self._path_starts) - 1 > path
            if kind := osm.line_kind(tags):
                self._lines[osmid] = kind
            elif kind := osm.area_kind(tags):
                self._rings[osmid] = kind
            elif osmid not in self.member_ids and not is_for_cars:
                return
            if kind and (name := _text(tags, "name").strip()):
                self._way_names[osmid] = name
            if not is_for_cars:
                in_backdrop = osmid in self._backdrop_members or kind not in (None, *_TERRAIN_KINDS)
                (self._add_path if in_backdrop else self._add_terrain_path)(rows)
        self._path_of_way[osmid] = path

    def add_road(
        self, osmid: int, tags: Mapping[str, str], rows: Iterable[int], merged: Iterable[int] = ()
    ) -> bool:
        """Keep a way, or one of several parts of it, if it is a road. Tell if games use it.

        `merged` has the ids of any further ways that a simplified graph has joined to it.
        """
        is_for_cars = self._car.add_way(osmid, tags, len(self._path_starts) - 1)
        if (tier := osm.road_tier(tags, self.tiers)) is None:
            if is_for_cars:
                self._add_path(rows)
            return False
        texts = _text(tags, "highway"), _text(tags, "name"), _text(tags, "ref")
        path = len(self._path_starts) - 1
        self._roads.append(_Road(osmid, path, tier, osm.oneway(tags), *texts, tuple(merged)))
        self._add_path(rows)
        return True

    def add_shape(self, kind: str, shape: shapely.Geometry) -> None:
        """Keep a finished line or polygon of some layer."""
        if kind in (*osm.LINE_TAGS.values(), *osm.AREA_TAGS.values()):
            self._shapes[kind].append(shape)

    def suggest_tier(self, highway: str, tier: str) -> None:
        """Take the tier that a source itself gives a class, unless the caller has moved it."""
        known = osm.road_tier({"highway": highway}, self.tiers)
        moved = {highway, highway.removesuffix("_link")} & self.moved_classes
        if tier in osm.TIERS and not moved and known != osm.TIERS.index(tier):
            self.tiers[highway] = tier

    def unlocated_ids(self) -> Ints:
        """Return the nodes that ways use but that came with no coordinates."""
        rows = self._all_rows()
        return np.unique(rows[rows[:, 1] == NOWHERE, 0])

    def locate(self, units: Mapping[int, tuple[int, int]]) -> None:
        """Supply coordinates, by node id, that were not known when the ways came."""
        rows = self._all_rows()
        for row in np.flatnonzero(rows[:, 1] == NOWHERE):
            rows[row, 1:] = units.get(int(rows[row, 0]), NOWHERE)

    def unlocate(self, node_ids: Iterable[int]) -> None:
        """Treat these nodes as missing."""
        rows = self._all_rows()
        rows[np.isin(rows[:, 0], list(node_ids)), 1:] = NOWHERE

    def places(self) -> list[Place]:
        """Return the named nodes of the area, by rank and then id."""
        places = sorted(self._places.values(), key=lambda place: (_RANKS[place.kind], place.osmid))
        if self.area is None:
            return places
        lonlat = np.array([(place.lon, place.lat) for place in places]).reshape(-1, 2)
        return list(compress(places, self.area.holds(lonlat)))

    def finish(self) -> Content:
        """Return the content, or raise MapError if there is no road."""
        ways = self._ways()
        found = {
            name
            for highway in set(ways.highways)
            for name in (highway, highway.removesuffix("_link"))
        }
        absent = self.moved_classes - found
        if unused := sorted(name for name in absent if self.tiers[name] in osm.TIERS):
            self.warn("tiers_unused", classes=", ".join(unused))
        car = self._car.finish(partial(self._parts, area=self.area))
        backdrop, terrain = self._layers()
        return Content(ways=ways, places=self.places(), backdrop=backdrop, car=car, terrain=terrain)

    def _add_path(self, rows: Iterable[int]) -> None:
        self._rows.extend(rows)
        self._path_starts.append(len(self._rows) // 3)
        if self._path_starts[-1] - self._terrain_nodes > limits.MOST_KEPT_NODES:
            message = (
                f"The map has over {limits.MOST_KEPT_NODES:,} nodes of use. Cut an area out of it."
            )
            raise MapError("map_too_large", message, max=limits.MOST_KEPT_NODES)

    def _add_terrain_path(self, rows: Iterable[int]) -> None:
        self._rows.extend(rows if self._terrain_nodes <= limits.MOST_TERRAIN_NODES else ())
        self._path_starts.append(len(self._rows) // 3)
        self._terrain_nodes += self._path_starts[-1] - self._path_starts[-2]

    def _all_rows(self) -> Ints:
        return np.frombuffer(self._rows, dtype=np.int64).reshape(-1, 3)

    def _parts(self, paths: list[int], area: Area | None = None) -> tuple[Ints, Ints, Ints]:
        """Split paths at gaps and at the area's edge. Return rows, each part's size and path."""
        starts, chosen = np.array(self._path_starts), np.array(paths, dtype=np.int64)
        rows = self._all_rows()[ranges(starts[chosen], starts[chosen + 1])]
        owner = owners(np.diff(starts)[chosen])
        missing = np.asarray((np.abs(rows[:, 1:]) > _EARTH_UNITS).any(axis=1))
        if area is not None:
            rows, owner, missing = cut_at_edge(rows, owner, missing, area)
        opens_path = np.diff(owner, prepend=-1) != 0
        repeated = ~opens_path & (rows[:, 0] == np.roll(rows[:, 0], 1))
        part = np.cumsum(opens_path | missing)
        kept = ~missing & ~repeated
        kept &= np.bincount(part, weights=kept)[part] >= 2
        _, first, sizes = np.unique(part[kept], return_index=True, return_counts=True)
        return rows[kept], sizes, owner[kept][first]

    def _ways(self) -> Ways:
        whole = sorted(self._roads)
        rows, sizes, owner = self._parts([road.path for road in whole], self.area)
        if not len(rows):
            raise self._no_roads()
        roads = [whole[index] for index in owner.tolist()]
        self._warn_of_gaps(list(dict.fromkeys(roads)))
        node_ids, first, nodes = np.unique(rows[:, 0], return_index=True, return_inverse=True)
        return Ways(
            node_ids=node_ids,
            node_units=rows[first, 1:],
            starts=offsets(sizes),
            nodes=nodes,
            osmids=np.array([road.osmid for road in roads]),
            tiers=np.array([road.tier for road in roads]),
            oneways=np.array([road.oneway for road in roads]),
            highways=[road.highway for road in roads],
            names=[road.name for road in roads],
            refs=[road.ref for road in roads],
            merged_osmids=[
                [way, osmid] for way, road in enumerate(roads) for osmid in road.merged_osmids
            ],
        )

    def _no_roads(self) -> MapError:
        if self.area is not None:
            message = (
                f"No road lies in the area ({self.area.label})."
                " It may be at sea or off the file's map,"
                " or latitude and longitude may be swapped."
            )
            return MapError("no_roads_in_area", message)
        if self._roads:
            message = (
                "The map's roads come without their nodes. Export it with them, or with `out geom`."
            )
            return MapError("no_road_nodes", message)
        return MapError("no_roads", "The map holds no road that cars may use. Use a full extract.")

    def _warn_of_gaps(self, roads: list[_Road]) -> None:
        missing_so_far = offsets(self._all_rows()[:, 1] == NOWHERE)
        gaps = np.diff(missing_so_far[self._path_starts])[[road.path for road in roads]]
        if gaps.any():
            self.warn("roads_cut_short", count=int(np.count_nonzero(gaps)))

    def _geometries(self, way_ids: Iterable[int]) -> dict[int, list[shapely.LineString]]:
        known = sorted(set(way_ids) & self._path_of_way.keys())
        rows, sizes, owner = self._parts([self._path_of_way[osmid] for osmid in known])
        lines = shapely.linestrings(rows[:, 1:] / UNITS_PER_DEGREE, indices=owners(sizes))
        parts = defaultdict(list)
        for index, line in zip(owner.tolist(), np.asarray(lines), strict=True):
            parts[known[index]].append(line)
        return parts

    def _layers(self) -> tuple[dict[str, bytes], Terrain | None]:
        """Return the backdrop and the terrain."""
        parts = self._geometries([*self._lines, *self._rings, *self.member_ids])
        layers = defaultdict(list, {kind: list(shapes) for kind, shapes in self._shapes.items()})
        names, is_too_large = self._way_names, self._terrain_nodes > limits.MOST_TERRAIN_NODES
        for osmid, kind in sorted(self._lines.items()):
            layers[kind] += parts[osmid]
            if kind == "river" and osmid in names:
                self._terrain.add_named(names[osmid], kind, parts[osmid])
        outlines = [(kind, [way], names.get(way, "")) for way, kind in sorted(self._rings.items())]
        outlines += [outline for _, outline in sorted(self._multipolygons.items())]
        for kind, way_ids, name in outlines:
            if not (is_too_large and kind in _TERRAIN_KINDS):
                layers[kind] += (areas := _areas([line for way in way_ids for line in parts[way]]))
                self._terrain.add_named(name, kind, areas if name else ())
        if self.area is not None:
            touches = partial(shapely.intersects, self.area.polygon)
            layers.update({kind: list(filter(touches, shapes)) for kind, shapes in layers.items()})
        terrain = {kind: shapes for kind in _TERRAIN_KINDS if (shapes := layers.pop(kind, None))}
        backdrop = {
            kind: shapely.to_wkb(shapely.GeometryCollection(geometries), byte_order=1)
            for kind, geometries in layers.items()
            if geometries
        }
        return backdrop, self._terrain.finish(terrain, self.area)


def _text(tags: osm.Tags, key: str) -> str:
    """Return a tag without the control characters that a terminal would obey and XML refuse."""
    text = tags.get(key, "")
    return text if text.isprintable() else re.sub("[\0-\x1f\x7f-\x9f]", " ", text)


def _areas(outline: list[shapely.LineString]) -> list[shapely.Geometry]:
    """Return the polygons that lines enclose. A ring that the source cuts open gives none."""
    area = shapely.build_area(shapely.MultiLineString(outline))
    return list(shapely.get_parts(shapely.normalize(area)))
