"""`roadgames backup` and `roadgames restore`. Both work while servers are running."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadgames.cli.output import AsJson, console, print_json

if TYPE_CHECKING:
    from roadgames.server.storage import Storage


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")], as_json: AsJson = False
) -> None:
    """Write every match and region to one file. It holds the secrets of running matches."""
    from roadgames.server.backup import back_up

    with _storage() as storage:
        contents = back_up(storage, file)
    if as_json:
        print_json({"written": str(file), **contents._asdict()})
    else:
        console().print(f"Wrote {file}. Matches: {contents.matches}. Regions: {contents.regions}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `roadgames backup`.")],
    as_json: AsJson = False,
) -> None:
    """Put a backup's matches and regions back as they were. All others are left alone."""
    from roadgames.server import backup as backups

    with _storage() as storage:
        contents, safety = backups.restore(storage, file)
    if as_json:
        print_json({**contents._asdict(), "previous": safety and str(safety)})
        return
    console().print(f"Restored {file}. Matches: {contents.matches}. Regions: {contents.regions}.")
    if safety is not None:
        console().print(f"What was there before is in {safety}", soft_wrap=True)


@contextmanager
def _storage() -> Iterator["Storage"]:
    from roadgames.server.settings import Settings
    from roadgames.server.storage import Storage

    with closing(Storage(Settings.from_environment())) as storage:
        storage.database.migrate()
        yield storage
