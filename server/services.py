"""The parts of a running server, wired together."""

import os
from collections.abc import Callable
from functools import partial

from roadgames.server import tasks
from roadgames.server.atlas import Atlas
from roadgames.server.bots import BotRunner
from roadgames.server.jobs import JobRunner
from roadgames.server.lobby import Lobby
from roadgames.server.referee import Referee
from roadgames.server.settings import Settings
from roadgames.server.storage import Storage
from roadgames.server.store.matches import StoredMatch
from roadgames.server.surveyor import Surveyor
from roadgames.server.updates import Updates
from roadgames.server.workers import WorkerPool

# At least two, so that one slow bot leaves a worker for everyone else.
_WORKERS = min(4, max(2, os.cpu_count() or 1))
_TASK_TIMEOUT_S = 120


class Services:
    """Opens the store, starts the workers, and resumes whatever is owed."""

    def __init__(self, settings: Settings, seeds: Callable[[], bytes]) -> None:
        self.storage = Storage(settings)
        self.storage.database.migrate()
        self.updates = Updates()
        self.workers = WorkerPool(_WORKERS, partial(tasks.warm_up, settings), _TASK_TIMEOUT_S)
        self.jobs = JobRunner(self.storage)
        self.surveyor = Surveyor(self.storage, self.workers, self.jobs)
        self.atlas = Atlas(settings, self.workers, self.jobs)
        self.lobby = Lobby(self.storage, self.surveyor, seeds, self._announce)
        self.referee = Referee(self.storage, self._announce)
        self.bots = BotRunner(self.storage, self.workers, self.referee)
        self.bots.start()

    def close(self) -> None:
        """End the streams and kill the workers. What they owed stays in the store."""
        self.updates.close()
        self.workers.close()
        self.jobs.close()
        self.bots.close()
        self.storage.database.close()

    def _announce(self, match: StoredMatch) -> None:
        self.updates.announce(match.id)
        if match.bots_owed:
            self.bots.wake(match.id)
