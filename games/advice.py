"""The `strong` level: a bot that searches within a budget, and can say why it plays a move."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from pydantic import Field, JsonValue

from roadgames.games.chance import Chance
from roadgames.geo.model import Model


class Reason(Model):
    """Why a bot chose a move. It comes from the seat's view alone."""

    text: str
    """One sentence of English. `code` and `params` say the same for other languages."""
    code: str
    params: dict[str, JsonValue] = Field(default_factory=dict)


class Advice(NamedTuple):
    """A move, or None to let a chance out of turn go, and its reason if the bot gives one."""

    move: Model | None
    reason: Reason | None = None


class Adviser(ABC):
    """Its budget is counted in steps of search, never by a clock, so that a seed repeats."""

    effort = 1.0
    """The share of its full budget, which takes at most about 2 seconds a move."""

    @abstractmethod
    def advise(self, view: Any, choices: Any, chance: Chance) -> Advice:
        """Return a legal move and its reason."""

    def choose(self, view: Any, choices: Any, chance: Chance) -> Model | None:
        """Return only the move."""
        return self.advise(view, choices, chance).move

    def budget(self, full: int, least: int = 1) -> int:
        """Scale a count of search steps by the effort."""
        return max(least, round(full * self.effort))
