"""`yakazu records`: the host's view of the solves, and rulings on them. Safe while serving."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from io import TextIOWrapper
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Daily, path_of
from yakazu_web.cli.hosting import DatabaseOption, open_records
from yakazu_web.cli.terminal import say, working
from yakazu_web.engine.errors import quoted
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.spreadsheet import timestamp, write_csv

if TYPE_CHECKING:
    from yakazu_web.records.moderation.inspection import SolveDetails
    from yakazu_web.records.par.refit import Report

app = typer.Typer(help="Look over the solves, and keep the tables fair.", no_args_is_help=True)

SolveId = Annotated[
    int, typer.Argument(metavar="ID", min=0, max=2**63 - 1, help="As `records list` shows it.")
]
PlayerName = Annotated[str, typer.Argument(metavar="NAME", help="The player's name.")]

_SHOWN_MOVES = 200
_HEADINGS = (
    *(Message("host-column-id"), Message("host-column-finished"), Message("host-column-puzzle")),
    *(Message("host-column-time"), Message("host-column-state")),
    *(Message("host-column-concerns"), Message("host-column-name")),
)
_COLUMNS = (
    *("solve", "finished_at", "game", "puzzle", "board"),
    *("name", "time_ms", "state", "signs", "reports"),
)


class Format(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"


@app.command("list")
def list_solves(
    limit: Annotated[int, typer.Option(min=1, max=10**6, help="How many to show.")] = 50,
    name: Annotated[str | None, typer.Option(help="Only this player's.")] = None,
    hidden: Annotated[
        bool, typer.Option("--hidden", help="Only the hidden, banned or held.")
    ] = False,
    database: DatabaseOption = None,
) -> None:
    """List ranked solves. First the reported, then the held, the implausible and the newest."""
    from yakazu_web.records.moderation import inspection

    with open_records(database) as store, store.reading() as db:
        solves = inspection.by_priority(db, limit, name=name, hidden=hidden)
    if not solves:
        say(Message("host-no-solves"))
        return
    rows = [tuple(map(text_of, _HEADINGS)), *map(_list_row, solves)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@app.command()
def show(
    solve_id: SolveId,
    all_moves: Annotated[
        bool, typer.Option("--all-moves", help=f"Go on past the first {_SHOWN_MOVES}.")
    ] = False,
    database: DatabaseOption = None,
) -> None:
    """Show one solve: its signs, its reports and its moves."""
    from yakazu_web.records.attempts.queries import moves_of
    from yakazu_web.records.moderation import inspection, reports
    from yakazu_web.records.puzzles.boards import puzzle_from
    from yakazu_web.records.puzzles.labels import caption

    with open_records(database) as store, store.reading() as db:
        solve, reported = inspection.find(db, solve_id), reports.on_solve(db, solve_id)
        moves = moves_of(db, solve_id)
    nameless, path = Message("host-no-name"), path_of(solve.label.reference)
    say(
        Message("host-show-solve", solve=solve.id, puzzle=caption(solve.label), path=path),
        Message("host-show-player", name=solve.name or nameless),
        Message("host-show-time", time=_seconds(solve.time_ms), at=timestamp(solve.finished_at)),
        Message("host-show-state", state=solve.state, upheld=solve.upheld),
        *([Message("host-show-held", solve=solve.id)] if solve.state == "held" else []),
        *(Message("host-show-sign", sign=sign) for sign in solve.signs),
    )
    for moment, name, text, settled in reported:
        by, at, note = name or nameless, timestamp(moment), quoted(text, reports.MAX_NOTE)
        say(Message("host-show-report", settled=settled, name=by, at=at, note=note))
    say(Message("host-show-move-count", count=len(moves)))
    board, before = puzzle_from(solve.board).board, 0
    for ms, cell, value in islice(moves, None if all_moves else _SHOWN_MOVES):
        time, wait = f"{_seconds(ms):>12}", f"{ms - before:>+8}"
        say(Message("host-show-move", time=time, wait=wait, place=board.place(cell), value=value))
        before = ms
    if not all_moves and len(moves) > _SHOWN_MOVES:
        say(Message("host-show-more"))


@app.command()
def hide(solve_id: SolveId, database: DatabaseOption = None) -> None:
    """Take a solve out of every table. The next best moves up."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.hide(store, solve_id)
    say(Message("host-hidden", solve=solve_id))


@app.command("release", help="Let a held solve into its table. The same as `restore`.")
@app.command()
def restore(solve_id: SolveId, database: DatabaseOption = None) -> None:
    """Find a solve sound. This puts it back if hidden or held, and settles its reports."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.restore(store, solve_id)
    say(Message("host-upheld", solve=solve_id))


@app.command()
def rename(
    name: PlayerName,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="What to call them.")],
    database: DatabaseOption = None,
) -> None:
    """Change a player's name in every table."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.rename(store, name, new_name)
    say(Message("host-renamed", name=quoted(name), new_name=quoted(new_name)))


@app.command()
def ban(
    name: PlayerName,
    lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Hide all of a player's solves and sets. They can still play, but cannot claim."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        (commands.lift_ban if lift else commands.ban)(store, name)
    say(Message("host-ban-changed", name=quoted(name), banned=not lift))


@app.command()
def export(
    form: Annotated[Format, typer.Option("--format", help="jsonl adds the moves.")] = Format.CSV,
    database: DatabaseOption = None,
) -> None:
    """Print every solve, ranked or not, oldest first, in UTF-8."""
    from yakazu_web.records.moderation import inspection

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    with open_records(database) as store:
        if form is Format.CSV:
            write_csv(sys.stdout, _COLUMNS, map(_export_row, inspection.every(store)))
            return
        for solve, moves in inspection.every_with_moves(store):
            fields = dict(zip(_COLUMNS, _export_row(solve), strict=True))
            print(json.dumps({"version": 1, **fields, "moves": moves}, separators=(",", ":")))


@app.command()
def verify(database: DatabaseOption = None) -> None:
    """Replay every stored solve, and recount the tables and the hall. Exits 1 on any fault."""
    from yakazu_web.records.moderation.audit import audit

    with open_records(database) as store, working(Message("host-replaying")):
        solves, faults = audit(store)
    say(*faults, Message("host-verified", solves=solves, faults=len(faults)))
    if faults:
        raise typer.Exit(1)


@app.command()
def calibrate(
    game: Annotated[str | None, typer.Option(help=f"Only {' or '.join(GAMES)}.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Refit the pars to this server's solves. It says how well effort predicts their times."""
    from yakazu_web.records.par.refit import refit

    games = [game_named(game)] if game else GAMES.values()
    with open_records(database) as store:
        for each in games:
            with working(Message("host-calibrating")):
                report = refit(store, each.name)
            say(*_calibration_lines(each.title, report))


def _calibration_lines(game: str, report: "Report") -> Iterator[Message]:
    yield Message("host-calibrated", game=game, solves=report.solves, players=report.players)
    yield Message("host-calibrated-pars", measured=report.measured, scale=f"{report.scale:.2f}")
    if report.correlation is None or report.miss is None:
        yield Message("host-calibrated-too-few")
    else:
        correlation, miss = f"{report.correlation:.2f}", round(100 * (report.miss - 1))
        yield Message("host-calibrated-accuracy", correlation=correlation, miss=miss)
    if report.awarded:
        yield Message("host-calibrated-awarded", count=report.awarded)
    if report.waiting:
        yield Message("host-calibrated-waiting", count=report.waiting)


def _list_row(solve: "SolveDetails") -> tuple[str, ...]:
    from yakazu_web.records.puzzles.labels import caption

    label = solve.label
    puzzle = label.reference if isinstance(label, Chart | Daily) else text_of(caption(label))
    reports = [text_of(Message("host-report-count", count=solve.reports))] if solve.reports else []
    held = [text_of(Message("host-held-concern"))] if solve.state == "held" else []
    concerns = ", ".join([*reports, *held, *([] if solve.upheld else solve.signs)])
    when, time = timestamp(solve.finished_at), _seconds(solve.time_ms)
    return str(solve.id), when, puzzle, time, solve.state, concerns, solve.name or ""


def _export_row(solve: "SolveDetails") -> tuple[object, ...]:
    puzzle = (solve.label.game.name, solve.label.reference, solve.board)
    verdict = (solve.time_ms, solve.state, " ".join(solve.signs), solve.reports)
    return solve.id, timestamp(solve.finished_at), *puzzle, solve.name, *verdict


def _seconds(ms: int | None) -> str:
    if ms is None:
        return text_of(Message("host-no-time"))
    return text_of(Message("host-seconds", seconds=f"{ms / 1000:.3f}"))
