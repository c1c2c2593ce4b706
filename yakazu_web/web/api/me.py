"""The player's own page: progress, name, recovery code, exports, and being forgotten."""

from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import Annotated, Literal

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import Chart, charts_of
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.records import days, players, sets
from yakazu_web.records.accounts import forgetting, recovery
from yakazu_web.records.attempts import commands, progress, queries
from yakazu_web.records.leaderboards import daily
from yakazu_web.records.par import model
from yakazu_web.records.runs import queries as run_queries
from yakazu_web.records.sets.queries import Heading
from yakazu_web.records.spreadsheet import timestamp, write_csv
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.long_replies import streamed_json, with_field
from yakazu_web.web.api.runs import ExportedRun, exported_run
from yakazu_web.web.api.schemas import Attempt, Board, Moment, attempt_of, label_of
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, stores_nothing

router = schemas.api_router("player")

_LOGS_AT_ONCE = 20
_COLUMNS = (
    *("finished_at", "game", "puzzle", "size", "level"),
    *("time_ms", "ranked", "reason", "name", "place", "par_ms", "medal"),
)


class Pace(TypedDict):
    """Shares of par: 0.8 is a fifth quicker than it."""

    recent: Annotated[float, Field(description="The median of up to ten latest ranked solves.")]
    earlier: Annotated[float | None, Field(description="Of as many before those.")]


class Progress(TypedDict):
    charts: Annotated[int, Field(description="How many the atlas holds.")]
    charts_solved: int
    solved: int
    ranked: int
    bests: Annotated[int, Field(description="On any board; the hall counts charts and dailies.")]
    streak: schemas.Streak
    pace: Annotated[Pace | None, Field(description="Null until there are three ranked solves.")]


class LabelledAttempt(Attempt):
    puzzle: schemas.Label


class SetHeading(TypedDict):
    id: str
    title: str
    code: str
    is_maker: bool
    name: Annotated[str | None, Field(description="This player's, in the set.")]


class Me(TypedDict):
    name: str | None
    banned: bool
    has_code: bool
    games: dict[str, Progress]
    solves: Annotated[list[LabelledAttempt], Field(description="Newest first.")]
    sets: list[SetHeading]


class Named(BaseModel):
    name: schemas.TypedName


class AllClaimed(TypedDict):
    name: str | None
    claimed: Annotated[int, Field(description="How many solves this claimed.")]


class Code(BaseModel):
    code: str = Field(max_length=200, examples=["7K3M-X2AB-94QD-HHV0-T5RE-N81C"])


class BrowserAttempt(LabelledAttempt):
    """An attempt as a browser keeps it. Its clock has started, so its board can be shown."""

    board: Board
    chart: schemas.ChartLabel | None
    elapsed_ms: int


class Recovered(TypedDict):
    name: str | None
    cards: list[BrowserAttempt]


class ExportedAttempt(BrowserAttempt):
    started_at: Moment
    moves: Sequence[tuple[int, int, int]] | None


class Export(TypedDict):
    format: Literal["yakazu-web-player"]
    version: Literal[1]
    exported_at: Moment
    name: str | None
    attempts: list[ExportedAttempt]
    runs: list[ExportedRun]
    sets: list[SetHeading]


class ForgetRequest(BaseModel):
    confirm: Literal[True]


class Forgotten(BaseModel):
    forgotten: Literal[True] = True


@router.get("/me")
def me(store: StoreDep, player: PlayerDep) -> Me:
    """This player's progress, and every first solve."""
    with store.reading() as db:
        profile, joined = players.profile(db, player), sets.of_player(db, player)
        solves = [each for each in queries.everything(db, player) if each.result]
        streaks = daily.streaks(db, player, store.now(db))
        paces = {name: progress.pace(db, solves, game) for name, game in GAMES.items()}
    return Me(
        name=profile.name,
        banned=profile.banned,
        has_code=profile.has_code,
        games={
            name: _progress(game, solves, streaks[name], paces[name])
            for name, game in GAMES.items()
        },
        solves=list(map(_labelled, solves)),
        sets=list(map(_set_heading, joined)),
    )


@router.post("/me/name")
def rename(body: Named, store: StoreDep, player: PlayerDep) -> Named:
    """Every table follows, and the old name falls free."""
    return Named(name=players.rename(store, player, body.name))


@router.post("/me/claim")
@stores_nothing
def claim_all(body: schemas.ClaimRequest, store: StoreDep, player: PlayerDep) -> AllClaimed:
    """Enters each of this player's unclaimed ranked solves in its table."""
    claimed = commands.claim_all(store, player, body.name)
    with store.reading() as db:
        return AllClaimed(name=players.profile(db, player).name, claimed=claimed)


@router.post("/me/code")
def new_code(store: StoreDep, player: PlayerDep) -> Code:
    """A recovery code, in place of any earlier one. It cannot be shown again."""
    return Code(code=recovery.new_code(store, player))


@router.post("/me/recover")
def recover(body: Code, store: StoreDep, player: PlayerDep) -> Recovered:
    """Joins this browser to the code's player. Of two attempts at a puzzle, the earlier stays."""
    recovery.redeem(store, player, body.code)
    with store.reading() as db:
        now, name = store.now(db), players.profile(db, player).name
        played = queries.everything(db, player)
    return Recovered(name=name, cards=[_browser_attempt(each, now) for each in played])


@router.get("/me/export.json", response_model=Export)
@heavy
def export_everything(store: StoreDep, player: PlayerDep) -> Response:
    """Every attempt with its moves. The server never reads such a file back."""
    with store.reading() as db:
        now, name = store.now(db), players.profile(db, player).name
        played, joined = queries.everything(db, player), sets.of_player(db, player)
        runs = run_queries.everything(db, player)
    heading = {"format": "yakazu-web-player", "version": 1, "exported_at": now, "name": name}
    response = streamed_json(
        {**heading, "sets": list(map(_set_heading, joined))},
        attempts=_exported(store, played, now),
        runs=map(exported_run, runs),
    )
    response.headers.update(_attachment("yakazu-player.json"))
    return response


@router.get(
    "/me/export.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
@heavy
def export_times(store: StoreDep, player: PlayerDep) -> Response:
    """A row for each first solve."""
    with store.reading() as db:
        played = queries.everything(db, player)
    text = StringIO()
    write_csv(text, _COLUMNS, _rows(played))
    # Without a byte-order mark, Excel misreads any name that is not ASCII.
    data = text.getvalue().encode("utf-8-sig")
    return Response(data, headers=_attachment("yakazu-times.csv"), media_type="text/csv")


@router.post("/me/forget")
@stores_nothing
def forget(body: ForgetRequest, store: StoreDep, player: PlayerDep) -> Forgotten:
    """Removes this player's name, attempts, solves and replays, for every joined browser."""
    forgetting.forget(store, player)
    return Forgotten()


def _progress(
    game: Game, solves: Sequence[queries.Attempt], streak: days.Streak, pace: model.Pace | None
) -> Progress:
    in_game = [each for each in solves if each.label.game is game]
    results = [each.result for each in in_game if each.result]
    return Progress(
        charts=len(charts_of(game)),
        charts_solved=sum(isinstance(each.label, Chart) for each in in_game),
        solved=len(results),
        ranked=sum(result.ranked and not result.hidden for result in results),
        bests=sum(result.is_best for result in results),
        streak=schemas.streak_of(streak),
        pace=Pace(recent=pace.recent, earlier=pace.earlier) if pace else None,
    )


def _set_heading(it: Heading) -> SetHeading:
    return SetHeading(id=it.id, title=it.title, code=it.code, is_maker=it.is_maker, name=it.name)


def _labelled(attempt: queries.Attempt) -> LabelledAttempt:
    return {**attempt_of(attempt), "puzzle": label_of(attempt.label)}


def _browser_attempt(attempt: queries.Attempt, now: int) -> BrowserAttempt:
    return {
        **_labelled(attempt),
        "board": attempt.board,
        "chart": schemas.chart_label_of(attempt.label),
        "elapsed_ms": attempt.start.elapsed(now),
    }


def _exported(store: Store, played: Sequence[queries.Attempt], now: int) -> Iterator[bytes]:
    for first in range(0, len(played), _LOGS_AT_ONCE):
        some = played[first : first + _LOGS_AT_ONCE]
        with store.reading() as db:
            logs = queries.packed_moves(db, [it.id for it in some if it.result])
        for it in some:
            fields = {**_browser_attempt(it, now), "started_at": it.start.started_at}
            yield with_field(fields, "moves", as_json(logs[it.id]) if it.id in logs else b"null")


def _rows(played: Iterable[queries.Attempt]) -> Iterable[tuple[object, ...]]:
    for attempt in played:
        if result := attempt.result:
            label = label_of(attempt.label)
            puzzle = (label["game"], label["reference"], label["size"], label["level"])
            outcome = (result.time_ms, result.ranked, result.reason, result.name, result.place)
            yield timestamp(result.finished_at), *puzzle, *outcome, result.par_ms, result.medal


def _attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
