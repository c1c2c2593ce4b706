"""What outlasts a room: each player's finishes, which only they see, and a club's points."""

from typing import Annotated, Any, cast

from pydantic import Field
from sqlalchemy import Connection, Select, bindparam, func, select, update
from typing_extensions import TypedDict

from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.replies import Moment
from yakazu_web.records.rooms.room import Room, points_of
from yakazu_web.records.storage.inserts import insert_all_new, insert_or_add
from yakazu_web.records.storage.schema import assignments, race_points, race_results

_LATEST_ROWS = 10
_result = race_results.c
_IS_MINE = _result.player_id == THIS_PLAYER
_IS_WIN = (_result.place == 1) & (_result.racers > 1)
_MINE = select(*_result["started_at", "deal", "place", "racers", "time_ms"]).where(_IS_MINE)
_COUNTS = select(func.count(), func.count().filter(_IS_WIN)).where(_IS_MINE)
_MOVE_DOWN = update(race_results).where(
    _result.player_id == bindparam("player"), _result.started_at == bindparam("start")
)


class RaceResult(TypedDict):
    started_at: Moment
    deal: str
    place: int
    racers: int
    time_ms: int


class Races(TypedDict):
    finished: int
    won: Annotated[int, Field(description="Against at least one other racer.")]
    latest: Annotated[list[RaceResult], Field(description="Up to ten, newest first.")]


def keep(db: Connection, before: Room, after: Room) -> None:
    """Stores each new place. An earlier finish that is stored later moves others down."""
    had, places = before.places(), after.places()
    racers = sum((it.is_racing and not it.is_absent) or it.id in places for it in after.seats)
    racers += len(after.departed_times())
    new, moved = [], []
    for seat in after.seats:
        if seat.id not in places or places[seat.id] == had.get(seat.id):
            continue
        standing = {"place": places[seat.id], "racers": racers}
        if seat.id in had:
            moved.append({"player": seat.player_id, "start": after.starts_at, **standing})
        else:
            whose = {"player_id": seat.player_id, "started_at": after.starts_at}
            new.append({**whose, "deal": after.deal, "time_ms": seat.time_ms, **standing})
    insert_all_new(db, race_results, new, returning=("player_id",))
    if moved:
        db.execute(_MOVE_DOWN, moved)


def keep_club_points(db: Connection, before: Room, after: Room) -> None:
    """Adds what each racer has gained or lost. A new match takes nothing from the season."""
    if not after.club or after.earlier_rounds != before.earlier_rounds:
        return
    had, has = _points(before), _points(after)
    gains = {it: has[it] - had[it] for it in had.keys() & has.keys() if has[it] != had[it]}
    its_own = (assignments.c.club == after.club, assignments.c.room == after.code)
    if gains and (race := db.scalar(select(func.max(assignments.c.id)).where(*its_own))):
        rows = [{"player_id": it, "assignment_id": race, "points": gains[it]} for it in gains]
        insert_or_add(db, race_points, rows)


def _points(room: Room) -> dict[int, int]:
    places = room.places()
    return {seat.player_id: points_of(seat, places) for seat in room.seats}


def summary_of_races(db: Connection, key: str, game: str) -> Races:
    in_game = _result.deal.startswith(f"{game}/")
    finished, won = db.execute(_COUNTS.where(in_game), {"key": key}).one()
    latest = _read(db, key, _MINE.where(in_game).limit(_LATEST_ROWS))
    return Races(finished=finished, won=won, latest=latest)


def of_player(db: Connection, key: str) -> list[RaceResult]:
    return _read(db, key, _MINE)


def _read(db: Connection, key: str, wanted: Select[*tuple[Any, ...]]) -> list[RaceResult]:
    """Newest first."""
    found = db.execute(wanted.order_by(_result.started_at.desc()), {"key": key})
    return [cast(RaceResult, row._asdict()) for row in found]
