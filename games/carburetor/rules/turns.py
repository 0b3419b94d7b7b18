"""The order of a turn (CAR-7 to 13). A step in which the player has no choice plays itself."""

from roadgames.games.carburetor.constants import ACTIONS_EACH, BRIBE_FACTOR, MONOPOLY_ERA, PLANTS
from roadgames.games.carburetor.models import CarburetorMove
from roadgames.games.carburetor.rules import actions, legality, market, production, turn_start
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.chance import Chance
from roadgames.games.common.hexes import SIDES


def roll(chance: Chance) -> int:
    """Roll one die."""
    return 1 + chance.below(SIDES)


def first_player(seats: int, chance: Chance) -> int:
    """Roll for the first player (CAR-5). Those who tie for the highest roll again."""
    rolling = list(range(seats))
    while len(rolling) > 1:
        rolls = [roll(chance) for _ in rolling]
        rolling = [seat for seat, die in zip(rolling, rolls, strict=True) if die == max(rolls)]
    return rolling[0]


def perform(draft: Draft, move: CarburetorMove) -> None:
    """Do what the move itself says, which needs no chance, or raise IllegalMove."""
    legality.check_phase(draft, move)
    if move.type == "place":
        seat, draft.placing = draft.placing[0], draft.placing[1:]
        draft.place(seat, move.cell)
        draft.tell("placed", seat=seat, cell=move.cell)
        draft.meet_terrorist(move.cell)
    elif move.type == "terrorist":
        turn_start.move_terrorist(draft, move.cell)
    elif move.type == "produce":
        production.burn(draft, move.burns)
    else:
        actions.take_all(draft, move.actions)
        if move.type == "finish":
            market.buy(draft, move)


def carry_on(draft: Draft, move: CarburetorMove, chance: Chance) -> None:
    """Play on from a performed move, up to the next choice or the end."""
    if draft.placing or (move.type == "act" and _has_choice(draft)):
        return
    _next_step(draft, chance)
    while draft.phase != "over" and not _has_choice(draft):
        if draft.phase == "terrorist" and draft.terrorists:
            turn_start.move_terrorist(draft, draft.terrorists[0])
        elif draft.phase == "produce":
            production.burn(draft, ())
        _next_step(draft, chance)


def buyout_price(draft: Draft) -> int:
    """Return the sum that the current player's cash must exceed for a monopoly (CAR-R12)."""
    seat = draft.current
    plants = sum(PLANTS[plant.kind].build for plant in draft.plants.values() if plant.owner != seat)
    return BRIBE_FACTOR * plants + max(draft.cash[:seat] + draft.cash[seat + 1 :])


def has_monopoly(draft: Draft) -> bool:
    """Tell whether the current player would win by ending the turn now."""
    rich = draft.era >= MONOPOLY_ERA and draft.cash[draft.current] > buyout_price(draft)
    return rich and bool(draft.own_plants())


def _has_choice(draft: Draft) -> bool:
    if draft.phase == "terrorist":
        return len(turn_start.terrorist_options(draft)) > 1
    if draft.phase == "produce":
        return any(production.have_room(draft).values())
    if draft.phase == "act":
        return any(draft.actions_left) or market.can_buy(draft)
    return bool(draft.placing)


def _next_step(draft: Draft, chance: Chance) -> None:
    match draft.phase:
        case "setup":
            _begin_turn(draft, draft.first, chance)
        case "terrorist":
            draft.phase = "produce"
            turn_start.draw_card(draft, chance)
        case "era":
            draft.phase = "produce"
            turn_start.shift_fuels(draft)
        case "produce":
            draft.phase = "act"
            draft.actions_left = [ACTIONS_EACH] * len(draft.crews[draft.current])
        case _:
            _end_turn(draft, chance)
    if draft.phase == "produce":
        production.collect(draft)


def _begin_turn(draft: Draft, seat: int, chance: Chance) -> None:
    draft.pass_turn_to(seat)
    draft.phase, draft.die, draft.card = "terrorist", roll(chance), None
    draft.tell("turn_began", turn=draft.turn, die=draft.die)


def _end_turn(draft: Draft, chance: Chance) -> None:
    seat = draft.current
    following = (seat + 1) % len(draft.cash)
    draft.discounts, draft.actions_left = {}, []
    if has_monopoly(draft):
        draft.phase, draft.monopolist = "over", seat
        draft.tell("monopoly", cash=draft.cash[seat], price=buyout_price(draft))
    elif draft.last_round and following == draft.first:
        draft.phase = "over"
        draft.tell("time_up", seat=None)
    else:
        _begin_turn(draft, following, chance)
