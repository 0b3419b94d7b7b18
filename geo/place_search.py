"""Finds a region's places by name or position."""

import difflib
import re
import unicodedata
from collections import defaultdict
from weakref import WeakKeyDictionary

import numpy as np

from roadgames.geo.content import Content, Place
from roadgames.geo.earth import great_circle_m
from roadgames.geo.errors import UnknownPlace
from roadgames.geo.positions import parse_position
from roadgames.geo.tags import PLACE_RANKS

_FURTHEST_PICK_M = 10_000
_CANDIDATES_SHOWN = 8
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_indexes: WeakKeyDictionary[Content, dict[str, list[Place]]] = WeakKeyDictionary()


def fold(name: str) -> str:
    """Spell a name without case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LIGATURES))
    return re.sub(r"[\s\-'’.,/]+", " ", re.sub("[\u0300-\u036f]", "", letters)).strip()


def places_named(content: Content, name: str) -> list[Place]:
    """List the places of this name that have the best rank: a town wins over its station."""
    found = _index(content).get(fold(name), [])
    best = [place for place in found if place.kind == found[0].kind]
    return [place for place in best if place.name == name] or best


def find_place(content: Content, wanted: str | tuple[float, float]) -> Place:
    """Return the place of a name, or the nearest to a latitude and longitude."""
    if not isinstance(wanted, str):
        return _nearest(content, *wanted)
    if position := parse_position(wanted):
        return _nearest(content, *position)
    found, shown = places_named(content, wanted), wanted[:80]
    if len(found) == 1:
        return found[0]
    if found:
        spots = [f"{place.lat:.5f},{place.lon:.5f}" for place in found[:_CANDIDATES_SHOWN]]
        message = f"{len(found)} places are called {shown}. Give a position: {' or '.join(spots)}."
        raise UnknownPlace("ambiguous_place", message, name=shown, candidates=list(spots))
    index = _index(content)
    near = [index[key][0].name for key in difflib.get_close_matches(fold(shown), index)]
    advice = f" Did you mean {' or '.join(near)}?" if near else ""
    message = f"The region has no place called {shown!r}.{advice}"
    raise UnknownPlace("unknown_place", message, name=shown, suggestions=list(near))


def _nearest(content: Content, lat: float, lon: float) -> Place:
    gaps = great_circle_m(content.place_lonlat, np.array([[lon, lat]]))
    # A stop or a landmark serves only if it is the very one picked, or no place is near.
    stand_in = np.array([place.kind not in PLACE_RANKS for place in content.places], dtype=bool)
    ranked = np.lexsort((gaps, stand_in & (gaps > 1), gaps > _FURTHEST_PICK_M))
    if not len(ranked) or gaps[ranked[0]] > _FURTHEST_PICK_M:
        message = (
            f"The region has no place within {_FURTHEST_PICK_M // 1000} km of {lat},{lon}."
            " Latitude comes first."
        )
        raise UnknownPlace("no_place_near", message, lat=lat, lon=lon)
    return content.places[int(ranked[0])]


def _index(content: Content) -> dict[str, list[Place]]:
    if content not in _indexes:
        index = defaultdict(list)
        for place in content.places:
            index[fold(place.name)].append(place)
        _indexes[content] = dict(index)
    return _indexes[content]
