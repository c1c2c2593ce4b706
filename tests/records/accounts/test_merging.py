"""Two browsers, "home" and "away", become one player when one redeems the other's code."""

import pytest

from tests.records.playing import (
    BOARD,
    OTHER_BOARD,
    TICKET,
    counted,
    finish,
    solve,
    winning_moves,
)
from yakazu_web.records import players
from yakazu_web.records.accounts import recovery
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.moderation import commands as moderation
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.ranking import places

either_way = pytest.mark.parametrize("keeper", ["home", "away"])


def joined(store, keeper="home"):
    """The attempt at BOARD afterwards, which both browsers must agree on."""
    joiner = "away" if keeper == "home" else "home"
    recovery.redeem(store, joiner, recovery.new_code(store, keeper), merge=True)
    assert audit(store).faults == []
    with store.reading() as db:
        assert queries.everything(db, keeper) == queries.everything(db, joiner)
        return queries.at(db, joiner, BOARD)


def table(store, board=BOARD):
    with store.reading() as db:
        return [(entry["name"], entry["time_ms"]) for entry in places.table(db, board, 10)]


@either_way
def test_a_quicker_second_go_is_dropped_and_other_puzzles_come_along(store, clock, keeper):
    first = solve(store, clock, "home", 9000, "home")
    solve(store, clock, "away", 1000, "away")
    solve(store, clock, "away", 2000, "away", OTHER_BOARD)
    assert joined(store, keeper).id == first
    assert (table(store), table(store, OTHER_BOARD)) == ([(keeper, 9000)], [(keeper, 2000)])


@either_way
def test_a_later_finish_ends_the_first_clock_and_does_not_rank(store, clock, keeper):
    first = commands.start(store, "home", counted(BOARD), TICKET)
    clock.advance(60_000)
    solve(store, clock, "away", 1000, "Ada")
    attempt = joined(store, keeper)
    assert attempt.id == first.id
    assert (attempt.result["reason"], attempt.result["time_ms"]) == ("interrupted", 61_000)
    assert table(store) == []


def test_help_taken_in_the_later_attempt_marks_the_first(store, clock):
    first = commands.start(store, "home", counted(BOARD), TICKET)
    clock.advance(1000)
    commands.mark_helped(store, "away", counted(BOARD))
    assert joined(store).assisted
    assert finish(store, "home", first.id, winning_moves(BOARD))["reason"] == "assisted"


def test_help_taken_first_outweighs_a_later_ranked_solve(store, clock):
    commands.mark_helped(store, "away", counted(BOARD))
    clock.advance(1000)
    solve(store, clock, "home", 1000, "Ada")
    result = joined(store).result
    assert (result["reason"], result["time_ms"], table(store)) == ("assisted", None, [])


def test_help_taken_after_the_first_solve_changes_nothing(store, clock):
    solve(store, clock, "away", 5000, "Ada")
    commands.mark_helped(store, "home", counted(BOARD))
    assert not joined(store).assisted
    assert table(store) == [("Ada", 5000)]


def test_of_two_that_started_together_one_stays(store):
    kept = commands.start(store, "home", counted(BOARD), TICKET)
    commands.start(store, "away", counted(BOARD), TICKET)
    assert joined(store).id == kept.id


@either_way
def test_joining_is_no_way_out_of_a_ban(store, clock, keeper):
    solve(store, clock, "away", 1000, "Cheat", OTHER_BOARD)
    solve(store, clock, "home", 1000, "Clean")
    moderation.ban(store, "Cheat")
    assert joined(store, keeper).result["hidden"]
    with store.reading() as db:
        assert players.profile(db, keeper).banned
    assert table(store) == table(store, OTHER_BOARD) == []
