"""Tells open streams that a match has changed."""

import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from roadgames.server.moment import Moment

_BACKLOG = 2

Inbox = queue.SimpleQueue[Moment | None]
"""Gets each new version, or None when the watcher should look in the store."""


class Updates:
    """The watchers within one process."""

    def __init__(self) -> None:
        self.closed = False
        self._lock = threading.Lock()
        self._watchers: dict[str, set[Inbox]] = {}

    @contextmanager
    def watch(self, match_id: str) -> Iterator[Inbox]:
        """Lend an inbox for a match's changes. Closing sends it None."""
        inbox = Inbox()
        with self._lock:
            self._watchers.setdefault(match_id, set()).add(inbox)
        try:
            yield inbox
        finally:
            with self._lock:
                self._watchers[match_id].remove(inbox)
                if not self._watchers[match_id]:
                    del self._watchers[match_id]

    def announce(self, match_id: str, moment: Moment | None = None) -> None:
        """Wake a match's watchers. Call it only after the change is committed."""
        with self._lock:
            for inbox in self._watchers.get(match_id, ()):
                # A reader that lags gets one None, not a backlog that holds memory.
                if inbox.qsize() < _BACKLOG:
                    inbox.put(moment if inbox.empty() else None)

    def announce_all(self) -> None:
        """Have every watcher look in the store."""
        with self._lock:
            watched = list(self._watchers)
        for match_id in watched:
            self.announce(match_id)

    def close(self) -> None:
        """Wake every watcher for the last time."""
        self.closed = True
        self.announce_all()
