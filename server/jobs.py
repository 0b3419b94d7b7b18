"""Runs the queued jobs. Each kind has its own process, so a slow kind never delays another."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from roadgames.geo.errors import RoadgamesError
from roadgames.server import imports, places, tasks
from roadgames.server.messages import Job, JobKind
from roadgames.server.problems import describe, internal_error
from roadgames.server.storage import Storage
from roadgames.server.store.database import StoreUnavailable
from roadgames.server.store.jobs import CLAIM_S, ENDED, ClaimedJob, Subject
from roadgames.server.workers import TaskStopped, Worker, WorkerFailed, WorkersClosed

_log = logging.getLogger(__name__)
_RENEW_S = CLAIM_S / 5
_CANCEL_CHECK_S = 0.05
_PROGRESS_STEP = 0.01


@dataclass(frozen=True)
class _Recipe:
    task: Callable[..., list[Subject] | None]
    """Like `commit`, it may return fits that are left to measure."""
    low_priority: bool = False
    commit: Callable[..., list[Subject]] | None = None
    """A short last step, which is not cancelled."""
    tidy: Callable[[Storage, Subject], None] = lambda storage, subject: None
    """Runs in the server once the job has ended, however it ended."""


_RECIPES: dict[JobKind, _Recipe] = {
    "import": _Recipe(imports.prepare, commit=imports.publish, tidy=imports.tidy),
    "index": _Recipe(places.build_index),
    "fit": _Recipe(tasks.fit_region),
    "measure": _Recipe(tasks.measure_fit, low_priority=True),
}


@dataclass(frozen=True)
class _Run:
    job: ClaimedJob
    stop: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)


class JobRunner:
    """Any number of these, on any machines, may share one queue."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._settings = storage.settings
        self._jobs = storage.jobs
        self._closed = False
        self._runs: dict[JobKind, _Run] = {}
        self._wake = {kind: threading.Event() for kind in _RECIPES}
        self._workers = {
            kind: Worker(low_priority=recipe.low_priority) for kind, recipe in _RECIPES.items()
        }
        self._threads = [
            threading.Thread(target=self._drain, args=(kind,), daemon=True) for kind in _RECIPES
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, kind: JobKind, subject: Subject) -> Job:
        """Queue work, or return the job that is already doing it."""
        job = self._jobs.enqueue(kind, subject)
        self._wake[kind].set()
        return job

    def resume(self) -> None:
        """Take up the jobs that were queued elsewhere, or whose server has gone."""
        for kind in self._jobs.waiting_kinds():
            self._wake[kind].set()

    def cancel(self, job_id: str) -> Job:
        """Stop a job and wait for that. One that is done by then stays done."""
        patience_ends = time.monotonic() + 2 * CLAIM_S
        if (withdrawn := self._jobs.ask_to_stop(job_id)) is not None:
            kind, subject = withdrawn
            _RECIPES[kind].tidy(self._storage, subject)
        for run in list(self._runs.values()):
            if run.job.id == job_id:
                run.stop.set()
                run.ended.wait()
        # Another server learns of it when it next renews its claim.
        while (
            job := self._jobs.load(job_id)
        ).state not in ENDED and time.monotonic() < patience_ends:
            time.sleep(_CANCEL_CHECK_S)
        return job

    def close(self) -> None:
        """Stop at once. The next server runs an unfinished job again."""
        self._closed = True
        for kind, worker in self._workers.items():
            worker.close()
            self._wake[kind].set()
        for thread in self._threads:
            thread.join()

    def _drain(self, kind: JobKind) -> None:
        while self._wake[kind].wait() and not self._closed:
            self._wake[kind].clear()
            try:
                while not self._closed and (job := self._jobs.claim(kind)) is not None:
                    with self._holding(kind, job) as run:
                        self._run(kind, run)
            except StoreUnavailable:
                pass  # The claim lapses, and the job is taken up again.
            except Exception:  # noqa: BLE001 - the next job must still run
                _log.exception("The %s jobs failed.", kind)
            self._workers[kind].release()
            if self._closed:
                return

    @contextmanager
    def _holding(self, kind: JobKind, job: ClaimedJob) -> Iterator[_Run]:
        run = self._runs[kind] = _Run(job)

        def renew() -> None:
            while True:
                with suppress(StoreUnavailable):
                    if not self._jobs.renew(job):
                        run.stop.set()
                if run.ended.wait(_RENEW_S):
                    return

        renewer = threading.Thread(target=renew, daemon=True)
        renewer.start()
        try:
            yield run
        finally:
            run.ended.set()
            renewer.join()

    def _run(self, kind: JobKind, run: _Run) -> None:
        job = run.job
        try:
            self._work(kind, run)
        except WorkersClosed:
            self._jobs.give_back(job)
            return
        except StoreUnavailable:
            raise
        except TaskStopped:
            is_ours = self._jobs.cancel(job)
        except RoadgamesError as error:
            is_ours = self._jobs.fail(job, describe(error))
        except WorkerFailed:
            _log.exception("The %s job %s failed.", kind, job.id)
            is_ours = self._jobs.fail(job, describe(internal_error()))
        else:
            is_ours = self._jobs.finish(job)
        # Last, since a job that a crash left unfinished needs its files again.
        if is_ours:
            _RECIPES[kind].tidy(self._storage, job.subject)

    def _work(self, kind: JobKind, run: _Run) -> None:
        recipe, worker, subject = _RECIPES[kind], self._workers[kind], run.job.subject
        task = partial(recipe.task, self._settings, **subject)
        unmeasured = worker.run(task, progress=self._reporter(run.job), stop=run.stop)
        if recipe.commit is not None:
            unmeasured = worker.run(partial(recipe.commit, self._settings, **subject))
        # Queued before this job is marked done, so that a crash in between cannot lose them.
        for fit in unmeasured or ():
            self.submit("measure", fit)

    def _reporter(self, job: ClaimedJob) -> Callable[[str, float], None]:
        last_stage, last_done = "", 0.0

        def report(stage: str, done: float) -> None:
            nonlocal last_stage, last_done
            # Each report is a durable write, and moves queue behind it.
            if stage != last_stage or done - last_done >= _PROGRESS_STEP:
                last_stage, last_done = stage, done
                with suppress(StoreUnavailable):
                    self._jobs.report(job, stage, done)

        return report
