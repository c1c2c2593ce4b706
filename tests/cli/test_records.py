import csv
import json

import pytest
from sqlalchemy import update

from tests.cli.running import yakazu
from tests.records.playing import BOARD, OTHER_BOARD, counted, solve, winning_moves
from yakazu_web.records.attempts import commands
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.leaderboards import distribution
from yakazu_web.records.moderation import reports
from yakazu_web.records.ranking import places
from yakazu_web.records.storage import move_log, schema


@pytest.fixture
def records(database, store):
    return lambda *arguments: yakazu("records", *arguments, "--database", database)


def names(store, board=BOARD):
    with store.reading() as db:
        return [entry["name"] for entry in places.table(db, board, 10)]


def ids(outcome):
    return [int(line.split()[0]) for line in outcome.text.splitlines()[1:]]


def test_the_reported_come_first_then_the_implausible_until_each_is_ruled_on(records, store, clock):
    solve(store, clock, "ada", 5000, "Ada")
    solve(store, clock, "bot", 5000, "Bot", "yakazu/1")
    solve(store, clock, "cy", 5000, "Cy")
    solve(store, clock, "unranked", 1)
    reports.add(store, "cy", 1, "clear\x1b[2J\u202eit")
    assert ids(records("list")) == [1, 2, 3]
    assert ids(records("list", "--limit", 2)) == [1, 2]
    assert ids(records("list", "--name", "CY")) == [3]
    assert "no_thinking" in records("list").text
    assert names(store, counted("yakazu/1").puzzle.reference) == ["Bot"]

    shown = records("show", 1).text
    assert "Report by Cy, 2024-01-01T12:00:15Z: “clear [2J\\u202eit”" in shown
    assert "row 2, column 2: 1" in shown
    assert "Sign: no_thinking (no pause" in records("show", 2).text
    records("restore", 1)
    records("restore", 2)
    assert ids(records("list")) == [3, 2, 1]


def test_hiding_lets_the_next_best_up_and_can_be_undone(records, store, clock):
    ada = solve(store, clock, "ada", 1000, "Ada")
    solve(store, clock, "bo", 2000, "Bo")
    assert [records("hide", 1).status for _ in range(2)] == [0, 0]
    with pytest.raises(ConflictError, match="taken this solve out"):
        commands.claim(store, "ada", ada, "Ada")
    with store.reading() as db:
        assert distribution.of_board(db, BOARD).ranked == 1
    assert (names(store), ids(records("list", "--hidden"))) == (["Bo"], [1])
    records("restore", 1)
    records("rename", "ada", "Countess")
    assert names(store) == ["Countess", "Bo"]
    assert records("verify").text == "Replayed 2 solves and found 0 faults.\n"


def test_lifting_a_ban_brings_back_all_but_what_was_hidden_by_itself(records, store, clock):
    for board in (BOARD, OTHER_BOARD):
        solve(store, clock, "ada", 1000, "Ada", board)
    records("hide", 2)
    records("ban", "Ada")
    assert records("restore", 1).errors == "yakazu: The player of solve 1 is banned.\n"
    assert names(store) == []
    records("ban", "Ada", "--lift")
    assert (names(store), names(store, OTHER_BOARD)) == (["Ada"], [])
    assert records("verify").status == 0


def test_export_holds_every_solve_and_keeps_names_as_text(records, store, clock):
    solve(store, clock, "ada", 1000, "@é")
    solve(store, clock, "bo", 1)
    rows = list(csv.DictReader(records("export").text.splitlines()))
    assert [(row["name"], row["state"]) for row in rows] == [("'@é", "listed"), ("", "too_fast")]
    first = json.loads(records("export", "--format", "jsonl").text.splitlines()[0])
    assert (first["name"], first["board"], first["moves"]) == ("@é", BOARD, winning_moves(BOARD))


def test_verify_names_each_solve_and_count_that_has_been_damaged(records, store, clock):
    damage = [
        {"moves": move_log.pack([[0, 1, 2]])},
        {"moves": move_log.pack([[0, 0, 2]])},
        {"moves": b"\x01rot"},
        {"time_ms": 999},
        {"listed": False},
    ]
    for number, change in enumerate(damage, 1):
        solve(store, clock, str(number), 1000, str(number))
        with store.writing() as db:
            db.execute(update(schema.solves).filter_by(id=number).values(change))
    solve(store, clock, "6", 9000, "6", "yakazu/1")
    with store.writing() as db:
        db.execute(update(schema.solves).filter_by(id=6).values(listed=False))
    outcome = records("verify")
    assert outcome.status == 1
    assert outcome.text.splitlines()[:7] == [
        "Solve 1: Its moves do not solve the board.",
        "Solve 2: Move 1 is at row 1, column 1, which cannot be changed.",
        "Solve 3: This move log is damaged.",
        "Solve 4: Its time is not its finish minus its start.",
        "Solve 5: It is wrongly missing from its table.",
        "Solve 6: It is wrongly missing from its table.",
        "Puzzle 1: the tally of times from 992 ms is wrong.",
    ]
    assert "Player 6: the hall's counts for yakazu are wrong." in outcome.text
    assert records("show", 3).errors == "yakazu: This move log is damaged.\n"


def test_a_mistake_is_named_in_one_line(records, store, clock, tmp_path):
    solve(store, clock, "ada", 1)
    for arguments, message in (
        (("show", 9), "There is no solve 9."),
        (("hide", 9), "There is no solve 9."),
        (("hide", 1), "Solve 1 is not ranked, so it is in no table."),
        (("ban", "Nobody"), "No player has the name “Nobody”."),
    ):
        outcome = records(*arguments)
        assert (outcome.status, outcome.errors) == (2, f"yakazu: {message}\n")
    mistyped = tmp_path / "mistyped"
    assert "There are no records" in yakazu("records", "list", "--database", mistyped).errors
    assert not mistyped.exists()
