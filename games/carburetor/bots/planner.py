"""The policy of the `normal` and `strong` levels: a move for any step of a turn, with no search."""

from collections.abc import Collection, Iterator
from operator import itemgetter

from roadgames.games.carburetor.bots.dumping import hindering_burns
from roadgames.games.carburetor.bots.forecast import foreseen
from roadgames.games.carburetor.bots.jobs import Appraisal, Job, turns_left
from roadgames.games.carburetor.bots.parameters import Parameters
from roadgames.games.carburetor.bots.terrorists import move_worth
from roadgames.games.carburetor.bots.turn_plan import TurnPlan
from roadgames.games.carburetor.constants import HIRE, MOST_PROSPECTORS, PLANTS, RANSOM, Kind
from roadgames.games.carburetor.models import (
    Action,
    CarburetorChoices,
    CarburetorFinish,
    CarburetorMove,
    CarburetorPlace,
    CarburetorProduce,
    CarburetorState,
    CarburetorTerrorist,
)
from roadgames.games.carburetor.rules import market, turn_start, turns
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.carburetor.rules.game import Carburetor
from roadgames.games.chance import Chance

# How much a prospector competes for a job, for each step to it.
_PER_STEP = 0.7
_JOBS_TO_PLACE_BY = 30
# The turns that a prospector needs to repay each price.
_RANSOM_TURNS, _HIRE_TURNS = 8, 20
WORKING_CASH = 100
"""What a bot keeps back when it pays for a prospector, or to be rid of one."""


class Planner:
    """Builds, bribes, cleans and mines by what each would earn before the game ends."""

    def __init__(self, game: Carburetor, parameters: Parameters) -> None:
        self._game, self._parameters = game, parameters

    def kinds(self, draft: Draft) -> Collection[Kind]:
        """Name the plants that this bot will build or buy."""
        return PLANTS

    def choose(
        self, view: CarburetorState, choices: CarburetorChoices, chance: Chance
    ) -> CarburetorMove:
        return self.play(self._game.bot_draft(view), chance)

    def play(self, draft: Draft, chance: Chance) -> CarburetorMove:
        """Choose the awaited move and perform it, so that whole games can run on one draft."""
        move: CarburetorMove
        if draft.phase == "act":
            if turns.has_monopoly(draft):
                return CarburetorFinish(type="finish")
            return self._finish(draft, tuple(self.plan(draft)), chance)
        if draft.placing:
            drawer, draft.current = draft.current, draft.placing[0]
            move = CarburetorPlace(type="place", cell=self._best_cell(draft, chance))
            draft.current = drawer
        elif draft.phase == "terrorist":
            cell = max(
                turn_start.terrorist_options(draft), key=lambda cell: move_worth(draft, cell)
            )
            move = CarburetorTerrorist(type="terrorist", cell=cell)
        else:
            move = self.produce(draft)
        turns.perform(draft, move)
        return move

    def produce(self, draft: Draft) -> CarburetorProduce:
        """Choose what burns, and where its waste goes."""
        return hindering_burns(draft)

    def jobs(self, draft: Draft) -> list[Job]:
        """List what is worth doing, best first."""
        with foreseen(draft):
            return Appraisal(draft, self.kinds(draft), self._parameters).jobs()

    def _best_cell(self, draft: Draft, chance: Chance) -> str:
        """Pick a good job among other good jobs, where few prospectors are competing for them."""
        crowd = [draft.island.nearness(cell, _PER_STEP) for crew in draft.crews for cell in crew]
        worths: dict[str, float] = {}
        for job in self.jobs(draft):
            if job.cell not in worths and job.cell not in draft.terrorists:
                rivals = sum(map(itemgetter(job.cell), crowd))
                worths[job.cell] = job.worth / (1 + rivals)
        best = sorted(worths, key=worths.__getitem__, reverse=True)[:_JOBS_TO_PLACE_BY]

        def promise(cell: str) -> float:
            near = sum(worths.get(other, 0) for other in draft.island.beside[cell])
            return (worths[cell] + near / 6) * (1 + chance.fraction() / 5)

        if best:
            return max(best, key=promise)
        return chance.pick([cell for cell in draft.island.terrain if cell not in draft.terrorists])

    def plan(self, draft: Draft) -> Iterator[Action]:
        """Take the turn's actions on the draft, and yield each."""
        plan = TurnPlan(draft, self._parameters, self.kinds(draft))
        return (planned.action for planned in plan.take_actions())

    def _finish(self, draft: Draft, plan: tuple[Action, ...], chance: Chance) -> CarburetorFinish:
        seat, left = draft.current, turns_left(draft)
        move = CarburetorFinish(type="finish", actions=plan, fuel=market.default_fuel(draft))
        market.buy(draft, move)
        # Keep enough for the newcomer to work with, unless there is nobody else to do it.
        spare = draft.cash[seat] - (WORKING_CASH if draft.crews[seat] else 0)
        crew = MOST_PROSPECTORS - draft.spare_pieces(seat)
        if draft.held[seat] and spare >= RANSOM and left > _RANSOM_TURNS:
            recruit = CarburetorFinish(type="finish", ransom=(self._best_cell(draft, chance),))
        elif crew < self._parameters.crew_wanted and spare >= HIRE and left > _HIRE_TURNS:
            recruit = CarburetorFinish(type="finish", hire=self._best_cell(draft, chance))
        else:
            return move
        market.buy(draft, recruit)
        return recruit.model_copy(update={"actions": plan, "fuel": move.fuel})
