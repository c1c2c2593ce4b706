"""What an import sends: a few attempts and runs of a player's export, and how they are read."""

from pydantic import BaseModel, Field, StrictBool, StrictInt
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import Deal, read_reference
from yakazu_web.engine.games import game_named
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.attempts.importing import PastAttempt, PastFinish
from yakazu_web.records.errors import RecordError
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.runs.importing import PastBoard, PastRun
from yakazu_web.records.runs.rules import LIMIT_MS
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Milliseconds
from yakazu_web.web.limits import MAX_RACE_MOVES
from yakazu_web.web.solving.resolver import Resolver

_MAX_ATTEMPTS = 20
_MAX_RUNS = 5
_MAX_RUN_BOARDS = 400
_LONGEST_RUN_BOARD = 400


class FileFinish(BaseModel):
    finished_at: Milliseconds
    time_ms: Milliseconds | None = Field(description="Null after help.")
    par_ms: Milliseconds | None = None
    moves: schemas.Moves


class FileAttempt(BaseModel):
    board: schemas.ReferenceText
    seed: schemas.ReferenceText | None = Field(None, description="Kept if it deals this board.")
    started_at: Milliseconds
    assisted: StrictBool = False
    finish: FileFinish | None = None


class FileRunBoard(BaseModel):
    board: str = Field(max_length=_LONGEST_RUN_BOARD)
    # An outage lengthens a run.
    time_ms: StrictInt = Field(ge=0, le=1000 * LIMIT_MS)
    moves: schemas.Moves = Field(max_length=MAX_RACE_MOVES)


class FileRunScore(BaseModel):
    game: schemas.GameName
    solved: StrictInt = Field(ge=1, le=_MAX_RUN_BOARDS)
    time_ms: StrictInt = Field(ge=0, le=1000 * LIMIT_MS)


class FileRun(BaseModel):
    started_at: Milliseconds
    too_fast: StrictBool = False
    hidden: StrictBool = False
    boards: list[FileRunBoard] = Field(max_length=_MAX_RUN_BOARDS, fail_fast=True)
    score: FileRunScore | None = Field(None, description="For a run that has no boards left.")


class ImportRequest(BaseModel):
    attempts: list[FileAttempt] = Field([], max_length=_MAX_ATTEMPTS, fail_fast=True)
    runs: list[FileRun] = Field([], max_length=_MAX_RUNS, fail_fast=True)


async def read(resolver: Resolver, body: ImportRequest) -> tuple[list[PastAttempt], list[PastRun]]:
    resolver.caller.rows_stored = len(body.attempts) + sum(len(it.boards) for it in body.runs)
    attempts = [await _past_attempt(resolver, it) for it in body.attempts]
    return attempts, await run_in_threadpool(lambda: list(map(_past_run, body.runs)))


async def _past_attempt(resolver: Resolver, given: FileAttempt) -> PastAttempt:
    known = await _known(resolver, _board(given.board), given.seed)
    finish = PastFinish(**dict(given.finish)) if given.finish else None
    return PastAttempt(known, given.started_at, given.assisted, finish)


async def _known(resolver: Resolver, puzzle: Puzzle, seed: str | None) -> CountedPuzzle:
    """A seed names its board for everyone, so it is dealt again before it is believed."""
    deal = seed and read_reference(seed)
    is_alike = isinstance(deal, Deal) and (deal.game, deal.size) == (puzzle.game, puzzle.size)
    if deal and is_alike and (dealt := await resolver.counted(deal)).puzzle == puzzle:
        return dealt
    return await resolver.counted(puzzle)


def _past_run(given: FileRun) -> PastRun:
    boards = [PastBoard(_board(it.board), it.time_ms, it.moves) for it in given.boards]
    if boards:
        score = boards[0].puzzle.game.name, len(boards), max(it.time_ms for it in boards)
    elif given.score:
        score = game_named(given.score.game).name, given.score.solved, given.score.time_ms
    else:
        raise RecordError("bad_request", Message("refused-import-run-empty"))
    return PastRun(given.started_at, given.too_fast, given.hidden, *score, boards)


def _board(text: str) -> Puzzle:
    """Only an ID will do, since a file that knows no numbers must not be shown them."""
    if not isinstance(reference := read_reference(text), Puzzle):
        raise RecordError("bad_reference", Message("refused-import-not-a-board"))
    return reference
