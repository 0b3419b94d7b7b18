"""The checks on a file of components, and the shipped file's design targets."""

import statistics
from collections import Counter

import pytest
from pydantic import ValidationError

from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.board.components import hex_of
from roadgames.games.carburetor.board.island import Island
from roadgames.games.carburetor.constants import MARKERS
from roadgames.games.common import hexes
from tests.games.carburetor.playing import FILE, Scene, bind, plant

BOARD = SPEC.boards()
ISLAND = Island(BOARD)
RIVER = FILE["rivers"][0]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"island": [*FILE["island"], "~ x"]}, "island.5: 'x' is no terrain"),
        ({"island": ["." * 27]}, "island.0: a row has at most 26 cells"),
        ({"island": ["H H H"]}, "at least 20 land cells, not 3"),
        ({"sources": {"oil": ["I1"]}}, "sources.oil.0: I1 is not on land"),
        ({"sources": {"oil": ["A2"], "coal": ["A2"]}}, "sources.coal.0: A2 already has"),
        ({"vane": "Z9"}, "vane: Z9 is not on land"),
        ({"hideouts": ["J1", "J3", "A2"]}, "hideouts.2: A2 is not a hideout"),
        ({"hideouts": ["J1", "J3", "J1"]}, "hideouts.2: J1 is named twice"),
        ({"rivers": [[*RIVER, "H2"]]}, "rivers.0: H2 is not a river cell"),
        ({"rivers": [["A1", "C1"]]}, "rivers.0: A1 does not touch C1"),
        ({"rivers": [RIVER, ["C1", "B1"]]}, "rivers.1: C1 already flows into D1"),
        ({"rivers": [[*RIVER, "G1"]]}, "rivers.0: the water flows in a circle"),
        ({"rivers": [RIVER[1:]]}, "the river cell A1 is in no river"),
        ({"curves": {"coal": [2] * 6}}, "curves: oil has no curve"),
        ({"curves": FILE["curves"] | {"oil": [4] * 6}}, "curves.oil.0: oil starts at 5"),
        ({"cards": FILE["cards"][:-1]}, "at least 27 items"),
        ({"cards": [*FILE["cards"][1:], FILE["cards"][1]]}, "exactly one card advances the era"),
        ({"invented": {"sea": ["A1"]}}, "invented.sea.0: A1 is on land"),
        ({"invented": {"desert": ["I1"]}}, "invented.desert.0: I1 is not on land"),
        ({"names": {"I1": "Atlantis"}}, "names.I1: I1 is not on land"),
        ({"capacity": {"oil": 0}}, "capacity.oil"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(changes, fault):
    with pytest.raises(ValidationError, match=fault):
        bind(**changes)


def test_car_r6_a_plant_on_either_branch_is_upstream_of_a_confluence():
    island = [FILE["island"][0], "r r . . ^ d d p", *FILE["island"][2:]]
    game = bind(island=island, rivers=[RIVER, ["A2", "B2", "C1"]])
    plants = [plant("hydro", "A2", owner=1), plant("hydro", "D1")]
    assert Scene.before_turn(game=game, plants=plants).cash[0] == 1000 + 2 + 2


def test_the_shipped_island_meets_its_targets():
    assert "this project's own design" in BOARD.about
    assert 120 <= len(ISLAND.terrain) <= 220
    assert len(hexes.groups(map(hex_of, ISLAND.terrain))) == 1
    assert {row.strip()[end] for row in BOARD.island for end in (0, -1)} == {"~"}
    assert set(BOARD.island[0] + BOARD.island[-1]) == {"~", " "}
    assert len(set(ISLAND.terrain.values())) == 6
    assert len(ISLAND.reach) >= 3
    river_cells = [cell for river in BOARD.rivers for cell in river]
    assert len(river_cells) == len(set(river_cells))
    assert max(map(len, BOARD.rivers)) >= 6
    assert [len(cells) >= 2 for cells in BOARD.sources.values()] == [True] * 3
    assert any(ISLAND.triangles.values())


def test_no_shipped_peninsula_or_hideout_is_in_a_zone_that_adjoins_a_plain():
    assert ISLAND.peninsulas
    for cell in (*ISLAND.peninsulas, *BOARD.hideouts):
        zone = ISLAND.zones[ISLAND.zone_of[cell]]
        assert "plain" not in {ISLAND.terrain[near] for c in zone for near in ISLAND.beside[c]}


def test_car_29_the_shipped_hideouts_lie_in_directions_2_4_and_6_from_the_vane():
    for face, hideout in zip((2, 4, 6), BOARD.hideouts, strict=True):
        cell = BOARD.vane
        while beyond := ISLAND.across[cell][face - 1]:
            cell = beyond
        assert cell == hideout


def test_the_shipped_cards_and_curves_meet_their_targets():
    effects = Counter(card.effect for card in BOARD.cards)
    assert effects["rise"] == effects["fall"] > 0
    assert 2 <= effects["terrorist"] <= 4
    assert {card.marker for card in BOARD.cards if card.effect == "drift"} == set(MARKERS)
    shifts = [(card.marker, card.by) for card in BOARD.cards if card.effect == "shift"]
    assert sorted(shifts) == sorted((marker, -by) for marker, by in shifts)
    coal, oil, uranium = (BOARD.curves[fuel] for fuel in ("coal", "oil", "uranium"))
    assert (statistics.mean(coal), statistics.mean(uranium)) == (2, 3)
    assert (oil[2] - oil[1], statistics.mean([*oil[:2], oil[3]])) == (3, 5)
    assert min(oil[4:]) >= 10
