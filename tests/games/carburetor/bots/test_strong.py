"""The strong bot: its forecast, its plans, its search and its reasons."""

import re
from pathlib import Path

import pytest

from roadgames.games.carburetor.bots.forecast import expected_markers
from roadgames.games.carburetor.bots.reasons import SENTENCES
from roadgames.games.carburetor.bots.strong import StrongBot
from roadgames.games.carburetor.constants import START_MARKERS
from roadgames.games.chance import Chance, make_seed
from roadgames.games.engine.playout import play_out, plies
from roadgames.games.engine.situation import Situation
from tests.games.carburetor.playing import ERA, GAME, SUN_UP, Scene, heap, plant
from tests.games.carburetor.test_play import SHIPPED, SMALL, fouled

HINTS = Path(__file__).parents[4] / "web/src/games/carburetor/text/hints.ts"
UNSEARCHED, SEARCHED = 0.001, 0.15
OIL, RIVALS_COAL = plant("oil", "A2"), plant("coal", "D3", owner=1)
FULL = {cell: heap("carbon", 2) for cell in GAME.island.terrain}


def strong(effort=UNSEARCHED):
    bot = StrongBot(GAME)
    bot.effort = effort
    return bot


def advice(scene, effort=UNSEARCHED):
    return strong(effort).advise(scene.state, scene.choices, Chance(b"", ""))


def alone(cell, cash, **fields):
    return Scene(crews=([cell], []), cash=(cash, 0), **fields)


def burning(**fields):
    return Scene.before_turn(plants=[OIL], fuel={"A2": 1}, **fields)


def without(*cells):
    return {cell: waste for cell, waste in FULL.items() if cell not in cells}


def only_those_left(*cards):
    return [number for number in range(27) if number not in cards]


SCENES = {
    "build": (
        alone("B2", 7),
        "Use your prospector on B2 to build a coal plant: it costs 5C and should earn about 3C",
    ),
    "bribe": (alone("B1", 80, **fouled("hydro", "A1", 1)), "Head for A1 to bribe away a rival's"),
    "clear_site": (
        alone("F2", 13, waste=FULL, markers={"sun": 9}),
        "F2 to clean the site for a solar",
    ),
    "clear_for_fusion": (
        alone("B2", 290, waste=without("A2", "B3")),
        "Use your prospector on B2 to clear ground",
    ),
    "make_room": (
        alone("E3", 4, **fouled("oil", "A2", 0)),
        "Use your prospector on E3 to clean it",
    ),
    "mine": (alone("A4", 0, plants=[OIL]), "Use your prospector on A4 to extract oil"),
    "flee": (alone("B2", 0, terrorists=["A2"]), "Step to C1"),
    "place_anywhere": (Scene(phase="era", placing=[0], cash=(0, 0), era=2), "No work pays"),
    "monopoly": (Scene(cash=(400, 390), era=3, plants=[OIL]), "you win"),
    "ransom": (Scene(crews=([], ["G3"]), held=[1]), "Pay the ransom"),
    "hire": (Scene(crews=([], ["G3"])), "Hire"),
    "refuel": (alone("B2", 5, plants=[OIL], actions_left=[0]), "buy the fuel"),
    "save": (alone("B2", 0), "keep your cash"),
    "burn": (burning(crews=(["B2"], []), cash=(0, 0)), "for 10C"),
    "burn_and_foul": (burning(crews=(["J1"], ["D4"]), cash=(0, 0)), "spoils a site"),
    "hold_fuel": (burning(crews=(["B2"], []), waste=without("A2", "B2")), "Burn nothing"),
    "strike": (Scene.before_turn(2, terrorists=["A3", "C3"], plants=[RIVALS_COAL]), "on D3"),
    "steer": (Scene.before_turn(2, terrorists=["A2", "D1"]), "on D1"),
}


@pytest.mark.parametrize("code", SENTENCES)
def test_each_reason_arises_with_a_legal_move_and_is_worded_in_both_languages(code):
    scene, words = SCENES[code]
    move, reason = advice(scene)
    assert (reason.code, words in reason.text) == (code, True), reason.text
    GAME.preview(scene.state, move)
    assert len(re.findall(rf"^    {code}:", HINTS.read_text(encoding="utf-8"), re.M)) == 2


def test_a_placement_is_explained_by_the_work_on_its_cell():
    move, reason = advice(Scene(phase="era", placing=[1], cash=(0, 7), era=2))
    assert reason.text.startswith(f"Place your prospector on {move.cell} to build a coal plant")


def test_the_forecast_counts_the_cards_left_but_never_on_cheaper_fuel():
    def expected(*cards, era):
        return expected_markers(GAME.bot_draft(Scene(drawn=only_those_left(*cards), era=era).state))

    assert expected(SUN_UP, ERA, era=2) == START_MARKERS | {"sun": 4, "oil": 8}
    assert expected(ERA, era=1) == expected(ERA, era=6) == expected(era=2) == START_MARKERS


def test_whoever_makes_room_for_waste_stays_to_keep_it():
    move, _ = advice(SCENES["make_room"][0])
    assert [action.type for action in move.actions] == ["clean"]


def test_waste_is_spread_over_the_sites_round_a_rival():
    plants, fuel = [OIL, plant("oil", "A3")], {"A2": 1, "A3": 1}
    scene = Scene.before_turn(plants=plants, fuel=fuel, crews=(["J1"], ["C3"]), cash=(0, 0))
    fouled_cells = {burn.waste for burn in advice(scene).move.burns}
    assert len(fouled_cells & set(GAME.island.beside["C3"])) == 2


def test_routine_steps_are_not_searched_even_at_full_effort():
    for scene, _ in (SCENES["burn_and_foul"], SCENES["strike"]):
        assert len(strong(1).candidates(scene.state, scene.choices, Chance(b"", ""))) == 1


def test_the_search_overrules_a_first_candidate_that_wastes_the_turn():
    scene = Scene(cash=(15, 15))
    idle, planned = scene.choices.moves[-1], advice(scene).move
    finding = strong(SEARCHED).search(scene.state, [idle, planned], Chance(b"", ""))
    assert (finding.move, finding.gain > 0) == (planned, True)


@pytest.mark.parametrize("seats", [2, 6])
def test_searched_advice_is_legal_and_repeats(seats):
    start = Situation.start(SHIPPED, seats, make_seed(2))
    situations = (ply.situation for ply in plies(start, [SHIPPED.bot("normal")] * seats))
    situation = next(each for each in situations if each.turn > 40 and each.state.phase == "act")
    for moment in (start, situation):
        [seat] = moment.to_move
        first, again = (moment.consult(SHIPPED.bot("strong", SEARCHED), seat) for _ in range(2))
        assert first == again
        moment.play(seat, first.move)


@pytest.mark.parametrize("seed", range(3))
def test_strong_beats_random(seed):
    bots = [SHIPPED.bot("strong", UNSEARCHED), SHIPPED.bot("random")]
    assert play_out(Situation.start(SHIPPED, 2, make_seed(seed)), bots)[1].winners == (0,)


@pytest.mark.parametrize(("setup", "seats"), [(SHIPPED, 6), (SMALL, 3)], ids=["shipped", "small"])
def test_strong_bots_play_whole_games_with_more_seats_and_on_other_islands(setup, seats):
    bots = [setup.bot("strong", UNSEARCHED)] * seats
    end, result = play_out(Situation.start(setup, seats, make_seed(1)), bots)
    assert sum(plant.owner in result.winners for plant in end.state.plants) > 3
