"""Runs schemathesis over the whole API of a server that it starts, looking for any 5xx.

    python -m benchmarks.server_fuzz [--postgres] [--minutes 10]

schemathesis loads this module again for its hook. The test suite has a seeded, brief version.
"""

import asyncio
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import schemathesis

from benchmarks.server_rig import NO_RATE_LIMITS, TICKET, Client, options, set_up, winning_moves
from tests.server import environment, running_server
from yakazu_web.web.middleware.cookie import COOKIE

BOARD = "yakazu/2x2:1c"
PUZZLES = (BOARD, "yakazu/2x2:d", "yakazu/2x2:1b2", "kurodoko/9x6#12345", "kurodoko/1", "yakazu/1")


def make_real(case: Any, puzzle: str, attempt_id: str) -> None:
    """Random text never names a puzzle or an attempt, and would be turned away at the door."""
    for part in (case.body, case.query):
        if isinstance(part, dict) and "puzzle" in part:
            part["puzzle"] = puzzle
    if case.operation.path.startswith("/api/attempts/{id}"):
        case.path_parameters = {"id": attempt_id}


def before_call(_context: object, case: Any, _options: object) -> None:
    if random.random() < 0.5:
        make_real(case, random.choice(PUZZLES), random.choice(os.environ["ATTEMPTS"].split()))


async def play(client: Client) -> list[str]:
    """Leaves one attempt claimed and the rest open, and returns their ids."""
    with closing(client):
        started = [await client.call("/api/attempts", puzzle=p, ticket=TICKET) for p in PUZZLES]
        await asyncio.sleep(0.3)
        route = f"/api/attempts/{started[0]['id']}"
        await client.call(f"{route}/finish", ticket=TICKET, moves=winning_moves(BOARD))
        await client.call(f"{route}/claim", name="Ada")
    return [attempt["id"] for attempt in started]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--minutes", type=int, default=10)
    chosen = parser.parse_args()
    with (
        set_up(chosen.postgres) as (database, workers),
        running_server(database, *workers, env=NO_RATE_LIMITS | {"YAKAZU_LOG": "off"}) as server,
        TemporaryDirectory() as scratch,
    ):
        client = Client(server.port)
        hooks = {
            "SCHEMATHESIS_HOOKS": "benchmarks.server_fuzz",
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "ATTEMPTS": " ".join(asyncio.run(play(client))),
        }
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--header", f"Cookie: {COOKIE}={client.cookie}"),
            # It would forget the player whose attempts the other routes need. The suite tries it.
            *("--exclude-path", "/api/me/forget"),
            *("--max-time", str(60 * chosen.minutes)),
            *("--max-examples", "50", "--max-redirects", "0", "--request-timeout", "90"),
            "--continue-on-failure",
        ]
        status = subprocess.call(list(map(str, command)), env=environment(hooks), cwd=scratch)
        print(server.log)
    sys.exit(status)


if __name__ == "__main__":
    main()
elif "ATTEMPTS" in os.environ:
    schemathesis.hook(before_call)
