"""The errors that name a cause the user can mend."""

from typing import Any, Self

from pydantic import JsonValue


class RoadgamesError(ValueError):
    """Bad input. `str()` is plain English; `code` and `params` word it in any language."""

    def __init__(self, code: str, message: str, /, **params: JsonValue) -> None:
        super().__init__(message)
        self.code = code
        self.params = params

    def __reduce__(self) -> tuple[type[Self], tuple[str, str], dict[str, Any]]:
        # Errors cross from worker processes, and the default would drop the code.
        return type(self), (self.code, str(self)), self.__dict__


class MapError(RoadgamesError):
    """A source holds no usable map, or a stored region cannot be read."""


class UnknownRegion(RoadgamesError):
    """No region is saved under that name."""


class BoardTooLarge(RoadgamesError):
    """A board would hold more road than can be drawn or searched."""


class UnknownPlace(RoadgamesError):
    """A name or a position does not pick out one place of the region."""


class AreaError(RoadgamesError):
    """A box, circle or polygon is not a usable part of the world."""


class DownloadError(RoadgamesError):
    """An outside service could not be reached, refused, or sent something unusable."""


class FarFromRoad(RoadgamesError):
    """An end of a route lies too far from any road that it may use."""


class NoRoute(RoadgamesError):
    """No road that may be used joins two ends."""
