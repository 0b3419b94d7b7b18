"""What a game declares about itself, so that nothing outside its folder needs to name it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from pydantic import TypeAdapter

from roadgames.games.encoding import Encoding
from roadgames.games.errors import SetupError
from roadgames.games.fit import Fit, LandOptions, Proposal, Spot
from roadgames.games.interface import AnyGame, Bot
from roadgames.geo import Region
from roadgames.geo.export.geojson import Shape
from roadgames.geo.model import Model, Progress
from roadgames.geo.places.search import find_place
from roadgames.geo.printing.printout import Language, Printout

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DescribePaper = Callable[[Any, Language], Printout]


@dataclass(frozen=True, kw_only=True)
class Shapes:
    """The types of a game's JSON, which give its checks, OpenAPI schemas and page types."""

    options: type[Model]
    """What the players choose beforehand. Every field needs a default."""
    board: type[Model]
    """The board or components, which never change during a match."""
    state: type[Model]
    """Everything that is true of a match. It is stored, and never sent to a seat."""
    move: TypeAdapter[Any]
    """An adapter that parses a move, which may be a union of models."""
    view: type[Model]
    """What one seat, or a spectator, may know."""
    choices: type[Model]
    """What a seat may do now."""
    preview: type[Model]
    """A move's cost and odds."""


@dataclass(frozen=True, kw_only=True)
class SpotFits:
    """How a map game fits a board to a spot that the player names."""

    option: str
    """The option that a single place fills, such as `centre`."""
    spot_of: Callable[[Any], Spot]
    """Picks the spot out of parsed options. An empty one follows the fit of the whole region."""
    fit: Callable[[Region, Spot, Progress], Fit]
    """Fits a resolved spot, in seconds."""
    resolve: Callable[[Region, Spot], Spot] = lambda region, spot: spot
    """Gives every way of naming one spot the same form, or raises RoadgamesError."""
    is_quick: bool = False
    """Most fits take under two seconds, so a server tries one before it answers with a job."""


@dataclass(frozen=True, kw_only=True)
class RegionBoards:
    """What every game that gets boards from regions declares."""

    fit_version: int
    lay: Callable[[Region, Any], Model]
    """Builds the board for options that a preset has completed, or raises SetupError."""
    rate: Callable[[Any], Proposal]
    """Rates any laid board, in about a second."""
    measure: Callable[[Region, Fit, Progress, float], Fit] = lambda region, fit, *_: fit
    """Takes minutes. Replaces an estimate, if the game makes any, by playing the board.

    The last argument scales how many games are played.
    """


@dataclass(frozen=True, kw_only=True)
class MapBoards(RegionBoards):
    """How a game that is played on real roads gets its boards."""

    fit: Callable[[Region, Progress], Fit]
    """Takes seconds. Its rating may be an estimate."""
    marks: Callable[[Any, Any], Iterable[Shape]]
    """What the game draws on a board, as far as a view knows it, in paper millimetres."""
    spots: SpotFits | None = None
    printout: DescribePaper | None = None
    """What goes on paper with a board, which must then be a `Sheet`."""


@dataclass(frozen=True, kw_only=True)
class LandBoards(RegionBoards):
    """How a tabletop game makes its board from a real place. Its options are `LandOptions`."""

    fit: Callable[[Region, tuple[float, float] | None, Progress], Fit]
    """Proposes a `layout` round a latitude and longitude, or for None a `centre` too, in seconds.

    Its rating may be an estimate. A place whose fit is `unplayable` is refused with its reason.
    """

    @property
    def spots(self) -> SpotFits:
        """How the option `centre` is fitted."""
        return SpotFits(
            option="centre", spot_of=_centre_of, resolve=_resolve_centre, fit=self._fit_centre
        )

    def _fit_centre(self, region: Region, spot: Spot, progress: Progress) -> Fit:
        lat, lon = cast("list[float]", spot["centre"])
        return self.fit(region, (lat, lon), progress)


def _centre_of(options: LandOptions) -> Spot:
    return options.model_dump(mode="json", include={"centre"})


def _resolve_centre(region: Region, spot: Spot) -> Spot:
    if not isinstance(name := spot["centre"], str):
        return spot
    place = find_place(region.content, name)
    return {"centre": [round(place.lat, 5), round(place.lon, 5)]}


class PlayedMove(NamedTuple):
    """A move of a match, with the state that it was played in."""

    state: Any
    seat: int
    move: Any


@dataclass(frozen=True, kw_only=True)
class Reviewer:
    """How a game reviews a finished match."""

    shape: type[Model]
    """The type of the review, which has a list `turns`."""
    review: Callable[[Any, Sequence[PlayedMove], Any, Progress], Model]
    """Takes the bound rules, every move and the last state. It may take some seconds.

    After a resignation, the last state is one that the rules would go on from.
    """


@dataclass(frozen=True, eq=False, kw_only=True)
class GameSpec:
    """Everything that the server, the command line and `Match` need to know about one game."""

    id: str
    """The game's name in URLs, in commands and in `Match.new`."""
    rules_version: int
    """Stored with each match. Raise it when stored moves would replay differently."""
    min_seats: int
    """The fewest players."""
    max_seats: int
    """The most players."""
    max_moves: int
    """No match can hold more moves than this."""
    shapes: Shapes
    """The types of the game's JSON."""
    boards: MapBoards | Callable[[], Model]
    """Boards from regions, or a function that returns the game's fixed components."""
    bind: Callable[[Any, Any], AnyGame]
    """Binds the rules to options and a board."""
    bots: Mapping[str, Callable[[Any], Bot]]
    """Each level, weakest first, as a function of the bound rules."""
    land_boards: LandBoards | None = None
    """For a game with fixed components, how it makes others from a region, if it can."""
    title: str = ""
    """Its name for people. Without one, the id is shown with a capital."""
    about: Mapping[str, str] = field(default_factory=dict)
    """Its rules in a few sentences, under `en` and `fr`, for a game with no page of its own."""
    encoding: Callable[[Any, int], Encoding[Any, Any]] | None = None
    """Its views and moves in numbers, as a function of the bound rules and the seats."""
    reviewer: Reviewer | None = None
    """Its review after the game, if it has one."""
    draw: "Callable[[Axes, Any, Any], None] | None" = None
    """Draws a board and a view, or for None the board alone, on matplotlib's axes.

    A road game's roads are already there. Without it, the fields are written out.
    """
    bot_pause_s: float = 0
    """How long a served bot lets the last move stand, so that people can follow or cut in."""
    has_sides: bool = False
    """The two seats play different parts, so two players in a tournament play one match as each."""
    has_secrets: bool = True
    """A seat may know what others do not, so a server hides how long its bots think."""
    has_slow_choices: bool = False
    """Listing them can take more than a few milliseconds, so a server does it in a worker."""

    @property
    def region_boards(self) -> MapBoards | LandBoards | None:
        """How it gets boards from regions, whether always or only when asked."""
        return self.boards if isinstance(self.boards, MapBoards) else self.land_boards

    @property
    def usual_level(self) -> str:
        """The level that plays where none is named: `normal`, or else the weakest."""
        return "normal" if "normal" in self.bots else next(iter(self.bots))

    @property
    def best_level(self) -> str:
        """The level that gives hints where none is named: the strongest."""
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
