import pytest

from tests.records.playing import BOARD, counted, winning_moves
from yakazu_web.records.attempts.rules import (
    LONGEST_RANKED_MS,
    Reason,
    Start,
    begin,
    kept_time,
    why_unranked,
)
from yakazu_web.records.play import Submission, Timer, judge

NOON = 1_704_110_400_000
SEEN = Start(NOON, "first", assisted=False)
HELPED = Start(NOON, "first", assisted=True)


def judged(now):
    return judge(counted(BOARD).puzzle, Timer(NOON), Submission(winning_moves(BOARD), now))


@pytest.mark.parametrize(
    ("start", "after_ms", "ticket", "proven", "reason"),
    [
        (SEEN, 300, "first", True, None),
        (SEEN, 299, "first", True, Reason.TOO_FAST),
        (SEEN, LONGEST_RANKED_MS - 1, "first", True, None),
        (SEEN, LONGEST_RANKED_MS, "first", True, Reason.EXPIRED),
        (SEEN, 1000, "second", True, Reason.INTERRUPTED),
        (SEEN, 1000, None, True, Reason.INTERRUPTED),
        (SEEN, 1000, "first", False, Reason.UNPROVEN),
        (HELPED, 1000, "first", True, Reason.ASSISTED),
        (HELPED, LONGEST_RANKED_MS, None, False, Reason.ASSISTED),
        (SEEN, LONGEST_RANKED_MS, None, False, Reason.INTERRUPTED),
    ],
)
def test_what_keeps_three_cells_from_ranking(start, after_ms, ticket, proven, reason):
    too_fast = judged(NOON + after_ms).too_fast
    assert why_unranked(start, NOON + after_ms, ticket, proven=proven, too_fast=too_fast) is reason


@pytest.mark.parametrize("elapsed_ms", [0, 5000])
@pytest.mark.parametrize("ticket", ["first", None])
def test_a_start_that_the_server_did_not_see_is_backdated_and_never_ranks(elapsed_ms, ticket):
    start = begin(NOON, "first", assisted=False, elapsed_ms=elapsed_ms)
    assert start.elapsed(NOON) == elapsed_ms
    assert why_unranked(start, NOON + 9000, ticket, proven=True) is Reason.INTERRUPTED


@pytest.mark.parametrize(
    ("reason", "personal_ms", "time_ms"),
    [
        (None, None, 9000),
        (None, 10, 9000),
        (Reason.EXPIRED, 10, 9000),
        (Reason.ASSISTED, 10, None),
        (Reason.INTERRUPTED, None, 9000),
        (Reason.INTERRUPTED, 4000, 4000),
        (Reason.INTERRUPTED, 20_000, 9000),
    ],
)
def test_the_browsers_time_is_kept_only_for_an_interrupted_solve(reason, personal_ms, time_ms):
    assert kept_time(SEEN, NOON + 9000, reason, personal_ms) == time_ms


def test_a_clock_that_was_set_back_gives_no_negative_time_and_no_rank():
    reason = why_unranked(SEEN, NOON - 1, "first", proven=True, too_fast=judged(NOON - 1).too_fast)
    assert (reason, kept_time(SEEN, NOON - 1, reason, None)) == (Reason.TOO_FAST, 0)
