"""The `components` command: a tabletop game's board or cards as a file."""

from pathlib import Path
from typing import Annotated

import typer

from roadgames.cli.options.game import GameOptions, read_options
from roadgames.cli.output import AsJson, Force, console, print_json, progress_bar
from roadgames.geo.files.output import Output


def components(
    game: Annotated[str, typer.Argument(help="A tabletop game's id.")],
    out: Annotated[Path, typer.Argument(help="The JSON file to write.")],
    region: Annotated[
        str | None,
        typer.Option(help="Make the board from this region, in place of the project's own."),
    ] = None,
    centre: Annotated[
        str | None,
        typer.Option(metavar="SPOT", help="A place's name, or LAT,LON, to lay the board round."),
    ] = None,
    option: GameOptions = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a tabletop game's board, for --components. Bots first play one of a real place."""
    from roadgames.games.components import components_output, format_components
    from roadgames.games.fitting import prepare_measured
    from roadgames.games.registry import find_game
    from roadgames.geo.storage.store import default_store

    spec = find_game(game)
    output = Output(out, components_output(spec), force=force)
    options = read_options(option, region=region, centre=centre)
    with progress_bar(game) as progress:
        setup, rating = prepare_measured(spec, options, default_store(), progress)
    output.write(format_components(setup.board))
    if as_json:
        print_json(
            {
                "file": str(out),
                "options": setup.options.model_dump(mode="json"),
                "rating": rating and rating.model_dump(mode="json"),
            }
        )
    elif rating:
        grade = f"{rating.rating}{' (estimated)' * rating.estimated}"
        console(errors=True).print(f"Rated {grade}. {rating.reason}")
