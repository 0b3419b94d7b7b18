import json
import sys
from typing import NamedTuple

import pytest

from roadgames.cli.main import main


class Done(NamedTuple):
    failure: str | None
    output: str

    @property
    def json(self):
        assert self.failure is None
        return json.loads(self.output)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command in this process, which spares it a second of imports."""

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["roadgames", *map(str, arguments)])
        monkeypatch.setattr(sys, "path", sys.path.copy())
        with pytest.raises(SystemExit) as ending:
            main()
        return Done(ending.value.code or None, capsys.readouterr().out)

    return run_command


@pytest.fixture
def as_json(run):
    return lambda *arguments: run(*arguments, "--json").json
