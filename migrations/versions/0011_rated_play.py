"""Ladders, with their boards, solves and tables; and what is needed to hold a copied solve."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "ladder_stock",
        sa.Column("id", _ROW_ID),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ladder", sa.Text, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("effort", sa.Double, nullable=False),
        sa.Column("cells", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_ladder_stock"),
    )
    op.create_table(
        "rated",
        sa.Column("attempt_id", sa.Text),
        sa.Column("player_id", _ROW_ID, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ladder", sa.Text, nullable=False),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("ends_at", sa.BigInteger, nullable=False),
        sa.Column("par_ms", sa.BigInteger, nullable=False),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("time_ms", sa.BigInteger),
        sa.Column("average_ms", sa.BigInteger),
        sa.Column("rating", sa.Double),
        sa.Column("deviation", sa.Double),
        sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("attempt_id", name="pk_rated"),
        sa.ForeignKeyConstraint(
            ["attempt_id"], ["attempts.id"], name="fk_rated_attempt_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_rated_player_id"),
    )
    op.create_index("ix_rated_history", "rated", ["player_id", "game", "started_at"])
    _index_where("ix_rated_live", "rated", ["player_id"], sa.text("finished_at IS NULL"), True)
    op.create_index("ix_rated_recent", "rated", ["game", "ladder", "listed", "finished_at"])
    op.create_table(
        "ladder_bests",
        sa.Column("player_id", _ROW_ID),
        sa.Column("game", sa.Text),
        sa.Column("ladder", sa.Text),
        sa.Column("week", sa.Integer),
        sa.Column("best_ms", sa.BigInteger, nullable=False),
        sa.Column("average_ms", sa.BigInteger),
        sa.PrimaryKeyConstraint("player_id", "game", "ladder", "week", name="pk_ladder_bests"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_ladder_bests_player_id"),
    )
    for name, column in (("singles", "best_ms"), ("averages", "average_ms")):
        op.create_index(
            f"ix_ladder_bests_{name}", "ladder_bests", ["game", "ladder", "week", column]
        )

    op.create_table(
        "helped_boards",
        sa.Column("digest", sa.Text),
        sa.Column("helped_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_helped_boards"),
    )
    op.add_column(
        "solves", sa.Column("unchecked", sa.Boolean, nullable=False, server_default=sa.false())
    )
    _index_where("ix_solves_unchecked", "solves", ["id"], sa.text("unchecked"), False)

    op.create_table(
        "race_results",
        sa.Column("player_id", _ROW_ID),
        sa.Column("started_at", sa.BigInteger),
        sa.Column("deal", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("racers", sa.Integer, nullable=False),
        sa.Column("time_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "started_at", name="pk_race_results"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_race_results_player_id"),
    )
    for name, leading in (
        ("ix_runs_by_score", ("solved", "time_ms", "started_at")),
        ("ix_runs_by_date", ("started_at", "solved", "time_ms")),
    ):
        op.create_index(
            name,
            "runs",
            ["game", *leading, "player_id", "too_fast", "hidden", "listed"],
            sqlite_where=sa.text("listed = 1"),
            postgresql_where=sa.text("listed"),
        )


def _index_where(
    name: str, table: str, columns: list[str], only: sa.TextClause, unique: bool
) -> None:
    op.create_index(name, table, columns, unique=unique, sqlite_where=only, postgresql_where=only)
