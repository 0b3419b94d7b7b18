"""Real maps: regions with roads in three tiers, named places and a backdrop."""

from roadgames.geo.errors import (
    AreaError,
    DownloadError,
    MapError,
    RoadgamesError,
    UnknownPlace,
    UnknownRegion,
)
from roadgames.geo.region import Region

__all__ = [
    "AreaError",
    "DownloadError",
    "MapError",
    "Region",
    "RoadgamesError",
    "UnknownPlace",
    "UnknownRegion",
]
