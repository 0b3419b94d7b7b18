"""How matches come to be."""

import secrets
import time
from collections.abc import Callable

from roadgames.games.chance import hash_seed
from roadgames.games.table import Table
from roadgames.server import seating
from roadgames.server.ledger import Ledger
from roadgames.server.messages import CreatedMatch, Job, NewMatch
from roadgames.server.storage import Storage
from roadgames.server.store.records import StoredMatch
from roadgames.server.surveyor import Surveyor

_MATCH_ID_BYTES = 10


class Lobby:
    """`seeds` gives each match its secret seed."""

    def __init__(
        self, storage: Storage, surveyor: Surveyor, ledger: Ledger, seeds: Callable[[], bytes]
    ) -> None:
        self._storage = storage
        self._surveyor = surveyor
        self._ledger = ledger
        self._seeds = seeds

    def create(self, request: NewMatch) -> CreatedMatch | Job:
        """Create a match, or return the job that must fit its region first."""
        spec = self._storage.settings.find_game(request.game)
        occupants, access = seating.fill_seats(spec, request.seats, request.name)
        layout = self._surveyor.lay(spec, request.options)
        if isinstance(layout, Job):
            return layout
        self._surveyor.measure_later(layout)
        options_json = layout.options.model_dump_json()
        setup = self._storage.setup(spec.id, options_json, layout.board)
        table, now = Table.start(setup, len(occupants), self._seeds()), time.time()
        match = StoredMatch(
            id=secrets.token_hex(_MATCH_ID_BYTES),
            game=spec.id,
            rules_version=spec.rules_version,
            options=options_json,
            board=layout.board,
            seed=table.seed,
            turn_seconds=request.turn_seconds,
            on_timeout=request.on_timeout,
            created_at=now,
            version=0,
            moves_played=0,
            changed_at=now,
            bots_owed=False,
            is_over=False,
            occupants=occupants,
            state=table.state.model_dump_json(),
        )
        self._ledger.begin(match, table)
        return CreatedMatch(id=match.id, seats=access, seed_hash=hash_seed(match.seed))
