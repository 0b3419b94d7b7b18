"""A route as GeoJSON, GPX or a picture."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from xml.etree.ElementTree import Element, SubElement, tostring

import shapely

from roadgames.geo.atomic import write_atomically
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.model import Model
from roadgames.geo.region_file import CREDIT

if TYPE_CHECKING:
    from roadgames.geo.routing.route import Route

_DEGREE_DECIMALS = 7


class RouteLine(Model):
    """A GeoJSON line."""

    type: Literal["LineString"] = "LineString"
    coordinates: list[tuple[float, float]]


class RouteStretch(Model):
    """A part of a route on one tier of road."""

    tier: str
    length_m: float
    points: float
    refs: tuple[str, ...]
    names: tuple[str, ...]


class RouteFacts(Model):
    """`snap_m` is how far the origin, each via point and the destination lay from the road."""

    length_m: float
    points: float
    scale: float
    snap_m: tuple[float, ...]
    places: tuple[str, ...]
    stretches: tuple[RouteStretch, ...]
    attribution: str = CREDIT


class RouteFeature(Model):
    """A route as a GeoJSON Feature."""

    type: Literal["Feature"] = "Feature"
    geometry: RouteLine
    properties: RouteFacts


def route_feature(route: "Route") -> RouteFeature:
    """Describe a route."""
    stretches = (
        RouteStretch.model_validate(each, from_attributes=True) for each in route.stretches
    )
    facts = RouteFacts(
        length_m=route.length_m,
        points=route.points,
        scale=route.scale,
        snap_m=route.snap_m,
        places=route.places,
        stretches=tuple(stretches),
    )
    coordinates = shapely.get_coordinates(route.geometry).round(_DEGREE_DECIMALS).tolist()
    return RouteFeature(geometry=RouteLine(coordinates=coordinates), properties=facts)


def route_gpx(route: "Route") -> str:
    """Write a route as one track."""
    gpx = Element(
        "gpx", version="1.1", creator="roadgames", xmlns="http://www.topografix.com/GPX/1/1"
    )
    rights = SubElement(
        SubElement(gpx, "metadata"), "copyright", author="OpenStreetMap contributors"
    )
    SubElement(rights, "license").text = "https://www.openstreetmap.org/copyright"
    track = SubElement(gpx, "trk")
    SubElement(track, "name").text = (
        " – ".join(dict.fromkeys(route.places[:1] + route.places[-1:])) or "Route"
    )
    segment = SubElement(track, "trkseg")
    for lon, lat in route.geometry.coords:
        SubElement(segment, "trkpt", lat=f"{lat:.7f}", lon=f"{lon:.7f}")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(gpx, encoding="unicode")}\n'


def save_route(route: "Route", path: Path) -> None:
    """Write the format that the suffix names."""
    match path.suffix.lower():
        case ".geojson" | ".json":
            content = route_feature(route).model_dump_json().encode()
        case ".gpx":
            content = route_gpx(route).encode()
        case ".png":
            from matplotlib.figure import Figure

            figure = Figure(figsize=(8, 8), dpi=150, layout="constrained")
            route.plot(figure.add_subplot())
            figure.savefig(picture := io.BytesIO(), format="png", bbox_inches="tight")
            content = picture.getvalue()
        case _:
            message = f"Cannot tell the format of {path.name}. End it in .geojson, .gpx or .png."
            raise RoadgamesError("unknown_format", message)
    write_atomically(path, content)
