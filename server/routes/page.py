"""The built page. It routes by the URL's hash, so there is only `/` and its files."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory
from werkzeug.routing import PathConverter

from roadgames.server.problems import ProblemCode, Refusal

STATIC = Path(__file__).parent.parent / "static"
CACHE_FOR_EVER = "public, max-age=31536000, immutable"

# Browsers refuse a module of the wrong type, and the system's own table is often wrong on Windows.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}

pages = Blueprint("page", __name__)


class PageFileConverter(PathConverter):
    """Any path outside the API, whose own 404s and 405s must stay apart."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


@pages.get("/")
def index() -> Response:
    """Send the page."""
    if not (STATIC / "index.html").is_file():
        message = "The page is not built. Use ./run, or run `npm ci` and `npm run build` in web/."
        raise Refusal(ProblemCode.PAGE_NOT_BUILT, message)
    return file("index.html")


@pages.get("/<page_file:name>")
def file(name: str) -> Response:
    """Send one of the page's files."""
    response = send_from_directory(STATIC, name, mimetype=_MEDIA_TYPES.get(Path(name).suffix))
    # The build puts a hash of the content into the name of everything under assets/.
    response.headers["Cache-Control"] = CACHE_FOR_EVER if name.startswith("assets/") else "no-cache"
    return response
