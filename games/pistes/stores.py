"""The baskets of spares that a plan tells apart, and what each kind of leg does to them."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from scipy.special import pdtrc

from roadgames.games.pistes.event_table import cell_odds
from roadgames.games.pistes.roadbook import KINDS, ZONES
from roadgames.games.pistes.shapes import BUDGET, PRICES, Basket, Cell, PistesTariff, Spare
from roadgames.geo.arrays import Floats

Odds = Mapping[Cell, Floats]
"""The chance of each result, by the kind of leg."""
Cover = Mapping[Spare, float]
"""The share of its incidents that each spare cures, in a plan that does not count that spare."""


def odds_by_kind(tariff: PistesTariff) -> Odds:
    """Work the event table out."""
    rolls = [cell_odds(tariff, kind % ZONES + 1, kind // ZONES) for kind in range(KINDS)]
    cells: list[Cell] = [*PRICES, "clear", "minor", "fatal"]
    return {cell: np.array([each[cell] for each in rolls]) / 36 for cell in cells}


def cover_of(basket: Basket, incidents: Mapping[Cell, float]) -> Cover:
    """Take the incidents to come as Poisson, with these means."""
    return {
        spare: pdtrc(np.arange(basket.get(spare, 0)), incidents[spare]).sum() / incidents[spare]
        for spare in PRICES
    }


def price_of(basket: Basket) -> int:
    """Add a basket up."""
    return sum(PRICES[spare] * count for spare, count in basket.items())


def baskets_within(most: Basket) -> list[Basket]:
    """List every affordable basket with up to so many of each of these spares, fullest last."""
    counts = product(*(range(count + 1) for count in most.values()))
    baskets = (dict(zip(most, each, strict=True)) for each in counts)
    return [basket for basket in baskets if price_of(basket) <= BUDGET]


def countable(most: Basket, room: int) -> Basket:
    """Choose the dearest of these spares that make no more than `room` baskets."""
    counted: Basket = {}
    for spare in sorted(most, key=PRICES.__getitem__, reverse=True):
        if len(baskets_within(more := {**counted, spare: most[spare]})) <= room:
            counted = more
    return counted


class Stores:
    """A column is a basket of the spares that are counted, and a cover for the rest."""

    def __init__(self, odds: Odds, baskets: Sequence[Basket], covers: Sequence[Cover]) -> None:
        columns = np.arange(len(baskets))
        column_of = {tuple(basket.values()): n for n, basket in enumerate(baskets)}
        self.completed = np.zeros((KINDS, len(columns), len(columns)))
        """By kind, the chance of completing a leg: into each row's store, from each column's."""
        self.completed[:, columns, columns] = odds["clear"][:, None]
        self.halved = np.zeros((KINDS, len(columns)))
        self.minor = odds["minor"]
        for spare in PRICES:
            if spare in baskets[0]:
                cured = np.array([basket[spare] > 0 for basket in baskets], dtype=float)
                used = ({**basket, spare: max(basket[spare] - 1, 0)} for basket in baskets)
                after = np.array([column_of[tuple(basket.values())] for basket in used])
            else:
                cured, after = np.array([cover[spare] for cover in covers]), columns
            self.completed[:, after, columns] += np.outer(odds[spare], cured)
            self.halved += np.outer(odds[spare], 1 - cured)

    def __len__(self) -> int:
        return self.halved.shape[1]
