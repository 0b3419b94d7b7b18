"""The base of every value that is stored or sent as JSON."""

from collections.abc import Callable

from pydantic import BaseModel, ConfigDict

Progress = Callable[[str, float], None]
"""Told a stage's code and the share of the whole job that is done, from 0 to 1."""


def no_progress(stage: str, done: float) -> None:
    """Report to nobody."""


class Model(BaseModel):
    """An immutable record that refuses unknown fields and non-finite numbers."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )
