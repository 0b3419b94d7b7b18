"""The queue of long work."""

import hashlib
import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from roadgames.server.messages import Job, JobKind
from roadgames.server.problems import Problem, ProblemCode, Refusal
from roadgames.server.store.database import Database
from roadgames.server.store.tables import jobs

Subject = dict[str, str]
"""What a job works on: the keyword arguments of its task."""

_ID_LENGTH = 24
_ENDED = ("done", "failed", "cancelled")
_FRESH = {"state": "queued", "stage": None, "progress": 0.0, "error": None}


class ClaimedJob(NamedTuple):
    """A job that the caller must now run."""

    id: str
    subject: Subject


class JobStore:
    """A job's id comes from its kind and subject, so the same work asked twice is one job."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def enqueue(self, kind: JobKind, subject: Subject) -> Job:
        """Queue work unless it is queued or running. A job that has ended starts again."""
        work = json.dumps([kind, subject], sort_keys=True).encode()
        job_id = hashlib.sha256(work).hexdigest()[:_ID_LENGTH]
        fresh = _FRESH | {"queued_at": datetime.now(UTC)}
        ended = update(jobs).where(jobs.c.id == job_id, jobs.c.state.in_(_ENDED))
        with suppress(IntegrityError), self._database.write() as connection:
            if connection.execute(ended, fresh).rowcount == 0:
                new = {"id": job_id, "kind": kind, "subject": subject}
                connection.execute(insert(jobs), new | fresh)
        return self.load(job_id)

    def load(self, job_id: str) -> Job:
        """Describe a job."""
        query = select(*(jobs.c[name] for name in Job.model_fields)).where(jobs.c.id == job_id)
        with self._database.read() as connection:
            row = connection.execute(query).mappings().first()
        if row is None:
            raise Refusal(ProblemCode.UNKNOWN_JOB, "There is no such job.")
        return Job.model_validate(dict(row))

    def claim(self, kind: JobKind) -> ClaimedJob | None:
        """Take the oldest queued job of a kind, if there is one."""
        queued = select(jobs.c.id).filter_by(kind=kind, state="queued")
        oldest = queued.order_by(jobs.c.queued_at).limit(1).scalar_subquery()
        take = update(jobs).where(jobs.c.id == oldest, jobs.c.state == "queued")
        with self._database.write() as connection:
            taken = take.values(state="running").returning(jobs.c.id, jobs.c.subject)
            row = connection.execute(taken).first()
        return None if row is None else ClaimedJob(*row)

    def withdraw(self, job_id: str) -> tuple[JobKind, Subject] | None:
        """Cancel a job if it is still queued, and say what it was."""
        take = update(jobs).filter_by(id=job_id, state="queued").values(state="cancelled")
        with self._database.write() as connection:
            row = connection.execute(take.returning(jobs.c.kind, jobs.c.subject)).first()
        return None if row is None else (row.kind, row.subject)

    def owed(self, kind: JobKind) -> list[Subject]:
        """List what the unfinished jobs of a kind work on."""
        query = select(jobs.c.subject).where(jobs.c.kind == kind, jobs.c.state.not_in(_ENDED))
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def requeue_running(self) -> None:
        """Give back the jobs that a stopped server had claimed."""
        with self._database.write() as connection:
            connection.execute(update(jobs).where(jobs.c.state == "running"), _FRESH)

    def report(self, job_id: str, stage: str, progress: float) -> None:
        """Note how far a job has come."""
        self._set(job_id, stage=stage, progress=min(1.0, max(0.0, progress)))

    def finish(self, job_id: str) -> None:
        """Note that a job is done."""
        self._set(job_id, state="done", stage=None, progress=1.0)

    def cancel(self, job_id: str) -> None:
        """Note that a running job was stopped."""
        self._set(job_id, state="cancelled")

    def fail(self, job_id: str, problem: Problem) -> None:
        """Note why a job failed."""
        self._set(job_id, state="failed", error=problem.model_dump(mode="json"))

    def _set(self, job_id: str, **values: object) -> None:
        with self._database.write() as connection:
            connection.execute(update(jobs).where(jobs.c.id == job_id), values)
