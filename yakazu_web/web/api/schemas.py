"""The pieces that several routes share, and the frame of an API router."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from yakazu_web.engine.games import GAMES
from yakazu_web.web.limits import MAX_MOVES, MAX_MS, MAX_NAME, MAX_REFERENCE

ReferenceText = Annotated[
    str,
    Field(
        max_length=MAX_REFERENCE,
        description="A chart, a board's ID, a seed, or a day such as yakazu/2026-12-25.",
        examples=["yakazu/17", "kurodoko/9x6:7_5e4d5g8l7g9d11e8_13", "kurodoko/9x6#12345"],
    ),
]
GameName = Annotated[str, Path(max_length=MAX_NAME, examples=list(GAMES))]
TypedName = Annotated[
    str, Field(max_length=1000, description="1 to 24 characters.", examples=["Ada"])
]
TypedTitle = Annotated[
    str, Field(max_length=1000, description="1 to 60 characters.", examples=["Friday club"])
]
ClubCode = Annotated[str, Field(max_length=64, description="A club that this player teaches.")]
Projector = Annotated[bool, Query(description="Only what the whole class may see.")]
Milliseconds = Annotated[StrictInt, Field(ge=0, le=MAX_MS)]
Moves = Annotated[
    list[tuple[Milliseconds, StrictInt, StrictInt]],
    Field(
        max_length=MAX_MOVES,
        fail_fast=True,
        description="Each is `[ms since the start, row × width + column, value]`.",
    ),
]


class PuzzleRequest(BaseModel):
    puzzle: ReferenceText


class Named(BaseModel):
    name: TypedName


class RenameRequest(Named):
    new_name: TypedName


class LockRequest(BaseModel):
    locked: StrictBool


class TableRequest(BaseModel):
    shown: StrictBool


class Deleted(BaseModel):
    deleted: Literal[True] = True


class ClaimRequest(BaseModel):
    name: TypedName | None = Field(
        None, description="Renames the player in every table. Without it, their own name is used."
    )


class Fault(BaseModel):
    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="A sentence for the player.")


class Error(BaseModel):
    error: Fault


def api_router(subject: str) -> APIRouter:
    return APIRouter(
        prefix="/api",
        tags=[subject],
        responses={
            "4XX": {"model": Error, "description": "The request is at fault."},
            "5XX": {"model": Error, "description": "On 503, try again after `Retry-After`."},
        },
    )


def giving(*media_types: str) -> dict[str, Any]:
    """The options of a route that answers with a file or a stream."""
    content: dict[str, object] = {media_type: {} for media_type in media_types}
    return {"response_class": Response, "responses": {200: {"content": content}}}


def download(data: bytes, file_name: str, media_type: str) -> Response:
    return Response(data, headers=attachment(file_name), media_type=media_type)


def attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
