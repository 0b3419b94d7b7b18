"""Carburetor behind the move interface."""

from collections.abc import Sequence
from typing import cast

from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.board.island import Island
from roadgames.games.carburetor.constants import PLANTS, START_CASH, START_MARKERS
from roadgames.games.carburetor.models import (
    CarburetorChoices,
    CarburetorMove,
    CarburetorOptions,
    CarburetorPlayer,
    CarburetorPreview,
    CarburetorState,
)
from roadgames.games.carburetor.rules import turns
from roadgames.games.carburetor.rules.choices import list_choices
from roadgames.games.carburetor.rules.draft import BotDraft, Draft
from roadgames.games.chance import Chance
from roadgames.games.interface import TURN_LIMIT, Event, Game, Result


class Carburetor(Game[CarburetorState, CarburetorMove, CarburetorState, CarburetorChoices]):
    """The rules on one island."""

    def __init__(self, options: CarburetorOptions, board: CarburetorBoard) -> None:
        self.board = board
        self.island = Island(board)

    def draft(self, state: CarburetorState) -> Draft:
        """Return a working copy of a state or view."""
        return Draft(self.board, self.island, state)

    def bot_draft(self, view: CarburetorState) -> BotDraft:
        """Return a working copy of a view that keeps no events, for a bot to try moves on."""
        return BotDraft(self.board, self.island, view)

    def start(self, seats: int, chance: Chance) -> CarburetorState:
        first = turns.first_player(seats, chance)
        return CarburetorState(
            phase="setup",
            first=first,
            current=first,
            placing=tuple((first + step) % seats for step in range(seats)),
            markers=START_MARKERS,
            discounts={},
            players=(CarburetorPlayer(cash=START_CASH),) * seats,
            fuel={},
            waste={},
        )

    def to_move(self, state: CarburetorState) -> tuple[int, ...]:
        return () if state.phase == "over" else (mover(state),)

    def decision(self, state: CarburetorState, seat: int) -> str | None:
        return f"{state.moves}.{state.phase}" if seat in self.to_move(state) else None

    def turn(self, state: CarburetorState) -> int:
        return state.turn

    def result(self, state: CarburetorState) -> Result | None:
        if state.phase != "over":
            return None
        # A monopolist is always the richest, so one order serves both endings.
        scores = [
            (player.cash, sum(PLANTS[p.kind].build for p in state.plants if p.owner == seat))
            for seat, player in enumerate(state.players)
        ]
        ranks = tuple(1 + sum(other > score for other in scores) for score in scores)
        return Result(
            winners=tuple(seat for seat, rank in enumerate(ranks) if rank == 1),
            ranks=ranks,
            reason=TURN_LIMIT if state.monopolist is None else "monopoly",
        )

    def view(self, state: CarburetorState, seat: int | None) -> CarburetorState:
        return state

    def choices(self, state: CarburetorState, seat: int) -> CarburetorChoices:
        return list_choices(self.draft(state))

    def apply(
        self, state: CarburetorState, seat: int, move: CarburetorMove, chance: Chance
    ) -> tuple[CarburetorState, Sequence[Event]]:
        draft = self.draft(state)
        turns.perform(draft, move)
        turns.carry_on(draft, move, chance)
        return draft.freeze(), draft.events

    def preview(self, view: CarburetorState, move: CarburetorMove) -> CarburetorPreview:
        draft, seat = self.draft(view), mover(view)
        turns.perform(draft, move)
        cash = draft.cash[seat]
        attacks = (event.params for event in draft.events if event.code == "prospectors_held")
        taken = sum(cast("int", attack["count"]) for attack in attacks if attack["seat"] == seat)
        return CarburetorPreview(change=cash - view.players[seat].cash, cash=cash, taken=taken)


def mover(state: CarburetorState) -> int:
    """Return the seat being waited for, which at a new era need not be the current player."""
    return state.placing[0] if state.placing else state.current
