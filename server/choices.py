"""Lists what a seat may do, without letting a long search hold up every other request."""

import contextvars
from contextlib import suppress
from functools import partial

from pydantic_core import to_json

from roadgames.games.table import Table
from roadgames.server import tasks
from roadgames.server.pool import WorkerPool
from roadgames.server.settings import Settings
from roadgames.server.store.records import StoredMatch
from roadgames.server.workers import WorkerFailed, WorkersClosed


class ChoiceLister:
    """Has workers of its own, since a position must not wait for a thinking bot."""

    def __init__(self, settings: Settings, size: int) -> None:
        self._settings = settings
        self._workers = WorkerPool(size, partial(tasks.warm_up, settings))

    def choices_json(self, match: StoredMatch, table: Table, seat: int) -> bytes:
        """Return the choices of a seat that has a decision."""
        if table.setup.spec.has_slow_choices:
            task = partial(_search, self._settings, match, seat)
            with suppress(WorkerFailed, WorkersClosed):
                # Outside the request's context: no allowance may refuse the reply to a move.
                return contextvars.Context().run(self._workers.run, task)
        return to_json(table.choices(seat))

    def close(self) -> None:
        """Kill the workers."""
        self._workers.close()


def _search(settings: Settings, match: StoredMatch, seat: int) -> bytes:
    return to_json(tasks.storage(settings).table(match).choices(seat))
