"""Espion's turns: circle, answer, roadblocks, drive."""

from collections.abc import Iterable, Sequence

import numpy as np

from roadgames.games.chance import Chance
from roadgames.games.errors import IllegalMove
from roadgames.games.espion import legality
from roadgames.games.espion.board.territory import Territory, within
from roadgames.games.espion.models import (
    HUNTER,
    LAST_TURN,
    SPY,
    Ending,
    EspionBoard,
    EspionChoices,
    EspionCircle,
    EspionDrive,
    EspionDriveChoice,
    EspionFirstCircle,
    EspionMove,
    EspionOptions,
    EspionPreview,
    EspionRoadblockChoice,
    EspionRoadblocks,
    EspionStart,
    EspionState,
    EspionTrail,
    EspionTurn,
    EspionView,
    Phase,
)
from roadgames.games.espion.tracker import Tracker
from roadgames.games.interface import Event, Game, Result

_MOVER: dict[Phase, int] = {"start": SPY, "circle": HUNTER, "roadblocks": HUNTER, "move": SPY}
_PHASE_OF_MOVE: dict[str, Phase] = {
    "start": "start",
    "first_circle": "circle",
    "circle": "circle",
    "roadblocks": "roadblocks",
    "drive": "move",
}

Outcome = tuple[EspionState, list[Event]]


class Espion(Game[EspionState, EspionMove, EspionView, EspionChoices]):
    """The rules on one board."""

    def __init__(
        self, options: EspionOptions, board: EspionBoard, territory: Territory | None = None
    ) -> None:
        """`territory` saves building it again where boards differ only in their settings."""
        self.board = board
        self.territory = territory or Territory.of_board(board)
        self.tracker = Tracker(self.territory)

    def start(self, seats: int, chance: Chance) -> EspionState:
        return EspionState()

    def to_move(self, state: EspionState) -> tuple[int, ...]:
        return () if state.phase == "over" else (_MOVER[state.phase],)

    def decision(self, state: EspionState, seat: int) -> str | None:
        return f"{self.turn(state)}.{state.phase}" if seat in self.to_move(state) else None

    def turn(self, state: EspionState) -> int:
        return len(state.turns) + (state.phase == "circle")

    def result(self, state: EspionState) -> Result | None:
        if state.ending is None:
            return None
        if state.ending == "escaped":
            return Result(winners=(SPY,), ranks=(1, 2), reason=state.ending)
        return Result(winners=(HUNTER,), ranks=(2, 1), reason=state.ending)

    def view(self, state: EspionState, seat: int | None) -> EspionView:
        return EspionView(
            seat=seat,
            phase=state.phase,
            turn=self.turn(state),
            last_turn=LAST_TURN,
            turns=state.turns,
            credit=self._credit(turn.radius for turn in state.turns),
            trail=state.trail if seat == SPY or state.phase == "over" else None,
        )

    def final_view(self, state: EspionState, seat: int | None) -> EspionView:
        # ESP-18
        return self.view(state, seat).model_copy(update={"trail": state.trail})

    def choices(self, state: EspionState, seat: int) -> EspionChoices:
        view = self.view(state, seat)
        if view.phase == "start":
            starts = (EspionStart(type="start", point=point) for point in self.board.starts)
            return EspionChoices(moves=tuple(starts))
        if view.phase == "circle":
            return EspionChoices(circle=legality.circle_bounds(self.board.settings, view.turns))
        if view.phase == "roadblocks":
            inside = view.turns[-1].inside
            count = legality.allowance(self.board, inside=inside)
            steps = np.flatnonzero(legality.blockable(self.territory, view.turns) & (count > 0))
            roadblocks = EspionRoadblockChoice(count=count, inside=inside, steps=steps.tolist())
            none = EspionRoadblocks(type="roadblocks", steps=())
            return EspionChoices(moves=(none,), roadblocks=roadblocks)
        return self._drive_choices(view)

    def apply(
        self, state: EspionState, seat: int, move: EspionMove, chance: Chance
    ) -> tuple[EspionState, Sequence[Event]]:
        _check_phase(state.phase, move)
        match move:
            case EspionStart():
                return self._hide(move)
            case EspionFirstCircle() | EspionCircle():
                return self._answer(state, move)
            case EspionRoadblocks():
                return self._block(state, move)
            case EspionDrive():
                return self._drive(state, move)

    def preview(self, view: EspionView, move: EspionMove) -> EspionPreview:
        _check_phase(view.phase, move)
        match move:
            case EspionStart():
                return EspionPreview(place=self._start_name(move))
            case EspionFirstCircle() | EspionCircle():
                return self._preview_circle(view, move)
            case EspionRoadblocks():
                legality.check_roadblocks(self.board, self.territory, view.turns, move.steps)
                most = legality.allowance(self.board, inside=view.turns[-1].inside)
                return EspionPreview(unused_roadblocks=most - len(move.steps))
            case EspionDrive():
                return EspionPreview(
                    route=self._route(view, move),
                    place=self.territory.place_names.get(move.to),
                    escapes=bool(self.territory.exits[move.to]),
                )

    def _credit(self, radii: Iterable[int]) -> int | None:
        settings = self.board.settings
        return settings.credit(radii) if settings.r_mean else None

    def _preview_circle(
        self, view: EspionView, move: EspionFirstCircle | EspionCircle
    ) -> EspionPreview:
        settings = self.board.settings
        centre = legality.check_circle(legality.circle_bounds(settings, view.turns), move)
        possible = self.territory.graph.points[self.tracker.before_circle(view.turns) > 0]
        credit = self._credit([*(turn.radius for turn in view.turns), move.radius])
        return EspionPreview(
            centre=centre,
            range_m=move.radius * self.board.scale / 1000,
            credit=credit,
            next_r_min=settings.least_radius(credit or 0),
            inside_share=float(within(possible, centre, move.radius).mean()),
        )

    def _drive_choices(self, view: EspionView) -> EspionChoices:
        origin, radius = trail_of(view).position, view.turns[-1].radius
        before = self.territory.drives(origin, radius, legality.cut_steps(view.turns))
        stops = [point for point in before if point in self.territory.stops and point != origin]
        drive = EspionDriveChoice(
            radius=radius,
            destinations=tuple(before),
            predecessors=tuple(before.values()),
            stops=tuple(point for point in stops if not self.territory.exits[point]),
            exits=tuple(point for point in stops if self.territory.exits[point]),
        )
        return EspionChoices(moves=(EspionDrive(type="drive", to=origin),), drive=drive)

    def _start_name(self, move: EspionStart) -> str:
        if move.point not in self.board.starts:
            message = f"Point {move.point} is not a named place in the starting circle."
            raise IllegalMove("not_a_start", message)
        return self.territory.place_names[move.point]

    def _route(self, known: EspionState | EspionView, move: EspionDrive) -> tuple[int, ...]:
        origin, cut = trail_of(known).position, legality.cut_steps(known.turns)
        return legality.check_drive(self.territory, origin, move.to, known.turns[-1].radius, cut)

    def _hide(self, move: EspionStart) -> Outcome:
        secret = Event(code="spy_started", params={"place": self._start_name(move)}, seats=(SPY,))
        hidden = EspionState(phase="circle", trail=EspionTrail(start=move.point))
        return hidden, [Event(code="spy_hid"), secret]

    def _answer(self, state: EspionState, move: EspionFirstCircle | EspionCircle) -> Outcome:
        x, y = legality.check_circle(legality.circle_bounds(self.board.settings, state.turns), move)
        spy = self.territory.graph.points[trail_of(state).position]
        inside = bool(within(spy, (x, y), move.radius))
        turns = (*state.turns, EspionTurn(x=x, y=y, radius=move.radius, inside=inside))
        answered = Event(
            code="circle_answered",
            params={"turn": len(turns), "radius": move.radius, "inside": inside},
        )
        return EspionState(phase="roadblocks", turns=turns, trail=state.trail), [answered]

    def _block(self, state: EspionState, move: EspionRoadblocks) -> Outcome:
        legality.check_roadblocks(self.board, self.territory, state.turns, move.steps)
        turns = (*state.turns[:-1], state.turns[-1].model_copy(update={"roadblocks": move.steps}))
        blocked = EspionState(phase="move", turns=turns, trail=state.trail)
        events = [
            Event(code="roadblocks_set", params={"turn": len(turns), "count": len(move.steps)})
        ]
        if not self.territory.has_way_out(trail_of(state).position, legality.cut_steps(turns)):
            return _end(blocked, events, "caught")
        return blocked, events

    def _drive(self, state: EspionState, move: EspionDrive) -> Outcome:
        trail, turn = trail_of(state), len(state.turns)
        trail = EspionTrail(start=trail.start, drives=(*trail.drives, self._route(state, move)))
        moved = EspionState(phase="circle", turns=state.turns, trail=trail)
        events = [Event(code="spy_moved", params={"turn": turn})]
        if (place := self.territory.place_names.get(move.to)) is not None:
            stopped = Event(code="spy_stopped", params={"turn": turn, "place": place}, seats=(SPY,))
            events.append(stopped)
        if self.territory.exits[move.to]:
            return _end(moved, events, "escaped")
        if turn >= LAST_TURN:
            return _end(moved, events, "turn_limit")
        return moved, events


def trail_of(known: EspionState | EspionView) -> EspionTrail:
    """Return the trail from a state, or from the spy's own view, once he has hidden."""
    if known.trail is None:
        raise LookupError("the spy's trail is not known here")
    return known.trail


def _check_phase(phase: Phase, move: EspionMove) -> None:
    if _PHASE_OF_MOVE[move.type] != phase:
        wanted = " or ".join(kind for kind, due in _PHASE_OF_MOVE.items() if due == phase)
        message = f"A move of type {wanted} is due now, not {move.type}."
        raise IllegalMove("wrong_phase", message, phase=phase)


def _end(state: EspionState, events: list[Event], ending: Ending) -> Outcome:
    ended = EspionState(phase="over", turns=state.turns, trail=state.trail, ending=ending)
    return ended, [*events, Event(code="game_over", params={"reason": ending})]
