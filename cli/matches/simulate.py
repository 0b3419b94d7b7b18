"""`roadgames simulate` and `roadgames league`: bots against each other."""

import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer
from rich.table import Table

from roadgames.cli.options.components import ComponentFiles, read_files
from roadgames.cli.options.encoding import Encoding
from roadgames.cli.options.game import GameOptions, read_options
from roadgames.cli.output import AsJson, Force, console, print_json, progress_bar
from roadgames.geo.files.text import USUAL_ENCODING

if TYPE_CHECKING:
    from roadgames.games.simulation.own_bot import Entrant
    from roadgames.games.simulation.ratings import Rating
    from roadgames.games.simulation.report import Report
    from roadgames.games.simulation.tournament import Outcome, Schedule
    from roadgames.games.spec import GameSpec

GameId = Annotated[str, typer.Argument(help="The game's id, such as espion.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same matches.")]
Effort = Annotated[float, typer.Option(help="The share of a strong bot's usual search, up to 100.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes; one for each core unless given.")]
RegionName = Annotated[str | None, typer.Option(help="The map that the board is made from.")]
MatchesFile = Annotated[
    Path | None, typer.Option(help="Write each match as a line of this .jsonl file.")
]


class _Run(NamedTuple):
    """The flags that both commands share."""

    seed: int
    effort: float
    jobs: int | None
    options: dict[str, object]
    out: Path | None
    force: bool


def simulate(
    game: GameId,
    bots: Annotated[
        str, typer.Option(help="For each seat: random, normal, strong or your own module:Class.")
    ] = "normal,normal",
    matches: Annotated[int, typer.Option(min=1)] = 20,
    seed: Seed = 0,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Play each deal with the bots in every rotation.")
    ] = False,
    effort: Effort = 1,
    jobs: Jobs = None,
    region: RegionName = None,
    option: GameOptions = None,
    components: ComponentFiles = None,
    encoding: Encoding = USUAL_ENCODING,
    out: MatchesFile = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and count the wins."""
    from roadgames.games.simulation.report import report
    from roadgames.games.simulation.tournament import one_table

    spec = _spec(game, components, encoding)
    schedule = one_table(spec, _entrants(bots), matches, rotates=rotate)
    run = _Run(seed, effort, jobs, read_options(option, region=region), out, force)
    summed = report([each.name for each in schedule.entrants], _play(spec, schedule, run))
    if as_json:
        print_json(summed.model_dump(mode="json"))
    else:
        _print_report(summed)


def league(
    game: GameId,
    bots: Annotated[
        str | None,
        typer.Option(help="Levels and your own module:Class; all the game's levels unless given."),
    ] = None,
    matches: Annotated[int, typer.Option(min=1, help="For each pair or group of bots.")] = 20,
    seats: Annotated[int | None, typer.Option(help="In each match; 2 unless given.")] = None,
    seed: Seed = 0,
    effort: Effort = 1,
    jobs: Jobs = None,
    region: RegionName = None,
    option: GameOptions = None,
    components: ComponentFiles = None,
    encoding: Encoding = USUAL_ENCODING,
    out: MatchesFile = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play any number of bots against each other, and rate them."""
    from roadgames.games.simulation.ratings import rate
    from roadgames.games.simulation.tournament import round_robin

    spec = _spec(game, components, encoding)
    schedule = round_robin(spec, _entrants(bots or ",".join(spec.bots)), matches, seats)
    run = _Run(seed, effort, jobs, read_options(option, region=region), out, force)
    ratings = rate(
        ([schedule.entrants[index].name for index in each.lineup], each.played.result)
        for each in _play(spec, schedule, run)
    )
    if as_json:
        rated = [each.model_dump(mode="json") for each in ratings]
        print_json({"matches": schedule.matches, "seats": schedule.seats, "bots": rated})
    else:
        _print_ratings(ratings, schedule.matches)


def _spec(game: str, components: list[str] | None, encoding: str) -> "GameSpec":
    from roadgames.games.components import with_components
    from roadgames.games.registry import find_game

    spec = find_game(game)
    for board_json in read_files(components, {game: spec}, encoding).values():
        spec = with_components(spec, board_json)
    return spec


def _entrants(bots: str) -> "list[Entrant]":
    from roadgames.games.simulation.running import entrants_of

    if ":" in bots:
        sys.path.append(str(Path.cwd()))
    return entrants_of(bots)


def _play(spec: "GameSpec", schedule: "Schedule", run: _Run) -> "list[Outcome]":
    """Play every match, and write each as it ends, so that no record stays in memory."""
    from roadgames.games.fitting import prepare
    from roadgames.games.records.files import LinesOutput
    from roadgames.games.records.recording import Recorded
    from roadgames.games.simulation.tournament import Tournament
    from roadgames.geo.storage.store import default_store

    if not 0 < run.effort <= 100:
        raise typer.BadParameter("it must be above 0 and at most 100.", param_hint="--effort")
    writing = LinesOutput(run.out, force=run.force).writing() if run.out else nullcontext()
    outcomes = []
    with progress_bar(spec.id) as progress:
        setup = prepare(spec, run.options, default_store(), progress=progress)
        series = Tournament.on(setup, schedule, run.seed, run.effort, keeps_records=bool(run.out))
        with writing as add:
            for outcome in series.outcomes(run.jobs or _cores(), progress):
                if add and outcome.record:
                    add(Recorded(outcome.record, setup.board_json))
                outcomes.append(outcome._replace(record=None))
    return outcomes


def _print_report(report: "Report") -> None:
    table = Table("Bot", "Wins", "Share", "95% interval", box=None)
    for each in report.bots:
        share = "-" if each.share is None else f"{each.share:.1%}"
        interval = "-" if each.interval is None else "{:.1%} to {:.1%}".format(*each.interval)
        table.add_row(each.bot, str(each.wins), share, interval)
    endings = ", ".join(f"{count} {reason}" for reason, count in report.reasons.items())
    console().print(table)
    console().print(f"{report.matches} matches, median {report.median_turns:g} turns: {endings}.")
    by_seat = ", ".join(map(str, report.wins))
    console().print(f"Shares are of the {report.decided} with a winner. Wins by seat: {by_seat}.")


def _print_ratings(ratings: "list[Rating]", matches: int) -> None:
    table = Table("Bot", box=None)
    for heading in ("Rating", "95% interval", "Wins", "Matches"):
        table.add_column(heading, justify="right")
    for each in ratings:
        interval = "{:+z.0f} to {:+z.0f}".format(*each.interval)
        table.add_row(each.bot, f"{each.rating:+z.0f}", interval, str(each.wins), str(each.matches))
    console().print(table)
    console().print(f"{matches} matches. Ratings are Elo points, with a mean of 0.")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
