"""Plays one training game, and records each side's choices with their alternatives."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from roadgames.games.advice import Advice
from roadgames.games.chance import Chance
from roadgames.games.espion.bots.strong import hunter
from roadgames.games.espion.bots.strong.bot import StrongBot
from roadgames.games.espion.bots.strong.circles import (
    Circles,
    chances_after,
    outcomes_after,
    propose,
)
from roadgames.games.espion.bots.strong.forecast import Forecaster
from roadgames.games.espion.bots.strong.roadblocks import Sample, sample
from roadgames.games.espion.fit.playtest import Players, play
from roadgames.games.espion.models import EspionChoices, EspionView
from roadgames.games.espion.tracker import Turns
from roadgames.geo.geometry.arrays import Floats, Ints

_CIRCLES, _CELLS = 20, 40
_TEMPERATURE = 0.1
"""A circle that leaves the spy this much more log-odds is drawn e times less often."""


class Draw(NamedTuple):
    """The circles that the hunter weighed, how likely each was, and the one that he drew."""

    spies: Sample
    circles: Circles
    shares: Floats
    chosen: int


class Example(NamedTuple):
    """One turn, as seen from the spy's true cell."""

    safety: Floats
    value: Floats
    """With `safety`, the features of the cell in which he began the turn."""
    unusual: Floats
    """`value`, less its mean over the cells that he might have moved to."""
    usual_chance: float
    """His mean chance in those cells."""
    blocked: Floats
    """By circle of the draw, the features that its answer and roadblocks leave."""
    settled: Floats
    """By circle, 1 if he could escape, 0 if he would be shut in, and otherwise NaN."""
    shares: Floats
    chosen: int


class Game(NamedTuple):
    """A game's turns, and whether the spy won."""

    examples: list[Example]
    escaped: bool


class TrialHunter(StrongBot):
    """Draws one of the better circles at random, so that the effect of his choice can be told."""

    def __init__(self, players: Players) -> None:
        super().__init__(*players)
        self.draws: list[Draw] = []

    def advise(self, view: EspionView, choices: EspionChoices, chance: Chance) -> Advice:
        if not (bounds := choices.circle):
            return super().advise(view, choices, chance)
        forecaster, turns = self._forecaster, view.turns
        random, position = np.random.default_rng(chance.below(2**128)), forecaster.position(turns)
        spies = sample(position, forecaster.forecast(turns).belief, _CELLS, random.random())
        radii = np.resize(hunter.all_sizes(position.settings, bounds), _CIRCLES)
        circles = propose(position, spies, radii, bounds, random)
        chances = chances_after(position, spies, circles, forecaster.credit(turns))
        shares = softmax(np.log((1.02 - chances) / (0.02 + chances)) / _TEMPERATURE)
        chosen = int(random.choice(_CIRCLES, p=shares))
        self.draws.append(Draw(spies, circles, shares, chosen))
        centre = circles.centres[chosen].tolist()
        return hunter.circle_advice(forecaster, turns, centre, int(radii[chosen]))


def training_game(players: Players, seed: str) -> Game:
    """Play the strong spy against a `TrialHunter`."""
    forecaster, trial = players.forecaster, TrialHunter(players)
    end = play(players.game, [players.bot(), trial], seed)
    assert end.trail
    chart = forecaster.chart
    cells = chart.cell_of[[end.trail.start, *(drive[-1] for drive in end.trail.drives)]]
    examples, options = [], chart.cell_of[list(players.game.board.starts)]
    for number, draw in enumerate(trial.draws):
        turns = end.turns[:number]
        position = forecaster.position(turns)
        if not position.free[cells[number]]:
            break  # The chart is too coarse to show his way out.
        if turns:
            options = position.moves(cells[[number - 1]], turns[-1].radius)[1]
        examples.append(_example(forecaster, turns, cells[number], options, draw))
    return Game(examples, end.ending == "escaped")


def _example(forecaster: Forecaster, turns: Turns, cell: int, options: Ints, draw: Draw) -> Example:
    position = forecaster.position(turns)
    appeals = np.array(forecaster.forecast(turns).appeals)[:, options] + 1e-200
    likely = (appeals / appeals.sum(axis=1, keepdims=True)).mean(axis=0)
    features = forecaster.value_features(turns, np.append(options, cell))
    spies = Sample(np.append(draw.spies.cells, cell), np.append(draw.spies.shares, 0))
    outcomes = outcomes_after(position, spies, draw.circles, forecaster.credit(turns))
    gaps = np.hypot(*(draw.circles.centres - position.chart.spots[cell]).T)
    cases = np.arange(_CIRCLES) + _CIRCLES * (gaps > draw.circles.radii)
    ends = outcomes.can_escape[cases, -1], outcomes.is_shut_in[cases, -1]
    return Example(
        safety=position.features[:, cell].copy(),
        value=features[:, -1].copy(),
        unusual=features[:, -1] - features[:, :-1] @ likely,
        usual_chance=float(forecaster.chances(turns, options) @ likely),
        blocked=outcomes.features[:, cases, -1].T.astype(np.float32),
        settled=np.select(ends, (1, 0), np.nan),
        shares=draw.shares,
        chosen=draw.chosen,
    )
