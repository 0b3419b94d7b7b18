"""Espion's JSON. Lengths are paper millimetres; points and steps are indices into the board."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field, field_validator

from roadgames.games.common.fields import Flag, Index, LatLon, Scale
from roadgames.games.fit import MapOptions, read_centre
from roadgames.geo.model import Model
from roadgames.geo.paper.sheet import XY, Sheet

SPY, HUNTER = 0, 1
START_RADIUS_MM = 25
LAST_TURN = 60
PRINTED_SCALES = (200_000, 250_000)

Allowance = Literal["5/3", "3/2", "2/1", "2/0", "1/0"]
"""Roadblocks after a yes, and after a no."""
Departure = Literal[
    "scale", "minor_roads", "handicap", "r_min", "r_mean", "r_max", "thinned_places", "landmarks"
]
Phase = Literal["start", "circle", "roadblocks", "move", "over"]
Ending = Literal["escaped", "caught", "turn_limit"]

_Millimetres = Annotated[float, Field(strict=True, ge=-(10**6), le=10**6)]


class EspionOptions(MapOptions):
    """An option left null follows the preset: `fitted`, `printed`, or another of the fit."""

    centre: LatLon | Annotated[str, Field(strict=True)] | None = None
    """`[latitude, longitude]`, the same as `"lat,lon"`, or the name of a place in the region."""
    scale: Scale | None = None
    """The map's scale: 40000 means 1:40 000."""
    territory_mm: Annotated[int, Field(strict=True, ge=200, le=300)] | None = None
    """The border's diameter."""
    minor_roads: Flag | None = None
    """Whether streets and tracks count as white roads."""
    thin_places: Flag | None = None
    """If false, every named place stops the spy and nothing stands in for one."""
    place_spacing: Annotated[int, Field(strict=True, ge=5, le=40)] | None = None
    """The least distance between thinned places."""
    named_junctions: Flag | None = None
    """Whether junctions stand in for places."""
    roadblocks: Allowance | None = None
    """How many roadblocks a yes grants, and how many a no."""
    r_min: Annotated[int, Field(strict=True, ge=1, le=30)] | None = None
    """The least radius of any one circle."""
    r_mean: Annotated[int, Field(strict=True, ge=1, le=60)] | None = None
    """The least average radius of the circles so far. At or below `r_min` it has no effect."""
    r_max: Annotated[int, Field(strict=True, ge=1, le=150)] | None = None
    """The greatest radius of any one circle."""

    @field_validator("centre", mode="before")
    @classmethod
    def _read_position(cls, centre: object) -> object:
        return read_centre(centre)


class EspionSettings(Model):
    """Everything that decides a board, with the printed game as the default."""

    centre: tuple[float, float]
    """The latitude and longitude of the board's centre."""
    scale: int
    """The map's scale: 40000 means 1:40 000."""
    territory_mm: int = 200
    """The territory's diameter."""
    minor_roads: bool = False
    """Whether streets and tracks count as white roads."""
    thin_places: bool = True
    """Whether places are kept `place_spacing` apart."""
    place_spacing: int = 15
    """The least distance between thinned places, outside the starting circle."""
    named_junctions: bool = False
    """Whether junctions stand in for places, after stops and landmarks."""
    roadblocks: Allowance = "5/3"
    """How many roadblocks a yes grants, and how many a no."""
    r_min: int = 10
    """The least radius of any one circle."""
    r_mean: int | None = None
    """The least average radius of the circles so far. Null sets no such floor."""
    r_max: int | None = None
    """The greatest radius of any one circle. Null is the territory's radius."""

    @property
    def border_mm(self) -> int:
        """The territory's radius."""
        return self.territory_mm // 2

    @property
    def allowances(self) -> tuple[int, int]:
        """The roadblocks that a yes grants, and those that a no grants."""
        return int(self.roadblocks[0]), int(self.roadblocks[-1])

    @property
    def greatest_radius(self) -> int:
        """The radius that no circle may exceed."""
        return min(self.r_max or self.border_mm, self.border_mm)

    @property
    def floor(self) -> int:
        """The smallest radius that the hunter could draw on every turn."""
        return self.least_radius(credit=0)

    @property
    def has_account(self) -> bool:
        """Whether the hunter can both earn credit and spend it."""
        return self.r_min < self.floor < self.greatest_radius

    def credit(self, radii: Iterable[int]) -> int:
        """Return the millimetres by which circles of these radii exceed `r_mean` in all."""
        return sum(radius - self.r_mean for radius in radii) if self.r_mean else 0

    def least_radius(self, credit: int) -> int:
        """Return the smallest circle that a hunter with this credit may draw (ESP-R8)."""
        return max(self.r_min, (self.r_mean or 0) - credit)


class EspionBoard(Sheet):
    """A disc of roads round the origin. The starting circle is 25 mm in radius."""

    settings: EspionSettings
    """What the board was made with. Take a turn's bounds from `choices`, not from here."""
    step_roads: tuple[int, ...]
    """For each of `steps`, the number of the road that it lies on: step `s` is on road
    `step_roads[s]`. A road runs between junctions, places, exits or dead ends. No two of one turn's
    roadblocks may be on the same road.
    """
    exits: tuple[int, ...]
    """The points on the border. The spy wins by reaching one."""
    starts: tuple[int, ...]
    """The points of the places that the spy may start on."""
    departures: tuple[Departure, ...]
    """How this board departs from the printed rules."""


class EspionStart(Model):
    """The spy hides on the place at `point`."""

    type: Literal["start"]
    """Names the move."""
    point: Index
    """One of the board's `starts`."""


class EspionFirstCircle(Model):
    """The hunter's circle on turn 1, centred on the rim of the starting circle."""

    type: Literal["first_circle"]
    """Names the move."""
    bearing: Annotated[float, Field(strict=True, ge=-360, le=360)]
    """Degrees clockwise from north.

    The centre is at `x = 25 sin(bearing)` and `y = 25 cos(bearing)`.
    """
    radius: Index
    """A whole number, from `r_min` to `r_max` of `choices.circle`."""


class EspionCircle(Model):
    """The hunter's circle on a later turn."""

    type: Literal["circle"]
    """Names the move."""
    x: _Millimetres
    """The centre's millimetres east.

    It lies within `choices.circle.centre_within` of the origin.
    """
    y: _Millimetres
    """The centre's millimetres north."""
    radius: Index
    """A whole number, from `r_min` to `r_max` of `choices.circle`."""


class EspionRoadblocks(Model):
    """All of one turn's roadblocks."""

    type: Literal["roadblocks"]
    """Names the move."""
    steps: Annotated[tuple[Index, ...], Field(max_length=100)]
    """Up to `choices.roadblocks.count` of `choices.roadblocks.steps`, each with a different road in
    the board's `step_roads`. It may be empty.
    """


class EspionDrive(Model):
    """The spy drives to a point, or names his own to stand still."""

    type: Literal["drive"]
    """Names the move."""
    to: Index
    """One of `choices.drive.destinations`."""


EspionMove = Annotated[
    EspionStart | EspionFirstCircle | EspionCircle | EspionRoadblocks | EspionDrive,
    Field(discriminator="type"),
]


class EspionTurn(Model):
    """The public record of one turn, from the moment that its circle is drawn."""

    x: float
    """The circle's centre, in millimetres east."""
    y: float
    """The circle's centre, in millimetres north."""
    radius: int
    """The circle's radius. The spy's drive in this turn stays within as much of its start."""
    inside: bool
    """The answer: whether the spy was in the circle or on its rim, before this turn's drive."""
    roadblocks: tuple[int, ...] = ()
    """The steps that were cut in this turn, for good. It is empty until they are set."""


class EspionTrail(Model):
    """The secret: where the spy has been."""

    start: int
    """The point where he hid."""
    drives: tuple[tuple[int, ...], ...] = ()
    """Each move's points, from where it began to where it ended."""

    @property
    def position(self) -> int:
        """The point that the spy stands on."""
        return self.drives[-1][-1] if self.drives else self.start


class EspionState(Model):
    """Everything that is true. It never leaves the server."""

    phase: Phase = "start"
    turns: tuple[EspionTurn, ...] = ()
    trail: EspionTrail | None = None
    ending: Ending | None = None


class EspionView(Model):
    """What one seat knows."""

    seat: int | None
    """Whose view it is: 0 the spy's, 1 the hunter's, or null a spectator's."""
    phase: Phase
    """What is due.

    The spy plays `start` once. Then in each turn the hunter plays `circle` and `roadblocks`, and
    the spy `move`.
    """
    turn: int
    """The turn being played, from 1; 0 while the spy hides."""
    last_turn: int
    """The hunter wins if the spy is still inside after this turn."""
    turns: tuple[EspionTurn, ...]
    """Every turn whose circle has been drawn, oldest first.

    In the phases `roadblocks` and `move`, the last is the present one.
    """
    credit: int | None
    """The millimetres by which the circles so far exceed `r_mean` in all; null with no `r_mean`."""
    trail: EspionTrail | None
    """Where the spy has been. It is null for all but the spy until the end, and before he hides."""


class EspionCircleChoice(Model):
    """The bounds of this turn's circle."""

    r_min: int
    """The least radius now, with the hunter's credit taken into account."""
    r_max: int
    """The greatest radius."""
    centre_within: int
    """The greatest distance of the centre from the origin."""
    on_start_rim: bool
    """True on turn 1, which takes a `first_circle`. Later turns take a `circle`."""


class EspionRoadblockChoice(Model):
    """Up to `count` of `steps` may be cut, no two on one road."""

    count: int
    """The most roadblocks that this turn allows. If it is 0, so is the number of `steps`."""
    inside: bool
    """The answer to this turn's circle.

    After a yes, `steps` lie inside it, and after a no outside.
    """
    steps: tuple[int, ...]
    """Every step that may be cut now, as an index into the board's `steps`.

    Many share a road, so take at most one for each value of the board's `step_roads`.
    """


class EspionDriveChoice(Model):
    """Where the spy can go. The first destination is where he stands."""

    radius: int
    """How far the route may stray from where he stands."""
    destinations: tuple[int, ...]
    """Every point that he may drive to."""
    predecessors: tuple[int, ...]
    """The point before each destination on the way there; -1 for the first."""
    stops: tuple[int, ...]
    """The destinations that are places, and so end a move."""
    exits: tuple[int, ...]
    """The destinations that win."""


class EspionChoices(Model):
    """`moves` holds every start, or the move that does nothing; the rest is described beside it."""

    moves: tuple[EspionMove, ...] = ()
    """Every start in the phase `start`.

    It is empty in `circle`, and later holds only the move that does nothing.
    """
    circle: EspionCircleChoice | None = None
    """Null outside the phase `circle`."""
    roadblocks: EspionRoadblockChoice | None = None
    """Null outside the phase `roadblocks`."""
    drive: EspionDriveChoice | None = None
    """Null outside the phase `move`."""


class EspionPreview(Model):
    """What a move would do. Only the fields that suit the move are set."""

    centre: XY | None = None
    """The circle's centre, as `[x, y]`."""
    range_m: float | None = None
    """How far the circle lets the spy stray, on the ground."""
    credit: int | None = None
    """The hunter's credit after the circle, if the board has an `r_mean`."""
    next_r_min: int | None = None
    """The least radius that the circle leaves for the next turn."""
    inside_share: float | None = None
    """The share of the points where the spy can be that the circle holds."""
    unused_roadblocks: int | None = None
    """How many of this turn's roadblocks would lapse."""
    route: tuple[int, ...] | None = None
    """The points of the drive, from where it begins."""
    place: str | None = None
    """The name of the place where the spy would stand."""
    escapes: bool | None = None
    """Whether the drive ends on an exit."""
