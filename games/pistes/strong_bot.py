"""The `strong` level: the basket and the legs with the best expected finishing place."""

import math
from weakref import WeakKeyDictionary

import numpy as np

from roadgames.games.advice import Advice, Adviser
from roadgames.games.chance import Chance
from roadgames.games.pistes import reasons
from roadgames.games.pistes.compass import steps_in_half
from roadgames.games.pistes.legs import leg_points
from roadgames.games.pistes.network import TICKS
from roadgames.games.pistes.normal_bot import NormalBot
from roadgames.games.pistes.outlook import Outlook, Runner
from roadgames.games.pistes.roadbook import Legs, Roadbook, kinds_of, unbeaten
from roadgames.games.pistes.rules import Pistes
from roadgames.games.pistes.shapes import (
    BUDGET,
    PRICES,
    Basket,
    PistesChoices,
    PistesLeg,
    PistesLegs,
    PistesShop,
    PistesView,
)
from roadgames.games.pistes.stores import baskets_within, countable, price_of

_LEGS_WEIGHED = 15_000_000
"""Once for each round and store of spares."""
_MORE_THAN_NORMAL = 2

_Notes = tuple[Roadbook, dict[int, Advice]]
_notes: WeakKeyDictionary[Pistes, _Notes] = WeakKeyDictionary()
"""What holds for every race on a course: its roadbook, and the best basket for each budget."""


class StrongBot(Adviser):
    """Plans to the finish anew in every turn, so it takes more risk as it falls behind."""

    def __init__(self, game: Pistes) -> None:
        self._game = game
        if game not in _notes:
            _notes[game] = Roadbook(game.course), {}
        self._book, self._baskets = _notes[game]

    def advise(self, view: PistesView, choices: PistesChoices, chance: Chance) -> Advice:
        """It never passes, and draws nothing."""
        budget = self.budget(_LEGS_WEIGHED)
        if choices.legs is not None and view.driver is not None:
            return self._drive(view, view.driver, choices.legs, budget)
        if budget not in self._baskets:
            self._baskets[budget] = self._shop(budget)
        return self._baskets[budget]

    def _shop(self, budget: int) -> Advice:
        """Plan the race with every basket of a few spares at a time, and add up their gains.

        Each rival adds as much to the expected place, so one stands for any number.
        """
        board, usual = self._game.board, NormalBot(self._game).basket()
        legs, _ = self._candidates(self._game.legs_from(board.start))
        outlook = Outlook(self._book, board.tariff, [Runner(board.start, usual)] * 2, legs)
        open_ = {spare: count + _MORE_THAN_NORMAL for spare, count in usual.items()}
        by_price: dict[int, tuple[float, Basket]] = {0: (0, {})}
        while counted := countable(open_, outlook.room(budget // 2)):
            worths = outlook.worths(counted, (), board.last_round - 1).max(axis=0)
            by_price = _combined(by_price, list(zip(worths, baskets_within(counted), strict=True)))
            open_ = {spare: most for spare, most in open_.items() if spare not in counted}
        rest = {spare: usual[spare] for spare in open_}
        _, best = max(_combined(by_price, [(0, rest)]).values(), key=lambda each: each[0])
        basket = {spare: best[spare] for spare in PRICES}
        return Advice(PistesShop(type="shop", basket=basket), reasons.for_basket(outlook.time))

    def _drive(self, view: PistesView, seat: int, listed: PistesLegs, budget: int) -> Advice:
        board, spares = self._game.board, view.cars[seat].spares or {}
        legs, moves = self._candidates(listed)
        outlook = Outlook(self._book, board.tariff, _runners(view, seat), legs)
        legs_left = math.ceil(outlook.time) + 2
        held = {spare: min(count, legs_left) for spare, count in spares.items()}
        arrived = [
            drive.measure.cost
            for drive in view.drives
            if drive.round == view.round and view.cars[drive.seat].status == "arrived"
        ]
        counted = countable(held, outlook.room(budget))
        worths = outlook.worths(counted, arrived, board.last_round - view.round)[:, -1]
        best, even = moves[worths.argmax()], moves[outlook.even_worths.argmax()]
        lead = -math.inf if arrived else outlook.lead
        reason = reasons.for_leg(
            self._book, board.tariff, spares, best, in_even_race=even, lead=lead
        )
        return Advice(best, reason)

    def _candidates(self, listed: PistesLegs) -> tuple[Legs, list[PistesLeg]]:
        """Keep the listed legs that no safer one outruns on some route, in order of kind."""
        course = self._game.course
        ends, costs = np.take(listed.points, listed.ends), np.array(listed.costs)
        kinds = kinds_of(costs, np.array(listed.changes))
        usable = np.flatnonzero(kinds >= 0)
        left = self._book.to_go[:, ends[usable]] + costs[usable] / TICKS
        routes, places = np.indices(left.shape).reshape(2, -1)
        kept = np.unique(usable[places[unbeaten(routes, kinds[usable[places]], left.ravel())]])
        kept = kept[np.argsort(kinds[kept], kind="stable")]
        chains = [leg_points(listed, index) for index in kept.tolist()]
        halves = np.array([chain[steps_in_half(course, chain)] for chain in chains])
        legs = Legs(
            np.full(len(kept), listed.points[0]), ends[kept], halves, costs[kept], kinds[kept]
        )
        return legs, [PistesLeg(type="leg", points=chain) for chain in chains]


def _runners(view: PistesView, driver: int) -> list[Runner]:
    """List the running cars in the order in which their turns come, the driver's first."""
    turn, runners = view.order.index(driver), []
    for place in range(turn, turn + len(view.order)):
        next_round, index = divmod(place, len(view.order))
        if (car := view.cars[view.order[index]]).status == "running":
            wait = max(car.next_round - view.round, next_round)
            runners.append(Runner(car.point, car.spares or {}, wait))
    return runners


def _combined(
    by_price: dict[int, tuple[float, Basket]], additions: list[tuple[float, Basket]]
) -> dict[int, tuple[float, Basket]]:
    """Keep, for each price within the budget, the best basket with one of the additions."""
    best: dict[int, tuple[float, Basket]] = {}
    for gain, more in additions:
        extra = price_of(more)
        for price, (worth, basket) in by_price.items():
            total = price + extra
            if total <= BUDGET and (total not in best or worth + gain > best[total][0]):
                best[total] = worth + gain, basket | more
    return best
