"""Turns what a user typed into a spot: coordinates, a map's own names, or a gazetteer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from roadgames.geo.content import Place
from roadgames.geo.errors import UnknownPlace
from roadgames.geo.lookup import gazetteer, nominatim
from roadgames.geo.lookup.hit import Hit
from roadgames.geo.place_search import fold
from roadgames.geo.positions import parse_position
from roadgames.geo.store import RegionStore
from roadgames.geo.tags import PLACE_RANKS

_DOMINANCE = 10
"""A town this many times the size of its namesakes is the one that is meant."""


def suggest(text: str, store: RegionStore, limit: int = 10) -> list[Hit]:
    """List places for a search as you type. It never asks an outside service."""
    if position := parse_position(text):
        return [_position_hit(position)]
    hits, begun = gazetteer.search(text, limit=limit), fold(text)
    known = {(fold(hit.name), round(hit.lat, 1), round(hit.lon, 1)) for hit in hits}
    local = [
        hit
        for name, hit in (_in_regions(store) if begun else ())
        if name.startswith(begun) and (name, round(hit.lat, 1), round(hit.lon, 1)) not in known
    ]
    return sorted(hits + local[:limit], key=lambda hit: fold(hit.name) != begun)[:limit]


def locate(text: str, store: RegionStore, own_places: Iterable[Place] = ()) -> Hit:
    """Return the one place meant, or raise UnknownPlace. `own_places` are looked at first."""
    if position := parse_position(text):
        return _position_hit(position)
    name = fold(text)
    own = [place for place in own_places if place.kind in PLACE_RANKS and fold(place.name) == name]
    hits = (
        [_place_hit(place) for place in own if place.kind == own[0].kind]
        or gazetteer.search(text, whole=True)
        or list(
            {(hit.lat, hit.lon): hit for other, hit in _in_regions(store) if other == name}.values()
        )
        or list(filter(None, [nominatim.search(text)]))
    )
    if not hits:
        near = [hit.label for hit in gazetteer.search(text.split(",")[0], limit=3)]
        advice = f"Did you mean {' or '.join(near)}? " if near else ""
        message = (
            f"No place {text[:80]!r} is known. {advice}Give a larger town nearby,"
            " or latitude,longitude."
        )
        raise UnknownPlace("unknown_place", message, name=text[:80], suggestions=list(near))
    best, *others = sorted(hits, key=lambda hit: -(hit.population or 0))
    # Valence is also a name of Valencia: a borrowed name never wins silently over a town's own.
    namesakes = [hit for hit in others if fold(hit.name) == fold(text.split(",")[0])]
    borrowed = fold(best.name) != fold(text.split(",")[0])
    rivals = others if borrowed else namesakes
    if (borrowed and namesakes) or any(
        (best.population or 0) <= _DOMINANCE * (hit.population or 0) for hit in rivals
    ):
        choices = [f"{hit.label} ({hit.lat:.4f},{hit.lon:.4f})" for hit in hits]
        message = (
            f"Several places are called {text[:80]!r}. Give one in full, or its position:"
            f" {'; '.join(choices)}."
        )
        raise UnknownPlace("ambiguous_place", message, name=text[:80], candidates=list(choices))
    return best


def _position_hit(position: tuple[float, float]) -> Hit:
    lat, lon = position
    return Hit(name=f"{lat:g}, {lon:g}", lat=lat, lon=lon)


def _place_hit(place: Place, region: str | None = None) -> Hit:
    return Hit(name=place.name, lat=place.lat, lon=place.lon, region=region)


def _in_regions(store: RegionStore) -> Iterator[tuple[str, Hit]]:
    for region in store.names():
        yield from _region_names(store, region, store.info(region).hash)


@lru_cache(64)
def _region_names(store: RegionStore, region: str, region_hash: str) -> list[tuple[str, Hit]]:
    places = store.open(region_hash).content.places
    return [(fold(p.name), _place_hit(p, region)) for p in places if p.kind in PLACE_RANKS]
