"""Plays moves on stored matches, and says what each seat may know of them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from roadgames.games.errors import MalformedMove
from roadgames.games.table import Table, to_json
from roadgames.server import seating
from roadgames.server.messages import GameJson, Position, Record
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.seating import Occupant
from roadgames.server.storage import Storage
from roadgames.server.store.matches import PlayedMove, StoredMatch


class StaleDecision(Refusal):
    """The question that a move answers is no longer the one being asked."""

    def __init__(self, position: Position) -> None:
        message = "That decision is no longer open. Choose again from the current position."
        super().__init__(ProblemCode.STALE_DECISION, message)
        self.position = position


class Referee:
    """People and bots alike move through this. `announce` is told of each version on disk."""

    def __init__(self, storage: Storage, announce: Callable[[StoredMatch], None]) -> None:
        self._storage = storage
        self._matches = storage.matches
        self._announce = announce

    def position(self, match: StoredMatch, seat: int | None) -> Position:
        """Describe a match to a seat, or to a spectator."""
        return self._describe(match, self._storage.table(match), seat)

    def play(self, match: StoredMatch, seat: int, decision: str, move: GameJson) -> Position:
        """Play a move once, however often it is sent, or raise and change nothing."""
        while True:
            table = self._storage.table(match)
            if decision != table.decision(seat):
                position = self._describe(match, table, seat)
                if self._was_played(match, table, seat, decision, move):
                    return position
                raise StaleDecision(position)
            parsed = table.parse(move)
            table, events = table.play(seat, parsed)
            match = replace(
                match,
                state=table.state.model_dump_json(),
                moves_played=table.moves_played,
                version=match.version + 1,
                bots_owed=bool(bots_to_ask(table, match.occupants)),
            )
            played = PlayedMove(seat, decision, parsed.model_dump(mode="json"), events)
            if self._matches.advance(match, played):
                self._announce(match)
                return self._describe(match, table, seat)
            # A join or another seat's move came between, which need not spoil this one.
            match = self._matches.load(match.id)

    def record(self, match: StoredMatch) -> Record:
        """Reveal everything about a match that has ended."""
        result = self._storage.table(match).result
        if result is None:
            message = "The record holds every secret, so it opens only when the match is over."
            raise Refusal(ProblemCode.MATCH_NOT_OVER, message)
        return Record(
            id=match.id,
            game=match.game,
            rules_version=match.rules_version,
            options=json.loads(match.options),
            board=match.board,
            seed=match.seed.hex(),
            seats=seating.public_seats(match.occupants),
            moves=self._matches.moves(match.id),
            result=result,
        )

    def _was_played(
        self, match: StoredMatch, table: Table, seat: int, decision: str, move: GameJson
    ) -> bool:
        try:
            # Parsed first, so that spelling out a default does not make it another move.
            return to_json(table.parse(move)) == self._matches.answer(match.id, seat, decision)
        except MalformedMove:
            return False

    def _describe(self, match: StoredMatch, table: Table, seat: int | None) -> Position:
        return Position(
            id=match.id,
            game=match.game,
            version=match.version,
            board=match.board,
            options=json.loads(match.options),
            seat=seat,
            seats=seating.public_seats(match.occupants),
            to_move=list(table.to_move),
            decision=table.decision(seat),
            choices=to_json(table.choices(seat)),
            view=table.view(seat).model_dump(mode="json"),
            log=self._matches.log(match, seat),
            result=table.result,
        )


def bots_to_ask(table: Table, occupants: Sequence[Occupant]) -> list[tuple[int, str, str]]:
    """List the seat, level and decision of each bot that has one.

    Those out of turn come first, since a move in turn may end their chance.
    """
    bots = [
        (seat, occupant.level, decision)
        for seat, occupant in enumerate(occupants)
        if occupant.level is not None and (decision := table.decision(seat)) is not None
    ]
    return sorted(bots, key=lambda bot: bot[0] in table.to_move)
