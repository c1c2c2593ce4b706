"""What a player has achieved in each game: all of it for them, and what they listed for others."""

import datetime
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, Row, and_, bindparam, exists, func, select, true
from typing_extensions import TypedDict

from yakazu_web.atlas.ladders import ladders_of
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.records.days import day_of
from yakazu_web.records.errors import MissingError, RecordError
from yakazu_web.records.ladders import queries as rated
from yakazu_web.records.ladders.queries import Bests, RatingPoint
from yakazu_web.records.ladders.replies import Rating, rating_reply
from yakazu_web.records.names import read_name
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.ranking.ladder_bests import ALL_TIME
from yakazu_web.records.ranking.places import FASTEST
from yakazu_web.records.runs.queries import BEST_FIRST, RunScore, counts
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import attempts, ladder_bests, players, puzzles, runs, solves
from yakazu_web.records.storage.store import Store

RECORD_ROWS = 10
PLOTTED = 60

_PLAYER = bindparam("player", type_=players.c.id.type)
_LISTED_SOLVES = attempts.join(solves).join(puzzles, puzzles.c.id == solves.c.puzzle_id)
_IS_THEIRS = (attempts.c.player_id == _PLAYER) & solves.c.listed
_LISTED = (
    select(puzzles.c.game, func.count())
    .select_from(_LISTED_SOLVES)
    .where(_IS_THEIRS)
    .group_by(puzzles.c.game)
)
_RECORDS = (
    select(puzzles.c.game, solves.c.time_ms, *labels.COLUMNS)
    .select_from(_LISTED_SOLVES)
    .where(_IS_THEIRS, puzzles.c.in_hall, solves.c.id == FASTEST)
    .order_by(solves.c.finished_at.desc(), solves.c.id.desc())
)
_rated = schema.rated.c
_BEST_BOARDS = (
    select(_rated.game, _rated.ladder, *labels.COLUMNS)
    .select_from(schema.rated.join(attempts).join(puzzles))
    .join(
        ladder_bests,
        and_(*(_rated[it] == ladder_bests.c[it] for it in ("player_id", "game", "ladder"))),
    )
    .where(_rated.player_id == _PLAYER, _rated.listed, _rated.time_ms == ladder_bests.c.best_ms)
    .where(ladder_bests.c.week == ALL_TIME)
)
_IS_PUBLIC = players.c.banned_at.is_(None) & (
    exists().where(
        attempts.c.player_id == players.c.id, solves.c.attempt_id == attempts.c.id, solves.c.listed
    )
    | exists().where(runs.c.player_id == players.c.id, runs.c.listed, counts(runs))
)
_PUBLIC = select(players.c.id, players.c.name).where(_IS_PUBLIC)


class PastRating(TypedDict):
    date: datetime.date
    rating: int


class LadderBest(TypedDict):
    id: str
    size: str
    best_ms: int
    average_ms: Annotated[int | None, Field(description="The best average of five.")]
    puzzle: Annotated[Label | None, Field(description="The best's board. Only on a public page.")]


class HeldRecord(TypedDict):
    puzzle: Label
    time_ms: int


class Achievements(TypedDict):
    rating: Rating | None
    ratings: Annotated[list[PastRating], Field(description="Up to 60, from the first to now.")]
    ladders: Annotated[list[LadderBest], Field(description="Those with a time, easiest first.")]
    listed: Annotated[int, Field(description="How many solves are listed.")]
    records: Annotated[int, Field(description="How many charts and dailies they lead.")]
    latest_records: Annotated[list[HeldRecord], Field(description="Up to ten, newest first.")]
    best_run: RunScore | None


class PublicPlayer(TypedDict):
    name: str
    games: dict[str, Achievements]


def public(store: Store, name: str) -> PublicPlayer:
    """Someone who has listed nothing, or is banned, is refused as an unknown name is."""
    missing = MissingError("no_such_player", Message("player-refused-missing"))
    try:
        name_key = read_name(name).key
    except RecordError:
        raise missing from None
    with store.reading() as db:
        if not (player := db.execute(_PUBLIC.where(players.c.name_key == name_key)).first()):
            raise missing
        games = achievements(db, player.id, store.now(db), only_listed=True)
    return PublicPlayer(name=player.name, games=games)


def is_public(db: Connection, player_id: int | None) -> bool:
    return bool(db.execute(_PUBLIC.where(players.c.id == player_id)).first())


def achievements(
    db: Connection, player_id: int | None, now: int, *, only_listed: bool
) -> dict[str, Achievements]:
    whose = {"player": player_id}
    listed = dict(db.execute(_LISTED, whose).all())
    all_records = db.execute(_RECORDS, whose).all()
    best_boards = db.execute(_BEST_BOARDS, whose).all() if only_listed else []
    boards = {(it.game, it.ladder): _label_in(it) for it in best_boards}
    is_shown = runs.c.listed if only_listed else true()
    best_run = (
        select(runs.c.solved, runs.c.time_ms)
        .where(runs.c.player_id == _PLAYER, counts(runs), runs.c.closes_at <= now, is_shown)
        .order_by(*BEST_FIRST)
        .limit(1)
    )

    def in_game(game: Game) -> Achievements:
        records = [it for it in all_records if it.game == game.name]
        ratings = rated.ratings_over_time(db, player_id, game.name, now, only_listed=False)
        if only_listed and player_id:
            ratings = _public_ratings(db, player_id, game, ratings, now)
            bests = rated.listed_bests(db, player_id, game.name)
        else:
            bests = rated.own_bests(db, player_id, game.name)
        run = db.execute(best_run.where(runs.c.game == game.name), whose).first()
        return Achievements(
            rating=rating_reply(ratings[-1].rating) if ratings else None,
            ratings=_plotted(ratings),
            ladders=_ladder_bests(game, bests, boards),
            listed=listed.get(game.name, 0),
            records=len(records),
            latest_records=list(map(_held_record, records[:RECORD_ROWS])),
            best_run=RunScore(solved=run.solved, time_ms=run.time_ms) if run else None,
        )

    return {name: in_game(game) for name, game in GAMES.items()}


def _public_ratings(
    db: Connection, player_id: int, game: Game, whole: list[RatingPoint], now: int
) -> list[RatingPoint]:
    """After each listed solve, and now. A point for an unlisted one would give its time away."""
    points = rated.ratings_over_time(db, player_id, game.name, now, only_listed=True)
    if points and points[-1] != whole[-1]:
        points.append(whole[-1]._replace(at=now))
    return points


def _plotted(points: list[RatingPoint]) -> list[PastRating]:
    if len(points) > PLOTTED:
        points = [points[at * (len(points) - 1) // (PLOTTED - 1)] for at in range(PLOTTED)]
    return [PastRating(date=day_of(it.at), rating=round(it.rating.value)) for it in points]


def _ladder_bests(
    game: Game, bests: dict[str, Bests], boards: dict[tuple[str, str], Label]
) -> list[LadderBest]:
    return [
        LadderBest(
            id=ladder.id,
            size=str(ladder.size),
            best_ms=best_ms,
            average_ms=it["average_ms"],
            puzzle=boards.get((game.name, ladder.id)),
        )
        for ladder in ladders_of(game)
        if (it := bests.get(ladder.id)) and (best_ms := it["best_ms"])
    ]


def _held_record(row: Row[*tuple[Any, ...]]) -> HeldRecord:
    return HeldRecord(puzzle=_label_in(row), time_ms=row.time_ms)


def _label_in(row: Row[*tuple[Any, ...]]) -> Label:
    return labels.label_of(labels.label(row.board, row.origin))
