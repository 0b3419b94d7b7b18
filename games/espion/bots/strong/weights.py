"""The strong bot's logistic models: three of the spy's chance of winning, and his taste."""

from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from roadgames import data


class Weights(NamedTuple):
    """Coefficients, in the order of the features that each model is given."""

    safety: tuple[float, ...]
    """For a cell with the hunter to move, whatever he believes: `Position.features`."""
    value: tuple[float, ...]
    """For the same, given what he believes and his credit: `Forecaster.value_features`."""
    blocked: tuple[float, ...]
    """For a cell once the roadblocks are set, with the spy to move: `RoadblockSearch`."""
    habits: tuple[float, ...]
    """How much the spy likes a cell. It has the features of `value`, but is tuned to win."""
    sharpness: tuple[float, ...]
    """He favours a start, and a later cell, by his liking to the power of e to each of these."""


def read_weights(file: Path) -> Weights:
    """Read weights from JSON."""
    return TypeAdapter(Weights).validate_json(file.read_bytes())


FILE = data.BOTS / "espion.json"
"""`python -m bench.espion_weights` writes it."""
SHIPPED = read_weights(FILE)
