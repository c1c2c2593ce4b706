"""Sets: up to twenty puzzles under one code, with standings of their own."""

from typing import Annotated

from fastapi import Depends, Path, Request, Response
from pydantic import BaseModel, Field, StrictInt
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.errors import CodedError
from yakazu_web.engine.messages import Message
from yakazu_web.records.clubs.giving import give_set
from yakazu_web.records.errors import MissingError, RecordError
from yakazu_web.records.groups import SET_CODE_LENGTH, misspelling_in, read_code, topic_of_group
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.sets import commands, membership, queries, rules
from yakazu_web.records.sets.export import csv_of
from yakazu_web.records.sets.queries import PuzzleSet
from yakazu_web.web.api import schemas
from yakazu_web.web.api.clubs import admit_code
from yakazu_web.web.api.schemas import (
    Deleted,
    LockRequest,
    Named,
    Projector,
    RenameRequest,
    TableRequest,
    download,
    giving,
)
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, state_of
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import PUZZLE_LIST_BYTES
from yakazu_web.web.solving.resolver import Resolver

router = schemas.api_router("sets")

_YEAR_3000 = 32_503_680_000_000


async def _asked(
    asked: Annotated[str, Path(alias="id", max_length=64, description="Or its short code.")],
    request: Request,
) -> str:
    if code := read_code(asked, SET_CODE_LENGTH):
        state_of(request).guesses.admit(request.scope, code)
    elif why := misspelling_in(asked):
        raise MissingError("no_such_set", why)
    return asked


Asked = Annotated[str, Depends(_asked)]


class JoinRequest(BaseModel):
    name: schemas.TypedName | None = Field(
        None, description="For this set alone. Without it, the player's public name is used."
    )


class SetRequest(BaseModel):
    name: schemas.TypedName | None = Field(None, description="Shown to its members.")
    title: schemas.TypedTitle
    puzzles: list[schemas.ReferenceText] = Field(min_length=1, max_length=rules.MAX_PUZZLES)
    titles: list[schemas.TypedTitle | None] = Field(
        [], max_length=rules.MAX_PUZZLES, description="None, or one for each of `puzzles`."
    )
    deadline: StrictInt | None = Field(
        None, ge=0, le=_YEAR_3000, description="Milliseconds since 1970. Later solves are late."
    )


class NewSetRequest(SetRequest):
    club: schemas.ClubCode | None = None


@router.post("/sets", max_body_size=PUZZLE_LIST_BYTES)
async def make_set(
    body: NewSetRequest, request: Request, resolver: ResolverDep, key: PlayerDep
) -> PuzzleSet:
    """It starts no clock, and its maker is not in its standings."""
    store, contents = resolver.store, await _contents(resolver, body)
    if body.club is None:
        set_id = await run_in_threadpool(commands.make, store, key, *contents)
    else:
        club = admit_code(request, body.club)
        set_id = await run_in_threadpool(give_set, store, key, club, *contents)
    return await run_in_threadpool(read_set, set_id, store, key)


@router.get("/sets/{id}")
def read_set(
    asked: Asked, store: StoreDep, key: PlayerDep, projector: Projector = False
) -> PuzzleSet:
    """A set's puzzles, and the rows of its standings that this player may see."""
    return queries.read(store, key, asked, projector)


@router.get("/sets/{id}/events", **giving("text/event-stream"))
async def follow_set(
    asked: Asked, request: Request, store: StoreDep, key: PlayerDep, projector: Projector = False
) -> Response:
    """Server-sent events. Each holds the set without `mine` or a public `name`."""
    set_id = await run_in_threadpool(queries.id_of, store, key, asked)
    return state_of(request).streams.response(
        topic_of_group(set_id),
        key,
        lambda _: queries.document(store, asked, projector),
        variant=(asked, projector),
    )


@router.post("/sets/{id}/join")
def join_set(asked: Asked, body: JoinRequest, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """Shows this player's first solves of its puzzles, past and to come, in its standings."""
    membership.join(store, key, asked, body.name)
    return read_set(asked, store, key)


@router.post("/sets/{id}/leave")
@stores_nothing
def leave_set(asked: Asked, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """Takes this player out of its standings."""
    membership.leave(store, key, asked)
    return queries.read_on_leaving(store, key, asked)


@router.post("/sets/{id}/edit", max_body_size=PUZZLE_LIST_BYTES)
async def edit_set(
    asked: Asked, body: SetRequest, resolver: ResolverDep, key: PlayerDep
) -> PuzzleSet:
    """The maker replaces its title, name, puzzles and deadline. Its code and members stay."""
    contents = await _contents(resolver, body)
    await run_in_threadpool(commands.edit, resolver.store, key, asked, *contents)
    return await run_in_threadpool(read_set, asked, resolver.store, key)


@router.post("/sets/{id}/remove")
@stores_nothing
def remove_member(asked: Asked, body: Named, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker takes a member out, who cannot join again until they are restored."""
    membership.remove(store, key, asked, body.name)
    return read_set(asked, store, key)


@router.post("/sets/{id}/restore")
@stores_nothing
def restore_member(asked: Asked, body: Named, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker lets a removed member back in, with their times."""
    membership.restore(store, key, asked, body.name)
    return read_set(asked, store, key)


@router.post("/sets/{id}/rename")
@stores_nothing
def rename_member(asked: Asked, body: RenameRequest, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker changes a member's name in this set. The member cannot change it back."""
    membership.rename(store, key, asked, body.name, body.new_name)
    return read_set(asked, store, key)


@router.post("/sets/{id}/lock")
@stores_nothing
def lock_set(asked: Asked, body: LockRequest, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker keeps newcomers out, or lets them in again, even after the deadline."""
    commands.lock(store, key, asked, body.locked)
    return read_set(asked, store, key)


@router.post("/sets/{id}/table")
@stores_nothing
def show_table(asked: Asked, body: TableRequest, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker shows members each other's names and ranked times, or hides them again."""
    commands.show_table(store, key, asked, body.shown)
    return read_set(asked, store, key)


@router.post("/sets/{id}/code")
@stores_nothing
def replace_set_code(asked: Asked, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """The maker replaces the code. From then on, the id leads only its members to the set."""
    return read_set(commands.replace_code(store, key, asked), store, key)


@router.post("/sets/{id}/delete")
@stores_nothing
def delete_set(asked: Asked, store: StoreDep, key: PlayerDep) -> Deleted:
    """The maker deletes it, with its names. Members keep their own times."""
    commands.delete_set(store, key, asked)
    return Deleted()


@router.get("/sets/{id}/export.csv", **giving("text/csv"))
@heavy
def export_standings(asked: Asked, store: StoreDep, key: PlayerDep) -> Response:
    """For the maker: a row for each member."""
    found = queries.read_as_maker(store, key, asked)
    return download(csv_of(found), f"set-{found['code']}.csv", "text/csv")


async def _contents(
    resolver: Resolver, body: SetRequest
) -> tuple[rules.Details, list[CountedPuzzle]]:
    titles = rules.read_titles(body.titles, len(body.puzzles))
    details = rules.read_details(body.title, body.name, body.deadline, titles)
    resolver.caller.rows_stored = len(body.puzzles)
    return details, [await _choose(resolver, *each) for each in enumerate(body.puzzles, 1)]


async def _choose(resolver: Resolver, number: int, text: str) -> CountedPuzzle:
    """A refusal says which of the set's puzzles it is about."""
    try:
        known = await resolver.counted(read_reference(text))
        rules.check_puzzle(known)
    except CodedError as error:
        sentence = Message("refused-set-puzzle", number=number, reason=error.sentence)
        raise RecordError(error.code, sentence) from None
    return known
