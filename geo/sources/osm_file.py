"""Streams OSM's own PBF and XML formats into a collector."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import osmium
from osmium.filter import IdFilter, KeyFilter, TagFilter
from osmium.osm import NODE, RELATION, WAY, Way

from roadgames.geo import tags as osm
from roadgames.geo.model import Progress
from roadgames.geo.sources.collector import Collector


def read_osm(path: Path, form: str, collector: Collector, progress: Progress) -> str | None:
    """Read a file of libosmium's format `form`, and return the date of its data if it tells.

    Nodes and ways take a pass each, so their order in the file does not matter.
    """
    file = osmium.io.File(path, form)
    locations = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
    locations.ignore_errors()

    progress("reading_places", 0.0)
    wanted = _only(NODE, KeyFilter("name")), _only(NODE, KeyFilter(*osm.NODE_KEYS))
    areas = _only(RELATION, TagFilter(*osm.AREA_TAGS))
    for item in _objects(file, NODE | RELATION, locations, *wanted, areas):
        if item.is_node():
            collector.add_node(item.id, item.tags, item.location.x, item.location.y)
        else:
            members = (member.ref for member in item.members if member.type == "w")
            collector.add_relation(item.id, item.tags, members)

    progress("reading_roads", 0.2)
    newest = 0.0
    for way in _objects(file, WAY, TagFilter(*osm.way_tags(collector.tiers)), locations):
        collector.add_way(way.id, way.tags, _rows(way))
        newest = max(newest, way.timestamp.timestamp())

    progress("reading_backdrop", 0.7)
    if members_left := [osmid for osmid in collector.member_ids if osmid > 0]:
        for way in _objects(file, WAY, IdFilter(members_left), locations):
            collector.add_way(way.id, way.tags, _rows(way))
    if (collector.unlocated_ids() < 0).any():
        # Editors number unsaved nodes below zero, which libosmium's index leaves out.
        unsaved = (node for node in _objects(file, NODE) if node.id < 0)
        collector.locate({node.id: (node.location.x, node.location.y) for node in unsaved})
    return datetime.fromtimestamp(newest, UTC).date().isoformat() if newest else None


def _only(kind: Any, test: osmium.BaseFilter) -> osmium.BaseFilter:
    test.enable_for(kind)
    return test


def _objects(file: osmium.io.File, kinds: Any, *filters: Any) -> Iterator[Any]:
    with osmium.io.Reader(file, kinds) as reader:
        yield from osmium.OsmFileIterator(reader, *filters)


def _rows(way: Way) -> Iterator[int]:
    for node in way.nodes:
        location = node.location
        yield node.ref
        yield location.x
        yield location.y
