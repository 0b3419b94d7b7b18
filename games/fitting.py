"""Prepares boards: finds or makes a fit, completes the options, and lays the board."""

from collections.abc import Mapping
from typing import NamedTuple

from roadgames.games.engine.setup import Setup, follow_preset, parse_options
from roadgames.games.errors import SetupError
from roadgames.games.fit import (
    DEFAULT_PRESET,
    Fit,
    LandOptions,
    MapOptions,
    Proposal,
    Spot,
    preset_of,
)
from roadgames.games.fit_store import FitStore, agree
from roadgames.games.registry import installed_games
from roadgames.games.spec import GameSpec, LandBoards, MapBoards
from roadgames.geo import Region
from roadgames.geo.errors import UnknownPlace
from roadgames.geo.model import Model, Progress, no_progress
from roadgames.geo.roads.content import RegionInfo
from roadgames.geo.storage.records import FitKey
from roadgames.geo.storage.store import RegionStore


def map_games() -> list[GameSpec]:
    """List the games that are played on real roads, which an import fits at once."""
    return [spec for spec in installed_games().values() if isinstance(spec.boards, MapBoards)]


def region_games() -> list[GameSpec]:
    """List the games that can get a board from a region."""
    return [spec for spec in installed_games().values() if spec.region_boards]


def hash_for(spec: GameSpec, region: RegionInfo) -> str:
    """Return the hash that covers what a game uses of a region, under which its fits are kept."""
    return region.file_hash if spec.land_boards else region.hash


def stored_fit(
    spec: GameSpec, region_hash: str, store: RegionStore, spot: Spot | None = None
) -> Fit | None:
    """Return the fit of a map game for a region, or for a spot in it, if it has been made."""
    fits = _fits(spec, region_hash, store)
    return fits.read(fits.resolved(spot or {}))


def stored_fits(region: RegionInfo, store: RegionStore) -> dict[str, Fit]:
    """Return the fits that a region has, by game."""
    fits = {spec.id: stored_fit(spec, hash_for(spec, region), store) for spec in region_games()}
    return {game: fit for game, fit in fits.items() if fit is not None}


def spot_at(spec: GameSpec, place: str | tuple[float, float]) -> Spot:
    """Return the spot for a place's name or position. It is empty if the game fits no spots."""
    spots = _region_boards(spec).spots
    return spots.spot_of(parse_options(spec, {spots.option: place})) if spots else {}


def ensure_fit(
    spec: GameSpec,
    region: Region,
    store: RegionStore,
    progress: Progress = no_progress,
    *,
    spot: Spot | None = None,
) -> Fit:
    """Return the stored fit, making it first if need be, which takes seconds.

    Raises UnknownPlace if `spot` names no place of the region.
    """
    boards, fits = _region_boards(spec), _fits(spec, hash_for(spec, region.info), store)
    if not (spot and boards.spots):
        if (fit := fits.read({})) is None:
            if isinstance(boards, LandBoards):
                fit = boards.fit(region, None, progress)
            else:
                fit = boards.fit(region, progress)
            fits.write({}, fit)
        return fit
    resolved = boards.spots.resolve(region, spot)
    if (fit := fits.read(resolved)) is None:
        fits.write(resolved, fit := boards.spots.fit(region, resolved, progress))
    fits.remember(spot, resolved)
    return fit


def fit_round(
    spec: GameSpec,
    region: Region,
    store: RegionStore,
    place: str | tuple[float, float] | None,
    progress: Progress = no_progress,
) -> Fit:
    """Fit a region that was imported round a place, so that its default board is that place's.

    A name that the map itself lacks, or holds twice, is looked up as the import looked it up.
    """
    if place is None or not (spot := spot_at(spec, place)):
        return ensure_fit(spec, region, store, progress)
    try:
        fit = ensure_fit(spec, region, store, progress, spot=spot)
    except UnknownPlace:
        from roadgames.geo.places.finder import locate  # It loads the gazetteer.

        own = region.content.places
        hit = locate(place if isinstance(place, str) else "{},{}".format(*place), store, own)
        fit = ensure_fit(spec, region, store, progress, spot=spot_at(spec, (hit.lat, hit.lon)))
    _fits(spec, region.hash, store).write({}, fit)
    return fit


def measure_fit(
    spec: GameSpec,
    region: Region,
    store: RegionStore,
    progress: Progress = no_progress,
    *,
    effort: float = 1,
    spot: Spot | None = None,
) -> Fit:
    """Replace an estimated rating with one that bots have played for, in about a minute."""
    fit = ensure_fit(spec, region, store, progress, spot=spot)
    if fit.is_unmeasured:
        fit = _region_boards(spec).measure(region, fit, progress, effort)
        fits = _fits(spec, hash_for(spec, region.info), store)
        fits.write(fits.resolved(spot or {}), fit)
    return fit


class BoardPlan(NamedTuple):
    """What a board will be laid from."""

    options: Model
    """With what the preset proposes filled in, unless the fit is still to be made."""
    region_hash: str | None = None
    """As `hash_for` gives it, or None for a board that uses no map."""
    fit: Fit | None = None
    """None also if the region or the spot has not been fitted yet."""
    spot: Spot | None = None
    """The spot that the options name, if any."""


def plan_board(
    spec: GameSpec, options: Mapping[str, object], store: RegionStore, region: Region | None = None
) -> BoardPlan:
    """Check raw options and complete them from the stored fit, or raise SetupError.

    It loads no region and makes no fit, so a server may call it while it answers a request.
    """
    parsed = parse_options(spec, options)
    if isinstance(parsed, MapOptions) and "region" not in options:
        # The default is the shipped map, even if an import has taken its name.
        parsed = parsed.model_copy(update={"region": store.shipped_name(parsed.region)})
    if (info := _wanted_region(spec, parsed, store, region)) is None:
        return BoardPlan(parsed)
    region_hash = hash_for(spec, info)
    spots, fits = _region_boards(spec).spots, _fits(spec, region_hash, store)
    spot = fits.resolved(spots.spot_of(parsed)) if spots else {}
    if (fit := fits.read(spot)) is None:
        return BoardPlan(parsed, region_hash, None, spot or None)
    # A fit also serves spots close to its own, but a layout holds only round that very centre.
    exact = {"centre": fit.options.get("centre")} if spec.land_boards else spot
    placed = parse_options(spec, parsed.model_dump(mode="json") | exact)
    completed = follow_preset(spec, placed, fit)
    proposal = fit.proposals()[preset_of(parsed)]
    if spots and proposal.rating == "unplayable" and (spec.land_boards or spots.spot_of(placed)):
        raise SetupError("unplayable_spot", proposal.reason, cause=proposal.code, **proposal.params)
    if spots and spot and not spots.spot_of(completed):
        # Sent again, these options would follow the region's fit, which lacks this spot's presets.
        completed = completed.model_copy(update={"preset": DEFAULT_PRESET})
    return BoardPlan(completed, region_hash, fit, spot or None)


def _wanted_region(
    spec: GameSpec, options: Model, store: RegionStore, given: Region | None
) -> RegionInfo | None:
    """Describe the region that a board is wanted from, if any, or raise SetupError."""
    if not isinstance(options, MapOptions | LandOptions):
        return None
    if isinstance(options, LandOptions):
        if options.region is None and given is None:
            if options.centre is not None or options.layout is not None:
                message = "A centre or a layout needs a region to lie in. Give `region` too."
                raise SetupError("region_required", message)
            return None
        if spec.land_boards is None:
            message = f"{spec.id} was given a file of components, so it cannot take a region too."
            raise SetupError("components_and_region", message)
    return store.info(options.region or "") if given is None else given.info


def known_rating(spec: GameSpec, plan: BoardPlan, store: RegionStore) -> Proposal | None:
    """Return the rating that a fit gives the planned board, however the board was asked for."""
    if plan.region_hash is None:
        return None
    fits, spots = [plan.fit], _region_boards(spec).spots
    wanted = plan.options.model_dump(mode="json", exclude={"region", "preset"})
    if spots and (place := wanted.get(spots.option)):
        fits.append(stored_fit(spec, plan.region_hash, store, spot_at(spec, place)))
    for fit in filter(None, fits):
        for proposal in (*fit.proposals().values(), *fit.earlier):
            proposed = parse_options(spec, proposal.options).model_dump(mode="json")
            if spec.land_boards:  # Its other options do not change the board.
                proposed = wanted | proposal.options
            if proposal.options and agree(wanted, proposed):
                return proposal
    return None


def prepare(
    spec: GameSpec,
    options: Mapping[str, object],
    store: RegionStore,
    *,
    region: Region | None = None,
    progress: Progress = no_progress,
) -> Setup:
    """Lay the board for raw options, fitting its region or spot first if need be.

    `region` is used in place of the one that the options name. Python, the shell and the server
    all get their boards here. Raises SetupError, or UnknownPlace.
    """
    plan = plan_board(spec, options, store, region)
    if plan.region_hash is None:
        return Setup.lay(spec, plan.options)
    if region is None:
        region = Region(*store.open(plan.region_hash))
    if plan.fit is None:
        ensure_fit(spec, region, store, progress, spot=plan.spot)
        plan = plan_board(spec, options, store, region)
    return Setup.lay(spec, plan.options, region, plan.fit)


def prepare_measured(
    spec: GameSpec, options: Mapping[str, object], store: RegionStore, progress: Progress
) -> tuple[Setup, Proposal | None]:
    """Do as `prepare`, once bots have measured the fit. Return the board's rating too, if any."""
    plan = plan_board(spec, options, store)
    if plan.region_hash is None:
        return Setup.lay(spec, plan.options), None
    region = Region(*store.open(plan.region_hash))
    measure_fit(spec, region, store, progress, spot=plan.spot)
    setup = prepare(spec, options, store, region=region)
    rating = known_rating(spec, plan_board(spec, options, store, region), store)
    return setup, rating or _region_boards(spec).rate(setup.board)


def fit_key(spec: GameSpec, region_hash: str) -> FitKey:
    """Name the fit that today's version of a map game makes of a region."""
    return FitKey(region_hash, spec.id, _region_boards(spec).fit_version)


def _fits(spec: GameSpec, region_hash: str, store: RegionStore) -> FitStore:
    return FitStore(store, fit_key(spec, region_hash))


def _region_boards(spec: GameSpec) -> MapBoards | LandBoards:
    if spec.region_boards is None:
        raise TypeError(f"{spec.id} is not played on a region")
    return spec.region_boards
