"""The hall of records, which holds charts and dailies, and a player's beaten bests on any board.

`ranking.hall_counts` keeps both current.
"""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, Row, Select, bindparam, exists, select, update
from typing_extensions import TypedDict

from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.ranking.places import (
    FASTEST,
    ORDER,
    ListedSolve,
    listed_solve,
    shared_places,
)
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.schema import (
    attempts,
    beaten_bests,
    hall_counts,
    players,
    puzzles,
    solves,
)
from yakazu_web.records.storage.store import Store

HALL_ROWS = 10
UNSEEN_ROWS = 100


class Leader(TypedDict):
    place: Annotated[int, Field(description="Equal counts share one.")]
    name: str
    count: int


class PlayerCounts(TypedDict):
    name: str
    bests: int
    ranked: int


class BeatenBest(TypedDict):
    puzzle: Label
    fell_at: Moment
    beaten: ListedSolve
    best: Annotated[ListedSolve, Field(description="The puzzle's best now.")]


class Hall(TypedDict):
    bests: Annotated[list[Leader], Field(description="Who holds the most bests.")]
    ranked: Annotated[list[Leader], Field(description="Who stands in the most tables.")]
    falls: Annotated[list[BeatenBest], Field(description="The latest, one for each puzzle.")]
    mine: PlayerCounts | None


class Lost(TypedDict):
    lost: list[BeatenBest]


def _leaders(by: str, then: str) -> Select[str, int]:
    return (
        select(players.c.name, hall_counts.c[by])
        .join_from(hall_counts, players)
        .where(hall_counts.c.game == bindparam("game"), hall_counts.c[by] > 0)
        .order_by(*(column.desc() for column in hall_counts.c[by, then, "player_id"]))
        .limit(HALL_ROWS)
    )


_MOST_BESTS, _MOST_RANKED = _leaders("bests", "listed"), _leaders("listed", "bests")
_MINE = (
    select(players.c.name, hall_counts.c.bests, hall_counts.c.listed)
    .join_from(hall_counts, players)
    .where(hall_counts.c.player_id == THIS_PLAYER, hall_counts.c.game == bindparam("game"))
    .where(hall_counts.c.listed > 0)
)

_best, _bests_attempt, _holder = solves.alias(), attempts.alias(), players.alias()
_later, _recent, _its_puzzle = beaten_bests.alias(), beaten_bests.alias(), puzzles.alias()
_BEATEN = (
    select(players.c.name, *solves.c[ORDER], _holder.c.name, *_best.c[ORDER])
    .add_columns(beaten_bests.c.fell_at, *labels.COLUMNS)
    .select_from(
        beaten_bests.join(solves)
        .join(attempts)
        .join(players)
        .join(puzzles, puzzles.c.id == beaten_bests.c.puzzle_id)
        .join(_best, _best.c.id == FASTEST)
        .join(_bests_attempt, _bests_attempt.c.id == _best.c.attempt_id)
        .join(_holder, _holder.c.id == _bests_attempt.c.player_id)
    )
    .order_by(beaten_bests.c.fell_at.desc(), beaten_bests.c.id.desc())
)
_LATEST = _BEATEN.where(
    beaten_bests.c.id.in_(
        select(_recent.c.id)
        .where(
            _recent.c.game == bindparam("game"),
            exists().where(_its_puzzle.c.id == _recent.c.puzzle_id, _its_puzzle.c.in_hall),
            ~exists().where(_later.c.puzzle_id == _recent.c.puzzle_id, _later.c.id > _recent.c.id),
        )
        .order_by(_recent.c.fell_at.desc(), _recent.c.id.desc())
        .limit(HALL_ROWS)
    )
)
_IS_UNSEEN = (attempts.c.player_id == THIS_PLAYER) & ~beaten_bests.c.seen
_UNSEEN = _BEATEN.where(_IS_UNSEEN).limit(UNSEEN_ROWS)


def of_game(store: Store, key: str, game: str) -> Hall:
    asked = {"key": key, "game": game}
    with store.reading() as db:
        mine = db.execute(_MINE, asked).first()
        return Hall(
            bests=_placed(db, _MOST_BESTS, game),
            ranked=_placed(db, _MOST_RANKED, game),
            falls=list(map(_beaten_best, db.execute(_LATEST, asked))),
            mine=PlayerCounts(name=mine[0], bests=mine[1], ranked=mine[2]) if mine else None,
        )


def unseen(store: Store, key: str) -> Lost:
    """This player's beaten bests that they have not yet seen, newest first."""
    with store.reading() as db:
        rows = db.execute(_UNSEEN, {"key": key})
        return Lost(lost=list(map(_beaten_best, rows)))


def mark_seen(store: Store, key: str, solve_ids: Collection[int]) -> None:
    """Only those that were shown, so that one beaten a moment later is not missed."""
    mine = select(solves.c.id).join(attempts).where(attempts.c.player_id == THIS_PLAYER)
    shown = beaten_bests.c.solve_id.in_(mine.where(solves.c.id.in_(solve_ids)))
    with store.writing() as db:
        db.execute(update(beaten_bests).where(shown).values(seen=True), {"key": key})


def _placed(db: Connection, query: Select[str, int], game: str) -> list[Leader]:
    rows = db.execute(query, {"game": game}).all()
    placed = zip(shared_places([count for _, count in rows]), rows, strict=True)
    return [Leader(place=place, name=name, count=count) for place, (name, count) in placed]


def _beaten_best(row: Row[*tuple[Any, ...]]) -> BeatenBest:
    puzzle = labels.label_of(labels.label(row.board, row.origin))
    beaten, best = listed_solve(*row[:4]), listed_solve(*row[4:8])
    return BeatenBest(puzzle=puzzle, fell_at=row.fell_at, beaten=beaten, best=best)
