"""Finds in the store whatever is owed: deadlines, bots' turns, jobs, and old data to delete."""

import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from roadgames.geo.errors import RoadgamesError
from roadgames.server import imports
from roadgames.server.bots import BotRunner
from roadgames.server.jobs import JobRunner
from roadgames.server.storage import Storage
from roadgames.server.store.database import StoreUnavailable
from roadgames.server.usher import Usher
from roadgames.server.workers import discreet_trace

_log = logging.getLogger(__name__)
_DAY_S = 24 * 3600
# The server that made a move asks the bots. Any other waits this long before it steps in.
_BOTS_LEFT_S = 5


class Caretaker:
    """Every server runs one, and it does no harm when two find the same thing."""

    def __init__(self, storage: Storage, usher: Usher, bots: BotRunner, jobs: JobRunner) -> None:
        self._storage = storage
        self._usher = usher
        self._bots = bots
        self._started_at = time.time()
        self._closed = threading.Event()
        expiry_s = storage.settings.expiry_days * _DAY_S or math.inf
        rounds = [
            (self._enforce_deadlines, 0.5),
            (self._resume_bots, 2),
            (jobs.resume, 2),
            (self._delete_old, 3600),
            (self._expire_matches, min(3600, max(1, expiry_s / 10))),
        ]
        self._threads = [
            threading.Thread(target=self._repeat, args=each, daemon=True) for each in rounds
        ]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        """Stop."""
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _repeat(self, chore: Callable[[], None], every_s: float) -> None:
        while not self._closed.is_set():
            try:
                chore()
            except StoreUnavailable:
                pass  # The database has logged it.
            except Exception as error:  # noqa: BLE001 - the next round must still come
                _log.error("A routine check failed:\n%s", discreet_trace(error))
            self._closed.wait(every_s)

    def _enforce_deadlines(self) -> None:
        for match_id in self._storage.matches.overdue(time.time()):
            # A match that this server cannot open must not hold up the rest.
            with suppress(RoadgamesError):
                self._usher.enforce_deadlines(match_id)

    def _resume_bots(self) -> None:
        left_since = max(self._started_at, time.time() - _BOTS_LEFT_S)
        for match_id in self._storage.matches.owed_to_bots(left_since):
            self._bots.resume(match_id)

    def _delete_old(self) -> None:
        imports.delete_strays(self._storage)
        self._storage.jobs.delete_ended(time.time() - _DAY_S)
        self._storage.boards.delete_unused(time.time() - _DAY_S)

    def _expire_matches(self) -> None:
        if days := self._storage.settings.expiry_days:
            deleted = self._storage.matches.delete_abandoned(time.time() - days * _DAY_S)
            if deleted:
                _log.warning("Deleted %d matches, abandoned for %g days.", deleted, days)
