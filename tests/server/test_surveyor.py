"""Boards laid without a match, and regions' overviews."""

from tests.server.players import refusal


def test_a_board_is_rated_and_is_the_one_that_its_match_gets(http):
    options = {"start": "VADUZ"}
    status, laid = http.post("/boards", {"game": "pistes", "options": options})
    assert status == 200
    assert laid["rating"]["params"]["start"] == "Vaduz"
    assert laid["options"]["finish"] == "Ruggell"
    position = http.new_match("pistes", ["me"], options=options)[0].position()
    assert (position["board"], position["options"]) == (laid["board"], laid["options"])


def test_a_game_without_a_map_has_no_rating(http):
    status, laid = http.post("/boards", {"game": "toy"})
    assert (status, laid["rating"]) == (200, None)


def test_a_refused_board_names_a_remedy_that_works(http):
    options = {"scale": 1_000_000}
    reply = http.post("/boards", {"game": "pistes", "options": options})
    assert refusal(reply) == (422, "course_length")
    mended = options | reply[1]["params"]["remedy"]
    assert http.post("/boards", {"game": "pistes", "options": mended})[0] == 200


def test_an_overview_is_compressed_and_tagged_by_its_region(app, http):
    client, url = app.test_client(), "/api/v1/regions/liechtenstein/map"
    plain, packed = client.get(url), client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "Vaduz" in [place["name"] for place in plain.json["places"]]
    assert len(packed.data) < len(plain.data) / 2
    assert plain.get_etag()[0] == http.get("/regions/liechtenstein")[1]["hash"]
    assert client.get(url, headers={"If-None-Match": plain.headers["ETag"]}).status_code == 304
    assert refusal(http.get("/regions/atlantis/map")) == (404, "unknown_region")
