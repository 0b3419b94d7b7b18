"""The model of Carburetor's file of components: the island, the fate cards and the prices."""

from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from roadgames.games.carburetor.board.place import LONGEST_NAME, Invention
from roadgames.games.carburetor.constants import (
    CARDS,
    ERAS,
    FUELS,
    HIGHEST_MARK,
    LOWEST_MARK,
    START_MARKERS,
    Fuel,
    Kind,
    Marker,
    Terrain,
)
from roadgames.games.common.hexes import Hex, neighbours
from roadgames.games.common.names import Name
from roadgames.geo.land.backdrop import Backdrop
from roadgames.geo.model import Model

SIDE_CELLS = len(ascii_uppercase)
MOST_CELLS = SIDE_CELLS**2
MOST_CAPACITY = 9
WATER, PENINSULA = "~", "p"
LEGEND: dict[str, Terrain] = {
    ".": "plain",
    "c": "coast",
    PENINSULA: "coast",
    "d": "desert",
    "r": "river",
    "^": "mountain",
    "H": "hideout",
}
# More than the terrorists can fill, so that a prospector can always be placed.
_LEAST_LAND = 20

Cell = Annotated[str, StringConstraints(strict=True, pattern=r"^[A-Z][1-9][0-9]?$")]
"""A column's letter and a row's number, such as `F7`."""
_Cells = Annotated[tuple[Cell, ...], Field(max_length=MOST_CELLS)]
_Row = Annotated[str, StringConstraints(max_length=4 * SIDE_CELLS)]
_PlaceName = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
_Mark = Annotated[int, Field(strict=True, ge=LOWEST_MARK, le=HIGHEST_MARK)]
_Prize = Annotated[int, Field(strict=True, ge=0, le=5000)]
_Curve = Annotated[tuple[_Mark, ...], Field(min_length=ERAS, max_length=ERAS)]


class CarburetorPlainCard(Model):
    """A new era (CAR-36), or a step for the marker that the die picks (CAR-35)."""

    effect: Literal["era", "rise", "fall"]
    """What the card does."""
    name: Name
    """What the card is called."""


class CarburetorDriftCard(Model):
    """A card by which the die moves one marker a step down or up (CAR-34)."""

    effect: Literal["drift"]
    """What the card does."""
    name: Name
    """What the card is called."""
    marker: Marker
    """The marker that moves."""


class CarburetorShiftCard(Model):
    """A card that moves one marker by a fixed amount."""

    effect: Literal["shift"]
    """What the card does."""
    name: Name
    """What the card is called."""
    marker: Marker
    """The marker that moves."""
    by: Annotated[int, Field(strict=True, ge=-14, le=14)]
    """How far it moves."""


class CarburetorTerroristCard(Model):
    """A terrorist appears on the hideout in this direction from the vane (CAR-29)."""

    effect: Literal["terrorist"]
    """What the card does."""
    name: Name
    """What the card is called."""
    hideout: Literal[2, 4, 6]
    """The direction, as a face of the die."""


class CarburetorCashCard(Model):
    """The drawer gains or loses an amount: once, or for each plant of one kind."""

    effect: Literal["cash"]
    """What the card does."""
    name: Name
    """What the card is called."""
    amount: Annotated[int, Field(strict=True, ge=-1000, le=1000)]
    """In C. A loss is negative."""
    per: Kind | None = None
    """The kind of plant that it is counted for, or null for once."""


class CarburetorContractCard(Model):
    """Whoever's plants yield most without fuel gains an amount. Players who tie share it."""

    effect: Literal["contract"]
    """What the card does."""
    name: Name
    """What the card is called."""
    amounts: Annotated[tuple[_Prize, ...], Field(min_length=ERAS, max_length=ERAS)]
    """In C, for each of the six eras."""


class CarburetorAidCard(Model):
    """The second in the turn order gets one share of an amount, the third two, and so on."""

    effect: Literal["aid"]
    """What the card does."""
    name: Name
    """What the card is called."""
    amount: _Prize
    """In C, for all together. Each player's part is rounded down."""


Card = Annotated[
    CarburetorPlainCard
    | CarburetorDriftCard
    | CarburetorShiftCard
    | CarburetorTerroristCard
    | CarburetorCashCard
    | CarburetorContractCard
    | CarburetorAidCard,
    Field(discriminator="effect"),
]


class CarburetorBoard(Model):
    """Everything that the printed rules leave to the board and the cards."""

    about: Annotated[str, StringConstraints(max_length=2000)] = ""
    """A note on where the board comes from."""
    island: Annotated[tuple[_Row, ...], Field(max_length=SIDE_CELLS)]
    """The rows from the north, with a character for each cell from column A: `~` deep water, `.`
    plain, `c` coast, `p` peninsula, `d` desert, `r` river, `^` mountain or `H` hideout. Spaces are
    ignored. Every second row lies half a cell to the east.
    """
    rivers: Annotated[tuple[_Cells, ...], Field(max_length=50)]
    """Each river's cells from source to mouth.

    A tributary ends on a cell of the river that it joins.
    """
    sources: dict[Fuel, _Cells]
    """The cells where each fuel is mined."""
    vane: Cell | None = None
    """The cell on which the vane is drawn."""
    hideouts: tuple[Cell, Cell, Cell]
    """The cells of the hideouts in directions 2, 4 and 6."""
    capacity: dict[Fuel, Annotated[int, Field(strict=True, ge=1, le=MOST_CAPACITY)]] = Field(
        default_factory=dict
    )
    """The units that a plant holds: 1 unless given."""
    curves: dict[Fuel, _Curve]
    """Each fuel's price in each of the six eras. A new era moves its marker by the difference."""
    cards: Annotated[tuple[Card, ...], Field(min_length=CARDS, max_length=CARDS)]
    """The fate cards. A view names one by its index here."""
    terrorists_bar_cells: Annotated[bool, Field(strict=True)] = True
    """Whether a terrorist's cell is closed to prospectors. If not, one who enters it is taken."""
    invented: dict[Invention, _Cells] = Field(default_factory=dict)
    """On the board of a real place, the cells whose sea, terrain or mine is not on the map."""
    names: dict[Cell, _PlaceName] = Field(default_factory=dict)
    """The name of the chief place on each cell that has one."""
    backdrop: Backdrop | None = None
    """The real map beneath the cells. A cell is 1 wide, and the middle of A1 is at 0.5, 0.5."""

    def land(self) -> dict[str, str]:
        """Return the character of each land cell, in reading order."""
        return {
            f"{column}{number}": sign
            for number, row in enumerate(self.island, 1)
            for column, sign in zip(ascii_uppercase, row.replace(" ", ""), strict=False)
            if sign != WATER
        }

    @model_validator(mode="after")
    def _check(self) -> Self:
        for faults in (_island_faults, _place_faults, _map_faults, _river_faults, _market_faults):
            for fault in faults(self):
                raise ValueError(fault)
        return self


def hex_of(cell: str) -> Hex:
    """Return a cell's axial coordinates."""
    row = int(cell[1:]) - 1
    return ascii_uppercase.index(cell[0]) - row // 2, row


def cell_at(place: Hex) -> str:
    """Return the name of the cell at these axial coordinates."""
    return f"{ascii_uppercase[place[0] + place[1] // 2]}{place[1] + 1}"


def _island_faults(board: CarburetorBoard) -> Iterator[str]:
    for number, row in enumerate(board.island):
        signs = row.replace(" ", "")
        if len(signs) > SIDE_CELLS:
            yield f"island.{number}: a row has at most {SIDE_CELLS} cells, not {len(signs)}"
        for sign in signs:
            if sign != WATER and sign not in LEGEND:
                yield f"island.{number}: {sign!r} is no terrain; use {WATER} {' '.join(LEGEND)}"
    if (count := len(board.land())) < _LEAST_LAND:
        yield f"island: it needs at least {_LEAST_LAND} land cells, not {count}"


def _place_faults(board: CarburetorBoard) -> Iterator[str]:
    land, taken = board.land(), set()
    for fuel, cells in board.sources.items():
        for number, cell in enumerate(cells):
            if cell not in land:
                yield f"sources.{fuel}.{number}: {cell} is not on land"
            if cell in taken:
                yield f"sources.{fuel}.{number}: {cell} already has a mine or well"
            taken.add(cell)
    if board.vane is not None and board.vane not in land:
        yield f"vane: {board.vane} is not on land"
    for number, cell in enumerate(board.hideouts):
        if land.get(cell) != "H":
            yield f"hideouts.{number}: {cell} is not a hideout (H) on the island"
        if cell in board.hideouts[:number]:
            yield f"hideouts.{number}: {cell} is named twice"


def _map_faults(board: CarburetorBoard) -> Iterator[str]:
    land = board.land()
    for what, cells in board.invented.items():
        for number, cell in enumerate(cells):
            if (cell in land) == (what == "sea"):
                yield f"invented.{what}.{number}: {cell} is {'' if cell in land else 'not '}on land"
    for cell in board.names:
        if cell not in land:
            yield f"names.{cell}: {cell} is not on land"


def _river_faults(board: CarburetorBoard) -> Iterator[str]:
    land = board.land()
    below: dict[str, str] = {}
    for number, river in enumerate(board.rivers):
        for cell in river:
            if land.get(cell) != "r":
                yield f"rivers.{number}: {cell} is not a river cell (r) on the island"
        for cell, after in pairwise(river):
            if hex_of(after) not in neighbours(hex_of(cell)):
                yield f"rivers.{number}: {cell} does not touch {after}"
            if below.setdefault(cell, after) != after:
                yield f"rivers.{number}: {cell} already flows into {below[cell]}"
            while after != cell and after in below:
                after = below[after]
            if after == cell:
                yield f"rivers.{number}: the water flows in a circle through {cell}"
    listed = {cell for river in board.rivers for cell in river}
    for cell, sign in land.items():
        if sign == "r" and cell not in listed:
            yield f"rivers: the river cell {cell} is in no river, so it has no flow"


def _market_faults(board: CarburetorBoard) -> Iterator[str]:
    for fuel in FUELS:
        if fuel not in board.curves:
            yield f"curves: {fuel} has no curve"
        if board.curves[fuel][0] != START_MARKERS[fuel]:
            yield f"curves.{fuel}.0: {fuel} starts at {START_MARKERS[fuel]} (CAR-4)"
    if (count := sum(card.effect == "era" for card in board.cards)) != 1:
        yield f"cards: exactly one card advances the era (CAR-36), not {count}"
