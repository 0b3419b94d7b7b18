"""Routes, matrices and reach on a region."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag

from roadgames.geo.errors import UnknownRegion
from roadgames.geo.model import Model
from roadgames.geo.routing.formats import RouteFeature
from roadgames.server import navigation
from roadgames.server.navigation import (
    FeatureCollection,
    Matrix,
    MatrixRequest,
    ReachQuery,
    RouteQuery,
)
from roadgames.server.routes.exchange import API_PREFIX, reply, services
from roadgames.server.routes.regions import RegionPath, answer_not_found
from roadgames.server.settings import Settings

api = APIBlueprint("routing", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="routing")])
api.register_error_handler(UnknownRegion, answer_not_found)


@api.get("/regions/<name>/route", operation_id="findRoute", responses={200: RouteFeature})
def route(path: RegionPath, query: RouteQuery) -> Response:
    """Get the cheapest route, as a GeoJSON Feature."""
    return _answer(navigation.route, path, query)


@api.post("/regions/<name>/matrix", operation_id="findMatrix", responses={200: Matrix})
def matrix(path: RegionPath, body: MatrixRequest) -> Response:
    """Get the cost from each origin to each destination."""
    return _answer(navigation.matrix, path, body)


@api.get("/regions/<name>/reach", operation_id="findReach", responses={200: FeatureCollection})
def reach(path: RegionPath, query: ReachQuery) -> Response:
    """Get the road within a budget, cut where the budget runs out."""
    return _answer(navigation.reach, path, query)


def _answer(
    task: Callable[[Settings, str, Any], Model], path: RegionPath, question: object
) -> Response:
    storage = services().storage
    region_hash = storage.regions.info(path.name).hash
    return reply(services().workers.run(partial(task, storage.settings, region_hash, question)))
