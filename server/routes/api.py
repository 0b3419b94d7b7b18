"""The routes, put together as one Flask application that has no services yet."""

from importlib import metadata

from flask import Response
from flask_openapi3.blueprint import APIBlueprint
from flask_openapi3.models.info import Info
from flask_openapi3.openapi import OpenAPI
from sqlalchemy import select

from roadgames.server.host_messages import Health
from roadgames.server.problems import Problem
from roadgames.server.routes import (
    catalogue,
    errors,
    guards,
    host,
    matches,
    page,
    policy,
    regions,
    routing,
    seats,
)
from roadgames.server.routes.exchange import IdConverter, reply, services
from roadgames.server.routes.json_request import JsonRequest


class Api(OpenAPI):
    """Can describe itself without opening any store."""

    request_class = JsonRequest

    def __init__(self) -> None:
        super().__init__(
            __name__,
            info=Info(title="roadgames", version=metadata.version("roadgames")),
            security_schemes={
                name: {"type": "http", "scheme": "bearer"} for name in ("seat", "operator")
            },
            validation_error_model=Problem,
            validation_error_callback=errors.refuse_invalid,
            doc_ui=False,
            static_folder=None,
        )
        self.url_map.converters.update(id=IdConverter, page_file=page.PageFileConverter)
        self.url_map.merge_slashes = False
        for routes in (catalogue, regions, routing, matches, seats, host):
            self._add_routes(routes.api)
        self.register_blueprint(page.pages)
        self.get("/healthz", operation_id="getHealth", responses={200: Health})(_health)
        self.register_error_handler(Exception, errors.answer_error)
        self.before_request(guards.admit)
        self.after_request(policy.add_safe_headers)
        self.teardown_request(guards.close_account)

    def _add_routes(self, routes: APIBlueprint) -> None:
        earlier = {path: self.paths[path] for path in routes.paths if path in self.paths}
        self.register_api(routes)
        # The library lets a path's new methods hide from the schema those that it already had.
        for path, item in earlier.items():
            methods = {name: part for name, part in item if part is not None}
            self.paths[path] = self.paths[path].model_copy(update=methods)


def _health() -> Response:
    """Answer once the server is ready and its database can be reached."""
    with services().storage.database.read() as connection:
        connection.execute(select(1))
    return reply(Health())
