"""The routes, put together as one Flask application that has no services yet."""

from importlib import metadata

from flask import Response
from flask_openapi3.models.info import Info
from flask_openapi3.openapi import OpenAPI
from sqlalchemy import select

from roadgames.server.messages import Health
from roadgames.server.problems import Problem
from roadgames.server.routes import catalogue, errors, matches, page, regions, routing
from roadgames.server.routes.exchange import IdConverter, reply, services
from roadgames.server.routes.json_request import JsonRequest


class Api(OpenAPI):
    """Can describe itself without opening any store."""

    request_class = JsonRequest

    def __init__(self) -> None:
        super().__init__(
            __name__,
            info=Info(title="roadgames", version=metadata.version("roadgames")),
            security_schemes={"seat": {"type": "http", "scheme": "bearer"}},
            validation_error_model=Problem,
            validation_error_callback=errors.refuse_invalid,
            doc_ui=False,
            static_folder=None,
        )
        self.url_map.converters.update(id=IdConverter, page_file=page.PageFileConverter)
        self.url_map.merge_slashes = False
        self.register_api(catalogue.api)
        self.register_api(regions.api)
        self.register_api(routing.api)
        self.register_api(matches.api)
        self.register_blueprint(page.pages)
        self.get("/healthz", operation_id="getHealth", responses={200: Health})(_health)
        self.register_error_handler(Exception, errors.answer_error)
        self.after_request(_add_safe_headers)


def _health() -> Response:
    """Answer once the server is ready and its database can be reached."""
    with services().storage.database.read() as connection:
        connection.execute(select(1))
    return reply(Health())


def _add_safe_headers(response: Response) -> Response:
    # A position is one seat's secret, and is soon out of date.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
