"""Taking, leaving and moving seats."""

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.tag import Tag

from roadgames.server.messages import Invite, Joined, JoinRequest, Position, StandIn
from roadgames.server.routes.exchange import (
    API_PREFIX,
    PLAYER,
    MatchPath,
    bearer_token,
    json_reply,
    reply,
    services,
)
from roadgames.server.routes.guards import account

api = APIBlueprint("seats", __name__, url_prefix=API_PREFIX, abp_tags=[Tag(name="seats")])
api.before_request(lambda: account().count("seat_changes"))


@api.post("/matches/<id:id>/join", operation_id="joinMatch", responses={200: Joined})
def join(path: MatchPath, body: JoinRequest) -> Response:
    """Take the seat that an invite leads to."""
    return reply(services().usher.join(path.id, body))


@api.post(
    "/matches/<id:id>/resign", operation_id="resign", responses={200: Position}, security=PLAYER
)
def resign(path: MatchPath) -> Response:
    """Give the match up for good."""
    return json_reply(services().usher.resign(path.id, bearer_token()))


@api.put(
    "/matches/<id:id>/stand-in",
    operation_id="handToBot",
    responses={200: Position},
    security=PLAYER,
)
def hand_to_bot(path: MatchPath, body: StandIn) -> Response:
    """Have a bot play the caller's seat."""
    return json_reply(services().usher.hand_to_bot(path.id, bearer_token(), body.level))


@api.delete(
    "/matches/<id:id>/stand-in",
    operation_id="takeSeatBack",
    responses={200: Position},
    security=PLAYER,
)
def take_back(path: MatchPath) -> Response:
    """Take the caller's seat back from its bot."""
    return json_reply(services().usher.take_back(path.id, bearer_token()))


@api.post(
    "/matches/<id:id>/transfer", operation_id="moveSeat", responses={200: Invite}, security=PLAYER
)
def transfer(path: MatchPath) -> Response:
    """Get an invite to the caller's own seat. Using it ends the caller's token."""
    return reply(services().usher.offer_move(path.id, bearer_token()))
