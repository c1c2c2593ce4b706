from tests.records.playing import BOARD, TICKET, counted, winning_moves
from yakazu_web.records.accounts.forgetting import forget
from yakazu_web.records.attempts import commands, judging
from yakazu_web.records.attempts.judging import Finish


def test_a_player_forgotten_in_mid_finish_does_not_fail_the_others(store, clock, monkeypatch):
    batch = [
        Finish(
            key, commands.start(store, key, counted(BOARD), TICKET).id, winning_moves(BOARD), TICKET
        )
        for key in ("ada", "bo")
    ]
    clock.advance(5000)
    # Signs are looked for between reading an attempt and storing its solve.
    monkeypatch.setattr(judging, "signs_in", lambda *_: forget(store, "ada") or [])
    ada, bo = commands.finish_all(store, batch)
    assert (ada.code, bo["time_ms"]) == ("no_such_attempt", 5000)
