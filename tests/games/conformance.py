"""What the conformance suite needs to know about each game, beyond its spec."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import starmap

from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.shapes import SPY, EspionTrail
from roadgames.games.espion.territory import route_to, within
from roadgames.games.registry import GAMES
from tests.games import toy_game


@dataclass(frozen=True)
class Case:
    other_secrets: Callable
    """(game, state, viewer, chance) -> a state that differs only in the viewer's unknowns."""
    illegal_moves: list
    """Well-formed moves that are never legal."""
    variants: list = field(default_factory=lambda: [{}])
    """The options to test; the first gives the committed playthrough."""


def another_spy(game, state, viewer, chance):
    """Return a spy with some other history that fits every answer."""
    if viewer == SPY or state.trail is None or state.ending:
        return state
    territory = game.territory
    for _ in range(30):
        trail = EspionTrail(start=chance.pick(territory.starts))
        for number, turn in enumerate(state.turns):
            cut = cut_steps(state.turns[: number + 1])
            inside = within(territory.graph.points[trail.position], (turn.x, turn.y), turn.radius)
            if inside != turn.inside or not territory.free(cut)[trail.position]:
                break
            if number < len(state.trail.drives):
                before = territory.drives(trail.position, turn.radius, cut)
                goal = chance.pick([point for point in before if not territory.exits[point]])
                trail = EspionTrail(
                    start=trail.start, drives=(*trail.drives, route_to(goal, before))
                )
        else:
            return state.model_copy(update={"trail": trail})
    return state


def other_bids_and_horn(game, state, viewer, chance):
    bids = [
        bid if bid is None or seat == viewer else chance.below(4)
        for seat, bid in enumerate(state.bids)
    ]
    others = [seat for seat in range(len(bids)) if seat != viewer]
    horn = chance.pick(others) if state.horn in others else state.horn
    return state.model_copy(update={"bids": tuple(bids), "horn": horn})


def other_baskets(game, state, viewer, chance):
    def rebought(seat, car):
        hidden = state.phase == "shop" and seat != viewer and car.spares is not None
        return car.model_copy(update={"spares": {"oil": chance.below(20)}}) if hidden else car

    return state.model_copy(update={"cars": tuple(starmap(rebought, enumerate(state.cars)))})


SPECS = {**GAMES, "toy": toy_game.SPEC}
CASES = {
    "espion": Case(
        another_spy,
        [
            {"type": "start", "point": 10**6},
            {"type": "first_circle", "bearing": 0, "radius": 1},
            {"type": "circle", "x": 500, "y": 0, "radius": 30},
            {"type": "roadblocks", "steps": [0, 0]},
            {"type": "drive", "to": 10**6},
        ],
    ),
    "pistes": Case(
        other_baskets,
        [
            {"type": "shop", "basket": {"carburettor": 5}},
            {"type": "leg", "points": []},
            {"type": "leg", "points": [0, 10**6]},
        ],
        # A short course on main roads, since random cars wander until the round limit.
        [{"start": "Vaduz", "finish": "Nendeln", "scale": 60_000}],
    ),
    "toy": Case(other_bids_and_horn, [{"type": "bid", "amount": 99}]),
}
