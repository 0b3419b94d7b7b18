"""The tables. Every change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

boards = Table(
    "boards",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("gzipped_json", LargeBinary, nullable=False),
)

# The board that a region, a fit and options gave, so that it is laid only once.
layouts = Table(
    "layouts",
    metadata,
    Column("recipe", String(64), primary_key=True),
    Column("board", ForeignKey("boards.hash"), nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("board", ForeignKey("boards.hash"), nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("occupants", JSON, nullable=False),
    Column("state", Text, nullable=False),
    Column("moves_played", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("bots_owed", Boolean, nullable=False),
    Column("changed_at", DateTime(timezone=True), nullable=False),
    Index("matches_by_bots_owed", "bots_owed"),
)

moves = Table(
    "moves",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("decision", Text, nullable=False),
    Column("move", JSON, nullable=False),
    UniqueConstraint("match_id", "seat", "decision", name="one_move_per_decision"),
)

# Each viewer has a log of their own: reading it never touches, or counts, a hidden event.
log_entries = Table(
    "log_entries",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("viewer", Integer, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("code", Text, nullable=False),
    Column("params", JSON, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("kind", String(64), nullable=False),
    Column("subject", JSON, nullable=False),
    Column("state", String(64), nullable=False),
    Column("stage", Text),
    Column("progress", Float, nullable=False),
    Column("error", JSON(none_as_null=True)),
    Column("queued_at", DateTime(timezone=True), nullable=False),
)
