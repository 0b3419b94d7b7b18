"""Creating, joining, watching and playing matches."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, Field

from roadgames.server import navigation, seating
from roadgames.server.messages import (
    CreatedMatch,
    Hint,
    Job,
    JobAccepted,
    Joined,
    JoinRequest,
    LogPage,
    MoveRequest,
    NewMatch,
    Position,
    PreviewRequest,
    Record,
)
from roadgames.server.navigation import FeatureCollection
from roadgames.server.problems import PROBLEM_MEDIA_TYPE
from roadgames.server.routes.exchange import (
    API_PREFIX,
    bearer_token,
    documented,
    job_reply,
    reply,
    services,
)
from roadgames.server.services import Services
from roadgames.server.store.matches import StoredMatch

api = APIBlueprint("matches", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="matches")])

HEARTBEAT_S = 10
_USUAL_LEVEL = "normal"
_PLAYER: list[dict[str, list[Any]]] = [{"seat": []}]
_ANYONE: list[dict[str, list[Any]]] = [*_PLAYER, {}]
_STALE = documented(
    "The decision is used or stale.",
    PROBLEM_MEDIA_TYPE,
    {"$ref": "#/components/schemas/StaleDecisionProblem"},
)
_PREVIEW = documented("The game's preview.", "application/json", {"type": "object"})
_STREAM = documented("Each event's data is a Position.", "text/event-stream", {"type": "string"})


class _MatchPath(BaseModel):
    id: str


class _LogQuery(BaseModel):
    before: int | None = Field(default=None, ge=0, description="The id of an event.")


class _HintQuery(BaseModel):
    level: str | None = Field(default=None, description="`normal` unless given.")


@api.post("/matches", operation_id="createMatch", responses={201: CreatedMatch, 202: JobAccepted})
def create(body: NewMatch) -> Response:
    """Create a match, or start the fit that its region needs first."""
    outcome = services().lobby.create(body)
    if isinstance(outcome, Job):
        return job_reply(outcome)
    response = reply(outcome, 201, omit_nulls=True)
    response.location = f"{API_PREFIX}/matches/{outcome.id}"
    return response


@api.post("/matches/<id:id>/join", operation_id="joinMatch", responses={200: Joined})
def join(path: _MatchPath, body: JoinRequest) -> Response:
    """Take an open seat."""
    return reply(services().lobby.join(path.id, body))


@api.get(
    "/matches/<id:id>", operation_id="getPosition", responses={200: Position}, security=_ANYONE
)
def position(path: _MatchPath) -> Response:
    """Get the position, as the caller may know it."""
    return reply(services().referee.position(*_as_viewer(path)))


@api.get("/matches/<id:id>/log", operation_id="getLog", responses={200: LogPage}, security=_ANYONE)
def log(path: _MatchPath, query: _LogQuery) -> Response:
    """Get earlier events."""
    match, seat = _as_viewer(path)
    return reply(LogPage(log=services().storage.matches.log(match, seat, query.before)))


@api.post(
    "/matches/<id:id>/moves",
    operation_id="playMove",
    responses={200: Position, 409: _STALE},
    security=_PLAYER,
)
def play(path: _MatchPath, body: MoveRequest) -> Response:
    """Play a move. Sending it again is safe."""
    match, seat = _as_player(path)
    return reply(services().referee.play(match, seat, body.decision, body.move))


@api.post(
    "/matches/<id:id>/preview",
    operation_id="previewMove",
    responses={200: _PREVIEW},
    security=_PLAYER,
)
def preview(path: _MatchPath, body: PreviewRequest) -> Response:
    """Get a move's cost and odds, or why it is illegal."""
    match, seat = _as_player(path)
    table = services().storage.table(match)
    return reply(table.preview(seat, table.parse(body.move)))


@api.get("/matches/<id:id>/hint", operation_id="getHint", responses={200: Hint}, security=_PLAYER)
def hint(path: _MatchPath, query: _HintQuery) -> Response:
    """Get a move from a bot that sees only the caller's view."""
    match, seat = _as_player(path)
    levels = list(services().storage.settings.find_game(match.game).bots)
    level = query.level or (_USUAL_LEVEL if _USUAL_LEVEL in levels else levels[-1])
    return reply(Hint(move=services().bots.choose(match, seat, level)))


@api.get(
    "/matches/<id:id>/events", operation_id="watchMatch", responses={200: _STREAM}, security=_ANYONE
)
def events(path: _MatchPath) -> Response:
    """Stream the position: once at the start, then after every change."""
    match, seat = _as_viewer(path)
    # Taken here, so that a match which cannot be shown is refused before the stream begins.
    first = services().referee.position(match, seat)
    unbuffered = {"X-Accel-Buffering": "no"}
    return Response(_stream(services(), first), mimetype="text/event-stream", headers=unbuffered)


@api.get(
    "/matches/<id:id>/record", operation_id="getRecord", responses={200: Record}, security=_ANYONE
)
def record(path: _MatchPath) -> Response:
    """Get the seed and every move of a finished match."""
    match, _ = _as_viewer(path)
    return reply(services().referee.record(match))


@api.get(
    "/matches/<id:id>/geojson",
    operation_id="exportMatch",
    responses={200: FeatureCollection},
    security=_ANYONE,
)
def geojson(path: _MatchPath) -> Response:
    """Get a road game's board, with as much of the match as the caller may know."""
    match, seat = _as_viewer(path)
    running = services()
    task = partial(navigation.export_match, running.storage.settings, match, seat)
    return reply(running.workers.run(task))


def _as_viewer(path: _MatchPath) -> tuple[StoredMatch, int | None]:
    match = services().storage.matches.load(path.id)
    return match, seating.identify(match.occupants, bearer_token())


def _as_player(path: _MatchPath) -> tuple[StoredMatch, int]:
    match = services().storage.matches.load(path.id)
    return match, seating.require_seat(match.occupants, bearer_token())


def _stream(running: Services, sent: Position) -> Iterator[str]:
    with running.updates.watch(sent.id) as changed:
        yield f"data: {sent.model_dump_json()}\n\n"
        while not running.updates.closed:
            # Read on every heartbeat too, which catches a change made by another process.
            match = running.storage.matches.load(sent.id)
            if match.version > sent.version:
                sent = running.referee.position(match, sent.seat)
                yield f"data: {sent.model_dump_json()}\n\n"
            if changed.wait(HEARTBEAT_S):
                changed.clear()
            else:
                # Writing is the only way to learn that the client has gone.
                yield ": still here\n\n"
