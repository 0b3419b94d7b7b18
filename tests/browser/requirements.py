"""What to do when a tool that these tests need is missing."""

import os

import pytest


def lacking(reason):
    """Skip the test, except in CI, which must skip nothing."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)
