"""What there is to play, and to play on: games, boards, regions and their jobs."""

import logging
from http import HTTPStatus

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel

from roadgames.games import fitting
from roadgames.games.spec import MapBoards
from roadgames.geo.errors import MapError, UnknownRegion
from roadgames.geo.overview import Overview
from roadgames.server.messages import (
    GameInfo,
    GameList,
    Job,
    JobAccepted,
    NamedRegion,
    NewBoard,
    RatedBoard,
    RegionList,
)
from roadgames.server.problems import describe
from roadgames.server.routes.errors import problem_reply
from roadgames.server.routes.exchange import (
    API_PREFIX,
    documented,
    job_reply,
    packed_reply,
    reply,
    services,
)
from roadgames.server.routes.page import CACHE_FOR_EVER

api = APIBlueprint("catalogue", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="catalogue")])

_log = logging.getLogger(__name__)
_BOARD = documented("The game's board or components.", "application/json", {"type": "object"})


class _BoardPath(BaseModel):
    hash: str


class _RegionPath(BaseModel):
    name: str


class _JobPath(BaseModel):
    id: str


@api.get("/games", operation_id="listGames", responses={200: GameList})
def games() -> Response:
    """List the games."""
    described = [
        GameInfo(
            id=spec.id,
            min_seats=spec.min_seats,
            max_seats=spec.max_seats,
            bots=list(spec.bots),
            uses_map=isinstance(spec.boards, MapBoards),
            options_schema=spec.shapes.options.model_json_schema(),
            move_schema=spec.shapes.move.json_schema(),
        )
        for spec in services().storage.settings.games().values()
    ]
    return reply(GameList(games=described))


@api.get("/boards/<id:hash>", operation_id="getBoard", responses={200: _BOARD})
def board(path: _BoardPath) -> Response:
    """Get a board. It never changes."""
    content = services().storage.boards.gzipped_json(path.hash)
    return packed_reply(content, path.hash, CACHE_FOR_EVER)


@api.post("/boards", operation_id="layBoard", responses={200: RatedBoard, 202: JobAccepted})
def lay_board(body: NewBoard) -> Response:
    """Lay and rate a board without making a match, or start the fit that it needs first."""
    outcome = services().surveyor.propose(body)
    return job_reply(outcome) if isinstance(outcome, Job) else reply(outcome)


@api.get("/regions", operation_id="listRegions", responses={200: RegionList})
def regions() -> Response:
    """List the regions."""
    readable = []
    for name in services().storage.regions.names():
        try:
            readable.append(_describe_region(name))
        except (MapError, UnknownRegion) as error:
            # One damaged file must not hide the rest.
            _log.warning("The region %r is left out: %s", name, error)
    return reply(RegionList(regions=readable))


@api.get("/regions/<name>", operation_id="getRegion", responses={200: NamedRegion})
def region(path: _RegionPath) -> Response:
    """Describe a region."""
    try:
        return reply(_describe_region(path.name))
    except UnknownRegion as error:
        return problem_reply(describe(error, HTTPStatus.NOT_FOUND))


@api.get("/regions/<name>/map", operation_id="getRegionMap", responses={200: Overview})
def region_map(path: _RegionPath) -> Response:
    """Get a region's main roads, water and named places, in longitude and latitude."""
    try:
        region_hash = services().storage.regions.info(path.name).hash
    except UnknownRegion as error:
        return problem_reply(describe(error, HTTPStatus.NOT_FOUND))
    # A name may come to stand for another region, so the browser must ask each time.
    return packed_reply(services().surveyor.gzipped_overview(region_hash), region_hash, "no-cache")


@api.get("/jobs/<id:id>", operation_id="getJob", responses={200: Job})
def job(path: _JobPath) -> Response:
    """See how far a job has come."""
    return reply(services().storage.jobs.load(path.id))


def _describe_region(name: str) -> NamedRegion:
    store = services().storage.regions
    info = store.info(name)
    return NamedRegion(**dict(info), name=name, fit=fitting.stored_fits(info.hash, store) or None)
