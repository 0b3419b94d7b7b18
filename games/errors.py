"""Why a move or a set-up was refused. No message holds anything its seat may not know."""

from pydantic import JsonValue, ValidationError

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
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        faults.append((f"{field}: {cause}" if field else cause)[:_FAULT_LENGTH])
    return "; ".join(faults)


def against(rule: str, code: str, message: str, **params: JsonValue) -> IllegalMove:
    """Make the refusal of a move that breaks a numbered rule, such as `CAR-23`."""
    return IllegalMove(code, f"{message} ({rule})", rule=rule, **params)
