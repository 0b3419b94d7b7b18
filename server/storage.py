"""All the stores of one process, and the way from a stored match to a table."""

import gzip
import json
from functools import lru_cache

from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.model import Model
from roadgames.geo.store import FolderStore, RegionStore
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.settings import Settings
from roadgames.server.store.boards import BoardStore
from roadgames.server.store.database import Database
from roadgames.server.store.jobs import JobStore
from roadgames.server.store.matches import MatchStore
from roadgames.server.store.notifications import Notifications
from roadgames.server.store.records import StoredMatch
from roadgames.server.store.regions import SqlRegionStore
from roadgames.server.store.uploads import UploadStore

_SETUPS_KEPT = 64


class Storage:
    """The server opens one, and so does each worker."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.notifications = Notifications(self.database)
        self.matches = MatchStore(self.database, self.notifications)
        self.boards = BoardStore(self.database)
        self.jobs = JobStore(self.database)
        self.uploads = UploadStore(self.database)
        self.regions: RegionStore = (
            SqlRegionStore(self.database)
            if self.database.is_shared
            else FolderStore(settings.home / "regions")
        )
        self.setup = lru_cache(_SETUPS_KEPT)(self._restore_setup)

    def table(self, match: StoredMatch, state: Model | None = None) -> Table:
        """Bring a match back to life under the rules that it began with. `state` spares parsing."""
        spec = self.settings.find_game(match.game)
        if match.rules_version != spec.rules_version:
            stored, current = match.rules_version, spec.rules_version
            message = f"This match uses version {stored} of the rules; this server has {current}."
            raise Refusal(ProblemCode.RULES_CHANGED, message, stored=stored, current=current)
        setup = self.setup(match.game, match.options, match.board)
        if state is None:
            state = spec.shapes.state.model_validate_json(match.state)
        return Table(setup, len(match.occupants), match.seed, state, match.moves_played)

    def close(self) -> None:
        """Stop listening to the database, and let go of it."""
        self.notifications.close()
        self.database.close()

    def _restore_setup(self, game: str, options_json: str, board_hash: str) -> Setup:
        board_json = gzip.decompress(self.boards.gzipped_json(board_hash))
        return Setup.restore(self.settings.find_game(game), json.loads(options_json), board_json)
