"""The `roadgames` command, run as a user runs it."""

import json
import subprocess
import sys

import pytest

from tests.maps import LIECHTENSTEIN, Sketch


def roadgames(*arguments):
    command = [sys.executable, "-c", "from roadgames.cli.main import main; main()"]
    return subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False
    )


def as_json(*arguments):
    done = roadgames(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_region_is_added_listed_shown_and_removed(tmp_path):
    sketch = Sketch(tmp_path).road((0, 0), (10, 0), highway="primary").place("Ici", (0, 0))
    sketch.region()
    added = as_json("region", "add", "[red]Ici", "--file", sketch.path, "--no-fit")
    assert (added["km"]["red"], added["places"], added["fit"]) == (2, 1, None)
    assert "[red]Ici" in roadgames("region", "list").stdout
    assert as_json("region", "fit", "[red]Ici")["fit"]["espion"]["rating"] == "unplayable"
    assert "unplayable" in roadgames("region", "show", "[red]Ici").stdout
    assert roadgames("region", "remove", "[red]Ici").returncode == 0
    assert [region["name"] for region in as_json("region", "list")["regions"]] == ["liechtenstein"]


def test_the_same_map_under_another_name_shares_its_fit():
    fit = as_json("region", "add", "copy", "--file", LIECHTENSTEIN)["fit"]["espion"]
    assert (fit["rating"], fit["estimated"]) == ("good", False)


def test_simulate_repeats_for_a_seed():
    command = "simulate", "espion", "--bots", "random,random", "--matches", 5, "--seed", 3
    summary = as_json(*command, "--option", "r_min=20")
    assert (summary["matches"], sum(summary["wins"])) == (5, 5)
    assert {"median_turns", "hit_limit"} <= set(summary)
    assert as_json(*command, "--option", "r_min=20") == summary


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["region", "add", "notes", "--file", __file__], "not an OpenStreetMap file"),
        (["region", "add", "a/b", "--file", LIECHTENSTEIN], "no slash"),
        (["region", "show", "atlantis"], "no region 'atlantis'"),
        (["simulate", "chess"], "no game 'chess'"),
        (["simulate", "espion", "--bots", "normal"], "for 2 players"),
        (["simulate", "espion", "--bots", "normal,clever"], "no bot 'clever'"),
        (["simulate", "espion", "--option", "scale=NaN"], "scale"),
    ],
)
def test_a_failure_is_one_plain_line_and_leaves_nothing(home, arguments, cause):
    done = roadgames(*arguments)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert cause in line
    assert not list(home.iterdir())
