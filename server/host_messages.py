"""The JSON that describes a server: how it is run, its games and its tables."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from roadgames.geo.model import Model
from roadgames.server.messages import Seat


class TableSummary(Model):
    """A match, as the operator sees it: no more than a spectator may know."""

    id: str
    game: str
    seats: list[Seat]
    moves_played: int
    is_over: bool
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
    min_seats: int
    max_seats: int
    bots: list[str] = Field(description="The levels, weakest first.")
    uses_map: bool
    options_schema: dict[str, Any]
    move_schema: dict[str, Any]


class GameList(Model):
    """Every game."""

    games: list[GameInfo]


class Health(Model):
    """The server is ready."""

    status: Literal["ok"] = "ok"
