"""Colours and shapes that the games' matplotlib drawings share."""

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from roadgames.games.common.hexes import SIDES, Hex
from roadgames.geo.export import figures
from roadgames.geo.export.figures import PAPER, write
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.land.backdrop import Backdrop

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SEAT_COLOURS = (
    *("#d95f02", "#1f66b4", "#1b8a5a", "#7b3fa0"),
    *("#c2185b", "#6d4c41", "#00838f", "#555555"),
)


def bare_table(ax: "Axes") -> None:
    """Make axes a table top: to scale, with no ticks."""
    ax.set(aspect="equal", facecolor=PAPER, xticks=[], yticks=[])


def hex_centre(cell: Hex) -> tuple[float, float]:
    """Return where a hexagon lies, with neighbours 1 apart and north upwards."""
    return cell[0] + cell[1] / 2, -cell[1] * math.sqrt(3) / 2


def add_hex(ax: "Axes", cell: Hex, colour: str) -> None:
    """Fill a hexagon that has a corner at the top."""
    (x, y), angles = hex_centre(cell), np.arange(SIDES) * math.tau / SIDES
    corners = x + np.sin(angles) / math.sqrt(3), y + np.cos(angles) / math.sqrt(3)
    ax.fill(*corners, facecolor=colour, edgecolor="white", linewidth=0.8)


def add_pawn(ax: "Axes", x: float, y: float, seat: int, size: float = 8) -> None:
    """Draw a seat's piece: a disc of its colour, with its number."""
    disc: dict[str, Any] = {"boxstyle": "circle,pad=0.2", "edgecolor": "white"}
    disc["facecolor"] = SEAT_COLOURS[seat]
    write(ax, x, y, str(seat), color="white", weight="bold", size=size, bbox=disc)


def add_backdrop(
    ax: "Axes", backdrop: Backdrop, place: Callable[[Floats], Floats] = lambda spots: spots
) -> None:
    """Draw the real map faintly, with its names and credit, on axes that have their limits.

    `place` turns rows of the backdrop's x and y into those of the axes.
    """

    def placed(lines: Iterable[Any]) -> list[Floats]:
        return [place(np.array(line, dtype=float)) for line in lines]

    for kind, colour in figures.AREAS.items():
        figures.add_areas(ax, map(placed, getattr(backdrop, kind)), colour)
    for lines, style in (
        (backdrop.rivers, figures.LINES["river"]),
        (backdrop.coast, figures.LINES["coast"]),
        (backdrop.roads, figures.ROADS["minor"]),
        (backdrop.main_roads, figures.ROADS["white"]),
    ):
        figures.add_lines(ax, placed(lines), style, alpha=0.6, zorder=1.5)
    spots = place(np.array([name.at for name in backdrop.names], dtype=float).reshape(-1, 2))
    figures.add_names(
        ax, ((name.text, x, y) for name, (x, y) in zip(backdrop.names, spots, strict=True))
    )
    figures.add_credit(ax)


def add_notes(ax: "Axes", lines: list[str]) -> None:
    """Write some lines under the axes."""
    below = {"transform": ax.transAxes, "ha": "left", "va": "top", "linespacing": 1.5}
    write(ax, 0, -0.015, "\n".join(lines), **below)
