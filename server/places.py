"""Worker tasks that look places up, offline."""

import sqlite3
from contextlib import closing
from functools import cache

from roadgames.geo.earth import Box
from roadgames.geo.lookup import finder, gazetteer
from roadgames.geo.lookup.hit import Hit
from roadgames.geo.model import Progress
from roadgames.server.settings import Settings

_CELLS_ACROSS = 16
# One place for each cell of a grid, or a city's suburbs would leave the country round it blank.
_LARGEST_IN_BOX = """
SELECT name, lat, lon, country, near, max(population) AS population FROM places
WHERE lon BETWEEN :west AND :east AND lat BETWEEN :south AND :north
GROUP BY round((lon - :west) / (:east - :west) * :cells),
  round((lat - :south) / (:north - :south) * :cells)
ORDER BY max(population) DESC
"""

# The finder remembers each region's names for as long as it is given the same store.
_region_store = cache(Settings.region_store)


def build_index(settings: Settings, *, progress: Progress) -> None:
    """Index the gazetteer."""
    progress("indexing", 0)
    gazetteer.build_index()


def suggest(settings: Settings, text: str) -> list[Hit]:
    """List places for a search as you type."""
    return finder.suggest(text, _region_store(settings))


def largest_in(box: Box) -> list[Hit]:
    """List the places that a map of this box should name."""
    values = dict(zip(("west", "south", "east", "north"), box, strict=True), cells=_CELLS_ACROSS)
    with closing(sqlite3.connect(gazetteer._index_file())) as index:
        index.row_factory = sqlite3.Row
        return [Hit(**row) for row in index.execute(_LARGEST_IN_BOX, values)]
