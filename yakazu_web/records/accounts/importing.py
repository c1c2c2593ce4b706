"""Brings a part of a player's export back, as personal history that enters no table."""

from collections.abc import Sequence

from yakazu_web.records import players
from yakazu_web.records.attempts import importing as attempts
from yakazu_web.records.attempts.importing import PastAttempt
from yakazu_web.records.runs import importing as runs
from yakazu_web.records.runs.importing import PastRun
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.store import Store


def add(
    store: Store, key: str, past_attempts: Sequence[PastAttempt], past_runs: Sequence[PastRun]
) -> tuple[int, int]:
    """All or nothing. Says how many attempts and runs were new."""
    with store.reading() as db:
        now = store.now(db)
    for attempt in past_attempts:
        attempts.check(attempt)
    for run in past_runs:
        runs.check(run, now)
    with store.writing(locks.share) as db:
        player_id = players.find_and_hold(db, key)
        return attempts.add(db, player_id, past_attempts, now), runs.add(
            db, player_id, past_runs, now
        )
