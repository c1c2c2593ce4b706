"""The host's links and sessions, the history of their actions, backups, and the order of names."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "host_tokens",
        sa.Column("digest", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_host_tokens"),
    )
    op.create_table(
        "host_actions",
        sa.Column("id", _ROW_ID),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("via", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_host_actions"),
    )
    op.create_table(
        "host_subjects",
        sa.Column("action_id", _ROW_ID),
        sa.Column("player_id", _ROW_ID, nullable=False),
        sa.Column("solve_id", sa.BigInteger),
        sa.Column("run_id", sa.BigInteger),
        sa.Column("old_name", sa.Text),
        sa.Column("new_name", sa.Text),
        sa.PrimaryKeyConstraint("action_id", name="pk_host_subjects"),
        sa.ForeignKeyConstraint(
            ["action_id"], ["host_actions.id"], name="fk_host_subjects_action_id"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_host_subjects_player_id"),
    )
    op.create_index("ix_host_subjects_player_id", "host_subjects", ["player_id"])
    op.create_table(
        "backups",
        sa.Column("id", _ROW_ID),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("file", sa.Text, nullable=False),
        sa.Column("bytes", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_backups"),
    )
    op.add_column(
        "players", sa.Column("name_order", sa.BigInteger, nullable=False, server_default="0")
    )
    op.create_index("ix_players_name_order", "players", ["name_order"])
    is_ruled = sa.text("ruling IS NOT NULL")
    op.create_index(
        "ix_solves_ruled", "solves", ["ruling"], sqlite_where=is_ruled, postgresql_where=is_ruled
    )
