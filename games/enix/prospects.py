"""How likely each hand is to win from a round's start, by weights fitted to played games."""

from collections import Counter

from roadgames.games.common.search_odds import Signs, odds
from roadgames.games.enix import weights
from roadgames.games.enix.deck import Deck
from roadgames.games.enix.shapes import TARGET, Cards, EnixState

_NEAR = 21
_MOST_SPARES = 4
_FARTHEST = 25


def winning(deck: Deck, state: EnixState) -> list[float]:
    """Give each seat's chance of winning."""
    return odds(hand_signs(deck, state), weights.HAND)


def hand_signs(deck: Deck, state: EnixState) -> list[Signs]:
    """Measure each hand: for the race to a stop, and for the count, as far as one is near."""
    races = [_race(deck, hand, state) for hand in state.hands]
    is_due = any(signs[0] for signs in races)
    is_near = not is_due and any(signs[1] for signs in races)
    rows: list[Signs] = []
    for race, hand in zip(races, state.hands, strict=True):
        score = deck.score(hand)
        count = [max(score, 0) * (score <= TARGET), score > TARGET, _nearness(score) ** 2]
        rows.append(
            [
                *(sign * (not is_due) for sign in race),
                race[0],
                *(sign * weight for weight in (is_due, is_near, not is_due) for sign in count),
            ]
        )
    return rows


def _nearness(total: float) -> float:
    """Rate a total from 0 to 1, rising over the last ten points before the target."""
    return max(total - TARGET + 10, 0) / 10 if total <= TARGET else 0


def _race(deck: Deck, hand: Cards, state: EnixState) -> Signs:
    """Lead with whether the hand would stop now, and whether it has all six energies."""
    total, missing = deck.total(hand), deck.missing(hand)
    valued = [card for card in hand if card not in deck.enix]
    held = Counter([deck.energies[card] for card in valued])
    spares = [deck.values[card] for card in valued if held[deck.energies[card]] > 1]
    # A bid must be laid each round, and only a spare card costs no energy.
    after_bid = max([_nearness(total - value) for value in spares], default=0)
    has_all, lacks_one = not missing, len(missing) == 1
    is_ready = has_all and (_NEAR <= total <= TARGET or _NEAR <= deck.score(hand) <= TARGET)
    return [
        is_ready,
        has_all,
        lacks_one,
        -len(missing),
        min(len(valued) - len(held), _MOST_SPARES),
        bool(spares),
        bool(spares) and has_all,
        bool(spares) and lacks_one,
        len(hand) - len(valued),
        -min(max(TARGET - total, 0), _FARTHEST),
        -min(max(total - TARGET, 0), _FARTHEST),
        after_bid,
        after_bid * has_all,
        after_bid * lacks_one,
        sum([energy in state.public.pile_tops for energy in missing]) / max(len(missing), 1),
    ]
