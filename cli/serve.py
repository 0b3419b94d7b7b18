"""`roadgames serve`."""

import io
import sys
import webbrowser
from functools import partial
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from roadgames.cli.options.components import ComponentFiles, read_files
from roadgames.cli.options.encoding import Encoding
from roadgames.geo.files.text import USUAL_ENCODING

if TYPE_CHECKING:
    from roadgames.server.settings import Settings

_WHITE_ON_BLACK = "\033[97;40m"
_PAINTS = ("\033[107m  ", "\033[40m  ")
_RESET = "\033[0m"


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on; 127.0.0.1 unless shared.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let the local network in, and show a QR code.")
    ] = False,
    open_regions: Annotated[
        bool, typer.Option("--open-regions", help="Let anyone import, rename and remove regions.")
    ] = False,
    components: ComponentFiles = None,
    encoding: Encoding = USUAL_ENCODING,
) -> None:
    """Start the server and open the page."""
    # Imported late, so that the other commands do not pay for it.
    from roadgames.games.registry import installed_games
    from roadgames.server import hosting

    hosting.serve(
        host or ("0.0.0.0" if share else "127.0.0.1"),
        port,
        partial(_announce, share=share, open_browser=not no_browser),
        share=share,
        components=tuple(read_files(components, installed_games(), encoding).items()),
        **({"open_regions": True} if open_regions else {}),
    )


def _announce(url: str, settings: "Settings", *, share: bool, open_browser: bool) -> None:
    from roadgames.server.operator_token import operator_token, token_file

    lines = [f"roadgames is at {url} (Ctrl-C stops it)"]
    if share and settings.public_url is not None:
        lines += [f"Other devices: {settings.public_url}", *_qr_code(settings.public_url)]
    if settings.expects_others:
        # The token itself is never printed: output ends up in logs and on projectors.
        kept = "ROADGAMES_OPERATOR_TOKEN" if settings.operator_token else token_file(settings)
        lines.append(f"The host's page is {url}#/host, and its token is in {kept}")
    print(*lines, sep="\n", flush=True)
    if open_browser:
        webbrowser.open(f"{url}#/host/{quote(operator_token(settings), '')}" if share else url)


def _qr_code(text: str) -> list[str]:
    import segno

    code = segno.make_qr(text)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        # Half blocks are smaller, but not every console can write them.
        rows = ("".join(_PAINTS[dark] for dark in row) for row in code.matrix_iter())
        return [row + _RESET for row in rows]
    drawing = io.StringIO()
    code.terminal(drawing, compact=True)
    # The blocks are the light parts, which a light terminal would show as a negative.
    before, after = (_WHITE_ON_BLACK, _RESET) if sys.stdout.isatty() else ("", "")
    return [before + row + after for row in drawing.getvalue().splitlines()]
