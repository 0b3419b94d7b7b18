"""ENIX: bid for the turn, tour six energy tiles, and stop with a hand worth 25."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.components import shipped
from roadgames.games.enix import models
from roadgames.games.enix.board.components import (
    MOST_ACTIONS,
    MOST_CARDS,
    MOST_ENIX_CARDS,
    MOST_SEATS,
    PILES,
    EnixBoard,
)
from roadgames.games.enix.board.layout import ENERGIES
from roadgames.games.enix.bots.normal import NormalBot
from roadgames.games.enix.bots.random import RandomBot
from roadgames.games.enix.bots.strong import StrongBot
from roadgames.games.enix.drawing import draw
from roadgames.games.enix.encoding import EnixEncoding
from roadgames.games.enix.rules.game import Enix
from roadgames.games.spec import GameSpec, Shapes

_ARRIVALS = len(ENERGIES) - 1
# In a seat's round: a pick-up at each arrival, which reshuffles can split, a restock and a refill.
_DRAWS = _ARRIVALS * PILES + 2
# Besides those: tile actions, hops, the end of the walk, and a steal.
_STEPS = _DRAWS + MOST_ACTIONS + _ARRIVALS + 2
# No card is bid twice in a round, and an ENIX card must be drawn again to be played again.
_ROUND = MOST_CARDS + MOST_SEATS * (_STEPS + _DRAWS * MOST_ENIX_CARDS)

SPEC = GameSpec(
    id="enix",
    title="ENIX",
    rules_version=1,
    min_seats=2,
    max_seats=MOST_SEATS,
    max_moves=MOST_ENIX_CARDS + models.LAST_ROUND * _ROUND,
    shapes=Shapes(
        options=models.EnixOptions,
        board=EnixBoard,
        state=models.EnixState,
        move=TypeAdapter(models.EnixMove),
        view=models.EnixView,
        choices=models.EnixChoices,
        preview=models.EnixPreview,
    ),
    boards=partial(shipped, "enix", EnixBoard),
    encoding=EnixEncoding,
    draw=draw,
    bind=Enix,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    bot_pause_s=0.8,
)
