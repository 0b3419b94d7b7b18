"""Creating, watching and playing matches."""

from functools import partial
from typing import Annotated, Literal

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, Field

from roadgames.server import match_log, navigation, proof, replay, seating, streams
from roadgames.server.messages import (
    CreatedMatch,
    Hint,
    Job,
    JobAccepted,
    LogPage,
    MoveRequest,
    NewMatch,
    Position,
    PreviewRequest,
    Record,
)
from roadgames.server.moment import Moment
from roadgames.server.navigation import FeatureCollection
from roadgames.server.problems import PROBLEM_MEDIA_TYPE
from roadgames.server.routes.errors import ending_quietly
from roadgames.server.routes.exchange import (
    ANYONE,
    API_PREFIX,
    PLAYER,
    MatchPath,
    bearer_token,
    documented,
    job_reply,
    json_reply,
    packed_reply,
    reply,
    services,
)
from roadgames.server.routes.guards import account

api = APIBlueprint("matches", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="matches")])

_STALE = documented(
    "The decision is used or stale, or the rules have changed.",
    PROBLEM_MEDIA_TYPE,
    {
        "anyOf": [
            {"$ref": "#/components/schemas/StaleDecisionProblem"},
            {"$ref": "#/components/schemas/Problem"},
        ]
    },
)
_PREVIEW = documented("The game's preview.", "application/json", {"type": "object"})
_STREAM = documented("Each event's data is a Position.", "text/event-stream", {"type": "string"})


class _LogQuery(BaseModel):
    before: int | None = Field(default=None, ge=0, description="The id of an event.")


class _ReplayQuery(BaseModel):
    seat: Annotated[int, Field(ge=0)] | Literal["all"] | None = Field(
        default=None, description="Whose view: a seat's, `all`, or by default a spectator's."
    )
    first: int = Field(default=0, ge=0, description="How many moves precede the first frame.")


class _HintQuery(BaseModel):
    level: str | None = Field(default=None, description="`strong` unless given.")


@api.post("/matches", operation_id="createMatch", responses={201: CreatedMatch, 202: JobAccepted})
def create(body: NewMatch) -> Response:
    """Create a match, or start the fit that its region needs first."""
    account().count("matches")
    outcome = services().lobby.create(body)
    if isinstance(outcome, Job):
        return job_reply(outcome)
    response = reply(outcome, 201, omit_nulls=True)
    response.location = f"{API_PREFIX}/matches/{outcome.id}"
    return response


@api.get("/matches/<id:id>", operation_id="getPosition", responses={200: Position}, security=ANYONE)
def position(path: MatchPath) -> Response:
    """Get the position, as the caller may know it."""
    moment, seat = _as_viewer(path)
    return json_reply(moment.position(seat))


@api.get("/matches/<id:id>/log", operation_id="getLog", responses={200: LogPage}, security=ANYONE)
def log(path: MatchPath, query: _LogQuery) -> Response:
    """Get earlier events."""
    moment, seat = _as_viewer(path)
    lines = match_log.read_page(services().storage.matches, moment.match, seat, query.before)
    return json_reply(match_log.with_log({}, lines))


@api.post(
    "/matches/<id:id>/moves",
    operation_id="playMove",
    responses={200: Position, 409: _STALE},
    security=PLAYER,
)
def play(path: MatchPath, body: MoveRequest) -> Response:
    """Play a move. Sending it again is safe."""
    return json_reply(services().referee.play(path.id, bearer_token(), body.decision, body.move))


@api.post(
    "/matches/<id:id>/preview",
    operation_id="previewMove",
    responses={200: _PREVIEW},
    security=PLAYER,
)
def preview(path: MatchPath, body: PreviewRequest) -> Response:
    """Get a move's cost and odds, or why it is illegal."""
    moment, seat = _as_player(path)
    table = moment.table
    return reply(table.preview(seat, table.parse(body.move)))


@api.get("/matches/<id:id>/hint", operation_id="getHint", responses={200: Hint}, security=PLAYER)
def hint(path: MatchPath, query: _HintQuery) -> Response:
    """Get a move, and its reason, from a bot that sees only the caller's view."""
    moment, seat = _as_player(path)
    level = query.level or moment.table.setup.spec.best_level
    return reply(services().bots.choose(moment.match, seat, level))


@api.get(
    "/matches/<id:id>/events", operation_id="watchMatch", responses={200: _STREAM}, security=ANYONE
)
def events(path: MatchPath) -> Response:
    """Stream the position: once at the start, then after every change."""
    _as_viewer(path)  # A refusal must come before the stream begins.
    running, end_stream = services(), account().open_stream()
    positions = streams.stream(running.ledger, running.updates, path.id, bearer_token())
    response = Response(
        ending_quietly(positions), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )
    response.call_on_close(end_stream)
    return response


@api.get(
    "/matches/<id:id>/record", operation_id="getRecord", responses={200: Record}, security=ANYONE
)
def record(path: MatchPath) -> Response:
    """Get the seed and every move of a finished match."""
    moment, _ = _as_viewer(path)
    running = services()
    task = partial(proof.record_json, running.settings, moment.match, moment.check_over())
    return json_reply(running.workers.run(task))


@api.get(
    "/matches/<id:id>/replay",
    operation_id="getReplay",
    responses={200: replay.Replay},
    security=ANYONE,
)
def frames(path: MatchPath, query: _ReplayQuery) -> Response:
    """Get a finished match move by move, from any side."""
    moment, _ = _as_viewer(path)
    moment.check_over()
    replay.check_viewer(moment.match, query.seat)
    running = services()
    task = partial(replay.pack_page, running.settings, moment.match, query.seat, query.first)
    return packed_reply(running.workers.run(task), str(moment.match.version), "no-store")


@api.get(
    "/matches/<id:id>/geojson",
    operation_id="exportMatch",
    responses={200: FeatureCollection},
    security=ANYONE,
)
def geojson(path: MatchPath) -> Response:
    """Get a road game's board, with as much of the match as the caller may know."""
    moment, seat = _as_viewer(path)
    running = services()
    task = partial(navigation.export_match, running.settings, moment.match, seat)
    return reply(running.workers.run(task))


def _as_viewer(path: MatchPath) -> tuple[Moment, int | None]:
    moment = services().ledger.latest(path.id)
    return moment, seating.identify(moment.match.occupants, bearer_token())


def _as_player(path: MatchPath) -> tuple[Moment, int]:
    moment = services().ledger.latest(path.id)
    seat = seating.require_seat(moment.match.occupants, bearer_token())
    moment.check_not_over()
    seating.check_playing(moment.match.occupants[seat])
    return moment, seat
