"""What a player reads of the ladders: how they stand, the tables, and their live board."""

from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import Connection, func, select
from typing_extensions import TypedDict

from yakazu_web.atlas.ladders import Ladder, RatedBoard, ladders_of
from yakazu_web.atlas.workload import Workload
from yakazu_web.engine.game import Game
from yakazu_web.records import players
from yakazu_web.records.attempts import queries as attempt_queries
from yakazu_web.records.attempts import rated
from yakazu_web.records.attempts.replies import Started
from yakazu_web.records.days import start_of_week, week_of
from yakazu_web.records.ladders import queries, rating
from yakazu_web.records.ladders.queries import Bests
from yakazu_web.records.ladders.rating import PARS_ALLOWED
from yakazu_web.records.ladders.replies import Pacer, Rating, rating_reply
from yakazu_web.records.leaderboards.pacers import pacers_for
from yakazu_web.records.par import pars
from yakazu_web.records.ranking.ladder_bests import ALL_TIME
from yakazu_web.records.ranking.places import shared_places
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import ladder_bests
from yakazu_web.records.storage.store import Store

TABLE_ROWS = 50

Period = Literal["week", "all"]
Order = Literal["single", "average"]


class Standing(Bests):
    """The player's own bests, listed or not. `solves` leaves out failures."""

    rating: Annotated[int | None, Field(description="In this game.")]


class LadderSummary(TypedDict):
    id: str
    deal: Annotated[str, Field(description="Its game, size and level.")]
    par_ms: Annotated[int, Field(description="Of a typical board.")]
    you: Standing


class LiveLadder(TypedDict):
    game: str
    ladder: str


class Ladders(TypedDict):
    ladders: list[LadderSummary]
    rating: Rating | None
    live: Annotated[LiveLadder | None, Field(description="Where any start would resume.")]


class LadderRow(TypedDict):
    place: int
    name: str
    best_ms: int
    average_ms: int | None
    is_you: bool


class LadderTable(TypedDict):
    rows: Annotated[list[LadderRow], Field(description="The first 50, and then your own.")]
    you: Annotated[Standing, Field(description="In this period.")]


class RatedTerms(LiveLadder):
    par_ms: int
    limit_ms: Annotated[int, Field(description="The solve fails once it has taken this long.")]
    pacers: list[Pacer]


class RatedStart(Started):
    rated: RatedTerms


def start(
    store: Store, key: str, ladder: Ladder, dealt: RatedBoard | None = None
) -> RatedStart | None:
    """None if the stock is empty, and a board must be dealt."""
    if not (live := rated.start(store, key, ladder, dealt)):
        return None
    with store.reading() as db:
        attempt = attempt_queries.owned(db, key, live.attempt_id)
        terms = RatedTerms(
            game=live.game,
            ladder=live.ladder,
            par_ms=live.par_ms,
            limit_ms=PARS_ALLOWED * live.par_ms,
            pacers=pacers_for(db, live),
        )
        return {**attempt.started(None, store.now(db), ticket=None), "rated": terms}


def overview(store: Store, key: str, game: Game) -> Ladders:
    rated.settle(store, key)
    with store.reading() as db:
        player_id = players.find(db, key)
        bests, live = queries.own_bests(db, player_id, game.name), queries.unsettled(db, player_id)
        own = queries.rating_of(db, player_id, game.name)
    ladders = [
        LadderSummary(
            id=it.id,
            deal=it.deal,
            par_ms=pars.estimated(store, game.name, Workload(it.work, 0))["par_ms"],
            you=_standing(bests.get(it.id), own),
        )
        for it in ladders_of(game)
    ]
    return Ladders(
        ladders=ladders,
        rating=rating_reply(own) if own else None,
        live=LiveLadder(game=live.game, ladder=live.ladder) if live else None,
    )


def table(store: Store, key: str, ladder: Ladder, period: Period, by: Order) -> LadderTable:
    rated.settle(store, key)
    with store.reading() as db:
        player_id, game = players.find(db, key), ladder.game.name
        week = week_of(store.now(db)) if period == "week" else ALL_TIME
        bests = queries.own_bests(db, player_id, game, since=start_of_week(week)).get(ladder.id)
        return LadderTable(
            rows=_rows(db, player_id, ladder, week, by),
            you=_standing(bests, queries.rating_of(db, player_id, game)),
        )


def _standing(bests: Bests | None, own: rating.Rating | None) -> Standing:
    bests = bests or Bests(solves=0, best_ms=None, average_ms=None)
    return {**bests, "rating": round(own.value) if own else None}


def _rows(
    db: Connection, player_id: int | None, ladder: Ladder, week: int, by: Order
) -> list[LadderRow]:
    """Equal times share a place."""
    best = ladder_bests.c
    time_ms = best.best_ms if by == "single" else best.average_ms
    in_table = best.game == ladder.game.name, best.ladder == ladder.id, best.week == week
    listed = (
        select(time_ms.label("ms"), schema.players.c.name)
        .add_columns(*best["player_id", "best_ms", "average_ms"])
        .join_from(ladder_bests, schema.players)
        .where(*in_table, time_ms.is_not(None))
    )
    top = db.execute(listed.order_by(time_ms, best.player_id).limit(TABLE_ROWS)).all()
    placed = list(zip(shared_places([row.ms for row in top]), top, strict=True))
    is_below = player_id is not None and all(row.player_id != player_id for row in top)
    if is_below and (own := db.execute(listed.where(best.player_id == player_id)).first()):
        ahead = db.execute(select(func.count()).where(*in_table, time_ms < own.ms)).scalar_one()
        placed.append((ahead + 1, own))
    return [
        LadderRow(
            place=place,
            name=row.name,
            best_ms=row.best_ms,
            average_ms=row.average_ms,
            is_you=row.player_id == player_id,
        )
        for place, row in placed
    ]
