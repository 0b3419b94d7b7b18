"""ENIX: bid for the turn, tour six energy tiles, and stop with a hand worth 25."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.components import shipped
from roadgames.games.enix import board, shapes
from roadgames.games.enix.encoding import EnixEncoding
from roadgames.games.enix.layout import ENERGIES
from roadgames.games.enix.normal_bot import NormalBot
from roadgames.games.enix.random_bot import RandomBot
from roadgames.games.enix.rules import Enix
from roadgames.games.enix.strong_bot import StrongBot
from roadgames.games.spec import GameSpec, Shapes

_ARRIVALS = len(ENERGIES) - 1
# In a seat's round: a pick-up at each arrival, a restock and a refill.
_DRAWS = _ARRIVALS + 2
# Besides those: tile actions, hops, the end of the walk, and a steal.
_STEPS = _DRAWS + board.MOST_ACTIONS + _ARRIVALS + 2
# No card is bid twice in a round, and an ENIX card must be drawn again to be played again.
_ROUND = board.MOST_CARDS + board.MOST_SEATS * (_STEPS + _DRAWS * board.MOST_ENIX_CARDS)

SPEC = GameSpec(
    id="enix",
    rules_version=1,
    min_seats=2,
    max_seats=board.MOST_SEATS,
    max_moves=board.MOST_ENIX_CARDS + shapes.LAST_ROUND * _ROUND,
    shapes=Shapes(
        options=shapes.EnixOptions,
        board=board.EnixBoard,
        state=shapes.EnixState,
        move=TypeAdapter(shapes.EnixMove),
        view=shapes.EnixView,
        choices=shapes.EnixChoices,
        preview=shapes.EnixPreview,
    ),
    boards=partial(shipped, "enix", board.EnixBoard),
    encoding=EnixEncoding,
    bind=Enix,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    bot_pause_s=0.8,
)
