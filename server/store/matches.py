"""Matches, their moves and their logs. Every change compares the version that it was made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from roadgames.games.interface import Event
from roadgames.server.messages import GameJson, LogEntry, RecordedMove
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.seating import Occupant
from roadgames.server.store.database import Database
from roadgames.server.store.tables import log_entries, matches, moves

LOG_PAGE = 50
_IDS_PER_MOVE = 1000
_SPECTATOR = -1


@dataclass(frozen=True, kw_only=True)
class StoredMatch:
    """One version of a match. `options` and `state` are JSON."""

    id: str
    game: str
    rules_version: int
    options: str
    board: str
    seed: bytes = field(repr=False)
    occupants: tuple[Occupant, ...] = field(repr=False)
    state: str = field(repr=False)
    moves_played: int
    version: int
    bots_owed: bool
    """True while a bot has a decision that it has not been asked about."""


@dataclass(frozen=True)
class PlayedMove:
    """A move and what came of it."""

    seat: int
    decision: str
    move: GameJson
    events: Sequence[Event]


# Built once: composing a statement costs more than running it.
_LOAD = select(*(matches.c[part.name] for part in fields(StoredMatch))).where(
    matches.c.id == bindparam("match")
)
_UPDATE = update(matches).where(
    matches.c.id == bindparam("match"), matches.c.version == bindparam("expected")
)
_LOG = (
    select(log_entries.c.id, log_entries.c.code, log_entries.c.params)
    .where(
        log_entries.c.match_id == bindparam("match"),
        log_entries.c.viewer == bindparam("viewer"),
        log_entries.c.id < bindparam("before"),
    )
    .order_by(log_entries.c.id.desc())
    .limit(LOG_PAGE)
)


class MatchStore:
    """Safe to share between threads, and between servers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, match: StoredMatch) -> None:
        """Store a new match."""
        with self._database.write() as connection:
            connection.execute(insert(matches), vars(match) | _changing_columns(match))

    def load(self, match_id: str) -> StoredMatch:
        """Return the latest version of a match."""
        with self._database.read() as connection:
            row = connection.execute(_LOAD, {"match": match_id}).mappings().first()
        if row is None:
            raise Refusal(ProblemCode.UNKNOWN_MATCH, "There is no such match.")
        occupants = tuple(Occupant.model_validate(each) for each in row["occupants"])
        return StoredMatch(**{**row, "occupants": occupants})

    def advance(self, match: StoredMatch, played: PlayedMove | None = None) -> bool:
        """Store the next version of a match. False means that another writer got there first."""
        values = {"match": match.id, "expected": match.version - 1, **_changing_columns(match)}
        with self._database.write() as connection:
            if connection.execute(_UPDATE, values).rowcount == 0:
                return False
            if played is not None:
                _add_move(connection, match, played)
        return True

    def settle_bots(self, match: StoredMatch) -> None:
        """Note that no bot wants to move at this version."""
        values = {"match": match.id, "expected": match.version, "bots_owed": False}
        with self._database.write() as connection:
            connection.execute(_UPDATE, values)

    def owed_to_bots(self) -> list[str]:
        """List the matches in which a bot has yet to be asked."""
        with self._database.read() as connection:
            return list(connection.scalars(select(matches.c.id).where(matches.c.bots_owed)))

    def answer(self, match_id: str, seat: int, decision: str) -> GameJson | None:
        """Return the move with which a seat answered a decision, if it has."""
        query = select(moves.c.move).filter_by(match_id=match_id, seat=seat, decision=decision)
        with self._database.read() as connection:
            move: GameJson | None = connection.scalar(query)
        return move

    def moves(self, match_id: str) -> list[RecordedMove]:
        """List every move, the secret ones too."""
        query = select(moves.c.seat, moves.c.move).filter_by(match_id=match_id)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(moves.c.number))
            return [RecordedMove(seat=seat, move=move) for seat, move in rows]

    def log(
        self, match: StoredMatch, seat: int | None, before: int | None = None
    ) -> list[LogEntry]:
        """Return the last page of a viewer's events at this version, or the one before an id."""
        end = (match.moves_played + 1) * _IDS_PER_MOVE
        values = {
            "match": match.id,
            "viewer": _viewer(seat),
            "before": end if before is None else min(before, end),
        }
        with self._database.read() as connection:
            rows = connection.execute(_LOG, values).all()
        return [LogEntry(id=at, code=code, params=params) for at, code, params in reversed(rows)]


def _changing_columns(match: StoredMatch) -> dict[str, Any]:
    return {
        "occupants": [occupant.model_dump() for occupant in match.occupants],
        "state": match.state,
        "moves_played": match.moves_played,
        "version": match.version,
        "bots_owed": match.bots_owed,
        "changed_at": datetime.now(UTC),
    }


def _add_move(connection: Connection, match: StoredMatch, played: PlayedMove) -> None:
    if len(played.events) > _IDS_PER_MOVE:
        raise OverflowError(f"A move of {match.game} gave more than {_IDS_PER_MOVE} events.")
    move = {"seat": played.seat, "decision": played.decision, "move": played.move}
    connection.execute(insert(moves), {"match_id": match.id, "number": match.moves_played, **move})
    entries = [
        {
            "match_id": match.id,
            "viewer": _viewer(seat),
            "id": match.moves_played * _IDS_PER_MOVE + index,
            "code": event.code,
            "params": event.params,
        }
        for seat in (None, *range(len(match.occupants)))
        for index, event in enumerate(each for each in played.events if each.visible_to(seat))
    ]
    if entries:
        connection.execute(insert(log_entries), entries)


def _viewer(seat: int | None) -> int:
    return _SPECTATOR if seat is None else seat
