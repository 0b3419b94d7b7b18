"""The event table: its rows, columns and odds."""

from bisect import bisect_right
from collections import Counter
from functools import cache
from itertools import product
from typing import get_args

from roadgames import data
from roadgames.games.pistes import shapes
from roadgames.games.pistes.shapes import Basket, Cell, Outcome, PistesTariff
from roadgames.geo.model import Model
from roadgames.geo.tags import POINTS_PER_MM

_WAYS_TO_ROLL = Counter(map(sum, product(range(1, 7), repeat=2)))


class _TableFile(Model):
    about: str
    zones: tuple[tuple[Cell, ...], ...]


@cache
def shipped_tariff() -> PistesTariff:
    """Return the printed figures with this project's own table."""
    return PistesTariff(
        budget=shapes.BUDGET,
        prices=shapes.PRICES,
        points_per_mm=POINTS_PER_MM,
        dearest_leg=shapes.DEAREST_LEG,
        zone_floors=shapes.ZONE_FLOORS,
        table=_TableFile.model_validate_json(data.components("pistes")).zones,
    )


def zone_of(cost: int) -> int:
    """Return a leg's row, from 1 to 8 (PIS-12)."""
    return bisect_right(shapes.ZONE_FLOORS, cost)


def column_of(dice_total: int, changes: int) -> int:
    """Return a roll's column, where 14 is more than 13 (PIS-13)."""
    return min(dice_total + changes, shapes.LAST_COLUMN)


def cell_at(tariff: PistesTariff, zone: int, column: int) -> Cell:
    """Look a result up."""
    return tariff.table[zone - 1][column - shapes.FIRST_COLUMN]


def outcome_of(cell: Cell, spares: Basket) -> Outcome:
    """Say what a result does to a car that holds `spares`."""
    if cell == "clear" or cell == "minor" or cell == "fatal":
        return cell
    return "repaired" if spares.get(cell) else "halved"


def cell_odds(tariff: PistesTariff, zone: int, changes: int) -> Counter[Cell]:
    """Count the rolls, of 36, that give each result."""
    odds: Counter[Cell] = Counter()
    for total, ways in _WAYS_TO_ROLL.items():
        odds[cell_at(tariff, zone, column_of(total, changes))] += ways
    return odds


def outcome_odds(
    tariff: PistesTariff, zone: int, changes: int, spares: Basket
) -> dict[Outcome, int]:
    """Count the rolls, of 36, that give each outcome."""
    odds: dict[Outcome, int] = dict.fromkeys(get_args(Outcome), 0)
    for cell, ways in cell_odds(tariff, zone, changes).items():
        odds[outcome_of(cell, spares)] += ways
    return odds
