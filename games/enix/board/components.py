"""The model of ENIX's file of components: the tiles and the cards."""

from itertools import islice
from operator import not_
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from roadgames.games.chance import Chance
from roadgames.games.common.hexes import SIDES
from roadgames.games.common.names import Name
from roadgames.games.enix.board.layout import (
    ENERGIES,
    Energy,
    Rays,
    all_linked,
    links_of,
    random_layout,
)
from roadgames.geo.model import Model

HAND = 5
PILES = 5
MOST_SEATS = 6
MOST_CARDS = 144
MOST_ENIX_CARDS = 24
MOST_ACTIONS = 3
_LAYOUTS_TRIED, _LAYOUTS_NEEDED = 2000, 10

_Dots = Annotated[int, Field(strict=True, ge=0, le=4)]


class EnixAim(Model):
    """A card's action on the tile that it shows: jump there, or move the cap there."""

    type: Literal["jump", "blackout"]
    """Which of the two it does."""
    tile: Energy
    """The tile that the card shows."""


class EnixTileAction(Model):
    """Rotate or relocate a tile of the player's choice."""

    type: Literal["tile"]
    """Names the action."""


EnixAction = Annotated[EnixAim | EnixTileAction, Field(discriminator="type")]


class EnixCard(Model):
    """One card. Its place in the file's list is its id."""

    name: Name
    """What the card is called."""
    energy: Energy
    """Its colour."""
    value: Annotated[int, Field(strict=True, ge=-99, le=99)] | None
    """Its worth as a bid, as steps and in the final total. Null on an ENIX card."""
    actions: Annotated[tuple[EnixAction, ...], Field(max_length=MOST_ACTIONS)] = ()
    """In the order played: a printed card's bottom symbol comes first."""

    @model_validator(mode="after")
    def _enix_has_no_action(self) -> Self:
        if self.value is None and self.actions:
            raise ValueError("a card with no value is an ENIX card, which has no actions")
        return self


class EnixTile(Model):
    """One of the six hexagonal tiles."""

    name: Name | None = None
    """What the tile is called."""
    rays: Annotated[tuple[_Dots | None, ...], Field(min_length=SIDES, max_length=SIDES)]
    """The dots on each side's ray, clockwise from the north-east. Null is a side with no ray."""


class EnixBoard(Model):
    """The tiles and cards, which the printed rules do not spell out."""

    about: Annotated[str, Field(max_length=1000)] = ""
    """A note on where the cards come from."""
    tiles: dict[Energy, EnixTile]
    """The tile of each energy."""
    cards: Annotated[
        tuple[EnixCard, ...], Field(min_length=MOST_SEATS * HAND + PILES, max_length=MOST_CARDS)
    ]
    """Every card. Views and moves name one by its index here."""
    reshuffle_at_once: Annotated[bool, Field(strict=True, exclude_if=not_)] = False
    """Whether a reshuffle comes in the middle of a pick-up, as printed. If absent, it waits."""

    @field_validator("tiles")
    @classmethod
    def _can_be_laid(cls, tiles: dict[Energy, EnixTile]) -> dict[Energy, EnixTile]:
        for energy in ENERGIES:
            if energy not in tiles:
                raise ValueError(f"there is no {energy} tile")
            if all(dots is None for dots in tiles[energy].rays):
                raise ValueError(f"the {energy} tile has no ray")
        # Otherwise the set-up, which draws layouts until one is linked, might never end.
        rays, chance = rays_of(tiles), Chance(b"", "layouts")
        linked = (all_linked(links_of(rays, random_layout(chance))) for _ in range(_LAYOUTS_TRIED))
        if sum(islice(filter(None, linked), _LAYOUTS_NEEDED)) < _LAYOUTS_NEEDED:
            raise ValueError("too few rays: hardly any layout links all six tiles")
        return tiles

    @field_validator("cards")
    @classmethod
    def _can_be_played(cls, cards: tuple[EnixCard, ...]) -> tuple[EnixCard, ...]:
        valued = [card.energy for card in cards if card.value is not None]
        for energy in ENERGIES:
            if energy not in valued:
                raise ValueError(f"no {energy} card has a value, so nobody could call a stop")
        if (count := len(cards) - len(valued)) > MOST_ENIX_CARDS:
            raise ValueError(f"there are {count} ENIX cards, and the most is {MOST_ENIX_CARDS}")
        return cards


def rays_of(tiles: dict[Energy, EnixTile]) -> Rays:
    """Return the dots on each tile's six rays, which is all that the rules need of the tiles."""
    return {energy: tile.rays for energy, tile in tiles.items()}
