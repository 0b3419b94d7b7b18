"""Draws the island and all that stands on it with matplotlib."""

from typing import TYPE_CHECKING

from roadgames.games.carburetor.board.components import LEGEND, CarburetorBoard, hex_of
from roadgames.games.carburetor.board.place import middle_of
from roadgames.games.carburetor.models import CarburetorState
from roadgames.games.common import sketching
from roadgames.games.common.sketching import SEAT_COLOURS, hex_centre
from roadgames.geo.export.figures import PAPER, write
from roadgames.geo.land.backdrop import Backdrop

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SEA = "#dcedf5"
_GROUND = {
    "plain": "#d5e5b0",
    "coast": "#d5eadf",
    "desert": "#f0d08c",
    "river": "#9cc8e0",
    "mountain": "#b8aea0",
    "hideout": "#c9a0a0",
}


def draw(ax: "Axes", board: CarburetorBoard, view: CarburetorState | None) -> None:
    """Draw the land and its mines, then the plants, waste, terrorists and prospectors."""
    sketching.bare_table(ax)
    ax.set_facecolor(_SEA)
    for cell, sign in board.land().items():
        sketching.add_hex(ax, hex_of(cell), _GROUND[LEGEND[sign]])
        _note(ax, cell, 0.33, cell, color="#6b6455", size=6)
    for fuel, cells in board.sources.items():
        for cell in cells:
            _note(ax, cell, 0.08, fuel, style="italic", size=6)
    notes = [] if view is None else _pieces(ax, view)
    if board.backdrop:
        notes.append(_real_place(ax, board, board.backdrop))
    if notes:
        sketching.add_notes(ax, notes)


def _real_place(ax: "Axes", board: CarburetorBoard, backdrop: Backdrop) -> str:
    """Draw the real map, hatch what it lacks, and return the key to that."""
    (x, y), (width, height) = middle_of((0, 0)), backdrop.size
    ax.set(xlim=(-x, width - x), ylim=(y - height, y), facecolor=PAPER)
    for cell in board.invented.get("sea", ()):
        sketching.add_hex(ax, hex_of(cell), _SEA)
    invented = dict.fromkeys(cell for cells in board.invented.values() for cell in cells)
    for cell in invented:
        sketching.add_hex(ax, hex_of(cell), "none")
        ax.patches[-1].set(hatch="////", edgecolor="#00000050", linewidth=0)
    sketching.add_backdrop(ax, backdrop, lambda spots: (spots - (x, y)) * (1, -1))
    return "Hatched cells are invented. The rest is from the map."


def _pieces(ax: "Axes", view: CarburetorState) -> list[str]:
    """Draw the pieces, and return the lines that go under the board."""
    for plant in view.plants:
        plate = {"facecolor": SEAT_COLOURS[plant.owner], "linewidth": 0, "pad": 1}
        for cell in plant.cells:
            _note(ax, cell, 0.06, plant.kind, color="white", size=6.5, bbox=plate)
    for cell, waste in view.waste.items():
        sign = "●" if waste.kind == "carbon" else "☢"
        _note(ax, cell, -0.14, sign * waste.amount, color="#333333", size=7)
    for cell in view.terrorists:
        _note(ax, cell, -0.3, "▲", color="#c01818")
    notes = [f"Era {view.era}. " + ", ".join(f"{name} {at}" for name, at in view.markers.items())]
    for seat, player in enumerate(view.players):
        for cell in player.prospectors:
            x, y = hex_centre(hex_of(cell))
            aside = (seat - (len(view.players) - 1) / 2) * 0.6 / len(view.players)
            sketching.add_pawn(ax, x + aside, y - 0.3, seat, size=6)
        plants = sum(plant.owner == seat for plant in view.plants)
        notes.append(f"Seat {seat}: {player.cash}C, {plants} plants, {player.held} held for ransom")
    return [*notes, "● carbon waste   ☢ radioactive waste   ▲ terrorist"]


def _note(ax: "Axes", cell: str, above: float, text: str, **style: object) -> None:
    x, y = hex_centre(hex_of(cell))
    write(ax, x, y + above, text, **style)
