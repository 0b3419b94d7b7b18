"""The page's types are generated from the server's schema, and must keep up with it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.browser.requirements import lacking

WEB = Path(__file__).parents[2] / "web"


def test_the_committed_api_types_are_fresh():
    node = shutil.which("node")
    if node is None or not (WEB / "node_modules").exists():
        lacking("checking the page's types needs Node on PATH and `npm ci` in web/")
    check = subprocess.run(
        [node, WEB / "scripts" / "api-types.mjs", "--check"],
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert check.returncode == 0, check.stderr
