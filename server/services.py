"""The parts of a running server, wired together."""

import os
from collections.abc import Callable
from functools import partial

from roadgames.server import tasks
from roadgames.server.allowances import Allowances
from roadgames.server.atlas import Atlas
from roadgames.server.bots import BotRunner
from roadgames.server.caretaker import Caretaker
from roadgames.server.choices import ChoiceLister
from roadgames.server.jobs import JobRunner
from roadgames.server.ledger import Ledger
from roadgames.server.lobby import Lobby
from roadgames.server.moment import Moment
from roadgames.server.operator_token import operator_token
from roadgames.server.pool import WorkerPool
from roadgames.server.referee import Referee
from roadgames.server.settings import Settings
from roadgames.server.storage import Storage
from roadgames.server.surveyor import Surveyor
from roadgames.server.updates import Updates
from roadgames.server.usher import Usher

# At least two, so that one slow task leaves a worker for everyone else.
_WORKERS = min(4, max(2, os.cpu_count() or 1))


class Services:
    """Opens the store, starts the workers, and resumes whatever is owed."""

    def __init__(self, settings: Settings, seeds: Callable[[], bytes]) -> None:
        self.settings = settings
        self.storage = Storage(settings)
        self.storage.database.migrate()
        self.operator_token = operator_token(settings)
        self.allowances = Allowances(settings)
        self.updates = Updates()
        self.workers = WorkerPool(_WORKERS, partial(tasks.warm_up, settings))
        self.jobs = JobRunner(self.storage)
        self.surveyor = Surveyor(self.storage, self.workers, self.jobs)
        self.atlas = Atlas(self.storage, self.workers, self.jobs)
        self._lister = ChoiceLister(settings, _WORKERS // 2)
        self.ledger = Ledger(self.storage, self._lister, self._announce)
        self.lobby = Lobby(self.storage, self.surveyor, self.ledger, seeds)
        self.usher = Usher(self.ledger)
        self.referee = Referee(self.ledger, self.storage.matches)
        self.bots = BotRunner(self.storage, self.workers, self.ledger, self.referee)
        self._caretaker = Caretaker(self.storage, self.usher, self.bots, self.jobs)
        self.storage.notifications.listen(self.updates.announce, self.updates.announce_all)

    def close(self) -> None:
        """End the streams and kill the workers. What they owed stays in the store."""
        self.updates.close()
        self._caretaker.close()
        self.workers.close()
        self._lister.close()
        self.jobs.close()
        self.bots.close()
        self.storage.close()

    def _announce(self, moment: Moment) -> None:
        self.updates.announce(moment.match.id, moment)
        self.bots.notice(moment.match)
