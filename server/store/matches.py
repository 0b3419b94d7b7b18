"""Matches and their histories. Every change compares the version that it was made from."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import compress
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, true, update

from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.store.batches import Batches
from roadgames.server.store.database import Database
from roadgames.server.store.notifications import Notifications
from roadgames.server.store.records import EVENTS, OCCUPANTS, Entry, StoredMatch
from roadgames.server.store.tables import entries, matches

_ENTRIES_PER_QUERY = 50
_DELETED_AT_ONCE = 100
_Row = dict[str, Any]

# Built once: composing a statement costs more than running it.
_THIS_MATCH = matches.c.id == bindparam("match")
_COLUMNS = select(*(matches.c[part.name] for part in fields(StoredMatch)))
_LOAD = _COLUMNS.where(_THIS_MATCH)
_VERSION = select(matches.c.version).where(_THIS_MATCH)
_UPDATE = update(matches).where(_THIS_MATCH, matches.c.version == bindparam("expected"))
_ADD_ENTRY = insert(entries)
_ENTRIES_BACK = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.match_id == bindparam("match"), entries.c.version <= bindparam("last"))
    .order_by(entries.c.version.desc())
    .limit(_ENTRIES_PER_QUERY)
)


class MatchStore:
    """Safe to share between threads, and between servers."""

    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications
        self._batches = Batches(database, self._advance_all)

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
        return _stored(row)

    def version(self, match_id: str) -> int | None:
        """Return the number of a match's latest version, if there is such a match."""
        with self._database.read() as connection:
            version: int | None = connection.scalar(_VERSION, {"match": match_id})
        return version

    def newest(self, limit: int, created_before: float | None = None) -> list[StoredMatch]:
        """List matches, the last created first."""
        query = _COLUMNS.order_by(matches.c.created_at.desc()).limit(limit)
        if created_before is not None:
            query = query.where(matches.c.created_at < created_before)
        with self._database.read() as connection:
            return [_stored(row) for row in connection.execute(query).mappings()]

    def advance(self, match: StoredMatch, entry: Entry) -> bool:
        """Store the next version of a match. False means that another writer got there first."""
        values = {"match": match.id, "expected": match.version - 1, **_changing_columns(match)}
        events = EVENTS.dump_json(entry.events).decode()
        row = {**entry._asdict(), "match_id": match.id, "events": events}
        return self._batches.commit((values, row))

    def entries_back(self, match_id: str, last_version: int) -> Iterator[Entry]:
        """Yield a match's history backwards, reading only as far as the caller goes."""
        while last_version > 0:
            values = {"match": match_id, "last": last_version}
            with self._database.read() as connection:
                rows = connection.execute(_ENTRIES_BACK, values).all()
            for version, events, *move in rows:
                yield Entry(version, EVENTS.validate_json(events), *move)
            last_version = rows[-1].version - 1 if len(rows) == _ENTRIES_PER_QUERY else 0

    def answer(self, match_id: str, seat: int, decision: str) -> str | None:
        """Return the move with which a seat answered a decision, if it has."""
        query = select(entries.c.move).filter_by(match_id=match_id, seat=seat, decision=decision)
        with self._database.read() as connection:
            move: str | None = connection.scalar(query)
        return move

    def settle_bots(self, match: StoredMatch) -> None:
        """Note that no bot wants to move at this version."""
        values = {"match": match.id, "expected": match.version, "bots_owed": False}
        with self._database.write() as connection:
            connection.execute(_UPDATE, values)

    def owed_to_bots(self, changed_before: float) -> list[str]:
        """List the matches in which a bot has yet to be asked."""
        owed = matches.c.bots_owed == true(), matches.c.changed_at < changed_before
        return self._ids(select(matches.c.id).where(*owed))

    def overdue(self, now: float) -> list[str]:
        """List the matches in which someone has run out of time."""
        return self._ids(select(matches.c.id).where(matches.c.due_at <= now))

    def delete_abandoned(self, changed_before: float) -> int:
        """Delete the unfinished matches that have stood still with no clock running. Count them."""
        still = matches.c.changed_at < changed_before
        abandoned = still & ~matches.c.is_over & matches.c.due_at.is_(None)
        found, deleted = self._ids(select(matches.c.id).where(abandoned)), 0
        # A few at a time, since moves wait for each transaction.
        for start in range(0, len(found), _DELETED_AT_ONCE):
            some = matches.c.id.in_(found[start : start + _DELETED_AT_ONCE])
            with self._database.write() as connection:
                deleted += connection.execute(delete(matches).where(some, abandoned)).rowcount
        return deleted

    def _advance_all(
        self, connection: Connection, steps: Sequence[tuple[_Row, _Row]]
    ) -> list[bool]:
        won = [connection.execute(_UPDATE, values).rowcount == 1 for values, _ in steps]
        if rows := [row for _, row in compress(steps, won)]:
            connection.execute(_ADD_ENTRY, rows)
        for row in rows:
            self._notifications.send(connection, row["match_id"])
        return won

    def _ids(self, query: Select[str]) -> list[str]:
        with self._database.read() as connection:
            return list(connection.scalars(query))


def _stored(row: Any) -> StoredMatch:
    return StoredMatch(**{**row, "occupants": OCCUPANTS.validate_json(row["occupants"])})


def _changing_columns(match: StoredMatch) -> dict[str, Any]:
    return {
        "version": match.version,
        "moves_played": match.moves_played,
        "changed_at": match.changed_at,
        "due_at": match.due_at,
        "bots_owed": match.bots_owed,
        "is_over": match.is_over,
        "occupants": OCCUPANTS.dump_json(match.occupants, exclude_defaults=True).decode(),
        "state": match.state,
    }
