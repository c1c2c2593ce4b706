"""A player as they see themselves: on their own page, and in their browser's cards."""

from collections.abc import Sequence
from math import log
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import Chart, charts_of
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.records import players
from yakazu_web.records.attempts import listing, queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.attempts.replies import ListsSolves, OwnAttempt
from yakazu_web.records.days import Streak
from yakazu_web.records.leaderboards import daily
from yakazu_web.records.par import pars
from yakazu_web.records.par.model import PACE_SOLVES, Pace, pace
from yakazu_web.records.puzzles.labels import ChartLabel, Label, chart_label_if_any, label_of
from yakazu_web.records.replies import Board
from yakazu_web.records.sets import queries as sets
from yakazu_web.records.sets.queries import SetSummary
from yakazu_web.records.storage.store import Store


class Progress(TypedDict):
    charts: Annotated[int, Field(description="How many the atlas holds.")]
    charts_solved: int
    solved: int
    ranked: int
    bests: Annotated[int, Field(description="On any board; the hall counts charts and dailies.")]
    streak: Streak
    pace: Annotated[Pace | None, Field(description="Null until there are three ranked solves.")]


class LabelledAttempt(OwnAttempt):
    puzzle: Label


class Me(TypedDict):
    name: str | None
    banned: bool
    has_code: bool
    lists_solves: ListsSolves
    games: dict[str, Progress]
    solves: Annotated[list[LabelledAttempt], Field(description="Newest first.")]
    sets: list[SetSummary]


class BrowserAttempt(LabelledAttempt):
    """An attempt as a browser keeps it. Its clock has started, so its board can be shown."""

    board: Board
    chart: ChartLabel | None
    elapsed_ms: int


class Recovered(TypedDict):
    name: str | None
    cards: list[BrowserAttempt]


def me(store: Store, key: str) -> Me:
    with store.reading() as db:
        profile, streaks = players.profile(db, key), daily.streaks(db, key, store.now(db))
        solves = [each for each in queries.everything(db, key) if each.result]
        return Me(
            name=profile.name,
            banned=profile.banned,
            has_code=profile.has_code,
            lists_solves=listing.is_on(db, key),
            games={
                name: _progress(db, game, solves, streaks[name]) for name, game in GAMES.items()
            },
            solves=list(map(_labelled, solves)),
            sets=sets.of_player(db, key),
        )


def recovered(store: Store, key: str) -> Recovered:
    with store.reading() as db:
        now, name = store.now(db), players.profile(db, key).name
        cards = [browser_attempt(each, now) for each in queries.everything(db, key)]
    return Recovered(name=name, cards=cards)


def _progress(db: Connection, game: Game, solves: Sequence[Attempt], streak: Streak) -> Progress:
    in_game = [each for each in solves if each.label.game is game]
    results = [each.result for each in in_game if each.result]
    return Progress(
        charts=len(charts_of(game)),
        charts_solved=sum(isinstance(each.label, Chart) for each in in_game),
        solved=len(results),
        ranked=sum(result["ranked"] and not result["hidden"] for result in results),
        bests=sum(each.is_best for each in in_game),
        streak=streak,
        pace=_pace(db, in_game),
    )


def _pace(db: Connection, played: Sequence[Attempt]) -> Pace | None:
    """Against today's pars. `played` is newest first."""
    times = [
        (each.board, result["time_ms"])
        for each in played
        if (result := each.result)
        and result["ranked"]
        and not result["hidden"]
        and result["time_ms"]
    ][: 2 * PACE_SOLVES]
    par_of = pars.of_boards(db, [board for board, _ in times])
    return pace([log(ms / par_of[board]["par_ms"]) for board, ms in times if board in par_of])


def _labelled(attempt: Attempt) -> LabelledAttempt:
    return {**attempt.reply(), "puzzle": label_of(attempt.label)}


def browser_attempt(attempt: Attempt, now: int) -> BrowserAttempt:
    return {
        **_labelled(attempt),
        "board": attempt.board,
        "chart": chart_label_if_any(attempt.label),
        "elapsed_ms": attempt.start.elapsed(now),
    }
