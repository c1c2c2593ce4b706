"""Progress in a lesson counts its resets, so that a device's older count cannot undo one."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column(
        "lesson_steps", sa.Column("resets", sa.Integer, nullable=False, server_default="0")
    )
