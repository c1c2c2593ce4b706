from typer.testing import CliRunner

from tests.records.playing import BOARD, best, solve
from yakazu_web.cli import app
from yakazu_web.records.storage import engines
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import write_lock
from yakazu_web.records.storage.upgrade import revision_of, upgrade


def yakazu(*arguments, env=None):
    return CliRunner().invoke(app, list(map(str, arguments)), env=env)


def test_neither_command_replaces_anything_unless_forced(store, database, clock, tmp_path):
    file, env = tmp_path / "monday", {"YAKAZU_DATABASE": database}
    env["YAKAZU_BACKUPS"] = str(tmp_path)
    solve(store, clock, "ada", 5000, "Ada")
    assert yakazu("backup", file, env=env).stdout == f"Backed up {store.location} to {file}\n"
    solve(store, clock, "bo", 4000, "Bo")

    for command in ("backup", "restore"):
        refused = yakazu(command, file, env=env)
        assert refused.exit_code == 1
        assert refused.stderr.endswith("Nothing was changed; --force replaces it.\n")
    assert best(store, BOARD)["name"] == "Bo"

    restored = yakazu("restore", file, "--force", env=env)
    [kept] = tmp_path.glob("*.before-restore")
    assert restored.stdout.endswith(f"is kept for seven days as {kept}\n")
    assert best(store, BOARD)["name"] == "Ada"
    assert yakazu("backup", file, "--force", env=env).exit_code == 0


def test_a_missing_file_is_said_in_one_line_and_none_is_made(tmp_path):
    for command, words in [("backup", "There are no records"), ("restore", "There is no backup")]:
        result = yakazu(command, tmp_path / "file", "--database", tmp_path / "database")
        [line] = result.stderr.splitlines()
        assert (result.exit_code, line.partition(" at ")[0]) == (1, f"yakazu: {words}")
    assert not list(tmp_path.iterdir())


def test_an_older_database_is_backed_up_and_left_as_it_is(blank_database, tmp_path):
    upgrade(locate(blank_database), "0011")
    result = yakazu("backup", tmp_path / "file", "--database", blank_database)
    assert (result.exit_code, result.stderr, revision_of(locate(blank_database))) == (0, "", "0011")


def test_a_backup_is_taken_even_if_it_cannot_be_recorded(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "TIMEOUT_S", 0.01)
    upgrade(locate(tmp_path / "live"))
    with write_lock(tmp_path / "live"):
        result = yakazu("backup", tmp_path / "file", "--database", tmp_path / "live")
    assert (result.exit_code, "The backup is whole" in result.stderr) == (0, True)
    assert revision_of(locate(tmp_path / "file")) == revision_of(locate(tmp_path / "live"))
