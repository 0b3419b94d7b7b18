"""Worker processes for short tasks, shared between the bots and the requests."""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from roadgames.geo.errors import RoadgamesError
from roadgames.server.workers import Worker, WorkerFailed, WorkersClosed

T = TypeVar("T")
_TASK_TIMEOUT_S = 120


class Payer(Protocol):
    """Whoever a request's tasks are charged to. A refusal is raised."""

    @property
    def caller(self) -> str:
        """Tell one payer from another."""

    def queueing(self) -> AbstractContextManager[None]:
        """Hold a place in the queue."""

    def check(self) -> None:
        """Refuse, if there is nothing left to spend."""

    def pay(self, seconds: float) -> None:
        """Note a worker's time."""


payer: ContextVar[Payer | None] = ContextVar("payer", default=None)
"""Set while a request is answered, so that no costly route can forget its limit."""


class WorkerPool:
    """Its processes are started and warmed before anyone waits for them."""

    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self.size = size
        self._warm_up = warm_up
        self._workers = [Worker(sees_secrets=True) for _ in range(size)]
        # Last in, first out: the worker that was just used has the board at hand.
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        # Requests queue out here, so that a crowd of them cannot stand in front of the bots.
        self._requests = threading.Semaphore(size)
        # And each caller's further out still, so that they cannot stand in front of another's.
        self._shares: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._sharing = threading.Lock()
        for worker in self._workers:
            self._warm(worker)

    def run(self, task: Callable[[], T], timeout_s: float = _TASK_TIMEOUT_S) -> T:
        """Wait for a free worker, then for its result."""
        account = payer.get()
        if account is None:
            with self._lent() as worker:
                return worker.run(task, timeout_s=timeout_s)
        account.check()
        with self._sharing:
            share = self._shares.setdefault(account.caller, threading.Semaphore(self.size))
        with account.queueing(), share, self._requests, self._lent() as worker:
            account.check()
            began = time.monotonic()
            try:
                return worker.run(task, timeout_s=timeout_s)
            finally:
                account.pay(time.monotonic() - began)

    def close(self) -> None:
        """Kill every worker."""
        for worker in self._workers:
            worker.close()

    @contextmanager
    def _lent(self) -> Iterator[Worker]:
        worker = self._idle.get()
        try:
            yield worker
        finally:
            if worker.is_started:
                self._idle.put(worker)
            else:
                # Its imports must not count against the next task's time.
                self._warm(worker)

    def _warm(self, worker: Worker) -> None:
        def warm() -> None:
            try:
                # Whatever stops the warm-up will also stop the first real task, which reports it.
                with suppress(WorkersClosed, WorkerFailed, RoadgamesError):
                    worker.run(self._warm_up)
            finally:
                self._idle.put(worker)

        threading.Thread(target=warm, daemon=True).start()
