"""What OpenStreetMap's tags mean to a road game."""

import re
from collections.abc import Mapping

from roadgames.geo.errors import RoadgamesError
from roadgames.geo.roads.access import Access, car_access
from roadgames.geo.roads.access import Tags as Tags

TIERS = ("red", "yellow", "white", "minor")
"""A road's tier is stored as its index here."""
RED, YELLOW, WHITE, MINOR = range(4)
POINTS_PER_MM = (3, 4, 5)
"""The price of a paper millimetre of red, yellow and white road."""
ONEWAY_VALUES = {1: "yes", -1: "-1", 0: "no"}
"""The `oneway` tag that means each result of the function `oneway`."""
ROUNDABOUTS = ("roundabout", "circular")

Tiers = Mapping[str, str | None] | None
"""Changes to the usual tiers, by OSM `highway` class or by a layer's own class."""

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
SUBSTITUTE_KINDS = STOP, LANDMARK, JUNCTION = "stop", "landmark", "junction"
"""The kinds of named node that are substitutes for places where those are few, in order."""

STOP_TAGS = (
    ("highway", "bus_stop"),
    ("railway", "station"),
    ("railway", "halt"),
    ("amenity", "bus_station"),
)
LANDMARK_KEYS = ("historic", "tourism", "amenity")
NODE_KEYS = ("place", "highway", "railway", "natural", *LANDMARK_KEYS)
PEAK_TAGS = (("natural", "peak"), ("natural", "volcano"), ("natural", "hill"))

BACKDROP_AREA_TAGS: Mapping[tuple[str, str], str] = {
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
TERRAIN_TAGS: Mapping[tuple[str, str], str] = {
    ("aeroway", "aerodrome"): "airport",
    **{("landuse", use): "field" for use in ("farmland", "meadow", "orchard", "vineyard")},
    ("landuse", "quarry"): "quarry",
    ("leisure", "nature_reserve"): "reserve",
    **{("natural", value): "heath" for value in ("heath", "moor", "fell", "wetland")},
    **{("natural", value): "sand" for value in ("sand", "beach", "dune", "desert")},
    **{("natural", value): "rock" for value in ("bare_rock", "scree", "glacier")},
}
"""The areas that only the tabletop games use. A region's hash does not cover them."""
AREA_TAGS: Mapping[tuple[str, str], str] = {**BACKDROP_AREA_TAGS, **TERRAIN_TAGS}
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


def tier_mapping(changes: Tiers, *, any_class: bool = False) -> dict[str, str]:
    """Return the usual tiers with some classes moved; None leaves a class out.

    Unless `any_class` is set, the classes must be spelt as OSM's `highway` values are, since they
    go into a download's query. Raises RoadgamesError.
    """
    moved = {class_text(road_class): tier for road_class, tier in (changes or {}).items()}
    for highway, tier in moved.items():
        if not (any_class or re.fullmatch(r"[a-z_]{1,40}", highway)) or tier not in (*TIERS, None):
            kind = "a road" if any_class else "an OSM highway"
            message = (
                f"Cannot make {highway!r} {tier!r}. Give {kind} class one of"
                f" {', '.join(TIERS)} or none."
            )
            raise RoadgamesError("bad_tiers", message)
    return {highway: tier or "none" for highway, tier in {**DEFAULT_TIERS, **moved}.items()}


def class_text(road_class: object) -> str:
    """Return a class as text. A road database may number its classes."""
    is_whole = isinstance(road_class, float) and road_class.is_integer()
    return str(road_class).strip().removesuffix(".0" if is_whole else "")


def has_tier(highway: str, tiers: Mapping[str, str]) -> bool:
    """Tell whether a class has been given a tier, or been left out on purpose."""
    return highway in tiers or highway.removesuffix("_link") in tiers


def is_closed(tags: Tags) -> bool:
    """Tell whether the public's cars are barred from a way."""
    return car_access(tags) in (Access.PRIVATE, Access.CLOSED)


def way_tags(tiers: Mapping[str, str]) -> list[tuple[str, str]]:
    """List the tags of which a way needs one to be of any use."""
    roads = [("highway", highway + link) for highway in tiers for link in ("", "_link")]
    return [*roads, *AREA_TAGS, *LINE_TAGS]


def road_tier(tags: Tags, tiers: Mapping[str, str]) -> int | None:
    """Return a way's tier, or None if it is no road that cars may use."""
    highway = tags.get("highway", "")
    tier = tiers.get(highway) or tiers.get(highway.removesuffix("_link"))
    if tier not in TIERS or tags.get("area", "") == "yes" or is_closed(tags):
        return None
    return TIERS.index(tier)


def oneway(tags: Tags) -> int:
    """Return 1 if traffic only follows the way, -1 if it only opposes it, else 0."""
    value = tags.get("oneway", "")
    if value in ("-1", "reverse"):
        return -1
    roundabout = tags.get("junction", "") in ROUNDABOUTS and value != "no"
    return int(roundabout or value in ("yes", "true", "1"))


def node_kind(tags: Tags) -> str | None:
    """Return a named node's `place` value, or the kind of substitute that it is."""
    if (place := tags.get("place", "")) in PLACE_RANKS:
        return place
    if any(tags.get(key, "") == value for key, value in STOP_TAGS):
        return STOP
    return LANDMARK if any(tags.get(key, "") for key in LANDMARK_KEYS) else None


def is_peak(tags: Tags) -> bool:
    """Tell whether a node is the top of a hill or a mountain."""
    return ("natural", tags.get("natural", "")) in PEAK_TAGS


def area_kind(tags: Tags) -> str | None:
    """Return the layer of a closed way or a multipolygon: the backdrop's, or else the terrain's."""
    in_backdrop = _first_match(tags, _AREA_KEYS, BACKDROP_AREA_TAGS)
    return in_backdrop or _first_match(tags, _AREA_KEYS, TERRAIN_TAGS)


def line_kind(tags: Tags) -> str | None:
    """Return the backdrop layer of an open way. Sidings and culverts are clutter."""
    kind = _first_match(tags, _LINE_KEYS, LINE_TAGS)
    hidden = tags.get("service", "") or tags.get("tunnel", "") == "culvert"
    return None if hidden else kind


def _first_match(tags: Tags, keys: list[str], kinds: Mapping[tuple[str, str], str]) -> str | None:
    return next(filter(None, (kinds.get((key, tags.get(key, ""))) for key in keys)), None)
