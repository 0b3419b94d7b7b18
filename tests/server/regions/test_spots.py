"""Boards fitted round a spot, through the server."""

from roadgames import data
from tests.live_server import wait_until
from tests.server.conftest import open_app
from tests.server.support.players import Http, refusal


def test_a_village_gets_its_own_board_and_the_match_plays_that_one(http):
    request = {"game": "espion", "options": {"centre": "Ruggell"}}
    assert http.post("/boards", request)[0] == 202
    wait_until(lambda: http.post("/boards", request)[0] == 200)
    laid = http.post("/boards", request)[1]
    assert laid["options"]["centre"][0] > 47.23
    assert laid["rating"]["options"]["scale"] == laid["options"]["scale"]
    spy = http.new_match("espion", ["me", "me"], options=laid["options"])[0]
    assert spy.position()["board"] == laid["board"]


def test_a_tabletop_board_of_a_real_place_is_fitted_measured_and_played_again(http):
    request = {"game": "electricity", "options": {"region": "liechtenstein", "variant": 2}}
    assert http.post("/boards", request)[0] == 202
    wait_until(lambda: http.post("/boards", request)[0] == 200)
    wait_until(lambda: not http.post("/boards", request)[1]["rating"]["estimated"])
    laid = http.post("/boards", request)[1]
    assert laid["rating"]["params"]["games"] > 0
    assert http.get("/regions/liechtenstein")[1]["fit"]["electricity"]["estimated"] is False

    lat, lon = laid["options"]["centre"]
    close_by = {"region": "liechtenstein", "centre": [lat + 0.0001, lon], "variant": 3}
    orange = http.new_match("electricity", ["me", "bot:normal"], options=close_by)[0]
    assert orange.position()["board"] == laid["board"]
    orange.resign()
    again = orange.post("/rematch", {})[1]
    assert http.get(f"/matches/{again['id']}")[1]["board"] == laid["board"]
    own = http.post("/boards", {"game": "electricity"})[1]
    assert (own["options"], own["rating"]) == ({"variant": 1}, None)


def test_a_server_with_a_file_of_components_takes_no_region(tmp_path):
    with open_app(tmp_path, components=(("electricity", data.components("electricity")),)) as app:
        http, request = Http(app), {"game": "electricity", "options": {"region": "liechtenstein"}}
        assert refusal(http.post("/boards", request)) == (422, "components_and_region")
        games = {game["id"]: game["takes_region"] for game in http.get("/games")[1]["games"]}
        assert (games["espion"], games["electricity"], games["enix"]) == (True, False, False)
