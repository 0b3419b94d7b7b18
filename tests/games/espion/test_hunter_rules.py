"""Set-up, circles, answers, roadblocks and the hunter's win."""

import pytest

from roadgames.games import IllegalMove, Match, SetupError
from roadgames.games.espion.models import HUNTER, SPY
from tests.games import refusal
from tests.games.espion.playing import Play

AROUND_ABBARETZ = [(5, 0), (-5, 0), (0, 5), (0, -5)]


def test_esp_1_one_spy_and_one_hunter(crossroads):
    for seats in (1, 3):
        with pytest.raises(SetupError, match="for 2 players"):
            Match.new("espion", seats=seats)
    assert Play(crossroads, start=None).match.to_move == [SPY]


def test_esp_5_the_spy_secretly_picks_a_place_in_the_starting_circle(crossroads):
    play = Play(crossroads.place("Nozay", (50, 0)), start=None)
    starts = [move["point"] for move in play.match.choices(SPY)["moves"]]
    assert starts == [play.point((0, 0)), play.point((20, 0))]
    assert refusal(play.hide, "Nozay") == "not_a_start"
    assert (
        refusal(play.match.play, SPY, {"type": "start", "point": play.point((9, 0))})
        == "not_a_start"
    )
    play.hide("Bonnœuvre")
    assert play.match.view(SPY)["trail"]["start"] == starts[1]
    assert play.match.view(HUNTER)["trail"] is play.match.view()["trail"] is None


def test_esp_6_a_turn_is_circle_answer_roadblocks_move(crossroads):
    play = Play(crossroads)
    assert refusal(play.block) == "wrong_phase"
    assert refusal(play.drive, (1, 0)) == "not_your_turn"
    assert play.circle() is False
    assert refusal(play.circle) == "wrong_phase"
    play.block()
    assert refusal(play.circle) == "not_your_turn"
    play.drive((5, 0))
    assert (play.match.to_move, play.match.view()["turn"]) == ([HUNTER], 2)


def test_esp_7_the_hunter_chooses_centre_and_radius(crossroads):
    play = Play(crossroads).idle_turn()
    play.circle((33.25, -71.5), 47)
    turn = play.match.view()["turns"][-1]
    assert (turn["x"], turn["y"], turn["radius"]) == (33.25, -71.5, 47)


def test_esp_8_only_the_first_circle_is_centred_on_the_starting_rim(crossroads):
    play = Play(crossroads)
    free = {"type": "circle", "x": 25, "y": 0, "radius": 10}
    on_rim = {"type": "first_circle", "bearing": 90, "radius": 10}
    assert refusal(play.match.play, HUNTER, free) == "bearing_needed"
    assert play.match.preview(HUNTER, on_rim)["centre"] == [25, 0]
    assert refusal(play.idle_turn().match.play, HUNTER, on_rim) == "centre_needed"


@pytest.mark.parametrize(("gap", "inside", "count"), [(20.0, True, 5), (20.1, False, 3)])
def test_esp_9_example_the_rim_counts_as_inside(crossroads, gap, inside, count):
    play = Play(crossroads).idle_turn()
    x, y = play.board.points[play.point((0, 0))]
    assert play.circle((x + gap, y), 20) is inside
    offered = play.match.choices(HUNTER)["roadblocks"]
    assert (offered["inside"], offered["count"]) == (inside, count)


def test_esp_10_a_yes_grants_five_inside(crossroads):
    play = Play(crossroads.road((0, 0), (80, 80)).road((0, 0), (-80, 80)))
    assert play.circle(radius=40, bearing=0)
    five = [(0, 9), (9, 9), (-9, 9), (9, 0), (-9, 0)]
    assert refusal(play.block, *five, (25, 0)) == "too_many_roadblocks"
    assert refusal(play.block, (0, -30)) == "roadblock_outside_circle"
    assert play.block(*five)[0]["params"]["count"] == 5


def test_esp_11_a_no_grants_three_outside(crossroads):
    play = Play(crossroads)
    assert not play.circle(bearing=0)
    assert refusal(play.block, *AROUND_ABBARETZ) == "too_many_roadblocks"
    assert refusal(play.block, (0, 25)) == "roadblock_inside_circle"
    assert play.block(*AROUND_ABBARETZ[:3])[0]["params"]["count"] == 3


def test_esp_12_example_one_road_takes_two_blocks_only_in_two_turns(crossroads):
    play = Play(crossroads)
    play.circle()
    assert refusal(play.block, (0, 40), (0, 60)) == "same_road"
    assert refusal(play.block, (0, 40), (0, 40)) == "same_road"
    play.block((0, 40))
    play.drive((0, 0))
    play.until_drive(blocks=[(0, 60)])
    assert [len(turn["roadblocks"]) for turn in play.match.view()["turns"]] == [1, 1]


def test_esp_r2_a_place_divides_a_road(crossroads):
    play = Play(crossroads)
    play.circle()
    assert play.block((10, 0), (30, 0))[0]["params"]["count"] == 2


def test_esp_r7_the_midpoint_decides_and_a_step_is_cut_once(crossroads):
    play = Play(crossroads).idle_turn()
    edge = play.step((0, 50))
    x, y = play.graph.midpoints[edge].tolist()
    play.circle((x + 10, y), 10)
    assert edge not in play.match.choices(HUNTER)["roadblocks"]["steps"]
    play.block()
    play.drive((0, 0))
    play.circle((x + 10.001, y), 10)
    play.block((0, 50))
    play.drive((0, 0))
    play.circle()
    assert refusal(play.block, (0, 50)) == "step_already_cut"
    assert (
        refusal(play.match.play, HUNTER, {"type": "roadblocks", "steps": [10**6]}) == "unknown_step"
    )
    assert play.match.choices(HUNTER)["roadblocks"]["count"] == 3, "unused roadblocks lapse"


def test_esp_r7_two_cuts_trap_the_spy_mid_road(crossroads):
    play = Play(crossroads).until_drive(blocks=[(0, 15)])
    play.drive((0, 8))
    play.until_drive(blocks=[(0, 4)])
    assert play.match.result["reason"] == "caught"


def test_esp_r8_circles_have_limits_and_show_the_range_granted(crossroads):
    play = Play(crossroads, r_min=15)
    assert (
        refusal(play.circle, radius=14) == refusal(play.circle, radius=101) == "radius_out_of_range"
    )
    with pytest.raises(ValueError, match="radius"):
        play.circle(radius=15.5)
    play.until_drive(radius=15).drive((0, 0))
    assert refusal(play.circle, (71, 71), 15) == "centre_outside"
    overhanging = {"type": "circle", "x": 100, "y": 0, "radius": 100}
    assert play.match.preview(HUNTER, overhanging)["range_m"] == 20_000


def test_esp_20_esp_21_example_every_road_out_of_abbaretz_is_cut(crossroads):
    play = Play(crossroads)
    play.circle(radius=40)
    assert play.block(*AROUND_ABBARETZ)[-1] == {"code": "game_over", "params": {"reason": "caught"}}
    assert play.match.result == {"winners": [HUNTER], "ranks": [2, 1], "reason": "caught"}
    assert play.match.to_move == []
    assert refusal(play.drive, (0, 0)) == "match_over"


def test_esp_r11_example_roaming_three_villages_with_no_exit_is_caught(crossroads):
    play = Play(crossroads.place("Nozay", (0, 20)))
    play.until_drive(blocks=[(60, 0), (0, 60), (-60, 0)]).drive((0, 0))
    assert play.match.result is None, "one exit is left, though far out of range"
    play.until_drive(blocks=[(0, -60)])
    assert play.match.result["reason"] == "caught"


def test_esp_r12_the_hunter_wins_after_turn_60(crossroads):
    play = Play(crossroads)
    for _ in range(59):
        play.idle_turn()
    assert play.match.result is None
    assert play.idle_turn().match.result == {
        "winners": [HUNTER],
        "ranks": [2, 1],
        "reason": "turn_limit",
    }


@pytest.mark.parametrize(("handicap", "yes", "no"), [("3/2", 3, 2), ("2/1", 2, 1), ("1/0", 1, 0)])
def test_esp_r13_a_handicap_lowers_both_allowances(crossroads, handicap, yes, no):
    for radius, count in [(40, yes), (10, no)]:
        play = Play(crossroads, roadblocks=handicap)
        play.circle(radius=radius)
        assert play.match.choices(HUNTER)["roadblocks"]["count"] == count


def test_esp_r13_a_no_that_earns_no_roadblock_leaves_one_legal_move(crossroads):
    play = Play(crossroads, roadblocks="2/0")
    play.circle(radius=10)
    choices, none = play.match.choices(HUNTER), {"type": "roadblocks", "steps": []}
    assert (choices["roadblocks"]["steps"], choices["moves"]) == ([], [none])
    assert [play.match.hint(HUNTER, level) for level in ("random", "normal", "strong")] == [
        none
    ] * 3
    with pytest.raises(IllegalMove, match="allows 0 roadblocks"):
        play.match.play(HUNTER, none | {"steps": [0]})
