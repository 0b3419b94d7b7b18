"""The `normal` level: `strong`'s planning, with no aimed waste and no search."""

from collections.abc import Iterator

from roadgames.games.carburetor.bots.jobs import CASH_TO_CLEAR, FUSION_TURNS, turns_left
from roadgames.games.carburetor.bots.parameters import NORMAL
from roadgames.games.carburetor.bots.planner import WORKING_CASH, Planner
from roadgames.games.carburetor.constants import HIRE, KIDNAP, MOST_PROSPECTORS
from roadgames.games.carburetor.models import (
    Action,
    CarburetorBurn,
    CarburetorKidnap,
    CarburetorProduce,
)
from roadgames.games.carburetor.rules import actions, legality, production
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.carburetor.rules.game import Carburetor

# The turns that a kidnapping needs to repay its price.
_KIDNAP_TURNS = 15


class NormalBot(Planner):
    """A planner that puts its waste where it does least harm, and kidnaps when it is rich."""

    def __init__(self, game: Carburetor) -> None:
        super().__init__(game, NORMAL)

    def produce(self, draft: Draft) -> CarburetorProduce:
        burns = production.default_burns(draft, production.dump_options(draft))
        return _sparing_fusion_sites(draft, burns)

    def plan(self, draft: Draft) -> Iterator[Action]:
        for number, left in enumerate(draft.actions_left):
            if left and (kidnapping := _kidnapping(draft, number)):
                actions.take(draft, kidnapping)
                yield kidnapping
        yield from super().plan(draft)


def _sparing_fusion_sites(draft: Draft, burns: tuple[CarburetorBurn, ...]) -> CarburetorProduce:
    """Leave out the burns that would foul the plain round a prospector who could build fusion."""
    if draft.cash[draft.current] < CASH_TO_CLEAR or turns_left(draft) < FUSION_TURNS:
        return CarburetorProduce(type="produce", burns=burns)
    sites = (
        triangle
        for cell in draft.crews[draft.current]
        for triangle in draft.island.triangles.get(cell, ())
    )
    spared = {cell for site in sites for cell in site if legality.is_clear(draft, cell)}
    burns = tuple(burn for burn in burns if burn.waste not in spared)
    return CarburetorProduce(type="produce", burns=burns)


def _kidnapping(draft: Draft, number: int) -> Action | None:
    """Remove the prospector of a rival who has few and cannot afford another."""
    if draft.cash[draft.current] < KIDNAP + WORKING_CASH or turns_left(draft) < _KIDNAP_TURNS:
        return None
    span = set(draft.span(draft.crews[draft.current][number]))
    for seat, crew in enumerate(draft.crews):
        weak = len(crew) <= MOST_PROSPECTORS // 2 and draft.cash[seat] < HIRE
        if seat != draft.current and weak and not span.isdisjoint(crew):
            return CarburetorKidnap(type="kidnap", prospector=number, seat=seat)
    return None
