"""Runs the queued jobs. Each kind has its own process, so a slow kind never delays another."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from roadgames.geo.errors import RoadgamesError
from roadgames.server import tasks
from roadgames.server.messages import Job, JobKind
from roadgames.server.problems import describe, internal_error
from roadgames.server.storage import Storage
from roadgames.server.store.jobs import ClaimedJob, Subject
from roadgames.server.workers import Worker, WorkerFailed, WorkersClosed

_log = logging.getLogger(__name__)
_LOOK_AGAIN_S = 30
_PROGRESS_STEP = 0.01


@dataclass(frozen=True)
class _Recipe:
    task: Callable[..., None]
    low_priority: bool = False
    then: JobKind | None = None


_RECIPES: dict[JobKind, _Recipe] = {
    "fit": _Recipe(tasks.fit_region, then="measure"),
    "measure": _Recipe(tasks.measure_fit, low_priority=True),
}


class JobRunner:
    """Starts with whatever the store says is owed."""

    def __init__(self, storage: Storage) -> None:
        self._settings = storage.settings
        self._jobs = storage.jobs
        self._closed = False
        self._wake = {kind: threading.Event() for kind in _RECIPES}
        self._workers = {
            kind: Worker(low_priority=recipe.low_priority) for kind, recipe in _RECIPES.items()
        }
        self._threads = [
            threading.Thread(target=self._drain, args=(kind,), daemon=True) for kind in _RECIPES
        ]
        self._jobs.requeue_running()
        for thread in self._threads:
            thread.start()

    def submit(self, kind: JobKind, subject: Subject) -> Job:
        """Queue work, or return the job that is already doing it."""
        job = self._jobs.enqueue(kind, subject)
        self._wake[kind].set()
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
        while not self._closed:
            try:
                while (job := self._jobs.claim(kind)) is not None:
                    self._run(kind, job)
            except WorkersClosed:
                return
            except SQLAlchemyError:
                _log.exception("The %s jobs cannot reach the database.", kind)
            self._workers[kind].release()
            self._wake[kind].wait(_LOOK_AGAIN_S)
            self._wake[kind].clear()

    def _run(self, kind: JobKind, job: ClaimedJob) -> None:
        recipe = _RECIPES[kind]
        task = partial(recipe.task, self._settings, **job.subject)
        try:
            self._workers[kind].run(task, progress=self._reporter(job.id))
        except RoadgamesError as error:
            self._jobs.fail(job.id, describe(error))
        except WorkerFailed:
            _log.exception("The %s job %s failed.", kind, job.id)
            self._jobs.fail(job.id, describe(internal_error()))
        else:
            # Queued first, so that a crash between the two writes cannot lose it.
            if recipe.then is not None:
                self.submit(recipe.then, job.subject)
            self._jobs.finish(job.id)

    def _reporter(self, job_id: str) -> Callable[[str, float], None]:
        last_stage, last_done = "", 0.0

        def report(stage: str, done: float) -> None:
            nonlocal last_stage, last_done
            # Each report is a durable write, and moves queue behind it.
            if stage != last_stage or done - last_done >= _PROGRESS_STEP:
                last_stage, last_done = stage, done
                self._jobs.report(job_id, stage, done)

        return report
