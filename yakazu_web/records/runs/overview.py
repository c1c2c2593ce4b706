"""What the run's page shows: a player's best and history, and the tables."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.records.players import profile
from yakazu_web.records.runs import queries, rules
from yakazu_web.records.runs.queries import RecentRun, RunResult, RunUnderWay, Snapshot, result_of
from yakazu_web.records.runs.rules import Period
from yakazu_web.records.runs.tables import RunLine, table
from yakazu_web.records.storage.store import Store


class Runs(TypedDict):
    limit_ms: int
    name: str | None
    running: RunUnderWay | None
    best: RunResult | None
    claimable: Annotated[
        RunResult | None, Field(description="Your best of the period, if it is not listed.")
    ]
    today: Annotated[list[RunLine], Field(description="The first ten, and you.")]
    rows: Annotated[list[RunLine], Field(description="The same, for the period.")]
    history: Annotated[list[RecentRun], Field(description="Your latest ten, newest first.")]


class EndedRun(Runs):
    result: RunResult


def overview(
    store: Store, key: str, game: str, period: Period = Period.TODAY
) -> tuple[Runs, Snapshot | None]:
    """The reply, and the run that is under way with the boards that are still hidden."""
    with store.reading() as db:
        now, player = store.now(db), profile(db, key)
        running, best = queries.running(db, key, game, now), queries.best(db, key, game, now)
        to_list = queries.to_list(db, key, game, period, now)
        is_claimable = to_list and not (to_list.listed or player.banned)
        today = table(db, key, game, Period.TODAY.start(now))
        return {
            "limit_ms": rules.LIMIT_MS,
            "name": player.name,
            "running": running.reply() if running else None,
            "best": result_of(best) if best else None,
            "claimable": result_of(to_list) if to_list and is_claimable else None,
            "today": today,
            "rows": today if period is Period.TODAY else table(db, key, game, period.start(now)),
            "history": queries.history(db, key, game, now),
        }, running
