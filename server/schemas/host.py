"""The JSON that describes a server: how it is run, its games and the operator's list of matches."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from roadgames.games.interface import Result
from roadgames.games.records.models import Seat
from roadgames.geo.model import Model


class TablesQuery(BaseModel):
    """Which matches to list."""

    before: float | None = Field(
        default=None, allow_inf_nan=False, description="From the last reply."
    )
    is_over: bool | None = Field(default=None, description="Only finished or unfinished matches.")
    q: str = Field(
        default="", max_length=200, description="Words of a name, game or region, or an id."
    )


class TableSummary(Model):
    """A match, as the operator sees it: no more than a spectator may know."""

    id: str
    game: str
    region: str | None = Field(description="Of its board, if it is played on a map.")
    seats: list[Seat]
    moves_played: int
    is_over: bool
    is_game_missing: bool = Field(description="Its game is not installed, so it cannot be opened.")
    result: Result | None
    created_at: datetime
    changed_at: datetime


class TableList(Model):
    """Up to 100 matches, the newest first."""

    tables: list[TableSummary]
    before: float | None = Field(description="Send it as `before` for older ones, if any.")


class ServerInfo(Model):
    """How this server is run."""

    url: str | None = Field(description="Where other devices reach it, if it knows.")
    regions_locked: bool = Field(description="Changing regions needs the operator's token.")
    expiry_days: float | None = Field(description="How long an unfinished match may stand still.")


class GameInfo(Model):
    """A game that can be played."""

    id: str
    title: str = Field(description="Its name for people.")
    about: dict[str, str] = Field(description="By language, its rules in short. It may be empty.")
    has_sides: bool = Field(description="Its two seats play different parts.")
    has_secrets: bool = Field(description="A seat may know what others do not.")
    min_seats: int
    max_seats: int
    bots: list[str] = Field(description="The levels, weakest first.")
    uses_map: bool = Field(description="It is always played on a region's roads.")
    takes_region: bool = Field(description="The option `region` can give it its board.")
    spot_option: str | None = Field(description="The option that takes a place to play round.")
    options_schema: dict[str, Any]
    move_schema: dict[str, Any]


class GameList(Model):
    """Every game."""

    games: list[GameInfo]


class Health(Model):
    """The server is ready."""

    status: Literal["ok"] = "ok"
