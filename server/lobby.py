"""How matches come to be, and how people take their seats."""

import hashlib
import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import metadata

from roadgames.games import fitting
from roadgames.games.fit import Fit, MapOptions
from roadgames.games.setup import follow_preset, parse_options
from roadgames.games.spec import GameSpec
from roadgames.games.table import Table
from roadgames.geo.model import Model
from roadgames.server import seating, tasks
from roadgames.server.jobs import JobRunner
from roadgames.server.messages import CreatedMatch, Job, Joined, JoinRequest, NewMatch
from roadgames.server.referee import bots_to_ask
from roadgames.server.storage import Storage
from roadgames.server.store.matches import StoredMatch
from roadgames.server.workers import WorkerPool

_MATCH_ID_BYTES = 10
_RELEASE = metadata.version("roadgames")


class Lobby:
    """`announce` is told of each version once it is on disk."""

    def __init__(
        self,
        storage: Storage,
        workers: WorkerPool,
        jobs: JobRunner,
        seeds: Callable[[], bytes],
        announce: Callable[[StoredMatch], None],
    ) -> None:
        self._storage = storage
        self._workers = workers
        self._jobs = jobs
        self._seeds = seeds
        self._announce = announce

    def create(self, request: NewMatch) -> CreatedMatch | Job:
        """Create a match, or return the job that must fit its region first."""
        spec = self._storage.settings.find_game(request.game)
        occupants, access = seating.fill_seats(spec, request.seats, request.name)
        options = parse_options(spec, request.options)
        if isinstance(options, MapOptions):
            region_hash = self._storage.regions.info(options.region).hash
            fit = fitting.stored_fit(spec, region_hash, self._storage.regions)
            if fit is None:
                return self._jobs.submit("fit", {"game": spec.id, "region_hash": region_hash})
            options = follow_preset(spec, options, fit)
            board = self._map_board(spec, options, region_hash, fit)
        else:
            board = self._lay(spec, options)
        options_json = options.model_dump_json()
        setup = self._storage.setup(spec.id, options_json, board)
        table = Table.start(setup, len(occupants), self._seeds())
        match = StoredMatch(
            id=secrets.token_hex(_MATCH_ID_BYTES),
            game=spec.id,
            rules_version=spec.rules_version,
            options=options_json,
            board=board,
            seed=table.seed,
            occupants=occupants,
            state=table.state.model_dump_json(),
            moves_played=0,
            version=0,
            bots_owed=bool(bots_to_ask(table, occupants)),
        )
        self._storage.matches.add(match)
        self._announce(match)
        return CreatedMatch(id=match.id, seats=access)

    def join(self, match_id: str, request: JoinRequest) -> Joined:
        """Seat the holder of an invite. Of several who race for it, one wins."""
        while True:
            match = self._storage.matches.load(match_id)
            occupants, joined = seating.admit(match.occupants, request)
            if occupants == match.occupants:
                return joined
            match = replace(match, occupants=occupants, version=match.version + 1)
            if self._storage.matches.advance(match):
                self._announce(match)
                return joined

    def _map_board(self, spec: GameSpec, options: Model, region_hash: str, fit: Fit) -> str:
        # The options are complete, so measuring a fit, which changes only its rating, keeps this.
        ingredients = [
            _RELEASE,
            spec.rules_version,
            fitting.fit_key(spec, region_hash),
            options.model_dump(mode="json"),
        ]
        recipe = hashlib.sha256(json.dumps(ingredients).encode()).hexdigest()
        board = self._storage.boards.recall(recipe)
        if board is None:
            board = self._lay(spec, options, region_hash, fit)
            self._storage.boards.remember(recipe, board)
        return board

    def _lay(
        self, spec: GameSpec, options: Model, region_hash: str | None = None, fit: Fit | None = None
    ) -> str:
        task = partial(tasks.lay_board, self._storage.settings, spec.id, options, region_hash, fit)
        laid = self._workers.run(task)
        self._storage.boards.add(laid.hash, laid.gzipped_json)
        return laid.hash
