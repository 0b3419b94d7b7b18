"""Each seat's time for its turn."""

from roadgames.games.table import Table
from roadgames.server.seating import Occupant, Occupants

_STOPPED = {"deadline": None, "shares_turn": False}


def wind(occupants: Occupants, table: Table, deadline: float, renewed: set[int]) -> Occupants:
    """Run the clocks of the people being waited for. One that starts now ends at `deadline`.

    No clock runs while a seat is open: nobody should lose time before the table is full.
    """
    awaited = () if any(each.kind == "open" for each in occupants) else table.to_move
    started = {"deadline": deadline, "shares_turn": len(awaited) > 1}

    def wound(seat: int, occupant: Occupant) -> Occupant:
        if seat not in awaited or not occupant.is_for_person:
            return occupant if occupant.deadline is None else occupant.model_copy(update=_STOPPED)
        # It runs on while a bot stands in, so that handing the seat over and back buys no time.
        is_running = occupant.deadline is not None and seat not in renewed
        return occupant if is_running else occupant.model_copy(update=started)

    return tuple(wound(seat, occupant) for seat, occupant in enumerate(occupants))


def stop(occupants: Occupants) -> Occupants:
    """Stop every clock."""
    return tuple(occupant.model_copy(update=_STOPPED) for occupant in occupants)


def begin_anew(occupants: Occupants, before: Table, after: Table, mover: int | None) -> set[int]:
    """Name the seats whose turn is a new one, if they are still waited for.

    The steps of one turn share a clock, but a sealed bid and the turn that follows it do not.
    """
    if after.turn != before.turn:
        return set(range(len(occupants)))
    if mover is None or not occupants[mover].shares_turn:
        return set()
    still_deciding = (set(before.to_move) & set(after.to_move)) - {mover}
    return set() if still_deciding else {mover}
