"""Puzzles' tables and the atlas as their readers see them, for a whole batch of readers at once.

Most of a table is the same for everyone, so those who ask together share its queries and its JSON.
One more query finds each of their own attempts.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from yakazu_web.atlas.references import Reference
from yakazu_web.engine.game import Game
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.attempts.replies import OwnAttempt
from yakazu_web.records.leaderboards import distribution
from yakazu_web.records.leaderboards.distribution import Bar, Distribution
from yakazu_web.records.leaderboards.personal import EarlierTimes, earlier_times
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.ranking import places
from yakazu_web.records.ranking.places import Best, Record
from yakazu_web.records.replies import merged
from yakazu_web.records.storage.store import Store


class TableQuery(NamedTuple):
    puzzle: Reference
    board: str | None
    """None for a day that is yet to be dealt."""
    limit: int


class SharedPart(TypedDict):
    puzzle: Label
    records: list[Record]
    listed: Annotated[int, Field(description="How many named solves there are in all.")]
    ranked: Annotated[int, Field(description="How many ranked solves there are, named or not.")]
    histogram: Annotated[list[Bar], Field(description="Of the ranked; about even on a log scale.")]


class ReadersPart(TypedDict):
    mine: OwnAttempt | None
    beat: Annotated[float | None, Field(description="The share of other ranked solves it beats.")]
    earlier: Annotated[EarlierTimes | None, Field(description="Only for a ranked solve of a seed.")]


class PuzzleTable(SharedPart, ReadersPart):
    pass


class ChartState(TypedDict):
    number: int
    best: Best | None
    mine: OwnAttempt | None


class Atlas(TypedDict):
    charts: list[ChartState]


_ATLAS = TypeAdapter(Atlas)
"""Nearly twice as fast as `to_json`, which is slow to recognise an enum."""


def tables_as_json(store: Store, asked: Sequence[tuple[str, TableQuery]]) -> list[bytes]:
    """A `PuzzleTable` for each key and query."""
    with store.reading() as db:
        tables = {query: _table(db, query) for query in {query for _, query in asked}}
        boards = {query.board for query in tables if query.board}
        played = queries.among(db, {key for key, _ in asked}, boards)
        replies = []
        for key, query in asked:
            shared, times = tables[query]
            mine = played.get((key, query.board)) if query.board else None
            replies.append(merged(shared, _readers_part(db, times, mine)))
    return replies


def atlases_as_json(store: Store, asked: Sequence[tuple[str, Game]]) -> list[bytes]:
    """An `Atlas` for each key and game."""
    bests = {}
    played: dict[tuple[str, int | None], OwnAttempt] = {}
    with store.reading() as db:
        for game in {game for _, game in asked}:
            bests[game] = places.chart_bests(db, game)
            keys = {key for key, it in asked if it is game}
            played.update(queries.own_at_charts(db, keys, game).items())

    def atlas(key: str, game: Game) -> Atlas:
        return {
            "charts": [
                {"number": number, "best": best, "mine": played.get((key, puzzle_id))}
                for number, (puzzle_id, best) in enumerate(bests[game], 1)
            ]
        }

    return [_ATLAS.dump_json(atlas(*each)) for each in asked]


def _table(db: Connection, query: TableQuery) -> tuple[bytes, Distribution]:
    puzzle, board, limit = query
    times = distribution.of_board(db, board) if board else Distribution({}, listed=0)
    shared: SharedPart = {
        "puzzle": labels.label_of((labels.look_up(db, board) if board else None) or puzzle),
        "records": places.table(db, board, limit) if board else [],
        "listed": times.listed,
        "ranked": times.ranked,
        "histogram": times.histogram(),
    }
    return to_json(shared), times


def _readers_part(db: Connection, times: Distribution, mine: Attempt | None) -> ReadersPart:
    beat, earlier = None, None
    if mine and (result := mine.result) and result["place"] and result["time_ms"] is not None:
        beat = distribution.share_beaten(db, mine.board, times, result["time_ms"])
        earlier = earlier_times(db, mine)
    return {"mine": mine.reply() if mine else None, "beat": beat, "earlier": earlier}
