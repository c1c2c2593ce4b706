"""Clubs, whose rosters share a table with those of sets."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("shows_table", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("season", sa.Integer, nullable=False, server_default="1"),
        sa.Column("invitation", sa.Text),
        sa.Column("invited_at", sa.BigInteger),
    )
    for table in ("sets", "rooms"):
        with op.batch_alter_table(table) as batch:
            batch.add_column(sa.Column("club", sa.Text))
            batch.create_foreign_key(f"fk_{table}_club", "clubs", ["club"], ["code"])
        op.create_index(f"ix_{table}_club", table, ["club"])

    op.drop_index("ix_members_set_id_name_key")
    with op.batch_alter_table("members") as batch:
        batch.drop_constraint("fk_members_set_id", type_="foreignkey")
    op.execute("ALTER TABLE members RENAME COLUMN set_id TO roster")
    op.add_column("members", sa.Column("left_at", sa.BigInteger))
    op.create_index("ix_members_roster_name_key", "members", ["roster", "name_key"], unique=True)

    op.create_table(
        "seat_keys",
        _player_id(),
        sa.Column("hash", sa.Text, nullable=False, index=True),
        sa.Column("printed_code", sa.Text, nullable=False),
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.code"), nullable=False, index=True),
    )
    op.create_table(
        "assignments",
        sa.Column("id", _ROW_ID, primary_key=True),
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.code"), nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("given_at", sa.BigInteger, nullable=False),
        sa.Column("set_id", sa.Text, sa.ForeignKey("sets.id", ondelete="CASCADE"), index=True),
        sa.Column("room", sa.Text),
        sa.Column("lesson", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_assignments_club_season", "assignments", ["club", "season"])
    assignment = sa.ForeignKey("assignments.id", ondelete="CASCADE")
    op.create_table(
        "race_points",
        _player_id(),
        sa.Column("assignment_id", _ROW_ID, assignment, primary_key=True, index=True),
        sa.Column("points", sa.Integer, nullable=False),
    )
    op.create_table(
        "lesson_steps",
        _player_id(),
        sa.Column("lesson", sa.Text, primary_key=True),
        sa.Column("found", sa.Integer, nullable=False),
    )


def _player_id() -> sa.Column[int]:
    return sa.Column("player_id", _ROW_ID, sa.ForeignKey("players.id"), primary_key=True)
