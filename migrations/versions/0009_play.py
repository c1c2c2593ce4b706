"""Rooms gain a guarded clock and their earlier rounds, and servers a heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("mark", sa.Text))
    op.add_column("rooms", sa.Column("lost_ms", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("resumed_at", sa.BigInteger))
    op.add_column("rooms", sa.Column("departed", sa.Text, nullable=False, server_default=""))
    op.add_column("seats", sa.Column("sent_at", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("unplaced", sa.Text))
    op.create_table(
        "rounds",
        sa.Column("code", sa.Text),
        sa.Column("seat_id", sa.Integer),
        sa.Column("number", sa.Integer),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("starts_at", sa.BigInteger, nullable=False),
        sa.Column("time_ms", sa.BigInteger),
        sa.Column("unplaced", sa.Text),
        sa.PrimaryKeyConstraint("code", "seat_id", "number", name="pk_rounds"),
        sa.ForeignKeyConstraint(
            ["code", "seat_id"],
            ["seats.code", "seats.id"],
            name="fk_rounds_code",
            ondelete="CASCADE",
        ),
    )
    op.create_table(
        "heartbeat",
        sa.Column("at", sa.BigInteger, autoincrement=False),
        sa.Column("mark", sa.Text),
        sa.PrimaryKeyConstraint("at", name="pk_heartbeat"),
    )
