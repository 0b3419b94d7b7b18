import pytest

from roadgames.games.chance import Chance
from roadgames.games.ecopolis import SPEC
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.bots.reasons import SENTENCES, reason_for
from roadgames.games.ecopolis.bots.strong import StrongBot
from roadgames.games.ecopolis.models import EcopolisOptions
from roadgames.games.engine.series import simulate
from roadgames.games.engine.setup import Setup
from tests.games.common.wording import worded_hints
from tests.games.ecopolis.playing import CARD, MOVE, Position, cards, city

FULL_MARKET = ["hotel", "bus", "forest", "coal", "pink0", "pink1", "blue0", "blue1", "blue2"]
GOLD = (0, 1, 0)


def asked(position):
    return position.game.view(position.state, 0), position.choices


def advice(position):
    bot = StrongBot(position.game)
    bot.effort = 0.05
    return bot.advise(*asked(position), Chance(b"", ""))


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_rating_moves_beats_the_policy_of_playouts_even_without_any(level):
    setup = Setup.lay(SPEC, EcopolisOptions())
    wins = simulate(setup, [QuickBot(setup.game), setup.bot(level, 0.001)], 40, seed=1).wins
    assert wins[1] > 2 * wins[0]


def test_normal_takes_less_risk_with_the_climate_than_strong():
    setup = Setup.lay(SPEC, EcopolisOptions())
    normal, strong = (
        simulate(setup, [setup.bot(level, 0.001)] * 2, 20, seed=1).reasons.get("collapse", 0)
        for level in ("normal", "strong")
    )
    assert normal < strong


def test_it_puts_off_a_last_building_that_would_lose():
    position = Position(
        city(GOLD, "pink0 yellow0"), city((3, 0, 0), "blue0"), market=["pink1"], target=3
    )
    assert QuickBot(position.game).choose(*asked(position), Chance(b"", "")).type == "buy"
    move, reason = advice(position)
    assert (move.type, reason.code) == ("collect", "hold_back")


def test_it_covers_the_card_that_would_win_a_rival_the_game():
    cities = city((4, 0, 0), "pink2"), city(GOLD, "yellow0 blue3")
    market = [*FULL_MARKET[1:], "hotel"]
    position = Position(*cities, market=market, phase="place", drawn=CARD["pink3"], target=3)
    move, reason = advice(position)
    assert move.slot == 8
    assert reason.text == "A rival could pay for hotel, so covering it takes it out of their reach."


def test_a_losing_bot_does_not_spoil_the_game_for_the_others():
    bot, state = (
        StrongBot((position := Position(city(), city(buildings="hotel"))).game),
        position.state,
    )
    lost, spoilt = (state.model_copy(update={"ending": end}) for end in ("built", "collapse"))
    payoffs = [bot.payoff(position.game.result(end), end, 0) for end in (lost, spoilt)]
    assert payoffs[0] > payoffs[1]


def draw(pile, **fields):
    return Position(phase="draw", **fields), {"type": "draw", "pile": pile}


def cover(rival):
    position = Position(city(), rival, market=FULL_MARKET, phase="place", drawn=CARD["pink3"])
    return position, {"type": "place", "slot": 0}


def buy(name, owned, *rivals, **fields):
    return Position(city(GOLD, owned), *rivals, market=[name], **fields), {"type": "buy", "slot": 0}


def collect(name, *rivals, stock=(0, 0, 0), more="", **fields):
    position = Position(city(stock, f"{name} {more}"), *rivals, **fields)
    return position, {"type": "collect", "building": CARD[name]}


RICH = city(buildings="hotel")
BLUE_EVENTS = cards("gesture innovation dirtiest")
SITUATIONS = {
    "safe_pile": draw("blue", resolved=BLUE_EVENTS),
    "harmless_pile": draw("blue", resolved=BLUE_EVENTS[1:], piles=("", "", "gesture")),
    "risky_pile": draw("pink", gauge=10, piles=("heat smallest cleanest", "", "")),
    "cover_rival": cover(city(GOLD)),
    "cover_spare": cover(city()),
    "finish_ahead": buy("pink0", "pink1 blue0", target=3),
    "finish_behind": buy("pink0", "pink1 blue0", RICH, target=3),
    "buy_ambassador": buy("blue1", "blue0"),
    "buy_income": buy("hotel", "blue0"),
    "buy_points": buy("blue1", "blue0", city(ambassadors=("honore",))),
    "claim": (Position(city(buildings="forest")), {"type": "claim", "ambassador": "greta"}),
    "hold_back": collect("pink0", RICH, stock=GOLD, more="blue0", market=["pink1"], target=3),
    "save_up": (
        Position(city((0, 3, 0)), market=["bus"]),
        {"type": "exchange", "give": "gold", "get": "energy"},
    ),
    "score_tokens": collect("hotel"),
    "cool": collect("bus", stock=(5, 0, 0), gauge=4),
    "stock_up": collect("coal"),
    "decline": (Position(RICH, phase="innovate"), {"type": "innovate"}),
    "pass": (Position(), {"type": "pass"}),
}


@pytest.mark.parametrize("code", SENTENCES)
def test_each_reason_is_given_where_it_is_true(code):
    position, move = SITUATIONS[code]
    assert MOVE.validate_python(move) in position.choices.moves
    assert reason_for(position.game, *asked(position), MOVE.validate_python(move)).code == code


def test_the_page_words_every_reason():
    assert worded_hints("ecopolis") == set(SENTENCES)
