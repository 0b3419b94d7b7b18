"""A game bound to its options and board: everything about a match that never changes."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeVar

from pydantic import ValidationError

from roadgames.games.advice import Adviser
from roadgames.games.errors import SetupError, describe_faults
from roadgames.games.fit import Fit, preset_of
from roadgames.games.interface import AnyGame, Bot
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.geo import Region
from roadgames.geo.model import Model

OptionsT = TypeVar("OptionsT", bound=Model)


@dataclass(frozen=True, eq=False)
class Setup:
    """A game with its options and board. Any number of matches and threads may share one."""

    spec: GameSpec
    options: Model
    board: Model

    @classmethod
    def lay(
        cls, spec: GameSpec, options: Model, region: Region | None = None, fit: Fit | None = None
    ) -> Self:
        """Build the board, in up to a second. One from a region needs that region's fit too."""
        if region is None and not isinstance(spec.boards, MapBoards):
            return cls(spec, options, spec.boards())
        if region is None or fit is None or spec.region_boards is None:
            raise TypeError(f"{spec.id} needs a region and its fit")
        options = follow_preset(spec, options, fit)
        return cls(spec, options, spec.region_boards.lay(region, options))

    @classmethod
    def restore(cls, spec: GameSpec, options: Mapping[str, object], board_json: bytes) -> Self:
        """Rebind stored options to a stored board, which is never rebuilt."""
        board = spec.shapes.board.model_validate_json(board_json)
        return cls(spec, parse_options(spec, options), board)

    @cached_property
    def game(self) -> AnyGame:
        """The bound rules."""
        return self.spec.bind(self.options, self.board)

    @cached_property
    def board_json(self) -> bytes:
        """The board as it is stored and sent."""
        return self.board.model_dump_json().encode()

    @cached_property
    def board_hash(self) -> str:
        """The SHA-256 of `board_json`, under which a newly laid board is stored."""
        return hashlib.sha256(self.board_json).hexdigest()

    def bot(self, level: str, effort: float = 1) -> Bot:
        """Return a bot of this level, or raise SetupError. `effort` scales one that searches."""
        self.spec.check_level(level)
        bot = self.spec.bots[level](self.game)
        if isinstance(bot, Adviser):
            bot.effort = effort
        return bot


def parse_options(spec: GameSpec, options: Mapping[str, object]) -> Model:
    """Check a game's options and fill in their defaults, or raise SetupError."""
    return check_options(spec.shapes.options, spec.id, options)


def check_options(shape: type[OptionsT], game: str, options: Mapping[str, object]) -> OptionsT:
    """Parse options as the model `shape`, for the game with this id, or raise SetupError."""
    try:
        return shape.model_validate(options)
    except ValidationError as error:
        faults = describe_faults(error)
        message = f"Bad options for {game}: {faults}."
        raise SetupError("bad_options", message, faults=faults) from None


def follow_preset(spec: GameSpec, options: Model, fit: Fit) -> Model:
    """Give every option that was left null the value that its preset proposes."""
    proposals, preset = fit.proposals(), preset_of(options)
    if preset not in proposals:
        message = f"There is no preset {preset!r} here. Choose from: {', '.join(proposals)}."
        raise SetupError("unknown_preset", message, presets=list(proposals))
    chosen = options.model_dump(mode="json", exclude_none=True)
    return parse_options(spec, {**proposals[preset].options, **chosen})
