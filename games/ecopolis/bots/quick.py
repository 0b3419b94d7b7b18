"""The policy of playouts: values each move in points, less a price for warming near the limit."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product

from roadgames.games.chance import Chance
from roadgames.games.ecopolis.board import COLOURS, FULL_STOCK, Tokens
from roadgames.games.ecopolis.models import (
    EcopolisBuy,
    EcopolisChoices,
    EcopolisDraw,
    EcopolisMove,
    EcopolisView,
)
from roadgames.games.ecopolis.rules.deck import (
    AMBASSADOR_POINTS,
    COLLECTIONS,
    GRETA_IMPACT,
    LIFE_POINTS,
    Deck,
)
from roadgames.games.ecopolis.rules.game import Ecopolis
from roadgames.games.ecopolis.rules.legality import checked_outcome
from roadgames.games.ecopolis.rules.tokens import covers, exchanged, minus, plus

# The worth in points of 0 to 5 life, gold and energy. The first tokens of a kind buy the most.
_WORTHS = ((0, 2.2, 4.2, 6.1, 7.9, 9.6), (0, 1.7, 3.3, 4.7, 5.9, 6.9), (0, 1.4, 2.7, 3.7, 4.4, 4.8))
_WORTH = {
    stock: sum(row[count] for row, count in zip(_WORTHS, stock, strict=True))
    for stock in product(range(FULL_STOCK + 1), repeat=3)
}
_TEMPO = 6.0
"""A building is worth this beyond its points, as a step towards the target."""
_UNLOCKING = 2.0
"""The worth of a stock that can buy something, to a city that now cannot."""
_CLAIM = 7.0
_STAKE = 25.0
"""What the bot would pay to bring the gauge from its limit back to safety."""
_WIN = 100.0


def safe_margin(deck: Deck, seats: int) -> int:
    """Return the room to keep below the limit: the worst Climate Change, plus one a seat."""
    return max([0, *(e.change[seats] for e in deck.events.values() if e.kind == "climate")]) + seats


class QuickBot:
    """Takes the move with the best value, looking one move ahead."""

    def __init__(self, game: Ecopolis) -> None:
        self._deck = game.deck
        self._margin = cache(partial(safe_margin, game.deck))

    def choose(self, view: EcopolisView, choices: EcopolisChoices, chance: Chance) -> EcopolisMove:
        """Pick the move that is worth most."""
        moves = choices.moves
        if view.phase == "draw":
            draws = [move for move in moves if move.type == "draw"]
            return self._pile(view, choices, draws, chance)
        if view.phase == "place":
            return moves[self._least_wanted_slot(view)]
        stuck = all(move.type != "buy" for move in moves)
        dues = self._dues(view) if stuck else []
        warming_price = self.warming_price(view)
        return max(moves, key=lambda move: self._worth(view, move, dues, warming_price))

    def warming_price(self, view: EcopolisView) -> Callable[[int], float]:
        """Return a function that prices a rise of the gauge, in points.

        The price is 25 × (depth into the safe margin / margin)², so it is nothing far from the
        limit.
        """
        margin = self._margin(len(view.cities))
        past_safety = view.gauge - (view.limit - margin)
        return lambda rise: _STAKE * (max(past_safety + max(rise, -view.gauge), 0) / margin) ** 2

    def pile_risk(self, view: EcopolisView, choices: EcopolisChoices, pile: int) -> float:
        """Give the chance that a pile's top card loses the game."""
        return choices.fatal[pile] / view.piles[pile] if choices.fatal else 0

    def _pile(
        self,
        view: EcopolisView,
        choices: EcopolisChoices,
        draws: list[EcopolisDraw],
        chance: Chance,
    ) -> EcopolisDraw:
        """Take the safest pile, and among equals one whose colour the market lacks."""
        on_sale = [self._deck.buildings[stack[-1]].colour for stack in view.market if stack]
        keys = [
            (self.pile_risk(view, choices, COLOURS.index(draw.pile)), on_sale.count(draw.pile))
            for draw in draws
        ]
        least = min(keys)
        best = [draw for draw, key in zip(draws, keys, strict=True) if key == least]
        return best[0] if len(best) == 1 else chance.pick(best)

    def _least_wanted_slot(self, view: EcopolisView) -> int:
        """Cover the card that the city is furthest from paying for."""
        city, buildings = view.cities[view.mayor], self._deck.buildings
        prices = [self._deck.dues(helper) for helper in (None, *city.buildings)]
        wants = []
        for stack in view.market:
            card, stock = stack[-1], city.stock
            short = min([sum(minus(dues[card], stock)) for dues in prices if card in dues])
            wants.append(buildings[card].points - _TEMPO * short)
        return wants.index(min(wants))

    def _dues(self, view: EcopolisView) -> list[Tokens]:
        """List what stock would have to pay, for each card on sale and each helper."""
        on_sale = [stack[-1] for stack in view.market if stack]
        prices = map(self._deck.dues, (None, *view.cities[view.mayor].buildings))
        return [dues[card] for dues in prices for card in on_sale if card in dues]

    def _worth(
        self,
        view: EcopolisView,
        move: EcopolisMove,
        dues: list[Tokens],
        warming_price: Callable[[int], float],
    ) -> float:
        stock = after = view.cities[view.mayor].stock
        impact = 0
        if move.type == "buy":
            return self._purchase_worth(view, move, warming_price)
        if move.type == "claim":
            return _CLAIM - warming_price(0)
        if move.type == "exchange":
            after = exchanged(stock, move.give, move.get, move.lots)
        elif (move.type == "collect" or move.type == "innovate") and move.building is not None:
            building = self._deck.buildings[move.building]
            after, impact = plus(stock, building.income), building.impact
        worth = _WORTH[after] - _WORTH[stock] - warming_price(impact)
        for due in dues:
            if covers(after, due):
                return worth + _UNLOCKING
        return worth

    def _purchase_worth(
        self, view: EcopolisView, move: EcopolisBuy, warming_price: Callable[[int], float]
    ) -> float:
        deck, city = self._deck, view.cities[view.mayor]
        card = view.market[move.slot][-1]
        building, to_go = deck.buildings[card], view.target - len(city.buildings) - 1
        if not to_go:
            return self._finish_worth(view, move)
        impact = building.impact + (
            0 if move.helper is None else deck.buildings[move.helper].impact
        )
        spent = _WORTH[city.stock] - _WORTH[minus(city.stock, deck.dues(move.helper)[card])]
        # Income counts twice where it beats that of every building owned.
        incomes = [deck.buildings[owned].income for owned in city.buildings]
        novel = min([sum(minus(building.income, other)) for other in [(0, 0, 0), *incomes]])
        new_income = sum(building.income) + novel
        worth = _TEMPO + building.points + new_income * to_go / 6 - spent - warming_price(impact)
        return worth + self._ambassador_worth(view, card, to_go)

    def _ambassador_worth(self, view: EcopolisView, card: int, to_go: int) -> float:
        """Value the step that a building takes towards, or away from, the free ambassadors."""
        city, building = view.cities[view.mayor], self._deck.buildings[card]
        estate, worth = self._deck.estate(city.buildings), 0.0
        held = [who for each in view.cities for who in each.ambassadors]
        for who, (colour, count) in COLLECTIONS.items():
            missing = count - estate.colours[colour]
            if colour == building.colour and who not in held and 0 < missing <= to_go:
                worth += AMBASSADOR_POINTS / missing**0.5
        impact = estate.impact + building.impact
        if "greta" in city.ambassadors:
            return worth - AMBASSADOR_POINTS * (impact > GRETA_IMPACT)
        if "greta" not in held and estate.impact <= 0:
            progress = max(estate.impact, GRETA_IMPACT) - max(min(impact, 0), GRETA_IMPACT)
            worth += AMBASSADOR_POINTS * progress / -GRETA_IMPACT
        return worth

    def _finish_worth(self, view: EcopolisView, move: EcopolisBuy) -> float:
        """End the game when that wins it. Otherwise, wait only if the gap may still be closed."""
        score = self._deck.score(checked_outcome(self._deck, view, move)[0])
        rival = max((s.total, -s.impact) for n, s in enumerate(view.scores) if n != view.mayor)
        if (score.total, -score.impact) >= rival:
            return _WIN + score.total
        gap = rival[0] - score.total
        # The more rivals, the longer it can wait: one of them will end the game anyway.
        patience = 3 * (len(view.cities) - 1) - 1
        hope = min(patience, LIFE_POINTS * FULL_STOCK - score.life + FULL_STOCK - score.gold)
        return (1 if gap <= hope else _TEMPO) - gap / _WIN
