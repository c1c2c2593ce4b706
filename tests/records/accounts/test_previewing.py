"""A preview and the merge itself agree, whatever the two players have done."""

import random

import pytest

from tests.records.playing import (
    BOARD,
    MIRROR,
    OTHER_BOARD,
    TICKET,
    contents,
    counted,
    winning_moves,
)
from yakazu_web.records import players
from yakazu_web.records.accounts import forgetting, recovery
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.moderation import commands as moderation
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.puzzles.labels import label_of

KEYS = ("home", "away")
STARTS = [{}] * 5 + [
    {"assisted": True},
    {"cause": Cause.PRINTED},
    {"cause": Cause.RESTORED, "elapsed_ms": 60_000},
]


def play_at_random(store, clock, draw):
    goes = [(key, board) for key in KEYS for board in (BOARD, MIRROR, OTHER_BOARD)]
    for key, board in draw.sample(goes, 5):
        attempt = commands.start(store, key, counted(board), TICKET, **draw.choice(STARTS))
        clock.advance(draw.choice((0, 1000, 1000, 2000)))
        if draw.random() < 0.5:
            commands.finish_all(store, [Finish(key, attempt.id, winning_moves(board), TICKET)])
    for key in KEYS:
        if draw.random() < 0.7:
            commands.claim_all(store, key, key)
            if draw.random() < 0.1:
                moderation.ban(store, key)


def standing(store, key):
    with store.reading() as db:
        return players.profile(db, key), queries.everything(db, key)


def loss(before, after, now):
    """What became of one attempt, judged only by looking at its puzzle before and after."""
    if before.result:
        if not after.result or after.result["solve"] != before.result["solve"]:
            return "dropped"
        return (
            "unranked" if after.id != before.id and before.result["time_ms"] is not None else None
        )
    if after.id == before.id and after.assisted and not before.assisted:
        return "helped"
    is_going = after.id == before.id and after.can_rank(now)
    return "stopped" if before.can_rank(now) and not is_going else None


def change(kind, attempt, here):
    result = attempt.result or {}
    return {
        "puzzle": label_of(attempt.label),
        "kind": kind,
        "time_ms": result.get("time_ms"),
        "was_ranked": result.get("ranked", False),
        "was_best": bool(result.get("name")) and result["place"] == 1,
        "here": here,
    }


@pytest.mark.slow
@pytest.mark.parametrize("histories", [20, pytest.param(500, marks=pytest.mark.slow)])
def test_a_preview_says_exactly_what_redeeming_does(store, clock, histories):
    worst_first, seen = ["dropped", "unranked", "helped", "stopped"], set()
    for seed in range(histories):
        play_at_random(store, clock, random.Random(seed))
        code = recovery.new_code(store, "home")
        (home, at_home), (away, at_away) = (standing(store, key) for key in KEYS)
        stored = contents(store)
        said = recovery.preview(store, "away", code)
        assert contents(store) == stored

        recovery.redeem(store, "away", code, merge=True)
        joined, kept = standing(store, "away")
        losses = {}
        for after in kept:
            pair = [each for each in at_home + at_away if each.board == after.board]
            found = [(kind, each) for each in pair if (kind := loss(each, after, clock.now))]
            if found:
                losses[after.board] = min(found, key=lambda it: worst_first.index(it[0]))
        assert {each["puzzle"]["reference"]: each for each in said["changes"]} == {
            board: change(kind, attempt, here=attempt in at_away)
            for board, (kind, attempt) in losses.items()
        }, seed
        assert (said["name"], said["banned"]) == (home.name, joined.banned)
        assert said["name_lost"] == (away.name if away.name != joined.name else None)
        assert said["solves"] == sum(bool(each.result) for each in at_home)
        assert audit(store).faults == []
        seen |= {kind for kind, _ in losses.values()}
        forgetting.forget(store, "home")
    assert seen == set(worst_first)
