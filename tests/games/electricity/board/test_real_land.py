"""Boards made from real places: their design, their truth to the map, and the ways to ask."""

import json
from dataclasses import replace

import pytest
import shapely

from bench.electricity_balance import route_figures
from roadgames.games import Match
from roadgames.games.electricity import SPEC
from roadgames.games.electricity.board.components import ElectricityBoard
from roadgames.games.electricity.fit import rating
from roadgames.games.electricity.fit.layouts import Layout
from roadgames.games.environment import env
from roadgames.games.errors import SetupError
from roadgames.games.fitting import stored_fit
from roadgames.geo import Region
from roadgames.geo.export import figures
from roadgames.geo.storage.store import FolderStore
from tests.cli.conftest import run  # noqa: F401


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("land")


@pytest.fixture
def vaduz(shared_home, monkeypatch):
    """Options whose fit is made once for the module."""
    monkeypatch.setenv("ROADGAMES_HOME", str(shared_home))
    return {"region": "liechtenstein", "centre": "Vaduz"}


def checked(match):
    """Check the design by brute force, and that links name just the obstacles they lie over."""
    board = ElectricityBoard.model_validate_json(json.dumps(match.board))
    assert [figure for figure in route_figures(board) if not figure.met] == []
    at = {node.id: node.at for node in board.nodes}
    shapes = {each.id: shapely.Polygon(each.outline) for each in board.obstacles}
    sea = shapely.MultiPolygon([(rings[0], rings[1:]) for rings in board.backdrop.sea]).buffer(-4)
    for link in board.links:
        line = shapely.LineString([at[link.tail], at[link.head]])
        under = [name for name, shape in shapes.items() if shape.intersects(line)]
        assert under == ([link.obstacle] if link.obstacle else [])
        assert not sea.intersects(line)
    return board


def test_a_real_board_keeps_the_design_and_the_real_names_and_replays(vaduz):
    match = Match.new("electricity", seed=1, options=vaduz | {"variant": 3})
    board = checked(match)
    kinds = {each.name.en: each.kind for each in board.obstacles if each.name}
    assert (kinds["Vaduz"], kinds["Rhein"], kinds["Triesenberg"]) == ("city", "water", "village")
    assert not any(each.invented for each in board.obstacles)
    assert match.options["centre"] == pytest.approx([47.14, 9.52], abs=0.01)
    while match.result is None:
        match.play(match.to_move[0], match.hint(match.to_move[0], "strong"))
    assert len(match.view()["arrived"]) == 2
    assert Match.from_record(match.record()).board == match.board
    words = [text.get_text() for text in figures._figure(match.plot).axes[0].texts]
    assert {"Vaduz", "© OpenStreetMap contributors"} <= set(words)


def test_an_environment_has_an_action_for_each_node_of_a_real_board(vaduz):
    game = env("electricity", options=vaduz, bots={1: "normal"})
    game.reset(seed=1)
    assert len(game.actions) == len(game.match.board["nodes"]) != len(SPEC.boards().nodes)
    assert game.last()[0]["action_mask"].sum() in (2, 3)


def test_the_command_writes_the_measured_board_as_components(vaduz, run, tmp_path):  # noqa: F811
    file = tmp_path / "vaduz.json"
    command = "components", "electricity", file, "--region", "liechtenstein", "--centre", "Vaduz"
    file.write_text("{}")
    assert "--force" in run(*command).failure
    written = run(*command, "--force", "--json").json
    assert (written["rating"]["rating"], written["rating"]["estimated"]) == ("good", False)
    assert written["rating"]["params"]["games"] == 600
    from_file = Match.new("electricity", components=file)
    assert from_file.board == Match.new("electricity", options=written["options"]).board

    both = "simulate", "electricity", "--components", file, "--region", "liechtenstein"
    assert "cannot take a region too" in run(*both).failure
    assert run("components", "electricity", file).failure is None
    assert Match.new("electricity", components=file).board == Match.new("electricity").board
    assert "takes no file of components" in run("components", "espion", file).failure


def test_a_place_with_only_villages_gets_the_obstacles_that_it_lacks_invented(sketch):
    sketch.road((-60, -45), (60, -45), (60, 45), (-60, 45))
    for number, spot in enumerate([(-20, 10), (-5, -12), (10, 14), (22, -6), (0, 0)]):
        sketch.place(f"Ham {number}", spot)
    made = sketch.region()
    region = Region(replace(made.content, terrain=None, car=None), made._provenance)
    board = checked(Match.new("electricity", region=region))
    for obstacle in board.obstacles:
        assert obstacle.invented == (obstacle.kind != "village")
        assert obstacle.name.en.startswith("Invented" if obstacle.invented else "Ham")
    invented = {each.id for each in board.obstacles if each.invented}
    assert invented <= {link.obstacle for link in board.links}
    assert stored_fit(SPEC, region.hash, FolderStore()).params["invented"] == len(invented) >= 2


@pytest.mark.parametrize(("reach", "cause"), [(2, "too_little_land"), (60, "too_few_features")])
def test_a_place_that_gives_no_game_is_refused_with_the_reason(sketch, reach, cause):
    region = sketch.road((-reach, -reach), (reach, -reach), (0, reach)).region()
    with pytest.raises(SetupError, match=rating.refusal(cause).reason) as refusal:
        Match.new("electricity", region=region)
    assert (refusal.value.code, refusal.value.params) == ("unplayable_spot", {"cause": cause})


@pytest.mark.parametrize("options", [{"centre": "Vaduz"}, {"layout": 0}])
def test_a_spot_without_a_region_is_refused(options):
    with pytest.raises(SetupError, match="needs a region"):
        Match.new("electricity", options=options)
    assert Match.new("electricity").options == {"variant": 1}


def test_a_layout_that_gives_no_game_is_refused(vaduz):
    off_the_map = Layout(36, 0, (600, 300), runs_left=False)
    assert Layout.of_number(off_the_map.number) == off_the_map
    with pytest.raises(SetupError, match="gives no game here"):
        Match.new("electricity", options=vaduz | {"layout": off_the_map.number})


@pytest.mark.parametrize(
    ("first_wins", "unfinished", "code"),
    [(140, 0, "fair_routes"), (145, 0, "first_team_wins"), (120, 1, "unfinished")],
)
def test_bot_games_decide_the_rating(monkeypatch, first_wins, unfinished, code):
    tallies = iter(
        [rating.Tally(200, 120, 100, 0)] * 2 + [rating.Tally(200, first_wins, 100, unfinished)]
    )
    monkeypatch.setattr(rating, "play_games", lambda *_: next(tallies))
    assert rating.measure(SPEC, SPEC.boards(), lambda *_: None, 1).code == code


def test_land_use_that_rounds_to_invalid_shapes_still_gives_a_board(test_map):
    region = Region.from_file(test_map("north-bayreuth.osm.gz"))
    assert Match.new("electricity", region=region).board["backdrop"]["wood"]
