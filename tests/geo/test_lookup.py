"""From what a user types to a spot."""

import json

import pytest

from roadgames.geo import AreaError, Region, UnknownPlace
from roadgames.geo.lookup.finder import locate, suggest
from roadgames.geo.positions import parse_position
from roadgames.geo.store import FolderStore
from tests.maps import LIECHTENSTEIN
from tests.maps.overpass import Canned

pytestmark = pytest.mark.usefixtures("gazetteer")


def labels(text):
    return [hit.label for hit in suggest(text, FolderStore())]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("abbare", "Abbaretz, Nantes, FR"),
        ("CHATEAUBRIANT", "Châteaubriant"),
        ("saint brieuc", "Saint-Brieuc"),
        ("Paris", "Paris, FR"),
        ("paris, texas", "Paris, Texas, US"),
        ("Londres, GB", "London, GB"),
        ("北京", "Beijing, CN"),
    ],
)
def test_a_search_ignores_case_and_accents(typed, first):
    assert labels(typed)[0].startswith(first)


@pytest.mark.parametrize(
    "typed", ["", " , ", "%", "'; DROP TABLE places --", "\0", "\ud800", "z" * 999]
)
def test_odd_text_is_only_text(typed):
    assert labels(typed) == []


def test_namesakes_are_told_apart_and_never_chosen_silently():
    nozays = [label for label in labels("Nozay") if label.startswith("Nozay,")]
    assert len(set(nozays)) == len(nozays) > 1
    with pytest.raises(UnknownPlace, match=r"Several places.*Nozay, Nantes, FR"):
        locate("Nozay", FolderStore())
    assert locate("Nozay, Nantes, FR", FolderStore()).lat == pytest.approx(47.57, abs=0.02)
    for typed, country in [("paris", "FR"), ("Rome", "IT"), ("Oakham, UK", "GB")]:
        assert locate(typed, FolderStore()).country == country
    with pytest.raises(UnknownPlace, match=r"Several places.*Valence, FR.*Valencia"):
        locate("Valence", FolderStore())
    with pytest.raises(UnknownPlace, match="Did you mean Abbaretz"):
        locate("Abbaretz, Loire-Atlantique", FolderStore())


def test_names_in_imported_regions_fill_the_gaps(sketch):
    with pytest.raises(UnknownPlace, match="latitude,longitude"):
        locate("La Saltière", FolderStore())
    sketch.road((0, 0), (9, 0)).place("La Saltière", (0, 0), place="farm").region().save("mine")
    assert labels("la saltie") == ["La Saltière, mine"]
    assert locate("la saltiere", FolderStore()).lon == pytest.approx(-1.53)


@pytest.mark.parametrize(
    "typed",
    [
        "47.55,-1.53",
        " 47.55, -1.53 ",
        "47,55; -1,53",
        "47.55° N 1.53° W",
        "47.55 −1.53",
        "47.55N -1.53W",
    ],
)
def test_coordinates_are_read_as_people_type_them(typed):
    assert parse_position(typed) == (47.55, -1.53)


def test_swapped_coordinates_say_so():
    with pytest.raises(AreaError, match="swapped"):
        parse_position("117.2,32.5")


def test_a_place_is_downloaded_or_cut_from_a_file(overpass):
    assert {"Vaduz", "Schaan"} <= set(Region.from_place("vaduz", 4).places.name)
    cut = Region.from_file(LIECHTENSTEIN, place="Malbun", radius_km=3)
    assert "Malbun" in set(cut.places.name)
    assert "Vaduz" not in set(cut.places.name)


def test_nominatim_is_off_unless_set_and_then_keeps_to_its_policy(overpass, monkeypatch):
    with pytest.raises(UnknownPlace):
        locate("Zzyzzx Hamlet", FolderStore())
    monkeypatch.setenv("ROADGAMES_NOMINATIM_URL", overpass.root)
    assert labels("Zzyzzx Hamlet") == overpass.requests == [], "never for a search as you type"

    point = {"display_name": "Zzyzzx", "lat": "47.1", "lon": "9.5", "geojson": {"type": "Point"}}
    namesake = {
        "display_name": "Zzyzzx",
        "lat": "-33",
        "lon": "151",
        "geojson": {"type": "Polygon"},
    }
    overpass.script = [Canned(200, json.dumps([point, namesake]).encode()), Canned(200, b"[]")]
    assert [locate("Zzyzzx Hamlet", FolderStore()).lat for _ in range(2)] == [47.1, 47.1]
    with pytest.raises(UnknownPlace):
        locate("Zzyzzx Farm", FolderStore())
    first, second = overpass.requests
    assert (first.path, first.fields["q"]) == ("/search", "Zzyzzx Hamlet")
    assert first.user_agent.startswith("roadgames/")
    assert second.at - first.at >= 0.99


def test_a_real_nominatim_reply_is_read(overpass, monkeypatch, test_map):
    monkeypatch.setenv("ROADGAMES_NOMINATIM_URL", overpass.root)
    overpass.script = [Canned(200, test_map("replies/nominatim-st-germain-11.json").read_bytes())]
    assert locate("St-Germain sur la carte", FolderStore()).name.startswith("Saint-Germain")
