"""The spy's chances between strong bots, from trees of games, which are less noisy than games."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit

from roadgames.games.chance import Chance
from roadgames.games.espion import legality
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.shapes import (
    HUNTER,
    EspionCircle,
    EspionFirstCircle,
    EspionRoadblocks,
    EspionState,
    EspionTurn,
    Phase,
)
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.espion.strong.forecast import Forecaster
from roadgames.games.espion.strong.weights import Weights
from roadgames.games.espion.territory import within
from roadgames.games.espion.tracker import Turns
from roadgames.games.espion.trials import BOT_EFFORT
from roadgames.geo.arrays import Flags, Floats
from roadgames.geo.model import Model

_LEAST_LIKELY = 0.03
"""A branch that is less likely than this is valued by the bots' own model."""


class Lesson(NamedTuple):
    """The cells at one moment of a game, and a spy's chances from each."""

    features: Floats
    chances: Floats
    weights: Floats


class GameTree:
    """Follows both answers to each circle, which plays a spy in every cell at once."""

    def __init__(self, game: Espion, weights: Weights) -> None:
        self._game, self._safety = game, weights.safety
        self._forecaster = Forecaster(game, weights)
        self._bot = StrongBot(game, self._forecaster)
        self._bot.effort = BOT_EFFORT
        self.lessons: list[Lesson] = []

    def grow(self, chance: Chance, offset: float = 0) -> float:
        """Return the spy's share of wins. `offset` corrects the model for this board."""
        self._chance, self._offset = chance, offset
        starts = np.zeros((len(self._forecaster.chart.stations), 1), dtype=bool)
        starts[self._forecaster.chart.cell_of[list(self._game.board.starts)]] = True
        return float(self._before_move((), starts, np.ones(1))[0])

    def _before_move(self, turns: Turns, moves: Flags, origins: Floats) -> Floats:
        forecast = self._forecaster.forecast(turns, self._bot.rounds)
        odds = moves * (forecast.appeal * ~self._forecaster.chart.exits)[:, None]
        odds /= np.maximum(odds.sum(axis=0), 1e-300)
        arrivals = odds @ origins
        features = self._forecaster.outlook(turns).features
        chances = expit(np.dot(self._safety, features) + self._offset)
        if arrivals.sum() >= _LEAST_LIKELY:
            chances = self._before_circle(turns, arrivals, chances)
            # The cells that he seldom picks must be learned too.
            wider = np.sqrt(forecast.belief)
            weights = arrivals + arrivals.sum() * wider / wider.sum()
            kept = weights > weights.max() / 1000
            self.lessons.append(Lesson(features[:, kept], chances[kept], weights[kept]))
        return np.asarray(chances @ odds)

    def _before_circle(self, turns: Turns, arrivals: Floats, guesses: Floats) -> Floats:
        circle = self._ask("circle", turns)
        assert isinstance(circle, EspionFirstCircle | EspionCircle)
        x, y = legality.check_circle(self._game.board, circle, first=not turns)
        inside = within(self._forecaster.chart.spots, (x, y), circle.radius)
        chances = guesses.copy()
        for answer in (True, False):
            turn = EspionTurn(x=x, y=y, radius=circle.radius, inside=answer)
            roadblocks = self._ask("roadblocks", (*turns, turn))
            assert isinstance(roadblocks, EspionRoadblocks)
            after = (*turns, turn.model_copy(update={"roadblocks": roadblocks.steps}))
            outlook, side = self._forecaster.outlook(after), inside == answer
            escapes = outlook.can_escape(circle.radius)
            goes_on = side & outlook.free & ~escapes
            chances[side] = escapes[side]
            moves = outlook.reach(circle.radius)[:, goes_on]
            chances[goes_on] = self._before_move(after, moves, arrivals[goes_on])
        return chances

    def _ask(self, phase: Phase, turns: Turns) -> Model | None:
        game, state = self._game, EspionState(phase=phase, turns=turns)
        return self._bot.choose(game.view(state, HUNTER), game.choices(state, HUNTER), self._chance)
