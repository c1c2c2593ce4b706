"""A set's puzzles may have titles, as they had in the file that it was made from."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("set_puzzles", sa.Column("title", sa.Text))
