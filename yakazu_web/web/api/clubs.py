"""Clubs: making, reading and joining one, and its seasons. `club_roster` has who is in it."""

from functools import partial
from typing import Annotated, Literal, Self

from fastapi import Depends, Path, Query, Request, Response
from pydantic import BaseModel, Field, StrictBool, model_validator
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.records.accounts import seats
from yakazu_web.records.clubs import commands, giving, membership, pupils, queries, rows, rules
from yakazu_web.records.clubs.export import csv_of
from yakazu_web.records.clubs.membership import Card
from yakazu_web.records.clubs.queries import Club
from yakazu_web.records.errors import MissingError
from yakazu_web.records.groups import (
    CLUB_CODE_LENGTH,
    KEY_LENGTH,
    misspelling_in,
    read_code,
    topic_of_group,
)
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.par import UsualStall, stall_reply
from yakazu_web.web.api.schemas import Deleted, LockRequest, TableRequest
from yakazu_web.web.api.switching import Leaving
from yakazu_web.web.callers import caller_of
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, batches_of, state_of
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import MAX_NAME
from yakazu_web.web.solving.par import stalls_in

router = schemas.api_router("clubs")
changing = partial(router.post, response_model=Club)

Id = Annotated[int, Field(ge=1, lt=2**63, strict=True)]
Names = Annotated[list[schemas.TypedName], Field(max_length=rules.MAX_MEMBERS, fail_fast=True)]
Season = Annotated[int | None, Query(ge=1, lt=2**31, description="Without it, the latest.")]


def admit_code(request: Request, typed: str) -> str:
    """The code as stored, if this caller may still try one."""
    if not (code := read_code(typed, CLUB_CODE_LENGTH)):
        why = misspelling_in(typed)
        raise MissingError("no_such_club", why) if why else rows.missing()
    state_of(request).guesses.admit(request.scope, code)
    return code


async def _code(code: Annotated[str, Path(max_length=64)], request: Request) -> str:
    return admit_code(request, code)


Code = Annotated[str, Depends(_code)]


class TitleRequest(BaseModel):
    title: schemas.TypedTitle


class ClubRequest(TitleRequest):
    members: Names = Field([], description="Each gets a seat. With any, the club starts locked.")
    name: schemas.TypedName | None = Field(None, description="Shown to its other teachers.")


class JoinRequest(Leaving):
    key: str | None = Field(None, max_length=200, description="Switches to that seat.")
    name: schemas.TypedName | None = Field(None, description="Without `key`: joins as oneself.")
    is_absent: StrictBool = Field(True, description="As for a switch, but true unless it is given.")

    @model_validator(mode="after")
    def _is_one_way(self) -> Self:
        if self.key is not None and self.name is not None:
            raise ValueError("Give a key or a name, and not both")
        return self


class LessonRequest(BaseModel):
    lesson: str = Field(max_length=MAX_NAME, examples=["yakazu/rules", "yakazu/last_gap"])


class AssignmentRequest(BaseModel):
    assignment: Id


class DeleteRequest(BaseModel):
    confirm: Literal[True]


class Cards(TypedDict):
    code: str
    members: Annotated[list[Card], Field(description="No key can be shown again.")]


class GameStall(UsualStall):
    game: str


class MemberSeason(TypedDict):
    name: str
    sets: Annotated[list[pupils.PlayedSet], Field(description="Newest first.")]
    stalls: Annotated[list[GameStall], Field(description="The commonest first.")]


@router.post("/clubs")
@heavy
def make_club(body: ClubRequest, request: Request, store: StoreDep, key: PlayerDep) -> Cards:
    """Whoever makes it is its teacher."""
    code, cards = commands.make(store, key, body.title, body.members, body.name)
    caller_of(request.scope).rows_stored = len(cards)
    return {"code": code, "members": cards}


@router.get("/clubs/{code}", response_model=Club)
async def read_club(
    code: Code,
    request: Request,
    key: PlayerDep,
    season: Season = None,
    projector: schemas.Projector = False,
) -> Response:
    """As much of a club as this player may see. A stranger is told only its title."""
    async with caller_of(request.scope).aside():  # A class arrives together, and shares a reading.
        found = await batches_of(request, queries.snapshots).ask((code, season))
    return Response(to_json(found.view(key, projector)), media_type="application/json")


@router.get("/clubs/{code}/events", **schemas.giving("text/event-stream"))
async def follow_club(
    code: Code,
    request: Request,
    store: StoreDep,
    key: PlayerDep,
    projector: schemas.Projector = False,
) -> Response:
    """Server-sent events. Each holds the club in its latest season."""
    await run_in_threadpool(queries.check_exists, store, code)
    return state_of(request).streams.response(
        topic_of_group(code), key, lambda _: queries.document(store, code, projector), projector
    )


@changing("/clubs/{code}/join")
async def join_club(
    code: Code, body: JoinRequest, request: Request, store: StoreDep, key: PlayerDep
) -> Response:
    """The reply's `code` is another club's if the key's seat has been moved there."""
    if body.key is None:
        await run_in_threadpool(membership.join, store, key, code, body.name)
    elif seat_key := read_code(body.key, KEY_LENGTH):
        with state_of(request).key_guesses.trying(request.scope, seat_key):
            code = await run_in_threadpool(seats.take, store, key, code, seat_key, body.leaver())
    else:
        raise MissingError("no_such_key", misspelling_in(body.key) or Message("club-refused-key"))
    return await read_club(code, request, key)


@router.get("/clubs/{code}/members/{id}")
@heavy
async def read_member(
    code: Code,
    player_id: Annotated[int, Path(alias="id", ge=1, lt=2**63)],
    resolver: ResolverDep,
    key: PlayerDep,
    season: Season = None,
) -> MemberSeason:
    """For a teacher, or that member: their times in the season's sets, and where they stall."""
    found = await run_in_threadpool(pupils.read, resolver.store, key, code, player_id, season)
    stalls: list[GameStall] = [
        {"game": game, **stall_reply(*each)}
        for game, logs in found.logs.items()
        for each in await stalls_in(resolver, GAMES[game], logs.items())
    ]
    stalls.sort(key=lambda it: -it["solves"])
    return {"name": found.name, "sets": found.sets, "stalls": stalls}


@router.get("/clubs/{code}/export.csv", **schemas.giving("text/csv"))
@heavy
def export_season(code: Code, store: StoreDep, key: PlayerDep, season: Season = None) -> Response:
    """For a teacher: a row for each member, with each assignment."""
    found = queries.snapshot(store, code, season)
    club = found.view(key)
    if not club["is_teacher"]:
        raise rows.not_teacher()
    file = csv_of(club, found.results_by_name())
    return schemas.download(file, f"club-season-{club['season_number']}.csv", "text/csv")


@changing("/clubs/{code}/lessons")
def give_lesson(code: Code, body: LessonRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher gives a lesson. Sets and rooms are given by making them with `club`."""
    giving.give_lesson(store, key, code, body.lesson)
    return reply(store, key, code)


@changing("/clubs/{code}/take-back")
@stores_nothing
def take_back(code: Code, body: AssignmentRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher deletes an assignment, with its set or room and its points."""
    giving.take_back(store, key, code, body.assignment)
    return reply(store, key, code)


@changing("/clubs/{code}/season")
@stores_nothing
def begin_season(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher closes the season. The roster stays, and everyone starts from no points."""
    commands.begin_season(store, key, code)
    return reply(store, key, code)


@changing("/clubs/{code}/title")
@stores_nothing
def retitle_club(code: Code, body: TitleRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher changes the title."""
    commands.retitle(store, key, code, body.title)
    return reply(store, key, code)


@changing("/clubs/{code}/lock")
@stores_nothing
def lock_club(code: Code, body: LockRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher stops people from joining by the code, or lets them. Keys always work."""
    commands.lock(store, key, code, body.locked)
    return reply(store, key, code)


@changing("/clubs/{code}/table")
@stores_nothing
def show_season(code: Code, body: TableRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher shows members each other's names and points, or hides them again."""
    commands.show_table(store, key, code, body.shown)
    return reply(store, key, code)


@router.post("/clubs/{code}/delete")
@heavy
@stores_nothing
def delete_club(code: Code, body: DeleteRequest, store: StoreDep, key: PlayerDep) -> Deleted:
    """A teacher deletes it, with its sets, rooms, seasons and seats, and all the seats' play."""
    seats.delete_club(store, key, code)
    return Deleted()


def reply(store: Store, key: str, code: str) -> Response:
    return Response(to_json(queries.snapshot(store, code).view(key)), media_type="application/json")
