import pytest

from roadgames.geo.sources import service
from tests.maps import LIECHTENSTEIN
from tests.maps.overpass import StandIn


@pytest.fixture
def overpass(monkeypatch):
    """A stand-in that serves Liechtenstein, and a client that hardly waits between tries."""
    with StandIn(LIECHTENSTEIN) as stand_in:
        monkeypatch.setenv("ROADGAMES_OVERPASS_URL", stand_in.url)
        monkeypatch.setattr(service, "BUSY_WAIT_S", 0.01)
        monkeypatch.setattr(service, "RATE_LIMITED_WAIT_S", 0.2)
        yield stand_in
