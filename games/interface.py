"""The move interface: what every game's rules and bots implement."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from pydantic import Field, JsonValue

from roadgames.games.chance import Chance
from roadgames.geo.model import Model

TURN_LIMIT = "turn_limit"
"""The reason of every result that came from a game's limit on its length."""


class Event(Model):
    """Something that happened, as a code that the page words in any language."""

    code: str
    params: dict[str, JsonValue] = Field(default_factory=dict)
    seats: tuple[int, ...] | None = None
    """The only seats that may see it. None is everyone, spectators included."""

    def visible_to(self, seat: int | None) -> bool:
        """Tell whether `seat`, or a spectator, may see this."""
        return self.seats is None or seat in self.seats


class Result(Model):
    """How a match ended."""

    winners: tuple[int, ...]
    """May be empty."""
    ranks: tuple[int, ...]
    """Each seat's place, from 1. Places may be shared."""
    reason: str
    """A code, such as `escaped`."""


StateT = TypeVar("StateT", bound=Model)
MoveT = TypeVar("MoveT", bound=Model)
ViewT = TypeVar("ViewT", bound=Model)
ChoicesT = TypeVar("ChoicesT", bound=Model)


class Game(ABC, Generic[StateT, MoveT, ViewT, ChoicesT]):
    """A game's rules, bound to its options and board: pure functions over immutable state.

    A turn of many steps is many moves. Seats move at the same time when `to_move` names several,
    and a seat moves out of turn when it has a `decision` although `to_move` leaves it out.
    """

    @abstractmethod
    def start(self, seats: int, chance: Chance) -> StateT:
        """Set the game up."""

    @abstractmethod
    def to_move(self, state: StateT) -> tuple[int, ...]:
        """Name the seats being waited for. This is public, and empty only at the end."""

    @abstractmethod
    def decision(self, state: StateT, seat: int) -> str | None:
        """Name the question now put to `seat`, or None if it has no choices.

        The name comes from counters that the seat may know. Once answered it never comes back,
        and another seat's simultaneous move does not change it.
        """

    @abstractmethod
    def choices(self, state: StateT, seat: int) -> ChoicesT:
        """Say what a seat that has a decision may do. `moves` lists the moves if they are few."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: int, move: MoveT, chance: Chance
    ) -> tuple[StateT, Sequence[Event]]:
        """Play the move of a seat that has a decision, or raise IllegalMove."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Build what `seat`, or a spectator, may know, from named parts of the state."""

    @abstractmethod
    def preview(self, view: ViewT, move: MoveT) -> Model:
        """Give a move's cost and odds from the view alone, or raise IllegalMove."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """Say how the match ended, if it has."""

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """Count the turns or rounds begun so far, as the players would."""


AnyGame = Game[Any, Any, Any, Any]


class Bot(Protocol):
    """A player that is given its seat's view and choices, never the state."""

    def choose(self, view: Any, choices: Any, chance: Chance) -> Model | None:
        """Return a legal move. None declines a chance to move out of turn."""
