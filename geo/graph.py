"""A region's roads as the networkx graph that osmnx's functions expect."""

from typing import Any

import networkx as nx
import numpy as np
import shapely

from roadgames.geo.network import Network
from roadgames.geo.region_file import CREDIT
from roadgames.geo.tags import TIERS


def road_graph(network: Network) -> "nx.MultiDiGraph[int]":
    """Return both directions of every edge, with OSM's node ids."""
    ways = network.ways
    graph: nx.MultiDiGraph[int] = nx.MultiDiGraph(
        crs="epsg:4326", simplified=True, attribution=CREDIT
    )
    nodes = np.flatnonzero(network.degrees)
    columns = ways.node_ids[nodes], network.lonlat[nodes], network.degrees[nodes]
    graph.add_nodes_from(
        (osmid, {"x": x, "y": y, "street_count": degree})
        for osmid, (x, y), degree in zip(*(column.tolist() for column in columns), strict=True)
    )
    lines = network.lines(np.arange(len(network)))
    shared = [_way_attributes(network, way) for way in range(len(ways.osmids))]
    for (u, v), way, length, line, back in zip(
        ways.node_ids[network.ends].tolist(),
        network.way.tolist(),
        network.lengths_m.tolist(),
        lines,
        shapely.reverse(lines),
        strict=True,
    ):
        graph.add_edge(u, v, **shared[way], reversed=False, length=length, geometry=line)
        graph.add_edge(v, u, **shared[way], reversed=True, length=length, geometry=back)
    return graph


def _way_attributes(network: Network, way: int) -> dict[str, Any]:
    ways = network.ways
    texts = {"name": ways.names[way], "ref": ways.refs[way]}
    return {
        "osmid": int(ways.osmids[way]),
        "highway": ways.highways[way],
        "tier": TIERS[ways.tiers[way]],
        # To osmnx this flag means that the opposite edge is absent, which it never is.
        "oneway": False,
        **{key: text for key, text in texts.items() if text},
    }
