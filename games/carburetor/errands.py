"""How a bot's prospector gets a job done."""

from collections.abc import Collection

from roadgames.games.carburetor import actions, market
from roadgames.games.carburetor.draft import Draft
from roadgames.games.carburetor.jobs import Job
from roadgames.games.carburetor.shapes import (
    Action,
    CarburetorBuild,
    CarburetorWalk,
    CarburetorWork,
)
from roadgames.games.carburetor.tariff import BURNERS


def spendable(draft: Draft) -> int:
    """Return the cash that the routine fuel order leaves."""
    plants = (draft.plants[cell] for cell in market.default_fuel(draft))
    bill = sum(market.fuel_price(draft, BURNERS[plant.kind].fuel) for plant in plants)
    return draft.cash[draft.current] - bill


def pursue(draft: Draft, number: int, job: Job, shunned: Collection[str] = ()) -> Action | None:
    """Step towards a job, or do it. None is to wait, rather than end the turn on a shunned cell."""
    cell = draft.crews[draft.current][number]
    if job.cell not in draft.span(cell):
        to_go, steps = draft.island.distances[job.cell], actions.steps_from(draft, cell)
        if shunned and draft.actions_left[number] == 1:
            steps = [to for to in steps if to not in shunned]
        to = min(steps, key=to_go.__getitem__, default=None)
        if to is None or to_go[to] > to_go[cell]:
            return None
        return CarburetorWalk(type="move", prospector=number, to=to)
    if job.needs > spendable(draft):
        return None
    if job.work == "build":
        return CarburetorBuild(type="build", prospector=number, kind=job.kind, beside=job.beside)
    return CarburetorWork(type=job.work, prospector=number)


def still_open(draft: Draft, jobs: list[Job], done: Job | None) -> list[Job]:
    """Drop the jobs that the one just done has made stale. A mine can be worked again."""
    if done is None or done.work == "mine":
        return jobs
    changed = set(draft.span(done.cell))
    return [job for job in jobs if job.cell not in changed and changed.isdisjoint(job.beside)]
