"""What has been released keeps working: the HTTP API, the public Python names and the commands."""

import json
import os
from pathlib import Path

import pytest

from tests.surface.compatibility import breaks, dumps
from tests.surface.http_surface import http_surface
from tests.surface.python_surface import command_surface, python_surface

SURFACES = {"http": http_surface, "python": python_surface, "commands": command_surface}
REWRITE = "ROADGAMES_REWRITE_SURFACE"


def hold_to_snapshot(surface, file):
    """A break fails even while rewriting, so it can only be let in by editing the snapshot."""
    stored = json.loads(file.read_text(encoding="utf-8"))
    if found := breaks(stored, surface):
        pytest.fail("\n".join([f"This breaks what {file.name} promises:", *found]), pytrace=False)
    if os.environ.get(REWRITE) == "1":
        file.write_text(dumps(surface), encoding="utf-8", newline="\n")
    elif stored != surface:
        grown = ", ".join(sorted(group for group in surface if surface[group] != stored.get(group)))
        pytest.fail(
            f"{file.name} is out of date, though nothing breaks: {grown}.\n"
            f"Rewrite it with `{REWRITE}=1 ./run test tests/surface`.",
            pytrace=False,
        )


@pytest.mark.parametrize("name", SURFACES)
def test_the_surface_is_as_its_snapshot_promises(name):
    hold_to_snapshot(SURFACES[name](), Path(__file__).with_name(f"{name}.json"))


@pytest.mark.parametrize(
    ("direction", "before", "after", "is_break"),
    [
        ("in", "string", None, True),
        ("in", None, "required; string", True),
        ("in", None, "string", False),
        ("in", "string", "required; string", True),
        ("in", "required; string", "string; null; default=1", False),
        ("in", '"a"; "b"', '"a"', True),
        ("in", "default=1", "default=2", True),
        ("in", "position=0; named", "position=1; named", True),
        ("in", "maxLength=40", "maxLength=8", True),
        ("in", "maxLength=40", "maxLength=100", False),
        ("in", "[minimum=0", "[minimum=1", True),
        ("in", "minimum=0", "", False),
        ("in", "string", "string; pattern=^a", True),
        ("out", "string", None, True),
        ("out", None, "required; string", False),
        ("out", "required; string", "string", True),
        ("out", "string", "string; null", True),
        ("out", "integer", "number", True),
        ("out", '"a"', '"a"; "b"', False),
        ("out", "[#Bid", "[#Bid; [#Horn", False),
        ("out", "string", "string; #Bid", True),
    ],
)
def test_a_break_is_told_from_an_addition(direction, before, after, is_break):
    old, new = ({f"{direction} X": {} if each is None else {"x": each}} for each in (before, after))
    assert bool(breaks(old, new)) == is_break


def test_rewriting_takes_additions_and_refuses_breaks(tmp_path, monkeypatch):
    file, grown = tmp_path / "api.json", {"in a": {}, "in b": {}}
    file.write_text(dumps({"in a": {}}))
    monkeypatch.delenv(REWRITE, raising=False)
    with pytest.raises(pytest.fail.Exception, match=f"(?s)out of date.*in b.*{REWRITE}=1"):
        hold_to_snapshot(grown, file)
    monkeypatch.setenv(REWRITE, "1")
    hold_to_snapshot(grown, file)
    with pytest.raises(pytest.fail.Exception, match="in a is gone"):
        hold_to_snapshot({"in b": {}}, file)
    assert json.loads(file.read_text()) == grown
