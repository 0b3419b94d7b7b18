"""Create boards, layouts, matches, moves, log entries and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("gzipped_json", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "layouts",
        sa.Column("recipe", sa.String(64), primary_key=True),
        sa.Column("board", sa.String(64), sa.ForeignKey("boards.hash"), nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("board", sa.String(64), sa.ForeignKey("boards.hash"), nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("occupants", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("moves_played", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("bots_owed", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("matches_by_bots_owed", "matches", ["bots_owed"])
    op.create_table(
        "moves",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("decision", sa.Text, nullable=False),
        sa.Column("move", sa.JSON, nullable=False),
        sa.UniqueConstraint("match_id", "seat", "decision", name="one_move_per_decision"),
    )
    op.create_table(
        "log_entries",
        _match_id(),
        sa.Column("viewer", sa.Integer, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("params", sa.JSON, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(64), nullable=False),
        sa.Column("subject", sa.JSON, nullable=False),
        sa.Column("state", sa.String(64), nullable=False),
        sa.Column("stage", sa.Text),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("error", sa.JSON),
        sa.Column("queued_at", sa.DateTime(timezone=True), nullable=False),
    )


def _match_id() -> sa.Column[str]:
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.String(64), match, primary_key=True)
