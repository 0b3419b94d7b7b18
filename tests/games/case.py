"""What the conformance suite needs to know about a game, beyond its spec."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Case:
    other_secrets: Callable | None
    """(game, state, viewer, chance) -> a state that differs only in the viewer's unknowns.

    None declares that all is public, and then every seat must get the spectator's view.
    """
    illegal_moves: list
    """Well-formed moves that are never legal."""
    variants: list = field(default_factory=lambda: [{}])
    """The options to test; the first gives the committed playthrough."""
    random_matches: int = 4
    """At each seat count and variant. A game of long matches asks for fewer."""
