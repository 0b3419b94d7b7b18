"""Lookups of the cards, the score of a hand, and the result of a match."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from roadgames.games.enix.board.components import EnixBoard
from roadgames.games.enix.board.layout import ENERGIES, Energy
from roadgames.games.enix.models import TARGET, EnixEnding
from roadgames.games.interface import TURN_LIMIT, Result


class Deck:
    """A board's cards. `values`, `energies` and `faces` are lists indexed by card."""

    def __init__(self, board: EnixBoard) -> None:
        self.cards = cards = board.cards
        self.reshuffle_at_once = board.reshuffle_at_once
        self.values = [card.value or 0 for card in cards]
        self.energies = [card.energy for card in cards]
        self.enix = frozenset(index for index, card in enumerate(cards) if card.value is None)
        self.faces: list[JsonValue] = [
            {"id": index, **card.model_dump(mode="json", exclude={"actions"})}
            for index, card in enumerate(cards)
        ]
        """A card as events give it, so that a log can be read without the board."""

    def can_bid(self, hand: Iterable[int]) -> bool:
        """Tell whether a hand has a card with a value."""
        return not self.enix.issuperset(hand)

    def picked(self, piles: Iterable[int], pile_sizes: Sequence[int]) -> list[int]:
        """List those of the piles named whose tops a pick-up gets, in order (ENX-R10).

        A pile's last card comes last, since the reshuffle takes away the other tops.
        """
        piles = sorted(piles)
        if not self.reshuffle_at_once:
            return piles
        last_cards = [pile for pile in piles if pile_sizes[pile] == 1]
        return [pile for pile in piles if pile not in last_cards] + last_cards[:1]

    def total(self, hand: Iterable[int]) -> int:
        """Return the sum of the values of a hand's cards."""
        return sum(map(self.values.__getitem__, hand))

    def score(self, hand: Sequence[int]) -> float:
        """Return a hand's total, halved for each ENIX card (ENX-32). A float holds it exactly."""
        return self.total(hand) / (1 << len(self.enix.intersection(hand)))

    def missing(self, hand: Iterable[int]) -> list[Energy]:
        """List the energies that a hand lacks. An ENIX card is none (ENX-R5)."""
        held = {self.energies[card] for card in hand if card not in self.enix}
        return [energy for energy in ENERGIES if energy not in held]


def result_of(ending: EnixEnding) -> Result:
    """Find the winners (ENX-R12). The rest rank by nearness to 25, those who are out last."""
    scores = [each.score for each in ending.scores]

    def best_of(seats: Iterable[int]) -> tuple[int, ...]:
        standing = [seat for seat in seats if scores[seat] <= TARGET]
        best = max((scores[seat] for seat in standing), default=None)
        return tuple(seat for seat in standing if scores[seat] == best)

    winners = best_of(range(len(scores)))
    if len(winners) > 1:
        winners = best_of(ending.callers) or winners
    keys = [
        (seat not in winners, score > TARGET, abs(TARGET - score))
        for seat, score in enumerate(scores)
    ]
    ranks = tuple(1 + sum(other < key for other in keys) for key in keys)
    return Result(winners=winners, ranks=ranks, reason="stopped" if ending.callers else TURN_LIMIT)
