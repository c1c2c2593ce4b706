"""The tables. Constraints hold the invariants, so that racing requests cannot break them.

    browsers ─> players <─ attempts ─> puzzles <─ deals
                              ^           ^
                            solves     tallies

    hall_counts ─> players    beaten_bests ─> solves    reports ─> solves, players
    dailies ─> puzzles        set_puzzles ─> sets ─> clubs <─ rooms    members ─> players
    race_points ─> assignments ─> clubs <─ seat_keys ─> players <─ lesson_steps
    rounds ─> seats ─> rooms, players    pars ─> puzzles
    rated ─> attempts, players <─ ladder_bests    race_results ─> players
    run_boards ─> runs ─> players <─ seen_boards    waiting_players ─> players
    host_actions <─ host_subjects ─> players    signature_reports ─> signatures ─> puzzles, players

Moments are milliseconds since 1970. A change here needs a migration; a test compares the two.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers a row by itself only under a key that is spelt INTEGER, which has 64 bits there.
RowId = BigInteger().with_variant(Integer, "sqlite")

players = Table(
    "players",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("name", Text),
    Column("name_key", Text, unique=True),
    Column("code", Text, index=True, unique=True),  # the hash of their recovery code
    Column("banned_at", BigInteger),
    # Whether they have agreed that each ranked solve enters its table, unasked.
    Column("lists_solves", Boolean, nullable=False, server_default=false()),
    # The name that was taken last has the highest.
    Column("name_order", BigInteger, nullable=False, server_default="0", index=True),
    sqlite_autoincrement=True,
)

browsers = Table(
    "browsers",
    metadata,
    Column("key", Text, primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False, index=True),
)

# The players who take turns at a browser: see `accounts.sharing`.
waiting_players = Table(
    "waiting_players",
    metadata,
    Column("key", Text, primary_key=True),
    Column("player_id", ForeignKey(players.c.id), primary_key=True, index=True),
    Column("name", Text),  # what they went by when their turn ended
    Column("since", BigInteger, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", RowId, primary_key=True),
    # A large board's reference is too long for a PostgreSQL index, so it is found by its hash.
    Column("digest", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("solutions", Integer),  # 0, 1, 2 for more, or null if too hard to count
    Column("reference", Text, nullable=False),
    Column("in_hall", Boolean, nullable=False, server_default=false()),  # a chart or a daily
)

deals = Table(
    "deals",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
    Column("started_at", BigInteger, nullable=False),
    Column("ticket", Text),
    Column("assisted", Boolean, nullable=False),
    Column("cause", Text),  # see `rules.Cause`
    Column("mark", Text),  # see `monotonic_guard`
    UniqueConstraint("player_id", "puzzle_id"),
)

solves = Table(
    "solves",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("attempt_id", ForeignKey(attempts.c.id), nullable=False, unique=True),
    # Repeated from the attempt, so that one index holds each puzzle's table in order.
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
    Column("finished_at", BigInteger, nullable=False),
    Column("reason", Text),
    Column("time_ms", BigInteger),
    Column("band", BigInteger),  # set on a ranked solve: see `tallies`
    Column("claimed_at", BigInteger),
    Column("listed", Boolean, nullable=False),
    Column("moves", LargeBinary, nullable=False),
    Column("signs", Text),  # see `attempts.cheat_signs`; separated by spaces
    Column("ruling", Text),  # see `ranking.rulings`
    Column("rival_told", BigInteger),  # see `ranking.hall_counts`
    Column("par_ms", BigInteger),  # the par that a ranked solve was held to
    Column("medal", Text),  # see `par.medals`
    Column("imported_at", BigInteger),  # if set, its dates are only the word of a player's file
    # It must be judged for copying before it can be listed.
    Column("unchecked", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

Index(
    "ix_solves_table",
    solves.c.puzzle_id,
    solves.c.time_ms,
    solves.c.finished_at,
    solves.c.id,
    solves.c.attempt_id,
    sqlite_where=solves.c.listed == true(),
    postgresql_where=solves.c.listed,
)

for _name, _columns, _only in (
    ("ix_solves_ranked", solves.c["puzzle_id", "time_ms"], solves.c.band.is_not(None)),
    ("ix_solves_signed", [solves.c.id], solves.c.signs.is_not(None)),
    ("ix_solves_unchecked", [solves.c.id], text("unchecked")),
    ("ix_solves_ruled", [solves.c.ruling], solves.c.ruling.is_not(None)),
):
    Index(_name, *_columns, sqlite_where=_only, postgresql_where=_only)

tallies = Table(
    "tallies",
    metadata,
    Column("puzzle_id", ForeignKey(puzzles.c.id), primary_key=True),
    Column("band", BigInteger, primary_key=True),
    Column("ranked", Integer, nullable=False),
    Column("listed", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# How many bests, and how many listed solves, each player has in each game's charts and dailies.
hall_counts = Table(
    "honours",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("bests", Integer, nullable=False),
    Column("listed", Integer, nullable=False),
    Index("ix_honours_most_bests", "game", "bests", "listed", "player_id"),
    Index("ix_honours_most_listed", "game", "listed", "bests", "player_id"),
    sqlite_with_rowid=False,
)

# Each listed solve that was its puzzle's best, and is no longer.
beaten_bests = Table(
    "falls",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("solve_id", ForeignKey(solves.c.id), nullable=False, unique=True),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("fell_at", BigInteger, nullable=False),
    Column("seen", Boolean, nullable=False),
    Index("ix_falls_latest", "game", "fell_at", "id"),
)

pars = Table(
    "pars",
    metadata,
    Column("puzzle_id", ForeignKey(puzzles.c.id), primary_key=True),
    Column("effort", Double),  # these two are null for a chart, whose workload is in the atlas
    Column("cells", Integer),
    Column("measured_ms", BigInteger),
)

calibrations = Table(
    "calibrations",
    metadata,
    Column("game", Text, primary_key=True),
    Column("scale", Double, nullable=False),  # what this server multiplies an estimate by
    Column("begun_at", BigInteger, nullable=False),  # when the latest refit began
)

reports = Table(
    "reports",
    metadata,
    Column("solve_id", ForeignKey(solves.c.id), primary_key=True),
    Column("player_id", ForeignKey(players.c.id), primary_key=True, index=True),
    Column("reported_at", BigInteger, nullable=False),
    Column("note", Text, nullable=False),
    Column("settled", Boolean, nullable=False),
)

# See `puzzles.signatures`.
signatures = Table(
    "signatures",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, unique=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False, index=True),
    Column("title", Text),  # null once it is withdrawn
    Column("signed_at", BigInteger, nullable=False),
    Column("hidden", Boolean, nullable=False),
)

signature_reports = Table(
    "signature_reports",
    metadata,
    Column("reference", ForeignKey(signatures.c.reference, ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey(players.c.id), primary_key=True, index=True),
    Column("reported_at", BigInteger, nullable=False),
    Column("title", Text, nullable=False),  # the puzzle's, when it was reported
    Column("note", Text, nullable=False),
    Column("settled", Boolean, nullable=False),
)

secrets = Table(
    "secrets",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
)

clubs = Table(
    "clubs",
    metadata,
    Column("code", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("shows_table", Boolean, nullable=False, server_default=false()),
    Column("season", Integer, nullable=False, server_default="1"),
    Column("invitation", Text),  # the hash of the token for another teacher
    Column("invited_at", BigInteger),
)

sets = Table(
    "sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("maker_id", ForeignKey(players.c.id), index=True),  # null if forgotten, or a club's
    Column("created_at", BigInteger, nullable=False),
    Column("code", Text, index=True, unique=True),
    Column("maker_name", Text),
    Column("deadline", BigInteger),
    Column("locked", Boolean),  # null until the maker says, and then it follows the deadline
    Column("shows_table", Boolean, nullable=False, server_default=false()),
    Column("has_new_code", Boolean, nullable=False, server_default=false()),
    Column("club", ForeignKey(clubs.c.code), index=True),
)

set_puzzles = Table(
    "set_puzzles",
    metadata,
    Column("set_id", ForeignKey(sets.c.id), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("puzzle_id", ForeignKey(puzzles.c.id), nullable=False, index=True),
    Column("title", Text),
)

members = Table(
    "members",
    metadata,
    Column("roster", Text, primary_key=True),  # a set's id, or see `clubs.rows.roster_of`
    Column("player_id", ForeignKey(players.c.id), primary_key=True, index=True),
    Column("name", Text),
    Column("name_key", Text),  # null for a teacher, or if 1.1.0 gave a leaver's name to another
    Column("status", Text, nullable=False, server_default="in"),  # see `roster.rules.Status`
    Column("named_by_maker", Boolean, nullable=False, server_default=false()),
    Column("left_at", BigInteger),  # from a club, whose season keeps what they had earned by then
    Index("ix_members_roster_name_key", "roster", "name_key", unique=True),
)

# The players whom a club's teacher made: see `clubs.keys`.
seat_keys = Table(
    "seat_keys",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("hash", Text, nullable=False, index=True),
    Column("printed_code", Text, nullable=False),  # its club's, when the key was made
    Column("club", ForeignKey(clubs.c.code), nullable=False, index=True),
)

# Each has one of the last three columns. A race stays when its room has expired.
assignments = Table(
    "assignments",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("club", ForeignKey(clubs.c.code), nullable=False),
    Column("season", Integer, nullable=False),
    Column("given_at", BigInteger, nullable=False),
    Column("set_id", ForeignKey(sets.c.id, ondelete="CASCADE"), index=True),
    Column("room", Text),
    Column("lesson", Text),
    Index("ix_assignments_club_season", "club", "season"),
    sqlite_autoincrement=True,
)

race_points = Table(
    "race_points",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column(
        "assignment_id",
        ForeignKey(assignments.c.id, ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("points", Integer, nullable=False),
)

lesson_steps = Table(
    "lesson_steps",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("lesson", Text, primary_key=True),
    Column("found", Integer, nullable=False),
    Column("resets", Integer, nullable=False, server_default="0"),
)

# The columns of these two are the fields of `rooms.room.Room` and `Seat`.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("deal", Text, nullable=False),  # a game, size and level; the seed is kept nowhere
    Column("limit_ms", BigInteger, nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Column("round", Integer, nullable=False),
    Column("board", Text),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False, index=True),
    Column("locked", Boolean, nullable=False),
    Column("host_id", Integer),
    Column("last_seat_id", Integer, nullable=False),
    Column("mark", Text),  # see `monotonic_guard`
    Column("lost_ms", BigInteger, nullable=False, server_default="0"),
    Column("resumed_at", BigInteger),
    Column("departed", Text, nullable=False, server_default=""),
    Column("new_code", Text, index=True, unique=True),  # if set, `code` admits only those seated
    Column("earlier_rounds", Integer, nullable=False, server_default="0"),  # before this match
    Column("club", ForeignKey(clubs.c.code), index=True),
)

seats = Table(
    "seats",
    metadata,
    Column("code", ForeignKey(rooms.c.code), primary_key=True),
    Column("id", Integer, primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("name", Text),
    Column("name_key", Text),
    Column("removed", Boolean, nullable=False),
    Column("earlier_points", Integer, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("progress", Double, nullable=False),
    Column("time_ms", BigInteger),
    Column("moves", LargeBinary),  # of the latest round
    Column("sent_at", BigInteger, nullable=False, server_default="0"),
    Column("unplaced", Text),
    UniqueConstraint("player_id", "code"),
    UniqueConstraint("code", "name_key"),
)

# Each racer's part in each round before the latest, so that a finish can still arrive for it.
rounds = Table(
    "rounds",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seat_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("board", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("time_ms", BigInteger),
    Column("unplaced", Text),
    Column("place", Integer),
    ForeignKeyConstraint(["code", "seat_id"], [seats.c.code, seats.c.id], ondelete="CASCADE"),
)

# A placed finish in a race. It outlasts its room, and tells nothing of the room or of the others.
race_results = Table(
    "race_results",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("started_at", BigInteger, primary_key=True),
    Column("deal", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("racers", Integer, nullable=False),
    Column("time_ms", BigInteger, nullable=False),
)

# One row: see `outages`.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("at", BigInteger, primary_key=True, autoincrement=False),
    Column("mark", Text),
)

raced_boards = Table("raced_boards", metadata, Column("digest", Text, primary_key=True))

# The columns are the fields of `runs.rules.Run`.
runs = Table(
    "runs",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("closes_at", BigInteger, nullable=False, index=True),
    Column("soonest_at", BigInteger, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("time_ms", BigInteger, nullable=False),
    Column("too_fast", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("mark", Text),  # see `monotonic_guard`
    Column("imported_at", BigInteger),  # if set, it is only the word of a player's file
    sqlite_autoincrement=True,
)

# Each holds all that a table of runs reads: one in order of score, and one by date.
for _name, _leading in (
    ("ix_runs_by_score", ("solved", "time_ms", "started_at")),
    ("ix_runs_by_date", ("started_at", "solved", "time_ms")),
):
    Index(
        _name,
        *runs.c["game", *_leading, "player_id", "too_fast", "hidden", "listed"],
        sqlite_where=runs.c.listed == true(),
        postgresql_where=runs.c.listed,
    )

run_boards = Table(
    "run_boards",
    metadata,
    Column("run_id", ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("board", Text, nullable=False),
    Column("dealt_at", BigInteger, nullable=False),
    Column("time_ms", BigInteger),  # these two are null until it is solved
    Column("moves", LargeBinary),
)

# See `puzzles.race_boards`.
seen_boards = Table(
    "seen_boards",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("digest", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# When anyone last had help with a board, under one hash for all of its symmetries.
helped_boards = Table(
    "helped_boards",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("helped_at", BigInteger, nullable=False),
)

# Boards that were dealt ahead, and that nobody has seen.
ladder_stock = Table(
    "ladder_stock",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ladder", Text, nullable=False),
    Column("board", Text, nullable=False),
    Column("effort", Double, nullable=False),
    Column("cells", Integer, nullable=False),
)

_IS_LIVE = text("finished_at IS NULL")

# An attempt on a ladder.
rated = Table(
    "rated",
    metadata,
    Column("attempt_id", ForeignKey(attempts.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False),
    Column("game", Text, nullable=False),
    Column("ladder", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("par_ms", BigInteger, nullable=False),
    Column("finished_at", BigInteger),  # null while it is live, and so are the next four
    Column("time_ms", BigInteger),  # null if it failed
    Column("average_ms", BigInteger),  # of the five on this ladder that end with it
    Column("rating", Double),  # these two are the player's, after it
    Column("deviation", Double),
    Column("listed", Boolean, nullable=False, server_default=false()),
    Index("ix_rated_history", "player_id", "game", "started_at"),
    Index(
        "ix_rated_live", "player_id", unique=True, sqlite_where=_IS_LIVE, postgresql_where=_IS_LIVE
    ),
    Index("ix_rated_recent", "game", "ladder", "listed", "finished_at"),
)

# Each player's best listed single and average on a ladder, in a week, or with week 0 of all time.
ladder_bests = Table(
    "ladder_bests",
    metadata,
    Column("player_id", ForeignKey(players.c.id), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("ladder", Text, primary_key=True),
    Column("week", Integer, primary_key=True),
    Column("best_ms", BigInteger, nullable=False),
    Column("average_ms", BigInteger),
    Index("ix_ladder_bests_singles", "game", "ladder", "week", "best_ms"),
    Index("ix_ladder_bests_averages", "game", "ladder", "week", "average_ms"),
)

# See `hosts.access`.
host_tokens = Table(
    "host_tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),  # link or session
    Column("expires_at", BigInteger, nullable=False),
)

# For these two, see `moderation.history`.
host_actions = Table(
    "host_actions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("via", Text, nullable=False),
)

host_subjects = Table(
    "host_subjects",
    metadata,
    Column("action_id", ForeignKey(host_actions.c.id), primary_key=True),
    Column("player_id", ForeignKey(players.c.id), nullable=False, index=True),
    Column("solve_id", BigInteger),  # these two may have been deleted since
    Column("run_id", BigInteger),
    Column("old_name", Text),
    Column("new_name", Text),
)

backups = Table(
    "backups",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("file", Text, nullable=False),
    Column("bytes", BigInteger, nullable=False),
)

# Used only on SQLite: see `storage.changes`.
changes = Table(
    "changes",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("topics", Text, nullable=False),
    sqlite_autoincrement=True,
)
