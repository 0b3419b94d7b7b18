"""Regions: listing, importing, renaming and removing them, and finding where they should be."""

import logging
from http import HTTPStatus
from typing import Any

from flask import Response, request
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, ValidationError

from roadgames import data
from roadgames.games import fitting
from roadgames.geo import limits, region_file
from roadgames.geo.errors import MapError, UnknownRegion
from roadgames.geo.importing import USUAL_RADIUS_KM
from roadgames.geo.overview import Overview
from roadgames.server.imports import Workspace
from roadgames.server.messages import Job, JobAccepted
from roadgames.server.problems import describe
from roadgames.server.region_messages import (
    NamedRegion,
    NewRegion,
    PickerSettings,
    PlaceList,
    PlaceQuery,
    RegionList,
    RegionName,
)
from roadgames.server.routes.errors import problem_reply, refuse_invalid
from roadgames.server.routes.exchange import (
    API_PREFIX,
    REGION_KEEPER,
    job_reply,
    packed_reply,
    reply,
    services,
)
from roadgames.server.routes.guards import account, require_region_keeper
from roadgames.server.routes.upload import MOST_UPLOAD_BYTES, receive_upload

api = APIBlueprint("regions", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="regions")])

_log = logging.getLogger(__name__)
_FORM = "multipart/form-data"
_FORM_SCHEMA = {
    "type": "object",
    "required": ["name", "file"],
    "properties": {
        "name": {"type": "string"},
        "file": {"type": "string", "format": "binary"},
        "place": {"type": "string"},
        "centre": {"type": "string", "description": "`lat,lon`"},
        "radius_km": {"type": "number"},
        "bbox": {"type": "string", "description": "`W,S,E,N`"},
        "tiers": {"type": "string", "description": "A JSON object."},
    },
}
# The library can check only one kind of body for a route, so this one is described by hand.
_EITHER_BODY = {
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {"schema": {"$ref": "#/components/schemas/NewRegion"}},
            _FORM: {"schema": _FORM_SCHEMA},
        },
    }
}


class RegionPath(BaseModel):
    name: str


@api.errorhandler(UnknownRegion)
def answer_not_found(error: UnknownRegion) -> Response:
    return problem_reply(describe(error, HTTPStatus.NOT_FOUND))


@api.get("/regions", operation_id="listRegions", responses={200: RegionList})
def regions() -> Response:
    """List the regions."""
    readable = []
    for name in services().storage.regions.names():
        try:
            readable.append(_describe_region(name))
        except (MapError, UnknownRegion) as error:
            # One damaged file must not hide the rest.
            _log.warning("The region %r is left out: %s", name, error)
    return reply(RegionList(regions=readable))


@api.post(
    "/regions",
    operation_id="importRegion",
    responses={202: JobAccepted},
    security=REGION_KEEPER,
    openapi_extensions=_EITHER_BODY,
)
def import_region() -> Response:
    """Download an area or read an uploaded file, and fit every map game to it."""
    require_region_keeper()
    account().count("imports")
    if request.mimetype != _FORM:
        return job_reply(services().atlas.download(_order(request.get_json())))
    workspace = Workspace(services().settings)
    try:
        fields, file_name = receive_upload(workspace.upload)
        return job_reply(services().atlas.read_upload(_order(fields), workspace, file_name))
    except BaseException:
        workspace.delete()
        raise


@api.get("/regions/<name>", operation_id="getRegion", responses={200: NamedRegion})
def region(path: RegionPath) -> Response:
    """Describe a region."""
    return reply(_describe_region(path.name))


@api.patch(
    "/regions/<name>",
    operation_id="renameRegion",
    responses={200: NamedRegion},
    security=REGION_KEEPER,
)
def rename_region(path: RegionPath, body: RegionName) -> Response:
    """Rename a region."""
    require_region_keeper()
    return reply(_describe_region(services().atlas.rename(path.name, body.name)))


@api.delete(
    "/regions/<name>", operation_id="removeRegion", responses={204: None}, security=REGION_KEEPER
)
def remove_region(path: RegionPath) -> Response:
    """Remove a region. Its matches go on."""
    require_region_keeper()
    services().storage.regions.remove(path.name)
    return Response(status=HTTPStatus.NO_CONTENT)


@api.get("/regions/<name>/map", operation_id="getRegionMap", responses={200: Overview, 304: None})
def region_map(path: RegionPath) -> Response:
    """Get a region's main roads, water and named places, in longitude and latitude."""
    region_hash = services().storage.regions.info(path.name).hash
    # A name may come to stand for another region, so the browser must ask each time.
    return packed_reply(services().surveyor.gzipped_overview(region_hash), region_hash, "no-cache")


@api.get("/places", operation_id="findPlaces", responses={200: PlaceList, 202: JobAccepted})
def places(query: PlaceQuery) -> Response:
    """Find places offline, or start the indexing that this needs once."""
    outcome = services().atlas.find(query)
    return job_reply(outcome) if isinstance(outcome, Job) else reply(outcome)


@api.get("/picker", operation_id="getPickerSettings", responses={200: PickerSettings})
def picker() -> Response:
    """Get the basemap's address and the limits of an import."""
    return reply(
        PickerSettings(
            basemap_url=services().settings.basemap_url,
            usual_radius_km=USUAL_RADIUS_KM,
            most_download_km2=limits.MOST_DOWNLOAD_KM2,
            most_upload_bytes=MOST_UPLOAD_BYTES,
        )
    )


def _order(fields: dict[str, Any]) -> NewRegion:
    try:
        return NewRegion.model_validate(fields)
    except ValidationError as error:
        refuse_invalid(error)


def _describe_region(name: str) -> NamedRegion:
    store = services().storage.regions
    info, packaged = store.info(name), data.region_files().get(name)
    return NamedRegion(
        **dict(info),
        name=name,
        shipped=packaged is not None and region_file.read_info(packaged).hash == info.hash,
        fit=fitting.stored_fits(info.hash, store) or None,
    )
