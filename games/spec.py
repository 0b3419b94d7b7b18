"""What a game declares about itself, so that nothing outside its folder needs to name it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from roadgames.games.encoding import Encoding
from roadgames.games.errors import SetupError
from roadgames.games.fit import Fit, Proposal
from roadgames.games.interface import AnyGame, Bot
from roadgames.geo import Region
from roadgames.geo.geojson import Shape
from roadgames.geo.model import Model, Progress
from roadgames.geo.printing.printout import Language, Printout

DescribePaper = Callable[[Any, Language], Printout]


@dataclass(frozen=True, kw_only=True)
class Shapes:
    """The types of a game's JSON. They feed the checks, the OpenAPI schema and the page."""

    options: type[Model]
    board: type[Model]
    state: type[Model]
    move: TypeAdapter[Any]
    view: type[Model]
    choices: type[Model]
    preview: type[Model]


@dataclass(frozen=True, kw_only=True)
class MapBoards:
    """How a game that is played on real roads gets its boards."""

    fit_version: int
    fit: Callable[[Region, Progress], Fit]
    """Takes seconds. Its rating may be an estimate."""
    lay: Callable[[Region, Any], Model]
    """Builds the board for options that a preset has completed, or raises SetupError."""
    rate: Callable[[Any], Proposal]
    """Rates any laid board, in about a second."""
    marks: Callable[[Any, Any], Iterable[Shape]]
    """What the game draws on a board, as far as a view knows it, in paper millimetres."""
    measure: Callable[[Region, Fit, Progress, float], Fit] = lambda region, fit, *_: fit
    """Takes minutes. Replaces an estimate, if the game makes any, by playing the board.

    The last argument scales how many games are played.
    """
    printout: DescribePaper | None = None
    """What goes on paper with a board, which must then be a `Sheet`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class GameSpec:
    """One entry of the registry."""

    id: str
    rules_version: int
    min_seats: int
    max_seats: int
    max_moves: int
    """No match can hold more moves than this."""
    shapes: Shapes
    boards: MapBoards | Callable[[], Model]
    """Boards from regions, or a function that returns the game's fixed components."""
    bind: Callable[[Any, Any], AnyGame]
    """Binds the rules to options and a board."""
    bots: Mapping[str, Callable[[Any], Bot]]
    """Each level, weakest first, as a function of the bound rules."""
    encoding: Callable[[Any, int], Encoding[Any, Any]] | None = None
    """Its views and moves in numbers, as a function of the bound rules and the seats."""
    bot_pause_s: float = 0
    """How long a served bot lets the last move stand, so that people can follow or cut in."""
    has_slow_choices: bool = False
    """Listing them can take more than a few milliseconds, so a server does it in a worker."""

    @property
    def usual_level(self) -> str:
        """The bot that plays where none is named."""
        return "normal" if "normal" in self.bots else next(iter(self.bots))

    @property
    def best_level(self) -> str:
        """The bot that gives hints where none is named."""
        return next(reversed(list(self.bots)))

    def check_seats(self, seats: int) -> None:
        """Raise SetupError unless the game is for this many players."""
        low, high = self.min_seats, self.max_seats
        if type(seats) is not int or not low <= seats <= high:
            wanted = str(low) if low == high else f"{low} to {high}"
            message = f"{self.id} is for {wanted} players, not {seats!r}."
            raise SetupError("seat_count", message, min=low, max=high)

    def check_level(self, level: str) -> None:
        """Raise SetupError unless the game has a bot of this level."""
        if level not in self.bots:
            message = f"{self.id} has no bot {level[:40]!r}. Choose from: {', '.join(self.bots)}."
            raise SetupError("unknown_bot", message, levels=list(self.bots))
