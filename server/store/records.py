"""A match and its history, as they are stored."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from roadgames.games.interface import Event
from roadgames.server.messages import OnTimeout
from roadgames.server.seating import Occupant

OCCUPANTS = TypeAdapter(tuple[Occupant, ...])
EVENTS = TypeAdapter(tuple[Event, ...])


@dataclass(frozen=True, kw_only=True)
class StoredMatch:
    """One version of a match. `options` and `state` are JSON."""

    id: str
    game: str
    rules_version: int
    options: str
    board: str
    seed: bytes = field(repr=False)
    turn_seconds: int | None
    on_timeout: OnTimeout
    created_at: float
    version: int
    moves_played: int
    changed_at: float
    bots_owed: bool
    """True while a bot has a decision that it has not been asked about."""
    is_over: bool
    occupants: tuple[Occupant, ...] = field(repr=False)
    state: str = field(repr=False)

    @property
    def due_at(self) -> float | None:
        """When the first of the people being waited for runs out of time."""
        return min((each.due_at for each in self.occupants if each.due_at), default=None)


class Entry(NamedTuple):
    """What led to a version: a move, as JSON, or without one a change of seating."""

    version: int
    events: tuple[Event, ...]
    seat: int | None = None
    decision: str | None = None
    move: str | None = None
