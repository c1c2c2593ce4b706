"""What the host sees and does. Each action is the function that `yakazu records` or `runs` calls.

The actions are marked `stores_nothing` though each adds a line of history: a pupil who has used up
the school's storage limit must not stop the host from banning them.
"""

from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel

from yakazu_web.atlas.references import read_signed
from yakazu_web.records.hosts import access, health
from yakazu_web.records.moderation import commands, history, queries
from yakazu_web.web.api.schemas import Named, PuzzleRequest, RenameRequest, api_router
from yakazu_web.web.api.solves import SolveId as RowId
from yakazu_web.web.context import StoreDep
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.host_sessions import HOST_COOKIE, require_host, set_cookie

router = api_router("host")
router.dependencies.append(Depends(require_host))

Limit = Annotated[int, Query(ge=1, le=2000)]
NameText = Annotated[str, Query(max_length=200)]


class HostDone(BaseModel):
    done: Literal[True] = True


@router.get("/host/review")
@heavy
def to_review(store: StoreDep, limit: Limit = 20) -> queries.ToReview:
    """The solves that wait for a ruling: the most reported, the held, then those with signs."""
    return queries.to_review(store, limit)


@router.get("/host/names")
@heavy
def names(store: StoreDep, search: NameText = "", limit: Limit = 20) -> queries.Names:
    """Public names that hold the text, newest first."""
    return queries.names(store, search, limit)


@router.get("/host/results")
@heavy
def results(name: NameText, store: StoreDep, limit: Limit = 20) -> queries.PlayerResults:
    """One player's ranked solves and listed runs."""
    return queries.of_player(store, name, limit)


@router.get("/host/hidden")
@heavy
def hidden(store: StoreDep, limit: Limit = 20) -> queries.Hidden:
    """Banned players, and the solves and runs that were hidden one by one."""
    return queries.hidden(store, limit)


@router.get("/host/history")
@heavy
def what_was_done(store: StoreDep, limit: Limit = 20) -> history.HostHistory:
    """What was done, from the page and by commands."""
    return history.latest(store, limit)


@router.get("/host/server")
def server(store: StoreDep) -> health.ServerHealth:
    """Whether the database takes a write, its size, and its last backup."""
    return health.check(store)


@router.get("/host/solves/{id}/replay")
@heavy
def host_replay(solve_id: RowId, store: StoreDep) -> queries.HostReplay:
    """A ranked solve's moves. They mark nobody as helped, and are refused for a live board."""
    return queries.replay(store, solve_id)


@router.post("/host/solves/{id}/hide")
@stores_nothing
def hide_solve(solve_id: RowId, store: StoreDep) -> HostDone:
    """Takes a solve out of every table, and settles its reports."""
    commands.hide(store, solve_id, "page")
    return HostDone()


@router.post("/host/solves/{id}/restore")
@stores_nothing
def restore_solve(solve_id: RowId, store: StoreDep) -> HostDone:
    """Finds a solve sound: releases or unhides it, and dismisses its reports and signs."""
    commands.restore(store, solve_id, "page")
    return HostDone()


@router.post("/host/runs/{id}/hide")
@stores_nothing
def hide_run(run_id: RowId, store: StoreDep) -> HostDone:
    """Takes a run out of the tables, and out of its player's best."""
    commands.set_run_hidden(store, run_id, True, "page")
    return HostDone()


@router.post("/host/runs/{id}/restore")
@stores_nothing
def restore_run(run_id: RowId, store: StoreDep) -> HostDone:
    """Puts a hidden run back."""
    commands.set_run_hidden(store, run_id, False, "page")
    return HostDone()


@router.post("/host/puzzles/hide")
@stores_nothing
def hide_puzzle(body: PuzzleRequest, store: StoreDep) -> HostDone:
    """Takes away a signed puzzle's link, title and setter, and settles its reports."""
    commands.set_puzzle_hidden(store, read_signed(body.puzzle), True, "page")
    return HostDone()


@router.post("/host/puzzles/restore")
@stores_nothing
def restore_puzzle(body: PuzzleRequest, store: StoreDep) -> HostDone:
    """Finds a signed puzzle sound: unhides it, and dismisses its reports."""
    commands.set_puzzle_hidden(store, read_signed(body.puzzle), False, "page")
    return HostDone()


@router.post("/host/rename")
@stores_nothing
def rename_player(body: RenameRequest, store: StoreDep) -> HostDone:
    """Changes a player's public name."""
    commands.rename(store, body.name, body.new_name, "page")
    return HostDone()


@router.post("/host/ban")
@stores_nothing
def ban(body: Named, store: StoreDep) -> HostDone:
    """Hides all of a player's solves, runs, sets and puzzles. They can play, but not claim."""
    commands.ban(store, body.name, "page")
    return HostDone()


@router.post("/host/unban")
@stores_nothing
def unban(body: Named, store: StoreDep) -> HostDone:
    """Ends a ban. What was hidden one by one stays hidden."""
    commands.lift_ban(store, body.name, "page")
    return HostDone()


@router.post("/host/sign-out")
@stores_nothing
def sign_out(request: Request, response: Response, store: StoreDep) -> HostDone:
    """Ends this browser's session, on the server too."""
    access.sign_out(store, request.cookies[HOST_COOKIE])
    set_cookie(request, response, None)
    return HostDone()
