"""Why a move or a set-up was refused. No message holds anything its seat may not know."""

from pydantic import ValidationError

from roadgames.geo.errors import RoadgamesError

_FAULTS_SHOWN = 3
_FAULT_LENGTH = 200


class MalformedMove(RoadgamesError):
    """The value is not a move of this game at all."""


class IllegalMove(RoadgamesError):
    """The move is well formed, but the rules forbid it now."""


class SetupError(RoadgamesError):
    """No match can be made from this game, seats, options or region."""


def describe_faults(error: ValidationError) -> str:
    """Name the first few faulty fields, and what is wrong with each, on one short line."""
    faults = []
    for fault in error.errors(include_input=False)[:_FAULTS_SHOWN]:
        field = ".".join(str(part) for part in fault["loc"])
        faults.append((f"{field}: {fault['msg']}" if field else fault["msg"])[:_FAULT_LENGTH])
    return "; ".join(faults)
