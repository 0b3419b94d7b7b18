"""The one way in which a match changes: compare the version, write, and only then announce."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from roadgames.games.interface import Event
from roadgames.games.table import Table
from roadgames.geo.errors import RoadgamesError
from roadgames.server import clocks, seating
from roadgames.server.choices import ChoiceLister
from roadgames.server.match_log import EVENTS_PER_MOVE
from roadgames.server.moment import Moment
from roadgames.server.outcome import outcome
from roadgames.server.seating import Occupants
from roadgames.server.storage import Storage
from roadgames.server.store.records import Entry, StoredMatch

_MOMENTS_KEPT = 1024


class Move(NamedTuple):
    """A legal move, as JSON, and the table after it."""

    seat: int
    decision: str
    json: str
    table: Table


class Change(NamedTuple):
    """What makes the next version of a match."""

    occupants: Occupants
    events: Sequence[Event] = ()
    move: Move | None = None


class Ledger:
    """Remembers the busy matches, but lets the store decide: another server may have moved on."""

    def __init__(
        self, storage: Storage, lister: ChoiceLister, announce: Callable[[Moment], None]
    ) -> None:
        self._moment = partial(Moment, storage, lister)
        self._matches = storage.matches
        self._announce = announce
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, Moment] = OrderedDict()

    def begin(self, match: StoredMatch, table: Table) -> None:
        """Store a new match."""
        occupants = _wound(match, match.occupants, table, match.created_at, set())
        match = replace(match, occupants=occupants, bots_owed=bool(bots_to_ask(table, occupants)))
        self._matches.add(match)
        self._publish(self._moment(match, table.state))

    def latest(self, match_id: str) -> Moment:
        """Return a match as it stands in the store."""
        known = self._recent.get(match_id)
        if known is None or known.match.version != self._matches.version(match_id):
            known = self._moment(self._matches.load(match_id))
        self._remember(known)
        return known

    def amend(self, match_id: str, edit: Callable[[Moment], Change | None]) -> Moment:
        """Apply an edit to the latest version, and return the outcome once it is on disk.

        The edit is tried again whenever another writer comes between. None changes nothing.
        """
        guess = self._recent.get(match_id)
        moment, is_guess = guess or self.latest(match_id), guess is not None
        while True:
            # The write proves a guess right, which spares a read. A refusal proves nothing.
            try:
                change = edit(moment)
            except RoadgamesError:
                if not is_guess:
                    raise
                change = None
            if change is None and not is_guess:
                return moment
            if change is not None and (after := self._write(moment, change)) is not None:
                return after
            moment, is_guess = self.latest(match_id), False

    def _write(self, moment: Moment, change: Change) -> Moment | None:
        if len(change.events) > EVENTS_PER_MOVE:
            raise OverflowError(f"A move gave more than {EVENTS_PER_MOVE} events.")
        match, before, move, now = moment.match, moment.table, change.move, time.time()
        table = before if move is None else move.table
        occupants, seats = change.occupants, moment.seats
        if occupants is not match.occupants:
            seats = seating.public_seats(occupants)
        is_over = outcome(table.result, seats) is not None
        if match.turn_seconds is not None:
            renewed = clocks.begin_anew(occupants, before, table, move and move.seat)
            occupants = (
                clocks.stop(occupants) if is_over else _wound(match, occupants, table, now, renewed)
            )
            seats = seating.public_seats(occupants)
        match = replace(
            match,
            version=match.version + 1,
            moves_played=table.moves_played,
            changed_at=now,
            bots_owed=not is_over and bool(bots_to_ask(table, occupants)),
            is_over=is_over,
            occupants=occupants,
            state=match.state if move is None else table.state.model_dump_json(),
        )
        entry = Entry(match.version, tuple(change.events), *(move[:3] if move else ()))
        after = moment.followed_by(match, table.state, seats, entry)
        if not self._matches.advance(match, entry):
            return None
        self._publish(after)
        return after

    def _publish(self, moment: Moment) -> None:
        self._remember(moment)
        self._announce(moment)

    def _remember(self, moment: Moment) -> None:
        with self._lock:
            self._recent[moment.match.id] = moment
            self._recent.move_to_end(moment.match.id)
            if len(self._recent) > _MOMENTS_KEPT:
                self._recent.popitem(last=False)


def bots_to_ask(table: Table, occupants: Occupants) -> list[tuple[int, str, str]]:
    """List the seat, level and decision of each bot that has one.

    Those out of turn come first, since a move in turn may end their chance.
    """
    bots = [
        (seat, occupant.level, decision)
        for seat, occupant in enumerate(occupants)
        if occupant.level is not None and (decision := table.decision(seat)) is not None
    ]
    return sorted(bots, key=lambda bot: bot[0] in table.to_move)


def _wound(
    match: StoredMatch, occupants: Occupants, table: Table, now: float, renewed: set[int]
) -> Occupants:
    if match.turn_seconds is None:
        return occupants
    return clocks.wind(occupants, table, now + match.turn_seconds, renewed)
