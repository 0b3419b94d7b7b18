"""`roadgames route`, `matrix` and `reach`."""

import csv
import io
import json
import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

from roadgames.cli.output import AsJson, console, print_json
from roadgames.cli.places_csv import Listed, read_places
from roadgames.geo import Region, RoadgamesError
from roadgames.geo.atomic import write_atomically
from roadgames.geo.geojson import frame_geojson
from roadgames.geo.routing.ends import parse_end
from roadgames.geo.routing.profile import USUAL_SCALE
from roadgames.geo.routing.queries import USUAL_SNAP_M

NEGATIVE_ARGUMENTS = {"ignore_unknown_options": True}
"""Lets `-20.4,-54.6` through as an argument."""


class _Weight(StrEnum):
    POINTS = "points"
    LENGTH = "length"


_END = "A place's name, a node id, or LAT,LON."
RegionName = Annotated[str, typer.Argument(metavar="REGION")]
Origin = Annotated[str, typer.Argument(metavar="FROM", help=_END)]
Weight = Annotated[_Weight, typer.Option(help="What to keep lowest.")]
Scale = Annotated[int, typer.Option(help="The map scale at which points are counted.")]
Avoid = Annotated[
    list[str] | None, typer.Option(metavar="TIER", help="Keep off red, yellow or white roads.")
]
Block = Annotated[
    list[str] | None, typer.Option(metavar="ROAD", help="A road's number, name or OSM way id.")
]
MinorRoads = Annotated[bool, typer.Option("--minor-roads", help="Use streets and tracks too.")]
Oneway = Annotated[bool, typer.Option("--oneway", help="Obey one-way roads.")]
MaxSnap = Annotated[float, typer.Option(help="How far an end may lie from a road.")]


def route(
    region: RegionName,
    origin: Origin,
    destination: Annotated[str, typer.Argument(metavar="TO", help=_END)],
    via: Annotated[list[str] | None, typer.Option(help="Pass through here; repeatable.")] = None,
    weight: Weight = _Weight.POINTS,
    scale: Scale = USUAL_SCALE,
    avoid: Avoid = None,
    block: Block = None,
    minor_roads: MinorRoads = False,
    oneway: Oneway = False,
    max_snap_m: MaxSnap = USUAL_SNAP_M,
    out: Annotated[Path | None, typer.Option(help="Also write .geojson, .gpx or .png.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find the cheapest route between two places."""
    options = _options(weight, scale, avoid, block, minor_roads, oneway, max_snap_m)
    stops = map(parse_end, via or [])
    found = Region.load(region).route(
        parse_end(origin), parse_end(destination), via=stops, **options
    )
    if out:
        found.save(out)
    if as_json:
        print_json(found.to_geojson()["properties"])
        return
    table = Table("Tier", "Roads", box=None)
    table.add_column("km", justify="right")
    table.add_column("Points", justify="right")
    for part in found.stretches:
        roads = ", ".join(part.refs or part.names[:3])
        table.add_row(part.tier, roads, f"{part.length_m / 1000:.2f}", f"{part.points:.1f}")
    total = f"{found.length_m / 1000:.2f}", f"{found.points:.1f}"
    table.add_row("Total", f"points at 1:{scale:,}", *total, style="bold")
    output = console()
    output.print(table)
    if found.places:
        output.print(f"Passes {', '.join(found.places)}.")
    output.print(
        f"The ends lie {found.snap_m[0]:.0f} m and {found.snap_m[-1]:.0f} m from the road."
    )


def matrix(
    region: RegionName,
    places: Annotated[Path, typer.Argument(help="A CSV of names, or of name, lat and lon.")],
    to: Annotated[Path | None, typer.Option(help="A CSV of destinations, if they differ.")] = None,
    weight: Weight = _Weight.POINTS,
    scale: Scale = USUAL_SCALE,
    avoid: Avoid = None,
    block: Block = None,
    minor_roads: MinorRoads = False,
    oneway: Oneway = False,
    max_snap_m: MaxSnap = USUAL_SNAP_M,
    out: Annotated[Path | None, typer.Option(help="Write the CSV here instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print the cost between every two places as CSV. A cell is empty where there is no route."""
    loaded, options = (
        Region.load(region),
        _options(weight, scale, avoid, block, minor_roads, oneway, max_snap_m),
    )
    origins = _checked_places(loaded, places, options)
    destinations = _checked_places(loaded, to, options) if to else origins
    table = loaded.matrix(
        [row.end for row in origins], [row.end for row in destinations], **options
    )
    costs = [
        [None if math.isinf(cost) else round(cost, 2) for cost in row] for row in table.tolist()
    ]
    rows, columns = ([row.label for row in side] for side in (origins, destinations))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([weight, *map(_inert, columns)])
    writer.writerows([_inert(label), *row] for label, row in zip(rows, costs, strict=True))
    if out:
        write_atomically(out, text.getvalue().encode("utf-8-sig"))
    if as_json:
        print_json({"weight": weight, "origins": rows, "destinations": columns, "costs": costs})
    elif not out:
        print(text.getvalue(), end="")


def reach(
    region: RegionName,
    origin: Origin,
    budget: Annotated[float, typer.Argument(help="In points, or in metres with --weight length.")],
    weight: Weight = _Weight.POINTS,
    scale: Scale = USUAL_SCALE,
    avoid: Avoid = None,
    block: Block = None,
    minor_roads: MinorRoads = False,
    oneway: Oneway = False,
    max_snap_m: MaxSnap = USUAL_SNAP_M,
    out: Annotated[Path | None, typer.Option(help="Write the roads as GeoJSON.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure the road within a budget of a place."""
    options = _options(weight, scale, avoid, block, minor_roads, oneway, max_snap_m)
    roads = Region.load(region).reach(parse_end(origin), budget, **options)
    if out:
        write_atomically(out, json.dumps(frame_geojson(roads)).encode())
    km = {
        tier: round(metres / 1000, 3)
        for tier, metres in roads.groupby("tier")["length"].sum().items()
    }
    if as_json:
        print_json({"km": km})
    else:
        console().print(
            ", ".join(f"{length:.1f} km {tier}" for tier, length in km.items()) or "No road."
        )


def _options(
    weight: _Weight,
    scale: int,
    avoid: list[str] | None,
    block: list[str] | None,
    minor_roads: bool,
    oneway: bool,
    max_snap_m: float,
) -> dict[str, Any]:
    return {
        "weight": weight.value,
        "scale": scale,
        "avoid": [tier.strip() for tiers in avoid or [] for tier in tiers.split(",")],
        "blocked": list(map(parse_end, block or [])),
        "minor_roads": minor_roads,
        "oneway": oneway,
        "max_snap_m": max_snap_m,
    }


def _checked_places(region: Region, path: Path, options: dict[str, Any]) -> list[Listed]:
    """Read a file, and name the line of a place that cannot be used."""
    rows = read_places(path)
    region.matrix([], **options)
    for row in rows:
        try:
            region.matrix([row.end], [], **options)
        except RoadgamesError as error:
            raise RoadgamesError(error.code, f"{path.name}, line {row.line}: {error}") from None
    return rows


def _inert(label: str) -> str:
    """Keep a spreadsheet from running a name as a formula."""
    return f"'{label}" if label.startswith(("=", "+", "-", "@")) else label
