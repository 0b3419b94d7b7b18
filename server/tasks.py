"""What runs in worker processes. Tasks never change a match; only the server does."""

import gzip
from functools import cache, partial
from typing import NamedTuple

from pydantic import ValidationError

from roadgames.games import fitting
from roadgames.games.fit import Fit, Proposal
from roadgames.games.printing import Printer
from roadgames.games.setup import Setup
from roadgames.games.spec import MapBoards
from roadgames.games.table import to_json
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.model import Model, Progress
from roadgames.geo.overview import draw_overview
from roadgames.geo.printing.printout import Language, PaperSize
from roadgames.server.messages import Hint
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.settings import Settings
from roadgames.server.storage import Storage
from roadgames.server.store.jobs import Subject
from roadgames.server.store.records import StoredMatch
from roadgames.server.workers import WorkerFailed

storage = cache(Storage)
_pack = partial(gzip.compress, compresslevel=6, mtime=0)


class LaidBoard(NamedTuple):
    """A board, ready to store."""

    hash: str
    gzipped_json: bytes


def warm_up(settings: Settings) -> None:
    """Pay for the imports before a player is waiting."""
    storage(settings).settings.games()


def lay_board(
    settings: Settings, game: str, options: Model, region_hash: str, fit: Fit
) -> LaidBoard:
    """Build a map game's board, or raise SetupError."""
    region = storage(settings).regions.open(region_hash)
    return pack_board(Setup.lay(settings.find_game(game), options, region, fit))


def pack_board(setup: Setup) -> LaidBoard:
    """Compress a board as it is stored and sent."""
    return LaidBoard(setup.board_hash, _pack(setup.board_json))


def rate_board(settings: Settings, game: str, board_hash: str) -> Proposal | None:
    """Rate a stored board. A game that uses no map has no ratings."""
    spec = settings.find_game(game)
    if not isinstance(spec.boards, MapBoards):
        return None
    board_json = gzip.decompress(storage(settings).boards.gzipped_json(board_hash))
    return spec.boards.rate(spec.shapes.board.model_validate_json(board_json))


def print_board(
    settings: Settings, game: str, board_hash: str, paper: PaperSize, language: Language
) -> bytes:
    """Return a stored board as a PDF."""
    spec = settings.find_game(game)
    printer = Printer.of_game(spec, settings.games().values())
    board_json = gzip.decompress(storage(settings).boards.gzipped_json(board_hash))
    try:
        board = spec.shapes.board.model_validate_json(board_json)
    except ValidationError:
        raise Refusal(ProblemCode.UNKNOWN_BOARD, f"That is not a board of {game}.") from None
    return printer.print(board, paper, language).pdf


def draw_region(settings: Settings, region_hash: str) -> bytes:
    """Return a region's overview as gzipped JSON."""
    overview = draw_overview(storage(settings).regions.open(region_hash))
    return _pack(overview.model_dump_json().encode())


def rename_region(settings: Settings, name: str, new_name: str) -> None:
    """Move a region's name."""
    storage(settings).regions.rename(name, new_name)


def choose_move(settings: Settings, match: StoredMatch, seat: int, level: str) -> Hint:
    """Ask a bot for a legal move, or for none if it lets a chance out of turn go."""
    table = storage(settings).table(match)
    bot = table.setup.bot(level, settings.bot_effort)
    table.check_deciding(seat)
    try:
        move, reason = table.consult(bot, seat)
        if move is not None:
            table.play(seat, table.parse(to_json(move)))
    except RoadgamesError as error:
        raise WorkerFailed(f"The bot's move was refused: {error.code}.") from None
    if move is None and seat in table.to_move:
        raise WorkerFailed("The bot declined its own turn.")
    return Hint(move=to_json(move), reason=reason)


def fit_region(
    settings: Settings, *, game: str, region_hash: str, progress: Progress
) -> list[Subject]:
    """Make and store a fit. Return it if it is left to measure."""
    regions = storage(settings).regions
    fit = fitting.ensure_fit(settings.find_game(game), regions.open(region_hash), regions, progress)
    return [{"game": game, "region_hash": region_hash}] if fit.is_unmeasured else []


def measure_fit(settings: Settings, *, game: str, region_hash: str, progress: Progress) -> None:
    """Replace a fit's estimated rating with a measured one."""
    regions = storage(settings).regions
    spec, region = settings.find_game(game), regions.open(region_hash)
    fitting.measure_fit(spec, region, regions, progress, effort=settings.rating_effort)
