"""Who is in a club: its seats and their keys, its members, and its teachers."""

from functools import partial
from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.records.accounts import seats
from yakazu_web.records.clubs import membership, pasting, teachers
from yakazu_web.records.clubs.queries import Club
from yakazu_web.web.api import schemas
from yakazu_web.web.api.clubs import Cards, Code, Id, Names, admit_code, reply
from yakazu_web.web.api.schemas import Named, RenameRequest
from yakazu_web.web.callers import caller_of
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import PUZZLE_LIST_BYTES

router = schemas.api_router("clubs")
_changing = partial(router.post, response_model=Club)


class PasteRequest(BaseModel):
    text: str = Field(max_length=100_000, description="A list, or rows from a spreadsheet.")


class MembersRequest(BaseModel):
    members: Names = Field(min_length=1)


class MoveRequest(MembersRequest):
    to: schemas.ClubCode


class TeachRequest(BaseModel):
    token: str = Field(max_length=200, pattern=r"^[!-~]*$")
    name: schemas.TypedName | None = Field(None, description="Shown to its other teachers.")


class DismissRequest(BaseModel):
    teacher: Id


class Invitation(TypedDict):
    token: Annotated[str, Field(description="It works once, within seven days.")]


@router.post("/names", max_body_size=PUZZLE_LIST_BYTES)
@heavy
@stores_nothing
def read_pasted_names(body: PasteRequest) -> pasting.Pasted:
    """The names in pasted text, to be checked before they become a club's members."""
    return pasting.read(body.text)


@router.post("/clubs/{code}/members")
@heavy
def add_members(
    code: Code, body: MembersRequest, request: Request, store: StoreDep, key: PlayerDep
) -> Cards:
    """A teacher makes a seat for each name."""
    cards = membership.add(store, key, code, body.members)
    caller_of(request.scope).rows_stored = len(cards)
    return {"code": code, "members": cards}


@router.post("/clubs/{code}/keys")
@heavy
@stores_nothing
def replace_keys(code: Code, body: MembersRequest, store: StoreDep, key: PlayerDep) -> Cards:
    """A teacher gives these seats new keys. The old ones stop, and their browsers are put out."""
    return {"code": code, "members": seats.replace_keys(store, key, code, body.members)}


@_changing("/clubs/{code}/leave")
@stores_nothing
def leave_club(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """For a member who joined as themselves."""
    membership.leave(store, key, code)
    return reply(store, key, code)


@_changing("/clubs/{code}/rename")
@stores_nothing
def rename_in_club(code: Code, body: RenameRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher changes a member's name in the club, and so in its sets and rooms."""
    membership.rename(store, key, code, body.name, body.new_name)
    return reply(store, key, code)


@_changing("/clubs/{code}/remove")
@stores_nothing
def remove_from_club(code: Code, body: Named, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher takes a member out. Their key is refused until they are restored."""
    membership.remove(store, key, code, body.name)
    return reply(store, key, code)


@_changing("/clubs/{code}/restore")
@stores_nothing
def restore_to_club(code: Code, body: Named, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher lets a removed member back in, with their points."""
    membership.restore(store, key, code, body.name)
    return reply(store, key, code)


@_changing("/clubs/{code}/erase")
@heavy
@stores_nothing
def erase_from_club(code: Code, body: Named, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher deletes one of `absent` for good. A seat is deleted with all its play."""
    seats.erase(store, key, code, body.name)
    return reply(store, key, code)


@_changing("/clubs/{code}/move")
@heavy
@stores_nothing
async def move_members(
    code: Code, body: MoveRequest, request: Request, store: StoreDep, key: PlayerDep
) -> Response:
    """A teacher of both clubs moves all of these members, or none."""
    other = admit_code(request, body.to)
    await run_in_threadpool(membership.move, store, key, code, body.members, other)
    return await run_in_threadpool(reply, store, key, code)


@router.post("/clubs/{code}/invite")
@stores_nothing
def invite_teacher(code: Code, store: StoreDep, key: PlayerDep) -> Invitation:
    """A teacher makes an invitation for another, in place of any that is still open."""
    return {"token": teachers.invite(store, key, code)}


@_changing("/clubs/{code}/teach")
def accept_invitation(code: Code, body: TeachRequest, store: StoreDep, key: PlayerDep) -> Response:
    """This browser's player becomes a teacher, with the same powers as the first."""
    teachers.accept(store, key, code, body.token, body.name)
    return reply(store, key, code)


@_changing("/clubs/{code}/dismiss")
@stores_nothing
def dismiss_teacher(code: Code, body: DismissRequest, store: StoreDep, key: PlayerDep) -> Response:
    """A teacher takes one of `teachers` off the club, even themselves, but never the last."""
    teachers.dismiss(store, key, code, body.teacher)
    return reply(store, key, code)
