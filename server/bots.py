"""Plays the bots' turns, whether or not anyone is watching."""

import logging
import threading
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from roadgames.games.errors import IllegalMove
from roadgames.server import tasks
from roadgames.server.messages import GameJson
from roadgames.server.referee import Referee, StaleDecision, bots_to_ask
from roadgames.server.storage import Storage
from roadgames.server.store.matches import StoredMatch
from roadgames.server.workers import WorkerPool, WorkersClosed

_log = logging.getLogger(__name__)
_SWEEP_S = 30


class BotRunner:
    """Takes one move from each waiting match in turn, so that no match starves another."""

    def __init__(self, storage: Storage, workers: WorkerPool, referee: Referee) -> None:
        self._storage = storage
        self._workers = workers
        self._referee = referee
        self._closed = threading.Event()
        self._changed = threading.Condition()
        self._waiting: dict[str, None] = {}  # an ordered set
        self._playing: set[str] = set()
        loops = [self._sweep] + [self._play_waiting] * workers.size
        self._threads = [threading.Thread(target=loop, daemon=True) for loop in loops]

    def start(self) -> None:
        """Begin, with the turns that the store says are owed."""
        for thread in self._threads:
            thread.start()

    def wake(self, match_id: str) -> None:
        """Have a match's bots asked soon."""
        with self._changed:
            self._waiting[match_id] = None
            self._changed.notify()

    def choose(self, match: StoredMatch, seat: int, level: str) -> GameJson | None:
        """Ask a bot what it would play from a seat's view."""
        task = partial(tasks.choose_move, self._storage.settings, match, seat, level)
        return self._workers.run(task)

    def close(self) -> None:
        """Stop. Close the workers first, or this waits for the bots that are thinking."""
        with self._changed:
            self._closed.set()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _sweep(self) -> None:
        # Repeated, so that a turn which failed is tried again.
        while not self._closed.is_set():
            try:
                for match_id in self._storage.matches.owed_to_bots():
                    self.wake(match_id)
            except SQLAlchemyError:
                _log.exception("The bots cannot reach the database.")
            self._closed.wait(_SWEEP_S)

    def _play_waiting(self) -> None:
        while (match_id := self._take()) is not None:
            try:
                self._play_one_move(self._storage.matches.load(match_id))
            except WorkersClosed:
                return
            except Exception:  # noqa: BLE001 - one match must not stop the others
                _log.exception("A bot failed in match %s, and will be asked again.", match_id)
            finally:
                with self._changed:
                    self._playing.remove(match_id)

    def _take(self) -> str | None:
        with self._changed:
            while not self._closed.is_set():
                match_id = next((each for each in self._waiting if each not in self._playing), None)
                if match_id is not None:
                    del self._waiting[match_id]
                    self._playing.add(match_id)
                    return match_id
                self._changed.wait()
        return None

    def _play_one_move(self, match: StoredMatch) -> None:
        if not match.bots_owed:
            return
        table = self._storage.table(match)
        for seat, level, decision in bots_to_ask(table, match.occupants):
            move = self.choose(match, seat, level)
            if move is not None:
                self._submit(match, seat, decision, move)
                return
            if seat in table.to_move:
                raise RuntimeError(f"The {level} bot of {match.game} declined its own turn.")
        self._storage.matches.settle_bots(match)

    def _submit(self, match: StoredMatch, seat: int, decision: str, move: GameJson) -> None:
        try:
            self._referee.play(match, seat, decision, move)
        except (StaleDecision, IllegalMove):
            # If the match moved on while the bot thought, that change has woken it again.
            if self._storage.matches.load(match.id).version == match.version:
                raise
