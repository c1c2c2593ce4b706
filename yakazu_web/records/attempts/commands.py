"""Everything that can happen to an attempt. Each change is on disk when its function returns.

    command       when                                 with no attempt yet    with one running
    start         a page shows the board for play      starts it, ticketed    may backdate it
    mark_shown    the numbers are sent any other way   starts it, no ticket   nothing
    mark_helped   any part of the solution is sent     starts it, assisted    marks it assisted
    finish_all    moves arrive that solve the board    refused                gives it its result
    claim         a ranked result is listed            refused                refused
    withdraw      a claim is taken back                refused                refused

Only a finish that brings the ticket of the start can rank, unless the board is live on a ladder. A
result can only be claimed or withdrawn. Attempts are otherwise touched only when `accounts` merges
or forgets a player, and added only by `importing` and `rated`.

A solution can be rotated and reflected, so help on a board counts for all of its symmetries: at
once for those that are running, and for the rest when they begin. Help on a finished board shows
its player nothing new, so it is not remembered.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Update, bindparam, exists, select, update
from sqlalchemy.exc import IntegrityError

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.attempts import listing, queries, rules
from yakazu_web.records.attempts.judging import Finish, solve_row
from yakazu_web.records.attempts.packs import how_seen
from yakazu_web.records.attempts.queries import IS_CLAIMABLE, Attempt
from yakazu_web.records.attempts.replies import AllClaimed, Claimed, Finished, Result, Started
from yakazu_web.records.attempts.rules import Cause, Start
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.groups import topic_of_group
from yakazu_web.records.ladders import ending
from yakazu_web.records.ladders.queries import attempts_beside
from yakazu_web.records.ladders.queries import outcome as rated_outcome
from yakazu_web.records.par import pars
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember, symmetries_of
from yakazu_web.records.puzzles.helped_boards import helped_among
from yakazu_web.records.puzzles.race_boards import raced_among
from yakazu_web.records.ranking import places, tallies
from yakazu_web.records.ranking.rulings import IS_TALLIED, Ruling
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.inserts import insert_all_new
from yakazu_web.records.storage.schema import attempts, members, set_puzzles, sets, solves
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest, new_token

_CHANGE = update(attempts).where(attempts.c.id == bindparam("attempt"))
_BACKDATE = _CHANGE.where(~exists().where(solves.c.attempt_id == attempts.c.id))
_THIS_SOLVE = solves.c.id == bindparam("solve")
_SETS = select(sets.c.id).where(
    attempts.c.id.in_(bindparam("ids")),
    members.c.player_id == attempts.c.player_id,
    (sets.c.id == members.c.roster) | (sets.c.club == members.c.roster),
    set_puzzles.c.set_id == sets.c.id,
    set_puzzles.c.puzzle_id == attempts.c.puzzle_id,
)


class _EndedMeanwhileError(Exception):
    """A rated board was given up after its finish was judged."""


class StartCommand(NamedTuple):
    key: str
    known: CountedPuzzle
    ticket: str | None
    assisted: bool = False
    elapsed_ms: int | None = None
    cause: Cause | None = None

    @property
    def board(self) -> str:
        return self.known.puzzle.reference


def start(store: Store, key: str, known: CountedPuzzle, ticket: str | None, **how: Any) -> Attempt:
    """One `StartCommand`."""
    [attempt] = _find_or_begin(store, [StartCommand(key, known, ticket, **how)])
    return attempt


def start_all(store: Store, asked: Sequence[StartCommand]) -> list[Started]:
    found = _find_or_begin(store, asked)
    with store.reading() as db:
        bests, now = places.bests(db, [each.board for each in found]), store.now(db)
    return [
        attempt.started(best, now, it.ticket)
        for attempt, best, it in zip(found, bests, asked, strict=True)
    ]


def mark_shown(store: Store, key: str, known: CountedPuzzle, cause: Cause) -> None:
    """Call this before the numbers are sent."""
    start(store, key, known, ticket=None, cause=cause)


def mark_helped(store: Store, key: str, known: CountedPuzzle) -> Attempt:
    """Call this before the help is sent."""
    board = known.puzzle.reference
    with store.reading() as db:
        symmetries = queries.at_symmetries(db, key, board)
    attempt = symmetries.get(board)
    if not attempt or any(each.is_unhelped for each in symmetries.values()):
        return start(store, key, known, ticket=None, assisted=True)
    return attempt


def mark_assisted(db: Connection, marked: Sequence[Attempt]) -> None:
    """A finished attempt keeps its result. Its mark is for the symmetries of its board."""
    if marked:
        db.execute(_CHANGE, [{"attempt": attempt.id, "assisted": True} for attempt in marked])


def finish_all(store: Store, finishes: Sequence[Finish]) -> list[Finished | Exception]:
    """For each, its attempt's first result or why it was refused, in a fixed number of queries.

    A solve is one row under a unique key, so of all the finishes of an attempt exactly one is kept.
    The attempt needs no lock meanwhile: help granted after the moves arrived cannot have helped.
    """
    wanted = [(finish.key, finish.attempt_id) for finish in finishes]
    with store.reading() as db:
        moments = store.moments(db, [finish.arrived for finish in finishes])
        found = queries.by_ids(db, wanted)
        par_of = pars.of_boards(db, {attempt.board for attempt in found if attempt})
        helped = helped_among(db, {it.board for it in found if it}, min(moments))

    rows: dict[str, dict[str, object]] = {}
    causes: dict[str, Cause] = {}
    refusals: dict[int, Exception] = {}
    for number, (finish, attempt, now) in enumerate(zip(finishes, found, moments, strict=True)):
        if attempt and not attempt.result and attempt.id not in rows:
            try:
                par, was_helped = par_of.get(attempt.board), attempt.board in helped
                rows[attempt.id] = solve_row(attempt, finish, now, par, was_helped)
            except Exception as error:  # One player's fault must not fail the rest.
                refusals[number] = error
                continue
            is_held = attempt.start.is_held_by(finish.ticket and digest(finish.ticket))
            if finish.cause and not is_held and not attempt.start.cause and not attempt.is_rated:
                causes[attempt.id] = finish.cause

    try:
        with store.writing() if rows else store.reading() as db:
            # Written in sorted order, so that two servers cannot deadlock.
            in_order = [rows[attempt_id] for attempt_id in sorted(rows)]
            new = insert_all_new(db, solves, in_order, ("attempt_id", "puzzle_id", "band"))
            if caused := [{"attempt": it, "cause": causes[it]} for it, *_ in new if it in causes]:
                db.execute(_CHANGE, caused)
            live = {it.id for it in found if it and it.start.rated_until}
            _end_rated(db, [rows[it] for it, *_ in new if it in live])
            ranked = Counter((puzzle_id, band) for _, puzzle_id, band in new if band is not None)
            tallies.add_ranked(db, ranked)
            announce_to_sets(db, [attempt_id for attempt_id, *_ in new])
            outcomes = _finished(db, wanted)
    except _EndedMeanwhileError:
        return finish_all(store, finishes)
    except IntegrityError:
        # Unless this is a bug, an attempt was forgotten or merged away after it was read.
        with store.reading() as db:
            if queries.by_ids(db, wanted) == found:
                raise
        return finish_all(store, finishes)
    return [refusals.get(n) or outcome or queries.missing() for n, outcome in enumerate(outcomes)]


def claim(
    store: Store,
    key: str,
    attempt_id: str,
    name: str | None = None,
    lists_solves: bool | None = None,
) -> Claimed:
    """Lists a ranked solve. A name renames its player, who must otherwise have one."""
    with store.writing(locks.share) as db:
        result = _ranked_result(db, key, attempt_id)
        if result["hidden"]:
            players.refuse_if_banned(db, key)
            raise ConflictError("hidden", Message("refused-claim-hidden"))
        player_id = players.require_name(db, key, name)
        if lists_solves is not None:
            listing.save(db, player_id, lists_solves)
        _list(db, _THIS_SOLVE, store.now(db), solve=result["solve"])
        return _claimed(db, key, attempt_id)


def claim_all(
    store: Store, key: str, name: str | None = None, ladder_of: str | None = None
) -> AllClaimed:
    """With `ladder_of`, only the solves on the same ladder as that attempt."""
    with store.writing(locks.exclude) as db:
        player_id = players.require_name(db, key, name)
        theirs = select(attempts.c.id).where(attempts.c.player_id == player_id).correlate(None)
        if ladder_of is not None:
            theirs = attempts_beside(player_id, ladder_of)
        claimed = _list(db, solves.c.attempt_id.in_(theirs), store.now(db))
        return {"name": players.profile(db, key).name, "claimed": claimed}


def withdraw(store: Store, key: str, attempt_id: str) -> Claimed:
    """Takes a solve out of its table. It stays ranked, and can be claimed again."""
    with store.writing(locks.share) as db:
        this_solve = solves.c.id == _ranked_result(db, key, attempt_id)["solve"]
        players.find_and_hold(db, key)  # Before the solve, as a claim does.
        db.execute(update(solves).where(this_solve).values(claimed_at=None))
        tallies.set_listed(db, this_solve, False)
        return _claimed(db, key, attempt_id)


def _end_rated(db: Connection, solved: Sequence[Mapping[str, Any]]) -> None:
    for row in solved:
        time_ms = None if row["reason"] else row["time_ms"]
        if not ending.finish(db, row["attempt_id"], row["finished_at"], time_ms):
            raise _EndedMeanwhileError


def _find_or_begin(store: Store, asked: Sequence[StartCommand]) -> list[Attempt]:
    """Each player's attempt at their puzzle. A running one can only be marked or backdated."""
    wanted = [(it.key, it.board) for it in asked]
    with store.reading() as db:
        found = queries.among(db, {key for key, _ in wanted}, {board for _, board in wanted})
    if changing := [
        it
        for it in asked
        if (it.key, it.board) not in found or it.assisted or it.elapsed_ms is not None
    ]:
        with store.writing() as db:
            found |= _begin(store, db, changing)
    return [found[each] for each in wanted]


def _begin(
    store: Store, db: Connection, asked: Sequence[StartCommand]
) -> dict[tuple[str, str], Attempt]:
    player_ids = players.hold_all(db, {it.key for it in asked})
    # Stored in one order, so that two servers cannot deadlock.
    known = sorted({it.known for it in asked}, key=lambda each: each.puzzle.reference)
    puzzle_ids = {each.puzzle: remember(db, each) for each in known}
    symmetries = {symmetry for it in asked for symmetry in symmetries_of(it.board)}
    before = queries.among(db, player_ids, symmetries)
    raced = raced_among(db, [(it.key, it.board) for it in asked])
    # Read inside the write, so that waiting for it is not on the player's clock.
    now, mark = store.now(db), store.mark()

    starts, rows = [], []
    for it in asked:
        is_new = (it.key, it.board) not in before
        is_seen = is_new and (it.key, it.board) in raced
        cause = it.cause or (how_seen(db, it.key, it.board) if is_seen else None)
        ticket = it.ticket and digest(it.ticket)
        start = rules.begin(
            now, ticket, assisted=it.assisted, elapsed_ms=it.elapsed_ms, cause=cause
        )
        starts.append(start)
        if is_new:
            is_given_away = any(each.took_help for each in _at_symmetries(before, it))
            whose = {"player_id": player_ids[it.key], "puzzle_id": puzzle_ids[it.known.puzzle]}
            rows.append({**whose, **_row(start, is_given_away), "mark": mark})
    insert_all_new(db, attempts, rows, ("id",))

    found, is_changed = queries.among(db, player_ids, symmetries), False
    for it, start in zip(asked, starts, strict=True):
        attempt = found[it.key, it.board]
        if (earlier := rules.backdated(attempt.start, start)) is not None:
            db.execute(_BACKDATE, {"attempt": attempt.id, "started_at": earlier})
            is_changed = True
        if it.assisted and it.cause is not Cause.RESTORED:
            unhelped = [each for each in _at_symmetries(found, it) if each.is_unhelped]
            # A start with a ticket is a page's word, which is no help on a live rated board.
            mark_assisted(
                db, [each for each in unhelped if not (it.ticket and each.start.is_live(now))]
            )
            is_changed = True
    announce_to_sets(db, [found[it.key, it.board].id for it in asked])
    return queries.among(db, player_ids, symmetries) if is_changed else found


def _at_symmetries(found: Mapping[tuple[str, str], Attempt], it: StartCommand) -> list[Attempt]:
    return [
        found[it.key, symmetry]
        for symmetry in symmetries_of(it.board)
        if (it.key, symmetry) in found
    ]


def _row(start: Start, is_given_away: bool) -> dict[str, object]:
    return {
        "id": new_token(15),
        "started_at": start.started_at,
        "ticket": start.ticket,
        "assisted": start.assisted or is_given_away,
        "cause": start.cause or (Cause.TURNED if is_given_away else None),
    }


def _ranked_result(db: Connection, key: str, attempt_id: str) -> Result:
    attempt = queries.owned(db, key, attempt_id)
    if not attempt.result:
        raise ConflictError("not_finished", Message("refused-claim-unfinished"))
    if not attempt.result["ranked"]:
        raise ConflictError("not_ranked", Message("refused-claim-unranked"))
    return attempt.result


def _list(db: Connection, which: ColumnElement[bool], now: int, **values: object) -> int:
    """The claim of a held solve is kept for its release, and is not counted."""
    claiming, listable = _claiming(which)
    count = sum(it != Ruling.HELD for it in db.scalars(claiming, {"claimed_at": now, **values}))
    if count:
        tallies.set_listed(db, listable, True, **values)
    return count


@lru_cache(maxsize=16)
def _claiming(which: ColumnElement[bool]) -> tuple[Update, ColumnElement[bool]]:
    """Kept, for the reason that `tallies.set_listed` gives."""
    is_held = (solves.c.ruling == Ruling.HELD.value) & solves.c.claimed_at.is_(None)
    claiming = update(solves).where(which, IS_CLAIMABLE | is_held).returning(solves.c.ruling)
    return claiming, which & IS_TALLIED & solves.c.claimed_at.is_not(None) & ~solves.c.unchecked


def _claimed(db: Connection, key: str, attempt_id: str) -> Claimed:
    [finished] = _finished(db, [(key, attempt_id)])
    assert finished
    others = queries.count_claimable(db, key) - finished["claimable"]
    return {**finished, "unclaimed": max(0, others)}


def _finished(db: Connection, wanted: Sequence[tuple[str, str]]) -> list[Finished | None]:
    found = queries.by_ids(db, wanted)
    boards = list({attempt.board for attempt in found if attempt})
    bests = dict(zip(boards, places.bests(db, boards), strict=True))
    return [
        {
            **it.result,
            "best": bests[it.board],
            "cause": it.start.cause,
            "player": it.player_name,
            "lists_solves": it.lists_solves,
            "rated": rated_outcome(db, it.id) if it.is_rated else None,
        }
        if it and it.result
        else None
        for it in found
    ]


def announce_to_sets(db: Connection, attempt_ids: Sequence[str]) -> None:
    """Tells whoever follows a set's standings that a member's attempt has changed."""
    if attempt_ids:
        changes.announce(db, map(topic_of_group, set(db.scalars(_SETS, {"ids": attempt_ids}))))
