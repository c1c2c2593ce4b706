"""Sets: up to twenty puzzles under one link, with standings of their own."""

from typing import Annotated

from fastapi import Path
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.records.competition import sets
from yakazu_web.records.puzzles import Settled
from yakazu_web.web.api.schemas import Reference, api_router
from yakazu_web.web.api.shapes import Label, Moment, Own, Shape, TypedName
from yakazu_web.web.context import PlayerDep, SolverDep, StoreDep
from yakazu_web.web.errors import Refusal
from yakazu_web.web.solving.solver import Solver

router = api_router("sets")

SetId = Annotated[str, Path(alias="id", max_length=64)]


class Joining(BaseModel):
    name: TypedName | None = Field(None, description="Needed if the player has no name yet.")


class Making(Joining):
    title: str = Field(
        max_length=1000, description=f"1 to {sets.MAX_TITLE} characters.", examples=["Friday club"]
    )
    puzzles: list[Reference] = Field(min_length=1, max_length=sets.MAX_PUZZLES)


class Item(Shape):
    puzzle: Label
    mine: Own | None


class Time(Shape):
    ranked: bool
    time_ms: int | None = Field(description="Null unless ranked.")


class Standing(Shape):
    place: int
    name: str
    yours: bool
    ranked: int
    solved: int
    total_ms: int = Field(description="Of the ranked times.")
    times: list[Time | None] = Field(description="For each puzzle; null until it is finished.")


class PuzzleSet(Shape):
    id: str
    title: str
    maker: str | None
    created_at: Moment
    joined: bool
    name: str | None = Field(description="This player's.")
    puzzles: list[Item]
    standings: list[Standing] = Field(description="Most ranked, then least time, then most solved.")


@router.post("/sets")
async def make_set(body: Making, solver: SolverDep, player: PlayerDep) -> PuzzleSet:
    """Makes a set and joins it. It starts no clock, so the maker can compete too."""
    title = sets.read_title(body.title)
    chosen = [await _choose(solver, *each) for each in enumerate(body.puzzles, 1)]
    set_id = await run_in_threadpool(sets.make, solver.store, player, title, chosen, body.name)
    return await run_in_threadpool(read_set, set_id, solver.store, player)


@router.get("/sets/{id}")
def read_set(set_id: SetId, store: StoreDep, player: PlayerDep) -> PuzzleSet:
    """A set's puzzles and standings, for anyone who has its link."""
    with store.reading() as db:
        return PuzzleSet.of(sets.find(db, player, set_id))


@router.post("/sets/{id}/join")
def join_set(set_id: SetId, body: Joining, store: StoreDep, player: PlayerDep) -> PuzzleSet:
    """Shows this player's first solves of its puzzles, past and to come, in its standings."""
    sets.join(store, player, set_id, body.name)
    return read_set(set_id, store, player)


@router.post("/sets/{id}/leave")
def leave_set(set_id: SetId, store: StoreDep, player: PlayerDep) -> PuzzleSet:
    """Takes this player out of its standings."""
    sets.leave(store, player, set_id)
    return read_set(set_id, store, player)


async def _choose(solver: Solver, number: int, reference: str) -> Settled:
    try:
        settled = await solver.settle(reference)
    except PuzzleError as error:
        raise Refusal(422, error.code, f"Puzzle {number}: {error.message}") from None
    if settled.solutions != 1:
        message = f"Puzzle {number}: It is not known to have just one solution, so it cannot rank."
        raise Refusal(422, "unproven", message)
    return settled
