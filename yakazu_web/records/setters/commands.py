"""Signing a puzzle, and withdrawing it.

A signature holds a player and never a name, so it always shows the public name that only they have.
A board takes one signature, in any rotation. Once others have played it, only the one player who
made it in the editor can sign it.
"""

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from yakazu_web.atlas.references import SIGNED_CODE_LENGTH, Signed
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.attempts import commands as attempt_commands
from yakazu_web.records.attempts import queries as attempt_queries
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.errors import ConflictError, RecordError
from yakazu_web.records.groups import new_code
from yakazu_web.records.names import MAX_TITLE, read_name
from yakazu_web.records.puzzles import copies
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember, symmetries_of
from yakazu_web.records.puzzles.race_boards import was_raced
from yakazu_web.records.puzzles.signatures import missing
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import attempts, puzzles, signature_reports, signatures
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

MAX_SIGNED = 500
_COMPARED = 1000

_FLAWS = {0: "unsolvable", 1: "no_moves", 2: "several", None: "too_hard"}

# Play and Share begin an attempt with this cause. The editor's solver begins one with none.
_IS_FROM_EDITOR = (attempts.c.cause == Cause.AUTHORED.value) | (
    attempts.c.assisted & attempts.c.ticket.is_(None) & attempts.c.cause.is_(None)
)


def sign(store: Store, key: str, known: CountedPuzzle, typed_title: str, name: str | None) -> str:
    """Returns its reference. Signing a board again changes its title, and keeps its link.

    A name renames its player, who must otherwise have one. The board can never rank for them.
    """
    puzzle, title = known.puzzle, read_name(typed_title, "title", MAX_TITLE).shown
    if known.solutions != 1 or not puzzle.needs_move:
        flaw = _FLAWS[known.solutions]
        raise RecordError("not_a_puzzle", Message("signed-refused-flawed", flaw=flaw))
    with store.reading() as db:
        _refuse_if_ours(db, key, puzzle)
        _refuse_if_near_anothers(db, key, puzzle)
    with store.writing(locks.exclude) as db:
        player_id = players.require_name(db, key, name)
        _refuse_if_taken(db, player_id, puzzle)
        _give_up_rank(db, key, puzzle)
        reference = _store(db, player_id, known, title, store.now(db))
    attempt_commands.mark_shown(store, key, known, Cause.AUTHORED)
    return reference


def withdraw(store: Store, key: str, signed: Signed) -> None:
    """Deletes the title. The link and any ruling stay, in case it is signed again."""
    with store.writing(locks.share) as db:
        is_theirs = signatures.c.player_id == players.find(db, key)
        untitle = update(signatures).where(signatures.c.reference == signed.reference, is_theirs)
        if not db.execute(untitle.values(title=None)).rowcount:
            raise missing()


def _refuse_if_ours(db: Connection, key: str, puzzle: Puzzle) -> None:
    is_dealt = not all(copies.is_hand_made(db, it) for it in puzzle.symmetries())
    if is_dealt or was_raced(db, key, puzzle.reference) or copies.copied_from_hall(db, puzzle):
        raise ConflictError("not_yours", Message("signed-refused-ours"))


def _refuse_if_near_anothers(db: Connection, key: str, puzzle: Puzzle) -> None:
    """One that was signed first keeps its signature, whatever has come since."""
    player_id, sizes = players.find(db, key), {it.size for it in puzzle.symmetries()}
    signed = select(puzzles.c.reference, signatures.c.player_id).join(signatures)
    if db.execute(signed.where(puzzles.c.digest == digest(puzzle.reference))).first():
        return
    of_size = (signatures.c.reference.startswith(f"{puzzle.game.name}/{it}-") for it in sizes)
    latest = signed.where(or_(*of_size)).order_by(signatures.c.signed_at.desc()).limit(_COMPARED)
    others = [board for board, signer in db.execute(latest) if signer != player_id]
    if copies.copied_among(puzzle, others):
        raise ConflictError("not_yours", Message("signed-refused-near"))


def _refuse_if_taken(db: Connection, player_id: int, puzzle: Puzzle) -> None:
    """Who began it first proves nothing, since a start can be backdated."""
    turned = puzzles.c.digest.in_([digest(it) for it in symmetries_of(puzzle.reference)])
    if db.scalar(select(signatures.c.hidden).join(puzzles).where(turned, signatures.c.hidden)):
        raise ConflictError("hidden", Message("signed-refused-hidden"))
    begun = select(attempts.c.player_id).join(puzzles).where(turned)
    signers = set(db.scalars(select(signatures.c.player_id).join(puzzles).where(turned)))
    claimants = (
        signers
        or set(db.scalars(begun.where(_IS_FROM_EDITOR)))
        # After Forget me, an import is all that is left to show whose it was.
        or set(db.scalars(begun.where(attempts.c.cause == Cause.RESTORED.value)))
        or set(db.scalars(begun.distinct().limit(2)))
    )
    if claimants - {player_id}:
        raise ConflictError("not_yours", Message("signed-refused-anothers"))


def _give_up_rank(db: Connection, key: str, puzzle: Puzzle) -> None:
    own = attempt_queries.at_symmetries(db, key, puzzle.reference).values()
    if any(it.result and it.result["ranked"] for it in own):
        raise ConflictError("not_yours", Message("signed-refused-ranked"))
    attempt_commands.mark_assisted(db, [it for it in own if it.is_unhelped and it.start.ticket])


def _store(db: Connection, player_id: int, known: CountedPuzzle, title: str, now: int) -> str:
    puzzle_id, puzzle = remember(db, known), known.puzzle
    old = db.execute(select(signatures).where(signatures.c.puzzle_id == puzzle_id)).first()
    titled = select(func.count(signatures.c.title)).where(signatures.c.player_id == player_id)
    if not (old and old.title) and db.execute(titled).scalar_one() >= MAX_SIGNED:
        raise ConflictError("too_many", Message("signed-refused-too-many", most=MAX_SIGNED))
    if not old:
        code = new_code(SIGNED_CODE_LENGTH).lower()
        reference = Signed(puzzle.game, puzzle.size, code).reference
        row = {"reference": reference, "puzzle_id": puzzle_id, "player_id": player_id}
        db.execute(insert(signatures).values(**row, title=title, signed_at=now, hidden=False))
        return reference
    if title != old.title:
        # The host ruled on the old title, so the new one can be reported afresh.
        reports = signature_reports.c
        db.execute(
            delete(signature_reports).where(reports.reference == old.reference, reports.settled)
        )
        db.execute(
            update(signatures).where(signatures.c.puzzle_id == puzzle_id).values(title=title)
        )
    return str(old.reference)
