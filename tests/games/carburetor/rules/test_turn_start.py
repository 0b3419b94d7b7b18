"""Terrorists, cards and eras."""

import pytest

from roadgames.games.carburetor.constants import START_MARKERS
from roadgames.games.carburetor.models import CarburetorPlace
from roadgames.games.chance import Chance, make_seed
from tests.games.carburetor import playing
from tests.games.carburetor.playing import (
    AID,
    CONTRACT,
    ERA,
    GAME,
    TERRORIST,
    Fixed,
    Scene,
    heap,
    plant,
    refused,
)

EAST, WEST = 2, 5


def moved(scene):
    return {name: mark for name, mark in scene.markers.items() if mark != START_MARKERS[name]}


@pytest.mark.parametrize(("die", "cell"), list(enumerate(["C2", "D3", "C4", "B4", "B3", "B2"], 1)))
def test_car_2_the_die_points_clockwise_from_the_north_east(die, cell):
    scene = Scene.before_turn(die, crews=(["H1"], ["H1"]), terrorists=["C3"])
    assert scene.terrorists == (cell,)


def test_car_8_car_r9_the_player_chooses_a_terrorist_even_one_that_faces_water():
    scene = Scene.before_turn(WEST, terrorists=["A1", "D1"])
    assert ([move.cell for move in scene.choices.moves], scene.card) == (["A1", "D1"], None)
    with refused("CAR-8", "no_terrorist"):
        scene.play({"type": "terrorist", "cell": "B1"})
    with refused("CAR-8", "wrong_step"):
        scene.finish()
    scene.play({"type": "terrorist", "cell": "A1"})
    assert (scene.terrorists, scene.codes[:2]) == (("A1", "D1"), ["terrorist_stayed", "card_drawn"])


def test_car_3_any_of_the_27_cards_may_come_first():
    first_cards = {Scene().finish(Chance(make_seed(seed), "")).card for seed in range(300)}
    assert first_cards == set(range(27))


def test_car_9_each_card_comes_once_before_all_27_are_reshuffled():
    scene = Scene()
    while len(scene.drawn) < 27:
        scene.place("A1") if scene.placing else scene.finish()
    assert sorted(scene.drawn) == list(range(27))
    scene.place("A1").place("A1").finish()
    assert (len(scene.drawn), scene.codes.count("reshuffled")) == (1, 1)


def test_car_29_a_card_brings_a_terrorist_to_its_hideout_up_to_ten():
    assert Scene.before_turn(card=TERRORIST).terrorists == ("B5",)
    assert Scene.before_turn(card=TERRORIST, terrorists=["J1"] * 10).terrorists == ("J1",) * 10


def test_car_r9_a_spent_terrorist_returns_to_the_supply():
    attack = {"terrorists": ["C3"] * 10, "plants": [plant("oil", "D3")]}
    assert Scene.before_turn(EAST, card=TERRORIST, **attack).terrorists == ("C3",) * 9 + ("B5",)


def test_car_30_car_32_a_terrorist_destroys_a_plant_with_its_fuel_and_leaves():
    scene = Scene.before_turn(EAST, terrorists=["C3"], plants=[plant("oil", "D3")], fuel={"D3": 1})
    assert (scene.plants, scene.fuel, scene.terrorists) == ((), {}, ())


def test_car_31_car_r7_an_attack_on_fusion_takes_all_of_it_and_holds_all_on_it():
    fusion, crews = plant("fusion", "B2", "C2", "C3"), (["C2", "H1"], ["C3", "C3"])
    scene = Scene.before_turn(EAST, terrorists=["A2"], plants=[fusion], crews=crews)
    assert (scene.plants, scene.crews) == ((), [["H1"], []])
    assert [player.held for player in scene.players] == [1, 2]


def test_car_r9_appearing_is_an_attack_but_waste_and_mines_are_no_target():
    caught = Scene.before_turn(card=TERRORIST, crews=(["B2"], ["B5"]))
    assert (caught.players[1].held, caught.terrorists) == (1, ())
    passing = Scene.before_turn(EAST, terrorists=["D2"], waste={"E2": heap("carbon", 1)})
    assert (passing.terrorists, list(passing.waste)) == (("E2",), ["E2"])


def test_car_33_markers_stop_at_minus_2_and_12():
    assert moved(Scene.before_turn(card=playing.SUN_UP, markers={"sun": 10})) == {"sun": 12}
    assert moved(Scene.before_turn(4, card=playing.FALL, markers={"sun": -2})) == {"sun": -2}


@pytest.mark.parametrize(("die", "oil"), [(1, 4), (3, 4), (4, 6), (6, 6)])
def test_car_34_a_named_marker_falls_on_1_to_3_and_rises_on_4_to_6(die, oil):
    assert moved(Scene.before_turn(die, card=playing.DRIFT_OIL)) == {"oil": oil}


@pytest.mark.parametrize(
    ("die", "marker"), list(enumerate(["coal", "oil", "uranium", "sun", "wind", "rain"], 1))
)
def test_car_35_car_r1_the_turns_one_roll_picks_the_marker(die, marker):
    assert moved(Scene.before_turn(die, card=playing.RISE)) == {marker: START_MARKERS[marker] + 1}
    assert moved(Scene.before_turn(die, card=playing.FALL)) == {marker: START_MARKERS[marker] - 1}


def test_car_r2_a_card_takes_at_most_the_cash_in_hand():
    assert Scene.before_turn(card=playing.FINE, cash=(7, 7)).cash == [0, 7]


def test_a_card_can_pay_for_each_own_plant_of_a_kind():
    plants = [plant("solar", "F2"), plant("solar", "G2", owner=1), plant("coal", "A2")]
    assert Scene.before_turn(card=playing.SOLAR_GRANT, plants=plants).cash[0] == 1000 + 3 + 1


def test_car_36_car_37_car_r8_all_place_from_the_drawer_who_can_use_the_gift_at_once():
    scene = Scene(crews=(["A1"],) * 3, cash=(9, 9, 9)).finish(Fixed(card=ERA))
    assert (scene.era, scene.placing) == (2, (1, 2, 0))
    with refused("CAR-37", "wrong_step"):
        scene.finish()
    scene.place("B1").place("C1").place("D1")
    assert scene.crews == [["A1", "D1"], ["A1", "B1"], ["A1", "C1"]]
    assert (scene.current, scene.actions_left) == (1, (2, 2))


def test_car_38_oil_at_2_in_era_2_is_5_in_era_3_and_the_weather_stays():
    scene = Scene.before_turn(card=ERA, era=2, markers={"oil": 2, "sun": 3})
    assert scene.place("A1").place("A1").markers == START_MARKERS | {"oil": 5, "sun": 3}


def test_car_r10_car_r11_a_seventh_prospector_lapses_and_an_era_shift_is_clamped():
    crews = (["B2"] * 5, ["G3"] * 6)
    scene = Scene.before_turn(card=ERA, era=4, markers={"oil": 11}, crews=crews, held=[1])
    assert (scene.codes.count("gift_lapsed"), scene.phase, scene.markers["oil"]) == (2, "act", 12)


def test_car_r11_the_era_card_gives_nothing_in_era_6():
    scene = Scene.before_turn(card=ERA, era=6)
    assert (scene.era, scene.placing, moved(scene)) == (6, (), {})


def contract(era, *plants):
    return Scene.before_turn(card=CONTRACT, era=era, plants=plants, cash=(0, 0), crews=(["B2"], []))


def test_a_contract_pays_the_highest_yield_without_fuel_whoever_draws_it():
    scene = contract(4, plant("nuclear", "A2"), plant("solar", "F2"), plant("wind", "D4", owner=1))
    assert scene.cash == [1, 30]
    assert [(e.reason, e.amount) for e in scene.players[1].ledgers[-1].entries] == [("card", 30)]


def test_a_contract_is_shared_on_a_tie_and_lapses_with_no_yield_or_no_prize():
    winds = plant("wind", "D4"), plant("wind", "D5", owner=1)
    assert contract(5, *winds).cash == [22 + 2, 22]
    assert "contract_lapsed" in contract(1, *winds).codes
    assert "contract_lapsed" in contract(5, plant("oil", "A2")).codes


def test_aid_goes_by_the_turn_order_even_to_those_who_have_had_no_turn():
    state = GAME.start(4, Fixed(1, 1, 6, 1))
    for _ in range(4):
        state, _ = GAME.apply(state, 0, CarburetorPlace(type="place", cell="B2"), Fixed(card=AID))
    assert (state.first, [each.cash - 15 for each in state.players]) == (2, [4, 7, 0, 2])
