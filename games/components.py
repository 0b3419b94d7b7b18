"""Reads and writes a tabletop game's board, cards and tiles: those that ship, or a JSON file."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from roadgames import data
from roadgames.games.errors import SetupError, describe_faults
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.geo.files.home import user_path
from roadgames.geo.files.json_file import read_json_object
from roadgames.geo.files.output import OutputKind
from roadgames.geo.files.text import USUAL_ENCODING
from roadgames.geo.model import Model

ComponentsT = TypeVar("ComponentsT", bound=Model)

_MOST_BYTES = 2**20


@cache
def shipped(game: str, shape: type[ComponentsT]) -> ComponentsT:
    """Return the components that this project designed for a game, as the model `shape`."""
    return shape.model_validate_json(data.components(game))


def read_components(
    file: str | PathLike[str], specs: Iterable[GameSpec], encoding: str = USUAL_ENCODING
) -> tuple[str, bytes]:
    """Read and check a file of components. Return the id of its game, and its checked JSON.

    The file's game is the one of `specs` whose board has most of the file's top-level keys.

    Raises:
        SetupError: None of the games takes components, or the file is not valid for its game.
        RoadgamesError: The file cannot be read, is over 1 MB, or is not a JSON object.
    """
    path, candidates = user_path(file), _taking_components(list(specs))
    content = read_json_object(path, _MOST_BYTES, encoding)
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
    board = partial(spec.shapes.board.model_validate_json, board_json)
    return replace(spec, boards=board, land_boards=None)


def format_components(board: Model) -> bytes:
    """Return a board as a file to read and edit, with a line for each item of a list."""

    def field(value: object) -> bytes:
        if not (isinstance(value, list) and value and isinstance(value[0], dict | list | str)):
            return to_json(value)
        return b"[\n    " + b",\n    ".join(map(to_json, value)) + b"\n  ]"

    fields = board.model_dump(mode="json").items()
    body = b",\n".join(b"  " + to_json(name) + b": " + field(value) for name, value in fields)
    return b"{\n" + body + b"\n}\n"


def components_output(spec: GameSpec) -> OutputKind:
    """Describe what `format_components` writes for a game. Raises SetupError for a road game."""
    _taking_components([spec])

    def recognises(path: Path) -> bool:
        if path.stat().st_size > _MOST_BYTES:
            return False
        content = path.read_bytes()
        return format_components(spec.shapes.board.model_validate_json(content)) == content

    return OutputKind(f"a board of {spec.id} that roadgames wrote", recognises)


def _taking_components(specs: list[GameSpec]) -> list[GameSpec]:
    if found := [spec for spec in specs if not isinstance(spec.boards, MapBoards)]:
        return found
    message = f"{specs[0].id} is played on a region, and takes no file of components."
    raise SetupError("no_components", message)
