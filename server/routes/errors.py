"""Turns every exception into a problem document."""

import logging
from http import HTTPStatus
from typing import NoReturn

from flask import Response, request
from pydantic import ValidationError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from roadgames.games.errors import describe_faults
from roadgames.geo.errors import RoadgamesError
from roadgames.server.messages import StaleDecisionProblem
from roadgames.server.problems import (
    PROBLEM_MEDIA_TYPE,
    Problem,
    ProblemCode,
    Refusal,
    describe,
    internal_error,
)
from roadgames.server.referee import StaleDecision
from roadgames.server.workers import WorkersClosed

_log = logging.getLogger(__name__)


def refuse_invalid(error: ValidationError) -> NoReturn:
    """Refuse a body or a query that does not fit its model."""
    faults = describe_faults(error)
    raise Refusal(ProblemCode.INVALID_REQUEST, f"Bad request: {faults}.", faults=faults)


def answer_error(error: Exception) -> Response:
    """Answer any exception that a route let through."""
    response = problem_reply(_problem(error))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    if response.status_code == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def problem_reply(problem: Problem) -> Response:
    """Answer with a problem document."""
    return Response(problem.model_dump_json(), problem.status, mimetype=PROBLEM_MEDIA_TYPE)


def _problem(error: Exception) -> Problem:
    match error:
        case StaleDecision():
            return StaleDecisionProblem(**dict(describe(error)), position=error.position)
        case RoadgamesError():
            return describe(error)
        case NotFound():
            return describe(Refusal(ProblemCode.NOT_FOUND, "There is nothing at this address."))
        case MethodNotAllowed():
            message = f"This address does not take {request.method[:20]}."
            return describe(Refusal(ProblemCode.METHOD_NOT_ALLOWED, message))
        case HTTPException(code=int(status)):
            refusal = Refusal(ProblemCode.BAD_REQUEST, error.description or error.name)
            return describe(refusal, HTTPStatus(status))
        case WorkersClosed():
            return describe(Refusal(ProblemCode.UNAVAILABLE, "The server is stopping."))
    _log.error("%s %s failed.", request.method, request.url_rule, exc_info=error)
    if isinstance(error, OperationalError):
        return describe(Refusal(ProblemCode.UNAVAILABLE, "The database cannot be reached."))
    return describe(internal_error())
