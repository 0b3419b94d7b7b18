"""A game's boards, cards and tiles: the ones that ship, or a file of the user's own."""

from functools import cache
from typing import TypeVar

from roadgames import data
from roadgames.geo.model import Model

ComponentsT = TypeVar("ComponentsT", bound=Model)


@cache
def shipped(game: str, shape: type[ComponentsT]) -> ComponentsT:
    """Return the components that this project designed for a game."""
    return shape.model_validate_json(data.components(game))
