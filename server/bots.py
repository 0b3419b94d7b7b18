"""Plays the bots' turns, whether or not anyone is watching."""

import logging
import threading
import time
from contextlib import suppress
from functools import partial

from roadgames.games.errors import IllegalMove
from roadgames.geo.errors import RoadgamesError
from roadgames.server import tasks
from roadgames.server.ledger import Ledger, bots_to_ask
from roadgames.server.messages import Hint
from roadgames.server.moment import Moment
from roadgames.server.pool import WorkerPool
from roadgames.server.problems import ProblemCode
from roadgames.server.referee import Referee
from roadgames.server.storage import Storage
from roadgames.server.store.database import StoreUnavailable
from roadgames.server.store.records import StoredMatch
from roadgames.server.workers import WorkerFailed, WorkersClosed, discreet_trace

_log = logging.getLogger(__name__)
# Leaves a person the time to take their seat back before the match has run to its end.
_STAND_IN_PAUSE_S = 1
_REPLACEMENT_S = 20
_AFTER_FAILURE_S = 30


class BotRunner:
    """Takes one move from each waiting match in turn, so that no match starves another."""

    def __init__(
        self, storage: Storage, workers: WorkerPool, ledger: Ledger, referee: Referee
    ) -> None:
        self._storage = storage
        self._workers = workers
        self._ledger = ledger
        self._referee = referee
        self._closed = False
        self._changed = threading.Condition()
        self._ready_at: dict[str, float] = {}
        self._playing: set[str] = set()
        self._threads = [
            threading.Thread(target=self._play_waiting, daemon=True) for _ in range(workers.size)
        ]
        for thread in self._threads:
            thread.start()

    def notice(self, match: StoredMatch) -> None:
        """Have a new version's bots asked, once any people there have had time to see it."""
        if match.bots_owed:
            with self._changed:
                self._ready_at[match.id] = time.monotonic() + self._pause_s(match)
                self._changed.notify()

    def resume(self, match_id: str) -> None:
        """Have a match's bots asked, unless that is already in hand."""
        with self._changed:
            if match_id not in self._playing:
                self._ready_at.setdefault(match_id, time.monotonic())
                self._changed.notify()

    def choose(self, match: StoredMatch, seat: int, level: str) -> Hint:
        """Ask a bot what it would play from a seat's view. If it fails, another answers."""
        settings = self._storage.settings
        # The simplest first. Even that one is asked in a worker, since it may be what is broken.
        others = [each for each in settings.find_game(match.game).bots if each != level]
        seconds = settings.bot_seconds
        for asked in (level, *others):
            try:
                task = partial(tasks.choose_move, settings, match, seat, asked)
                return self._workers.run(task, seconds)
            except WorkerFailed as failure:
                report = "The %s bot of %s is replaced for a move in match %s:\n%s"
                _log.error(report, asked, match.game, match.id, failure)
            if seat not in self._storage.table(match).to_move:
                return Hint(move=None, reason=None)
            seconds = max(seconds, _REPLACEMENT_S)
        raise WorkerFailed(f"Every bot of {match.game} has failed.")

    def close(self) -> None:
        """Stop. Close the workers first, or this waits for the bots that are thinking."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _pause_s(self, match: StoredMatch) -> float:
        settings = self._storage.settings
        people = [each for each in match.occupants if each.is_for_person and not each.resigned]
        pause_s = settings.find_game(match.game).bot_pause_s if people else 0
        if people and all(each.level is not None for each in people):
            pause_s = max(pause_s, _STAND_IN_PAUSE_S)
        return pause_s * settings.bot_pace

    def _play_waiting(self) -> None:
        while (match_id := self._take()) is not None:
            try:
                self._play_one_move(self._ledger.latest(match_id))
            except WorkersClosed:
                return
            except StoreUnavailable:
                pass  # The turn stays owed in the store.
            except Exception as error:  # noqa: BLE001 - one match must not stop the others
                self._put_off(match_id, error)
            finally:
                with self._changed:
                    self._playing.remove(match_id)
                    self._changed.notify()

    def _put_off(self, match_id: str, error: Exception) -> None:
        cause = error.code if isinstance(error, RoadgamesError) else discreet_trace(error)
        if cause != ProblemCode.UNKNOWN_MATCH:
            _log.error("The bots of match %s will be asked again after: %s", match_id, cause)
            with self._changed:
                self._ready_at.setdefault(match_id, time.monotonic() + _AFTER_FAILURE_S)

    def _take(self) -> str | None:
        with self._changed:
            while not self._closed:
                free = self._ready_at.keys() - self._playing
                first = min(free, key=self._ready_at.__getitem__, default=None)
                wait_s = None if first is None else self._ready_at[first] - time.monotonic()
                if first is not None and wait_s is not None and wait_s <= 0:
                    del self._ready_at[first]
                    self._playing.add(first)
                    # Another thread takes over the watch on the rest.
                    self._changed.notify()
                    return first
                self._changed.wait(wait_s)
        return None

    def _play_one_move(self, moment: Moment) -> None:
        match, table = moment.match, moment.table
        if not match.bots_owed:
            return
        for seat, level, decision in bots_to_ask(table, match.occupants):
            move = self.choose(match, seat, level).move
            if move is not None:
                # A move that the rules took at this version fails only if the match has moved on.
                with suppress(IllegalMove):
                    self._referee.play_for_bot(match.id, seat, decision, move)
                return
        self._storage.matches.settle_bots(match)
