"""The models of ENIX's options, moves, state and views.

A card is its index in the board's `cards`, and a tile is named by its energy. `points` are what a
pawn walks with, and a hand has a `total` and a `score`.
"""

from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from roadgames.games.common.fields import Index
from roadgames.games.common.hexes import SIDES, Hex
from roadgames.games.enix.board.components import MOST_SEATS, PILES, EnixAction
from roadgames.games.enix.board.layout import Energy, Layout, Links
from roadgames.geo.model import Model

Phase = Literal["restock", "bid", "battle", "tile", "take", "walk", "steal", "refill", "over"]
"""`restock` is the draw of a player who has no card to bid. `tile` to `refill` make up a turn."""
Cards = tuple[int, ...]
Seats = tuple[int, ...]
Sealed = int | Literal["stop"] | None
_Coordinate = Annotated[int, Field(strict=True, ge=-(10**6), le=10**6)]

LAST_ROUND = 60
TARGET = 25


class EnixOptions(Model):
    """ENIX has no options."""


class EnixBid(Model):
    """Lay a card face down, at the start of a round or in a battle."""

    type: Literal["bid"]
    """Names the move."""
    card: Index
    """A card of the hand that has a value."""


class EnixStop(Model):
    """Call a stop in place of the round's bid."""

    type: Literal["stop"]
    """Names the move."""


class EnixRotate(Model):
    """Turn a tile clockwise where it lies."""

    type: Literal["rotate"]
    """Names the move."""
    tile: Energy
    """The tile to turn."""
    sixths: Index
    """From 1 to 5 sixths of a turn."""


class EnixRelocate(Model):
    """Move a tile, and lay it with this rotation."""

    type: Literal["relocate"]
    """Names the move."""
    tile: Energy
    """The tile to move."""
    cell: tuple[_Coordinate, _Coordinate]
    """One of its cells in `choices.cells`."""
    rotation: Annotated[int, Field(strict=True, ge=0, lt=SIDES)]
    """In sixths of a turn, clockwise."""


class EnixHop(Model):
    """Walk to a linked tile."""

    type: Literal["hop"]
    """Names the move."""
    tile: Energy
    """One that is linked to the pawn's, and has not been visited this turn."""


class EnixStay(Model):
    """End the walk."""

    type: Literal["stay"]
    """Names the move."""


class EnixTake(Model):
    """Pick up the tops of these piles, or of none."""

    type: Literal["take"]
    """Names the move."""
    piles: Annotated[tuple[Index, ...], Field(max_length=PILES)]
    """Piles, counted from 0, whose top card has the colour of the pawn's tile."""


class EnixSteal(Model):
    """Take a card blind from each of these seats, or from none."""

    type: Literal["steal"]
    """Names the move."""
    seats: Annotated[tuple[Index, ...], Field(max_length=MOST_SEATS)]
    """Rivals whose pawns are on the same tile."""


class EnixDraw(Model):
    """Choose the pile to refill or restock from."""

    type: Literal["draw"]
    """Names the move."""
    pile: Index
    """Counted from 0."""


class EnixCap(Model):
    """Play an ENIX card, in or out of turn: cap a tile, or lift the cap if it is there."""

    type: Literal["enix"]
    """Names the move."""
    card: Index
    """An ENIX card of the hand."""
    tile: Energy
    """The tile to cap or uncover."""


EnixMove = Annotated[
    EnixBid
    | EnixStop
    | EnixRotate
    | EnixRelocate
    | EnixHop
    | EnixStay
    | EnixTake
    | EnixSteal
    | EnixDraw
    | EnixCap,
    Field(discriminator="type"),
]


class EnixTurn(Model):
    """The turn being played."""

    seat: int
    """Who is playing it."""
    actions: tuple[EnixAction, ...]
    """The card's actions that have not yet begun."""
    points: int
    """The points that are left to walk with."""
    visited: tuple[Energy, ...]
    """The tiles that the pawn has stood on in this turn."""
    hopped: bool = False
    """Whether the pawn has walked yet."""
    picked: int = Field(default=0, exclude_if=not_)
    """Given only while a pick-up goes on after a reshuffle: the cards that it has had so far."""


class EnixScore(Model):
    """A hand as it was counted at the end."""

    hand: Cards
    """Its cards."""
    total: int
    """The sum of their values."""
    score: float
    """The total, halved for each ENIX card. Above 25 is out."""


class EnixEnding(Model):
    """All hands, shown at the end."""

    callers: Seats
    """The seats that called the stop."""
    scores: tuple[EnixScore, ...]
    """By seat."""


class EnixPublic(Model):
    """What everyone knows. Lists go by seat, or by pile."""

    round: int
    """The round being played, from 1."""
    phase: Phase
    """What is due.

    `restock` is the draw of a player with no card to bid, and `tile` to `refill` make up a turn.
    """
    awaited: Seats
    """The seats being waited for."""
    tiles: Layout
    """Where each tile lies."""
    links: Links
    """The cost of each hop, from tile to tile, whether or not the cap bars it."""
    cap: Energy | None
    """The tile that the blackout cap closes, if any."""
    pawns: tuple[Energy, ...]
    """By seat, the tile that its pawn is on."""
    hand_sizes: tuple[int, ...]
    """By seat, its number of cards.

    A face-down bid still counts, so that a stop call looks the same.
    """
    backs: tuple[tuple[Energy, ...], ...]
    """By seat, the colours that its hand was seen to draw and must still hold."""
    pile_sizes: tuple[int, ...]
    """By pile, its number of cards."""
    pile_tops: tuple[Energy | None, ...]
    """By pile, the colour of its top card, or null if it is empty."""
    discards: Cards
    """The cards that have been discarded since the last reshuffle."""
    bidders: Seats
    """Who takes part in the present bid or battle. Those not awaited have sealed theirs."""
    laid: tuple[Cards, ...]
    """By seat, the cards that were revealed this round and are not yet discarded."""
    queue: tuple[Seats, ...]
    """Who plays after the present turn or battle. A group of several is tied."""
    turn: EnixTurn | None
    """The turn being played, or null outside one."""
    ending: EnixEnding | None
    """All the hands, once the game has ended."""


class EnixState(Model):
    """Everything that is true of a match, hands and piles included. It is never sent."""

    public: EnixPublic
    hands: tuple[Cards, ...]
    piles: tuple[Cards, ...]
    """The top card is last."""
    sealed: tuple[Sealed, ...]
    questions: tuple[int, ...]
    """How many of each seat's decisions have been answered or overtaken."""


class EnixView(Model):
    """What one seat knows: the public facts, its own hand and its own sealed choice."""

    seat: int | None
    """Whose view it is, or null for a spectator's."""
    public: EnixPublic
    """What everyone knows."""
    hand: Cards
    """The seat's cards, as indices into the board's `cards`.

    A face-down bid stays here until it is revealed.
    """
    sealed: Sealed
    """The card that the seat has bid face down, `stop`, or null."""


class EnixChoices(Model):
    """What a seat may do. `moves` holds every legal move but the relocations."""

    moves: tuple[EnixMove, ...]
    """Every legal move but the relocations."""
    cells: dict[Energy, tuple[Hex, ...]] | None = None
    """Where each tile may be relocated, with any rotation."""


class EnixPreview(Model):
    """What a move would do. Only the fields that suit the move are set."""

    cost: int | None = None
    """The points that a hop takes."""
    links: Links | None = None
    """The cost of each hop after a tile is turned or moved."""
    cards: int | None = None
    """How many a pick-up or a steal brings, or how many a draw asks for at least."""
    score: float | None = None
    """The score of the hand that a bid, a stop or an ENIX card leaves."""
