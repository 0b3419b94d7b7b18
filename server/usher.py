"""People coming and going. The table is told whenever a seat changes hands."""

import time
from collections.abc import Callable

from roadgames.games.interface import Event
from roadgames.server import seating
from roadgames.server.ledger import Change, Ledger
from roadgames.server.messages import Invite, Joined, JoinRequest
from roadgames.server.moment import Moment
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.seating import Occupants


class Usher:
    """Each call may be repeated, and of several that race, each sees the others' outcome."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def join(self, match_id: str, request: JoinRequest) -> Joined:
        """Seat the holder of an invite. Of several who race for it, one wins."""
        joined: Joined

        def edit(moment: Moment) -> Change | None:
            nonlocal joined
            before = moment.match.occupants
            occupants, joined = seating.admit(before, request)
            if occupants is before:
                return None
            has_moved = before[joined.seat].token_hash is not None
            return Change(occupants, [_told("seat_moved", joined.seat)] if has_moved else [])

        self._ledger.amend(match_id, edit)
        return joined

    def offer_move(self, match_id: str, token: str | None) -> Invite:
        """Make an invite to a player's own seat. The old token works until that is used."""
        invite: Invite

        def edit(moment: Moment, seat: int) -> Change:
            nonlocal invite
            occupants, invite = seating.invite_again(moment.match.occupants, seat)
            return Change(occupants)

        self._as_player(match_id, token, edit)
        return invite

    def reissue(self, match_id: str, seat: int) -> Invite:
        """End a seat's token at once, and make an invite to it."""
        invite: Invite

        def edit(moment: Moment) -> Change:
            nonlocal invite
            occupants = moment.match.occupants
            if seat >= len(occupants) or not occupants[seat].is_for_person:
                raise Refusal(
                    ProblemCode.UNKNOWN_SEAT, f"This match has no seat {seat} for a person."
                )
            occupants, invite = seating.invite_again(occupants, seat)
            return Change(
                seating.changed(occupants, seat, token_hash=None), [_told("seat_reissued", seat)]
            )

        self._ledger.amend(match_id, edit)
        return invite

    def resign(self, match_id: str, token: str | None) -> bytes:
        """Give a match up. Like the next two, it returns the JSON of the seat's position."""

        def edit(moment: Moment, seat: int) -> Change | None:
            if moment.match.occupants[seat].resigned:
                return None
            moment.check_not_over()
            return Change(_resigned(moment, seat), [_told("seat_resigned", seat)])

        return self._as_player(match_id, token, edit)

    def hand_to_bot(self, match_id: str, token: str | None, level: str | None) -> bytes:
        """Have a bot play a seat until its person takes it back."""

        def edit(moment: Moment, seat: int) -> Change | None:
            occupants, spec = moment.match.occupants, moment.table.setup.spec
            wanted = level or spec.usual_level
            spec.check_level(wanted)
            seating.check_not_resigned(occupants[seat])
            if occupants[seat].level == wanted:
                return None
            moment.check_not_over()
            return Change(
                seating.changed(occupants, seat, level=wanted), [_told("seat_left", seat)]
            )

        return self._as_player(match_id, token, edit)

    def take_back(self, match_id: str, token: str | None) -> bytes:
        """Return a seat from its bot to its person."""

        def edit(moment: Moment, seat: int) -> Change | None:
            occupants = moment.match.occupants
            seating.check_not_resigned(occupants[seat])
            if occupants[seat].level is None:
                return None
            moment.check_not_over()
            if _has_passed(occupants[seat].deadline):
                message = (
                    "The time for this turn is up. Take the seat back once the bot has played it."
                )
                raise Refusal(ProblemCode.TURN_OVERDUE, message)
            return Change(
                seating.changed(occupants, seat, level=None), [_told("seat_returned", seat)]
            )

        return self._as_player(match_id, token, edit)

    def enforce_deadlines(self, match_id: str) -> None:
        """Give a bot the seats whose time is up, or resign them, as the match was set up."""

        def edit(moment: Moment) -> Change | None:
            occupants, resigns = moment.match.occupants, moment.match.on_timeout == "resign"
            late = [seat for seat, each in enumerate(occupants) if _has_passed(each.due_at)]
            level = moment.table.setup.spec.usual_level
            for seat in late:
                occupants = seating.changed(occupants, seat, level=level, resigned=resigns)
            code = "seat_forfeited" if resigns else "seat_timed_out"
            return Change(occupants, [_told(code, seat) for seat in late]) if late else None

        self._ledger.amend(match_id, edit)

    def _as_player(
        self, match_id: str, token: str | None, edit: Callable[[Moment, int], Change | None]
    ) -> bytes:
        def seat_in(moment: Moment) -> int:
            return seating.require_seat(moment.match.occupants, token)

        after = self._ledger.amend(match_id, lambda moment: edit(moment, seat_in(moment)))
        return after.position(seat_in(after))


def _resigned(moment: Moment, seat: int) -> Occupants:
    # A bot plays on, so that the others can finish under the same rules.
    level = moment.table.setup.spec.usual_level
    return seating.changed(moment.match.occupants, seat, level=level, resigned=True)


def _has_passed(deadline: float | None) -> bool:
    return deadline is not None and deadline <= time.time()


def _told(code: str, seat: int) -> Event:
    return Event(code=code, params={"seat": seat})
