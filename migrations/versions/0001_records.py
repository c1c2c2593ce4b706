"""Players, puzzles, attempts and solves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "browsers",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("player_id", ROW_ID, sa.ForeignKey("players.id"), nullable=False, index=True),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("solutions", sa.Integer),
        sa.Column("reference", sa.Text, nullable=False),
    )
    op.create_table(
        "deals",
        sa.Column("reference", sa.Text, primary_key=True),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", ROW_ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("ticket", sa.Text),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.UniqueConstraint("player_id", "puzzle_id"),
    )
    op.create_table(
        "solves",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("attempt_id", sa.Text, sa.ForeignKey("attempts.id"), nullable=False, unique=True),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("time_ms", sa.BigInteger),
        sa.Column("band", sa.BigInteger),
        sa.Column("claimed_at", sa.BigInteger),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("moves", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_solves_table",
        "solves",
        ["puzzle_id", "time_ms", "finished_at", "id", "attempt_id"],
        sqlite_where=sa.text("listed = 1"),
        postgresql_where=sa.text("listed"),
    )
    op.create_table(
        "tallies",
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), primary_key=True),
        sa.Column("band", sa.BigInteger, primary_key=True),
        sa.Column("ranked", sa.Integer, nullable=False),
        sa.Column("listed", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
