"""Each team's chance of winning from every pair of positions, by expectimax over the dice."""

import numpy as np

from roadgames.games.electricity.futures import Futures, TooLarge, position
from roadgames.games.electricity.shapes import ElectricityTeam
from roadgames.games.electricity.site import score
from roadgames.games.electricity.terms import DIE_FACES, MOST_ROLLS
from roadgames.geo.arrays import Floats

_SETTLED = 1e-12
_FEWEST_SWEEPS = 10
"""A budget that allows fewer is not worth the memory of trying."""


class Side:
    """One team's chances. Rows are its own positions, and columns the rival's."""

    def __init__(self, own: Futures, rival: Futures) -> None:
        self.own, self.rival = own, rival
        self.owing = np.full((DIE_FACES + 1, len(own), len(rival)), 0.5)
        """By the segments of its roll that it has still to lay. A draw counts a half."""
        self.rolling: Floats = self.owing[0].copy()
        """Just before it rolls."""
        self._closed = np.nonzero(own.closed_by(rival))
        ours, theirs = _marks(own)[own.arrived], _marks(rival)[rival.arrived]
        self._wins_from_behind = ours[:, None] < theirs

    def worths(self, due: int) -> Floats:
        """Value each step, as the next of `due` segments."""
        worths: Floats = self.own.leads_to @ self.owing[due - 1]
        worths[self._closed] = -1
        return worths

    def chances(
        self, team: ElectricityTeam, rival: ElectricityTeam, due: int
    ) -> dict[str | None, float] | None:
        """Give the chance that each searched step leaves, if both positions were searched."""
        own = self.own
        row = own.numbers.get(position(own.site, team))
        column = self.rival.numbers.get(position(own.site, rival))
        if row is None or column is None:
            return None
        worths = own.leads_to @ self.owing[due - 1, :, column]
        return {own.steps[step][1]: worths[step] for step in range(*own.runs[row : row + 2])}

    def look_further(self, other: "Side") -> float:
        """Look one more turn ahead, and return the greatest change that this makes."""
        own, over = self.own, 1 - other.rolling.T
        home = over[own.arrived] if own.site.budgeted else np.ones_like(over[own.arrived])
        home[:, self.rival.arrived] = self._wins_from_behind
        self.owing[0] = np.where(self.rival.arrived, self.rolling, over)
        self.owing[0, own.arrived] = home
        for due in range(1, DIE_FACES + 1):
            chances = own.choose(self.worths(due), due)
            chances[list(own.restarts)] = self.rolling[list(own.restarts.values())]
            chances[own.bankrupt] = 0
            self.owing[due] = chances
        before, self.rolling = self.rolling, self.owing[1:].mean(axis=0)
        return float(np.abs(self.rolling - before).max())


def solve(own: Futures, rival: Futures, budget: int) -> tuple[Side, Side]:
    """Raise TooLarge unless it settles within `budget` pairs of a step and a position.

    Restarts make loops, so it looks ever further ahead until nothing changes.
    """
    sweeps = budget // (len(own.steps) * len(rival) + len(rival.steps) * len(own))
    if sweeps < _FEWEST_SWEEPS:
        raise TooLarge
    ours, theirs = Side(own, rival), Side(rival, own)
    for _ in range(min(sweeps, MOST_ROLLS)):
        if ours.look_further(theirs) + theirs.look_further(ours) < _SETTLED:
            return ours, theirs
    if sweeps < MOST_ROLLS:
        raise TooLarge
    return ours, theirs


def _marks(futures: Futures) -> Floats:
    """Order finished lines by score, then by months (ELE-R10)."""
    return np.array([score(team) + team.months / (team.months + 1) for team in futures.teams])
