"""A player who sends each prospector to the job that pays best for the walk."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from operator import itemgetter

from roadgames.games.carburetor import actions, fate, market, production, turns
from roadgames.games.carburetor.draft import Draft
from roadgames.games.carburetor.island import Island
from roadgames.games.carburetor.jobs import CASH_TO_CLEAR, Appraisal, Job, turns_left
from roadgames.games.carburetor.rules import Carburetor
from roadgames.games.carburetor.shapes import (
    Action,
    CarburetorBuild,
    CarburetorBurn,
    CarburetorChoices,
    CarburetorFinish,
    CarburetorKidnap,
    CarburetorMove,
    CarburetorPlace,
    CarburetorProduce,
    CarburetorState,
    CarburetorTerrorist,
    CarburetorWalk,
    CarburetorWork,
)
from roadgames.games.carburetor.tariff import (
    ACTIONS_EACH,
    BURNERS,
    HIRE,
    KIDNAP,
    MOST_PROSPECTORS,
    PLANTS,
    RANSOM,
    Kind,
)
from roadgames.games.chance import Chance

# What is left of a job's worth for each step to it.
_PER_STEP = 0.7
_JOBS_TO_PLACE_BY = 30
# The turns that a prospector needs to repay each price.
_FUSION_TURNS, _RANSOM_TURNS, _HIRE_TURNS, _KIDNAP_TURNS = 7, 8, 20, 15
_WORKING_CASH = 100
_THREAT_SHARE = 0.15


class NormalBot:
    """Builds, bribes, cleans and mines by what each would earn before the game ends."""

    def __init__(self, game: Carburetor) -> None:
        self._game = game

    def kinds(self, draft: Draft) -> Collection[Kind]:
        """Name the plants that this bot will build or buy."""
        return PLANTS

    def choose(
        self, view: CarburetorState, choices: CarburetorChoices, chance: Chance
    ) -> CarburetorMove:
        draft, routine = self._game.sketch(view), choices.moves[0]
        if routine.type == "produce":
            return _sparing_fusion_sites(draft, routine.burns)
        return self.play(draft, chance)

    def play(self, draft: Draft, chance: Chance) -> CarburetorMove:
        """Choose the awaited move and perform it, so that whole games can run on one draft."""
        move: CarburetorMove
        if draft.phase == "act":
            if turns.has_monopoly(draft):
                return CarburetorFinish(type="finish")
            return self._finish(draft, tuple(self._plan(draft)), chance)
        if draft.placing:
            drawer, draft.current = draft.current, draft.placing[0]
            move = CarburetorPlace(type="place", cell=self._best_cell(draft, chance))
            draft.current = drawer
        elif draft.phase == "terrorist":
            cell = max(fate.terrorist_options(draft), key=lambda cell: _mischief(draft, cell))
            move = CarburetorTerrorist(type="terrorist", cell=cell)
        else:
            burns = production.default_burns(draft, production.dump_options(draft))
            move = _sparing_fusion_sites(draft, burns)
        turns.perform(draft, move)
        return move

    def _jobs(self, draft: Draft) -> list[Job]:
        return Appraisal(draft, self.kinds(draft)).jobs()

    def _best_cell(self, draft: Draft, chance: Chance) -> str:
        """Pick a good job among other good jobs, where few prospectors are competing for them."""
        crowd = [_nearness(draft.island, cell) for crew in draft.crews for cell in crew]
        worths: dict[str, float] = {}
        for job in self._jobs(draft):
            if job.cell not in worths and job.cell not in draft.terrorists:
                rivals = sum(map(itemgetter(job.cell), crowd))
                worths[job.cell] = job.worth / (1 + rivals)
        best = sorted(worths, key=worths.__getitem__, reverse=True)[:_JOBS_TO_PLACE_BY]

        def promise(cell: str) -> float:
            near = sum(worths.get(other, 0) for other in draft.island.beside[cell])
            return (worths[cell] + near / 6) * (1 + chance.fraction() / 5)

        return max(best, key=promise) if best else chance.pick(draft.open_cells())

    def _plan(self, draft: Draft) -> Iterator[Action]:
        """Take the turn's actions on the draft, and yield each."""
        jobs = self._jobs(draft)
        for number in range(len(draft.actions_left)):
            job = None
            while draft.actions_left[number]:
                cell = draft.crews[draft.current][number]
                job = job or _best_job(draft, cell, jobs)
                action = _kidnapping(draft, number) or (job and _pursue(draft, number, job))
                if action is None:
                    break
                actions.take(draft, action)
                yield action
                if action.type in ("clean", "demolish") and job and job.needs == CASH_TO_CLEAR:
                    # The site may now be ready, and must be built on before rivals dump on it.
                    jobs, job = self._jobs(draft), None
                elif action.type != "move":
                    jobs, job = _still_open(draft, jobs, job), None
            if job:
                jobs = [other for other in jobs if other.cell != job.cell]

    def _finish(self, draft: Draft, plan: tuple[Action, ...], chance: Chance) -> CarburetorFinish:
        seat, left = draft.current, turns_left(draft)
        move = CarburetorFinish(type="finish", actions=plan, fuel=market.default_fuel(draft))
        market.buy(draft, move)
        # Keep enough for the newcomer to work with, unless there is nobody else to do it.
        spare = draft.cash[seat] - (_WORKING_CASH if draft.crews[seat] else 0)
        if draft.held[seat] and spare >= RANSOM and left > _RANSOM_TURNS:
            recruit = CarburetorFinish(type="finish", ransom=(self._best_cell(draft, chance),))
        elif draft.spare_pieces(seat) and spare >= HIRE and left > _HIRE_TURNS:
            recruit = CarburetorFinish(type="finish", hire=self._best_cell(draft, chance))
        else:
            return move
        market.buy(draft, recruit)
        return recruit.model_copy(update={"actions": plan, "fuel": move.fuel})


@lru_cache(maxsize=1024)
def _nearness(island: Island, cell: str) -> dict[str, float]:
    steps = island.distances[cell]
    return {other: _PER_STEP ** steps.get(other, 99) for other in island.terrain}


def _sparing_fusion_sites(draft: Draft, burns: tuple[CarburetorBurn, ...]) -> CarburetorProduce:
    """Leave out the burns that would foul the plain round a prospector who could build fusion."""
    if draft.cash[draft.current] < CASH_TO_CLEAR or turns_left(draft) < _FUSION_TURNS:
        return CarburetorProduce(type="produce", burns=burns)
    sites = (
        triangle
        for cell in draft.crews[draft.current]
        for triangle in draft.island.triangles.get(cell, ())
    )
    spared = {cell for site in sites for cell in site if actions.is_clear(draft, cell)}
    burns = tuple(burn for burn in burns if burn.waste not in spared)
    return CarburetorProduce(type="produce", burns=burns)


def _spendable(draft: Draft) -> int:
    """Return the cash that the routine fuel order leaves."""
    plants = (draft.plants[cell] for cell in market.default_fuel(draft))
    bill = sum(market.fuel_price(draft, BURNERS[plant.kind].fuel) for plant in plants)
    return draft.cash[draft.current] - bill


def _best_job(draft: Draft, cell: str, jobs: list[Job]) -> Job | None:
    steps, span = draft.island.distances[cell], draft.span(cell)
    cash = draft.cash[draft.current]
    best, most = None, 0.0
    for job in jobs:
        if job.worth <= most:
            break
        if job.cell in steps:
            walk = 0 if job.cell in span else steps[job.cell]
            wait = max(walk, ACTIONS_EACH) if job.needs > cash else walk
            if (worth := job.worth * _PER_STEP**wait) > most:
                best, most = job, worth
    return best


def _pursue(draft: Draft, number: int, job: Job) -> Action | None:
    """Step towards a job, or do it. None is to wait."""
    cell = draft.crews[draft.current][number]
    if job.cell not in draft.span(cell):
        to_go = draft.island.distances[job.cell]
        to = min(actions.steps_from(draft, cell), key=to_go.__getitem__, default=None)
        if to is None or to_go[to] > to_go[cell]:
            return None
        return CarburetorWalk(type="move", prospector=number, to=to)
    if job.needs > _spendable(draft):
        return None
    if job.work == "build":
        return CarburetorBuild(type="build", prospector=number, kind=job.kind, beside=job.beside)
    return CarburetorWork(type=job.work, prospector=number)


def _still_open(draft: Draft, jobs: list[Job], done: Job | None) -> list[Job]:
    """Drop the jobs that the one just done has made stale. A mine can be worked again."""
    if done is None or done.work == "mine":
        return jobs
    changed = set(draft.span(done.cell))
    return [job for job in jobs if job.cell not in changed and changed.isdisjoint(job.beside)]


def _kidnapping(draft: Draft, number: int) -> Action | None:
    """Remove the prospector of a rival who has few and cannot afford another."""
    if draft.cash[draft.current] < KIDNAP + _WORKING_CASH or turns_left(draft) < _KIDNAP_TURNS:
        return None
    span = set(draft.span(draft.crews[draft.current][number]))
    for seat, crew in enumerate(draft.crews):
        weak = len(crew) <= MOST_PROSPECTORS // 2 and draft.cash[seat] < HIRE
        if seat != draft.current and weak and not span.isdisjoint(crew):
            return CarburetorKidnap(type="kidnap", prospector=number, seat=seat)
    return None


def _mischief(draft: Draft, cell: str) -> float:
    """Score moving this terrorist by the harm to rivals, now or soon, less the harm to oneself."""
    to = fate.heading(draft, cell)
    if to is None:
        return 0
    beside = draft.island.beside

    def threat(spot: str) -> float:
        return _THREAT_SHARE * sum(_harm(draft, other) for other in beside[spot])

    return (_harm(draft, to) or threat(to)) - threat(cell) + _closing_in(draft, cell, to)


def _closing_in(draft: Draft, cell: str, to: str) -> int:
    """Count the steps gained on a sole rival's plants, whose whole loss is this player's gain."""
    if len(draft.crews) > 2:
        return 0
    before, after = draft.island.distances[cell], draft.island.distances[to]
    theirs = [c for c, plant in draft.plant_on.items() if plant.owner != draft.current]
    targets = [each for each in theirs if each in before]
    return min(before[c] for c in targets) - min(after[c] for c in targets) if targets else 0


def _harm(draft: Draft, cell: str) -> float:
    plant, harm = draft.plant_on.get(cell), 0.0
    rival_share = 1 / (len(draft.crews) - 1)
    if plant:
        harm = PLANTS[plant.kind].build * (-1 if plant.owner == draft.current else rival_share)
    for seat, crew in enumerate(draft.crews):
        if cell in crew:
            harm += RANSOM * (-1 if seat == draft.current else rival_share)
    return harm
