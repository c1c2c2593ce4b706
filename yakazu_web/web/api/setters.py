"""Puzzles that carry a title and their setter's name."""

from typing import Literal

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import path_of, read_reference, read_signed
from yakazu_web.records.moderation import reports
from yakazu_web.records.setters import commands, queries
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import PuzzleRequest
from yakazu_web.web.api.solves import Reported, ReportRequest
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import heavy, stores_nothing

router = schemas.api_router("setters")


class SignRequest(PuzzleRequest, schemas.ClaimRequest):
    title: schemas.TypedTitle


class Published(BaseModel):
    reference: str
    path: str = Field(description="Its page, from the site's root. It does not hold the numbers.")


class PuzzleReportRequest(PuzzleRequest, ReportRequest):
    pass


class Withdrawn(BaseModel):
    withdrawn: Literal[True] = True


@router.post("/puzzles")
@heavy
async def sign(body: SignRequest, resolver: ResolverDep, player: PlayerDep) -> Published:
    """Signs a board of one solution with the player's name. Signing it again changes its title."""
    known = await resolver.counted(read_reference(body.puzzle))
    asked = resolver.store, player, known, body.title, body.name
    reference = await run_in_threadpool(commands.sign, *asked)
    return Published(reference=reference, path=path_of(reference))


@router.get("/me/puzzles")
@heavy
def own_puzzles(store: StoreDep, player: PlayerDep) -> queries.OwnPuzzles:
    """Those that this player has signed, with how many have solved each, and how fast."""
    return queries.of_player(store, player)


@router.post("/puzzles/withdraw")
@stores_nothing
def withdraw_puzzle(body: PuzzleRequest, store: StoreDep, player: PlayerDep) -> Withdrawn:
    """Takes away its link, its title and the name. Its solvers keep their times."""
    commands.withdraw(store, player, read_signed(body.puzzle))
    return Withdrawn()


@router.post("/puzzles/report")
def report_puzzle(body: PuzzleReportRequest, store: StoreDep, player: PlayerDep) -> Reported:
    """Asks the host to look at a signed puzzle."""
    reports.add_on_puzzle(store, player, read_signed(body.puzzle), body.note)
    return Reported()
