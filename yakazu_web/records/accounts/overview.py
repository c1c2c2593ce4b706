"""A player as they see themselves: on their own page, and in their browser's cards."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import Chart, charts_of
from yakazu_web.atlas.references import Daily
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.records import players
from yakazu_web.records.attempts import listing, queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.attempts.replies import ListsSolves, OwnAttempt
from yakazu_web.records.clubs import queries as clubs
from yakazu_web.records.clubs.queries import ClubSummary
from yakazu_web.records.days import Streak
from yakazu_web.records.leaderboards import daily, profiles
from yakazu_web.records.puzzles.labels import ChartLabel, Label, chart_label_if_any, label_of
from yakazu_web.records.ranking import places
from yakazu_web.records.replies import Board
from yakazu_web.records.rooms.results import Races, summary_of_races
from yakazu_web.records.runs.queries import RecentRun, history
from yakazu_web.records.sets import queries as sets
from yakazu_web.records.sets.queries import SetSummary
from yakazu_web.records.storage.store import Store


class SolveCounts(TypedDict):
    charts: Annotated[int, Field(description="How many the atlas holds.")]
    charts_solved: int
    solved: int
    ranked: int
    bests: Annotated[int, Field(description="On charts and dailies, or ahead of another name.")]


class Progress(SolveCounts):
    streak: Streak
    achievements: Annotated[profiles.Achievements, Field(description="Listed or not.")]
    runs: Annotated[list[RecentRun], Field(description="Up to ten, newest first.")]
    races: Races


class LabelledAttempt(OwnAttempt):
    puzzle: Label


class Me(TypedDict):
    name: str | None
    banned: bool
    has_code: bool
    has_page: Annotated[bool, Field(description="Whether `/players/NAME` shows them.")]
    lists_solves: ListsSolves
    games: dict[str, Progress]
    solves: Annotated[list[LabelledAttempt], Field(description="Newest first.")]
    sets: Annotated[list[SetSummary], Field(description="Not those of clubs.")]
    clubs: list[ClubSummary]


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
        now, player_id = store.now(db), players.find(db, key)
        profile, streaks = players.profile(db, key), daily.streaks(db, key, now)
        achieved = profiles.achievements(db, player_id, now, only_listed=False)
        solves = [each for each in queries.everything(db, key) if each.result]
        contested = places.contested(db, [each.puzzle_id for each in solves if each.is_best])
        return Me(
            name=profile.name,
            banned=profile.banned,
            has_code=profile.has_code,
            has_page=profiles.is_public(db, player_id),
            lists_solves=listing.is_on(db, key),
            games={
                name: Progress(
                    **_counts(game, solves, contested),
                    streak=streaks[name],
                    achievements=achieved[name],
                    runs=history(db, key, name, now),
                    races=summary_of_races(db, key, name),
                )
                for name, game in GAMES.items()
            },
            solves=list(map(_labelled, solves)),
            sets=sets.of_player(db, key),
            clubs=clubs.of_player(db, key),
        )


def recovered(store: Store, key: str) -> Recovered:
    with store.reading() as db:
        now, name = store.now(db), players.profile(db, key).name
        cards = [browser_attempt(each, now) for each in queries.everything(db, key)]
    return Recovered(name=name, cards=cards)


def _counts(game: Game, solves: Sequence[Attempt], contested: set[int]) -> SolveCounts:
    in_game = [each for each in solves if each.label.game is game]
    results = [each.result for each in in_game if each.result]
    return SolveCounts(
        charts=len(charts_of(game)),
        charts_solved=sum(isinstance(each.label, Chart) for each in in_game),
        solved=len(results),
        ranked=sum(result["ranked"] and not result["hidden"] for result in results),
        bests=sum(
            each.is_best and (isinstance(each.label, Chart | Daily) or each.puzzle_id in contested)
            for each in in_game
        ),
    )


def _labelled(attempt: Attempt) -> LabelledAttempt:
    return {**attempt.reply(), "puzzle": label_of(attempt.label)}


def browser_attempt(attempt: Attempt, now: int) -> BrowserAttempt:
    return {
        **_labelled(attempt),
        "board": attempt.board,
        "chart": chart_label_if_any(attempt.label),
        "elapsed_ms": attempt.start.elapsed(now),
    }
