"""Importing, cancelling, renaming and removing regions, and finding places."""

import gzip
import io
import os
from contextlib import closing

import pytest

from roadgames.geo.storage.store import FolderStore
from roadgames.server.api import upload
from roadgames.server.app import create_app
from roadgames.server.settings import Settings
from tests.live_server import wait_until
from tests.maps import LIECHTENSTEIN, liechtenstein_as_shipped
from tests.maps.overpass import Canned, StandIn
from tests.server.support.players import Http, refusal

VADUZ = {"centre": [47.14, 9.52], "radius_km": 2}
TRICKLE = Canned(body=b" " * 10_000, drip_s=0.05)


@pytest.fixture(scope="module")
def overpass():
    with StandIn(LIECHTENSTEIN) as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory, with_gazetteer):
    return with_gazetteer(tmp_path_factory.mktemp("regions"))


@pytest.fixture(autouse=True)
def home(shared_home, overpass, monkeypatch):
    """Workers read these when they start, which may be during any test."""
    monkeypatch.setenv("ROADGAMES_HOME", str(shared_home))
    monkeypatch.setenv("ROADGAMES_OVERPASS_URL", overpass.url)
    return shared_home


def open_app(folder, **settings):
    url = f"sqlite:///{folder / 'test.sqlite3'}"
    return closing(create_app(Settings(home=folder, database_url=url, **settings)))


@pytest.fixture(scope="module")
def app(shared_home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADGAMES_HOME", str(shared_home))
        with open_app(shared_home) as app:
            yield app


@pytest.fixture(scope="module")
def http(app):
    return Http(app)


def send(http, content, file_name="map.osm.pbf", headers=None, **fields):
    form = {"file": (io.BytesIO(content), file_name), **fields}
    return http.call("POST", "/regions", data=form, headers=headers)


def job_of(reply):
    assert reply[0] == 202, reply
    return f"/jobs/{reply[1]['job']['id']}"


def ended(http, job):
    wait_until(lambda: http.get(job)[1]["state"] not in ("queued", "running"), "the job to end")
    return http.get(job)[1]


def leftovers(home):
    return [*home.glob("imports/*"), *home.rglob("*partial")]


def await_trickle(home):
    wait_until(lambda: list(home.glob("cache/overpass/*.partial")), "the download to begin")


def copy_shipped(home, name):
    store = FolderStore(home / "regions")
    store.save(name, store.load("liechtenstein"))
    return store.info(name).hash


def test_an_upload_becomes_a_fitted_region_and_is_then_deleted(http, home):
    packed = gzip.compress(liechtenstein_as_shipped())
    own_page = {"Origin": "http://localhost"}
    job = job_of(send(http, packed, "../../Alps.gz", own_page, name=" ..\\Été "))
    assert ended(http, job)["state"] == "done"
    region = http.get("/regions/..%5CÉté")[1]
    assert (region["source"], region["shipped"]) == ("Alps.gz", False)
    assert region["hash"] == http.get("/regions/liechtenstein")[1]["hash"]
    assert set(region["fit"]) == {"espion", "pistes"}
    wait_until(lambda: not leftovers(home))
    assert http.call("DELETE", job)[1]["state"] == "done"


def test_importing_renaming_and_removing_a_name_leave_its_match_alone(app, http, home):
    old_hash = copy_shipped(home, "here")
    spy, _ = http.new_match("espion", ["me", "me"], options={"region": "here"})
    before = spy.position()

    order = {"name": "here", "place": "Vaduz", "radius_km": 2, "tiers": {"tertiary": "red"}}
    assert ended(http, job_of(http.post("/regions", order)))["error"] is None
    status, region = http.call("PATCH", "/regions/here", json={"name": "there"})
    assert (status, region["name"], region["tiers"]["tertiary"]) == (200, "there", "red")
    assert region["hash"] != old_hash
    assert set(region["fit"]) == {"espion", "pistes"}
    assert app.test_client().delete("/api/v1/regions/there").status_code == 204
    assert {http.get(f"/regions/{name}")[0] for name in ("here", "there")} == {404}

    assert spy.position() == before
    assert http.get(f"/boards/{before['board']}")[0] == 200
    move = {"decision": before["decision"], "move": before["choices"]["moves"][0]}
    assert http.post(f"{spy.path}/moves", move, headers=spy.headers)[0] == 200


def test_what_an_import_replaces_or_a_delete_removes_is_restored(app, http, home, sketch):
    old_hash = copy_shipped(home, "mine")
    sketch.road((0, 0), (9, 0)).region()
    client, form = app.test_client(), {"file": (io.BytesIO(sketch.path.read_bytes()), "a.osm")}
    accepted = client.post("/api/v1/regions", data={"name": "mine", **form})
    assert ended(http, job_of((202, accepted.json)))["state"] == "done"
    new = http.get("/regions/mine")[1]
    entry = client.get(accepted.headers["Link"][1:].partition(">")[0]).json["trash"][0]
    assert (entry["name"], entry["reason"]) == ("mine", "replaced")
    restored = http.post(f"/region-trash/{entry['id']}/restore", {"name": "older"})[1]
    assert (restored["name"], restored["hash"]) == ("older", old_hash)

    link = client.delete("/api/v1/regions/mine").headers["Link"][1:].partition(">")[0]
    assert client.post(link, json={}).json == new
    client.delete("/api/v1/regions/mine")
    assert client.delete(link.removesuffix("/restore")).status_code == 204
    assert client.post(link, json={}).json["code"] == "not_in_trash"


def test_a_stranger_who_may_remove_regions_cannot_delete_one_for_good(tmp_path):
    copy_shipped(tmp_path, "mine")
    with open_app(tmp_path, open_regions=True, is_bound_publicly=True) as app:
        assert app.test_client().delete("/api/v1/regions/mine").status_code == 204
        (entry,) = Http(app).get("/region-trash")[1]["trash"]
        path = f"/region-trash/{entry['id']}"
        assert refusal(Http(app).call("DELETE", path)) == (401, "operator_required")
        operator = {"Authorization": f"Bearer {app.services.operator_token}"}
        assert app.test_client().delete(f"/api/v1{path}", headers=operator).status_code == 204


def test_cancelled_and_failed_imports_leave_nothing_and_keep_the_old_region(http, home, overpass):
    old_hash = copy_shipped(home, "kept")
    overpass.script.append(TRICKLE)
    running = job_of(http.post("/regions", {"name": "kept", "bbox": [9.5, 47.1, 9.6, 47.2]}))
    queued = job_of(http.post("/regions", {"name": "kept", **VADUZ}))
    await_trickle(home)
    file = job_of(send(http, b"Dear diary", "notes.txt", name="kept"))
    error = ended(http, file)["error"]
    assert http.get(running)[1]["state"] == "running", "a download holds up nobody's file"
    assert http.get(running)[1]["stage"] == "downloading"
    assert [http.call("DELETE", job)[1]["state"] for job in (queued, running)] == ["cancelled"] * 2
    assert error["code"] == "not_a_map"
    assert error["detail"].startswith("notes.txt ")
    wait_until(lambda: not leftovers(home))
    assert http.get("/regions/kept")[1]["hash"] == old_hash
    assert refusal(http.call("DELETE", "/jobs/another")) == (404, "unknown_job")


def test_an_unfinished_import_resumes_and_a_stray_upload_is_deleted(tmp_path, home, overpass):
    overpass.script += [TRICKLE, Canned(403)]
    with open_app(tmp_path) as app:
        download = job_of(Http(app).post("/regions", {"name": "first", **VADUZ}))
        await_trickle(home)
        file = job_of(send(Http(app), liechtenstein_as_shipped(), name="second"))
    (tmp_path / "imports" / "stray").mkdir()
    os.utime(tmp_path / "imports" / "stray", (0, 0))
    with open_app(tmp_path) as app:
        assert ended(Http(app), download)["error"]["code"] == "service_refused"
        assert ended(Http(app), file)["state"] == "done"
    assert FolderStore(tmp_path / "regions").names() == ["liechtenstein", "second"]
    assert leftovers(tmp_path) == []


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({}, "area_required"),
        ({"name": "a/b", **VADUZ}, "bad_region_name"),
        ({"place": "Vaduz", **VADUZ}, "invalid_request"),
        ({"radius_km": 5}, "invalid_request"),
        ({"file": "map.osm.pbf"}, "invalid_request"),
        ({"bbox": [1, 2, 3]}, "invalid_request"),
        ({"bbox": [3, 2, 1, 4]}, "bad_box"),
        ({"bbox": [179, 2, -179, 3]}, "across_180"),
        ({"bbox": [0, 40, 10, 50]}, "area_too_large"),
        ({"place": "Vaduz", "radius_km": 500}, "area_too_large"),
        ({"place": "Vaduz", "radius_km": -1}, "bad_radius"),
        ({"centre": [120, 30]}, "bad_position"),
        ({"tiers": {"primary": "green"}, **VADUZ}, "bad_tiers"),
    ],
)
def test_a_bad_order_is_refused_at_once(http, order, code):
    assert refusal(http.post("/regions", {"name": "bad", **order})) == (422, code)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"headers": {"Origin": "http://localhost:1"}}, (403, "foreign_origin")),
        ({"headers": {"Origin": "null"}}, (403, "foreign_origin")),
        ({"name": ""}, (422, "bad_region_name")),
        ({"bbox": "1,2,nan,4"}, (422, "invalid_request")),
        ({"centre": "120,30"}, (422, "bad_position")),
        ({"tiers": "{"}, (400, "bad_request")),
        ({"other": (io.BytesIO(b"map"), "other.osm")}, (422, "file_required")),
    ],
)
def test_a_bad_upload_is_refused_and_deleted(http, home, fields, expected):
    assert refusal(send(http, b"map", **{"name": "bad", **fields})) == expected
    assert leftovers(home) == []


def test_an_upload_is_limited_by_what_it_declares_and_by_what_it_sends(http, home, monkeypatch):
    def post(body, **environ):
        form = "multipart/form-data; boundary=x"
        options = {"data": body, "content_type": form, "environ_overrides": environ}
        return refusal(http.call("POST", "/regions", **options))

    begun = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    assert post(begun, CONTENT_LENGTH=str(2**31)) == (413, "upload_too_large")
    assert post(begun + b"cut short") == (400, "bad_request")
    monkeypatch.setattr(upload, "_MOST_BODY_BYTES", 1000)
    chunked = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True}
    assert post(begun + b"." * 2000, **chunked) == (413, "upload_too_large")
    assert leftovers(home) == []


def test_a_name_that_cannot_move_says_why(http, home):
    def rename(name, new_name):
        return refusal(http.call("PATCH", f"/regions/{name}", json={"name": new_name}))

    copy_shipped(home, "mine")
    assert rename("mine", "liechtenstein") == (422, "name_taken")
    assert rename("mine", "..") == (422, "bad_region_name")
    assert rename("atlantis", "other") == (404, "unknown_region")
    assert rename("liechtenstein", "other") == (422, "shipped_region")
    assert refusal(http.call("DELETE", "/regions/liechtenstein")) == (422, "shipped_region")
    assert http.get("/regions/liechtenstein")[1]["shipped"]


def test_places_are_found_by_name_by_position_and_by_box(http):
    def first(**query):
        return http.get("/places", query_string=query)[1]["places"][0]

    assert first(q="ABBARET")["near"] == "Nantes"
    assert first(q="malbun")["region"] == "liechtenstein"
    outcomes = [
        http.post("/places/search", {"q": q})[1]["outcome"] for q in ("Biel", "Wing", "zzyx")
    ]
    assert outcomes == ["found", "ambiguous", "unknown"]
    assert first(q="47.5 N 1.5 W")["lon"] == -1.5
    assert first(bbox="-2,47,-1,47.8")["name"] == "Nantes"
    assert http.get("/places?q=%00%25'") == (200, {"places": []})
    assert refusal(http.get("/places?q=120,30")) == (422, "bad_position")
    assert refusal(http.get("/places?bbox=1,2")) == (422, "bad_box")


def test_the_first_search_starts_the_indexing(http, tmp_path, monkeypatch):
    monkeypatch.setenv("ROADGAMES_HOME", str(tmp_path))
    reply = http.get("/places?q=Vaduz")
    assert reply[1]["job"]["kind"] == "index"
    assert http.call("DELETE", job_of(reply))[1]["state"] == "cancelled"
    assert ended(http, job_of(http.get("/places?q=Vaduz")))["state"] == "done"
    assert http.get("/places?q=Vaduz")[1]["places"][0]["name"] == "Vaduz"


def test_the_basemap_is_a_setting_that_can_be_turned_off(http, monkeypatch):
    assert http.get("/picker")[1]["basemap_url"] is None
    monkeypatch.setenv("ROADGAMES_BASEMAP_URL", "")
    assert Settings.from_environment().basemap_url is None
    monkeypatch.delenv("ROADGAMES_BASEMAP_URL")
    assert Settings.from_environment().basemap_url.startswith("https://")
