"""ENIX's rules behind the move interface."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from roadgames.games.chance import Chance
from roadgames.games.common.hexes import SIDES
from roadgames.games.enix import models
from roadgames.games.enix.board.components import HAND, EnixBoard, rays_of
from roadgames.games.enix.board.layout import ENERGIES, first_layout, free_cells, links_of
from roadgames.games.enix.models import EnixChoices, EnixMove, EnixPreview, EnixState, EnixView
from roadgames.games.enix.rules.cards import split
from roadgames.games.enix.rules.deck import Deck, result_of
from roadgames.games.enix.rules.draft import Draft
from roadgames.games.enix.rules.legality import (
    check,
    matching_piles,
    open_hops,
    rearranged,
    victims,
)
from roadgames.games.interface import Event, Game, Result

STOP = models.EnixStop(type="stop")
STAY = models.EnixStay(type="stay")
_ROTATIONS = [
    models.EnixRotate(type="rotate", tile=tile, sixths=sixths)
    for tile in ENERGIES
    for sixths in range(1, SIDES)
]


class Enix(Game[EnixState, EnixMove, EnixView, EnixChoices]):
    """The rules, bound to a set of tiles and cards."""

    def __init__(self, options: models.EnixOptions, board: EnixBoard) -> None:
        self.deck = Deck(board)
        self.rays = rays_of(board.tiles)
        self._bids = [models.EnixBid(type="bid", card=card) for card in range(len(board.cards))]
        self._caps = {
            card: [models.EnixCap(type="enix", card=card, tile=tile) for tile in ENERGIES]
            for card in self.deck.enix
        }

    def start(self, seats: int, chance: Chance) -> EnixState:
        tiles = first_layout(self.rays, chance)
        cards = chance.shuffled(range(len(self.deck.cards)))
        public = models.EnixPublic(
            round=0,
            phase="bid",
            awaited=(),
            tiles=tiles,
            links=links_of(self.rays, tiles),
            cap=None,
            pawns=("sun",) * seats,
            hand_sizes=(),
            backs=((),) * seats,
            pile_sizes=(),
            pile_tops=(),
            discards=(),
            bidders=(),
            laid=((),) * seats,
            queue=(),
            turn=None,
            ending=None,
        )
        dealt = EnixState(
            public=public,
            hands=tuple(tuple(sorted(cards[seat * HAND :][:HAND])) for seat in range(seats)),
            piles=tuple(split(cards[seats * HAND :])),
            sealed=(None,) * seats,
            questions=(0,) * seats,
        )
        draft = Draft(self.deck, self.rays, dealt, chance)
        draft.begin_round()
        return draft.state()

    def reshuffle(self, state: EnixState, chance: Chance) -> EnixState:
        cards = chance.shuffled(card for pile in state.piles for card in pile)
        tops = []
        # Everyone has seen the colour of each pile's top card.
        for energy in filter(None, state.public.pile_tops):
            tops.append(next(card for card in cards if self.deck.energies[card] == energy))
            cards.remove(tops[-1])
        # Picking the tops has left their colours rarer at the front.
        below, top = iter(chance.shuffled(cards)), iter(tops)
        piles = [(*islice(below, len(pile) - 1), next(top)) if pile else () for pile in state.piles]
        return state.model_copy(update={"piles": tuple(piles)})

    def to_move(self, state: EnixState) -> tuple[int, ...]:
        return state.public.awaited

    def decision(self, state: EnixState, seat: int) -> str | None:
        """Return a count of the seat's moves, and of the ENIX cards played by others in its turns.

        So a bid or an ENIX card on its way is never spoilt by what the others do meanwhile.
        """
        public = state.public
        asked = seat in public.awaited or not self.deck.enix.isdisjoint(state.hands[seat])
        return str(state.questions[seat]) if asked and not public.ending else None

    def choices(self, state: EnixState, seat: int) -> EnixChoices:
        public, hand = state.public, state.hands[seat]
        caps = [move for card in hand if card in self._caps for move in self._caps[card]]
        if seat not in public.awaited:
            return EnixChoices(moves=tuple(caps))
        if public.phase == "tile":
            cells = {tile: free_cells(public.tiles, tile) for tile in ENERGIES}
            return EnixChoices(moves=(*_ROTATIONS, *caps), cells=cells)
        return EnixChoices(moves=(*self._answers(public, seat, hand), *caps))

    def _answers(
        self, public: models.EnixPublic, seat: int, hand: models.Cards
    ) -> Iterator[EnixMove]:
        if public.phase in ("bid", "battle"):
            yield from (self._bids[card] for card in hand if card not in self.deck.enix)
            if public.phase == "bid" and not self.deck.missing(hand):
                yield STOP
        elif public.phase == "walk" and public.turn:
            tiles = open_hops(public, public.turn)
            yield from (models.EnixHop(type="hop", tile=tile) for tile in tiles)
            if public.turn.hopped or not tiles:
                yield STAY
        elif public.phase == "take":
            for piles in subsets(matching_piles(public, seat)):
                yield models.EnixTake(type="take", piles=piles)
        elif public.phase == "steal":
            for seats in subsets(victims(public.pawns, public.hand_sizes, seat)):
                yield models.EnixSteal(type="steal", seats=seats)
        else:
            stocked = (pile for pile, size in enumerate(public.pile_sizes) if size)
            yield from (models.EnixDraw(type="draw", pile=pile) for pile in stocked)

    def apply(
        self, state: EnixState, seat: int, move: EnixMove, chance: Chance
    ) -> tuple[EnixState, Sequence[Event]]:
        check(self.deck, self.view(state, seat), move)
        draft = Draft(self.deck, self.rays, state, chance)
        draft.move(seat, move)
        return draft.state(), draft.events

    def view(self, state: EnixState, seat: int | None) -> EnixView:
        if seat is None:
            return EnixView(seat=None, public=state.public, hand=(), sealed=None)
        hand, sealed = state.hands[seat], state.sealed[seat]
        return EnixView(seat=seat, public=state.public, hand=hand, sealed=sealed)

    def preview(self, view: EnixView, move: EnixMove) -> EnixPreview:
        check(self.deck, view, move)
        public = view.public
        if move.type == "bid" or move.type == "enix":
            return EnixPreview(score=self.deck.score([c for c in view.hand if c != move.card]))
        if move.type == "stop":
            return EnixPreview(score=self.deck.score(view.hand))
        if move.type == "rotate" or move.type == "relocate":
            return EnixPreview(links=links_of(self.rays, rearranged(public.tiles, move)))
        if move.type == "hop":
            return EnixPreview(cost=public.links[public.pawns[public.awaited[0]]][move.tile])
        if move.type == "take":
            return EnixPreview(cards=len(self.deck.picked(move.piles, public.pile_sizes)))
        if move.type == "steal":
            return EnixPreview(cards=len(move.seats))
        if move.type == "draw":
            return EnixPreview(cards=HAND - len(view.hand) if public.phase == "refill" else 1)
        return EnixPreview(cost=0)

    def result(self, state: EnixState) -> Result | None:
        ending = state.public.ending
        return None if ending is None else result_of(ending)

    def turn(self, state: EnixState) -> int:
        return state.public.round


def subsets(items: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Yield every choice among the items, the fullest first."""
    for size in range(len(items), -1, -1):
        yield from combinations(items, size)
