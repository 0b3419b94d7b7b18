"""Moves cards between the hands, the piles and the discards while one move is played."""

from collections.abc import Sequence
from itertools import chain

from roadgames.games.chance import Chance
from roadgames.games.enix.board.components import HAND, PILES
from roadgames.games.enix.board.layout import Energy
from roadgames.games.enix.models import Cards, EnixState
from roadgames.games.enix.rules.deck import Deck
from roadgames.games.interface import Event


def split(cards: Sequence[int]) -> list[Cards]:
    """Make five piles, the larger ones first (ENX-4)."""
    return [tuple(cards[pile::PILES]) for pile in range(PILES)]


class CardDraft:
    """A working copy of where the cards are. It appends what it does to `events`."""

    def __init__(self, deck: Deck, state: EnixState, chance: Chance, events: list[Event]) -> None:
        self._deck, self._chance, self._events = deck, chance, events
        self.hands = list(state.hands)
        self.piles = list(state.piles)
        self.backs = list(state.public.backs)
        self.discards = state.public.discards

    def tops(self) -> list[Energy | None]:
        """Give the colour that each pile shows."""
        return [self._deck.energies[pile[-1]] if pile else None for pile in self.piles]

    def show(self, seat: int, card: int) -> None:
        """Take a card from a hand, for all to see."""
        self._remove(seat, card)
        backs = list(self.backs[seat])
        if self._deck.energies[card] in backs:
            backs.remove(self._deck.energies[card])
        self.backs[seat] = tuple(backs)

    def discard(self, cards: Cards) -> None:
        """Add cards that have been shown to the discards."""
        self.discards += cards

    def take(self, seat: int, piles: Sequence[int]) -> bool:
        """Pick up some tops, and tell whether that emptied a pile, which brings a reshuffle."""
        self._receive("took", seat, [self._pop(pile) for pile in piles])
        if has_run_out := not all(self.piles[pile] for pile in piles):
            self.reshuffle()
        return has_run_out

    def steal(self, seat: int, victim: int) -> None:
        """Move a random card, which only the two of them see."""
        card = self._chance.pick(self.hands[victim])
        self._remove(victim, card)
        self._add(seat, [card])
        # For all that the others know, one card of any colour may be gone.
        backs = self.backs[victim]
        self.backs[victim] = tuple(back for at, back in enumerate(backs) if back in backs[:at])
        face = self._deck.faces[card]
        self._events += [
            Event(code="stole", params={"seat": seat, "victim": victim}),
            Event(code="stolen", params={"card": face}, seats=(seat, victim)),
        ]

    def refill(self, seat: int, pile: int) -> None:
        """Draw up to five cards from one place, through any reshuffle (ENX-25)."""
        while (wanted := HAND - len(self.hands[seat])) > 0 and self.piles[pile]:
            self._draw(seat, pile, min(wanted, len(self.piles[pile])))

    def restock(self, seat: int, pile: int) -> None:
        """Draw until the hand can bid, or no card is left anywhere (ENX-R5)."""
        while not self._deck.can_bid(self.hands[seat]) and any(self.piles):
            # Only a reshuffle empties the chosen place, and it fills the first pile first.
            self._draw(seat, pile if self.piles[pile] else 0, 1)

    def reshuffle(self) -> None:
        """Deal the piles and the discards out again (ENX-23)."""
        if cards := [*chain(*self.piles), *self.discards]:
            self.piles, self.discards = split(self._chance.shuffled(cards)), ()
            self._events.append(Event(code="reshuffled", params={"cards": len(cards)}))

    def _draw(self, seat: int, pile: int, count: int) -> None:
        self._receive("drew", seat, [self._pop(pile) for _ in range(count)])
        if not self.piles[pile]:
            self.reshuffle()

    def _receive(self, code: str, seat: int, cards: list[int]) -> None:
        energies = [self._deck.energies[card] for card in cards]
        self._add(seat, cards)
        self.backs[seat] = tuple(sorted([*self.backs[seat], *energies]))
        self._events.append(Event(code=code, params={"seat": seat, "energies": [*energies]}))
        if cards:
            faces = [self._deck.faces[card] for card in cards]
            self._events.append(Event(code="received", params={"cards": faces}, seats=(seat,)))

    def _pop(self, pile: int) -> int:
        card, self.piles[pile] = self.piles[pile][-1], self.piles[pile][:-1]
        return card

    def _add(self, seat: int, cards: list[int]) -> None:
        self.hands[seat] = tuple(sorted([*self.hands[seat], *cards]))

    def _remove(self, seat: int, card: int) -> None:
        self.hands[seat] = tuple(held for held in self.hands[seat] if held != card)
