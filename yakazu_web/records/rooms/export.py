"""A match's results as a spreadsheet, for the room's host."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, select

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.audience import Sight
from yakazu_web.records.rooms import queries, rules
from yakazu_web.records.rooms.room import Room, Seat, points_for, points_of
from yakazu_web.records.spreadsheet import csv_file
from yakazu_web.records.storage.schema import rounds
from yakazu_web.records.storage.store import Store


class _Result(NamedTuple):
    """One racer's, in one round."""

    time_ms: int | None = None
    place: int | None = None
    unplaced: str | None = None

    @property
    def time(self) -> timedelta | None:
        """Written h:mm:ss, which a spreadsheet of any language reads as a time."""
        return None if self.time_ms is None else timedelta(seconds=self.time_ms // 1000)

    @property
    def points(self) -> int | None:
        """None if it is not known: 1.1.0 kept no places."""
        if self.time_ms is not None and not self.place and not self.unplaced:
            return None
        return points_for(self.place, self.unplaced)


_Rounds = dict[int, dict[int, _Result]]
"""By the round's number in the match, and then by seat."""


def csv_of(store: Store, code: str, key: str) -> bytes:
    with store.reading() as db:
        found = queries.read(store, db, code)
        room, seat = found.room, found.seat_of(key)
        queries.check_found(room, seat, code)
        if queries.sight_of(room, seat, code) is not Sight.EVERYTHING:
            raise rules.not_host()
        return _csv(room, _rounds_of(db, room))


def _rounds_of(db: Connection, room: Room) -> _Rounds:
    played: _Rounds = {}
    kept = select(*rounds.c["number", "seat_id", "time_ms", "place", "unplaced"])
    kept = kept.where(rounds.c.code == room.code).order_by(rounds.c.number)
    for number, seat_id, *result in db.execute(kept):
        played.setdefault(number - room.earlier_rounds, {})[seat_id] = _Result(*result)
    if room.match_round:
        places = room.places()
        played[room.match_round] = {
            it.id: _Result(it.time_ms, places.get(it.id), it.unplaced) for it in room.racers
        }
    return played


def _csv(room: Room, played: _Rounds) -> bytes:
    """Points from rounds that are no longer kept have a last column, so that each row adds up."""
    places = room.places()
    totals = {seat.id: points_of(seat, places) for seat in room.racers}
    results = {id_: [each.get(id_, _Result()) for each in played.values()] for id_ in totals}
    rest = {id_: totals[id_] - sum(it.points or 0 for it in results[id_]) for id_ in totals}
    has_rest = any(rest.values())

    columns = [Message("room-csv-place"), Message("room-csv-name"), Message("room-csv-total")]
    for number in played:
        columns.append(Message("room-csv-time", number=number))
        columns.append(Message("room-csv-points", number=number))
    if has_rest:
        columns.append(Message("room-csv-earlier"))

    def row(seat: Seat) -> list[object]:
        total = totals[seat.id]
        place = 1 + sum(other > total for other in totals.values())
        cells: list[object] = [place if total else None, seat.name, total]
        for result in results[seat.id]:
            cells += [result.time, result.points]
        return [*cells, rest[seat.id]] if has_rest else cells

    racers = sorted(room.racers, key=lambda seat: -totals[seat.id])
    return csv_file(map(text_of, columns), map(row, racers))
