"""A match played from Python, in the same JSON values that the HTTP API speaks."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from roadgames.games.chance import make_seed
from roadgames.games.components import read_components, with_components
from roadgames.games.engine import drawing
from roadgames.games.engine.history import History
from roadgames.games.engine.playout import Ply
from roadgames.games.engine.review import review, reviewer_of
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Json, Situation, to_json, without_arrays
from roadgames.games.errors import IllegalMove, SetupError
from roadgames.games.fitting import prepare
from roadgames.games.interface import Result
from roadgames.games.records import files
from roadgames.games.records.models import Reseed
from roadgames.games.records.recording import Recorded, record_of, unpack_board
from roadgames.games.records.replay import replay
from roadgames.games.registry import find_game
from roadgames.geo import Region, RoadgamesError
from roadgames.geo.export import figures
from roadgames.geo.model import Model, Progress, no_progress
from roadgames.geo.storage.store import default_store

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Match:
    """One match of any game, played in this process. Make one with `new` or `from_record`.

    Seats count from 0. Views, choices, moves and events are plain dicts and lists, the same as the
    JSON of the HTTP API. `roadgames games GAME` describes their fields. In a notebook, a match
    draws itself as a spectator sees it. A copy or a pickle keeps its secrets and future dice.
    """

    def __init__(self, start: Situation, plies: Sequence[Ply] = ()) -> None:
        self._history = History(start, tuple(plies))
        self._seed = start.seed
        self._reseeds: Sequence[Reseed] = ()
        self._recorded: Recorded | None = None

    def __repr__(self) -> str:
        situation = self._situation
        if (result := self._result) is None:
            progress = f"turn {situation.turn}, to move {self.to_move}"
        else:
            progress = f"over ({result.reason}), winners {list(result.winners)}"
        seats = f"{situation.seats} seat{'s' * (situation.seats > 1)}"
        return f"<Match {situation.setup.spec.id}, {seats}: {progress}>"

    def __copy__(self) -> Self:
        return self.at(len(self._history.plies))

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()  # All that it holds is immutable.

    def __getstate__(self) -> dict[str, Any]:
        # Bound rules hold caches that cannot be pickled, so they are bound again.
        setup = self._situation.setup
        stored = self.game, self.options, setup.board_json, self._history.with_setup(None)
        return vars(self) | {"_history": stored}

    def __setstate__(self, state: dict[str, Any]) -> None:
        game, options, board_json, history = state["_history"]
        vars(self).update(state)
        self._history = history.with_setup(Setup.restore(find_game(game), options, board_json))

    def _repr_png_(self) -> bytes:
        return figures.png(self.plot)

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
        """Start a match. With a seed, the same arguments and moves always give the same match.

        Args:
            game: `espion`, `pistes`, `electricity`, `carburetor`, `ecopolis`, `enix`, or a game
                that an installed package adds.
            seats: The number of players.
            seed: Fixes every roll and shuffle. Without one, a secret seed is drawn.
            region: A `Region`, or the name of a saved one. A road game's default is the shipped
                Liechtenstein. Without one, ElectriCITY and Carburetor use the project's own boards.
                A region's first use in a game takes some seconds to fit a board, and the fit is
                then kept in `ROADGAMES_HOME`.
            options: The game's options. A road game takes those left out from its fit.
            components: For a tabletop game, a JSON file to use in place of the shipped board or
                cards. It cannot be given together with a region.

        Raises:
            SetupError: An argument is not valid, or no board can be laid from them.
            RoadgamesError: A region or a place is unknown, or a file cannot be read.
        """
        setup = set_up(game, seats, region, options, components)
        return cls(Situation.start(setup, seats, make_seed(seed)))

    @classmethod
    def from_record(
        cls, record: Mapping[str, object] | str | PathLike[str], number: int | None = None
    ) -> Self:
        """Replay a finished match from its seed, and check every move and event on the way.

        Args:
            record: What `record` or a server gives, or a file of one record or of many.
            number: Which of a file's matches to take, from 0, if it has several.

        Raises:
            RoadgamesError: It is no record (`bad_record`), its board is not at hand
                (`missing_board`), or it does not hold (`false_record`).
            SetupError: Its game is not installed.
        """
        if isinstance(record, str | PathLike):
            return cls._replayed(files.read_record(record, number))
        line = files.parse_record(record, "That")
        if line.packed_board is None:
            message = "That record's board is kept beside its file. Give the file, and a number."
            raise RoadgamesError("missing_board", message)
        bare = line.model_copy(update={"packed_board": None})
        return cls._replayed(Recorded(bare, unpack_board(line.packed_board)))

    @classmethod
    def _replayed(cls, recorded: Recorded) -> Self:
        history, record = replay(recorded), recorded.record
        match = cls(history.start, history.plies)
        match._seed, match._reseeds = bytes.fromhex(record.seed), record.reseeds
        match._recorded = recorded
        return match

    @property
    def game(self) -> str:
        """The game's id."""
        return self._situation.setup.spec.id

    @property
    def seats(self) -> int:
        """The number of seats."""
        return self._situation.seats

    @property
    def options(self) -> Json:
        """The game's options, with those that were left out filled in."""
        return self._situation.setup.options.model_dump(mode="json")

    @property
    def players(self) -> list[str | None]:
        """By seat, the name that a record gives its bot or person. It is None without one."""
        return self._recorded.record.players if self._recorded else [None] * self.seats

    @property
    def turn(self) -> int:
        """The turns or rounds begun so far. A turn may take many moves."""
        return self._situation.turn

    @property
    def to_move(self) -> list[int]:
        """The seats being waited for: several if they move at once, and none at the end."""
        return [] if self._result else list(self._situation.to_move)

    @property
    def result(self) -> Json | None:
        """None while the match goes on, and then a dict of how it ended.

        `winners` lists seats and may be empty. `ranks` gives each seat's place, from 1. `reason` is
        a code, such as `escaped`.
        """
        return to_json(self._result)

    @property
    def board(self) -> Json:
        """A fresh copy of the board or the components, which views and moves refer to.

        It is a dict that draws itself in a notebook.
        """
        return drawing.Board(self._situation.setup)

    def view(self, seat: int | None = None) -> Json:
        """Return what a seat may know, or without a seat what a spectator may know.

        Raises:
            IllegalMove: The match has no such seat.
        """
        known = None if seat is None else self._checked(seat)
        return self._situation.view(known, is_over=self._result is not None).model_dump(mode="json")

    def choices(self, seat: int) -> Json | None:
        """Return what a seat may do now, in or out of turn, or None if it has nothing to decide.

        The entry `moves` lists the legal moves, or a sample of them where they are too many.

        Raises:
            IllegalMove: The match has no such seat.
        """
        seat = self._checked(seat)
        return None if self._result else to_json(self._situation.choices(seat))

    def preview(self, seat: int, move: Mapping[str, object]) -> Json:
        """Return a move's cost and odds without playing it. Only the seat's own view is used.

        Raises:
            MalformedMove: The value is not a move of this game.
            IllegalMove: `play` would refuse the move.
        """
        preview = self._situation.preview(self._mover(seat), self._parse(move))
        return preview.model_dump(mode="json")

    def hint(self, seat: int, level: str | None = None) -> Json | None:
        """Return the move that a bot would make in a seat, seeing only that seat's view.

        Args:
            seat: A seat that has something to decide.
            level: `random`, `normal` or `strong`. The default is `strong`, which may think for
                about 2 seconds.

        Returns:
            A move for `play`, or None if the bot would decline to move out of turn.

        Raises:
            IllegalMove: The seat has nothing to decide.
            SetupError: The game has no bot of this level.
        """
        move: Json | None = self.advice(seat, level)["move"]
        return move

    def advice(self, seat: int, level: str | None = None) -> Json:
        """Return a hint with its explanation, as `{"move": ..., "reason": ...}`.

        The arguments and errors are those of `hint`. The reason has an English `text`, a `code` and
        `params`. It is None unless the level is `strong`.
        """
        setup = self._situation.setup
        bot = setup.bot(setup.spec.best_level if level is None else level)
        move, reason = self._situation.consult(bot, self._mover(seat))
        return {"move": to_json(move), "reason": to_json(reason)}

    def play(self, seat: int, move: Mapping[str, object]) -> list[Json]:
        """Play a move for a seat. A refused move changes nothing.

        Returns:
            The move's events that this seat may see, each with a `code` and `params`.

        Raises:
            MalformedMove: The value is not a move of this game.
            IllegalMove: The rules forbid the move, or the seat has nothing to decide.
        """
        self._history = self._history.play(self._mover(seat), self._parse(move))
        seen = [event for event in self._history.plies[-1].events if event.visible_to(seat)]
        return [event.model_dump(mode="json", exclude={"seats"}) for event in seen]

    def history(self, seat: int | None = None) -> list[Json]:
        """List the moves so far, each as `{"seat": ..., "move": ..., "events": [...]}`.

        With a seat, it holds only what that seat was told: another seat's `move` is None, as is
        the `seat` of one made out of turn. Without a seat it is a spectator's until the match is
        over, and from then on holds every move and event.

        Raises:
            IllegalMove: The match has no such seat.
        """
        if seat is None:
            return self._history.told(None, in_full=self._result is not None)
        return self._history.told(self._checked(seat))

    def at(self, moves: int) -> Self:
        """Return a copy of the match as it was after so many moves, which can be played on.

        Args:
            moves: From 0 to `len(history())`. Below 0 it counts back: -1 is before the last move.

        Raises:
            RoadgamesError: The match has not had so many moves (`unknown_move`).
        """
        played = len(self._history.plies)
        if moves not in range(-played, played + 1):
            message = f"The match has had {played} moves, so give 0 to {played}, not {moves!r}."
            raise RoadgamesError("unknown_move", message, moves=played)
        earlier = self._history.until(int(moves))
        match = type(self)(earlier.start, earlier.plies)
        match._seed, match._reseeds = self._seed, self._reseeds
        if len(earlier.plies) == played:
            match._recorded = self._recorded
        else:
            match._reseeds = [e for e in self._reseeds if e.after_moves <= len(earlier.plies)]
        return match

    def record(self) -> Json:
        """Return all that is needed to replay a finished match, in the form that a server gives.

        Raises:
            RoadgamesError: The match has not ended (`match_not_over`).
        """
        return self._as_recorded().whole()

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write the `record` as JSON, for `from_record`, `roadgames replay` or `roadgames verify`.

        Args:
            path: The file. An earlier record is replaced, whole or not at all.
            force: Replace the file even if it is not a record.

        Raises:
            FileInTheWay: Another kind of file is there, and `force` is not set.
            RoadgamesError: The match has not ended (`match_not_over`).
        """
        files.save_record(self._as_recorded(), path, force=force)

    def review(self) -> Json:
        """Return the review of a finished match of Espion, as `{"turns": [...], ...}`.

        It gives the spy's chance after each turn, the turning point, and what the strong bot would
        have played in place of each costly move. It takes a few seconds.

        Raises:
            RoadgamesError: The game has no review (`no_review`), or the match has not ended
                (`match_not_over`).
        """
        reviewer_of(self._situation.setup.spec)
        if self._result is None:
            message = "A review shows every secret, so it opens only when the match is over."
            raise RoadgamesError("match_not_over", message)
        return review(self._situation, self._history.played()).model_dump(mode="json")

    def to_geojson(self) -> Json:
        """Return a road game's board and public moves as a GeoJSON FeatureCollection, in EPSG:4326.

        Each feature has a `kind`. A secret route is included only once the match is over.

        Raises:
            RoadgamesError: The game is not played on a map.
        """
        return self._situation.geojson(None, is_over=self._result is not None)

    def plot(self, ax: "Axes | None" = None, *, seat: int | None = None) -> "Axes":
        """Draw what a seat or a spectator may know of the match, and return the axes.

        A road game's axes count paper millimetres, as the board's `points` do.

        Args:
            ax: The matplotlib axes to draw on. Without them, pyplot makes a new figure.
            seat: Whose view to draw. Without one, secrets show only once the match is over.

        Raises:
            IllegalMove: The match has no such seat.
        """
        known = None if seat is None else self._checked(seat)
        view = self._situation.view(known, is_over=self._result is not None)
        title = drawing.title(self._situation, self._result, self.players)
        return drawing.plot(self._situation.setup, view, title, ax)

    @property
    def _situation(self) -> Situation:
        return self._history.now

    @property
    def _result(self) -> Result | None:
        # A record may have ended by a resignation, which the rules know nothing of.
        return self._recorded.record.result if self._recorded else self._situation.result

    def _as_recorded(self) -> Recorded:
        if self._recorded:
            return self._recorded
        record = record_of(self._history, self._seed, [None] * self.seats, self._reseeds)
        return Recorded(record, self._situation.setup.board_json)

    def _parse(self, move: object) -> Model:
        return self._situation.parse(without_arrays(move))

    def _mover(self, seat: int) -> int:
        seat = self._checked(seat)
        if self._result is not None:
            raise IllegalMove("match_over", "The match is over.")
        return seat

    def _checked(self, seat: int) -> int:
        if seat not in range(self._situation.seats):
            last = self._situation.seats - 1
            raise IllegalMove("unknown_seat", f"The seats are 0 to {last}, not {seat!r}.")
        return int(seat)


def set_up(
    game: str,
    seats: int,
    region: Region | str | None,
    options: Mapping[str, object] | None,
    components: str | PathLike[str] | None,
    progress: Progress = no_progress,
) -> Setup:
    """Check the arguments of `Match.new` and lay their board. It raises as `Match.new` does."""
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
    return prepare(spec, chosen, default_store(), region=given, progress=progress)
