"""What GET /api/records answers, for a whole batch of requests at once.

Most of a table is the same for everyone, so those who ask together share its queries and its JSON.
One more query finds each of their own attempts.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import Connection

from yakazu_web.records import standings
from yakazu_web.records.competition import labels, own, spread
from yakazu_web.records.store import Store
from yakazu_web.web.api.shapes import Label, Own, Solve


class Record(Solve):
    place: int


class Bar(BaseModel):
    from_ms: int
    to_ms: int
    count: int


class Table(BaseModel):
    puzzle: Label
    records: list[Record]
    listed: int = Field(description="How many named solves there are in all.")
    ranked: int = Field(description="How many ranked solves there are, named or not.")
    histogram: list[Bar] = Field(description="Of the ranked solves; about even on a log scale.")
    mine: Own | None
    beat: float | None = Field(description="The share of the other ranked solves that are slower.")


class Wanted(NamedTuple):
    board: str
    """The canonical reference, or the day's own if it is yet to be dealt."""
    seed: str | None
    limit: int


class _Shared(NamedTuple):
    members: bytes
    """JSON, less its closing brace."""
    times: spread.Spread


def tables(store: Store, asked: Sequence[tuple[str, Wanted]]) -> list[bytes]:
    """A `Table` for each key. Building a model for each row would take longer than the query."""
    with store.reading() as db:
        shared = {wanted: _shared(db, wanted) for wanted in {wanted for _, wanted in asked}}
        played = own.among(db, {key for key, _ in asked}, {wanted.board for wanted in shared})
        return [
            _reply(db, shared[wanted], played.get((key, wanted.board))) for key, wanted in asked
        ]


def _shared(db: Connection, wanted: Wanted) -> _Shared:
    entries = standings.table(db, wanted.board, wanted.limit)
    times = spread.of_board(db, wanted.board)
    members = {
        "puzzle": _label(labels.of_board(db, wanted.board, wanted.seed)),
        "records": [
            {"place": place, "name": name, "time_ms": ms, "finished_at": at, "solve": solve}
            for place, (name, ms, at, solve) in enumerate(entries, 1)
        ],
        "listed": times.listed,
        "ranked": times.ranked,
        "histogram": [
            {"from_ms": start, "to_ms": end, "count": count}
            for start, end, count in times.histogram()
        ],
    }
    return _Shared(to_json(members)[:-1], times)


def _reply(db: Connection, shared: _Shared, mine: own.Own | None) -> bytes:
    beat = None
    if mine and (result := mine.result) and result.place and result.time_ms is not None:
        beat = spread.share_beaten(db, mine.board, shared.times, result.time_ms)
    personal = to_json({"mine": Own.of(mine) if mine else None, "beat": beat})
    return shared.members + b"," + personal[1:]


@lru_cache(maxsize=400)
def _label(label: labels.Label) -> Label:
    return Label.of(label)
