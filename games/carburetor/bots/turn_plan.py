"""Shares a turn's jobs and cash out among the prospectors."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from roadgames.games.carburetor.bots.forecast import foreseen
from roadgames.games.carburetor.bots.job_actions import pursue, safe_steps, spendable, still_open
from roadgames.games.carburetor.bots.jobs import CASH_TO_CLEAR, Appraisal, Job
from roadgames.games.carburetor.bots.parameters import Parameters
from roadgames.games.carburetor.constants import ACTIONS_EACH, BURNERS, PLANTS, WASTE_ROOM, Kind
from roadgames.games.carburetor.models import Action, CarburetorWalk
from roadgames.games.carburetor.rules import actions, market
from roadgames.games.carburetor.rules.draft import Draft


class PlannedAction(NamedTuple):
    """An action, and the job that it serves. A step away from a terrorist serves none."""

    action: Action
    job: Job | None


class TurnPlan:
    """Assigns one turn's jobs greedily: the best pair of a prospector and a job, then the next."""

    def __init__(
        self, draft: Draft, parameters: Parameters, kinds: Collection[Kind] = PLANTS
    ) -> None:
        self._kinds = kinds
        self._draft, self._parameters, self._crew = draft, parameters, draft.crews[draft.current]
        self._exposed = {cell for each in draft.terrorists for cell in draft.island.beside[each]}
        self._free = [number for number, left in enumerate(draft.actions_left) if left]
        self._claimed: set[str] = set()
        self._promised = 0
        """The cash that prospectors on their way to dear jobs are counting on."""
        self._dumps_wanted = _dumps_wanted(draft)
        self._cash = spendable(draft)
        self._appraise()

    def take_actions(self) -> Iterator[PlannedAction]:
        """Take the turn's actions on the draft, and yield each."""
        while self._free and (best := self._best_pair()):
            yield from self._send(*best)
        for number, cell in enumerate(self._crew):
            if cell in self._exposed and self._draft.actions_left[number]:
                for to in safe_steps(self._draft, cell):
                    if to not in self._exposed:
                        yield self._take(CarburetorWalk(type="move", prospector=number, to=to))
                        break

    def _appraise(self) -> None:
        with foreseen(self._draft):
            appraisal = Appraisal(self._draft, self._kinds, self._parameters)
            self._jobs, self._income = appraisal.jobs(), max(appraisal.income, 1)

    def _best_pair(self) -> tuple[int, Job] | None:
        draft, per_step = self._draft, self._parameters.per_step
        cash, best, most = self._cash, None, 0.0
        places = [
            (number, draft.island.distances[cell], draft.span(cell), draft.actions_left[number])
            for number in self._free
            for cell in (self._crew[number],)
        ]
        for job in self._jobs:
            if job.worth <= most:
                break
            if not self._is_wanted(job):
                continue
            short = job.needs - cash + (self._promised if job.needs >= CASH_TO_CLEAR else 0)
            saving = math.ceil(short / self._income)
            for number, steps, span, left in places:
                if job.cell in steps:
                    wait = 0 if job.cell in span else steps[job.cell]
                    if saving > 0:
                        wait = max(wait, left + ACTIONS_EACH * (saving - 1))
                    if (worth := job.worth * per_step**wait) > most:
                        best, most = (number, job), worth
        return best

    def _is_wanted(self, job: Job) -> bool:
        if job.cell in self._claimed:
            return False
        if job.work == "mine":
            return market.fuel_price(self._draft, self._draft.island.sources[job.cell]) > 0
        return job.aim != "room" or self._dumps_wanted > 0

    def _send(self, number: int, job: Job) -> Iterator[PlannedAction]:
        draft, done = self._draft, False
        while draft.actions_left[number] and not done:
            action = pursue(draft, number, job, self._cash, self._exposed)
            if action is None:
                break
            yield self._take(action, job)
            done = action.type != "move"
        self._dumps_wanted -= job.aim == "room"
        if not done:
            self._claimed.add(job.cell)
            self._promised += job.needs if job.needs >= CASH_TO_CLEAR else 0
        elif job.aim == "fusion" or (job.work == "clean" and job.aim == "plant"):
            self._appraise()
        else:
            self._jobs = still_open(draft, self._jobs, job)
        # Whoever has made room for waste stays there, or rivals would fill it first.
        if not done or not draft.actions_left[number] or job.aim == "room":
            self._free.remove(number)

    def _take(self, action: Action, job: Job | None = None) -> PlannedAction:
        actions.take(self._draft, action)
        if action.type != "move":
            self._cash = spendable(self._draft)
        return PlannedAction(action, job)


def _dumps_wanted(draft: Draft) -> int:
    """Count the cells that the player's best fuel plants fill in a turn."""
    kinds = [plant.kind for plant in draft.own_plants() if plant.kind in BURNERS]
    if not kinds:
        return 0
    best = max(dict.fromkeys(kinds), key=lambda kind: market.margin(draft, kind))
    return math.ceil(kinds.count(best) / WASTE_ROOM[BURNERS[best].waste])
