"""How a game tells its views and moves in numbers, for programs that learn."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from roadgames.games.interface import ChoicesT, ViewT
from roadgames.geo.arrays import Floats
from roadgames.geo.model import Model
from roadgames.geo.paper.steps import StepGraph

T = TypeVar("T")

Action = tuple[Any, ...]
"""A kind and its values, such as `("radius", 30)`."""
Parts = dict[str, ArrayLike]
Arrays = dict[str, NDArray[Any]]
Spelling = Model | list[Action] | None
"""A whole move, or the actions that may come next, or None to let a chance out of turn go."""

DONE: Action = ("done",)


@dataclass(frozen=True)
class Sight(Generic[ViewT]):
    """All that an encoding is given: one seat's view, and what it has spelled of its move."""

    seat: int
    seats: int
    view: ViewT
    said: tuple[Action, ...] = ()

    @property
    def order(self) -> list[int]:
        """The seats, from this one on, so that one policy can play any of them."""
        return [(self.seat + offset) % self.seats for offset in range(self.seats)]

    def values(self, kind: str) -> list[Any]:
        """List the first value of each action of this kind that has been said."""
        return [action[1] for action in self.said if action[0] == kind]


class Encoding(ABC, Generic[ViewT, ChoicesT]):
    """Made from the bound rules and the number of seats. It keeps nothing between calls."""

    actions: Sequence[Action]
    """Every action. Its number is its place here."""

    @abstractmethod
    def observe(self, sight: Sight[ViewT]) -> Parts:
        """Return numbers from -1 to 1, always under the same names and in the same shapes."""

    @abstractmethod
    def spell(self, sight: Sight[ViewT], choices: ChoicesT) -> Spelling:
        """Say what the actions so far come to. Each one offered must lead to a legal move."""

    def graph(self) -> Arrays:
        """Return the roads of a game that is played on a map."""
        return {}


def each(kind: str, values: Iterable[object]) -> list[Action]:
    """List an action of this kind for each value."""
    return [(kind, value) for value in values]


def action_of(move: Model) -> Action:
    """Name a move by its type and fields."""
    return tuple(vars(move).values())


def one_of(moves: Mapping[Action, Model], said: Sequence[Action]) -> Spelling:
    """Spell moves that take a single action."""
    return moves[said[0]] if said else list(moves)


def flags(options: Iterable[T], chosen: Collection[T]) -> list[bool]:
    """Tell which of the options are among the chosen."""
    return [option in chosen for option in options]


def marked(size: int, places: Iterable[int], values: ArrayLike = 1) -> Floats:
    """Return zeros, with values at these places."""
    array = np.zeros(size)
    array[list(places)] = values
    return array


def stacked(size: int, stack: Sequence[int]) -> Floats:
    """Mark a stack of cards: 1 for the last, which is on top, 1/2 for the one below, and so on."""
    return marked(size, stack, 1 / np.arange(len(stack), 0, -1))


def squashed(values: ArrayLike, half: float) -> Floats:
    """Bring figures that have no bound between -1 and 1, where `half` becomes 0.5."""
    figures = np.asarray(values, dtype=np.float64)
    return np.asarray(figures / (np.abs(figures) + half))


def road_arrays(graph: StepGraph) -> Arrays:
    """Return what the graphs of all map games have."""
    return {
        "points": graph.points,
        "steps": graph.steps,
        "tiers": graph.tiers,
        "lengths": graph.lengths,
    }
