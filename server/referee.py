"""Plays people's and bots' moves."""

from pydantic_core import from_json

from roadgames.games.errors import MalformedMove
from roadgames.server import seating
from roadgames.server.ledger import Change, Ledger, Move
from roadgames.server.messages import GameJson
from roadgames.server.moment import Moment
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.store.matches import MatchStore


class StaleDecision(Refusal):
    """The question that a move answers is no longer the one being asked."""

    def __init__(self, position_json: bytes) -> None:
        message = "That decision is no longer open. Choose again from the current position."
        super().__init__(ProblemCode.STALE_DECISION, message)
        self.position_json = position_json


class Referee:
    """A move is played once, however often it is sent, or is refused and changes nothing."""

    def __init__(self, ledger: Ledger, matches: MatchStore) -> None:
        self._ledger = ledger
        self._matches = matches

    def play(self, match_id: str, token: str | None, decision: str, move: GameJson) -> bytes:
        """Play for the holder of a token, and return the JSON of that seat's position."""
        seat = 0

        def edit(moment: Moment) -> Change | None:
            nonlocal seat
            seat = seating.require_seat(moment.match.occupants, token)
            if decision == moment.decision(seat):
                return _after(moment, seat, decision, move)
            if self._was_played(moment, seat, decision, move):
                return None
            raise StaleDecision(moment.position(seat))

        return self._ledger.amend(match_id, edit).position(seat)

    def play_for_bot(self, match_id: str, seat: int, decision: str, move: GameJson) -> None:
        """Play a bot's move, unless the question has gone or a person has the seat again."""

        def edit(moment: Moment) -> Change | None:
            is_bots = moment.result is None and moment.match.occupants[seat].level is not None
            if is_bots and decision == moment.table.decision(seat):
                return _after(moment, seat, decision, move)
            return None

        self._ledger.amend(match_id, edit)

    def _was_played(self, moment: Moment, seat: int, decision: str, move: GameJson) -> bool:
        table = moment.table
        answer = self._matches.answer(moment.match.id, seat, decision)
        try:
            # Parsed, so that spelling out a default does not make it another move.
            return answer is not None and table.parse(move) == table.parse(from_json(answer))
        except MalformedMove:
            return False


def _after(moment: Moment, seat: int, decision: str, move: GameJson) -> Change:
    table = moment.table
    parsed = table.parse(move)
    table, events = table.play(seat, parsed)
    played = Move(seat, decision, parsed.model_dump_json(), table)
    return Change(moment.match.occupants, events, played)
