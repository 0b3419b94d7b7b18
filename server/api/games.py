"""Routes that list the games, lay and print boards, and follow or cancel jobs."""

import gzip
import hashlib
from functools import cache, partial

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, Field

from roadgames.games.engine.printing import Printer
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.geo.printing.printout import Language, PaperSize
from roadgames.server.api.context import (
    API_PREFIX,
    REGION_KEEPER,
    documented,
    job_reply,
    packed_reply,
    reply,
    services,
)
from roadgames.server.api.guards import require_region_keeper
from roadgames.server.api.page import CACHE_FOR_EVER
from roadgames.server.regions import tasks
from roadgames.server.schemas.host import GameInfo, GameList
from roadgames.server.schemas.jobs import Job, JobAccepted
from roadgames.server.schemas.matches import NewBoard, RatedBoard

api = APIBlueprint("catalogue", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="catalogue")])

_BOARD = documented("The game's board or components.", "application/json", {"type": "object"})
_PDF = documented("The board at true scale.", "application/pdf", {"type": "string"})


class _BoardPath(BaseModel):
    hash: str


class _PrintQuery(BaseModel):
    game: str = Field(max_length=40, description="The game that the board was laid for.")
    paper: PaperSize = "a4"
    language: Language = "en"


class _JobPath(BaseModel):
    id: str


@api.get("/games", operation_id="listGames", responses={200: GameList, 304: None})
def games() -> Response:
    """List the games."""
    return packed_reply(*_packed_games(*services().settings.games().values()), "no-cache")


@cache
def _packed_games(*specs: GameSpec) -> tuple[bytes, str]:
    described = [
        GameInfo(
            id=spec.id,
            title=spec.title or spec.id.capitalize(),
            about=dict(spec.about),
            has_sides=spec.has_sides,
            has_secrets=spec.has_secrets,
            min_seats=spec.min_seats,
            max_seats=spec.max_seats,
            bots=list(spec.bots),
            uses_map=isinstance(spec.boards, MapBoards),
            takes_region=spec.region_boards is not None,
            spot_option=_spot_option(spec),
            options_schema=spec.shapes.options.model_json_schema(),
            move_schema=spec.shapes.move.json_schema(),
        )
        for spec in specs
    ]
    # The schemas make it long and slow to build, and the home page waits for it.
    content = GameList(games=described).model_dump_json().encode()
    return gzip.compress(content), hashlib.sha256(content).hexdigest()


def _spot_option(spec: GameSpec) -> str | None:
    spots = spec.region_boards.spots if spec.region_boards else None
    return spots.option if spots else None


@api.get("/boards/<id:hash>", operation_id="getBoard", responses={200: _BOARD, 304: None})
def board(path: _BoardPath) -> Response:
    """Get a board. It never changes."""
    content = services().storage.boards.gzipped_json(path.hash)
    return packed_reply(content, path.hash, CACHE_FOR_EVER)


@api.get("/boards/<id:hash>/pdf", operation_id="printBoard", responses={200: _PDF})
def print_board(path: _BoardPath, query: _PrintQuery) -> Response:
    """Get a road game's board as a PDF, with its rules and score sheets. It takes seconds."""
    settings = services().settings
    spec = settings.find_game(query.game)
    Printer.of_game(spec, settings.games().values())  # A refusal needs no worker.
    task = partial(tasks.print_board, settings, spec.id, path.hash, query.paper, query.language)
    response = Response(services().workers.run(task), mimetype="application/pdf")
    name = f"{spec.id}-{path.hash[:8]}-{query.paper}-{query.language}.pdf"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@api.post("/boards", operation_id="layBoard", responses={200: RatedBoard, 202: JobAccepted})
def lay_board(body: NewBoard) -> Response:
    """Lay and rate a board without making a match, or start the fit that it needs first."""
    outcome = services().boards.propose(body)
    return job_reply(outcome) if isinstance(outcome, Job) else reply(outcome)


@api.get("/jobs/<id:id>", operation_id="getJob", responses={200: Job})
def job(path: _JobPath) -> Response:
    """See how far a job has come."""
    return reply(services().storage.jobs.load(path.id))


@api.delete("/jobs/<id:id>", operation_id="cancelJob", responses={200: Job}, security=REGION_KEEPER)
def cancel_job(path: _JobPath) -> Response:
    """Stop a job, and answer once it has stopped. One that has ended stays as it is."""
    require_region_keeper()
    return reply(services().jobs.cancel(path.id))
