from tests.records.playing import BOARD, TICKET, settled, winning_moves
from yakazu_web.records import attempts, finishes
from yakazu_web.records.competition.forgetting import forget
from yakazu_web.records.finishes import Finish, finish_all


def test_a_player_forgotten_in_mid_finish_does_not_fail_the_others(store, clock, monkeypatch):
    batch = [
        Finish(
            key, attempts.start(store, key, settled(BOARD), TICKET).id, winning_moves(BOARD), TICKET
        )
        for key in ("ada", "bo")
    ]
    clock.advance(5000)
    # Signs are looked for between reading an attempt and storing its solve.
    monkeypatch.setattr(finishes, "signs_in", lambda *_: forget(store, "ada") or [])
    ada, bo = finish_all(store, batch)
    assert (ada.code, bo.result.time_ms) == ("no_such_attempt", 5000)
