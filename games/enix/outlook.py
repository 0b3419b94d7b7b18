"""What the normal bot thinks that cards and walks are worth, in points of score."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from roadgames.games.enix.deck import Deck
from roadgames.games.enix.layout import ENERGIES, Energy, Links
from roadgames.games.enix.legality import victims
from roadgames.games.enix.shapes import TARGET, EnixPublic

_GOING_OUT = 3.0


class Taste(NamedTuple):
    """What a bot would give for things, in points. The defaults are the normal bot's."""

    energy: float = 4.0
    card: float = 0.0
    """Any card, for the choice that it gives in later bids."""
    robbing: float = 0.7
    """The harm that a steal does to a rival."""
    ambush: float = 0.0
    """The same, while the walk is being planned."""
    tile_action: float = 1.0
    stop: int = 21
    """The lowest score that is worth a stop."""


def closeness(total: float) -> float:
    """Rate a total. One that is too high is a setback only, since the next bid can mend it."""
    return total if total <= TARGET else 2 * TARGET - total - _GOING_OUT


class Odds:
    """What an unseen card does to a total, on average over the whole deck."""

    def __init__(self, deck: Deck, taste: Taste) -> None:
        self.deck, self.taste = deck, taste
        self.mean = round(fmean(deck.values))
        self.gain = cache(self._gain)

    def _gain(self, total: int) -> float:
        after = fmean(closeness(total + value) for value in self.deck.values)
        return after - closeness(total) + self.taste.card


class Outlook:
    """One hand's wishes, given the piles and pawns."""

    def __init__(self, odds: Odds, public: EnixPublic, seat: int, hand: Sequence[int]) -> None:
        self._odds, self._public, self._seat = odds, public, seat
        self.taste = taste = odds.taste
        self._total = odds.deck.total(hand)
        self.missing = odds.deck.missing(hand)
        self.worth = closeness(self._total) - taste.energy * len(self.missing)
        self._luck = taste.energy * len(self.missing) / len(ENERGIES)
        self._steal = odds.gain(self._total) + self._luck + taste.ambush
        self.pick_ups = dict.fromkeys(ENERGIES, 0.0)
        for tile in filter(None, set(public.pile_tops)):
            self.pick_ups[tile] = self.pick_up(tile)[0]

    def pick_up(self, tile: Energy) -> tuple[float, int]:
        """Give the worth of a tile's pick-up, and how many of its tops to take."""
        bonus = self.taste.energy if tile in self.missing else 0
        return self._cards(self._public.pile_tops.count(tile), bonus, 0)

    def whom_to_rob(self) -> tuple[int, ...]:
        """Choose among the seats on this tile, the fullest hands first."""
        sizes = self._public.hand_sizes
        seats = sorted(victims(self._public.pawns, sizes, self._seat), key=lambda s: -sizes[s])
        bonus = self.taste.robbing + self._luck
        return tuple(sorted(seats[: self._cards(len(seats), 0, bonus)[1]]))

    def _cards(self, offered: int, first_bonus: float, bonus: float) -> tuple[float, int]:
        worth = 0.0
        for taken in range(offered):
            gain = self._odds.gain(self._total + taken * self._odds.mean) + bonus
            gain += 0 if taken else first_bonus
            if gain <= 0:
                return worth, taken
            worth += gain
        return worth, offered

    def rest(self, tile: Energy) -> float:
        """Rate ending the walk on a tile."""
        pawns = self._public.pawns
        return max(self._steal, 0) * (pawns.count(tile) - (pawns[self._seat] == tile))

    def walk(
        self, links: Links, here: Energy, points: int, closed: tuple[Energy | None, ...]
    ) -> tuple[float, Energy | None]:
        """Give the worth and the first hop of the best walk that leaves a tile, if any does."""
        best, first = 0.0, None
        for tile, cost in links[here].items():
            if cost <= points and tile not in closed:
                onward, _ = self.walk(links, tile, points - cost, (*closed, tile))
                worth = self.pick_ups[tile] + max(onward, self.rest(tile))
                if first is None or worth > best:
                    best, first = worth, tile
        return (self.rest(here), None) if first is None else (best, first)
