"""The `strong` level: the basket and the legs with the best expected finishing place."""

import math
from weakref import WeakKeyDictionary

from roadgames.games.advice import Advice, Adviser
from roadgames.games.chance import Chance
from roadgames.games.pistes.bots import reasons
from roadgames.games.pistes.bots.baskets import baskets_within, countable, price_of
from roadgames.games.pistes.bots.listed_legs import ListedLegs
from roadgames.games.pistes.bots.normal import NormalBot
from roadgames.games.pistes.bots.planning_legs import PlanningLegs
from roadgames.games.pistes.bots.race_plan import RacePlan, RunningCar
from roadgames.games.pistes.models import (
    BUDGET,
    PRICES,
    Basket,
    PistesChoices,
    PistesLeg,
    PistesLegs,
    PistesShop,
    PistesView,
)
from roadgames.games.pistes.rules.game import Pistes

_LEGS_WEIGHED = 15_000_000
"""The budget. A leg counts once for each round and basket state."""
_LISTS = 40
"""The budget of points ahead from which every leg is listed."""
_MORE_THAN_NORMAL = 2

_CourseCache = tuple[PlanningLegs, ListedLegs, dict[int, Advice]]
_caches: WeakKeyDictionary[Pistes, _CourseCache] = WeakKeyDictionary()
"""What holds for every race on a course: its legs, and the best basket for each budget."""


class StrongBot(Adviser):
    """Plans to the finish anew in every turn, so it takes more risk as it falls behind."""

    def __init__(self, game: Pistes) -> None:
        self._game = game
        if game not in _caches:
            planning = PlanningLegs(game.course)
            _caches[game] = planning, ListedLegs(game, planning), {}
        self._planning, self._listed, self._baskets = _caches[game]

    def advise(self, view: PistesView, choices: PistesChoices, chance: Chance) -> Advice:
        """Return the best basket or leg, with its reason. It never passes, and uses no chance."""
        budget = self.budget(_LEGS_WEIGHED)
        if choices.legs is not None and view.driver is not None:
            return self._drive(view, view.driver, choices.legs, budget)
        if budget not in self._baskets:
            self._baskets[budget] = self._shop(budget)
        return self._baskets[budget]

    def plan(
        self, cars: list[RunningCar], listed: PistesLegs
    ) -> tuple[RacePlan, list[tuple[int, ...]]]:
        """Plan for the first car, given its listed legs. Give the points of those valued too."""
        legs, chains = self._listed.candidates(listed)
        ahead = self._listed.ahead(legs, self.budget(_LISTS, least=0))
        return RacePlan(self._planning, self._game.board.tariff, cars, legs, ahead), chains

    def _shop(self, budget: int) -> Advice:
        """Plan the race with every basket of a few spares at a time, and add up their gains.

        Each rival adds as much to the expected place, so one stands for any number.
        """
        board, usual = self._game.board, NormalBot(self._game).basket()
        plan, _ = self.plan([RunningCar(board.start, usual)] * 2, self._game.legs_from(board.start))
        open_ = {spare: count + _MORE_THAN_NORMAL for spare, count in usual.items()}
        by_price: dict[int, tuple[float, Basket]] = {0: (0, {})}
        while counted := countable(open_, plan.room(budget // 2)):
            worths = plan.worths(counted, (), board.last_round - 1).max(axis=0)
            by_price = _combined(by_price, list(zip(worths, baskets_within(counted), strict=True)))
            open_ = {spare: most for spare, most in open_.items() if spare not in counted}
        rest = {spare: usual[spare] for spare in open_}
        _, best = max(_combined(by_price, [(0, rest)]).values(), key=lambda each: each[0])
        basket = {spare: best[spare] for spare in PRICES}
        return Advice(PistesShop(type="shop", basket=basket), reasons.for_basket(plan.time))

    def _drive(self, view: PistesView, seat: int, listed: PistesLegs, budget: int) -> Advice:
        board, spares = self._game.board, view.cars[seat].spares or {}
        plan, chains = self.plan(_running_cars(view, seat), listed)
        legs_left = math.ceil(plan.time) + 2
        held = {spare: min(count, legs_left) for spare, count in spares.items()}
        arrived = [
            drive.measure.cost
            for drive in view.drives
            if drive.round == view.round and view.cars[drive.seat].status == "arrived"
        ]
        counted = countable(held, plan.room(budget))
        worths = plan.worths(counted, arrived, board.last_round - view.round)[:, -1]
        best, even = (
            PistesLeg(type="leg", points=chains[each.argmax()])
            for each in (worths, plan.even_worths)
        )
        lead = -math.inf if arrived else plan.lead
        reason = reasons.for_leg(
            self._planning, board.tariff, spares, best, in_even_race=even, lead=lead
        )
        return Advice(best, reason)


def _running_cars(view: PistesView, driver: int) -> list[RunningCar]:
    """List the running cars in the order in which their turns come, the driver's first."""
    turn, cars = view.order.index(driver), []
    for place in range(turn, turn + len(view.order)):
        next_round, index = divmod(place, len(view.order))
        if (car := view.cars[view.order[index]]).status == "running":
            wait = max(car.next_round - view.round, next_round)
            cars.append(RunningCar(car.point, car.spares or {}, wait))
    return cars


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
