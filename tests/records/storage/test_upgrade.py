import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from tests.records.playing import BOARD, TICKET, counted, finish, winning_moves
from yakazu_web.records.attempts import commands
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.storage import upgrade as upgrading
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.schema import metadata
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import VERSION, latest_revision, open_store, revision_of
from yakazu_web.resources import folder

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{latest}"

def upgrade():
    op.create_table("shelves", sa.Column("id", sa.Integer))
    with op.batch_alter_table("attempts") as batch:  # SQLite rebuilds the table for this
        batch.alter_column("started_at", nullable=True)
    {last_line}
"""


@pytest.fixture
def release(monkeypatch, tmp_path):
    """Installs a next release, whose migration ends with the given line."""

    def install(last_line="pass"):
        migrations = shutil.copytree(folder("migrations"), tmp_path / "migrations")
        script = NEXT_MIGRATION.format(latest=latest_revision(), last_line=last_line)
        (migrations / "versions" / "9000_next.py").write_text(script)
        monkeypatch.setattr(upgrading, "folder", lambda _: migrations)

    return install


def tables_of(store):
    with store.reading() as db:
        return inspect(db).get_table_names()


def test_the_migrations_build_exactly_the_models(store):
    with store.reading() as db:
        context = MigrationContext.configure(db, opts={"version_table": VERSION.name})
        assert compare_metadata(context, metadata) == []


def test_servers_that_start_together_migrate_once(blank_database):
    with ThreadPoolExecutor(4) as servers:
        for store in servers.map(open_store, [locate(blank_database)] * 4):
            store.close()
    assert revision_of(locate(blank_database)) == latest_revision()


def test_a_running_attempt_survives_an_upgrade_and_still_ranks(store, clock, release):
    attempt = commands.start(store, "ada", counted(BOARD), TICKET)
    earlier = latest_revision()
    release()
    clock.advance(5000)
    with closing(open_store(store.location, clock)) as upgraded:
        assert "shelves" in tables_of(upgraded)
        assert finish(upgraded, "ada", attempt.id, winning_moves(BOARD))["ranked"]
    if store.location.file:
        assert revision_of(locate(f"{store.location.file}.before-9000")) == earlier


def test_a_migration_that_fails_changes_nothing(store, release):
    earlier = latest_revision()
    release("raise ArithmeticError")
    with pytest.raises(ArithmeticError):
        open_store(store.location)
    assert revision_of(store.location) == earlier
    assert "shelves" not in tables_of(store)


def test_a_database_from_a_newer_release_is_refused(store):
    with store.writing() as db:
        db.execute(VERSION.update().values(version_num="9999"))
    with pytest.raises(DatabaseError, match="newer release"):
        open_store(store.location)
    with store.reading() as db:
        assert db.scalar(VERSION.select()) == "9999"


def test_another_programs_database_is_refused(blank_database):
    if file := locate(blank_database).file:
        file.touch()
    with closing(Store(locate(blank_database))) as theirs:
        with theirs.writing() as db:
            db.execute(text("CREATE TABLE recipes (title TEXT)"))
        with pytest.raises(DatabaseError, match="another program's tables"):
            open_store(theirs.location)
        assert tables_of(theirs) == ["recipes"]


@pytest.mark.parametrize("content", [b"\n", b"Dear diary, " * 50, None])
def test_a_file_that_is_not_ours_is_left_byte_for_byte(tmp_path, content):
    file = tmp_path / "theirs"
    if content:
        file.write_bytes(content)
    else:
        with closing(sqlite3.connect(file)) as db:
            db.execute("CREATE TABLE alembic_version (version_num TEXT)")
    before = file.read_bytes()
    with pytest.raises(DatabaseError):
        open_store(locate(file))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {file: before}


@pytest.mark.parametrize("database", ["", ":memory:", "sqlite://", "mysql://host/db", "a b://:x"])
def test_a_database_that_cannot_keep_records_is_refused(database):
    with pytest.raises(DatabaseError):
        locate(database)


def test_a_sqlite_url_is_its_path():
    assert locate("sqlite:///a/records").file == Path.cwd().resolve() / "a" / "records"
