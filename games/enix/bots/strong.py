"""The `strong` level: deals the unseen cards many times, and plays a few moves out for a round."""

from collections.abc import Iterator, Sequence

from roadgames.games.advice import Reason
from roadgames.games.chance import Chance
from roadgames.games.common.search import Finding, SearchBot
from roadgames.games.enix import models
from roadgames.games.enix.board.layout import ENERGIES, links_of
from roadgames.games.enix.bots import evaluation
from roadgames.games.enix.bots.heuristics import HandHeuristic, Parameters
from roadgames.games.enix.bots.normal import NormalBot
from roadgames.games.enix.bots.reasons import reason_for
from roadgames.games.enix.bots.sampling import deal_unseen
from roadgames.games.enix.models import EnixChoices, EnixMove, EnixState, EnixView
from roadgames.games.enix.rules.draft import Draft
from roadgames.games.enix.rules.game import STOP, Enix
from roadgames.games.enix.rules.legality import matching_piles, rearranged

PARAMETERS = Parameters(energy=10, card=1.5, robbing=4, ambush=3, tile_action=2.5)
_CANDIDATES = 4
_ROUTINE = 0.4
_UNLISTED = EnixChoices(moves=())


class StrongBot(SearchBot[EnixState, EnixMove, EnixView, EnixChoices]):
    """In its playouts every seat plays as the normal bot does, with the `PARAMETERS` above."""

    steps = 5000
    fewest_steps = 200
    least_gain = 0.02

    def __init__(self, game: Enix) -> None:
        self._game, self._deck, self._quick = game, game.deck, NormalBot(game, PARAMETERS)
        super().__init__(game, self._quick)

    def seat(self, view: EnixView) -> int:
        if view.seat is None:
            raise ValueError("a spectator has no move")
        return view.seat

    def sample(self, view: EnixView, chance: Chance) -> EnixState:
        public = view.public
        state = deal_unseen(self._deck, view, self.seat(view), chance)
        sealed = list(state.sealed)
        for rival in set(public.bidders) - {view.seat, *public.awaited}:
            move = self._quick.bid(self._game.view(state, rival), rival)
            sealed[rival] = move.card if move.type == "bid" else "stop"
        return state.model_copy(update={"sealed": tuple(sealed)})

    def candidates(
        self, view: EnixView, choices: EnixChoices, chance: Chance
    ) -> Sequence[EnixMove | None]:
        moves = [self._quick.choose(view, choices, chance)]
        # Out of turn the game does not wait, so there is no time to search.
        if view.seat in view.public.awaited:
            moves += [move for move in self._options(view, choices) if move != moves[0]]
        return moves[:_CANDIDATES]

    def _options(self, view: EnixView, choices: EnixChoices) -> Iterator[EnixMove]:
        """Yield the moves that differ in more than name, the most promising first."""
        public, seat = view.public, self.seat(view)
        if public.phase in ("bid", "battle"):
            yield from (move for move in choices.moves if move is STOP)
            for card in self._quick.ranked_bids(view, seat):
                yield models.EnixBid(type="bid", card=card)
        elif public.phase == "tile" and public.turn:
            heuristic = HandHeuristic(self._quick.unseen, public, seat, view.hand)
            reaches = []
            for move in self._quick.ranked_tile_moves(heuristic, public, public.turn, choices):
                links = links_of(self._game.rays, rearranged(public.tiles, move))
                if links not in reaches:
                    reaches.append(links)
                    yield move
        elif public.phase == "take":
            piles = self._deck.picked(matching_piles(public, seat), public.pile_sizes)
            for count in range(len(piles) + 1):
                yield models.EnixTake(type="take", piles=tuple(sorted(piles[:count])))
        elif public.phase in ("refill", "restock"):
            tops = public.pile_tops
            yield from (
                models.EnixDraw(type="draw", pile=tops.index(t)) for t in ENERGIES if t in tops
            )
        else:
            yield from (move for move in choices.moves if move.type != "enix")

    def importance(self, view: EnixView) -> float:
        # Most is at stake in a bid from a hand large enough for a stop.
        return 1 if view.public.phase == "bid" and len(view.hand) >= len(ENERGIES) else _ROUTINE

    def interrupters(self, state: EnixState) -> Sequence[int]:
        # The quick policy cuts in only on a walk.
        if state.public.phase != "walk":
            return ()
        holders = (n for n, hand in enumerate(state.hands) if not self._deck.enix.isdisjoint(hand))
        return [seat for seat in holders if seat not in state.public.awaited]

    def quick_move(self, state: EnixState, seat: int, chance: Chance) -> EnixMove | None:
        # Listing is dear, and the policy reads the choices only for a tile action.
        choices = self._game.choices(state, seat) if state.public.phase == "tile" else _UNLISTED
        return self._quick.choose(self._game.view(state, seat), choices, chance)

    def step(self, state: EnixState, seat: int, move: EnixMove, chance: Chance) -> EnixState:
        draft = Draft(self._deck, self._game.rays, state, chance)
        draft.move(seat, move)
        return draft.state()

    def estimate(self, start: EnixState, state: EnixState, seat: int) -> float | None:
        if state.public.round == start.public.round:
            return None
        return evaluation.winning(self._deck, state)[seat]

    def explain(self, view: EnixView, choices: EnixChoices, finding: Finding[EnixMove]) -> Reason:
        return reason_for(self._game, view, self.seat(view), finding)
