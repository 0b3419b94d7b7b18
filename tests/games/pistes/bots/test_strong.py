"""The strong bot's legs and forecasts against the rules, and how it takes risks."""

import re
from pathlib import Path

import numpy as np
import pytest

from roadgames.games.engine.situation import Situation
from roadgames.games.pistes.board.event_table import outcome_odds, shipped_tariff
from roadgames.games.pistes.bots.baskets import BasketStates, baskets_within, odds_by_kind, price_of
from roadgames.games.pistes.bots.induction import TICKS, StopGraph
from roadgames.games.pistes.bots.normal import NormalBot
from roadgames.games.pistes.bots.planning_legs import ZONES, Legs, PlanningLegs
from roadgames.games.pistes.bots.race_plan import RunningCar
from roadgames.games.pistes.bots.reasons import SENTENCES
from roadgames.games.pistes.models import PRICES
from roadgames.games.pistes.rules.compass import measure, steps_in_half
from tests.games.pistes.racing import RED, WHITE, Race, between_towns, straight

KIT = {"water": 2, "oil": 1, "fuel": 2, "wheel": 2, "brakes": 2}
ODDS = odds_by_kind(shipped_tariff())
NO_COVER = dict.fromkeys(PRICES, 0.0)


def advise(race, *spots, effort=0.05, **changes):
    """Ask for the first driver, with the cars at these spots in driving order."""
    state, cars = race.state, list(race.state.cars)
    for seat, spot in zip(state.order, spots, strict=True):
        cars[seat] = cars[seat].model_copy(update={"point": race.point(spot)})
    cars[state.driver] = cars[state.driver].model_copy(update=changes)
    view = race.game.view(state := state.model_copy(update={"cars": tuple(cars)}), state.driver)
    bot = race.situation.setup.bot("strong", effort)
    move, reason = bot.advise(view, race.game.choices(state, state.driver), None)
    return race.game.preview(view, move), reason


def accidents(preview):
    return preview.odds["minor"] + preview.odds["fatal"]


def test_it_takes_more_risk_when_behind(sketch):
    race = Race(straight(sketch), cars=2, basket=KIT | {"carburettor": 1, "oil": 0})
    behind, why_risk = advise(race, -70, -35)
    ahead, _ = advise(race, -70, -120)
    assert behind.measure.zone == 8
    assert behind.odds["fatal"] == 1
    assert ahead.measure.zone < 8
    assert ahead.odds["fatal"] == 0
    assert (accidents(behind), accidents(ahead)) == (10, 3)
    assert (why_risk.code, why_risk.params) == ("catch_up", {"accidents": accidents(behind)})


def test_it_gambles_on_the_finish_only_if_a_rival_is_about_to_arrive(sketch):
    race = Race(straight(sketch), cars=2, basket=KIT)
    pressed, reason = advise(race, 75, 72)
    assert pressed.arrives
    assert pressed.measure.zone == 8
    assert (reason.code, reason.params) == ("arrive", {"completes": 20})
    assert not advise(race, 75, -100)[0].arrives


def test_with_a_lead_it_plays_safer_than_in_an_even_race(sketch):
    race = Race(straight(sketch), cars=2, basket=KIT)
    preview, reason = advise(race, 80, -50)
    assert reason.code == "keep_lead"
    assert accidents(preview) <= 1


def test_alone_it_never_risks_its_life(sketch):
    race = Race(straight(sketch), basket={"carburettor": 2, "wheel": 2, "brakes": 2})
    for spot in (-150, -10, 72):
        preview, reason = advise(race, spot)
        assert preview.odds["fatal"] == 0
        assert reason.code == "best_pace"


def test_it_stops_at_a_change_of_class_that_it_would_barely_pass(sketch):
    sketch.road((-150, 0), (-95, 0), highway=RED).road((-95, 0), (150, 0), highway=WHITE)
    preview, reason = advise(Race(between_towns(sketch), basket=KIT), -150)
    assert (preview.measure.changes, reason.code) == (0, "stop_at_change")
    assert preview.measure.stretches[0].mm in (55, 56)


def test_it_plans_to_stop_at_the_end_of_a_side_road_that_shortens_the_next_leg(default_setup):
    """Over every leg of this course, `bench.pistes_limit` finds no better time than 8.95."""
    game = default_setup.game
    cars, legs = [RunningCar(game.board.start, NormalBot(game).basket())], game.legs_from
    on_routes, with_lists = (
        default_setup.bot("strong", effort).plan(cars, legs(game.board.start))[0].time
        for effort in (0.001, 1)
    )
    assert 8.94 < with_lists < 9 < 9.15 < on_routes


@pytest.mark.parametrize("cars", [1, 3, 8])
def test_any_field_of_strong_bots_races_to_the_end(sketch, cars):
    situation = Race(straight(sketch, half=45), cars=cars, basket=None).situation
    bot = situation.setup.bot("strong", 0.001)
    while not situation.result:
        situation, _ = situation.play(
            situation.to_move[0], situation.ask(bot, situation.to_move[0])
        )
    assert situation.result.reason == "finished"


def test_its_basket_suits_the_course(sketch):
    """One leg of zone 8 can win this race."""
    setup = Race(straight(sketch, half=35), cars=2, basket=None).situation.setup
    move, reason = Situation.start(setup, 2, b"").consult(setup.bot("strong"), 0)
    assert price_of(move.basket) <= 1000
    assert reason.code == "best_basket"
    assert all(move.basket[spare] for spare in ("carburettor", "brakes", "wheel"))


def test_the_legs_of_a_plan_are_priced_and_halved_as_the_rules_do_it(default_setup):
    course = default_setup.game.course
    planning, checked = PlanningLegs(course), set()
    for origin in range(0, len(course.spots), 900):
        planning._learn([origin])
        nodes = [planning._first_nodes[:, origin]]
        for _ in range(128):
            nodes.append(planning._onward[nodes[-1]])
        routes = (np.transpose(nodes) // 3 % len(course.spots)).tolist()
        for _, end, half, cost, kind in planning._known[origin].tolist():
            chains = [route[: route.index(end) + 1] for route in routes if end in route]
            priced = [(measure(course, chain), chain) for chain in chains]
            assert (cost, kind, half) in [
                (leg.cost, leg.changes * ZONES + leg.zone - 1, chain[steps_in_half(course, chain)])
                for leg, chain in priced
            ]
            checked.add(kind)
    assert len(checked) > 15


@pytest.mark.parametrize("kind", range(0, 40, 3))
def test_a_store_has_the_odds_of_the_event_table(kind):
    baskets = baskets_within({"wheel": 2, "fuel": 1})
    states = BasketStates(ODDS, baskets, [NO_COVER] * len(baskets))
    for column, basket in enumerate(baskets):
        odds = outcome_odds(shipped_tariff(), kind % ZONES + 1, kind // ZONES, basket)
        assert 36 * states.completed[kind, column, column] == pytest.approx(odds["clear"])
        assert 36 * states.completed[kind, :column, column].sum() == pytest.approx(odds["repaired"])
        assert 36 * states.halved[kind, column] == pytest.approx(odds["halved"])


def test_the_plan_and_the_forecast_agree_with_a_sum_by_hand():
    """From point 0 a leg of zone 7 arrives. Half of it ends on point 1, a leg of zone 1 away."""
    graph = StopGraph(Legs(*np.array([[0, 2, 1, 150, 6], [1, 2, 1, 30, 0]]).T), finish=2)
    states = BasketStates(ODDS, [{}], [NO_COVER])
    arrivals = graph.arrivals([np.array([[1], [0]])] * 3, states, 0, 0)
    first, halved, minor, last = 15 / 36, 18 / 36, 3 / 36, 35 / 36
    by_hand = [first, halved * last, (halved * (1 - last) + minor) * last]
    assert arrivals[[150, TICKS + 30, 2 * TICKS + 30]] == pytest.approx(by_hand)
    in_three_rounds = 1.0 * (np.arange(9 * TICKS) < 3 * TICKS)
    *_, (_, worths) = graph.plan(states, in_three_rounds, np.zeros(2), 4)
    assert worths[1, 0] == pytest.approx(sum(by_hand))


def test_the_page_words_every_reason():
    words = (Path(__file__).parents[4] / "web/src/games/pistes/text/hints.ts").read_text("utf-8")
    assert re.findall(r"^  (\w+):", words, re.MULTILINE) == [*SENTENCES] * 2
