"""One version of a match, and what each seat may know of it."""

from pydantic_core import from_json

from roadgames.games.chance import hash_seed
from roadgames.games.errors import IllegalMove
from roadgames.games.interface import Result
from roadgames.games.table import Table
from roadgames.geo.model import Model
from roadgames.server import match_log, seating
from roadgames.server.choices import ChoiceLister
from roadgames.server.match_log import Lines
from roadgames.server.messages import Seat
from roadgames.server.outcome import outcome
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.storage import Storage
from roadgames.server.store.records import Entry, StoredMatch


class Moment:
    """It never changes, so each position is built once for the reply and all the streams."""

    def __init__(
        self,
        storage: Storage,
        lister: ChoiceLister,
        match: StoredMatch,
        state: Model | None = None,
        seats: list[Seat] | None = None,
    ) -> None:
        self.match = match
        self._storage = storage
        self._lister = lister
        table = storage.table(match, state)
        self._state = table.state
        self.seats = seats or seating.public_seats(match.occupants)
        self.result = outcome(table.result, self.seats)
        self._logs: dict[int | None, Lines] = {}
        self._positions: dict[int | None, bytes] = {}

    @property
    def table(self) -> Table:
        """Made afresh, so that a remembered moment does not keep a large board in memory."""
        return self._storage.table(self.match, self._state)

    def followed_by(
        self, match: StoredMatch, state: Model, seats: list[Seat], entry: Entry
    ) -> "Moment":
        """Return the next version, which need not read again the logs that this one has."""
        after = Moment(self._storage, self._lister, match, state, seats)
        logs = self._logs.copy().items()
        after._logs = {seat: match_log.extended(page, entry, seat) for seat, page in logs}
        return after

    def decision(self, seat: int | None) -> str | None:
        """Name the question put to the person in a seat."""
        if seat is None or self.result is not None or self.match.occupants[seat].level is not None:
            return None
        return self.table.decision(seat)

    def check_not_over(self) -> None:
        """Raise once the match has a result."""
        if self.result is not None:
            raise IllegalMove("match_over", "The match is over.")

    def check_over(self) -> Result:
        """Return the result, or refuse what would show the secrets of a running match."""
        if self.result is None:
            message = "That shows every secret, so it opens only when the match is over."
            raise Refusal(ProblemCode.MATCH_NOT_OVER, message)
        return self.result

    def position(self, seat: int | None) -> bytes:
        """Return the JSON of a `Position`, for a seat or a spectator."""
        if seat not in self._positions:
            if seat not in self._logs:
                self._logs[seat] = match_log.read_page(self._storage.matches, self.match, seat)
            table, decision, choices = self.table, self.decision(seat), b"null"
            if seat is not None and decision is not None:
                choices = self._lister.choices_json(self.match, table, seat)
            rest = match_log.with_log(self._describe(table, seat, decision), self._logs[seat])
            self._positions[seat] = b"".join([rest[:-1], b',"choices":', choices, b"}"])
        return self._positions[seat]

    def _describe(self, table: Table, seat: int | None, decision: str | None) -> dict[str, object]:
        match = self.match
        return {
            "id": match.id,
            "game": match.game,
            "version": match.version,
            "board": match.board,
            "options": from_json(match.options),
            "seat": seat,
            "seats": self.seats,
            "to_move": table.to_move if self.result is None else (),
            "decision": decision,
            "view": table.view(seat),
            "result": self.result,
            "turn_seconds": match.turn_seconds,
            "on_timeout": match.on_timeout,
            "seed_hash": hash_seed(match.seed),
            "seed": None if self.result is None else match.seed.hex(),
        }
