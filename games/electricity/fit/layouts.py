"""The ways to lay a board round a centre, each of which has a number: the option `layout`."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from roadgames.geo.land.survey import Land
from roadgames.geo.land.window import Window
from roadgames.geo.roads.content import Content

SIZE = 1700, 1200
WIDTHS_KM = 18, 14, 22, 11, 28, 8, 36, 5.5, 3.5
"""From the most suitable, at which a village is about as wide as a link is long."""
TURNS = 0, 30, -30, 60, -60, 90, -90
SHIFTS = tuple(product((0, -300, 300, -600, 600), (0, -300, 300)))
"""How far right of the board's middle the centre lies, and how far below it."""
SPARE_OBSTACLES = 0, 3, 6

_DIGITS = (WIDTHS_KM, TURNS, SHIFTS, (False, True), SPARE_OBSTACLES)


class Layout(NamedTuple):
    """Everything but the centre that decides a board."""

    width_km: float
    turn: int
    """The compass bearing of the board's top."""
    shift: tuple[int, int]
    runs_left: bool
    """The start is on the right, and the substation on the left."""
    spare_obstacles: int = 0
    """How many more may be invented than the fewest that any board needs."""
    seed: int = 0

    @classmethod
    def of_number(cls, number: int) -> Self:
        """Read a number in mixed radix. Every number stands for some layout."""
        fields = []
        for values in _DIGITS:
            number, digit = divmod(number, len(values))
            fields.append(values[digit])
        return cls._make([*fields, number])

    @property
    def number(self) -> int:
        """The number that `of_number` reads."""
        number = self.seed
        for values, value in reversed(list(zip(_DIGITS, self, strict=False))):
            number = number * len(values) + values.index(value)
        return number

    def window(self) -> Window:
        """Return where the board lies on the land round its centre."""
        scale, up = 1000 * self.width_km / SIZE[0], self.turn % 360
        centred = Window(middle=(0, 0), size=SIZE, metres_per_unit=scale, up=up)
        [(x, y)] = centred.spots_on_land(np.array([np.divide(SIZE, 2) - self.shift])).tolist()
        return Window(middle=(x, y), size=SIZE, metres_per_unit=scale, up=up)


def framings(width_km: float) -> Iterator[Layout]:
    """Yield every turn and shift of a board of one width."""
    return (Layout(width_km, turn, shift, False) for turn, shift in product(TURNS, SHIFTS))


def land_for(content: Content, centre: tuple[float, float], width_km: float) -> Land:
    """Return land that holds every board of one width round a centre."""
    return Land(content, centre, 1_010 * width_km)
