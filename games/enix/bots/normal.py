"""The `normal` level: gathers the six energies, steers its total towards 25, and stops near it."""

from collections.abc import Iterator, Sequence

from roadgames.games.chance import Chance
from roadgames.games.common.hexes import SIDES, neighbours, opposite
from roadgames.games.enix import models
from roadgames.games.enix.board.components import EnixAction
from roadgames.games.enix.board.layout import ENERGIES, Energy, Links, links_of
from roadgames.games.enix.bots.heuristics import HandHeuristic, Parameters, UnseenCard, closeness
from roadgames.games.enix.models import TARGET, EnixChoices, EnixMove, EnixPublic, EnixView
from roadgames.games.enix.rules.game import STAY, STOP, Enix
from roadgames.games.enix.rules.legality import matching_piles, open_hops, rearranged

_PATIENT_ROUNDS = 12
_WORTH_GUARDING = 15
_TILES_TRIED = 2


class NormalBot:
    """Looks one turn ahead, and counts no cards."""

    def __init__(self, game: Enix, parameters: Parameters | None = None) -> None:
        self._deck, self._rays = game.deck, game.rays
        self.unseen = UnseenCard(game.deck, parameters or Parameters())

    def choose(self, view: EnixView, choices: EnixChoices, chance: Chance) -> EnixMove | None:
        """Play an ENIX card if this is the moment, else answer the question put, if any."""
        public, seat = view.public, view.seat
        if seat is None:
            return None
        if (cap := self._enix(view, seat)) or seat not in public.awaited:
            return cap
        if public.phase in ("bid", "battle"):
            return self.bid(view, seat)
        heuristic = HandHeuristic(self.unseen, public, seat, view.hand)
        here, turn = public.pawns[seat], public.turn
        if public.phase == "take":
            piles = self._deck.picked(matching_piles(public, seat), public.pile_sizes)
            piles = piles[: heuristic.pick_up(here)[1]]
            return models.EnixTake(type="take", piles=tuple(sorted(piles)))
        if public.phase == "steal":
            return models.EnixSteal(type="steal", seats=heuristic.whom_to_rob())
        if public.phase == "walk" and turn:
            worth, tile = heuristic.walk(
                public.links, here, turn.points, (*turn.visited, public.cap)
            )
            if (
                tile is None
                or public.cap == here
                or (turn.hopped and worth <= heuristic.rest(here))
            ):
                return STAY
            return models.EnixHop(type="hop", tile=tile)
        if public.phase == "tile" and turn:
            return self.ranked_tile_moves(heuristic, public, turn, choices)[0]
        stocked = chance.shuffled(pile for pile, size in enumerate(public.pile_sizes) if size)
        pile = max(stocked, key=lambda pile: public.pile_tops[pile] in heuristic.missing)
        return models.EnixDraw(type="draw", pile=pile)

    def _enix(self, view: EnixView, seat: int) -> EnixMove | None:
        card = next((card for card in view.hand if card in self._deck.enix), None)
        if card is None:
            return None
        score = self._deck.score(view.hand)
        if score > 0 and closeness(score) >= closeness(2 * score):
            return None
        tile = _cap_target(view.public, seat, 2 * score)
        return None if tile is None else models.EnixCap(type="enix", card=card, tile=tile)

    def bid(self, view: EnixView, seat: int) -> EnixMove:
        """Return the bid to seal, or a stop if the hand is good enough."""
        public, hand = view.public, view.hand
        enough = self.unseen.parameters.stop - max(public.round - _PATIENT_ROUNDS, 0) / 2
        ready = public.phase == "bid" and not self._deck.missing(hand)
        if ready and enough <= self._deck.score(hand) <= TARGET:
            return STOP
        return models.EnixBid(type="bid", card=self.ranked_bids(view, seat)[0])

    def ranked_bids(self, view: EnixView, seat: int) -> list[int]:
        """List the cards that may be bid, best first."""
        public, hand = view.public, view.hand

        def worth(card: int) -> float:
            heuristic = HandHeuristic(
                self.unseen, public, seat, [held for held in hand if held != card]
            )
            points = self._deck.total((*public.laid[seat], card))
            actions, start = self._deck.cards[card].actions, (public.pawns[seat],)
            return heuristic.worth + _turn(
                heuristic, public.links, public.cap, start, actions, points
            )

        valued = (card for card in hand if card not in self._deck.enix)
        return sorted(valued, key=worth, reverse=True)

    def ranked_tile_moves(
        self,
        heuristic: HandHeuristic,
        public: EnixPublic,
        turn: models.EnixTurn,
        choices: EnixChoices,
    ) -> list[models.EnixRotate | models.EnixRelocate]:
        """List some tile actions, best first."""

        def worth(move: models.EnixRotate | models.EnixRelocate) -> float:
            links = links_of(self._rays, rearranged(public.tiles, move))
            return _turn(heuristic, links, public.cap, turn.visited, turn.actions, turn.points)

        return sorted(self._tile_moves(heuristic, public, turn, choices), key=worth, reverse=True)

    def _tile_moves(
        self,
        heuristic: HandHeuristic,
        public: EnixPublic,
        turn: models.EnixTurn,
        choices: EnixChoices,
    ) -> Iterator[models.EnixRotate | models.EnixRelocate]:
        """Yield the turns of the tile that the walk starts from, and ways to bring others to it."""
        jumps = (action.tile for action in turn.actions if action.type == "jump")
        start = next(jumps, public.pawns[turn.seat])
        for sixths in range(1, SIDES):
            yield models.EnixRotate(type="rotate", tile=start, sixths=sixths)
        others = [tile for tile in ENERGIES if tile not in (start, public.cap, *turn.visited)]
        for tile in sorted(others, key=lambda tile: -heuristic.pick_ups[tile])[:_TILES_TRIED]:
            rays, place = self._rays[tile], public.tiles[tile]
            _, shortest = min((dots, side) for side, dots in enumerate(rays) if dots is not None)
            for side, cell in enumerate(neighbours(public.tiles[start].cell)):
                rotation = (opposite(side) - shortest) % SIDES
                if cell == place.cell and rotation != place.rotation:
                    sixths = (rotation - place.rotation) % SIDES
                    yield models.EnixRotate(type="rotate", tile=tile, sixths=sixths)
                elif choices.cells and cell in choices.cells[tile]:
                    yield models.EnixRelocate(
                        type="relocate", tile=tile, cell=cell, rotation=rotation
                    )


def _turn(
    heuristic: HandHeuristic,
    links: Links,
    cap: Energy | None,
    visited: tuple[Energy, ...],
    actions: Sequence[EnixAction],
    points: int,
) -> float:
    """Rate the rest of a turn, for a pawn on the last tile visited."""
    worth = 0.0
    for action in actions:
        if action.type == "tile":
            worth += heuristic.parameters.tile_action * (points > 0)
        elif action.type == "blackout":
            cap = None if cap == action.tile else action.tile
        elif action.tile not in visited and cap not in (action.tile, visited[-1]):
            visited += (action.tile,)
            worth += heuristic.pick_ups[action.tile]
    here = visited[-1]
    return worth + heuristic.walk(links, here, 0 if cap == here else points, (*visited, cap))[0]


def _cap_target(public: EnixPublic, seat: int, freed_score: float) -> Energy | None:
    """Name the tile to play an ENIX card on now, or None to wait for a better moment."""
    here, turn = public.pawns[seat], public.turn
    if public.phase == "walk" and turn:
        if turn.seat == seat:
            return None if open_hops(public, turn) else public.cap
        ahead = public.hand_sizes[turn.seat] > public.hand_sizes[seat]
        if ahead and public.pawns[turn.seat] != here and open_hops(public, turn):
            return public.pawns[turn.seat]
    # Anyone may be about to call a stop, and the card would halve a good total.
    if public.phase == "bid" and seat in public.awaited and freed_score >= _WORTH_GUARDING:
        return max((t for t in ENERGIES if t not in (here, public.cap)), key=public.pawns.count)
    return None
