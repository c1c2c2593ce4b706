"""A rival's progress over time, to race against."""

from typing import Annotated, NamedTuple

from pydantic import Field

from yakazu_web.records.leaderboards import solves
from yakazu_web.records.leaderboards.ghosts import ghost_of
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.web.api import schemas
from yakazu_web.web.api.solves import SolveId
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy

router = schemas.api_router("solves")


class Point(NamedTuple):
    ms: int
    fraction: float


class Ghost(schemas.Solve):
    progress: Annotated[
        list[Point],
        Field(description="Milliseconds from the start, each with a fraction from 0 to 1."),
    ]


@router.get("/solves/{id}/ghost")
@heavy
def ghost(solve_id: SolveId, store: StoreDep, player: PlayerDep) -> Ghost:
    """How far along a claimed solve was over time. It names no cell, and is not help."""
    with store.reading() as db:
        found, moves = solves.find(db, player, solve_id), solves.moves_of(db, solve_id)
    progress = ghost_of(puzzle_from(found.board), moves, found.solve.time_ms)
    return {**schemas.solve_of(found.solve), "progress": list(map(Point._make, progress))}
