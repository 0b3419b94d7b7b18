"""Has the workers lay boards, rate them and draw regions, and remembers what they made."""

import hashlib
import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from importlib import metadata
from typing import NamedTuple

from roadgames.games import fitting
from roadgames.games.fit import Fit, Proposal
from roadgames.games.spec import GameSpec
from roadgames.geo.model import Model
from roadgames.geo.roads.content import RegionInfo
from roadgames.server.regions import tasks
from roadgames.server.schemas.jobs import Job
from roadgames.server.schemas.matches import GameJson, NewBoard, RatedBoard
from roadgames.server.store.jobs import Subject
from roadgames.server.store.storage import Storage
from roadgames.server.workers.jobs import JobRunner
from roadgames.server.workers.pool import WorkerPool

_RELEASE = metadata.version("roadgames")
_RATINGS_KEPT = 256
_OVERVIEWS_KEPT = 16


class Layout(NamedTuple):
    """A stored board's hash, and the options as the preset completed them."""

    board: str
    options: Model
    unmeasured: Subject | None = None
    """The fit that it was laid from, if its rating is still an estimate."""
    rating: Proposal | None = None
    """The rating that a fit gives this very board, if one does."""
    fit: Fit | None = None
    """The fit that completed the options."""


class BoardService:
    """Lays boards and keeps them in the store. Ratings and overviews are cached in memory."""

    def __init__(self, storage: Storage, workers: WorkerPool, jobs: JobRunner) -> None:
        self._storage = storage
        self._workers = workers
        self._jobs = jobs
        self._components = cache(self._pack_components)
        self._rating = lru_cache(_RATINGS_KEPT)(self._rate)
        self.gzipped_overview = lru_cache(_OVERVIEWS_KEPT)(self._draw_overview)

    def lay(self, spec: GameSpec, wishes: GameJson) -> Layout | Job:
        """Lay a board, or return the job that must fit its region or spot first."""
        plan = fitting.plan_board(spec, wishes, self._storage.regions)
        if plan.region_hash is None:
            return Layout(self._lay_components(spec.id), plan.options)
        subject = tasks.fit_subject(spec.id, plan.region_hash, plan.spot)
        if plan.fit is None and plan.spot and self._fits_at_once(spec, subject):
            plan = fitting.plan_board(spec, wishes, self._storage.regions)
        if plan.fit is None or plan.region_hash is None:
            return self._jobs.submit("fit", subject)
        board = self._map_board(spec, plan.options.model_dump(mode="json"), plan.region_hash)
        rating = fitting.known_rating(spec, plan, self._storage.regions)
        unmeasured = subject if plan.fit.is_unmeasured else None
        return Layout(board, plan.options, unmeasured, rating, plan.fit)

    def measure_region(self, region: RegionInfo, fits: Mapping[str, Fit]) -> None:
        """Have bots play for those of a region's ratings, by game, that are still estimates."""
        for game, fit in fits.items():
            spec = self._storage.settings.find_game(game)
            if fit.is_unmeasured and spec.region_boards:
                subject = tasks.fit_subject(game, fitting.hash_for(spec, region))
                self._jobs.submit("measure", subject)

    def propose(self, request: NewBoard) -> RatedBoard | Job:
        """Lay and rate the board for these options, and have bots measure an estimate."""
        spec = self._storage.settings.find_game(request.game)
        layout = self.lay(spec, request.options)
        if isinstance(layout, Job):
            return layout
        if layout.unmeasured is not None:
            self._jobs.submit("measure", layout.unmeasured)
        return RatedBoard(
            board=layout.board,
            options=layout.options.model_dump(mode="json"),
            rating=layout.rating or (layout.fit and self._rating(spec.id, layout.board)),
            proposals=layout.fit.proposals() if layout.fit else {},
        )

    def _fits_at_once(self, spec: GameSpec, subject: Subject) -> bool:
        spots = spec.region_boards.spots if spec.region_boards else None
        task = partial(tasks.try_fit, self._storage.settings, subject)
        return spots is not None and spots.is_quick and self._workers.run(task)

    def _rate(self, game: str, board: str) -> Proposal | None:
        return self._workers.run(partial(tasks.rate_board, self._storage.settings, game, board))

    def _draw_overview(self, region_hash: str) -> bytes:
        return self._workers.run(partial(tasks.draw_region, self._storage.settings, region_hash))

    def _map_board(self, spec: GameSpec, options: GameJson, region_hash: str) -> str:
        # The options are complete, so measuring a fit, which changes only its rating, keeps this.
        ingredients = [
            _RELEASE,
            spec.rules_version,
            fitting.fit_key(spec, region_hash),
            [options["centre"], options["layout"]] if spec.land_boards else options,
        ]
        recipe = hashlib.sha256(json.dumps(ingredients).encode()).hexdigest()
        task = partial(tasks.lay_board, self._storage.settings, spec.id, options, region_hash)
        return self._stored(recipe, partial(self._workers.run, task))

    def _lay_components(self, game: str) -> str:
        board = self._components(game)
        return self._stored(board.hash, lambda: board)

    def _pack_components(self, game: str) -> tasks.LaidBoard:
        spec = self._storage.settings.find_game(game)
        return tasks.pack_board(fitting.prepare(spec, {}, self._storage.regions))

    def _stored(self, recipe: str, lay: Callable[[], tasks.LaidBoard]) -> str:
        board = self._storage.boards.recall(recipe)
        if board is None:
            board, gzipped_json = lay()
            self._storage.boards.add(recipe, board, gzipped_json)
        return board
