"""The models of Carburetor's options, moves, state and choices.

Money is in C, and a cell is named by its column and row, such as `F7`.
"""

from typing import Annotated, Literal

from pydantic import Field

from roadgames.games.carburetor.board.components import MOST_CELLS, Cell
from roadgames.games.carburetor.constants import (
    ACTIONS_EACH,
    MOST_PROSPECTORS,
    Fuel,
    Kind,
    Marker,
    WasteKind,
)
from roadgames.games.common.fields import Index
from roadgames.games.fit import LandOptions
from roadgames.geo.model import Model

Phase = Literal["setup", "terrorist", "era", "produce", "act", "over"]
Reason = Literal[
    "card", "income", "build", "demolish", "clean", "bribe", "kidnap", "fuel", "ransom", "hire"
]
MOST_ACTIONS = ACTIONS_EACH * MOST_PROSPECTORS


class CarburetorOptions(LandOptions):
    """The real place to play on, if any."""


class CarburetorWalk(Model):
    """Step to an adjacent cell. `prospector` is an index into the player's own."""

    type: Literal["move"]
    """Names the action."""
    prospector: Index
    """An index into the player's `prospectors`."""
    to: Cell
    """A land cell that touches the prospector's."""


class CarburetorBuild(Model):
    """Build on the prospector's cell."""

    type: Literal["build"]
    """Names the action."""
    prospector: Index
    """An index into the player's `prospectors`."""
    kind: Kind
    """The kind of plant, which must suit the terrain."""
    beside: Annotated[tuple[Cell, ...], Field(max_length=2)] = ()
    """The other two cells of a fusion plant."""


class CarburetorWork(Model):
    """Act on the plant, waste or mine of the prospector's cell."""

    type: Literal["demolish", "clean", "mine", "bribe"]
    """What to do there."""
    prospector: Index
    """An index into the player's `prospectors`."""


class CarburetorKidnap(Model):
    """Remove one of this seat's prospectors from the cell."""

    type: Literal["kidnap"]
    """Names the action."""
    prospector: Index
    """An index into the player's `prospectors`."""
    seat: Index
    """The rival whose prospector is on the same cell."""


Action = Annotated[
    CarburetorWalk | CarburetorBuild | CarburetorWork | CarburetorKidnap,
    Field(discriminator="type"),
]


class CarburetorPlace(Model):
    """Place the first prospector, or the one that an era brings."""

    type: Literal["place"]
    """Names the move."""
    cell: Cell
    """Where it goes."""


class CarburetorTerrorist(Model):
    """Move a terrorist from this cell, the way that the die points."""

    type: Literal["terrorist"]
    """Names the move."""
    cell: Cell
    """The cell that the terrorist stands on."""


class CarburetorBurn(Model):
    """One plant burns a unit, and its waste goes to one cell."""

    plant: Cell
    """The plant's first cell."""
    waste: Cell
    """One of the plant's cells in `choices.dumps`."""


class CarburetorProduce(Model):
    """Burn fuel in these plants, in this order. The others keep theirs."""

    type: Literal["produce"]
    """Names the move."""
    burns: Annotated[tuple[CarburetorBurn, ...], Field(max_length=MOST_CELLS)]
    """One for each plant that burns. It may be empty."""


class CarburetorAct(Model):
    """Take one action, or several in order. If one is illegal, none is taken."""

    type: Literal["act"]
    """Names the move."""
    actions: Annotated[tuple[Action, ...], Field(min_length=1, max_length=MOST_ACTIONS)]
    """Each like the `action` of one of `choices.offers`."""


class CarburetorFinish(Model):
    """Take any last actions, buy fuel, pay ransoms, hire, and so end the turn."""

    type: Literal["finish"]
    """Names the move."""
    actions: Annotated[tuple[Action, ...], Field(max_length=MOST_ACTIONS)] = ()
    """The actions to take first."""
    fuel: Annotated[dict[Cell, Index], Field(max_length=MOST_CELLS)] = Field(default_factory=dict)
    """The units to buy, by the plant's first cell."""
    ransom: Annotated[tuple[Cell, ...], Field(max_length=MOST_PROSPECTORS)] = ()
    """Where each freed prospector is placed."""
    hire: Cell | None = None
    """Where to place a newly hired prospector, or null to hire none."""


CarburetorMove = Annotated[
    CarburetorPlace | CarburetorTerrorist | CarburetorProduce | CarburetorAct | CarburetorFinish,
    Field(discriminator="type"),
]


class CarburetorPlant(Model):
    """A plant on the island. Moves name it by the first of its cells."""

    kind: Kind
    """What it runs on."""
    owner: int
    """The seat that owns it."""
    cells: tuple[str, ...]
    """Its one cell, or a fusion plant's three."""


class CarburetorWaste(Model):
    """The waste on one cell."""

    kind: WasteKind
    """A cell holds only one kind."""
    amount: int
    """How many units."""


class CarburetorEntry(Model):
    """A line of a ledger. Spending is negative."""

    reason: Reason
    """What the money was for."""
    kind: Kind | Fuel | WasteKind | None
    """The kind of plant, fuel or waste, where the reason has one."""
    count: int
    """How many times it happened, or how many units of fuel."""
    amount: int
    """The total, in C."""


class CarburetorLedger(Model):
    """What a player earned and spent in one turn, and the cash at its opening."""

    turn: int
    """The turn that it covers."""
    opening: int
    """The cash when that turn began."""
    entries: tuple[CarburetorEntry, ...]
    """A line for each reason and kind."""


class CarburetorPlayer(Model):
    """One seat's money and pieces."""

    cash: int
    """Its money, in C."""
    prospectors: tuple[str, ...] = ()
    """The cell of each prospector on the island."""
    held: int = 0
    """Prospectors awaiting a ransom."""
    ledgers: tuple[CarburetorLedger, ...] = ()
    """The last few turns, oldest first."""


class CarburetorState(Model):
    """Everything that is true, which is also every seat's view, since nothing is secret."""

    phase: Phase
    """What is due: placing a prospector in `setup` and `era`, moving a `terrorist`, burning fuel in
    `produce`, or the actions and purchases of `act`.
    """
    moves: int = 0
    """How many moves have been played."""
    turn: int = 0
    """Players' turns begun, all seats together. The placing round is 0."""
    first: int
    """The seat that begins each round."""
    current: int
    """Whose turn it is."""
    placing: tuple[int, ...]
    """The seats that have yet to place a prospector. The first of them moves."""
    era: int = 1
    """From 1 to 6."""
    last_round: bool = False
    """Whether the game ends with this round."""
    monopolist: int | None = None
    """The seat that has won by a monopoly, if one has."""
    die: int | None = None
    """This turn's roll. Face 1 points north-east, and the rest follow clockwise."""
    card: int | None = None
    """This turn's fate card, as an index into the board's `cards`."""
    drawn: tuple[int, ...] = ()
    """The cards set aside since the last shuffle."""
    markers: dict[Marker, int]
    """The price of each fuel, and what the sun, wind and rain add to a plant's yield."""
    discounts: dict[Fuel, int]
    """What mining has taken off each price this turn."""
    players: tuple[CarburetorPlayer, ...]
    """By seat."""
    actions_left: tuple[int, ...] = ()
    """The actions left to each of the current player's prospectors, while they act."""
    plants: tuple[CarburetorPlant, ...] = ()
    """Every plant on the island."""
    fuel: dict[str, int]
    """The units that each plant holds, by its first cell."""
    waste: dict[str, CarburetorWaste]
    """By cell."""
    terrorists: tuple[str, ...] = ()
    """The cell of each terrorist."""


class CarburetorOffer(Model):
    """A legal action and its price."""

    action: Action
    """It can go into the `actions` of a move as it is."""
    price: int
    """What it costs, in C."""


class CarburetorChoices(Model):
    """What the awaited seat may do.

    When producing or acting, `moves[0]` is the routine move: burn all, or refuel and end the turn.
    """

    moves: tuple[CarburetorMove, ...]
    """Every legal placing or terrorist's move.

    In `produce` and `act`, the routine move and the one that does nothing.
    """
    offers: tuple[CarburetorOffer, ...] = ()
    """Every action that can be taken now."""
    dumps: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each plant that holds fuel, the cells with room for its waste, least harmful first."""


class CarburetorPreview(Model):
    """What a move would do to the mover's cash and prospectors."""

    change: int
    """What the move gains, in C. Spending is negative."""
    cash: int
    """The cash that it leaves."""
    taken: int = 0
    """How many of the mover's prospectors a terrorist would take."""
