"""Who may sit in a seat. Tokens and invites are kept only as hashes."""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from roadgames.games.spec import GameSpec
from roadgames.geo.model import Model
from roadgames.server.messages import Invite, Joined, JoinRequest, Seat, SeatAccess, SeatKind
from roadgames.server.problems import ProblemCode, Refusal

_SECRET_BYTES = 24


class Occupant(Model):
    """A seat as it is stored."""

    name: str | None = None
    level: str | None = None
    """Set while a bot plays the seat."""
    token_hash: str | None = None
    invite_hash: str | None = None
    invite_is_unused: bool = False
    resigned: bool = False
    deadline: float | None = None
    shares_turn: bool = False
    """Its clock began while other seats were waited for too."""

    @property
    def kind(self) -> SeatKind:
        """Who makes the seat's moves."""
        if self.level is not None:
            return "bot"
        return "open" if self.token_hash is None else "person"

    @property
    def is_for_person(self) -> bool:
        """Whether it was made for a person, whoever plays it now."""
        return self.token_hash is not None or self.invite_hash is not None

    @property
    def due_at(self) -> float | None:
        """The deadline, if there is a person to hold to it."""
        return self.deadline if self.level is None else None


Occupants = tuple[Occupant, ...]


def fill_seats(
    spec: GameSpec, wishes: Sequence[str], name: str | None
) -> tuple[Occupants, list[SeatAccess]]:
    """Turn `me`, `open` and `bot:LEVEL` into occupants and their secrets, or raise SetupError."""
    spec.check_seats(len(wishes))
    occupants, access = [], []
    for seat, wish in enumerate(wishes):
        secret = secrets.token_urlsafe(_SECRET_BYTES)
        if wish == "me":
            occupants.append(Occupant(name=name, token_hash=_hash(secret)))
            access.append(SeatAccess(seat=seat, token=secret))
        elif wish == "open":
            occupants.append(Occupant(invite_hash=_hash(secret), invite_is_unused=True))
            access.append(SeatAccess(seat=seat, invite=secret))
        else:
            level = wish.removeprefix("bot:")
            spec.check_level(level)
            occupants.append(Occupant(level=level))
            access.append(SeatAccess(seat=seat))
    return tuple(occupants), access


def admit(occupants: Occupants, request: JoinRequest) -> tuple[Occupants, Joined]:
    """Seat the holder of an invite. A repeated request leaves the occupants as they are."""
    seat = _find(request.invite, [occupant.invite_hash for occupant in occupants])
    if seat is None:
        raise Refusal(ProblemCode.BAD_INVITE, "That invite is not for this match.")
    # Derived, not drawn, so that a repeat gets the same token although none is stored.
    key = secrets.token_bytes(_SECRET_BYTES) if request.key is None else request.key.encode()
    digest = hmac.digest(request.invite.encode(), key, "sha256")
    joined = Joined(seat=seat, token=base64.urlsafe_b64encode(digest[:_SECRET_BYTES]).decode())
    present = occupants[seat]
    if present.invite_is_unused:
        person = {"name": request.name or present.name, "token_hash": _hash(joined.token)}
        return changed(occupants, seat, **person, invite_is_unused=False), joined
    if _find(joined.token, [present.token_hash]) is None:
        message = "Someone has already taken the seat with that invite."
        raise Refusal(ProblemCode.INVITE_USED, message, seat=seat, name=present.name)
    return occupants, joined


def invite_again(occupants: Occupants, seat: int) -> tuple[Occupants, Invite]:
    """Make the one invite that now leads to a seat. Whoever uses it takes the seat over."""
    secret = secrets.token_urlsafe(_SECRET_BYTES)
    invited = changed(occupants, seat, invite_hash=_hash(secret), invite_is_unused=True)
    return invited, Invite(seat=seat, invite=secret)


def changed(occupants: Occupants, seat: int, **values: object) -> Occupants:
    """Return the occupants, with these values in one seat."""
    return (*occupants[:seat], occupants[seat].model_copy(update=values), *occupants[seat + 1 :])


def identify(occupants: Sequence[Occupant], token: str | None) -> int | None:
    """Return the seat of a token, or None for a spectator, who has no token."""
    if token is None:
        return None
    seat = _find(token, [occupant.token_hash for occupant in occupants])
    if seat is None:
        raise Refusal(ProblemCode.BAD_TOKEN, "That token is not for a seat of this match.")
    return seat


def require_seat(occupants: Sequence[Occupant], token: str | None) -> int:
    """Return the seat of a token, and refuse a spectator."""
    seat = identify(occupants, token)
    if seat is None:
        message = "Only a player may do that. Send the seat's token as `Authorization: Bearer`."
        raise Refusal(ProblemCode.TOKEN_REQUIRED, message)
    return seat


def check_playing(occupant: Occupant) -> None:
    """Refuse a person whose seat is played by a bot."""
    check_not_resigned(occupant)
    if occupant.level is not None:
        raise Refusal(ProblemCode.SEAT_WITH_BOT, "A bot is playing this seat.")


def check_not_resigned(occupant: Occupant) -> None:
    """Refuse a person who has left for good."""
    if occupant.resigned:
        raise Refusal(ProblemCode.SEAT_RESIGNED, "This seat has resigned.")


def public_seats(occupants: Sequence[Occupant]) -> list[Seat]:
    """Say what everyone may know about the seats."""
    return [
        Seat(
            seat=seat,
            kind=occupant.kind,
            name=occupant.name,
            level=occupant.level,
            away=occupant.is_for_person and occupant.level is not None,
            resigned=occupant.resigned,
            deadline=None
            if occupant.due_at is None
            else datetime.fromtimestamp(occupant.due_at, UTC),
        )
        for seat, occupant in enumerate(occupants)
    ]


def _hash(secret: str) -> str:
    # Secrets are long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _find(secret: str, hashes: Sequence[str | None]) -> int | None:
    wanted = _hash(secret)
    matching = (at for at, known in enumerate(hashes) if hmac.compare_digest(known or "", wanted))
    return next(matching, None)
