"""What prospectors do."""

import pytest

from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.models import CarburetorAct, CarburetorOptions, CarburetorWalk
from roadgames.games.carburetor.rules.game import Carburetor
from tests.games.carburetor.playing import FILE, GAME, Scene, heap, plant, refused

FUSION = plant("fusion", "B2", "A2", "B3")


def walk_to(cell):
    return CarburetorWalk(type="move", prospector=0, to=cell)


def at(cell, **fields):
    return Scene(crews=([cell], ["G3"]), **fields)


def test_car_11_car_r8_each_prospector_has_two_actions_in_any_order():
    scene = Scene(crews=(["B2", "C2"], ["G3"]))
    scene.act("move", to="C2").act("move", 1, to="C1").act("move", to="C1")
    assert scene.crews[0] == ["C1", "C1"]
    with refused("CAR-11", "no_actions_left"):
        scene.act("move", to="C2")
    with refused("CAR-11", "no_prospector"):
        scene.act("clean", 2)


def test_several_actions_go_in_one_move_and_two_steps_are_told_as_one_walk():
    steps = [{"type": "move", "prospector": 0, "to": to} for to in ("C2", "D2")]
    [event] = Scene().play({"type": "act", "actions": steps}).events
    assert (event.params["cell"], event.params["to"]) == ("B2", "D2")


def test_last_actions_can_go_with_the_purchases_and_come_first():
    build = {"type": "build", "prospector": 0, "kind": "coal"}
    scene = Scene().finish(actions=[build], fuel={"B2": 1})
    assert (scene.cash[0], scene.fuel, scene.current) == (993, {"B2": 1}, 1)


def test_car_22_car_r8_a_move_is_to_adjacent_land_without_a_terrorist():
    with refused("CAR-22", "not_adjacent"):
        at("B2").act("move", to="D2")
    with refused("CAR-22", "already_there"):
        at("B2").act("move", to="B2")
    with refused("CAR-1", "deep_water"):
        at("H1").act("move", to="I1")


def test_car_r8_a_prospector_who_walks_onto_terrorists_is_taken_by_one_of_them():
    scene = Scene(crews=(["B2", "D3"], ["G3"]), terrorists=["C2", "C2"], actions_left=[2, 1])
    [walk] = [o.action for o in scene.choices.offers if o.action == walk_to("C2")]
    move = CarburetorAct(type="act", actions=(walk,))
    assert GAME.preview(scene.state, move).taken == 1
    scene.play(move)
    assert (scene.crews[0], scene.actions_left, scene.players[0].held) == (["D3"], (1,), 1)
    assert (scene.codes, scene.terrorists) == (["moved", "prospectors_held"], ("C2",))


def test_car_r8_prospectors_keep_their_indices_through_a_move_in_which_one_is_taken():
    def scene():
        return Scene(crews=(["B2", "D3"], ["G3"]), terrorists=["C2"])

    build = {"type": "build", "prospector": 1, "kind": "coal"}
    played = scene().play({"type": "act", "actions": [walk_to("C2"), build]})
    assert [each.cells for each in played.plants] == [("D3",)]
    with refused("CAR-R8", "no_prospector"):
        scene().play({"type": "act", "actions": [walk_to("C2"), walk_to("C3")]})


def test_car_r8_a_prospector_who_is_placed_on_a_terrorist_is_taken():
    hired = at("B2", terrorists=["C2"]).finish(hire="C2")
    freed = at("B2", terrorists=["C2"], held=[1]).finish(ransom=["C2"])
    given = at("B2", terrorists=["C2"], phase="era", placing=[0, 1], era=2, actions_left=[])
    for scene in (hired, freed, given.place("C2")):
        assert (scene.crews[0], scene.players[0].held, scene.terrorists) == (["B2"], 1, ())


def test_car_r8_a_board_that_does_not_say_closes_a_terrorists_cell():
    file = {field: value for field, value in FILE.items() if field != "terrorists_bar_cells"}
    game = Carburetor(CarburetorOptions(), CarburetorBoard.model_validate(file))
    scene = at("B2", terrorists=["C2"], game=game)
    assert walk_to("C2") not in [offer.action for offer in scene.choices.offers]
    with refused("CAR-R8", "terrorist_there"):
        scene.act("move", to="C2")
    with refused("CAR-R8", "terrorist_there"):
        scene.finish(hire="C2")


@pytest.mark.parametrize(
    ("cell", "to"), [("B2", "B1"), ("D3", "E3"), ("B4", "B5"), ("G2", "H2"), ("F3", "G3")]
)
def test_car_r8_rivers_mountains_hideouts_peninsulas_and_rivals_stop_nobody(cell, to):
    assert at(cell).act("move", to=to).crews[0] == [to]


@pytest.mark.parametrize(
    ("cell", "kind"), [("E3", "coal"), ("B5", "coal"), ("B2", "solar"), ("D4", "hydro")]
)
def test_car_1_car_23_a_plant_needs_its_own_terrain(cell, kind):
    with refused("CAR-23", "wrong_terrain"):
        at(cell).act("build", kind=kind)


def test_car_23_a_plant_a_well_or_waste_prevents_building():
    planted, fouled = at("B2", plants=[FUSION]), at("B2", waste={"B2": heap("carbon", 1)})
    for scene in (planted, fouled, at("A4")):
        with refused("CAR-23", "site_taken"):
            scene.act("build", kind="coal")
    with refused("CAR-23", "one_cell"):
        at("B2").act("build", kind="coal", beside=["C2"])


@pytest.mark.parametrize("beside", [[], ["A2"], ["A2", "C2"], ["A2", "A2"], ["B2", "A2"]])
def test_car_r7_fusion_takes_three_cells_that_all_touch(beside):
    with refused("CAR-R7", "no_triangle"):
        at("B2").act("build", kind="fusion", beside=beside)


def test_car_16_car_r14_all_three_cells_must_be_free():
    with refused("CAR-23", "site_taken"):
        at("B2", waste={"B3": heap("carbon", 1)}).act("build", kind="fusion", beside=["A2", "B3"])
    with refused("CAR-R14", "terrorist_there"):
        at("B2", terrorists=["B3"]).act("build", kind="fusion", beside=["A2", "B3"])


def test_car_16_car_r7_a_fusion_plant_is_one_cell_for_prospectors():
    assert at("A2", plants=[FUSION]).act("move", to="C2").crews[0] == ["C2"]
    with refused("CAR-16", "already_there"):
        at("A2", plants=[FUSION]).act("move", to="B3")
    assert Scene(crews=(["A2"], ["B3"]), plants=[FUSION]).act("kidnap", seat=1).crews[1] == []


@pytest.mark.parametrize(("kind", "price"), [("coal", 2), ("oil", 2), ("nuclear", 5)])
def test_car_24_demolishing_ones_own_plant_loses_its_fuel(kind, price):
    scene = at("B2", plants=[plant(kind, "B2")], fuel={"B2": 1}).act("demolish")
    assert (scene.plants, scene.fuel, scene.cash[0]) == ((), {}, 1000 - price)
    with refused("CAR-24", "no_own_plant"):
        at("B2", plants=[plant(kind, "B2", owner=1)]).act("demolish")


@pytest.mark.parametrize(("kind", "amount", "price"), [("carbon", 2, 2), ("radioactive", 3, 5)])
def test_car_25_cleaning_takes_the_whole_cell_at_one_price(kind, amount, price):
    scene = at("B2", waste={"B2": heap(kind, amount)}).act("clean")
    assert (scene.waste, scene.cash[0]) == ({}, 1000 - price)
    with refused("CAR-25", "no_waste"):
        scene.act("clean")


def test_car_26_car_r3_a_well_worked_twice_makes_every_unit_3_for_this_turn():
    scene = at(
        "A4", plants=[plant("oil", "A2"), plant("oil", "B2")], waste={"A4": heap("carbon", 1)}
    )
    scene.act("mine").act("mine").finish(fuel={"A2": 1, "B2": 1})
    assert (scene.cash[0], scene.markers["oil"], scene.discounts) == (1000 - 2 * 3, 5, {})
    with refused("CAR-26", "no_mine"):
        at("B2").act("mine")


@pytest.mark.parametrize(("cell", "fuel"), [("E2", "coal"), ("A4", "oil"), ("E4", "uranium")])
def test_car_2_each_mine_or_well_gives_its_own_fuel(cell, fuel):
    assert at(cell).act("mine").discounts == {fuel: 1}


def test_car_r3_fuel_is_never_cheaper_than_free():
    scene = at("E2", plants=[plant("coal", "A2")], markers={"coal": -1}).act("mine")
    assert scene.finish(fuel={"A2": 1}).cash[0] == 1000


def test_car_27_bribing_nuclear_pays_the_bank_100_and_takes_the_fuel():
    scene = at("B2", plants=[plant("nuclear", "B2", owner=1)], fuel={"B2": 1}).act("bribe")
    assert (scene.cash, scene.plants[0].owner, scene.fuel) == ([900, 1000], 0, {"B2": 1})
    with refused("CAR-27", "no_rival_plant"):
        scene.act("bribe")


def test_car_28_kidnapping_removes_one_rival_prospector_for_good():
    scene = Scene(crews=(["B2"], ["B2", "B2"]))
    for seat in (0, 2):
        with refused("CAR-28", "no_victim"):
            scene.act("kidnap", seat=seat)
    scene.act("kidnap", seat=1)
    assert (scene.cash, scene.crews[1], scene.players[1].held) == ([500, 1000], ["B2"], 0)
    with refused("CAR-28", "no_victim"):
        at("B2").act("kidnap", seat=1)
