"""Plays the bots' turns, whether or not anyone is watching."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from roadgames.games.errors import IllegalMove
from roadgames.geo.errors import RoadgamesError
from roadgames.server import tasks
from roadgames.server.ledger import Ledger, bots_to_ask
from roadgames.server.messages import GameJson, Hint
from roadgames.server.moment import Moment
from roadgames.server.pool import WorkerPool
from roadgames.server.problems import ProblemCode
from roadgames.server.referee import Referee
from roadgames.server.rota import Rota, Step
from roadgames.server.storage import Storage
from roadgames.server.store.database import StoreUnavailable
from roadgames.server.store.records import StoredMatch
from roadgames.server.workers import WorkerFailed, WorkersClosed, discreet_trace

_log = logging.getLogger(__name__)
_SEARCHING_LEVEL = "strong"
# Leaves a person the time to take their seat back before the match has run to its end.
_STAND_IN_PAUSE_S = 1
_REPLACEMENT_S = 20
_AFTER_FAILURE_S = 30


class _Lane(NamedTuple):
    """Quick bots never queue behind those that search, nor people behind bots that play alone."""

    searches: bool = False
    has_person: bool = False


class BotRunner:
    """Takes one move from each waiting match in turn, so that no match starves another.

    Bots that search for seconds have workers of their own, so that they hold up nothing else.
    """

    def __init__(
        self, storage: Storage, workers: WorkerPool, ledger: Ledger, referee: Referee
    ) -> None:
        self._storage = storage
        self._workers = workers
        self._searchers = WorkerPool(workers.size, partial(tasks.warm_up, storage.settings))
        self._ledger = ledger
        self._referee = referee
        lanes = [_Lane(*kind) for kind in product((False, True), repeat=2)]
        self._rota = Rota(
            {lane: workers.size if lane.has_person else workers.size // 2 for lane in lanes}
        )

    def notice(self, match: StoredMatch) -> None:
        """Have a new version's bots asked."""
        if match.bots_owed:
            self._rota.put(match.id, self._asking(match))

    def resume(self, match_id: str) -> None:
        """Have a match's bots asked, unless that is already in hand."""
        self._rota.offer(match_id, self._resuming(match_id))

    def choose(self, match: StoredMatch, seat: int, level: str) -> Hint:
        """Ask a bot what it would play from a seat's view. If it fails, another answers."""
        settings = self._storage.settings
        # The simplest first. Even that one is asked in a worker, since it may be what is broken.
        others = [each for each in settings.find_game(match.game).bots if each != level]
        seconds = settings.bot_seconds
        for asked in (level, *others):
            workers = self._searchers if asked == _SEARCHING_LEVEL else self._workers
            task = partial(tasks.choose_move, settings, match, seat, asked)
            try:
                return workers.run(task, seconds)
            except WorkerFailed as failure:
                report = "The %s bot of %s is replaced for a move in match %s:\n%s"
                _log.error(report, asked, match.game, match.id, failure)
            if seat not in self._storage.table(match).to_move:
                return Hint(move=None, reason=None)
            seconds = max(seconds, _REPLACEMENT_S)
        raise WorkerFailed(f"Every bot of {match.game} has failed.")

    def close(self) -> None:
        """Stop. Close the shared workers first, or this waits for the bots that are thinking."""
        self._searchers.close()
        self._rota.close()

    def _asking(self, match: StoredMatch) -> Step:
        return Step(_lane_of(match), partial(self._attempt, match.id, self._ask))

    def _resuming(self, match_id: str, wait_s: float = 0) -> Step:
        find_lane = partial(self._attempt, match_id, lambda moment: self._asking(moment.match))
        return Step(_Lane(has_person=True), find_lane, wait_s)

    def _attempt(self, match_id: str, work: Callable[[Moment], Step | None]) -> Step | None:
        try:
            return work(self._ledger.latest(match_id))
        except (WorkersClosed, StoreUnavailable):
            return None  # The turn stays owed in the store.
        except Exception as error:  # noqa: BLE001 - one match must not stop the others
            cause = error.code if isinstance(error, RoadgamesError) else discreet_trace(error)
            if cause == ProblemCode.UNKNOWN_MATCH:
                return None
            _log.error("The bots of match %s will be asked again after: %s", match_id, cause)
            return self._resuming(match_id, _AFTER_FAILURE_S)

    def _ask(self, moment: Moment) -> Step | None:
        match = moment.match
        if not match.bots_owed:
            return None
        for seat, level, decision in bots_to_ask(moment.table, match.occupants):
            if (move := self.choose(match, seat, level).move) is not None:
                return self._play_after_pause(match, seat, decision, move)
        self._storage.matches.settle_bots(match)
        return None

    def _play_after_pause(
        self, match: StoredMatch, seat: int, decision: str, move: GameJson
    ) -> Step | None:
        """The thinking is part of the pause, or its length would tell who was asked out of turn."""

        def play() -> None:
            # A move that the rules took at this version fails only if the match has moved on.
            with suppress(IllegalMove):
                self._referee.play_for_bot(match.id, seat, decision, move)

        def play_unless_overtaken(moment: Moment) -> None:
            if moment.match.version == match.version:
                play()

        left_s = self._pause_s(match) - max(0, time.time() - match.changed_at)
        if left_s > 0:
            lane = _lane_of(match)._replace(searches=False)
            return Step(lane, partial(self._attempt, match.id, play_unless_overtaken), left_s)
        play()
        return None

    def _pause_s(self, match: StoredMatch) -> float:
        settings = self._storage.settings
        people = [each for each in match.occupants if each.is_for_person and not each.resigned]
        pause_s = settings.find_game(match.game).bot_pause_s if people else 0
        if people and all(each.level is not None for each in people):
            pause_s = max(pause_s, _STAND_IN_PAUSE_S)
        return pause_s * settings.bot_pace


def _lane_of(match: StoredMatch) -> _Lane:
    return _Lane(
        searches=any(each.level == _SEARCHING_LEVEL for each in match.occupants),
        has_person=any(each.kind == "person" for each in match.occupants),
    )
