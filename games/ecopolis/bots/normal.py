"""The `normal` level: takes the move after which `Evaluator` rates its prospects best."""

from roadgames.games.chance import Chance
from roadgames.games.ecopolis.bots.evaluation import Evaluator
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.models import (
    EcopolisChoices,
    EcopolisMove,
    EcopolisState,
    EcopolisView,
)
from roadgames.games.ecopolis.rules import piles
from roadgames.games.ecopolis.rules.game import Ecopolis

_POINT = 0.0005
"""The worth of a point of lead, so that it plays on sensibly once the winner is clear."""


class NormalBot:
    """Looks one move ahead. Any game that is scored is worth `surviving`, and a win 1 more."""

    def __init__(self, game: Ecopolis, surviving: float = 1) -> None:
        self._game, self._surviving = game, surviving
        self._quick, self._evaluator = QuickBot(game), Evaluator(game)

    def choose(self, view: EcopolisView, choices: EcopolisChoices, chance: Chance) -> EcopolisMove:
        """Draw from the safest pile, and otherwise pick the best-rated move."""
        if view.phase == "draw":
            return self._quick.choose(view, choices, chance)
        rated = self.rated_moves(view, choices, chance)
        return rated[max(rated)]

    def rated_moves(
        self, view: EcopolisView, choices: EcopolisChoices, chance: Chance
    ) -> dict[float, EcopolisMove]:
        """Give the first move of each worth, in any phase but the draw."""
        # Only a draw depends on the piles, so any one order will do.
        state, seat = self.sample(view, chance), view.mayor
        rated: dict[float, EcopolisMove] = {}
        for move in choices.moves:
            rated.setdefault(self.worth(self._game.apply(state, seat, move, chance)[0], seat), move)
        return rated

    def sample(self, view: EcopolisView, chance: Chance) -> EcopolisState:
        """Return a state with this view, by shuffling the unseen cards."""
        seen = {view.drawn, *view.resolved}.union(*view.market, *(c.buildings for c in view.cities))
        unseen = [card for card in range(len(self._game.deck.cards)) if card not in seen]
        fields = {name: getattr(view, name) for name in EcopolisState.model_fields}
        return EcopolisState(**fields | {"piles": piles.shuffle(self._game.deck, unseen, chance)})

    def worth(self, state: EcopolisState, seat: int) -> float:
        """Rate a state for a seat, exactly if the game has ended. A collapse is worth 0."""
        if (result := self._game.result(state)) is None:
            winning, holding = self._evaluator.winning(state)[seat], self._evaluator.holding(state)
        elif result.winners:
            winning, holding = (seat in result.winners) / len(result.winners), 1
        else:
            return 0
        totals = [self._game.deck.score(city).total for city in state.cities]
        lead = totals.pop(seat) - max(totals)
        return (winning + self._surviving + max(_POINT * lead, -self._surviving / 2)) * holding
