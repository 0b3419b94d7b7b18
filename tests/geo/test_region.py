"""The graph and frames that users get, and how regions are kept."""

import json
import zipfile

import networkx as nx
import osmnx
import pytest

from roadgames.geo import MapError, Region, RoadgamesError, UnknownRegion
from roadgames.geo.store import FitKey, FolderStore
from tests.maps import LIECHTENSTEIN, Sketch


@pytest.fixture(scope="module")
def region():
    return Region.load("liechtenstein")


@pytest.fixture
def small(tmp_path):
    return Sketch(tmp_path).road((0, 0), (9, 0), name="Rue <b>").place("Ici", (0, 0)).region()


def test_the_shipped_region_is_what_its_source_gives(region):
    assert Region.from_file(LIECHTENSTEIN).info == region.info


def test_the_graph_holds_both_directions_of_every_main_road(region):
    graph = region.graph
    assert isinstance(graph, nx.MultiDiGraph)
    assert graph.number_of_edges() == 2 * len(region.roads)
    for u, v, edge in graph.edges(data=True):
        assert edge["geometry"].coords[0] == (graph.nodes[u]["x"], graph.nodes[u]["y"])
        assert edge["geometry"].coords[-1] == (graph.nodes[v]["x"], graph.nodes[v]["y"])
        assert edge["length"] in [back["length"] for back in graph[v][u].values()]
    assert {tier for _, _, tier in graph.edges(data="tier")} == {"red", "yellow", "white"}


def test_lengths_agree_with_an_independent_projection(region):
    roads = region.roads.to_crs(region.roads.estimate_utm_crs())
    assert list(roads["length"]) == pytest.approx(list(roads.geometry.length), rel=0.004)
    by_tier = roads.groupby("tier")["length"].sum() / 1000
    assert dict(by_tier) == pytest.approx(
        {tier: region.info.km[tier] for tier in by_tier.index}, abs=0.001
    )
    assert region.minor_roads["length"].sum() / 1000 == pytest.approx(region.info.km["minor"])


def test_osmnx_accepts_the_graph(region):
    nodes, edges = osmnx.graph_to_gdfs(region.graph)
    assert (len(nodes), len(edges)) == (len(region.graph), region.graph.number_of_edges())


def test_frames_keep_names_and_lie_in_wgs84(region):
    assert {"osmid", "highway", "name", "ref", "tier"} <= set(region.roads)
    assert "Landstrasse" in set(region.roads.name)
    vaduz = region.places.set_index("name").geometry["Vaduz"]
    assert (vaduz.x, vaduz.y) == pytest.approx((9.52, 47.14), abs=0.01)
    assert {"wood", "water", "built", "river", "rail"} <= set(region.backdrop.kind)
    assert {frame.crs.to_epsg() for frame in (region.roads, region.places, region.backdrop)} == {
        4326
    }


def test_a_saved_region_comes_back_whole(small):
    small.save("Château d'Œx")
    again = Region.load("Cha\u0302teau d'Œx")
    assert again.info == small.info
    assert again.roads.equals(small.roads)
    assert again.places.equals(small.places)


@pytest.mark.parametrize(
    "name", ["", " ", "..", "../out", "a/b", "a\nb", "a\0", "x" * 81, "\ud800"]
)
def test_a_bad_name_is_refused_and_nothing_is_written(small, home, name):
    with pytest.raises(RoadgamesError, match="name"):
        small.save(name)
    assert not list(home.iterdir())


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UnknownRegion, match="liechtenstein"):
        Region.load("../atlantis")


def test_a_saved_name_hides_a_shipped_one_until_removed(small, region):
    small.save("liechtenstein")
    assert Region.load("liechtenstein").hash == small.hash
    FolderStore().remove("liechtenstein")
    assert Region.load("liechtenstein").hash == region.hash
    with pytest.raises(RoadgamesError, match="ships with"):
        FolderStore().remove("liechtenstein")


def test_a_region_is_renamed_unless_the_name_is_taken_or_shipped(small):
    store = FolderStore()
    small.save("old")
    store.rename("old", "new")
    for name, new_name, cause in [
        ("new", "liechtenstein", "already"),
        ("liechtenstein", "x", "ships"),
    ]:
        with pytest.raises(RoadgamesError, match=cause):
            store.rename(name, new_name)
    assert (store.names(), store.load("new").hash) == (["liechtenstein", "new"], small.hash)


def test_two_names_for_one_map_keep_their_own_sources(small, tmp_path):
    small.save("first")
    Region.from_file((tmp_path / "sketch.osm").rename(tmp_path / "other.osm")).save("second")
    assert [Region.load(name).info.source for name in ("first", "second")] == [
        "sketch.osm",
        "other.osm",
    ]


def test_files_go_only_with_their_last_name(small, home):
    store, key = FolderStore(), FitKey(small.hash, "espion", 1)
    small.save("one")
    small.save("two")
    store.write_fit(key, "{}")
    store.remove("one")
    assert (store.load("two").hash, store.read_fit(key)) == (small.hash, "{}")
    store.remove("two")
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_a_damaged_or_newer_file_is_refused_clearly(small, home):
    small.save("mine")
    (path,) = home.rglob("*.region")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("region.json", json.dumps({"format": 999}))
    with pytest.raises(MapError, match="newer roadgames"):
        Region.load("mine")
    path.write_bytes(b"junk")
    with pytest.raises(MapError, match="damaged"):
        Region.load("mine")
