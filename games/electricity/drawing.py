"""Draws the landscape and the two lines with matplotlib."""

from typing import TYPE_CHECKING

import numpy as np

from roadgames.games.common.sketching import (
    SEAT_COLOURS,
    add_backdrop,
    add_notes,
    add_pawn,
    bare_table,
)
from roadgames.games.electricity.board.components import ElectricityBoard
from roadgames.games.electricity.models import ElectricityView
from roadgames.geo.export.figures import FAINT, INK, write

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GROUND = {
    "village": "#efd3b5",
    "farmland": "#efe3a1",
    "nature": "#c5dea8",
    "water": "#b5dbec",
    "airport": "#d8d8d8",
    "city": "#dcc8d8",
}


def draw(ax: "Axes", board: ElectricityBoard, view: ElectricityView | None) -> None:
    """Draw the obstacles, arrows and nodes, and each team's line."""
    bare_table(ax)
    ax.set(xlim=(0, board.size[0]), ylim=(board.size[1], 0))
    at = {node.id: np.array(node.at, dtype=float) for node in board.nodes}
    if board.backdrop:
        add_backdrop(ax, board.backdrop)
    for obstacle in board.obstacles:
        if obstacle.outline:
            # On a real map, an edge tells an obstacle from the woods and towns that are none.
            ax.fill(
                *np.transpose(obstacle.outline),
                facecolor=_GROUND[obstacle.kind],
                edgecolor=FAINT,
                linewidth=0.8 if board.backdrop else 0,
                linestyle="--" if obstacle.invented else "-",
            )
        if board.backdrop and obstacle.name and obstacle.label_at:
            write(ax, *obstacle.label_at, obstacle.name.en, size=8, weight="bold")
    for link in board.links:
        arrow = {"arrowstyle": "-|>", "color": "#a3503c" if link.obstacle else FAINT, "shrinkB": 3}
        ax.annotate("", tuple(at[link.head]), tuple(at[link.tail]), arrowprops=arrow, zorder=2)
    for node in board.nodes:
        is_end = node.kind in ("start", "substation")
        ax.plot(*node.at, "s" if is_end else "o", color=INK, markersize=8 if is_end else 3)
        write(ax, node.at[0], node.at[1] - board.size[1] / 50, node.id, size=7)
    if view is None:
        return
    notes = []
    for seat, team in enumerate(view.teams):
        line = np.array([at[node] for node in team.line]) + (2 * seat - 1) * board.size[1] / 250
        ax.plot(*line.T, color=SEAT_COLOURS[seat], linewidth=2.6, zorder=4)
        add_pawn(ax, line[-1, 0], line[-1, 1], seat)
        facts = [f"{team.segments} segments left", f"{team.restarts} restarts", *team.vouchers]
        if view.scores:
            facts += [f"{team.volts} volts", f"month {team.months}", f"score {view.scores[seat]}"]
        notes.append(f"Seat {seat}: {', '.join(facts)}")
    add_notes(ax, notes)
