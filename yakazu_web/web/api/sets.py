"""Sets: up to twenty puzzles under one code, with standings of their own."""

from typing import Annotated, Literal

from fastapi import Depends, Path, Request, Response
from pydantic import BaseModel, Field, StrictInt
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.errors import CodedError
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import RecordError
from yakazu_web.records.groups import SET_CODE_LENGTH, read_code, topic_of_set
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.sets import commands, queries, rules
from yakazu_web.records.sets.export import csv_of
from yakazu_web.records.sets.queries import PuzzleSet
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Named, download, giving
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
    return asked


Asked = Annotated[str, Depends(_asked)]


class JoinRequest(BaseModel):
    name: schemas.TypedName | None = Field(
        None, description="For this set alone. Without it, the player's public name is used."
    )


class SetRequest(JoinRequest):
    title: str = Field(
        max_length=1000,
        description=f"1 to {rules.MAX_TITLE} characters.",
        examples=["Friday club"],
    )
    puzzles: list[schemas.ReferenceText] = Field(min_length=1, max_length=rules.MAX_PUZZLES)
    deadline: StrictInt | None = Field(
        None, ge=0, le=_YEAR_3000, description="Milliseconds since 1970. Later solves are late."
    )


class Deleted(BaseModel):
    deleted: Literal[True] = True


@router.post("/sets", max_body_size=PUZZLE_LIST_BYTES)
async def make_set(body: SetRequest, resolver: ResolverDep, key: PlayerDep) -> PuzzleSet:
    """It starts no clock, and its maker is not in its standings."""
    contents = await _contents(resolver, body)
    set_id = await run_in_threadpool(commands.make, resolver.store, key, *contents)
    return await run_in_threadpool(read_set, set_id, resolver.store, key)


@router.get("/sets/{id}")
def read_set(asked: Asked, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """A set's puzzles and standings, for anyone who has its link or code."""
    return queries.read(store, key, asked)


@router.get("/sets/{id}/events", **giving("text/event-stream"))
async def follow_set(asked: Asked, request: Request, store: StoreDep, key: PlayerDep) -> Response:
    """Server-sent events. Each holds the set without `mine`, `yours` or a public `name`."""
    set_id = await run_in_threadpool(queries.id_of, store, asked)
    streams = state_of(request).streams
    return streams.response(topic_of_set(set_id), key, lambda _: queries.document(store, set_id))


@router.post("/sets/{id}/join")
def join_set(asked: Asked, body: JoinRequest, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """Shows this player's first solves of its puzzles, past and to come, in its standings."""
    commands.join(store, key, asked, body.name)
    return read_set(asked, store, key)


@router.post("/sets/{id}/leave")
@stores_nothing
def leave_set(asked: Asked, store: StoreDep, key: PlayerDep) -> PuzzleSet:
    """Takes this player out of its standings."""
    commands.leave(store, key, asked)
    return read_set(asked, store, key)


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
    """The maker takes a member out of its standings."""
    commands.remove_member(store, key, asked, body.name)
    return read_set(asked, store, key)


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
    details = rules.read_details(body.title, body.name, body.deadline)
    resolver.caller.puzzles_stored = len(body.puzzles)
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
