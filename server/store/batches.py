"""Group commit: writes that arrive while the disk is busy share its next flush."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from roadgames.server.store.database import Database

Write = Callable[[Connection], bool]
_Batch = list[tuple[Write, Future[bool]]]


class Batches:
    """One of the waiting threads writes for all. PostgreSQL groups its commits itself."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._changed = threading.Condition()
        self._waiting: _Batch = []
        self._is_writing = False

    def commit(self, write: Write) -> bool:
        """Run a write, and return its answer once it is on disk."""
        answer: Future[bool] = Future()
        if self._database.is_shared:
            self._run([(write, answer)])
            return answer.result()
        with self._changed:
            self._waiting.append((write, answer))
            self._changed.wait_for(lambda: answer.done() or not self._is_writing)
            if answer.done():
                return answer.result()
            batch, self._waiting, self._is_writing = self._waiting, [], True
        try:
            self._run(batch)
        finally:
            with self._changed:
                self._is_writing = False
                self._changed.notify_all()
        return answer.result()

    def _run(self, batch: _Batch) -> None:
        try:
            with self._database.write() as connection:
                results = [write(connection) for write, _ in batch]
        except Exception as error:  # noqa: BLE001 - each caller raises it
            for each in batch:
                if isinstance(error, IntegrityError) and len(batch) > 1:
                    self._run([each])  # One match's fault must not fail the others.
                else:
                    each[1].set_exception(error)
        else:
            for (_, answer), result in zip(batch, results, strict=True):
                answer.set_result(result)
