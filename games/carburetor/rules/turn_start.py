"""The steps that begin a turn: a terrorist moves and a fate card is drawn (CAR-8, 9)."""

from roadgames.games.carburetor.board.components import CarburetorCashCard, Card
from roadgames.games.carburetor.constants import (
    CARDS,
    ERAS,
    FUELS,
    HIDEOUT_FACES,
    HIGHEST_MARK,
    LOWEST_MARK,
    MARKERS,
    MOST_TERRORISTS,
    Marker,
)
from roadgames.games.carburetor.rules import legality, production
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.chance import Chance

_HIGHEST_FALLING_FACE = 3


def heading(draft: Draft, cell: str) -> str | None:
    """Return where this turn's die sends a terrorist, or None if it faces deep water."""
    assert draft.die is not None
    return draft.island.across[cell][draft.die - 1]


def terrorist_options(draft: Draft) -> list[str]:
    """List the terrorists' cells. If all face water, one stands for them all."""
    cells = list(dict.fromkeys(draft.terrorists))
    return cells if any(heading(draft, cell) for cell in cells) else cells[:1]


def move_terrorist(draft: Draft, cell: str) -> None:
    """Move the terrorist on a cell the way that the die points (CAR-8), or raise IllegalMove."""
    legality.check_terrorist(draft, cell)
    if (to := heading(draft, cell)) is None:
        draft.tell("terrorist_stayed", cell=cell)
        return
    draft.terrorists.remove(cell)
    draft.tell("terrorist_moved", cell=cell, to=to)
    _arrive(draft, to)


def draw_card(draft: Draft, chance: Chance) -> None:
    """Draw a fate card and apply it (CAR-9).

    A new era leaves seats in `placing`. Once they have placed, the caller calls `shift_fuels`.
    """
    if len(draft.drawn) == CARDS:
        draft.drawn = ()
        draft.tell("reshuffled", seat=None)
    gone = set(draft.drawn)
    draft.card = chance.pick([number for number in range(CARDS) if number not in gone])
    draft.drawn = (*draft.drawn, draft.card)
    card = draft.board.cards[draft.card]
    draft.tell("card_drawn", name={"en": card.name.en, "fr": card.name.fr})
    _apply_card(draft, card)


def shift_fuels(draft: Draft) -> None:
    """Move the fuel prices along their curves, for the era that has just begun (CAR-38)."""
    for fuel in FUELS:
        curve = draft.board.curves[fuel]
        if change := curve[draft.era - 1] - curve[draft.era - 2]:
            _shift(draft, fuel, change)


def _apply_card(draft: Draft, card: Card) -> None:
    assert draft.die is not None
    if card.effect == "drift":
        _shift(draft, card.marker, 1 if draft.die > _HIGHEST_FALLING_FACE else -1)
    elif card.effect == "shift":
        _shift(draft, card.marker, card.by)
    elif card.effect == "cash":
        _settle(draft, card)
    elif card.effect == "contract":
        _award(draft, card.amounts[draft.era - 1])
    elif card.effect == "aid":
        _aid(draft, card.amount)
    elif card.effect == "terrorist":
        _appear(draft, draft.board.hideouts[HIDEOUT_FACES.index(card.hideout)])
    elif card.effect == "era":
        _advance_era(draft)
    else:
        _shift(draft, MARKERS[draft.die - 1], 1 if card.effect == "rise" else -1)


def _shift(draft: Draft, marker: Marker, by: int) -> None:
    before = draft.markers[marker]
    after = draft.markers[marker] = min(max(before + by, LOWEST_MARK), HIGHEST_MARK)
    draft.tell("marker_moved", seat=None, marker=marker, by=after - before, value=after)


def _settle(draft: Draft, card: CarburetorCashCard) -> None:
    times = sum(plant.kind == card.per for plant in draft.own_plants()) if card.per else 1
    amount = max(card.amount * times, -draft.cash[draft.current])
    if amount:
        draft.earn(amount, "card")
    draft.tell("card_settled", amount=amount)


def _award(draft: Draft, amount: int) -> None:
    yields = production.clean_yields(draft)
    best = max(yields)
    winners = [seat for seat, each in enumerate(yields) if each == best > 0]
    if not winners or not (share := amount // len(winners)):
        draft.tell("contract_lapsed", seat=None)
        return
    for seat in winners:
        draft.grant(seat, share)
        draft.tell("contract_won", seat=seat, amount=share, output=best)


def _aid(draft: Draft, fund: int) -> None:
    seats = len(draft.cash)
    for place in range(1, seats):
        if amount := fund * place // sum(range(seats)):
            seat = (draft.first + place) % seats
            draft.grant(seat, amount)
            draft.tell("card_settled", seat=seat, amount=amount)


def _advance_era(draft: Draft) -> None:
    if draft.era == ERAS:
        draft.last_round = True
        draft.tell("last_round", seat=None)
        return
    draft.era += 1
    draft.phase = "era"
    draft.tell("era_began", seat=None, era=draft.era)
    seats = len(draft.cash)
    for seat in ((draft.current + step) % seats for step in range(seats)):
        if draft.spare_pieces(seat):
            draft.placing = (*draft.placing, seat)
        else:
            draft.tell("gift_lapsed", seat=seat)


def _appear(draft: Draft, hideout: str) -> None:
    if len(draft.terrorists) == MOST_TERRORISTS:
        draft.tell("no_terrorist_left", seat=None)
        return
    draft.tell("terrorist_appeared", seat=None, cell=hideout)
    _arrive(draft, hideout)


def _arrive(draft: Draft, cell: str) -> None:
    """Attack whatever is there and leave the board, or else stay (CAR-30 to 32)."""
    span, plant = draft.span(cell), draft.plant_on.get(cell)
    if plant:
        draft.remove_plant(plant)
        draft.tell("plant_destroyed", seat=plant.owner, kind=plant.kind, cell=cell)
    if not draft.hold_prospectors(cell, span) and not plant:
        draft.terrorists.append(cell)
