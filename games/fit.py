"""A fit: the settings that make a real contest on a region, and how good a contest it is."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, field_validator

from roadgames.geo.geometry.positions import parse_position
from roadgames.geo.model import Model

DEFAULT_PRESET = "fitted"
Spot = dict[str, JsonValue]
"""The options that say where a board is wanted, such as `{"centre": "Wing"}`. Empty is anywhere."""
Grade = Literal["good", "lopsided", "plain", "unplayable"]
LatLon = tuple[
    Annotated[float, Field(strict=True, ge=-85, le=85)],
    Annotated[float, Field(strict=True, ge=-180, le=180)],
]
_LONGEST_NAME = 200


class Proposal(Model):
    """One way to play on a region."""

    rating: Grade
    estimated: bool
    """True until bots have played the board."""
    reason: str
    """Why it has this rating, in English. `code` and `params` say the same for other languages."""
    code: str
    params: dict[str, JsonValue] = Field(default_factory=dict)
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """The game's options that lay this board."""


class Fit(Proposal):
    """The proposal that a match uses by default, and the others on offer."""

    presets: dict[str, Proposal] = Field(default_factory=dict)
    earlier: tuple[Proposal, ...] = ()
    """Boards that it proposed until bot games found a better one, with their ratings."""

    def proposals(self) -> dict[str, Proposal]:
        """Return every proposal under the value of the `preset` option that picks it."""
        own = Proposal(**self.model_dump(exclude={"presets", "earlier"}))
        return {DEFAULT_PRESET: own, **self.presets}

    @property
    def is_unmeasured(self) -> bool:
        """Whether bots have yet to play any of the proposals."""
        return self.estimated or any(preset.estimated for preset in self.presets.values())


class MapOptions(Model):
    """The options of every game played on real roads. An option left null follows the preset."""

    region: str = Field(default="liechtenstein", strict=True, max_length=200)
    """The name of a saved region."""
    preset: str = Field(default=DEFAULT_PRESET, strict=True, max_length=40)
    """Which of the fit's boards gives the options that are left null."""


def _is_null(value: object) -> bool:
    return value is None


class LandOptions(Model):
    """The options of a tabletop game whose board can be made from a real place."""

    region: Annotated[str, Field(strict=True, max_length=200)] | None = Field(
        default=None, exclude_if=_is_null
    )
    """The name of a saved region to make the board from. Without one, it is the project's own."""
    centre: LatLon | Annotated[str, Field(strict=True)] | None = Field(
        default=None, exclude_if=_is_null
    )
    """Where in the region: `[latitude, longitude]`, the same as `"lat,lon"`, or a place's name."""
    layout: Annotated[int, Field(strict=True, ge=0, le=10**6)] | None = Field(
        default=None, exclude_if=_is_null
    )
    """The number of one way to lay the board round its centre. Without it, the fit chooses."""

    @field_validator("centre", mode="before")
    @classmethod
    def _read_centre(cls, centre: object) -> object:
        return read_centre(centre)


def read_centre(centre: object) -> object:
    """Turn `"lat,lon"` into a position. Raises ValueError for text that cannot be a name."""
    if not isinstance(centre, str):
        return centre
    if not 0 < len(centre.strip()) <= _LONGEST_NAME:
        raise ValueError(f"a place's name has 1 to {_LONGEST_NAME} characters")
    return parse_position(centre) or centre


def preset_of(options: Model) -> str:
    """Return the name of the proposal that completes these options."""
    return options.preset if isinstance(options, MapOptions) else DEFAULT_PRESET
