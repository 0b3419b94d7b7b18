"""Draws a route with matplotlib."""

from typing import TYPE_CHECKING

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patheffects import withStroke

from roadgames.geo.earth import Projection, bounding_box, box_centre
from roadgames.geo.tags import TIERS

if TYPE_CHECKING:
    from roadgames.geo.routing.route import Route

_COLOURS = {"red": "#d8362a", "yellow": "#f2c230", "white": "#ffffff", "minor": "#ffffff"}
_PAPER, _INK, _FAINT = "#f8f0dc", "#1d2f55", "#b9b09a"
_LEAST_HALF_WIDTH_KM = 0.5


def plot_route(route: "Route", ax: Axes | None) -> Axes:
    """Draw in kilometres east and north of the route's middle."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(8, 8))[1]
    lonlat = shapely.get_coordinates(route.geometry)
    flat = Projection(box_centre(bounding_box(lonlat)), metres_per_unit=1000)
    line = flat.flatten(lonlat)
    half = max(1.15 * float(np.abs(line).max()), _LEAST_HALF_WIDTH_KM)

    network = route.region.network()
    edges = (
        np.flatnonzero(flat.may_reach(network.boxes, 1.5 * half)) if len(network) else np.arange(0)
    )
    around = [road.coords for road in shapely.transform(network.lines(edges), flat.flatten)]
    colours = [
        _COLOURS[TIERS[tier]] if tier < TIERS.index("white") else _FAINT
        for tier in network.tiers[edges]
    ]
    ax.add_collection(LineCollection(around, colors=colours, linewidths=0.9, alpha=0.6))
    ax.plot(*line.T, color=_INK, linewidth=6, solid_capstyle="round")
    for stretch in route.stretches:
        ax.plot(
            *flat.flatten(shapely.get_coordinates(stretch.geometry)).T,
            color=_COLOURS[stretch.tier],
            linewidth=3,
        )
    for spot, letter in [(line[0], "A"), (line[-1], "B")]:
        disc = {"boxstyle": "circle", "facecolor": _INK, "edgecolor": "white"}
        ax.annotate(letter, spot, color="white", weight="bold", ha="center", va="center", bbox=disc)

    title = f"{route.length_m / 1000:.1f} km, {route.points:.0f} points at 1:{route.scale:,.0f}"
    ax.set(
        xlim=(-half, half),
        ylim=(-half, half),
        aspect="equal",
        facecolor=_PAPER,
        xlabel="km",
        title=title,
    )
    halo = [withStroke(linewidth=3, foreground=_PAPER)]
    ax.text(
        0.99,
        0.01,
        "© OpenStreetMap contributors",
        transform=ax.transAxes,
        ha="right",
        size=8,
        path_effects=halo,
    )
    return ax
