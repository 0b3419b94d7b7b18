"""The JSON that the API takes and gives. What belongs to one game is typed by that game."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, JsonValue, StringConstraints

from roadgames.games.fit import Fit, Proposal
from roadgames.games.interface import Result
from roadgames.geo.content import RegionInfo
from roadgames.geo.model import Model
from roadgames.server.problems import Problem

GameJson = dict[str, Any]
SeatKind = Literal["person", "open", "bot"]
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


class Seat(Model):
    """Who sits where. This is public."""

    seat: int
    kind: SeatKind
    name: str | None
    level: str | None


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
    version: int = Field(description="Rises with every move and every join.")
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


class StaleDecisionProblem(Problem):
    """The question was answered or has changed. `position` is the match as it stands."""

    position: Position


class RecordedMove(Model):
    """One move of a record."""

    seat: int
    move: GameJson


class Record(Model):
    """All that is needed to replay a finished match."""

    id: str
    game: str
    rules_version: int
    options: GameJson
    board: str
    seed: str = Field(description="In hexadecimal.")
    seats: list[Seat]
    moves: list[RecordedMove]
    result: Result


class GameInfo(Model):
    """A game that can be played."""

    id: str
    min_seats: int
    max_seats: int
    bots: list[str] = Field(description="The levels, weakest first.")
    uses_map: bool
    options_schema: dict[str, Any]
    move_schema: dict[str, Any]


class GameList(Model):
    """Every game."""

    games: list[GameInfo]


class NamedRegion(RegionInfo):
    """A region and how well each map game fits it."""

    name: str
    shipped: bool = Field(description="It comes with roadgames, and cannot be renamed or removed.")
    fit: dict[str, Fit] | None = Field(description="By game. Null until one has been fitted.")


class RegionList(Model):
    """Every region, the shipped ones first."""

    regions: list[NamedRegion]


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


class Health(Model):
    """The server is ready."""

    status: Literal["ok"] = "ok"
