"""Has the workers lay boards, rate them and draw regions, and remembers what they made."""

import hashlib
import json
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib import metadata
from typing import NamedTuple

from roadgames.games import fitting
from roadgames.games.fit import Fit, MapOptions, Proposal
from roadgames.games.setup import Setup, follow_preset, parse_options
from roadgames.games.spec import GameSpec
from roadgames.geo.model import Model
from roadgames.server import tasks
from roadgames.server.jobs import JobRunner
from roadgames.server.messages import GameJson, Job, NewBoard, RatedBoard
from roadgames.server.pool import WorkerPool
from roadgames.server.storage import Storage
from roadgames.server.store.jobs import Subject

_RELEASE = metadata.version("roadgames")
_RATINGS_KEPT = 256
_OVERVIEWS_KEPT = 16


class Layout(NamedTuple):
    """A stored board's hash, and the options as the preset completed them."""

    board: str
    options: Model
    unmeasured: Subject | None = None
    """The fit that it was laid from, if its rating is still an estimate."""


class Surveyor:
    """Boards are kept in the store; ratings and overviews, in memory."""

    def __init__(self, storage: Storage, workers: WorkerPool, jobs: JobRunner) -> None:
        self._storage = storage
        self._workers = workers
        self._jobs = jobs
        self._components = cache(self._pack_components)
        self._rating = lru_cache(_RATINGS_KEPT)(self._rate)
        self.gzipped_overview = lru_cache(_OVERVIEWS_KEPT)(self._draw_overview)

    def lay(self, spec: GameSpec, wishes: GameJson) -> Layout | Job:
        """Lay a board, or return the job that must fit its region first."""
        options = parse_options(spec, wishes)
        if not isinstance(options, MapOptions):
            return Layout(self._lay_components(spec.id), options)
        region_hash = self._storage.regions.info(options.region).hash
        fit = fitting.stored_fit(spec, region_hash, self._storage.regions)
        subject = {"game": spec.id, "region_hash": region_hash}
        if fit is None:
            return self._jobs.submit("fit", subject)
        options = follow_preset(spec, options, fit)
        board = self._map_board(spec, options, region_hash, fit)
        return Layout(board, options, subject if fit.is_unmeasured else None)

    def measure_later(self, layout: Layout) -> None:
        """Have bots play for the rating of a layout's fit, unless they have."""
        if layout.unmeasured is not None:
            self._jobs.submit("measure", layout.unmeasured)

    def propose(self, request: NewBoard) -> RatedBoard | Job:
        """Lay and rate the board that a match with these options would get."""
        spec = self._storage.settings.find_game(request.game)
        layout = self.lay(spec, request.options)
        if isinstance(layout, Job):
            return layout
        return RatedBoard(
            board=layout.board,
            options=layout.options.model_dump(mode="json"),
            rating=self._rating(spec.id, layout.board),
        )

    def _rate(self, game: str, board: str) -> Proposal | None:
        return self._workers.run(partial(tasks.rate_board, self._storage.settings, game, board))

    def _draw_overview(self, region_hash: str) -> bytes:
        return self._workers.run(partial(tasks.draw_region, self._storage.settings, region_hash))

    def _map_board(self, spec: GameSpec, options: Model, region_hash: str, fit: Fit) -> str:
        # The options are complete, so measuring a fit, which changes only its rating, keeps this.
        ingredients = [
            _RELEASE,
            spec.rules_version,
            fitting.fit_key(spec, region_hash),
            options.model_dump(mode="json"),
        ]
        recipe = hashlib.sha256(json.dumps(ingredients).encode()).hexdigest()
        task = partial(tasks.lay_board, self._storage.settings, spec.id, options, region_hash, fit)
        return self._stored(recipe, partial(self._workers.run, task))

    def _lay_components(self, game: str) -> str:
        board = self._components(game)
        return self._stored(board.hash, lambda: board)

    def _pack_components(self, game: str) -> tasks.LaidBoard:
        spec = self._storage.settings.find_game(game)
        return tasks.pack_board(Setup.lay(spec, spec.shapes.options()))

    def _stored(self, recipe: str, lay: Callable[[], tasks.LaidBoard]) -> str:
        board = self._storage.boards.recall(recipe)
        if board is None:
            board, gzipped_json = lay()
            self._storage.boards.add(recipe, board, gzipped_json)
        return board
