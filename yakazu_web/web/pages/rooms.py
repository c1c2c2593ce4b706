"""The pages that a code leads to. None looks it up, so guessing always meets the API's limit."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from yakazu_web.engine.messages import Message
from yakazu_web.records.groups import (
    CLUB_CODE_LENGTH,
    KEY_LENGTH,
    misspelling_in,
    read_code,
    read_set,
)
from yakazu_web.web.costs import same_for_everyone
from yakazu_web.web.pages.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/r")
def new_room(request: Request, code: str | None = None) -> Response:
    """Makes a room, or leads to whatever has the code or link that was typed into a code box."""
    return render(request, "new-room.html") if code is None else _lead_on(request, code)


@router.get("/r/{code}")
@same_for_everyone
def room(request: Request, code: str) -> Response:
    if read := read_code(code):
        return render(request, "room.html", code=read)
    return _lead_on(request, code)


@router.get("/sets/{set_id}")
@same_for_everyone
def puzzle_set(request: Request, set_id: str) -> Response:
    if read := read_set(set_id):
        return render(request, "set.html", set_id=read)
    return _lead_on(request, set_id)


@router.get("/c")
@same_for_everyone
def new_club(request: Request) -> Response:
    return render(request, "new-club.html")


@router.get("/c/{code}")
@same_for_everyone
def club(request: Request, code: str) -> Response:
    if read := read_code(code, CLUB_CODE_LENGTH):
        return render(request, "club.html", code=read)
    return _lead_on(request, code)


def _lead_on(request: Request, typed: str) -> Response:
    root = request.scope.get("root_path", "")
    if code := read_code(typed):
        return RedirectResponse(f"{root}/r/{code}", 303)
    if code := read_set(typed):
        return RedirectResponse(f"{root}/sets/{code}", 303)
    if code := read_code(typed, CLUB_CODE_LENGTH):
        return RedirectResponse(f"{root}/c/{code}", 303)
    why = misspelling_in(typed) or Message("new-room-mistyped")
    if read_code(typed, KEY_LENGTH):
        why = Message("club-key-for-code")
    return render(request, "new-room.html", 404, mistyped=typed[:200], why=why)
