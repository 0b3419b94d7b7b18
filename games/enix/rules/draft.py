"""Plays one legal move, and all that follows from it until someone must choose again."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from roadgames.games.chance import Chance
from roadgames.games.enix.board.components import HAND, PILES
from roadgames.games.enix.board.layout import Energy, Rays, links_of
from roadgames.games.enix.models import (
    LAST_ROUND,
    EnixCap,
    EnixEnding,
    EnixMove,
    EnixPublic,
    EnixScore,
    EnixState,
    EnixTurn,
    Phase,
    Sealed,
    Seats,
)
from roadgames.games.enix.rules.cards import CardDraft
from roadgames.games.enix.rules.deck import Deck, result_of
from roadgames.games.enix.rules.legality import affordable, rearranged, victims
from roadgames.games.interface import Event


class Draft:
    """A working copy of a state. Each step ends by asking someone, or by calling the next step."""

    def __init__(self, deck: Deck, rays: Rays, state: EnixState, chance: Chance) -> None:
        self._deck, self._rays, self._chance = deck, rays, chance
        self.events: list[Event] = []
        self._cards = CardDraft(deck, state, chance, self.events)
        self._sealed, self._questions = list(state.sealed), list(state.questions)
        public = state.public
        self._round, self._phase, self._awaited = public.round, public.phase, public.awaited
        self._tiles, self._links, self._cap = public.tiles, public.links, public.cap
        self._pawns, self._laid = list(public.pawns), list(public.laid)
        self._bidders, self._queue = public.bidders, list(public.queue)
        self._turn, self._ending = public.turn, public.ending

    def state(self) -> EnixState:
        """Return the state that the copy has reached."""
        cards = self._cards
        public = EnixPublic(
            round=self._round,
            phase=self._phase,
            awaited=self._awaited,
            tiles=self._tiles,
            links=self._links,
            cap=self._cap,
            pawns=tuple(self._pawns),
            hand_sizes=tuple(map(len, cards.hands)),
            backs=tuple(cards.backs),
            pile_sizes=tuple(map(len, cards.piles)),
            pile_tops=tuple(cards.tops()),
            discards=cards.discards,
            bidders=self._bidders,
            laid=tuple(self._laid),
            queue=tuple(self._queue),
            turn=self._turn,
            ending=self._ending,
        )
        return EnixState(
            public=public,
            hands=tuple(cards.hands),
            piles=tuple(cards.piles),
            sealed=tuple(self._sealed),
            questions=tuple(self._questions),
        )

    def move(self, seat: int, move: EnixMove) -> None:
        """Play a move that has been checked."""
        self._questions[seat] += 1
        if move.type == "enix":
            self._play_enix(seat, move)
        elif move.type == "bid" or move.type == "stop":
            self._seal(seat, move.card if move.type == "bid" else "stop")
        elif self._turn:
            self._move_in_turn(self._turn, move)
        elif move.type == "draw":
            self._cards.restock(seat, move.pile)
            self._open_bids(seat + 1)

    def begin_round(self) -> None:
        """Start the next round, or end the game at its limit (ENX-R13)."""
        if self._round == LAST_ROUND:
            self._end(())
        else:
            self._round += 1
            self._tell("round_began", round=self._round)
            self._open_bids(0)

    def _tell(self, code: str, **params: Any) -> None:
        self.events.append(Event(code=code, params=params))

    def _ask(self, phase: Phase, *seats: int) -> None:
        self._phase, self._awaited = phase, seats

    # Bids and battles

    def _open_bids(self, first_to_restock: int) -> None:
        able = [self._deck.can_bid(hand) for hand in self._cards.hands]
        unable = [seat for seat, can in enumerate(able) if not can]
        restocking = [seat for seat in unable if seat >= first_to_restock]
        if restocking and any(self._cards.piles):
            self._ask("restock", restocking[0])
            return
        for seat in unable:
            self._tell("sat_out", seat=seat)
        self._bidders = tuple(seat for seat, can in enumerate(able) if can)
        self._ask("bid", *self._bidders)

    def _seal(self, seat: int, choice: Sealed) -> None:
        self._sealed[seat] = choice
        self._awaited = tuple(other for other in self._awaited if other != seat)
        self._tell("sealed", seat=seat)
        if not self._awaited:
            self._reveal()

    def _reveal(self) -> None:
        sealed, self._sealed, self._bidders = self._sealed, [None] * len(self._sealed), ()
        if "stop" in sealed:
            # The bids have not left the hands, so they count (ENX-31).
            self._end(tuple(seat for seat, choice in enumerate(sealed) if choice == "stop"))
            return
        values = {}
        for seat, card in enumerate(sealed):
            if isinstance(card, int):
                self._cards.show(seat, card)
                self._laid[seat] += (card,)
                values[seat] = self._deck.values[card]
                self._tell("revealed", seat=seat, card=self._deck.faces[card])
        order = sorted(values, key=values.__getitem__, reverse=True)
        self._queue[:0] = [tuple(tied) for _, tied in groupby(order, values.__getitem__)]
        self._next_in_queue()

    def _next_in_queue(self) -> None:
        if not self._queue:
            self.begin_round()
        elif len(group := self._queue.pop(0)) > 1:
            self._begin_battle(group)
        else:
            self._begin_turn(group[0])

    def _begin_battle(self, tied: Seats) -> None:
        self._tell("battle", seats=list(tied))
        self._bidders = tuple(seat for seat in tied if self._deck.can_bid(self._cards.hands[seat]))
        behind = self._chance.shuffled(seat for seat in tied if seat not in self._bidders)
        for seat in behind:
            self._tell("fell_behind", seat=seat)
        self._queue[:0] = [(seat,) for seat in behind]
        if self._bidders:
            self._ask("battle", *self._bidders)
        else:
            self._next_in_queue()

    def _end(self, callers: Seats) -> None:
        scores = tuple(
            EnixScore(hand=hand, total=self._deck.total(hand), score=self._deck.score(hand))
            for hand in self._cards.hands
        )
        self._ending = EnixEnding(callers=callers, scores=scores)
        for seat in callers:
            self._tell("stop_called", seat=seat)
        for seat, counted in enumerate(scores):
            self._tell("scored", seat=seat, total=counted.total, score=counted.score)
        result = result_of(self._ending)
        self._tell("game_over", reason=result.reason, winners=list(result.winners))
        self._ask("over")

    # A turn

    def _begin_turn(self, seat: int) -> None:
        laid = self._laid[seat]
        actions, points = self._deck.cards[laid[-1]].actions, self._deck.total(laid)
        self._tell("turn_began", seat=seat, points=points)
        self._act(EnixTurn(seat=seat, actions=actions, points=points, visited=(self._pawns[seat],)))

    def _ask_mover(self, phase: Phase, turn: EnixTurn) -> None:
        self._turn = turn
        self._ask(phase, turn.seat)

    def _move_in_turn(self, turn: EnixTurn, move: EnixMove) -> None:
        seat = turn.seat
        if move.type == "rotate" or move.type == "relocate":
            self._tiles = rearranged(self._tiles, move)
            self._links = links_of(self._rays, self._tiles)
            details = move.model_dump(mode="json", exclude={"type"})
            self._tell("rotated" if move.type == "rotate" else "relocated", seat=seat, **details)
            self._act(turn)
        elif move.type == "hop":
            cost = self._links[self._pawns[seat]][move.tile]
            self._tell("hopped", seat=seat, tile=move.tile, cost=cost)
            paid = turn.model_copy(update={"points": turn.points - cost, "hopped": True})
            self._arrive(paid, move.tile)
        elif move.type == "stay":
            self._tell("stayed", seat=seat, tile=self._pawns[seat])
            self._end_walk(turn)
        elif move.type == "take":
            self._take(turn, move.piles)
        elif move.type == "steal":
            for victim in sorted(move.seats):
                self._cards.steal(seat, victim)
            if not move.seats:
                self._tell("spared", seat=seat)
            self._offer_refill(turn)
        elif move.type == "draw":
            self._cards.refill(seat, move.pile)
            self._end_turn(seat)

    def _act(self, turn: EnixTurn) -> None:
        if not turn.actions:
            self._walk(turn)
            return
        action, turn = turn.actions[0], turn.model_copy(update={"actions": turn.actions[1:]})
        if action.type == "tile":
            self._ask_mover("tile", turn)
        elif action.type == "blackout":
            self._move_cap("blackout", turn.seat, action.tile)
            self._act(turn)
        elif action.tile in turn.visited or self._cap in (action.tile, self._pawns[turn.seat]):
            why = "visited" if action.tile in turn.visited else "cap"
            self._tell("jump_skipped", seat=turn.seat, tile=action.tile, why=why)
            self._act(turn)
        else:
            self._tell("jumped", seat=turn.seat, tile=action.tile)
            self._arrive(turn, action.tile)

    def _arrive(self, turn: EnixTurn, tile: Energy) -> None:
        self._pawns[turn.seat] = tile
        turn = turn.model_copy(update={"visited": (*turn.visited, tile)})
        if tile in self._cards.tops():
            self._ask_mover("take", turn)
        else:
            self._act(turn)

    def _take(self, turn: EnixTurn, named: Sequence[int]) -> None:
        piles = self._deck.picked(named, list(map(len, self._cards.piles)))
        is_cut_short = self._cards.take(turn.seat, piles) and self._deck.reshuffle_at_once
        picked = turn.picked + len(piles)
        # Without a limit, ENIX cards could be played and picked up again for ever.
        if is_cut_short and picked < PILES and self._pawns[turn.seat] in self._cards.tops():
            self._ask_mover("take", turn.model_copy(update={"picked": picked}))
        else:
            self._act(turn.model_copy(update={"picked": 0}))

    def _walk(self, turn: EnixTurn) -> None:
        # A mover whom only the cap stops is asked too, whatever their hand: they may lift it.
        if affordable(self._links, self._pawns[turn.seat], turn):
            self._ask_mover("walk", turn)
            return
        if turn.points > 0 and not turn.hopped:
            self._tell("stuck", seat=turn.seat)
        self._end_walk(turn)

    def _end_walk(self, turn: EnixTurn) -> None:
        turn = turn.model_copy(update={"points": 0})
        if victims(self._pawns, list(map(len, self._cards.hands)), turn.seat):
            self._ask_mover("steal", turn)
        else:
            self._offer_refill(turn)

    def _offer_refill(self, turn: EnixTurn) -> None:
        if len(self._cards.hands[turn.seat]) < HAND and any(self._cards.piles):
            self._ask_mover("refill", turn)
        else:
            self._end_turn(turn.seat)

    def _end_turn(self, seat: int) -> None:
        self._cards.discard(self._laid[seat])
        self._laid[seat], self._turn = (), None
        if not all(self._cards.piles):
            self._cards.reshuffle()
        self._next_in_queue()

    # The cap

    def _move_cap(self, code: str, seat: int, tile: Energy) -> None:
        self._cap = None if self._cap == tile else tile
        self._tell(code, seat=seat, tile=tile, lifted=self._cap is None)

    def _play_enix(self, seat: int, move: EnixCap) -> None:
        self._cards.show(seat, move.card)
        self._cards.discard((move.card,))
        self._move_cap("enix_played", seat, move.tile)
        if (turn := self._turn) is None:
            return
        if turn.seat != seat:
            self._questions[turn.seat] += 1
        moving = self._phase == "walk" or (turn.hopped and turn.points > 0)
        halted = moving and self._cap == self._pawns[turn.seat]
        if halted:
            self._tell("halted", seat=turn.seat)
            self._turn = turn.model_copy(update={"points": 0})
        # The card may also have been the last that the only victim held.
        if self._phase == "steal" or (halted and self._phase == "walk"):
            self._end_walk(turn)
