"""The `strong` level: ranks its moves as `normal` does, and plays the best few out for a round."""

from collections.abc import Sequence

from roadgames.games.advice import Reason
from roadgames.games.chance import Chance
from roadgames.games.common.search import Finding, SearchBot
from roadgames.games.ecopolis.bots.normal import NormalBot
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.bots.reasons import reason_for
from roadgames.games.ecopolis.models import (
    EcopolisChoices,
    EcopolisMove,
    EcopolisState,
    EcopolisView,
)
from roadgames.games.ecopolis.rules.game import Ecopolis
from roadgames.games.interface import Result

_CANDIDATES = 4
_HOPELESS = 0.1
"""A move that is rated this far below the best is not played out."""
_DRAW_IMPORTANCE = 0.4
_SURVIVING = 0.1
"""The worth of any game that is scored, so that a losing bot never spoils it for the others."""


class StrongBot(SearchBot[EcopolisState, EcopolisMove, EcopolisView, EcopolisChoices]):
    """In its playouts every mayor plays as `QuickBot` does."""

    steps = 10_000
    fewest_steps = 100
    least_gain = 0.002

    def __init__(self, game: Ecopolis) -> None:
        self._game, self._quick, self._normal = game, QuickBot(game), NormalBot(game, _SURVIVING)
        super().__init__(game, self._quick)

    def seat(self, view: EcopolisView) -> int:
        return view.mayor

    def sample(self, view: EcopolisView, chance: Chance) -> EcopolisState:
        return self._normal.sample(view, chance)

    def candidates(
        self, view: EcopolisView, choices: EcopolisChoices, chance: Chance
    ) -> Sequence[EcopolisMove]:
        if view.phase == "draw":
            usual = self._quick.choose(view, choices, chance)
            return [usual, *(m for m in choices.moves if m.type == "draw" and m != usual)]
        rated = self._normal.rated_moves(view, choices, chance)
        best = sorted(rated, reverse=True)[:_CANDIDATES]
        return [rated[worth] for worth in best if worth > best[0] - _HOPELESS]

    def importance(self, view: EcopolisView) -> float:
        return _DRAW_IMPORTANCE if view.phase == "draw" else 1

    def estimate(self, start: EcopolisState, state: EcopolisState, seat: int) -> float | None:
        is_back = state.mayor == seat and state.round > start.round
        return self._normal.worth(state, seat) if is_back else None

    def payoff(self, result: Result, state: EcopolisState, seat: int) -> float:
        return self._normal.worth(state, seat)

    def explain(
        self, view: EcopolisView, choices: EcopolisChoices, finding: Finding[EcopolisMove]
    ) -> Reason:
        return reason_for(self._game, view, choices, finding.move or choices.moves[0])
