"""The JSON of matches, seats and jobs. What belongs to one game is typed by that game."""

import unicodedata
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, JsonValue, StringConstraints

from roadgames.games.advice import Reason
from roadgames.games.fit import Proposal
from roadgames.games.interface import Event, Result
from roadgames.geo.model import Model
from roadgames.server.problems import Problem

GameJson = dict[str, Any]
SeatKind = Literal["person", "open", "bot"]
OnTimeout = Literal["bot", "resign"]
JobKind = Literal["import", "index", "fit", "measure"]
JobState = Literal["queued", "running", "done", "failed", "cancelled"]


def _check_name(name: str) -> str | None:
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValueError("a name holds no control characters")
    return name or None


_Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=40), AfterValidator(_check_name)
]
_Text = Annotated[str, Field(min_length=1, max_length=200)]
_SeatWish = Annotated[str, Field(pattern="^(me|open|bot:.+)$", max_length=60)]
_LONGEST_TURN_S = 30 * 24 * 3600
_SEED_HASH = "SHA-256 of the seed's bytes, in hexadecimal. It commits the server to its dice."


class NewBoard(Model):
    """A board to lay."""

    game: _Text
    options: GameJson = Field(default_factory=dict, description="Every option has a default.")


class RatedBoard(Model):
    """The board that a match with the same options would get."""

    board: str = Field(description="The hash to fetch the board by.")
    options: GameJson = Field(description="As the preset completed them.")
    rating: Proposal | None = Field(description="Null for a game that uses no map.")


class NewMatch(NewBoard):
    """A match to create."""

    seats: list[_SeatWish] = Field(max_length=100, description="`me`, `open` or `bot:LEVEL`.")
    name: _Name | None = Field(default=None, description="Shown on the `me` seats.")
    turn_seconds: int | None = Field(
        default=None, strict=True, ge=1, le=_LONGEST_TURN_S, description="The time for each turn."
    )
    on_timeout: OnTimeout = Field(
        default="bot", description="A seat that is out of time passes to a bot, or resigns."
    )


class SeatAccess(Model):
    """A `me` seat has a token, an `open` seat an invite, and a bot neither. Each is told once."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    seat: int
    token: str | None = None
    invite: str | None = None


class CreatedMatch(Model):
    """A new match, and the ways into it."""

    id: str
    seats: list[SeatAccess]
    seed_hash: str = Field(description=_SEED_HASH)


class JoinRequest(Model):
    """A claim to an open seat."""

    invite: _Text
    name: _Name | None = None
    key: _Text | None = Field(
        default=None, description="A random secret. Sending it again recovers a lost reply."
    )


class Joined(Model):
    """The seat that an invite gave."""

    seat: int
    token: str


class Invite(Model):
    """A new way into a seat, told once."""

    seat: int
    invite: str


class StandIn(Model):
    """The bot that should play a person's seat."""

    level: _Text | None = Field(default=None, description="`normal` unless given.")


class MoveRequest(Model):
    """An answer to the question that `decision` names."""

    decision: _Text
    move: GameJson


class PreviewRequest(Model):
    """A move to weigh without playing it."""

    move: GameJson


class Hint(Model):
    """What a bot would play."""

    move: GameJson | None = Field(description="Null if it would pass a chance to move out of turn.")
    reason: Reason | None = Field(description="Why, if the bot can say. `strong` always can.")


class Seat(Model):
    """Who sits where. This is public."""

    seat: int
    kind: SeatKind
    name: str | None
    level: str | None
    away: bool = Field(description="The seat is a person's, but a bot plays it.")
    resigned: bool
    deadline: datetime | None = Field(description="When this seat's time for the turn runs out.")


class LogEntry(Model):
    """An event that the caller may know of. Ids rise, with gaps."""

    id: int
    code: str
    params: dict[str, JsonValue]


class LogPage(Model):
    """Up to 50 events, oldest first."""

    log: list[LogEntry]


class Position(Model):
    """A match as one seat, or a spectator, may know it."""

    id: str
    game: str
    version: int = Field(description="Rises with every move and every change of seating.")
    board: str = Field(description="The hash to fetch the board by.")
    options: GameJson
    seat: int | None = Field(description="The caller's, or null for a spectator.")
    seats: list[Seat]
    to_move: list[int]
    decision: str | None = Field(description="Null, like `choices`, when the seat has none.")
    choices: GameJson | None
    view: GameJson
    log: list[LogEntry] = Field(description="The latest 50 events, oldest first.")
    result: Result | None
    turn_seconds: int | None
    on_timeout: OnTimeout
    seed_hash: str = Field(description=_SEED_HASH)
    seed: str | None = Field(description="In hexadecimal, once the match is over.")


class StaleDecisionProblem(Problem):
    """The question was answered or has changed. `position` is the match as it stands."""

    position: Position


class RecordedMove(Model):
    """One move of a record."""

    seat: int
    move: GameJson
    events: tuple[Event, ...]


class Record(Model):
    """All that is needed to replay a finished match."""

    id: str
    game: str
    rules_version: int
    options: GameJson
    board: str
    seed: str = Field(description="In hexadecimal.")
    seed_hash: str = Field(description=_SEED_HASH)
    seats: list[Seat]
    moves: list[RecordedMove]
    result: Result
    packed_board: str = Field(description="The board's JSON, gzipped, in base64.")


class Job(Model):
    """Long work that goes on in the background."""

    id: str
    kind: JobKind
    state: JobState
    stage: str | None
    progress: float = Field(ge=0, le=1)
    error: Problem | None


class JobAccepted(Model):
    """Work that has been queued. A request that had to wait for it is then sent again."""

    job: Job
