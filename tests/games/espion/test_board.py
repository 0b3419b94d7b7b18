"""The board recipe."""

import math

import numpy as np
import pytest

from roadgames.games import Match, SetupError
from roadgames.geo.geometry.earth import great_circle_m
from roadgames.geo.paper.clipping import paper_projection
from tests.games.espion.playing import Play, lay
from tests.maps import CENTRE


def names(sketch, **options):
    return [place.name for place in lay(sketch, **options).board.places]


@pytest.mark.parametrize(
    ("scale", "across_mm", "km"),
    [(200_000, 200, 40), (200_000, 300, 60), (200_000, 50, 10), (250_000, 50, 12.5)],
)
def test_examples_of_sizes_on_the_ground(scale, across_mm, km):
    ends = paper_projection(CENTRE, scale).unflatten(np.array([[-0.5, 0], [0.5, 0]]) * across_mm)
    assert great_circle_m(ends[:1], ends[1:]) == pytest.approx([km * 1000])


@pytest.mark.parametrize(("options", "radius"), [({}, 100), ({"territory_mm": 300}, 150)])
def test_esp_2_the_border_is_the_rim_of_the_agreed_disc(sketch, options, radius):
    board = lay(sketch.road((0, 0), (0, 200)).place("Abbaretz", (0, 0)), **options).board
    assert [board.points[end] for end in board.exits] == [pytest.approx((0, radius), abs=0.002)]


@pytest.mark.parametrize("diameter", [199, 301])
def test_esp_2_other_diameters_are_refused(diameter):
    with pytest.raises(SetupError, match="territory_mm"):
        Match.new("espion", options={"territory_mm": diameter})


def test_esp_4_esp_r6_a_start_is_at_most_25_mm_from_the_centre(sketch):
    sketch.road((24.9, 0), (110, 0)).place("In", (24.9, 0))
    board = lay(sketch.road((-25.1, 0), (-110, 0)).place("Out", (-25.1, 0))).board
    assert [(p.name, p.point in board.starts) for p in board.places] == [
        ("In", True),
        ("Out", False),
    ]


def test_esp_r1_minor_roads_play_only_on_request(crossroads):
    crossroads.road((0, 0), (90, 90), highway="track")
    assert [len(lay(crossroads, minor_roads=minor).board.exits) for minor in (False, True)] == [
        4,
        5,
    ]


def test_esp_r4_rank_then_id_decides_between_neighbours(crossroads):
    crossroads.place("Hamlet", (0, 50), place="hamlet").place("Town", (0, 60), place="town")
    crossroads.place("First", (0, -50)).place("Second", (0, -60))
    assert names(crossroads) == ["Abbaretz", "Town", "Bonnœuvre", "First"]


@pytest.mark.parametrize(("kind", "limit"), [("village", 3), ("town", 4), ("city", 8)])
def test_esp_r4_a_place_too_far_from_the_road_is_dropped(crossroads, kind, limit):
    crossroads.place("Near", (limit - 0.2, 50), place=kind).place(
        "Far", (limit + 0.2, -50), place=kind
    )
    assert {"Near", "Far"} & set(names(crossroads)) == {"Near"}


def test_esp_r4_spacing_is_at_most_10_mm_at_the_start(crossroads):
    for name, y in [("5", 5), ("11", -11), ("50", 50), ("64", 64), ("67", 67), ("exit", 100)]:
        crossroads.place(name, (0, y))
    assert names(crossroads)[2:] == ["11", "50", "67"]
    assert names(crossroads, place_spacing=8)[2:] == ["11", "50", "64"]
    assert names(crossroads, thin_places=False)[2:] == ["5", "11", "50", "64", "67"]


def test_esp_r4_stops_then_landmarks_fill_the_gaps_between_places(crossroads):
    crossroads.place("Château", (0, 80), historic="castle").place(
        "Tour", (0, -75), historic="tower"
    )
    crossroads.place("Gare", (0, -80), railway="station").place("Arrêt", (5, 0), highway="bus_stop")
    assert names(crossroads)[2:] == ["Gare", "Château"]
    assert names(crossroads, thin_places=False)[2:] == []


def test_esp_r4_the_place_at_the_centre_is_a_start_whatever_its_rank(sketch):
    sketch.road((-110, 6), (110, 6)).place("Bourg", (4, 6), place="town")
    assert names(sketch.place("La Salte", (0, 0), place="farm")) == ["La Salte"]


def test_esp_r4_junctions_fill_the_rest_and_each_has_a_name_of_its_own(sketch):
    sketch.road((-110, 0), (-50, 0), (0, 0), (50, 0), (110, 0), ref="D 2").place("Abbaretz", (0, 0))
    sketch.road((50, 0), (50, 110), name="Rue Haute").road((-50, 0), (-50, 50), (-50, 110))
    sketch.road((-50, 50), (-110, 50))
    assert sorted(names(sketch, named_junctions=True)) == [
        "Abbaretz",
        "Abbaretz × 1",
        "D 2 × 1",
        "D 2 × Rue Haute",
    ]


def test_esp_r5_a_side_street_does_not_bypass_a_place(crossroads):
    crossroads.road((0, 0), (30, 30), (48, 50), (50, 52), (52, 50), (90, 90))
    crossroads.road((48, 50), (50, 48), (52, 50)).place("Nozay", (50, 52))
    play = Play(crossroads).until_drive(radius=90)
    diagonal = play.reachable().min(axis=1)
    assert 49 < diagonal.max() < 52.1
    assert play.graph.lengths.max() < 1.002, "stretched steps are cut again"


def test_esp_r6_pieces_with_no_exit_go_and_dead_ends_are_no_exits(crossroads):
    crossroads.road((10, 10), (15, 15)).place("Island", (10, 10)).road((0, 0), (-70, 70))
    board = lay(crossroads).board
    assert "Island" not in [place.name for place in board.places]
    assert [math.hypot(*board.points[end]) for end in board.exits] == pytest.approx(
        [100] * 4, abs=0.002
    )


def test_esp_r6_a_board_with_no_start_is_refused(sketch):
    with pytest.raises(SetupError, match="No named place"):
        lay(sketch.road((0, 0), (90, 0)).place("Abbaretz", (0, 0)))


def test_esp_r13_every_departure_is_listed(crossroads):
    assert lay(crossroads, thin_places=False).board.departures == ("r_min",)
    crossroads.place("Gare", (0, 40), railway="station")
    board = lay(crossroads, scale=150_000, minor_roads=True, roadblocks="3/2").board
    assert board.departures == (
        "scale",
        "minor_roads",
        "handicap",
        "r_min",
        "thinned_places",
        "landmarks",
    )


def test_the_default_board_has_dense_places_and_an_account(default_setup):
    board = default_setup.board
    assert len(board.places) > 60
    assert board.settings.r_min < board.settings.r_mean <= 30 < board.settings.r_max
    assert default_setup.game.territory.free(()).all()
    assert board.scenery.areas["wood"]
