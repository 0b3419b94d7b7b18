"""Real maps: regions with roads in three tiers, named places and a backdrop."""

from roadgames.geo.errors import MapError, RoadgamesError, UnknownRegion
from roadgames.geo.region import Region

__all__ = ["MapError", "Region", "RoadgamesError", "UnknownRegion"]
