"""`roadgames region`: import, list, describe, fit, rename, export and remove regions."""

from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

from roadgames.cli.output import AsJson, console, print_json, progress_bar
from roadgames.geo import Region, RoadgamesError
from roadgames.geo.area import parse_box
from roadgames.geo.model import Progress
from roadgames.geo.tags import Tiers

app = typer.Typer(help="Import and inspect real maps.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="The region's name.")]


@app.command()
def add(
    name: Name,
    file: Annotated[
        Path | None, typer.Option(help="A map file. Without one, the area is downloaded.")
    ] = None,
    place: Annotated[str | None, typer.Option(help="A town's name, or LAT,LON.")] = None,
    radius_km: Annotated[
        float | None, typer.Option(help="Round the place; 25 unless given.")
    ] = None,
    bbox: Annotated[str | None, typer.Option(metavar="W,S,E,N", help="A box, in degrees.")] = None,
    tier: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CLASS=TIER",
            help="Make an OSM highway class red, yellow, white, minor or none.",
        ),
    ] = None,
    fit: Annotated[bool, typer.Option(help="Find a board for each road game.")] = True,
    as_json: AsJson = False,
) -> None:
    """Import a map. A region of the same name is replaced; running matches keep their boards."""
    from roadgames.games.fitting import ensure_fit, map_games
    from roadgames.geo.store import check_name, default_store

    name, store = check_name(name), default_store()
    changes = (text.partition("=") for text in tier or [])
    tiers = {highway: None if to == "none" else to for highway, _, to in changes}
    with progress_bar("Importing") as progress:
        region = _import(file, place, radius_km, bbox, tiers, progress)
    store.save(name, region)
    for spec in map_games() if fit else []:
        with progress_bar(f"Fitting {spec.id}") as progress:
            ensure_fit(spec, region, store, progress)
    show(name, as_json)


@app.command("list")
def list_regions(as_json: AsJson = False) -> None:
    """List the regions."""
    from roadgames.geo.store import default_store

    regions = [_describe(name) for name in default_store().names()]
    if as_json:
        print_json({"regions": regions})
        return
    table = Table("Region", "Main roads", "Places", "Ratings", box=None)
    for region in regions:
        main_km = sum(km for tier, km in region["km"].items() if tier != "minor")
        ratings = ", ".join(f"{game} {_grade(fit)}" for game, fit in (region["fit"] or {}).items())
        table.add_row(region["name"], f"{main_km:,.0f} km", str(region["places"]), ratings or "-")
    console().print(table)


@app.command()
def show(name: Name, as_json: AsJson = False) -> None:
    """Describe a region and how good a game it gives."""
    region = _describe(name)
    if as_json:
        print_json(region)
        return
    table = Table(box=None, show_header=False)
    table.add_row("Region", region["name"])
    dated = f", data of {region['data_date']}" if region["data_date"] else ""
    table.add_row("Source", f"{region['source']}{dated} (© OpenStreetMap contributors, ODbL)")
    table.add_row("Roads", ", ".join(f"{km:,.0f} km {tier}" for tier, km in region["km"].items()))
    table.add_row("Places", str(region["places"]))
    for warning in region["warnings"]:
        table.add_row("Warning", warning)
    for game, fit in (region["fit"] or {}).items():
        titles = {game: fit} | {f"{game}, {name}": other for name, other in fit["presets"].items()}
        for title, proposal in titles.items():
            scale = f" at 1:{scale:,}" if (scale := proposal["options"].get("scale")) else ""
            table.add_row(title, f"{_grade(proposal)}{scale}. {proposal['reason']}")
    console().print(table)


@app.command("fit")
def fit_region(name: Name, as_json: AsJson = False) -> None:
    """Find a board for each road game, and rate it by bot games. This can take minutes."""
    from roadgames.games.fitting import map_games, measure_fit
    from roadgames.geo.store import default_store

    store = default_store()
    region = store.load(name)
    for spec in map_games():
        with progress_bar(f"Fitting {spec.id}") as progress:
            measure_fit(spec, region, store, progress)
    show(name, as_json)


@app.command()
def remove(name: Name, as_json: AsJson = False) -> None:
    """Remove a region. Running matches keep their boards."""
    from roadgames.geo.store import default_store

    default_store().remove(name)
    if as_json:
        print_json({"removed": name})
    else:
        console().print(f"Removed {name}.")


@app.command()
def rename(name: Name, new_name: str, as_json: AsJson = False) -> None:
    """Give a region another name."""
    from roadgames.geo.store import default_store

    default_store().rename(name, new_name)
    show(new_name, as_json)


@app.command()
def export(
    name: Name,
    out: Annotated[Path, typer.Argument(help="A .gpkg, .geojson or .graphml file.")],
    as_json: AsJson = False,
) -> None:
    """Write a region for other tools, with the OpenStreetMap credit."""
    Region.load(name).export(out)
    if as_json:
        print_json({"written": str(out)})
    else:
        console().print(f"Wrote {out}.")


def _import(
    file: Path | None,
    place: str | None,
    radius_km: float | None,
    bbox: str | None,
    tiers: Tiers,
    progress: Progress,
) -> Region:
    box = None if bbox is None else parse_box(bbox)
    if file is not None:
        return Region.from_file(
            file, bbox=box, place=place, radius_km=radius_km, tiers=tiers, progress=progress
        )
    if place is not None and box is None:
        return Region.from_place(place, radius_km, tiers=tiers, progress=progress)
    if box is not None and place is None and radius_km is None:
        return Region.from_bbox(box, tiers=tiers, progress=progress)
    message = "Give --file, or one area to download: --place with --radius-km, or --bbox."
    raise RoadgamesError("no_source", message)


def _describe(name: str) -> dict[str, Any]:
    from roadgames.games.fitting import stored_fits
    from roadgames.geo.store import default_store

    store = default_store()
    info = store.info(name)
    fits = {
        game: fit.model_dump(mode="json") for game, fit in stored_fits(info.hash, store).items()
    }
    return {"name": name, **info.model_dump(mode="json"), "fit": fits or None}


def _grade(proposal: dict[str, Any]) -> str:
    return f"{proposal['rating']}{' (estimated)' if proposal['estimated'] else ''}"
