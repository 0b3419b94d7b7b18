"""What a server and its worker processes must agree on."""

import importlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sqlalchemy import URL

from roadgames.games.registry import GAMES, find_game
from roadgames.games.spec import GameSpec
from roadgames.geo.home import home
from roadgames.geo.store import FolderStore, RegionStore

_PUBLIC_BASEMAP_URL = "https://tiles.openfreemap.org/styles/liberty"


@dataclass(frozen=True)
class Settings:
    """Small and picklable, so that it can travel with every task."""

    home: Path
    database_url: str
    extra_games: tuple[str, ...] = ()
    """Modules whose `SPEC` is served beside the registered games."""
    basemap_url: str = ""

    @classmethod
    def from_environment(cls) -> Self:
        """Read `ROADGAMES_HOME`, `ROADGAMES_DATABASE_URL` and `ROADGAMES_BASEMAP_URL`."""
        folder = home().absolute()
        embedded = URL.create("sqlite", database=str(folder / "roadgames.sqlite3"))
        return cls(
            folder,
            os.environ.get("ROADGAMES_DATABASE_URL") or embedded.render_as_string(),
            basemap_url=os.environ.get("ROADGAMES_BASEMAP_URL", _PUBLIC_BASEMAP_URL).strip(),
        )

    def region_store(self) -> RegionStore:
        """Open the store of regions and fits."""
        return FolderStore(self.home / "regions")

    def games(self) -> dict[str, GameSpec]:
        """Return every game that is served, by id."""
        extras = [importlib.import_module(module).SPEC for module in self.extra_games]
        return GAMES | {spec.id: spec for spec in extras}

    def find_game(self, game: str) -> GameSpec:
        """Return the game with this id, or raise SetupError."""
        return self.games().get(game) or find_game(game)
