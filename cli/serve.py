"""`roadgames serve`."""

import webbrowser
from functools import partial
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Start the server and open the page."""
    # Imported late, so that the other commands do not pay for it.
    from roadgames.server import hosting

    hosting.serve(host, port, partial(_announce, open_browser=not no_browser))


def _announce(url: str, *, open_browser: bool) -> None:
    print(f"roadgames is at {url} (Ctrl-C stops it)", flush=True)
    if open_browser:
        webbrowser.open(url)
