"""The `strong` level: the step with the best chance of winning against best play."""

import math
from functools import lru_cache

from roadgames.games.advice import Advice, Adviser, Reason
from roadgames.games.chance import Chance
from roadgames.games.electricity.bots import expected_cost
from roadgames.games.electricity.futures import Futures, TooLarge, worthwhile
from roadgames.games.electricity.rules import Electricity, builder_and_rival
from roadgames.games.electricity.shapes import ElectricityChoices, ElectricityTeam, ElectricityView
from roadgames.games.electricity.site import Site
from roadgames.games.electricity.solution import Side, solve

_POSITIONS_LISTED = 3000
_PAIRS_WEIGHED = 20_000_000
_SOLUTIONS_KEPT = 4
_SAME = 1e-9


class StrongBot(Adviser):
    """Solves the match. Where a board is too large for that, it plays as `normal` does."""

    def __init__(self, game: Electricity) -> None:
        self._site = game.site

    def advise(self, view: ElectricityView, choices: ElectricityChoices, chance: Chance) -> Advice:
        """Among equal chances it takes the best route, and draws among those."""
        if len(choices.moves) == 1:
            return Advice(choices.moves[0], Reason(code="only_step", text="No other step is open."))
        site, (team, rival) = self._site, builder_and_rival(view)
        steps = [arrow.to for arrow in worthwhile(site, team, site.open_arrows(team, rival))]
        chances = self._chances(team, rival, view.due) if len(steps) > 1 else None
        if chances:
            best = max(chances[to] for to in steps)
            steps = [to for to in steps if chances[to] > best - _SAME]
        costs = {to: expected_cost(site, team, to) for to in steps}
        least = min(costs.values())
        move = chance.pick(
            [m for m in choices.moves if math.isclose(costs.get(m.to, math.nan), least)]
        )
        return Advice(move, self._reason(least, chances[move.to] if chances else None))

    def _chances(
        self, team: ElectricityTeam, rival: ElectricityTeam, due: int
    ) -> dict[str | None, float] | None:
        budgets = self.budget(_POSITIONS_LISTED), self.budget(_PAIRS_WEIGHED)
        # One solution serves every match on a board, until a team strays from the searched steps.
        whole = _solved_from_the_start(self._site, *budgets)
        if whole and (chances := whole.chances(team, rival, due)):
            return chances
        rest = _solved(self._site, team, rival, *budgets)
        return rest.chances(team, rival, due) if rest else None

    def _reason(self, cost: float, winning: float | None) -> Reason:
        if math.isinf(cost):
            text = "This line cannot arrive that way, and starting again is its best hope."
            return Reason(code="start_again", text=text)
        if winning is not None and _SAME < winning < 1 - _SAME:
            percent = min(max(round(100 * winning), 1), 99)
            text = f"No step gives a better chance of winning: {percent}% against best play."
            return Reason(code="best_chance", text=text, params={"percent": percent})
        if self._site.budgeted:
            text = f"This way should end on a score of about {round(cost)}, and lower is better."
            return Reason(code="low_score", text=text, params={"score": round(cost)})
        left = int(cost) + 1
        text = f"This is the shortest way open, with {left} segment{'s' * (left > 1)} to lay."
        return Reason(code="shortest_way", text=text, params={"segments": left})


@lru_cache(_SOLUTIONS_KEPT)
def _solved_from_the_start(site: Site, positions: int, pairs: int) -> Side | None:
    return _solved(site, site.fresh_team(), site.fresh_team(), positions, pairs)


def _solved(
    site: Site, team: ElectricityTeam, rival: ElectricityTeam, positions: int, pairs: int
) -> Side | None:
    try:
        return solve(Futures(site, team, positions), Futures(site, rival, positions), pairs)[0]
    except TooLarge:
        return None
