"""Fits as a region store keeps them, and the way from options to a set-up through that store."""

from collections.abc import Mapping

from pydantic import ValidationError

from roadgames.games.fit import Fit, MapOptions
from roadgames.games.registry import GAMES
from roadgames.games.setup import Setup, parse_options
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.geo import Region
from roadgames.geo.model import Progress, no_progress
from roadgames.geo.store import FitKey, RegionStore


def map_games() -> list[GameSpec]:
    """List the games that are played on regions."""
    return [spec for spec in GAMES.values() if isinstance(spec.boards, MapBoards)]


def stored_fit(spec: GameSpec, region_hash: str, store: RegionStore) -> Fit | None:
    """Return a region's fit for a map game, if it has been made."""
    text = store.read_fit(fit_key(spec, region_hash))
    try:
        return None if text is None else Fit.model_validate_json(text)
    except ValidationError:
        return None  # A fit can always be made again.


def stored_fits(region_hash: str, store: RegionStore) -> dict[str, Fit]:
    """Return the fits that a region has, by game."""
    fits = {spec.id: stored_fit(spec, region_hash, store) for spec in map_games()}
    return {game: fit for game, fit in fits.items() if fit is not None}


def ensure_fit(
    spec: GameSpec, region: Region, store: RegionStore, progress: Progress = no_progress
) -> Fit:
    """Return the stored fit, making it first if need be, which takes seconds."""
    fit = stored_fit(spec, region.hash, store)
    if fit is None:
        fit = _map_boards(spec).fit(region, progress)
        store.write_fit(fit_key(spec, region.hash), fit.model_dump_json())
    return fit


def measure_fit(
    spec: GameSpec,
    region: Region,
    store: RegionStore,
    progress: Progress = no_progress,
    *,
    effort: float = 1,
) -> Fit:
    """Replace an estimated rating with one that bots have played for, which takes minutes."""
    fit = ensure_fit(spec, region, store, progress)
    if fit.is_unmeasured:
        fit = _map_boards(spec).measure(region, fit, progress, effort)
        store.write_fit(fit_key(spec, region.hash), fit.model_dump_json())
    return fit


def prepare(
    spec: GameSpec,
    options: Mapping[str, object],
    store: RegionStore,
    *,
    region: Region | None = None,
    progress: Progress = no_progress,
) -> Setup:
    """Go from raw options to a set-up. `region` stands in for the one that they name."""
    parsed = parse_options(spec, options)
    if not isinstance(parsed, MapOptions):
        return Setup.lay(spec, parsed)
    if region is None:
        region = store.load(parsed.region)
    return Setup.lay(spec, parsed, region, ensure_fit(spec, region, store, progress))


def fit_key(spec: GameSpec, region_hash: str) -> FitKey:
    """Name the fit that today's version of a map game makes of a region."""
    return FitKey(region_hash, spec.id, _map_boards(spec).fit_version)


def _map_boards(spec: GameSpec) -> MapBoards:
    if not isinstance(spec.boards, MapBoards):
        raise TypeError(f"{spec.id} is not played on a region")
    return spec.boards
