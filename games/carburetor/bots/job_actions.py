"""Turns a job into the next action of the prospector who has taken it on."""

from collections.abc import Collection

from roadgames.games.carburetor.bots.jobs import Job
from roadgames.games.carburetor.constants import BURNERS
from roadgames.games.carburetor.models import (
    Action,
    CarburetorBuild,
    CarburetorWalk,
    CarburetorWork,
)
from roadgames.games.carburetor.rules import legality, market
from roadgames.games.carburetor.rules.draft import Draft


def spendable(draft: Draft) -> int:
    """Return the cash that the routine fuel order leaves."""
    plants = (draft.plants[cell] for cell in market.default_fuel(draft))
    bill = sum(market.fuel_price(draft, BURNERS[plant.kind].fuel) for plant in plants)
    return draft.cash[draft.current] - bill


def safe_steps(draft: Draft, cell: str) -> list[str]:
    """List the cells that a prospector can move to without being taken."""
    return [to for to in legality.steps_from(draft, cell) if to not in draft.terrorists]


def pursue(
    draft: Draft, number: int, job: Job, cash: int, shunned: Collection[str]
) -> Action | None:
    """Return a prospector's step towards a job, or the job's action if it stands there.

    None means wait: it cannot pay, cannot get nearer, or would end the turn on a `shunned` cell.
    """
    cell = draft.crews[draft.current][number]
    if job.cell not in draft.span(cell):
        to_go, steps = draft.island.distances[job.cell], safe_steps(draft, cell)
        if shunned and draft.actions_left[number] == 1:
            steps = [to for to in steps if to not in shunned]
        to = min(steps, key=to_go.__getitem__, default=None)
        if to is None or to_go[to] > to_go[cell]:
            return None
        return CarburetorWalk(type="move", prospector=number, to=to)
    if job.needs > cash:
        return None
    if job.work == "build":
        return CarburetorBuild(type="build", prospector=number, kind=job.kind, beside=job.beside)
    return CarburetorWork(type=job.work, prospector=number)


def still_open(draft: Draft, jobs: list[Job], done: Job) -> list[Job]:
    """Drop the jobs that the one just done has made stale. A mine can be worked again."""
    if done.work == "mine":
        return jobs
    changed = set(draft.span(done.cell))
    return [job for job in jobs if job.cell not in changed and changed.isdisjoint(job.beside)]
