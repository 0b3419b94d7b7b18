"""Sea, cover and names round a spot, on drawn maps and real ones. A drawn unit is 200 m."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from roadgames.geo import Region
from roadgames.geo.land.backdrop import draw_backdrop
from roadgames.geo.land.survey import Land
from roadgames.geo.land.window import Window
from roadgames.geo.sources import limits
from roadgames.geo.storage.records import FitKey
from roadgames.geo.storage.store import FolderStore
from tests.maps import CENTRE, node_xml, osm_xml, way_xml

SHORE = [(-20, -20), (20, -20), (20, 20), (-20, 20), (-20, -20)]
"""Anticlockwise, so with the sea on its right."""


def line(sketch, *spots, **tags):
    return sketch.road(*spots, highway="", **tags)


def square(sketch, x, y, side, **tags):
    corners = (x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)
    return line(sketch, *corners, **tags)


def with_roads(sketch):
    return sketch.road((-15, -15), (15, -15), (15, 15), (-15, 15), (0, 0))


def is_sea(land, *spots):
    return shapely.contains_xy(land.sea, *(200 * np.transpose(spots))).tolist()


@pytest.mark.parametrize(
    "coasts",
    [
        [SHORE],
        [SHORE[:3], SHORE[2:]],
        [[(-18, -20), *SHORE[1:3]], [(17, 20), SHORE[3], (-20, -19)]],
    ],
    ids=["whole", "in two ways", "with two gaps"],
)
def test_an_island_has_sea_all_round(sketch, coasts):
    for coast in coasts:
        line(sketch, *coast, natural="coastline")
    square(sketch, 30, 0, 4, natural="coastline")
    land = Land(with_roads(sketch).region().content, CENTRE, 10_000)
    assert is_sea(land, (0, 0), (32, 2), (25, 0), (0, -30), (-40, 40)) == [0, 0, 1, 1, 1]
    assert [island.area / 200**2 for island in land.islands] == pytest.approx([1600, 16], rel=0.01)


def test_a_coast_that_the_map_cuts_off_runs_on_to_the_edge(sketch):
    line(sketch, (20, -16), (22, 0), (20, 16), natural="coastline")
    content = with_roads(sketch).region().content
    land = Land(content, CENTRE, 10_000)
    assert is_sea(land, (30, 0), (45, 20), (0, 0), (0, 45), (-45, 0)) == [1, 1, 0, 0, 0]
    out_at_sea = Land(content, land.position(8_000, 0), 500)
    assert out_at_sea.dry.is_empty


@pytest.mark.parametrize("coasts", [[], [SHORE[::-1]]], ids=["none", "drawn backwards"])
def test_roads_are_never_put_under_the_sea(sketch, coasts):
    for coast in coasts:
        line(sketch, *coast, natural="coastline")
    land = Land(with_roads(sketch).region().content, CENTRE, 10_000)
    assert land.sea.is_empty
    assert len(land.islands) == 1


def test_an_island_that_180_degrees_cuts_in_two_is_one(tmp_path):
    spots = [(0.1, 180), (0, 179.9), (-0.1, 180), (-0.1, -180), (0, -179.9), (0.1, -180)]
    spots += [(0, 179.95), (0, 180), (0, -180), (0, -179.95)]
    (file := tmp_path / "map.osm").write_text(
        osm_xml(
            *(node_xml(n, *spot) for n, spot in enumerate(spots, 1)),
            way_xml(1, [1, 2, 3], natural="coastline"),
            way_xml(2, [4, 5, 6], natural="coastline"),
            way_xml(3, [7, 8], highway="primary"),
            way_xml(4, [9, 10], highway="primary"),
        )
    )
    land = Land(Region.from_file(file).content, (0, 180), 20_000)
    assert [island.area / 10**6 for island in land.islands] == pytest.approx([247], abs=1)
    assert land.sea.area / 10**6 == pytest.approx(1600 - 247, abs=1)


@pytest.fixture
def farm(sketch):
    square(sketch, 0, 0, 10, landuse="farmland", name="Long Acre")
    square(sketch, 5, 0, 10, landuse="meadow")
    square(sketch, -10, 0, 5, landuse="farmland", natural="water")
    sketch.place("Low", (1, 1), natural="peak", ele="high")
    sketch.place("High", (2, 5), natural="peak", ele="812.5 m")
    return with_roads(sketch).place("Ham", (-5, 5))


def test_cover_is_counted_once_and_features_keep_their_names(farm):
    land = Land(farm.region().content, CENTRE, 5_000)
    cells = [shapely.box(0, 0, 4_000, 2_000), shapely.box(-2_000, 0, 0, 2_000)]
    assert land.shares(cells, "field") == pytest.approx([0.75, 0], abs=0.01)
    assert land.shares(cells, "water") == pytest.approx([0, 0.25], abs=0.01)
    assert [(each.name, each.kind, each.height_m) for each in land.features] == [
        ("High", "peak", 812),
        ("Low", "peak", None),
        ("Long Acre", "field", None),
    ]
    assert land.places[0][2:4] == pytest.approx((-1_000, 1_000), abs=1)


def test_terrain_is_stored_outside_the_hash_and_fits_follow_the_file(farm, tmp_path):
    region, store, copy = farm.region(), FolderStore(), FolderStore(tmp_path / "copy")
    bare = Region(replace(region.content, terrain=None), region._provenance)
    assert region.hash == bare.hash
    assert region.info.file_hash != bare.info.file_hash
    assert Land(bare.content, CENTRE, 5_000).cover("field").is_empty

    store.save("farm", region)
    assert store.load("farm").content.terrain.features == region.content.terrain.features
    store.write_fit(key := FitKey(region.info.file_hash, "game", 1), "{}")
    store.copy_to(copy)
    store.save("farm", bare)
    store.purge(None)
    assert (copy.read_fit(key), store.read_fit(key)) == ("{}", None)


def test_terrain_never_makes_a_map_too_large(farm, monkeypatch):
    whole = farm.region()
    monkeypatch.setattr(limits, "MOST_KEPT_NODES", 10)
    monkeypatch.setattr(limits, "MOST_TERRAIN_NODES", 4)
    region = farm.region()
    assert region.hash == whole.hash
    assert (list(whole.content.terrain.layers), region.content.terrain.layers) == (["field"], {})


def test_a_backdrop_is_in_the_units_of_a_turned_board(farm):
    land = Land(farm.region().content, CENTRE, 5_000)
    window = Window(middle=(0, 0), size=(60, 40), metres_per_unit=100, up=90)
    backdrop = draw_backdrop(land, window)
    assert {name.text: name.at for name in backdrop.names}["Ham"] == (20, 30)
    assert shapely.Polygon(backdrop.water[0][0]).bounds == pytest.approx((20, 30, 30, 40), abs=0.1)
    assert window.to_board(window.outline).bounds == pytest.approx((0, 0, 60, 40))
    assert "OpenStreetMap" in backdrop.credit


def test_the_isle_of_man_has_its_real_area_and_its_highest_peak(test_map):
    land = Land.whole(Region.from_file(test_map("isle-of-man.osm.pbf")).content)
    assert land.islands[0].area / 10**6 == pytest.approx(570, rel=0.02)
    assert (land.features[0].name, land.features[0].height_m) == ("Snaefell", 621)
