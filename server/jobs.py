"""Runs the queued jobs. Each kind has its own process, so a slow kind never delays another."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from roadgames.geo.errors import RoadgamesError
from roadgames.server import imports, places, tasks
from roadgames.server.messages import Job, JobKind
from roadgames.server.problems import describe, internal_error
from roadgames.server.settings import Settings
from roadgames.server.storage import Storage
from roadgames.server.store.jobs import ClaimedJob, Subject
from roadgames.server.workers import TaskStopped, Worker, WorkerFailed, WorkersClosed

_log = logging.getLogger(__name__)
_LOOK_AGAIN_S = 30
_PROGRESS_STEP = 0.01


@dataclass(frozen=True)
class _Recipe:
    task: Callable[..., list[Subject] | None]
    """Like `commit`, it may return fits that are left to measure."""
    low_priority: bool = False
    commit: Callable[..., list[Subject]] | None = None
    """A short last step, which is not cancelled."""
    tidy: Callable[[Settings, Subject], None] = lambda settings, subject: None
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
    """Starts with whatever the store says is owed."""

    def __init__(self, storage: Storage) -> None:
        self._settings = storage.settings
        self._jobs = storage.jobs
        self._closed = False
        # Held while a job goes from queued to running, so that a cancel finds it as one of them.
        self._claiming = threading.Lock()
        self._runs: dict[JobKind, _Run] = {}
        self._wake = {kind: threading.Event() for kind in _RECIPES}
        self._workers = {
            kind: Worker(low_priority=recipe.low_priority) for kind, recipe in _RECIPES.items()
        }
        self._threads = [
            threading.Thread(target=self._drain, args=(kind,), daemon=True) for kind in _RECIPES
        ]
        self._jobs.requeue_running()
        imports.delete_strays(self._settings, self._jobs.owed("import"))
        for thread in self._threads:
            thread.start()

    def submit(self, kind: JobKind, subject: Subject) -> Job:
        """Queue work, or return the job that is already doing it."""
        job = self._jobs.enqueue(kind, subject)
        self._wake[kind].set()
        return job

    def cancel(self, job_id: str) -> Job:
        """Stop a job and wait for that. One that is done by then stays done."""
        with self._claiming:
            withdrawn = self._jobs.withdraw(job_id)
            runs = [run for run in self._runs.values() if run.job.id == job_id]
        if withdrawn is not None:
            kind, subject = withdrawn
            _RECIPES[kind].tidy(self._settings, subject)
        for run in runs:
            run.stop.set()
            run.ended.wait()
        return self._jobs.load(job_id)

    def close(self) -> None:
        """Stop at once. The next server runs an unfinished job again."""
        self._closed = True
        for kind, worker in self._workers.items():
            worker.close()
            self._wake[kind].set()
        for thread in self._threads:
            thread.join()

    def _drain(self, kind: JobKind) -> None:
        while not self._closed:
            try:
                while (run := self._claim(kind)) is not None:
                    try:
                        self._run(kind, run)
                    finally:
                        run.ended.set()
            except WorkersClosed:
                return
            except SQLAlchemyError:
                _log.exception("The %s jobs cannot reach the database.", kind)
            self._workers[kind].release()
            self._wake[kind].wait(_LOOK_AGAIN_S)
            self._wake[kind].clear()

    def _claim(self, kind: JobKind) -> _Run | None:
        with self._claiming:
            job = self._jobs.claim(kind)
            if job is None:
                return None
            run = self._runs[kind] = _Run(job)
            return run

    def _run(self, kind: JobKind, run: _Run) -> None:
        job = run.job
        try:
            self._work(kind, run)
        except TaskStopped:
            self._jobs.cancel(job.id)
        except RoadgamesError as error:
            self._jobs.fail(job.id, describe(error))
        except WorkerFailed:
            _log.exception("The %s job %s failed.", kind, job.id)
            self._jobs.fail(job.id, describe(internal_error()))
        else:
            self._jobs.finish(job.id)
        # Last, since a job that a crash left unfinished needs its files again.
        _RECIPES[kind].tidy(self._settings, job.subject)

    def _work(self, kind: JobKind, run: _Run) -> None:
        recipe, worker, subject = _RECIPES[kind], self._workers[kind], run.job.subject
        task = partial(recipe.task, self._settings, **subject)
        unmeasured = worker.run(task, progress=self._reporter(run.job.id), stop=run.stop)
        if recipe.commit is not None:
            unmeasured = worker.run(partial(recipe.commit, self._settings, **subject))
        # Queued before this job is marked done, so that a crash in between cannot lose them.
        for fit in unmeasured or ():
            self.submit("measure", fit)

    def _reporter(self, job_id: str) -> Callable[[str, float], None]:
        last_stage, last_done = "", 0.0

        def report(stage: str, done: float) -> None:
            nonlocal last_stage, last_done
            # Each report is a durable write, and moves queue behind it.
            if stage != last_stage or done - last_done >= _PROGRESS_STEP:
                last_stage, last_done = stage, done
                self._jobs.report(job_id, stage, done)

        return report
