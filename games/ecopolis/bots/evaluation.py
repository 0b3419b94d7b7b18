"""Estimates each city's chance of winning, and the climate's of holding, by fitted logits."""

from functools import lru_cache

from roadgames.games.common.logit import Features, logit_chances
from roadgames.games.ecopolis.board import SEAT_COUNTS, Tokens
from roadgames.games.ecopolis.bots import weights
from roadgames.games.ecopolis.bots.quick import safe_margin
from roadgames.games.ecopolis.models import Ambassador, EcopolisState
from roadgames.games.ecopolis.rules.choices import headroom
from roadgames.games.ecopolis.rules.deck import (
    AMBASSADOR_POINTS,
    COLLECTIONS,
    GRETA_IMPACT,
    LIFE_POINTS,
)
from roadgames.games.ecopolis.rules.game import Ecopolis
from roadgames.games.ecopolis.rules.tokens import minus

_KEPT = 1 << 14
_TEMPO = 3
"""A building is worth this beyond its points."""
_PER_TOKEN_SHORT = 0.7
"""What is left of a building's appeal for each token that a city lacks."""
_LONGEST = 6
"""Games with more buildings to go are rated as if they had this many."""
_AMPLE_ROOM = 3
_UNAFFORDABLE = -99


class Evaluator:
    """Rates a state between a mayor's steps. It never looks at the piles."""

    def __init__(self, game: Ecopolis) -> None:
        self._deck, self._target = game.deck, game.target
        self._margins = {seats: safe_margin(game.deck, seats) for seats in SEAT_COUNTS}
        self._incomes = lru_cache(_KEPT)(self._best_incomes)
        self._ambassadors = lru_cache(_KEPT)(self._ambassadors_in_sight)
        self._offers = lru_cache(_KEPT)(self._best_offers)
        self._offer = lru_cache(_KEPT)(self._one_offer)

    def winning(self, state: EcopolisState) -> list[float]:
        """Give each city's chance of winning if the climate holds."""
        return logit_chances(self.city_features(state), weights.CITY)

    def holding(self, state: EcopolisState) -> float:
        """Give the chance that the gauge never passes its limit."""
        return logit_chances(self.climate_features(state), weights.CLIMATE)[0]

    def climate_features(self, state: EcopolisState) -> list[Features]:
        """Return the features of two outcomes: the climate holds, or (all zeros) it collapses."""
        room = min(headroom(self._deck, state) / self._margins[len(state.cities)], _AMPLE_ROOM)
        nearness = self._nearness(state)
        features = [
            1,
            room,
            min(room, 1),
            min(room, 0.5),
            nearness,
            nearness * room,
            1 / len(state.cities),
        ]
        return [features, [0] * len(features)]

    def city_features(self, state: EcopolisState) -> list[Features]:
        """Return each city's features. Most come again, multiplied by the nearness of the end."""
        cities, nearness = state.cities, self._nearness(state)
        on_sale = tuple([stack[-1] for stack in state.market if stack])
        held = tuple([who for city in cities for who in city.ambassadors])
        totals = [self._deck.score(city).total for city in cities]
        rows: list[Features] = []
        for seat, city in enumerate(cities):
            (life, gold, energy), to_go = city.stock, self._target - len(city.buildings)
            appeal, affordable, gain = self._offers(city.stock, city.buildings, on_sale)
            moves = seat == state.mayor
            wins = to_go == 1 and totals[seat] + gain > max(totals[:seat] + totals[seat + 1 :])
            features = [
                totals[seat] - LIFE_POINTS * life - gold,
                -to_go,
                *city.stock,
                life * life,
                gold * gold,
                energy * energy,
                *self._incomes(city.buildings),
                *self._ambassadors(city.buildings, held),
                appeal,
                affordable,
                -((seat - state.mayor) % len(cities)) / len(cities),
                moves * affordable,
            ]
            finish = [wins, wins and moves, wins and moves and state.phase == "act"]
            rows.append([*features, *[nearness * feature for feature in features], *finish])
        return rows

    def _nearness(self, state: EcopolisState) -> float:
        return 1 / min(self._target - max([len(city.buildings) for city in state.cities]), _LONGEST)

    def _best_incomes(self, buildings: tuple[int, ...]) -> Features:
        """Give the most of each resource, and of all together, that one collection brings."""
        incomes = [(0, 0, 0), *(self._deck.buildings[card].income for card in buildings)]
        return (*map(max, zip(*incomes, strict=True)), max(map(sum, incomes)))

    def _ambassadors_in_sight(
        self, buildings: tuple[int, ...], held: tuple[Ambassador, ...]
    ) -> Features:
        """Count the free ambassadors that a city has earned, and those one purchase away."""
        estate = self._deck.estate(buildings)
        lacks = {who: n - estate.colours[colour] for who, (colour, n) in COLLECTIONS.items()}
        lacks["greta"] = (estate.impact - GRETA_IMPACT + 1) // 2
        free = [lack for who, lack in lacks.items() if who not in held]
        # The last purchase ends the game, and leaves no turn for a claim.
        has_time = self._target - len(buildings) > 1
        return AMBASSADOR_POINTS * sum(lack <= 0 for lack in free), has_time * free.count(1)

    def _best_offers(
        self, stock: Tokens, buildings: tuple[int, ...], on_sale: tuple[int, ...]
    ) -> Features:
        offers = [self._offer(stock, buildings, card) for card in on_sale]
        return tuple(map(max, zip((0, 0, _UNAFFORDABLE), *offers, strict=True)))

    def _one_offer(self, stock: Tokens, buildings: tuple[int, ...], card: int) -> Features:
        """Give a card's appeal, the same if it is affordable, and what it adds to the score."""
        building = self._deck.buildings[card]
        prices = map(self._deck.dues, (None, *buildings))
        dues = [each[card] for each in prices if card in each]
        short, spent = min(
            [(sum(minus(due, stock)), LIFE_POINTS * due[0] + due[1]) for due in dues]
        )
        worth = building.points + _TEMPO
        if short:
            return worth * _PER_TOKEN_SHORT**short, 0, _UNAFFORDABLE
        return worth, worth, building.points - spent
