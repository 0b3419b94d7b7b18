"""Pick-ups, steals, refills, reshuffles and ENIX cards."""

import gzip
import json
from pathlib import Path

from roadgames.games import Match
from tests.games.enix.scene import Scene

RIVAL = "-9, 0"
FULL = ", 0, 0, 0, 0, 0"
APART = ("sun", "tide")
WINDY = ["wind 1, wind 2", "1, wind 3", "1, tide 4", "1, 1", "1, 1"]


def test_enx_22_only_the_tops_of_the_tiles_colour_are_picked_up():
    scene = Scene("0 jump:wind", RIVAL, piles=WINDY).bid()
    assert scene.refused(0, "take", piles=[2]) == ("ENX-22", "wrong_colour")
    assert scene.refused(0, "take", piles=[0, 0]) == ("ENX-22", "pile_twice")
    assert scene.refused(0, "take", piles=[5]) == ("ENX-4", "no_such_pile")
    scene.play(0, "take", piles=[1, 0])
    assert scene.hand(0) == ["wind 2", "wind 3"]
    assert (scene.public.pile_tops[0], scene.step) == ("wind", ("refill", 0))


def test_enx_r9_any_subset_is_taken_and_a_hand_has_no_limit():
    scene = Scene("0 jump:wind" + FULL * 3, RIVAL, piles=WINDY).bid()
    assert [move["piles"] for move in scene.moves(0, "take")] == [[0, 1], [0], [1], []]
    assert scene.play(0, "take", piles=[1]).public.hand_sizes[0] == 16


def test_enx_23_enx_r10_a_last_card_is_taken_last_and_then_all_is_reshuffled():
    piles = ["wind 2", "1, wind 3", "1, 1, 1, 1, 1, 1", "1", "1"]
    scene = Scene("0 jump:wind, enix", RIVAL, piles=piles).enix(0, "tide").bid()
    scene.play(0, "take", piles=[0, 1])
    assert scene.hand(0) == ["wind 2", "wind 3"]
    assert (scene.public.pile_sizes, scene.public.discards) == ((2, 2, 2, 2, 2), ())
    assert scene.told("reshuffled") == [{"cards": 10}]


LAST_CARDS = ["wind 2", "wind 3", *[", ".join(["wind 1"] * 4)] * 3]


def test_enx_23_enx_r10_a_pile_that_runs_out_is_reshuffled_at_once_and_the_pick_up_goes_on():
    scene = Scene("0 jump:wind", RIVAL, piles=LAST_CARDS).bid()
    move = scene.situation.parse({"type": "take", "piles": [0, 1, 2]})
    assert scene.situation.preview(0, move).cards == 2
    scene.play(0, "take", piles=[0, 1, 2])
    assert (scene.hand(0), scene.told("reshuffled")) == (["wind 2", "wind 1"], [{"cards": 12}])
    assert (scene.step, scene.public.turn.picked) == (("take", 0), 2)
    scene.play(0, "take", piles=[0, 4])
    assert (len(scene.hand(0)), scene.step, scene.public.turn.picked) == (4, ("refill", 0), 0)


def test_enx_r10_a_pick_up_ends_when_no_new_top_has_its_colour():
    scene = Scene("0 jump:wind", RIVAL, piles=["wind 2", *["1, 1"] * 4]).bid()
    assert scene.play(0, "take", piles=[0]).step == ("refill", 0)


def test_enx_r10_enix_cards_cannot_keep_a_pick_up_going_for_ever():
    scene = Scene("0 jump:wind", RIVAL, piles=["wind enix", "wind enix", "", "", ""]).bid()
    for _ in range(5):
        scene.play(0, "take", piles=[0]).enix(0, "tide")
    assert scene.step == ("refill", 0)


def test_a_board_without_the_setting_finishes_a_pick_up_before_its_reshuffle():
    scene = Scene("0 jump:wind", RIVAL, piles=LAST_CARDS, at_once=False).bid()
    scene.play(0, "take", piles=[0, 1, 2])
    assert (scene.hand(0), scene.step) == (["wind 2", "wind 3", "wind 1"], ("refill", 0))


def test_a_record_of_0_1_0_in_which_a_pick_up_emptied_two_piles_still_verifies():
    file = Path(__file__).with_name("record-0.1.0.json.gz")
    record = json.loads(gzip.decompress(file.read_bytes()))
    assert Match.from_record(record).record()["board"] == record["board"]


def test_enx_24_one_card_is_stolen_from_each_chosen_player_on_the_tile():
    pawns = ("sun", "sun", "sun", "wind", "sun")
    scene = Scene("0", "-1, 7", "-2, 8", "-3, 9", "-4", pawns=pawns).bid()
    assert [move["seats"] for move in scene.moves(0, "steal")] == [[1, 2], [1], [2], []]
    for seat in (0, 3, 4, 5):
        assert scene.refused(0, "steal", seats=[seat]) == ("ENX-24", "no_victim")
    assert scene.refused(0, "steal", seats=[1, 1]) == ("ENX-24", "victim_twice")
    scene.play(0, "steal", seats=[2, 1])
    assert (scene.hand(0), scene.public.hand_sizes) == (["7", "8"], (2, 0, 0, 1, 0))


def test_enx_r1_a_steal_is_random_and_only_its_two_players_see_the_card():
    stolen = set()
    for seed in range(15):
        scene = Scene("0", "-1, 7, wind 8, enix", "-2", seed=seed).bid().play(0, "steal", seats=[1])
        stolen.update(scene.hand(0))
        told = [(e.code, set(e.params), e.seats) for e in scene.events[-2:]]
        assert told == [("stole", {"seat", "victim"}, None), ("stolen", {"card"}, (0, 1))]
        assert scene.public.backs == ((), (), ())
    assert stolen == {"7", "wind 8", "enix"}


def test_enx_25_enx_26_the_hand_is_refilled_from_one_pile_and_the_bid_discarded():
    piles = ["1", "1, tide 2, wind 3, wind 4", "1", "1", "1"]
    scene = Scene("0, 8, 9", RIVAL, piles=piles, pawns=APART).bid()
    assert scene.refused(0, "stay") == ("ENX-25", "wrong_step")
    scene.play(0, "draw", pile=1)
    assert scene.hand(0) == ["8", "9", "tide 2", "wind 3", "wind 4"]
    assert scene.told("drew") == [{"seat": 0, "energies": ["wind", "wind", "tide"]}]
    assert (scene.public.discards, scene.public.laid[0]) == ((0,), ())
    assert scene.public.backs[0] == ("tide", "wind", "wind")
    assert Scene("0" + FULL, RIVAL, pawns=APART).bid().step == ("refill", 1)


def test_enx_r10_a_refill_carries_on_from_the_same_place():
    piles = ["1, 1, 1, 1, 1"] * 4 + ["wind 7, wind 8"]
    scene = Scene("0", RIVAL, piles=piles, pawns=APART).bid().play(0, "draw", pile=4)
    assert scene.hand(0) == ["1", "1", "1", "wind 7", "wind 8"]
    assert scene.public.pile_sizes == (4, 4, 4, 4, 1)


def test_enx_r10_with_too_few_cards_a_draw_falls_short_and_the_turns_end_redeals():
    scene = Scene("0", RIVAL, piles=["1", "", "", "2", "3"], pawns=APART).bid()
    assert scene.refused(0, "draw", pile=1) == ("ENX-R10", "pile_empty")
    scene.play(0, "draw", pile=4)
    assert (scene.hand(0), scene.public.pile_sizes) == (["3"], (1, 1, 1, 0, 0))
    assert scene.told("reshuffled") == [{"cards": 2}, {"cards": 3}]


def test_enx_27_an_enix_card_moves_the_cap_out_of_turn_and_is_discarded():
    scene = Scene("5", "-9, 3, enix").bid()
    card = scene.held(1, "enix")
    assert scene.refused(1, "enix", card=scene.held(1, "3"), tile="sun") == ("ENX-27", "not_enix")
    assert scene.refused(0, "enix", card=card, tile="sun") == ("ENX-27", "card_not_held")
    assert scene.refused(1, "hop", tile="wind") == ("ENX-27", "out_of_turn")
    scene.enix(1, "wind")
    assert (scene.public.cap, scene.public.discards, scene.step) == ("wind", (card,), ("walk", 0))
    assert scene.situation.decision(1) is None


def test_enx_28_enx_r11_capping_a_pawn_between_hops_ends_its_move_for_good():
    scene = Scene("5", "-9, enix, enix").bid().play(0, "hop", tile="wind").enix(1, "wind")
    assert (scene.told("halted"), scene.step) == ([{"seat": 0}], ("refill", 0))

    scene = Scene("5", "-9, enix, enix").bid().play(0, "hop", tile="biomass")
    scene.enix(1, "biomass").enix(1, "biomass").play(0, "take", piles=[0])
    assert (scene.public.cap, len(scene.hand(0)), scene.step) == (None, 1, ("refill", 0))


def test_enx_29_enix_cards_resolve_in_the_order_received():
    scene = Scene("5", "-1, enix", "-2, enix").bid()
    decision = scene.situation.decision(2)
    assert scene.enix(1, "wind").situation.decision(2) == decision
    assert scene.enix(2, "wind").public.cap is None
    assert [play["lifted"] for play in scene.told("enix_played")] == [False, True]


def test_enx_r11_an_enix_card_overtakes_the_mover_but_no_bid():
    scene = Scene("5", "-9, enix, enix")
    bidding = scene.situation.decision(0)
    scene.play(1, "bid", card=scene.held(1, "-9"))
    assert scene.refused(1, "stop") == ("ENX-6", "already_sealed")
    assert scene.enix(1, "wind").situation.decision(0) == bidding
    walking = scene.bid().situation.decision(0)
    assert scene.enix(1, "tide").situation.decision(0) not in (bidding, walking)


def test_enx_r11_a_holders_decision_stands_while_others_move_and_into_their_own_turn():
    scene = Scene("2", "1, enix").bid()
    decision = scene.situation.decision(1)
    assert scene.step == ("walk", 0)
    assert scene.play(0, "hop", tile="wind").situation.decision(1) == decision
    assert scene.finish_turn().step == ("walk", 1)
    assert scene.situation.decision(1) == decision


def test_enx_r11_a_victim_may_play_their_last_card_before_it_is_stolen():
    scene = Scene("0", "-9, enix").bid()
    assert scene.step == ("steal", 0)
    assert scene.enix(1, "wind").step == ("refill", 0)


def test_enx_r14_a_pinned_mover_may_lift_the_cap_and_must_then_walk():
    scene = Scene("5, enix", RIVAL, cap="sun").bid().enix(0, "sun")
    assert scene.refused(0, "stay") == ("ENX-18", "must_hop")
