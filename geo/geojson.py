"""Shapes as GeoJSON, with the credit that the ODbL asks for."""

from collections.abc import Iterable, Mapping
from typing import Any

import shapely

from roadgames.geo.region_file import CREDIT

Shape = tuple[shapely.Geometry, Mapping[str, Any]]
"""A geometry and its properties."""


def frame_geojson(*frames: Any) -> dict[str, Any]:
    """Gather the rows of GeoDataFrames in EPSG:4326."""
    return feature_collection(
        row for frame in frames for row in frame.iterfeatures(na="drop", drop_id=True)
    )


def feature_collection(features: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Gather features in EPSG:4326."""
    return {"type": "FeatureCollection", "attribution": CREDIT, "features": list(features)}
