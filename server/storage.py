"""All the stores of one process, and the way from a stored match to a table."""

import gzip
import json
from functools import lru_cache

from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.settings import Settings
from roadgames.server.store.boards import BoardStore
from roadgames.server.store.database import Database
from roadgames.server.store.jobs import JobStore
from roadgames.server.store.matches import MatchStore, StoredMatch

_SETUPS_KEPT = 32


class Storage:
    """The server opens one, and so does each worker."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.matches = MatchStore(self.database)
        self.boards = BoardStore(self.database)
        self.jobs = JobStore(self.database)
        self.regions = settings.region_store()
        self.setup = lru_cache(_SETUPS_KEPT)(self._restore_setup)

    def table(self, match: StoredMatch) -> Table:
        """Bring a stored match back to life, under the rules that it began with."""
        spec = self.settings.find_game(match.game)
        if match.rules_version != spec.rules_version:
            stored, current = match.rules_version, spec.rules_version
            message = f"This match uses version {stored} of the rules; this server has {current}."
            raise Refusal(ProblemCode.RULES_CHANGED, message, stored=stored, current=current)
        setup = self.setup(match.game, match.options, match.board)
        state = spec.shapes.state.model_validate_json(match.state)
        return Table(setup, len(match.occupants), match.seed, state, match.moves_played)

    def _restore_setup(self, game: str, options_json: str, board_hash: str) -> Setup:
        board_json = gzip.decompress(self.boards.gzipped_json(board_hash))
        return Setup.restore(self.settings.find_game(game), json.loads(options_json), board_json)
