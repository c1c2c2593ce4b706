"""The hall, dailies, sets, reports, rulings and recovery codes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _widen()
    _add_hall()
    _add_dailies()
    _add_sets()
    _add_reports()


def _widen() -> None:
    op.add_column("players", sa.Column("code", sa.Text))
    op.add_column("players", sa.Column("banned_at", sa.BigInteger))
    op.create_index("ix_players_code", "players", ["code"], unique=True)
    op.create_index("ix_deals_puzzle_id", "deals", ["puzzle_id"])
    op.add_column("solves", sa.Column("signs", sa.Text))
    op.add_column("solves", sa.Column("ruling", sa.Text))
    for name, columns, only in (
        ("ix_solves_ranked", ["puzzle_id", "time_ms"], sa.text("band IS NOT NULL")),
        ("ix_solves_signed", ["id"], sa.text("signs IS NOT NULL")),
    ):
        op.create_index(name, "solves", columns, sqlite_where=only, postgresql_where=only)


def _add_hall() -> None:
    op.create_table(
        "honours",
        sa.Column("player_id", ROW_ID, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("bests", sa.Integer, nullable=False),
        sa.Column("listed", sa.Integer, nullable=False),
        sa.Index("ix_honours_most_bests", "game", "bests", "listed", "player_id"),
        sa.Index("ix_honours_most_listed", "game", "listed", "bests", "player_id"),
        sqlite_with_rowid=False,
    )
    op.execute(
        """
        INSERT INTO honours (player_id, game, bests, listed)
        SELECT player_id, game, sum(CASE WHEN place = 1 THEN 1 ELSE 0 END), count(*)
        FROM (
            SELECT player_id, game, row_number() OVER (
                PARTITION BY solves.puzzle_id ORDER BY time_ms, finished_at, solves.id
            ) AS place
            FROM solves
            JOIN attempts ON attempts.id = attempt_id
            JOIN puzzles ON puzzles.id = solves.puzzle_id
            WHERE listed
        ) AS placed
        GROUP BY player_id, game
        """
    )
    op.create_table(
        "falls",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("solve_id", ROW_ID, sa.ForeignKey("solves.id"), nullable=False, unique=True),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("fell_at", sa.BigInteger, nullable=False),
        sa.Column("seen", sa.Boolean, nullable=False),
        sa.Index("ix_falls_latest", "game", "fell_at", "id"),
    )


def _add_dailies() -> None:
    op.create_table(
        "secrets",
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "dailies",
        sa.Column("reference", sa.Text, primary_key=True),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False, index=True),
    )


def _add_sets() -> None:
    op.create_table(
        "sets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("maker_id", ROW_ID, sa.ForeignKey("players.id"), index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "set_puzzles",
        sa.Column("set_id", sa.Text, sa.ForeignKey("sets.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("puzzle_id", ROW_ID, sa.ForeignKey("puzzles.id"), nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("set_id", sa.Text, sa.ForeignKey("sets.id"), primary_key=True),
        sa.Column("player_id", ROW_ID, sa.ForeignKey("players.id"), primary_key=True, index=True),
    )


def _add_reports() -> None:
    op.create_table(
        "reports",
        sa.Column("solve_id", ROW_ID, sa.ForeignKey("solves.id"), primary_key=True),
        sa.Column("player_id", ROW_ID, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("reported_at", sa.BigInteger, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("settled", sa.Boolean, nullable=False),
    )
