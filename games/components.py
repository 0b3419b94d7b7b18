"""A game's boards, cards and tiles: the ones that ship, or a file of the user's own."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from roadgames import data
from roadgames.games.errors import SetupError, describe_faults
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.geo.home import user_path
from roadgames.geo.json_file import read_json_object
from roadgames.geo.model import Model

ComponentsT = TypeVar("ComponentsT", bound=Model)

_MOST_BYTES = 2**20


@cache
def shipped(game: str, shape: type[ComponentsT]) -> ComponentsT:
    """Return the components that this project designed for a game."""
    return shape.model_validate_json(data.components(game))


def read_components(file: str | PathLike[str], specs: Iterable[GameSpec]) -> tuple[str, bytes]:
    """Check a file for whichever of these games it is most like. Return that id, and its JSON."""
    path, specs = user_path(file), list(specs)
    candidates = [spec for spec in specs if not isinstance(spec.boards, MapBoards)]
    if not candidates:
        message = f"{specs[0].id} is played on a region, and takes no file of components."
        raise SetupError("no_components", message)
    content = read_json_object(path, _MOST_BYTES)
    spec = max(candidates, key=lambda each: len(content.keys() & each.shapes.board.model_fields))
    try:
        board = spec.shapes.board.model_validate_json(to_json(content))
    except ValidationError as error:
        faults = describe_faults(error)
        message = f"{path.name} cannot be the components of {spec.id}: {faults}."
        raise SetupError("bad_components", message, faults=faults) from None
    return spec.id, board.model_dump_json().encode()


def with_components(spec: GameSpec, board_json: bytes) -> GameSpec:
    """Return the same game, played with components that `read_components` has checked."""
    return replace(spec, boards=partial(spec.shapes.board.model_validate_json, board_json))
