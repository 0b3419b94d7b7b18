"""The games, behind one move interface."""

from roadgames.games.errors import IllegalMove, MalformedMove, SetupError
from roadgames.games.match import Match

__all__ = ["IllegalMove", "MalformedMove", "Match", "SetupError"]
