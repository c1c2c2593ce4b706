"""Puzzles with a title and their setter's name, and reports of them."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "signatures",
        sa.Column("reference", sa.Text),
        sa.Column("puzzle_id", _ROW_ID, nullable=False),
        sa.Column("player_id", _ROW_ID, nullable=False),
        sa.Column("title", sa.Text),
        sa.Column("signed_at", sa.BigInteger, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("reference", name="pk_signatures"),
        sa.UniqueConstraint("puzzle_id", name="uq_signatures_puzzle_id"),
        sa.ForeignKeyConstraint(["puzzle_id"], ["puzzles.id"], name="fk_signatures_puzzle_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_signatures_player_id"),
    )
    op.create_index("ix_signatures_player_id", "signatures", ["player_id"])
    op.create_table(
        "signature_reports",
        sa.Column("reference", sa.Text),
        sa.Column("player_id", _ROW_ID),
        sa.Column("reported_at", sa.BigInteger, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("settled", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("reference", "player_id", name="pk_signature_reports"),
        sa.ForeignKeyConstraint(
            ["reference"],
            ["signatures.reference"],
            name="fk_signature_reports_reference",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_signature_reports_player_id"
        ),
    )
    op.create_index("ix_signature_reports_player_id", "signature_reports", ["player_id"])
