"""Boards under their hash. They are never changed or rebuilt."""

from contextlib import suppress

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.store.database import Database
from roadgames.server.store.tables import boards, layouts


class BoardStore:
    """Holds each board once, compressed as it is sent."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, board_hash: str, gzipped_json: bytes) -> None:
        """Store a board, unless it is there already."""
        with suppress(IntegrityError), self._database.write() as connection:
            connection.execute(insert(boards).values(hash=board_hash, gzipped_json=gzipped_json))

    def gzipped_json(self, board_hash: str) -> bytes:
        """Return a stored board."""
        query = select(boards.c.gzipped_json).where(boards.c.hash == board_hash)
        with self._database.read() as connection:
            content: bytes | None = connection.scalar(query)
        if content is None:
            raise Refusal(ProblemCode.UNKNOWN_BOARD, "There is no such board.")
        return content

    def remember(self, recipe: str, board_hash: str) -> None:
        """Note the board that a recipe gave."""
        with suppress(IntegrityError), self._database.write() as connection:
            connection.execute(insert(layouts).values(recipe=recipe, board=board_hash))

    def recall(self, recipe: str) -> str | None:
        """Return the hash of the board that a recipe gave, if it has been laid."""
        query = select(layouts.c.board).where(layouts.c.recipe == recipe)
        with self._database.read() as connection:
            board_hash: str | None = connection.scalar(query)
        return board_hash
