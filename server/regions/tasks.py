"""Worker tasks that lay, rate and print boards, and fit and draw regions."""

import gzip
import json
import time
from functools import partial
from typing import NamedTuple

from pydantic import ValidationError

from roadgames.games import fitting
from roadgames.games.engine.printing import Printer
from roadgames.games.engine.setup import Setup
from roadgames.games.fit import Proposal, Spot
from roadgames.geo import Region
from roadgames.geo.export.overview import draw_overview
from roadgames.geo.model import Progress
from roadgames.geo.printing.printout import Language, PaperSize
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.schemas.matches import GameJson
from roadgames.server.settings import Settings
from roadgames.server.store.jobs import Subject
from roadgames.server.store.storage import worker_storage

_pack = partial(gzip.compress, compresslevel=6, mtime=0)
_QUICK_FIT_S = 2


class LaidBoard(NamedTuple):
    """A board, ready to store."""

    hash: str
    gzipped_json: bytes


def lay_board(settings: Settings, game: str, options: GameJson, region_hash: str) -> LaidBoard:
    """Build a board on a region that has been fitted, or raise SetupError."""
    regions = worker_storage(settings).regions
    spec, region = settings.find_game(game), Region(*regions.open(region_hash))
    return pack_board(fitting.prepare(spec, options, regions, region=region))


def pack_board(setup: Setup) -> LaidBoard:
    """Compress a board as it is stored and sent."""
    return LaidBoard(setup.board_hash, _pack(setup.board_json))


def rate_board(settings: Settings, game: str, board_hash: str) -> Proposal | None:
    """Rate a stored board. It must be one from a region."""
    spec = settings.find_game(game)
    if spec.region_boards is None:
        return None
    board_json = gzip.decompress(worker_storage(settings).boards.gzipped_json(board_hash))
    return spec.region_boards.rate(spec.shapes.board.model_validate_json(board_json))


def print_board(
    settings: Settings, game: str, board_hash: str, paper: PaperSize, language: Language
) -> bytes:
    """Return a stored board as a PDF."""
    spec = settings.find_game(game)
    printer = Printer.of_game(spec, settings.games().values())
    board_json = gzip.decompress(worker_storage(settings).boards.gzipped_json(board_hash))
    try:
        board = spec.shapes.board.model_validate_json(board_json)
    except ValidationError:
        raise Refusal(ProblemCode.UNKNOWN_BOARD, f"That is not a board of {game}.") from None
    return printer.print(board, paper, language).pdf


def draw_region(settings: Settings, region_hash: str) -> bytes:
    """Return a region's overview as gzipped JSON."""
    overview = draw_overview(worker_storage(settings).regions.open(region_hash).content)
    return _pack(overview.model_dump_json().encode())


def fit_subject(game: str, region_hash: str, spot: Spot | None = None) -> Subject:
    """Return the keywords of the job that makes or measures a fit."""
    where = {"spot": json.dumps(spot, sort_keys=True)} if spot else {}
    return {"game": game, "region_hash": region_hash, **where}


def fit_region(
    settings: Settings, *, game: str, region_hash: str, progress: Progress, spot: str = "{}"
) -> None:
    """Make and store a fit."""
    regions = worker_storage(settings).regions
    spec, region = settings.find_game(game), Region(*regions.open(region_hash))
    fitting.ensure_fit(spec, region, regions, progress, spot=json.loads(spot))


def try_fit(settings: Settings, subject: Subject) -> bool:
    """Make and store a fit, unless it takes over `_QUICK_FIT_S` of processor time. Tell which."""
    ends = time.process_time() + _QUICK_FIT_S

    def progress(stage: str, share: float) -> None:
        if time.process_time() > ends:
            raise TimeoutError

    try:
        fit_region(settings, **subject, progress=progress)
    except TimeoutError:
        return False
    return True


def measure_fit(
    settings: Settings, *, game: str, region_hash: str, progress: Progress, spot: str = "{}"
) -> None:
    """Replace a fit's estimated rating with a measured one."""
    regions = worker_storage(settings).regions
    spec, region = settings.find_game(game), Region(*regions.open(region_hash))
    effort = settings.rating_effort
    fitting.measure_fit(spec, region, regions, progress, effort=effort, spot=json.loads(spot))
