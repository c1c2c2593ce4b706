"""Answers the Node tests with the real routes' code, a line of JSON each way and with no server."""

import asyncio
import json
import sys

from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.web.api import lessons, solving
from yakazu_web.web.solving import jobs


class InProcess:
    """Stands in for the pool of solver processes, and for the marking of help."""

    def __init__(self):
        self._kept = {}

    async def job(self, _size, job, *arguments):
        key = (job, repr(arguments))
        if key not in self._kept:
            self._kept[key] = job(*arguments)
        return self._kept[key]

    async def hint(self, reference, moves, notes, transposed):
        puzzle = puzzle_of(reference)
        return jobs.hint(puzzle.reference, puzzle.replay(moves), notes, transposed)


async def answer(runner, route, body):
    if route == "techniques":
        return {game.name: [each.name for each in game.techniques] for game in GAMES.values()}
    if route == "puzzle":
        puzzle = puzzle_of(read_reference(body["puzzle"]))
        return {"board": puzzle.reference, "solution": puzzle.solve()[0]}
    if route == "hint":
        return (await solving.hint(solving.HintRequest(**body), runner)).model_dump()
    return (await lessons.exercise(lessons.ExerciseRequest(**body), runner)).model_dump()


async def main():
    runner = InProcess()
    for line in sys.stdin:
        print(json.dumps(await answer(runner, *json.loads(line))), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
