"""Any order of events leaves a room whole. The rules are pure, so no database is needed."""

import random
from contextlib import suppress

import pytest

from tests.records.playing import BOARD, winning_moves
from yakazu_web.records.errors import RecordError
from yakazu_web.records.groups import new_code, read_code
from yakazu_web.records.play import Submission, judge
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.rooms import rules
from yakazu_web.records.rooms.room import AWAY_MS, Room, Seat, State


def finish(room, player, now):
    if not room.match_round or now < room.starts_at:
        return room
    timer, solved = room.timer(room.seat_of(player)), Submission(winning_moves(BOARD), now)
    return rules.finish(room, player, now, judge(puzzle_from(BOARD), timer, solved), 3)


def resume(room, _player, now):
    return rules.resume(room, now, 5000)


def any_event(draw, room):
    seat_id = draw.randint(1, room.last_seat_id + 1)
    return draw.choice(
        [
            *[(rules.join, draw.choice(["Ada", "ADA", "Bo", "Cy", "Di"]))] * 3,
            *[(finish,)] * 4,
            (resume,),
            *[(rules.start, "deal", "board", 20_000)] * 3,
            (rules.lock, draw.random() < 0.3),
            (rules.remove, seat_id),
            (rules.restore, seat_id),
            (rules.rename, seat_id, draw.choice(["ada", "Bo", "Eve"])),
            (rules.new_match,),
            (rules.hand_over, seat_id),
            (rules.end,),
            (rules.leave,),
            (rules.forget,),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_room_stays_whole(seed):
    draw, now = random.Random(seed), 1
    room = rules.join(Room("CODE", "deal", 20_000, now), 1, now, None)
    for _ in range(400):
        now += draw.choice([0, 1, 1000, 3000, 3000, AWAY_MS])
        before, player, (rule, *arguments) = room, draw.randint(1, 5), any_event(draw, room)
        with suppress(RecordError):
            room = rule(rules.seen(room, {player}, now), player, now, *arguments)

        names = [seat.name.lower() for seat in room.seats if seat.name]
        assert len(names) == len(set(names))
        in_room = [seat.id for seat in room.seats if not seat.removed]
        assert {room.host_id, room.acting_host(now)} <= {*in_room, None}
        assert room.acting_host(now) or all(seat.is_away(now) for seat in room.racers)
        assert room.starts_at <= room.ends_at
        times = [seat.time_ms for seat in room.racers]
        placed = [seat.placed_ms for seat in room.racers if seat.placed_ms is not None]
        assert all(0 <= ms <= room.ends_at - room.starts_at for ms in placed)
        assert not times or None in times or room.state(now) is State.FINISHED
        if (room.round, room.match_round) == (before.round, before.match_round):
            assert room.ends_at - room.lost_ms <= before.ends_at - before.lost_ms
            was = before.places()
            assert not room.departed_times().keys() & {seat.player_id for seat in room.racers}
            if rule is not finish:
                assert all(
                    was.get(seat_id, place) == place for seat_id, place in room.places().items()
                )
            kept = {seat.id: seat.time_ms for seat in before.racers if seat.time_ms is not None}
            assert all(kept.get(seat.id, seat.time_ms) == seat.time_ms for seat in room.racers)


def test_equal_times_share_a_place():
    seats = tuple(Seat(n, n, 0, time_ms=ms) for n, ms in enumerate([9, 5, None, 5], 1))
    assert Room("CODE", "deal", 0, 0, seats=seats).places() == {1: 3, 2: 1, 4: 1}


def test_kurodoko_shows_progress_with_dots_or_without():
    puzzle = puzzle_from("kurodoko/9x6#12345")
    [solution] = puzzle.solve()
    shading = [[0, cell, 1] for cell, value in enumerate(solution) if value == 1]
    dots = [[0, cell, 2] for cell, value in enumerate(solution) if value == 2]
    assert puzzle.progress(puzzle.board.blank) == 0
    assert 0.6 < puzzle.progress(puzzle.replay(shading[:-1])) < 1
    assert 0.6 < puzzle.progress(puzzle.replay(dots)) < 1


def test_a_code_is_read_however_it_is_typed():
    code = new_code()
    assert read_code(f" {code[:3].lower()}-{code[3:]} ") == code
    assert read_code("\uff23\uff24\uff26 234") == "CDF234"
    assert [read_code(text) for text in ("CDF23", "CDF230", "CDF23\0", "")] == [""] * 4
