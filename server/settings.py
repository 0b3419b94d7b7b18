"""What the operator may set. A server and its worker processes share it."""

import importlib
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError
from sqlalchemy import URL

from roadgames.games.components import with_components
from roadgames.games.errors import describe_faults
from roadgames.games.registry import GAMES, find_game
from roadgames.games.spec import GameSpec
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.home import home
from roadgames.geo.model import Model

_PREFIX = "ROADGAMES_"
_PUBLIC_BASEMAP_URL = "https://tiles.openfreemap.org/styles/liberty"
_NOT_IN_ENVIRONMENT = ("home", "extra_games", "components", "is_bound_publicly")


def _check_address(text: str) -> str:
    # The library's own errors quote the text, which may hold a password or a key.
    with suppress(ValueError):
        parts = urlsplit(text)
        is_plain = text.isascii() and text.isprintable() and not set(parts.netloc) & set(" ;,@")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_plain:
            return text
    raise ValueError("it must be a web address, such as https://games.example.org")


def _check_host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+", text, re.ASCII):
        raise ValueError("it must list bare names with no port, such as games.example.org")
    return text.removesuffix(".")


def _check_token(text: str) -> str:
    if not re.fullmatch("[!-~]{16,200}", text):
        raise ValueError("it must be 16 to 200 ASCII characters, with no space")
    return text


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


_Address = Annotated[str, AfterValidator(_check_address)]
_Host = Annotated[str, AfterValidator(_check_host)]
_Token = Annotated[str, AfterValidator(_check_token)]
_Limit = Annotated[int, Field(ge=0)]


class Settings(Model):
    """Small and picklable, so that it can travel with every task. docs/hosting.md explains each."""

    home: Path
    database_url: str = Field(repr=False)
    extra_games: tuple[str, ...] = ()
    """Modules whose `SPEC` is served beside the registered games."""
    components: tuple[tuple[str, bytes], ...] = Field(default=(), repr=False)
    """The JSON that replaces a game's shipped components."""
    basemap_url: _Address | None = None
    basemap_origins: Annotated[tuple[_Address, ...], BeforeValidator(_split)] = ()

    is_bound_publicly: bool = False
    public_url: _Address | None = None
    hosts: Annotated[tuple[_Host, ...], BeforeValidator(_split)] = ()
    proxies: Annotated[int, Field(ge=0, le=10)] = 0
    operator_token: _Token | None = Field(default=None, repr=False)
    open_regions: bool = False

    expiry_days: Annotated[float, Field(ge=0)] = 90
    bot_pace: Annotated[float, Field(ge=0, le=10)] = 1
    bot_effort: Annotated[float, Field(gt=0, le=10)] = 1
    rating_effort: Annotated[float, Field(gt=0, le=10)] = 1
    bot_seconds: Annotated[float, Field(gt=0, le=3600)] = 20

    limit_matches: _Limit = 600
    limit_seat_changes: _Limit = 600
    limit_imports: _Limit = 40
    limit_work_seconds: _Limit = 600
    limit_streams: _Limit = 250

    @classmethod
    def from_environment(cls, **given: Any) -> Self:
        """Read each field from its `ROADGAMES_` variable, unless it is given."""
        folder = home().absolute()
        embedded = URL.create("sqlite", database=str(folder / "roadgames.sqlite3"))
        names = [name for name in cls.model_fields if name not in _NOT_IN_ENVIRONMENT]
        found = {name: os.environ.get(_PREFIX + name.upper(), "").strip() for name in names}
        defaults = {"home": folder, "database_url": embedded.render_as_string()}
        if f"{_PREFIX}BASEMAP_URL" not in os.environ:
            defaults["basemap_url"] = _PUBLIC_BASEMAP_URL
        try:
            return cls(**defaults | {name: text for name, text in found.items() if text} | given)
        except ValidationError as error:
            name, _, cause = describe_faults(error).partition("; ")[0].partition(": ")
            message = f"{_PREFIX}{name.partition('.')[0].upper()} cannot be used: {cause}."
            raise RoadgamesError("bad_setting", message) from None

    @property
    def expects_others(self) -> bool:
        """Whether it is set up to be reached from other machines."""
        return bool(self.is_bound_publicly or self.public_url or self.hosts or self.proxies)

    def games(self) -> dict[str, GameSpec]:
        """Return every game that is served, by id."""
        return _games(self.extra_games, self.components)

    def find_game(self, game: str) -> GameSpec:
        """Return the game with this id, or raise SetupError."""
        return self.games().get(game) or find_game(game)


@cache
def _games(
    modules: tuple[str, ...], components: tuple[tuple[str, bytes], ...]
) -> dict[str, GameSpec]:
    extras = [importlib.import_module(module).SPEC for module in modules]
    games = GAMES | {spec.id: spec for spec in extras}
    return games | {game: with_components(games[game], content) for game, content in components}
