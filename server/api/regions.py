"""Regions: listing, importing, renaming, removing and restoring them, and finding places."""

import logging
from http import HTTPStatus
from typing import Any

from flask import Response, request
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, ValidationError

from roadgames.games import fitting
from roadgames.geo.errors import MapError, UnknownRegion
from roadgames.geo.export.overview import Overview
from roadgames.geo.places import finder
from roadgames.geo.sources.downloads.download import most_km2
from roadgames.geo.sources.importing import USUAL_RADIUS_KM
from roadgames.geo.storage import region_file
from roadgames.geo.storage.store import check_name, shipped_file
from roadgames.server.api.context import (
    API_PREFIX,
    REGION_KEEPER,
    job_reply,
    packed_reply,
    reply,
    services,
)
from roadgames.server.api.errors import problem_reply, refuse_invalid
from roadgames.server.api.guards import account, require_region_keeper, require_region_owner
from roadgames.server.api.upload import MOST_UPLOAD_BYTES, receive_upload
from roadgames.server.problems import describe
from roadgames.server.regions.imports import Workspace
from roadgames.server.schemas.jobs import Job, JobAccepted
from roadgames.server.schemas.regions import (
    NamedRegion,
    NewRegion,
    PickerSettings,
    PlaceList,
    PlaceName,
    PlaceQuery,
    RegionList,
    RegionName,
    RegionTrash,
    RestoreOrder,
)

api = APIBlueprint("regions", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="regions")])

_log = logging.getLogger(__name__)
_TRASH = "/region-trash"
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


class TrashPath(BaseModel):
    id: str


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
    """Download an area or read an uploaded file, and fit every map game to it.

    A region that has the name goes to the trash, and the `Link` header then points there.
    """
    require_region_keeper()
    account().count("imports")
    if request.mimetype != _FORM:
        order = _order(request.get_json())
        return _import_reply(order, services().regions.download(order))
    workspace = Workspace(services().settings)
    try:
        fields, file_name = receive_upload(workspace.upload)
        order = _order(fields)
        job = services().regions.read_upload(order, workspace, file_name)
    except BaseException:
        workspace.delete()
        raise
    return _import_reply(order, job)


@api.get("/regions/<name>", operation_id="getRegion", responses={200: NamedRegion})
def region(path: RegionPath) -> Response:
    """Describe a region. Bots measure its estimated ratings for as long as this is asked."""
    described = _describe_region(path.name)
    services().boards.measure_region(described, described.fit or {})
    return reply(described)


@api.patch(
    "/regions/<name>",
    operation_id="renameRegion",
    responses={200: NamedRegion},
    security=REGION_KEEPER,
)
def rename_region(path: RegionPath, body: RegionName) -> Response:
    """Rename a region."""
    require_region_keeper()
    return reply(_describe_region(services().regions.rename(path.name, body.name)))


@api.delete(
    "/regions/<name>", operation_id="removeRegion", responses={204: None}, security=REGION_KEEPER
)
def remove_region(path: RegionPath) -> Response:
    """Move a region to the trash. Its matches go on. The `Link` header says how to restore it."""
    require_region_keeper()
    trashed = services().storage.regions.remove(path.name)
    link = f'<{API_PREFIX}{_TRASH}/{trashed.id}/restore>; rel="restore"'
    return Response(status=HTTPStatus.NO_CONTENT, headers={"Link": link})


@api.get(
    _TRASH, operation_id="listRegionTrash", responses={200: RegionTrash}, security=REGION_KEEPER
)
def trash() -> Response:
    """List the replaced and removed regions, which can be restored."""
    require_region_keeper()
    return reply(RegionTrash(trash=services().storage.regions.trash()))


@api.post(
    f"{_TRASH}/<id:id>/restore",
    operation_id="restoreRegion",
    responses={200: NamedRegion},
    security=REGION_KEEPER,
)
def restore_region(path: TrashPath, body: RestoreOrder) -> Response:
    """Bring a region back with its fits. One that has its name now goes to the trash."""
    require_region_keeper()
    return reply(_describe_region(services().storage.regions.restore(path.id, body.name).name))


@api.delete(
    f"{_TRASH}/<id:id>", operation_id="purgeRegion", responses={204: None}, security=REGION_KEEPER
)
def purge_region(path: TrashPath) -> Response:
    """Delete a region in the trash for good. Opening regions to everyone does not open this."""
    require_region_owner()
    services().storage.regions.purge(path.id)
    return Response(status=HTTPStatus.NO_CONTENT)


@api.get("/regions/<name>/map", operation_id="getRegionMap", responses={200: Overview, 304: None})
def region_map(path: RegionPath) -> Response:
    """Get a region's main roads, water and named places, in longitude and latitude."""
    region_hash = services().storage.regions.info(path.name).hash
    # A name may come to stand for another region, so the browser must ask each time.
    return packed_reply(services().boards.gzipped_overview(region_hash), region_hash, "no-cache")


@api.get("/places", operation_id="findPlaces", responses={200: PlaceList, 202: JobAccepted})
def places(query: PlaceQuery) -> Response:
    """Find places offline, or start the indexing that this needs once."""
    outcome = services().regions.find(query)
    return job_reply(outcome) if isinstance(outcome, Job) else reply(outcome)


@api.post(
    "/places/search",
    operation_id="searchPlace",
    responses={200: finder.PlaceSearch, 202: JobAccepted},
    security=REGION_KEEPER,
)
def search_place(body: PlaceName) -> Response:
    """Say what a whole name stands for. One that is not known offline is sent to Photon."""
    require_region_keeper()
    outcome = services().regions.search(body.q)
    return job_reply(outcome) if isinstance(outcome, Job) else reply(outcome)


@api.get("/picker", operation_id="getPickerSettings", responses={200: PickerSettings})
def picker() -> Response:
    """Get the basemap's address and the limits of an import."""
    return reply(
        PickerSettings(
            basemap_url=services().settings.basemap_url,
            place_search=finder.online_service(),
            usual_radius_km=USUAL_RADIUS_KM,
            most_download_km2=most_km2(),
            most_upload_bytes=MOST_UPLOAD_BYTES,
        )
    )


def _order(fields: dict[str, Any]) -> NewRegion:
    try:
        return NewRegion.model_validate(fields)
    except ValidationError as error:
        refuse_invalid(error)


def _import_reply(order: NewRegion, job: Job) -> Response:
    response = job_reply(job)
    if check_name(order.name) in services().storage.regions.saved_names():
        response.headers["Link"] = f'<{API_PREFIX}{_TRASH}>; rel="version-history"'
    return response


def _describe_region(name: str) -> NamedRegion:
    store = services().storage.regions
    info, packaged = store.info(name), shipped_file(name)
    return NamedRegion(
        **dict(info),
        name=name,
        shipped=packaged is not None and region_file.read_info(packaged).hash == info.hash,
        fit=fitting.stored_fits(info, store) or None,
    )
