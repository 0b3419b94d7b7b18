"""One network's routing, with the preprocessing that its profiles share."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from roadgames.geo.routing.arcs import Arcs
from roadgames.geo.routing.profile import Profile
from roadgames.geo.routing.search import Search

if TYPE_CHECKING:
    from roadgames.geo.region import Region

_PROFILES_KEPT = 8


class Router:
    """A network, with what every profile on it shares."""

    def __init__(self, region: "Region", *, minor_roads: bool) -> None:
        self.region = region
        self.arcs = Arcs(region.network(minor_roads=minor_roads))
        self._cache_name = f"{region.hash}.{'all' if minor_roads else 'main'}.1.npy"
        self._preparing = threading.Lock()
        self._hierarchy: Any = None
        self.with_profile: Callable[[Profile], Search] = lru_cache(_PROFILES_KEPT)(
            lambda profile: Search(self, profile)
        )

    def hierarchy(self) -> Any:
        """Return the native engine's preprocessing, making or loading it once."""
        from roadgames.geo.routing.hierarchy import build_hierarchy

        with self._preparing:
            if self._hierarchy is None:
                self._hierarchy = build_hierarchy(self.arcs, self._cache_name)
        return self._hierarchy
