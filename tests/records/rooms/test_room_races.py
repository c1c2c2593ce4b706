"""Requests that cross, as they do between workers."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.databases import empty_database
from tests.records.playing import BOARD, contents, winning_moves
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.accounts.forgetting import forget
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.rooms import commands, moves, rules
from yakazu_web.records.rooms.room import State
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.backup import back_up, restore
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.upgrade import open_store

KEYS = [f"player {number}" for number in range(8)]


def begin(store, clock, code):
    commands.start(store, code, "host", "deal", puzzle_from(BOARD), 60_000)
    clock.advance(rules.COUNTDOWN_MS)


def racing(store, clock):
    code = commands.create(store, "host", "deal", 60_000, None)
    for key in KEYS:
        commands.join(store, code, key, key)
    begin(store, clock, code)
    return code


def send(store, code, key, log):
    return moves.receive(store, [moves.NewMoves(code, key, 1, log, time.monotonic())])[0]


def test_of_many_who_want_one_name_one_gets_it(store):
    code = commands.create(store, "host", "deal", 60_000, None)
    with ThreadPoolExecutor(8) as workers:
        joins = [workers.submit(commands.join, store, code, key, "Ada") for key in KEYS]
    assert sorted(getattr(it.exception(), "code", "") for it in joins) == ["", *["name_taken"] * 7]


def test_finishes_and_a_forgetting_at_once_end_the_round(store, clock):
    code, log = racing(store, clock), winning_moves(BOARD)
    with ThreadPoolExecutor(8) as workers:
        sent = [workers.submit(send, store, code, k, it) for k in KEYS[1:] for it in (log, log[:1])]
        workers.submit(forget, store, KEYS[0]).result()
    assert all(each.result().time_ms == 0 for each in sent[::2])
    room, now, _ = commands.visit(store, code, [])
    assert room.state(now) is State.FINISHED
    assert [seat.move_count for seat in room.racers] == [len(log)] * 7


def test_a_log_overtaken_by_the_next_round_is_not_kept(store, clock, monkeypatch):
    code = racing(store, clock)

    def next_round(*_):
        commands.act(store, code, "host", rules.end)
        begin(store, clock, code)
        return 0.5

    monkeypatch.setattr(Puzzle, "progress", next_round)
    send(store, code, KEYS[0], winning_moves(BOARD)[:1])
    assert moves.logs_for(store, [(code, KEYS[0])]) == [(2, {2: move_log.pack([])})]


def test_a_race_goes_on_from_a_backup(store, clock, tmp_path):
    code = racing(store, clock)
    send(store, code, KEYS[0], winning_moves(BOARD)[:1])
    back_up(store.location, tmp_path / "backup")
    (tmp_path / "new").mkdir()
    with empty_database("sqlite", tmp_path / "new") as database:
        restore(tmp_path / "backup", locate(database))
        with closing(open_store(locate(database), clock)) as restored:
            assert contents(restored) == contents(store)
            assert send(restored, code, KEYS[0], winning_moves(BOARD)).time_ms == 0


def test_those_who_ask_together_each_see_only_what_they_may(store, clock):
    code = racing(store, clock)
    send(store, code, KEYS[0], winning_moves(BOARD))
    askers = [(code, KEYS[0]), ("CDF234", KEYS[0]), (code, KEYS[1]), (code, "stranger")]
    finisher, lost, racer, stranger = moves.logs_for(store, askers)
    assert (len(finisher.packed_by_seat), lost.code) == (8, "no_such_room")
    assert (racer.packed_by_seat, stranger.packed_by_seat) == ({3: move_log.pack([])}, {})
