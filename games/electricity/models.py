"""The models of ElectriCITY's options, moves, state and views.

Seat 0 is the orange team and seat 1 the blue. A node is named by its id.
"""

from typing import Annotated, Literal

from pydantic import Field

from roadgames.games.electricity.board.components import Id
from roadgames.games.electricity.constants import Voucher
from roadgames.games.fit import LandOptions
from roadgames.geo.model import Model

Ending = Literal["arrived_first", "lower_score", "fewer_months", "bankrupt", "turn_limit"]


class ElectricityOptions(LandOptions):
    """Variant 1 is a race, 2 adds vouchers, and 3 adds a budget and a calendar."""

    variant: Annotated[int, Field(strict=True, ge=1, le=3)] = 1
    """Which of the three games to play."""


class ElectricityBuild(Model):
    """Lay one segment, from the tip of the line to this node."""

    type: Literal["build"]
    """Names the move."""
    to: Id
    """The id of a node that a link leads to from the tip."""


class ElectricityTeam(Model):
    """One team's line and what it has left. Volts and months stay at 0 outside variant 3."""

    line: tuple[str, ...]
    """The ids of its nodes, from the start to the tip."""
    segments: int
    """The segments that are still in hand."""
    vouchers: tuple[Voucher, ...]
    """The vouchers that are still in hand."""
    volts: int
    """What is left of its budget."""
    months: int
    """The time that it has taken, delays and restarts included."""
    delay_rolls: tuple[int, ...] = ()
    """The opponent's roll for each crossing of the present line, in variant 3."""
    rolls: int = 0
    """How many building rolls it has had, of its 100."""
    restarts: int = 0
    """How often it has taken its line down."""
    scrapped: tuple[str, ...] = ()
    """The line that its latest restart removed."""


class ElectricityState(Model):
    """Everything that is true of a match of ElectriCITY."""

    teams: tuple[ElectricityTeam, ...]
    """By seat."""
    opening: tuple[int, ...]
    """By seat, the opening rolls that settled who starts."""
    builder: int
    """Whose turn it is, or was at the end."""
    roll: int = 0
    """The builder's latest roll, from 1 to 3."""
    due: int = 0
    """The segments of that roll that are still to be laid."""
    turn: int = 1
    """The turns begun so far, by both teams."""
    laid: int = 0
    """Segments laid in the whole match, by both teams."""
    arrived: tuple[int, ...] = ()
    """Seats, in order of arrival."""
    ending: Ending | None = None
    """Why the match ended, or null while it goes on."""
    winner: int | None = None
    """The seat that won. Null before the end, and in a draw."""


class ElectricityView(ElectricityState):
    """What any seat knows: the whole state, since nothing is secret, and the scores."""

    variant: int
    """The variant being played, from 1 to 3."""
    scores: tuple[int, ...] | None
    """By seat, the score so far, of which the lower wins. Null outside variant 3."""


class ElectricityPreview(Model):
    """What one segment would take. Volts and months are 0 outside variant 3."""

    to: str
    """The node that the segment leads to."""
    obstacle: str | None
    """The id of the obstacle that it lies over, if any."""
    voucher: Voucher | None
    """The voucher that it uses up, if any."""
    volts: int
    """Its price."""
    months: int
    """The time that it takes, before any new delay roll."""
    delay_roll: bool
    """The opponent would roll, and 1 time in 3 add a month to each segment of this crossing."""
    arrives: bool
    """Whether it reaches the substation."""
    doomed: bool
    """After it the line cannot reach the substation: it can only end in a restart."""


class ElectricityChoices(Model):
    """Every legal move, and the preview of each in the same order."""

    moves: tuple[ElectricityBuild, ...]
    """Every legal move."""
    previews: tuple[ElectricityPreview, ...]
    """What each of `moves` would take, in the same order."""
