"""Makers gain a say over sets and rooms, a browser can be shared, and imports keep their dates."""

import sqlalchemy as sa
from alembic import op

from yakazu_web.records.names import read_name

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("sets", sa.Column("locked", sa.Boolean))
    op.add_column("sets", _flag("shows_table"))
    op.add_column("sets", _flag("has_new_code"))
    # A set with no name of its own showed its maker's public one. Now they can change or drop it.
    op.execute(
        "UPDATE sets SET maker_name = (SELECT name FROM players WHERE players.id = sets.maker_id)"
        " WHERE maker_name IS NULL"
    )
    op.add_column("members", sa.Column("status", sa.Text, nullable=False, server_default="in"))
    op.add_column("members", _flag("named_by_maker"))
    _keep_names_of_leavers()

    op.add_column("rooms", sa.Column("new_code", sa.Text))
    op.create_index("ix_rooms_new_code", "rooms", ["new_code"], unique=True)
    op.add_column(
        "rooms", sa.Column("earlier_rounds", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("rounds", sa.Column("place", sa.Integer))

    op.add_column("players", _flag("lists_solves"))
    op.execute(
        "UPDATE players SET lists_solves = EXISTS ("
        " SELECT 1 FROM attempts JOIN solves ON solves.attempt_id = attempts.id"
        " WHERE attempts.player_id = players.id AND solves.claimed_at IS NOT NULL"
        ") WHERE name IS NOT NULL"
    )
    for table in ("solves", "runs"):
        op.add_column(table, sa.Column("imported_at", sa.BigInteger))
    op.create_table(
        "waiting_players",
        sa.Column("key", sa.Text),
        sa.Column("player_id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        sa.Column("name", sa.Text),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", "player_id", name="pk_waiting_players"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_waiting_players_player_id"),
    )
    op.create_index("ix_waiting_players_player_id", "waiting_players", ["player_id"])


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _keep_names_of_leavers() -> None:
    """A member who left had no key. They get it back, unless someone has taken the name since."""
    op.execute("UPDATE members SET status = 'left' WHERE name_key IS NULL")
    db = op.get_bind()
    leavers = "SELECT set_id, player_id, name FROM members WHERE status = 'left' AND name <> ''"
    keep = sa.text(
        "UPDATE members SET name_key = :key WHERE set_id = :set AND player_id = :player"
        " AND NOT EXISTS (SELECT 1 FROM members AS m WHERE m.set_id = :set AND m.name_key = :key)"
    )
    for set_id, player_id, name in db.execute(sa.text(leavers)).all():
        db.execute(keep, {"set": set_id, "player": player_id, "key": read_name(name).key})
