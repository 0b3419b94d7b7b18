"""`roadgames simulate`: bots against each other."""

import json
from typing import Annotated

import typer
from rich.table import Table

from roadgames.cli.components import ComponentFiles, read_files
from roadgames.cli.output import AsJson, console, print_json, progress_bar


def simulate(
    game: Annotated[str, typer.Argument(help="The game's id, such as espion.")],
    bots: Annotated[str, typer.Option(help="A level for each seat.")] = "normal,normal",
    matches: Annotated[int, typer.Option(min=1)] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    region: Annotated[str | None, typer.Option(help="For a road game.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A game option; repeatable.")
    ] = None,
    components: ComponentFiles = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and count the wins."""
    from roadgames.games import simulation
    from roadgames.games.components import with_components
    from roadgames.games.fitting import prepare
    from roadgames.games.registry import find_game
    from roadgames.geo.store import default_store

    spec = find_game(game)
    for board_json in read_files(components, {game: spec}).values():
        spec = with_components(spec, board_json)
    levels = [level.strip() for level in bots.split(",")]
    spec.check_seats(len(levels))
    for level in levels:
        spec.check_level(level)
    options = dict(map(_parse_option, option or [])) | ({"region": region} if region else {})
    with progress_bar(game) as progress:
        setup = prepare(spec, options, default_store(), progress=progress)
        players = [setup.bot(level) for level in levels]
        summary = simulation.simulate(setup, players, matches, seed, progress)
    if as_json:
        print_json(summary.model_dump(mode="json"))
        return
    table = Table("Seat", "Bot", "Wins", "Share", box=None)
    for seat, (level, wins) in enumerate(zip(levels, summary.wins, strict=True)):
        table.add_row(str(seat), level, str(wins), f"{wins / matches:.0%}")
    endings = ", ".join(f"{count} {reason}" for reason, count in summary.reasons.items())
    console().print(table, f"{matches} matches, median {summary.median_turns:g} turns: {endings}.")


def _parse_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise typer.BadParameter(f"{text!r} is not NAME=VALUE.", param_hint="--option")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
