"""The peer for `server_rates`: FastAPI with no middleware, no log and no SQLAlchemy.

python -m benchmarks.server_bare DATABASE --workers N
"""

import sqlite3
import sys
import threading
from collections.abc import Callable
from functools import partial

import psycopg
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from uvicorn.supervisors import Multiprocess

from yakazu_web.web.server import listen


class Note(BaseModel):
    text: str


def committer(database: str) -> Callable[[str], None]:
    """Commits one row durably, straight through the driver."""
    if "://" in database:
        local = threading.local()

        def to_postgres(text: str) -> None:
            if not hasattr(local, "db"):
                local.db = psycopg.connect(database, autocommit=True)
            local.db.execute("INSERT INTO notes VALUES (%s)", [text])

        return to_postgres

    db = sqlite3.connect(database, isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
    turn = threading.Lock()

    def to_sqlite(text: str) -> None:
        with turn:
            db.execute("INSERT INTO notes VALUES (?)", [text])

    return to_sqlite


def create_app(database: str) -> FastAPI:
    app = FastAPI()
    commit = committer(database)

    @app.get("/healthz")
    async def bare_json() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/notes")
    def bare_commit(note: Note) -> dict[str, bool]:
        commit(note.text)
        return {"kept": True}

    return app


def main() -> None:
    database, workers = sys.argv[1], int(sys.argv[3])
    with psycopg.connect(database) if "://" in database else sqlite3.connect(database) as db:
        db.execute("CREATE TABLE notes (text TEXT)")
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(
        partial(create_app, database), factory=True, workers=workers, log_level="warning"
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, [listener]).run()


if __name__ == "__main__":
    main()
