"""`roadgames region`: import, describe, fit, rename, export, remove and restore regions."""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.filesize import decimal
from rich.table import Column, Table

from roadgames.cli.output import AsJson, Force, console, print_json, progress_bar
from roadgames.geo import DownloadError, Region, RoadgamesError
from roadgames.geo.geometry.area import parse_box
from roadgames.geo.model import Progress
from roadgames.geo.roads.tags import Tiers
from roadgames.geo.sources.limits import USUAL_DOWNLOAD_MB
from roadgames.geo.storage.records import TrashedRegion
from roadgames.geo.storage.store import check_name, default_store, restore_command, shipped_file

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
            help="Make a road class red, yellow, white, minor or none.",
        ),
    ] = None,
    class_column: Annotated[
        str | None, typer.Option(help="The column of road classes, in a layer of lines.")
    ] = None,
    driving: Annotated[
        bool, typer.Option("--driving", help="Download what the car profile needs too.")
    ] = False,
    fit: Annotated[bool, typer.Option(help="Find a board for each road game.")] = True,
    yes: Annotated[
        bool,
        typer.Option("--yes", "-y", help=f"Fetch over {USUAL_DOWNLOAD_MB} MB without asking."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Import a map. A region of the same name goes to the trash; matches keep their boards."""
    from roadgames.games.fitting import fit_round, map_games

    name, store = check_name(name), default_store()
    changes = (text.partition("=") for text in tier or [])
    tiers = {highway: None if to == "none" else to for highway, _, to in changes}
    region = _with_consent(
        partial(_import, file, place, radius_km, bbox, tiers, class_column, driving), yes
    )
    # A name in use keeps its region until the new one is ready.
    is_replacing = name in store.names() and store.info(name).file_hash != region.info.file_hash
    if not is_replacing:
        tell_trashed(store.save(name, region), as_json)
    elif fit:
        unfinished = store.save_unfinished(name, region)
        console(errors=True).print(
            f"If the fitting is interrupted, {name} stays as it was and the new map waits in the"
            f" trash, with the id {unfinished.id}.",
            soft_wrap=True,
        )
    for spec in map_games() if fit else []:
        with progress_bar(f"Fitting {spec.id}") as progress:
            fit_round(spec, region, store, place, progress)
    if is_replacing:
        tell_trashed(store.save(name, region), as_json)
        if shipped_file(name):
            notice = f"The shipped map is still the default. It is {store.shipped_name(name)}."
            console(errors=as_json).print(notice, soft_wrap=True)
    show(name, as_json)


@app.command("list")
def list_regions(as_json: AsJson = False) -> None:
    """List the regions."""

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
    _print_region(_describe(name), as_json)


def _print_region(region: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(region)
        return
    table = Table(box=None, show_header=False)
    table.add_row("Region", region["name"])
    dated = f", data of {region['data_date']}" if region["data_date"] else ""
    table.add_row("Source", f"{region['source']}{dated} (© OpenStreetMap contributors, ODbL)")
    table.add_row("Roads", ", ".join(f"{km:,.0f} km {tier}" for tier, km in region["km"].items()))
    table.add_row("Places", str(region["places"]))
    table.add_row("Driving", "yes" if region["car_hash"] else "no: import it again to drive on it")
    for warning in region["warnings"]:
        table.add_row("Warning", warning)
    for game, fit in (region["fit"] or {}).items():
        titles = {game: fit} | {f"{game}, {name}": other for name, other in fit["presets"].items()}
        for title, proposal in titles.items():
            scale = f" at 1:{scale:,}" if (scale := proposal["options"].get("scale")) else ""
            table.add_row(title, f"{_grade(proposal)}{scale}. {proposal['reason']}")
    console().print(table)


@app.command("fit")
def fit_region(
    name: Name,
    centre: Annotated[
        str | None,
        typer.Option(metavar="SPOT", help="A place's name, or LAT,LON, to fit the boards round."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find a board for each game that can use a map, and rate it by bot games, in minutes."""
    from roadgames.games.fitting import measure_fit, region_games, spot_at

    store, region, fits = default_store(), Region.load(name), {}
    for spec in region_games():
        spot = None if centre is None else spot_at(spec, centre)
        if spot != {}:
            with progress_bar(f"Fitting {spec.id}") as progress:
                fit = measure_fit(spec, region, store, progress, spot=spot)
            fits[spec.id] = fit.model_dump(mode="json")
    _print_region(_describe(name) | {"fit": fits}, as_json)


@app.command()
def remove(name: Name, as_json: AsJson = False) -> None:
    """Move a region to the trash. Running matches keep their boards."""

    tell_trashed(default_store().remove(name), as_json)
    if as_json:
        print_json({"removed": name})


@app.command()
def trash(as_json: AsJson = False) -> None:
    """List the replaced and removed regions, which can be restored."""
    trashed = default_store().trash()
    if as_json:
        print_json({"trash": [each.model_dump(mode="json") for each in trashed]})
        return
    if not trashed:
        console().print("The trash is empty.")
        return
    table = Table(Column("Id", min_width=12), "Region", "Since", "Source", "Size", box=None)
    for each in trashed:
        since = f"{each.reason} {each.trashed_at.astimezone():%Y-%m-%d %H:%M}"
        table.add_row(each.id, each.name, since, each.info.source, decimal(each.size_bytes))
    console().print(table)
    console().print("`roadgames region restore ID` brings one back, and `purge ID` deletes it.")


@app.command()
def restore(
    which: Annotated[
        str, typer.Argument(metavar="ID", help="An id in the trash, or a name for its latest.")
    ],
    new_name: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Give it another name.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Bring a region back from the trash. One that has its name now goes there in its turn."""
    name, replaced = default_store().restore(which, new_name)
    tell_trashed(replaced, as_json)
    show(name, as_json)


@app.command()
def purge(
    which: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="An id in the trash, or a name for all of that name."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Empty the trash.")] = False,
    as_json: AsJson = False,
) -> None:
    """Delete regions in the trash for good, to free their space."""
    if everything == (which is not None):
        message = "Give either an id or a name from `roadgames region trash`, or --all."
        raise RoadgamesError("nothing_named", message)
    purged = default_store().purge(which)
    if as_json:
        print_json({"purged": [each.id for each in purged]})
    else:
        console().print(f"Regions deleted from the trash: {len(purged)}.")


@app.command()
def rename(name: Name, new_name: str, as_json: AsJson = False) -> None:
    """Give a region another name."""

    default_store().rename(name, new_name)
    show(new_name, as_json)


@app.command()
def export(
    name: Name,
    out: Annotated[Path, typer.Argument(help="A .gpkg, .geojson or .graphml file.")],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a region for other tools, with the OpenStreetMap credit."""
    Region.load(name).export(out, force=force)
    if as_json:
        print_json({"written": str(out)})
    else:
        console().print(f"Wrote {out}.")


def tell_trashed(trashed: TrashedRegion | None, as_json: bool) -> None:
    """Say how to bring back a region that has lost its name. Beside JSON, on standard error."""
    if trashed is not None:
        what = "Removed" if trashed.reason == "removed" else "Replaced the earlier"
        console(errors=as_json).print(
            f"{what} {trashed.name}. It is in the trash, and this brings it back:\n"
            f"  {restore_command(trashed)}",
            soft_wrap=True,
        )


def _with_consent(load: Callable[[float, Progress], Region], is_given: bool) -> Region:
    """Run an import that takes the most megabytes to fetch, and ask before a large download."""
    try:
        with progress_bar("Importing") as progress:
            return load(math.inf if is_given else USUAL_DOWNLOAD_MB, progress)
    except DownloadError as error:
        if error.code != "large_download":
            raise
        needs = "This area needs a download of {mb:,} MB ({names}).".format_map(error.params)
        if sys.stdin.isatty() and typer.confirm(f"{needs} Go on?", err=True):
            return _with_consent(load, True)
        raise DownloadError(error.code, f"{needs} Add --yes to fetch it.", **error.params) from None


def _import(
    file: Path | None,
    place: str | None,
    radius_km: float | None,
    bbox: str | None,
    tiers: Tiers,
    class_column: str | None,
    driving: bool,
    max_download_mb: float,
    progress: Progress,
) -> Region:
    box = None if bbox is None else parse_box(bbox)
    if file is not None:
        return Region.from_file(
            file,
            bbox=box,
            place=place,
            radius_km=radius_km,
            tiers=tiers,
            class_column=class_column,
            progress=progress,
        )
    if place is not None and box is None:
        return Region.from_place(
            place,
            radius_km,
            tiers=tiers,
            max_download_mb=max_download_mb,
            driving=driving,
            progress=progress,
        )
    if box is not None and place is None and radius_km is None:
        return Region.from_bbox(
            box, tiers=tiers, max_download_mb=max_download_mb, driving=driving, progress=progress
        )
    message = "Give --file, or one area to download: --place with --radius-km, or --bbox."
    raise RoadgamesError("no_source", message)


def _describe(name: str) -> dict[str, Any]:
    from roadgames.games.fitting import stored_fits

    store = default_store()
    info = store.info(name)
    fits = {game: fit.model_dump(mode="json") for game, fit in stored_fits(info, store).items()}
    return {"name": name, **info.model_dump(mode="json"), "fit": fits or None}


def _grade(proposal: dict[str, Any]) -> str:
    return f"{proposal['rating']}{' (estimated)' if proposal['estimated'] else ''}"
