"""A match played from Python, in the same JSON values that the HTTP API speaks."""

from collections.abc import Mapping
from os import PathLike
from typing import Self

from roadgames.games.chance import make_seed
from roadgames.games.components import read_components, with_components
from roadgames.games.errors import IllegalMove, SetupError
from roadgames.games.fitting import prepare
from roadgames.games.registry import find_game
from roadgames.games.setup import Setup
from roadgames.games.table import Json, Table, to_json
from roadgames.geo import Region
from roadgames.geo.store import default_store


class Match:
    """One game in progress. Make one with `Match.new`. Seats count from 0."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @classmethod
    def new(
        cls,
        game: str,
        *,
        seats: int = 2,
        seed: int | str | None = None,
        region: Region | str | None = None,
        options: Mapping[str, object] | None = None,
        components: str | PathLike[str] | None = None,
    ) -> Self:
        """Start a match, or raise SetupError. The same seed and moves give the same match.

        `region` is a region or a saved name. Its first use in a game takes some seconds to fit
        a board; the fit is then kept in `ROADGAMES_HOME`. `components` is a JSON file to play
        with in place of the shipped board or cards.
        """
        setup = set_up(game, seats, region, options, components)
        return cls(Table.start(setup, seats, make_seed(seed)))

    @property
    def to_move(self) -> list[int]:
        """The seats being waited for; empty at the end."""
        return list(self._table.to_move)

    @property
    def result(self) -> Json | None:
        """None, then the `winners`, `ranks` and `reason`."""
        return to_json(self._table.result)

    @property
    def board(self) -> Json:
        """The board or components that views and moves refer to. Each call makes a copy."""
        return self._table.setup.board.model_dump(mode="json")

    def view(self, seat: int | None = None) -> Json:
        """Return what a seat, or by default a spectator, may know."""
        known = None if seat is None else self._checked(seat)
        return self._table.view(known).model_dump(mode="json")

    def choices(self, seat: int) -> Json | None:
        """Return what a seat may do now, in or out of turn, or None if nothing."""
        return to_json(self._table.choices(self._checked(seat)))

    def preview(self, seat: int, move: Mapping[str, object]) -> Json:
        """Return a move's cost and odds without playing it. Raises as `play` does."""
        preview = self._table.preview(self._checked(seat), self._table.parse(move))
        return preview.model_dump(mode="json")

    def hint(self, seat: int, level: str | None = None) -> Json | None:
        """Return the move of a bot that sees only this seat's view. None is to let a chance go.

        Without a level it is `strong`, which may think for 2 seconds.
        """
        move: Json | None = self.advice(seat, level)["move"]
        return move

    def advice(self, seat: int, level: str | None = None) -> Json:
        """Return a hint's `move` and its `reason`, which is None unless the bot is `strong`."""
        setup = self._table.setup
        bot = setup.bot(setup.spec.best_level if level is None else level)
        move, reason = self._table.consult(bot, self._checked(seat))
        return {"move": to_json(move), "reason": to_json(reason)}

    def play(self, seat: int, move: Mapping[str, object]) -> list[Json]:
        """Play a move and return the events that its seat may see.

        Raises MalformedMove or IllegalMove, and then nothing has changed.
        """
        self._table, events = self._table.play(self._checked(seat), self._table.parse(move))
        seen = [event for event in events if event.visible_to(seat)]
        return [event.model_dump(mode="json", exclude={"seats"}) for event in seen]

    def to_geojson(self) -> Json:
        """Return the board and all that is public so far; once it is over, the routes too."""
        return self._table.geojson(None)

    def _checked(self, seat: int) -> int:
        if seat not in range(self._table.seats):
            last = self._table.seats - 1
            raise IllegalMove("unknown_seat", f"The seats are 0 to {last}, not {seat!r}.")
        return int(seat)


def set_up(
    game: str,
    seats: int,
    region: Region | str | None,
    options: Mapping[str, object] | None,
    components: str | PathLike[str] | None,
) -> Setup:
    """Check what a user gives to `Match.new`, and lay the board."""
    spec = find_game(game)
    spec.check_seats(seats)
    if components is not None:
        spec = with_components(spec, read_components(components, [spec])[1])
    if not isinstance(region, Region | str | None):
        message = (
            "A region is a saved name or a Region. Make one with Region.from_file or from_graph."
        )
        raise SetupError("bad_region", message)
    chosen = {**(options or {}), **({"region": region} if isinstance(region, str) else {})}
    given = region if isinstance(region, Region) else None
    return prepare(spec, chosen, default_store(), region=given)
