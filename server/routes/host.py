"""How the server is run, and what its operator may do."""

from datetime import UTC, datetime

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag
from pydantic import BaseModel, Field

from roadgames.server import seating
from roadgames.server.host_messages import ServerInfo, TableList, TableSummary
from roadgames.server.messages import Invite
from roadgames.server.routes.exchange import API_PREFIX, OPERATOR, MatchPath, reply, services
from roadgames.server.routes.guards import are_regions_locked, require_operator

api = APIBlueprint("host", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="host")])

_TABLES_PAGE = 100


class _TablesQuery(BaseModel):
    before: float | None = Field(
        default=None, allow_inf_nan=False, description="From the last reply."
    )


class _SeatPath(MatchPath):
    seat: int = Field(ge=0)


@api.get("/server", operation_id="getServer", responses={200: ServerInfo})
def server() -> Response:
    """See how this server is run."""
    settings = services().settings
    return reply(
        ServerInfo(
            url=settings.public_url,
            regions_locked=are_regions_locked(),
            expiry_days=settings.expiry_days or None,
        )
    )


@api.get("/matches", operation_id="listTables", responses={200: TableList}, security=OPERATOR)
def tables(query: _TablesQuery) -> Response:
    """List the matches."""
    require_operator()
    found = services().storage.matches.newest(_TABLES_PAGE + 1, query.before)
    page, before = found[:_TABLES_PAGE], None
    if len(found) > _TABLES_PAGE:
        # Matches of one instant stay together, since `before` cannot tell them apart.
        page = [match for match in page if match.created_at > found[-1].created_at] or page
        before = page[-1].created_at
    summaries = [
        TableSummary(
            id=match.id,
            game=match.game,
            seats=seating.public_seats(match.occupants),
            moves_played=match.moves_played,
            is_over=match.is_over,
            created_at=datetime.fromtimestamp(match.created_at, UTC),
            changed_at=datetime.fromtimestamp(match.changed_at, UTC),
        )
        for match in page
    ]
    return reply(TableList(tables=summaries, before=before))


@api.post(
    "/matches/<id:id>/seats/<int:seat>/reissue",
    operation_id="reissueSeat",
    responses={200: Invite},
    security=OPERATOR,
)
def reissue(path: _SeatPath) -> Response:
    """End a seat's token, and get a new invite to it. The table is told."""
    require_operator()
    return reply(services().usher.reissue(path.id, path.seat))
