"""Boards of real places: their truth to the map, their inventions, ratings and refusals."""

import json
import re
from pathlib import Path

import pytest

from roadgames.games import Match
from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.board.components import CarburetorBoard, hex_of
from roadgames.games.carburetor.board.island import Island
from roadgames.games.carburetor.fit import rating, search
from roadgames.games.carburetor.fit.trial import Trial
from roadgames.games.common import hexes
from roadgames.games.environment import env
from roadgames.games.errors import SetupError
from roadgames.games.fit import Fit
from roadgames.geo import Region
from roadgames.geo.export import figures
from roadgames.geo.model import no_progress
from tests.cli.conftest import run  # noqa: F401
from tests.maps import CENTRE

TEXT = Path(__file__).parents[4] / "web/src/games/carburetor/text"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(search, "_ESTIMATE", {2: 1})
    monkeypatch.setattr(search, "_MEASURE", {2: 2})


def island_of(region, **options):
    """Lay a board, and check that it has all that the rules need."""
    match = Match.new("carburetor", region=region, options=options)
    board = CarburetorBoard.model_validate_json(json.dumps(match.board))
    island = Island(board)
    assert 110 <= len(island.terrain) <= 220
    assert len(hexes.groups(map(hex_of, island.terrain))) == 1
    assert set(board.island[0] + board.island[-1]) == {"~", " "}
    assert {row.strip()[end] for row in board.island for end in (0, -1)} == {"~"}
    assert len(set(island.terrain.values())) == 6
    assert island.peninsulas
    assert [len(cells) for cells in board.sources.values()] == [2, 2, 2]
    for face, hideout in zip((2, 4, 6), board.hideouts, strict=True):
        cell = board.vane
        while beyond := island.across[cell][face - 1]:
            cell = beyond
        assert cell == hideout
    assert (board.cards, board.terrorists_bar_cells) == (SPEC.boards().cards, False)
    return board, {name: island.terrain[cell] for cell, name in board.names.items()}


def lanes(sketch, half_width, half_height):
    """Draw a road every 400 m."""
    for y in range(-half_height, half_height + 1, 2):
        sketch.road((-half_width, y), (half_width, y))
    return sketch


def shore(sketch, x, y):
    corners = (-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)
    return sketch.road(*corners, highway="", natural="coastline")


def test_an_island_keeps_its_own_shore_peak_and_river(sketch):
    shore(lanes(sketch, 29, 28), 30, 30).place("Top", (-15, 15), natural="peak", ele="900")
    sketch.road((-10, -11), (31, -11), highway="", waterway="river").place("Port", (0, -29))
    board, terrain_at = island_of(sketch.region())
    assert (terrain_at["Top"], terrain_at["Port"]) == ("mountain", "coast")
    assert not board.invented.keys() & {"sea", "coast", "river"}
    [river] = board.rivers
    assert (river[0] < river[-1], len(river) >= 8) == (True, True)


def test_land_with_only_roads_has_all_but_its_plains_marked_as_invented(sketch):
    board, _ = island_of(lanes(sketch, 30, 30).region())
    island = Island(board)
    special = {c for c, terrain in island.terrain.items() if terrain != "plain"}
    marked = {cell for what, cells in board.invented.items() if what != "sea" for cell in cells}
    assert marked == special | island.sources.keys()
    ring = {other for cell in island.terrain for other in hexes.neighbours(hex_of(cell))}
    assert set(map(hex_of, board.invented["sea"])) == ring - set(map(hex_of, island.terrain))


def test_the_isle_of_man_is_itself(test_map):
    region = Region.from_file(test_map("isle-of-man.osm.pbf"))
    board, terrain_at = island_of(region)
    wanted = {"Snaefell": "mountain", "Peel": "river", "Castletown": "coast"}
    assert {name: terrain_at[name] for name in wanted} == wanted
    assert board.invented.keys() == {"hideout", "source"}
    assert island_of(region, centre="Ramsey")[0].island == board.island


def test_a_centre_inland_gets_the_land_round_it_and_a_layout_shifts_the_cells(sketch):
    region = lanes(sketch, 200, 60).place("West", (-120, 0)).place("East", (120, 0)).region()
    board, terrain_at = island_of(region, centre="East")
    assert terrain_at.keys() == {"East"}
    assert island_of(region, centre="East", layout=4)[0].island != board.island


@pytest.mark.parametrize(
    ("draw", "options", "cause"),
    [
        (lambda sketch: lanes(sketch, 4, 4), {}, "too_small"),
        (lambda sketch: sketch.road((0, 0), (50, 0)), {}, "too_small"),
        (lambda sketch: shore(lanes(sketch, 99, 2), 100, 3), {}, "too_narrow"),
        (
            lambda sketch: shore(
                sketch.road((-29, -29), (-29, -28)).road((29, 29), (29, 28)), 30, 30
            ),
            {},
            "too_bare",
        ),
        (lambda sketch: lanes(sketch, 30, 30), {"centre": [CENTRE[0] + 1, 0.0]}, "off_the_map"),
    ],
)
def test_a_place_with_no_game_is_refused_with_the_reason(sketch, draw, options, cause):
    with pytest.raises(SetupError) as refusal:
        Match.new("carburetor", region=draw(sketch).region(), options=options)
    assert (refusal.value.code, refusal.value.params["cause"]) == ("unplayable_spot", cause)


@pytest.mark.parametrize(
    ("trial", "grade", "words"),
    [
        (Trial(80, 0.9, (0.45, 0.3, 0.25)), "good", "90% ended by a monopoly"),
        (Trial(80, 0.9, (0.45, 0.4, 0.15)), "lopsided", "place 3 in the turn order won 15%"),
        (Trial(800, 0.9, (0.45, 0.3, 0.25)), "lopsided", "place 1 in the turn order won 45%"),
        (Trial(24, 0.25, (0.5, 0.5)), "plain", "only 25%"),
    ],
)
def test_a_rating_follows_the_games(trial, grade, words):
    proposal = rating.judge([trial], estimated=False)
    assert (proposal.rating, words in proposal.reason) == (grade, True)


def test_a_lopsided_board_gives_way_to_one_with_its_cells_shifted(sketch, monkeypatch):
    trials = iter([Trial(80, 1, (0.9, 0.1)), Trial(80, 1, (0.5, 0.5))])
    monkeypatch.setattr(search, "try_board", lambda *_: next(trials))
    options = {"centre": list(CENTRE), "layout": 0}
    estimate = Fit(rating="good", estimated=True, reason="", code="", options=options)
    fit = search.measure(lanes(sketch, 30, 30).region(), estimate, no_progress, 1)
    assert (fit.rating, fit.options["layout"]) == ("good", 3)
    assert [(each.rating, each.options) for each in fit.earlier] == [("lopsided", options)]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_page_words_every_rating(language):
    words = (TEXT / f"{language}.ts").read_text(encoding="utf-8").partition("  ratings: {")[2]
    assert set(re.findall(r"^    (\w+):", words, re.M)) == set(rating.SENTENCES)


def test_the_command_writes_a_board_that_plays_draws_and_encodes(run, tmp_path):  # noqa: F811
    file = tmp_path / "board.json"
    written = run("components", "carburetor", file, "--region", "liechtenstein", "--json").json
    assert (written["rating"]["estimated"], written["rating"]["params"]["games"]) == (False, 2)
    match = Match.new("carburetor", seed=1, options=written["options"])
    assert Match.new("carburetor", components=file).board == match.board
    while match.result is None:
        [seat] = match.to_move
        match.play(seat, match.hint(seat, "normal"))
    assert Match.from_record(match.record()).result == match.result

    board, texts = CarburetorBoard.model_validate_json(file.read_bytes()), []

    def plot(ax):
        SPEC.draw(ax, board, None)
        texts.extend(text.get_text() for text in ax.texts)

    figures.png(plot)
    assert {"Vaduz", "© OpenStreetMap contributors"} <= set(texts)
    table = env("carburetor", region="liechtenstein")
    table.reset(seed=1)
    assert table.last()[0]["action_mask"].sum() == len(board.land())
