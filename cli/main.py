"""The entry point. Commands import their heavy libraries themselves, so that help is quick."""

import gc
import io
import sys
from typing import Annotated

# Most of a short command's time is imports, which make many objects and little garbage.
gc.disable()
try:
    import typer

    from roadgames.cli import driving, region, routes
    from roadgames.cli.backups import backup, restore
    from roadgames.cli.components import components
    from roadgames.cli.matches.games import games
    from roadgames.cli.matches.replay import replay
    from roadgames.cli.matches.simulate import league, simulate
    from roadgames.cli.matches.verify import verify
    from roadgames.cli.printing import print_game
    from roadgames.cli.serve import serve
    from roadgames.geo.errors import RoadgamesError
finally:
    gc.freeze()  # No collection need ever look at them, not even the one at exit.
    gc.enable()

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)
app.add_typer(region.app, name="region")
for command in (routes.route, routes.matrix, routes.reach, driving.isochrones, driving.tour):
    app.command(context_settings=routes.NEGATIVE_ARGUMENTS)(command)
app.command("print")(print_game)
for other in (games, components, simulate, league, replay, verify, backup, restore):
    app.command()(other)


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"roadgames {version('roadgames')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Board games on real OpenStreetMap roads."""


def main() -> None:
    """Run a command. A failure is one plain message and a non-zero exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console's encoding may lack the script of a place name.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="roadgames")
    except RoadgamesError as error:
        sys.exit(f"roadgames: {error}")
    except OSError as error:
        where = f": {error.filename}" if error.filename else ""
        sys.exit(f"roadgames: {error.strerror or error}{where}")
