"""What a board that was made from a real place adds: its inventions, and where its cells lie."""

import math
from typing import Literal

from roadgames.games.common.hexes import Hex

Invention = Literal["sea", "river", "coast", "peninsula", "desert", "mountain", "hideout", "source"]
LONGEST_NAME = 80
ROW_HEIGHT = math.sqrt(3) / 2
"""In the units of a backdrop, in which a cell is 1 wide."""


def middle_of(cell: Hex) -> tuple[float, float]:
    """Return where a cell's middle lies on the backdrop."""
    return 0.5 + cell[0] + cell[1] / 2, 0.5 + cell[1] * ROW_HEIGHT
