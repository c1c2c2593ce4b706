"""What ten times the board, the move log or the table costs.

    python -m benchmarks.server_scale [--postgres]

Each case runs on the store, in this process. Time is the least of several runs. Memory is the
peak of Python's allocations. A table's solves are all on one puzzle, which is the worst case.
"""

import random
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import repeat

from sqlalchemy import insert, text

from benchmarks.server_rig import TICKET, options, set_up, winning_moves
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember
from yakazu_web.records.ranking import places
from yakazu_web.records.ranking.tallies import band_of
from yakazu_web.records.storage import move_log, schema
from yakazu_web.records.storage.inserts import insert_or_add
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.records.storage.upgrade import open_store

RUNS = 15
USUAL, TENFOLD = "kurodoko/9x6#1", "kurodoko/27x20#1"
CROWDED = CountedPuzzle(puzzle_of(read_reference("yakazu/1")), 1)
CHUNK = 10_000

Work = Callable[[], object]


def cost(prepare: Callable[[], Work]) -> tuple[float, float]:
    """Milliseconds and kilobytes."""
    times = []
    for _ in range(RUNS):
        work, began = prepare(), time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    work = prepare()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 1000


def report(case: str, usual: tuple[float, float], tenfold: tuple[float, float]) -> None:
    (ms, kb), (more_ms, more_kb) = usual, tenfold
    print(
        f"{case}: time {more_ms / ms:.1f}× ({ms:.2f} to {more_ms:.2f} ms), "
        f"memory {more_kb / kb:.1f}× ({kb:.0f} to {more_kb:.0f} kB)",
        flush=True,
    )


def finishing(store: Store, seed: str, moves: int = 0) -> tuple[float, float]:
    """The cost of a finish whose log is padded to this length."""
    known = CountedPuzzle(puzzle_of(read_reference(seed)), 1)
    right = winning_moves(known.puzzle.reference)
    log = [[ms, *right[ms % len(right)][1:]] for ms in range(moves - len(right))] + right

    def finish(said: Finish) -> None:
        [answer] = commands.finish_all(store, [said])
        assert not isinstance(answer, Exception), answer

    def prepare() -> Work:
        key = new_token()
        return partial(finish, Finish(key, commands.start(store, key, known, TICKET).id, log))

    return cost(prepare)


def add_solves(store: Store, numbers: range) -> None:
    """Listed solves of about a minute, each by a player whose key is their number."""
    draw, moves = random.Random(numbers.start), move_log.pack(winning_moves("yakazu/1"))
    with store.writing() as db:
        puzzle = {"puzzle_id": remember(db, CROWDED)}
        times = {n: 3000 + int(draw.lognormvariate(11, 0.6)) for n in numbers}
        bands = {n: band_of(ms) for n, ms in times.items()}
        begun = {**puzzle, "started_at": 0, "assisted": False}
        solved = {**puzzle, "finished_at": 0, "claimed_at": 0, "listed": True, "moves": moves}
        for table, rows in {
            schema.players: [{"id": n, "name": str(n), "name_key": str(n)} for n in numbers],
            schema.browsers: [{"key": str(n), "player_id": n} for n in numbers],
            schema.attempts: [{**begun, "id": str(n), "player_id": n} for n in numbers],
            schema.solves: [
                {**solved, "attempt_id": str(n), "time_ms": times[n], "band": bands[n]}
                for n in numbers
            ],
        }.items():
            db.execute(insert(table), rows)
        tallies = Counter(bands.values()).items()
        counts = [{**puzzle, "band": band, "ranked": n, "listed": n} for band, n in tallies]
        insert_or_add(db, schema.tallies, counts)


def reading(store: Store, players: range) -> dict[str, tuple[float, float]]:
    reference = CROWDED.puzzle.reference
    if not store.location.file:
        with store.reading() as db:
            db.execute(text("VACUUM ANALYZE"))  # as PostgreSQL soon would by itself
    with store.reading() as db:
        cases: dict[str, Work] = {
            "Its first 50 rows": partial(places.table, db, reference, 50),
            "Its best": partial(places.bests, db, [reference]),
            "20 players' places": lambda: [
                queries.by_ids(db, [(str(n), str(n))]) for n in players[:20]
            ],
        }
        return {case: cost(repeat(work).__next__) for case, work in cases.items()}


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--solves", type=int, default=1_000_000)
    chosen = parser.parse_args()
    with set_up(chosen.postgres) as setup, closing(open_store(locate(setup.database))) as store:
        report("Finish, 54 to 540 cells", finishing(store, USUAL), finishing(store, TENFOLD))
        for moves in (100, 10_000):
            costs = finishing(store, USUAL, moves), finishing(store, USUAL, 10 * moves)
            report(f"Finish, {moves} to {10 * moves} moves", *costs)
        # Numbered well clear of the players above.
        players = range(CHUNK, CHUNK + chosen.solves)
        measured = []
        for done in range(CHUNK, len(players) + 1, CHUNK):
            add_solves(store, players[done - CHUNK : done])
            if done in (len(players) // 10, len(players)):
                measured.append(reading(store, players))
        print(f"A table of {len(players) // 10} to {len(players)} solves:")
        for case in measured[0]:
            report(f"  {case}", measured[0][case], measured[1][case])


if __name__ == "__main__":
    main()
