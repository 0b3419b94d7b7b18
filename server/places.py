"""Worker tasks that look places up, offline."""

from roadgames.geo.lookup import finder, gazetteer
from roadgames.geo.lookup.hit import Hit
from roadgames.geo.model import Progress
from roadgames.server.settings import Settings
from roadgames.server.tasks import storage


def build_index(settings: Settings, *, progress: Progress) -> None:
    """Index the gazetteer."""
    progress("indexing", 0)
    gazetteer.build_index()


def suggest(settings: Settings, text: str) -> list[Hit]:
    """List places for a search as you type."""
    return finder.suggest(text, storage(settings).regions)
