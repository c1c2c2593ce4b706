"""A player's own attempts and their results, as only that player may see them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, case, func, select

from yakazu_web.atlas.references import Reference
from yakazu_web.engine.board import Entries
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Move
from yakazu_web.records.attempts import rules
from yakazu_web.records.attempts.replies import OwnAttempt, Result, Started
from yakazu_web.records.attempts.rules import Cause, Reason, Start
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.par.medals import Medal
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import digest_of, puzzle_from, symmetries_of
from yakazu_web.records.ranking.places import PLACE, Best, is_chart_of
from yakazu_web.records.ranking.rulings import HIDING, IS_TALLIED, Ruling
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import attempts, browsers, players, puzzles, rated, solves
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    player_id: int
    player_name: str | None
    puzzle_id: int
    board: str
    origin: str | None
    solutions: int | None
    start: Start
    result: Result | None
    lists_solves: bool = False

    @property
    def label(self) -> Reference:
        return labels.label(self.board, self.origin)

    @property
    def assisted(self) -> bool:
        return _counts_as_assisted(self.start.assisted, self.result)

    @property
    def took_help(self) -> bool:
        """Even help that came too late to alter its result."""
        return self.start.assisted or self.assisted

    @property
    def is_unhelped(self) -> bool:
        """Whether it is running with no help yet, so that help would cost it its time."""
        return not self.result and not self.start.assisted

    @property
    def is_rated(self) -> bool:
        return self.start.rated_until is not None

    @property
    def is_best(self) -> bool:
        return bool(self.result and self.result["name"] is not None and self.result["place"] == 1)

    def can_rank(self, now: int) -> bool:
        """Whether it is running, and the page that began it could still finish it ranked."""
        return not self.result and not self._against(now, self.start.ticket, too_fast=False)

    def why_unranked(self, now: int, ticket: str | None, too_fast: bool = False) -> Reason | None:
        """Why it did not rank, or would not if it were finished now with this ticket."""
        if self.result:
            return self.result["reason"]
        return self._against(now, ticket and digest(ticket), too_fast)

    def reply(self) -> OwnAttempt:
        """Without the ticket and the ids that are private."""
        return {
            "attempt": self.id,
            "assisted": self.assisted,
            "cause": self.start.cause,
            "result": self.result,
        }

    def started(self, best: Best | None, now: int, ticket: str | None) -> Started:
        return {
            **self.reply(),
            "id": self.id,
            "puzzle": self.board,
            "chart": labels.chart_label_if_any(self.label),
            "solutions": self.solutions,
            "elapsed_ms": self.start.elapsed(now),
            "reason": self.why_unranked(now, ticket),
            "best": best,
            "name": self.player_name,
            "lists_solves": self.lists_solves,
        }

    def _against(self, now: int, hashed_ticket: str | None, too_fast: bool) -> Reason | None:
        return rules.why_unranked(
            self.start,
            now,
            hashed_ticket,
            proven=self.solutions == 1,
            needs_move=puzzle_from(self.board).needs_move,
            too_fast=too_fast,
        )


_STUDIED_SOLVES = 10

IS_CLAIMABLE = IS_TALLIED & solves.c.claimed_at.is_(None)
"""For use in a query over `solves`: the same as a result's `claimable`."""

_RESULT = (
    players.c.name,
    solves.c.id.label("solve_id"),
    *solves.c["reason", "time_ms", "finished_at", "claimed_at"],
    *solves.c["ruling", "par_ms", "medal", "unchecked"],
    PLACE.label("place"),
)
_PLAYED = select(
    *attempts.c["id", "player_id", "puzzle_id"],
    *attempts.c["started_at", "ticket", "assisted", "cause", "mark"],
    players.c.lists_solves,
    *labels.COLUMNS,
    puzzles.c.solutions,
    case((rated.c.finished_at.is_(None), rated.c.ends_at), else_=0).label("rated_until"),
    *_RESULT,
).select_from(
    attempts.join(players)
    .join(puzzles)
    .outerjoin(solves, solves.c.attempt_id == attempts.c.id)
    .outerjoin(rated, rated.c.attempt_id == attempts.c.id)
)
_OF_PLAYER = _PLAYED.where(attempts.c.player_id == bindparam("player"))
_ATTEMPTS = _PLAYED.add_columns(browsers.c.key).join(
    browsers, browsers.c.player_id == attempts.c.player_id
)
_BY_IDS = _ATTEMPTS.where(attempts.c.id.in_(bindparam("ids")))
_BY_KEY = _ATTEMPTS.where(browsers.c.key == bindparam("key"))
# Asked this way round, it looks up each attempt instead of going through all of the player's.
_PUZZLE_IDS = select(puzzles.c.id).where(puzzles.c.digest.in_(bindparam("digests"))).correlate(None)
_BY_BOARDS = _ATTEMPTS.where(
    browsers.c.key.in_(bindparam("keys")), attempts.c.puzzle_id.in_(_PUZZLE_IDS)
)
_OWN = (
    select(browsers.c.key, *attempts.c["puzzle_id", "id", "assisted", "cause"], *_RESULT)
    .select_from(browsers.join(players).join(attempts).outerjoin(solves))
    .where(browsers.c.key.in_(bindparam("keys")))
)
_UNHELPED = _BY_KEY.where(
    solves.c.id.is_(None), ~attempts.c.assisted, puzzles.c.game == bindparam("game")
)
_CLAIMABLE = (
    select(func.count())
    .select_from(attempts.join(solves))
    .where(attempts.c.player_id == THIS_PLAYER, IS_CLAIMABLE)
)
_MOVE_LOGS = select(solves.c.attempt_id, solves.c.moves).where(
    solves.c.attempt_id.in_(bindparam("ids"))
)


def at(db: Connection, key: str, board: str) -> Attempt | None:
    return among(db, [key], [board]).get((key, board))


def at_each(db: Connection, key: str, boards: Sequence[str]) -> list[Attempt | None]:
    found = among(db, [key], boards)
    return [found.get((key, board)) for board in boards]


def at_symmetries(db: Connection, key: str, board: str) -> dict[str, Attempt]:
    """This player's attempts at the board and at its rotations and reflections, by board."""
    return {attempt.board: attempt for attempt in among(db, [key], symmetries_of(board)).values()}


def unhelped(db: Connection, key: str, game: Game) -> list[Attempt]:
    return list(map(_attempt, db.execute(_UNHELPED, {"key": key, "game": game.name})))


def count_claimable(db: Connection, key: str) -> int:
    return db.execute(_CLAIMABLE, {"key": key}).scalar_one()


def of_player(db: Connection, player_id: int) -> list[Attempt]:
    return list(map(_attempt, db.execute(_OF_PLAYER, {"player": player_id})))


def among(
    db: Connection, keys: Iterable[str], boards: Iterable[str]
) -> dict[tuple[str, str], Attempt]:
    """The attempts of any of these browsers at any of these boards, by key and board."""
    rows = db.execute(_BY_BOARDS, {"keys": list(keys), "digests": list(map(digest_of, boards))})
    found = [(row[-1], _attempt(row)) for row in rows.all()]
    return {(key, attempt.board): attempt for key, attempt in found}


def own_at_charts(
    db: Connection, keys: Iterable[str], game: Game
) -> dict[tuple[str, int], OwnAttempt]:
    """As `Attempt.reply`, by key and puzzle id. It reads and builds half as much as `among`."""
    found: dict[tuple[str, int], OwnAttempt] = {}
    for row in db.execute(_own_at_charts(game), {"keys": list(keys)}).all():
        key, puzzle_id, attempt_id, is_marked, cause = row[:5]
        result = _result(row[5:])
        found[key, puzzle_id] = {
            "attempt": attempt_id,
            "assisted": _counts_as_assisted(is_marked, result),
            "cause": cause and Cause(cause),
            "result": result,
        }
    return found


@cache
def _own_at_charts(game: Game) -> Select[*tuple[Any, ...]]:
    return _OWN.where(attempts.c.puzzle_id.in_(select(puzzles.c.id).where(is_chart_of(game))))


def by_ids(db: Connection, wanted: Sequence[tuple[str, str]]) -> list[Attempt | None]:
    """The attempt for each key and id, in one query. Another player's is None."""
    # An id is printable, and PostgreSQL would refuse to look for one with a NUL in it.
    ids = [attempt_id for _, attempt_id in wanted if attempt_id.isprintable()]
    found = {(row.key, row.id): _attempt(row) for row in db.execute(_BY_IDS, {"ids": ids}).all()}
    return list(map(found.get, wanted))


def owned(db: Connection, key: str, attempt_id: str) -> Attempt:
    [attempt] = by_ids(db, [(key, attempt_id)])
    if not attempt:
        raise missing()
    return attempt


def missing() -> MissingError:
    return MissingError("no_such_attempt", Message("refused-no-such-attempt"))


def everything(db: Connection, key: str) -> list[Attempt]:
    """Newest first, by the finish where there is one. A rated board is here only once solved."""
    found = map(_attempt, db.execute(_BY_KEY, {"key": key}))
    return sorted(
        (each for each in found if each.result or not each.is_rated),
        key=lambda each: each.result["finished_at"] if each.result else each.start.started_at,
        reverse=True,
    )


def for_review(store: Store, key: str, board: str) -> tuple[Attempt, Result, list[Move]]:
    """This player's finished attempt at the board, with its moves."""
    with store.reading() as db:
        attempt = at(db, key, board)
        if not attempt or not attempt.result:
            raise ConflictError("not_finished", Message("refused-review-unfinished"))
        return attempt, attempt.result, moves_of(db, attempt.result["solve"])


def final_entries(store: Store, key: str, boards: Sequence[str]) -> dict[str, Entries]:
    """How this player left each of these boards that they have finished."""
    with store.reading() as db:
        board_of = {it.id: it.board for it in at_each(db, key, boards) if it}
        logs = {board_of[it]: log for it, log in packed_moves(db, list(board_of)).items()}
    return {board: puzzle_from(board).replay(move_log.unpack(log)) for board, log in logs.items()}


def logs_to_study(store: Store, key: str, game: Game) -> list[tuple[str, bytes]]:
    """The board and stored log of the latest solves that were the player's own work."""
    with store.reading() as db:
        own = {
            each.id: each.board
            for each in everything(db, key)
            if each.board.startswith(f"{game.name}/") and each.solutions == 1
            if each.result and each.result["time_ms"]
        }
        logs = packed_moves(db, list(own)[:_STUDIED_SOLVES])
    return [(own[attempt_id], packed) for attempt_id, packed in logs.items()]


def moves_of(db: Connection, solve_id: int) -> list[Move]:
    stored = db.execute(select(solves.c.moves).where(solves.c.id == solve_id)).scalar_one()
    return move_log.unpack(stored)


def packed_moves(db: Connection, attempt_ids: Sequence[str]) -> dict[str, bytes]:
    """The stored log of each of these attempts that is finished."""
    return dict(db.execute(_MOVE_LOGS, {"ids": attempt_ids}).all())


def _attempt(row: Row[*tuple[Any, ...]]) -> Attempt:
    """Read by position, as `_PLAYED` lists them: by name it would take several times as long."""
    attempt_id, player_id, puzzle_id, started_at, ticket, assisted, cause, mark = row[:8]
    lists_solves, board, origin, solutions, rated_until, name = row[8:14]
    start = Start(started_at, ticket, assisted, cause and Cause(cause), mark, rated_until)
    return Attempt(
        attempt_id,
        player_id,
        name,
        puzzle_id,
        board,
        origin,
        solutions,
        start,
        _result(row[13:]),
        lists_solves,
    )


def _result(values: Sequence[Any]) -> Result | None:
    """From values that begin with the columns of `_RESULT`."""
    name, solve_id, reason, time_ms, finished_at, claimed_at = values[:6]
    if not solve_id:
        return None
    ruling, par_ms, medal, unchecked, place = values[6:11]
    is_out = ruling in HIDING
    held = is_out and ruling == Ruling.HELD
    return {
        "solve": solve_id,
        "ranked": reason is None,
        "reason": reason and Reason(reason),
        "time_ms": time_ms,
        "finished_at": finished_at,
        "name": None if claimed_at is None else name,
        "place": None if is_out else place,
        "claimable": reason is None and claimed_at is None and not is_out,
        "hidden": is_out and not held,
        "held": held,
        "unchecked": unchecked,
        "par_ms": par_ms,
        "medal": medal and Medal(medal),
    }


def _counts_as_assisted(is_marked: bool, result: Result | None) -> bool:
    """Help after the finish marks the attempt, but leaves its result."""
    return result["reason"] is Reason.ASSISTED if result else is_marked
