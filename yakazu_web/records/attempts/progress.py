"""What a player's latest solves say of them. It is worked out afresh each time, and never kept."""

from collections.abc import Sequence
from math import log

from sqlalchemy import Connection

from yakazu_web.engine.game import Game
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.par import model, pars
from yakazu_web.records.storage.store import Store

STUDIED_SOLVES = 10


def pace(db: Connection, played: Sequence[Attempt], game: Game) -> model.Pace | None:
    """Against today's pars. `played` is newest first."""
    times = [
        (each.board, result["time_ms"])
        for each in _in_game(played, game)
        if (result := each.result)
        and result["ranked"]
        and not result["hidden"]
        and result["time_ms"]
    ][: 2 * model.PACE_SOLVES]
    par_of = pars.of_boards(db, [board for board, _ in times])
    return model.pace([log(ms / par_of[board]["par_ms"]) for board, ms in times if board in par_of])


def logs_to_study(store: Store, key: str, game: Game) -> list[tuple[str, bytes]]:
    """The board and stored log of the latest solves that were the player's own work."""
    with store.reading() as db:
        own = {
            each.id: each.board
            for each in _in_game(queries.everything(db, key), game)
            if each.result and each.result["time_ms"] and each.solutions == 1
        }
        logs = queries.packed_moves(db, list(own)[:STUDIED_SOLVES])
    return [(own[attempt_id], packed) for attempt_id, packed in logs.items()]


def _in_game(played: Sequence[Attempt], game: Game) -> list[Attempt]:
    return [each for each in played if each.board.startswith(f"{game.name}/")]
