"""How matches come to be, and how people take their seats."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from roadgames.games.table import Table
from roadgames.server import seating
from roadgames.server.messages import CreatedMatch, Job, Joined, JoinRequest, NewMatch
from roadgames.server.referee import bots_to_ask
from roadgames.server.storage import Storage
from roadgames.server.store.matches import StoredMatch
from roadgames.server.surveyor import Surveyor

_MATCH_ID_BYTES = 10


class Lobby:
    """`announce` is told of each version once it is on disk."""

    def __init__(
        self,
        storage: Storage,
        surveyor: Surveyor,
        seeds: Callable[[], bytes],
        announce: Callable[[StoredMatch], None],
    ) -> None:
        self._storage = storage
        self._surveyor = surveyor
        self._seeds = seeds
        self._announce = announce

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
        table = Table.start(setup, len(occupants), self._seeds())
        match = StoredMatch(
            id=secrets.token_hex(_MATCH_ID_BYTES),
            game=spec.id,
            rules_version=spec.rules_version,
            options=options_json,
            board=layout.board,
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
