"""Tells open streams that a match has changed. They read the change itself from the store."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Updates:
    """Wake-up calls within one process."""

    def __init__(self) -> None:
        self.closed = False
        self._lock = threading.Lock()
        self._watchers: dict[str, set[threading.Event]] = {}

    @contextmanager
    def watch(self, match_id: str) -> Iterator[threading.Event]:
        """Lend an event that is set whenever the match changes, and on closing."""
        changed = threading.Event()
        with self._lock:
            self._watchers.setdefault(match_id, set()).add(changed)
        try:
            yield changed
        finally:
            with self._lock:
                self._watchers[match_id].remove(changed)
                if not self._watchers[match_id]:
                    del self._watchers[match_id]

    def announce(self, match_id: str) -> None:
        """Wake a match's watchers. Call it only after the change is committed."""
        with self._lock:
            for changed in self._watchers.get(match_id, ()):
                changed.set()

    def close(self) -> None:
        """Wake every watcher for the last time."""
        with self._lock:
            self.closed = True
            for watchers in self._watchers.values():
                for changed in watchers:
                    changed.set()
