"""What OpenStreetMap's tags mean to a road game."""

import re
from collections.abc import Mapping
from typing import Protocol

from roadgames.geo.errors import RoadgamesError

TIERS = ("red", "yellow", "white", "minor")
"""A road's tier is stored as its index here."""
RED, YELLOW, WHITE, MINOR = range(4)
POINTS_PER_MM = (3, 4, 5)
"""The price of a paper millimetre of red, yellow and white road."""

Tiers = Mapping[str, str | None] | None
"""Changes to the usual tiers, by OSM `highway` class."""

DEFAULT_TIERS: Mapping[str, str] = {
    "trunk": "red",
    "primary": "red",
    "secondary": "yellow",
    "tertiary": "white",
    "unclassified": "white",
    "road": "white",
    "residential": "minor",
    "living_street": "minor",
    "track": "minor",
}

PLACE_RANKS: Mapping[str, int] = {
    "city": 0,
    "town": 1,
    "village": 2,
    "hamlet": 3,
    "isolated_dwelling": 4,
    "farm": 5,
    "locality": 6,
    "suburb": 7,
    "quarter": 7,
    "neighbourhood": 7,
}
STAND_INS = STOP, LANDMARK, JUNCTION = "stop", "landmark", "junction"
"""The kinds of named node that stand in for places where those are few, in order."""

STOP_TAGS = (
    ("highway", "bus_stop"),
    ("railway", "station"),
    ("railway", "halt"),
    ("amenity", "bus_station"),
)
LANDMARK_KEYS = ("historic", "tourism", "amenity")
NODE_KEYS = ("place", "highway", "railway", *LANDMARK_KEYS)

AREA_TAGS: Mapping[tuple[str, str], str] = {
    ("natural", "water"): "water",
    ("waterway", "riverbank"): "water",
    ("landuse", "reservoir"): "water",
    ("natural", "wood"): "wood",
    ("landuse", "forest"): "wood",
    ("landuse", "residential"): "built",
    ("landuse", "commercial"): "built",
    ("landuse", "industrial"): "built",
    ("landuse", "retail"): "built",
}
LINE_TAGS: Mapping[tuple[str, str], str] = {
    ("natural", "coastline"): "coast",
    ("waterway", "river"): "river",
    ("waterway", "canal"): "stream",
    ("waterway", "stream"): "stream",
    ("railway", "rail"): "rail",
    ("railway", "narrow_gauge"): "rail",
    ("highway", "motorway"): "motorway",
}
_AREA_KEYS = sorted({key for key, _ in AREA_TAGS})
_LINE_KEYS = sorted({key for key, _ in LINE_TAGS})


class Tags(Protocol):
    """A dict, or the tag list of a file reader."""

    def get(self, key: str, default: str, /) -> str:
        """Return a tag's value."""


def tier_mapping(changes: Tiers) -> dict[str, str]:
    """Return the usual tiers with some `highway` classes moved; None leaves a class out."""
    for highway, tier in (changes or {}).items():
        # The classes go into a download's query, so they are held to OSM's own spelling.
        if not re.fullmatch(r"[a-z_]{1,40}", highway) or tier not in (*TIERS, None):
            message = (
                f"Cannot make {highway!r} {tier!r}. Give an OSM highway class one of"
                f" {', '.join(TIERS)} or none."
            )
            raise RoadgamesError("bad_tiers", message)
    return {
        highway: tier or "none" for highway, tier in {**DEFAULT_TIERS, **(changes or {})}.items()
    }


def way_tags(tiers: Mapping[str, str]) -> list[tuple[str, str]]:
    """List the tags of which a way needs one to be of any use."""
    roads = [("highway", highway + link) for highway in tiers for link in ("", "_link")]
    return [*roads, *AREA_TAGS, *LINE_TAGS]


def road_tier(tags: Tags, tiers: Mapping[str, str]) -> int | None:
    """Return a way's tier, or None if it is no road that cars may use."""
    highway = tags.get("highway", "")
    tier = tiers.get(highway) or tiers.get(highway.removesuffix("_link"))
    if (
        tier not in TIERS
        or tags.get("area", "") == "yes"
        or tags.get("access", "") in ("private", "no")
    ):
        return None
    return TIERS.index(tier)


def oneway(tags: Tags) -> int:
    """Return 1 if traffic only follows the way, -1 if it only opposes it, else 0."""
    value = tags.get("oneway", "")
    if value in ("-1", "reverse"):
        return -1
    roundabout = tags.get("junction", "") in ("roundabout", "circular") and value != "no"
    return int(roundabout or value in ("yes", "true", "1"))


def node_kind(tags: Tags) -> str | None:
    """Return a named node's `place` value, or the kind of stand-in that it is."""
    if (place := tags.get("place", "")) in PLACE_RANKS:
        return place
    if any(tags.get(key, "") == value for key, value in STOP_TAGS):
        return STOP
    return LANDMARK if any(tags.get(key, "") for key in LANDMARK_KEYS) else None


def area_kind(tags: Tags) -> str | None:
    """Return the backdrop layer of a closed way or a multipolygon."""
    return _first_match(tags, _AREA_KEYS, AREA_TAGS)


def line_kind(tags: Tags) -> str | None:
    """Return the backdrop layer of an open way. Sidings and culverts are clutter."""
    kind = _first_match(tags, _LINE_KEYS, LINE_TAGS)
    hidden = tags.get("service", "") or tags.get("tunnel", "") == "culvert"
    return None if hidden else kind


def _first_match(tags: Tags, keys: list[str], kinds: Mapping[tuple[str, str], str]) -> str | None:
    return next(filter(None, (kinds.get((key, tags.get(key, ""))) for key in keys)), None)
