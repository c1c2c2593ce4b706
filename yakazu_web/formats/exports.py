"""The forms in which a puzzle can go out: its game's own, and then those that every game has."""

from yakazu_web.engine.board import Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialect import Export
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.grid import write_grid
from yakazu_web.formats.png import board_png
from yakazu_web.formats.svg import board_svg


def _write_reference(puzzle: Puzzle, entries: Entries) -> str:
    return f"{puzzle.reference}\n"


_SHARED = (
    Export("reference", "Reference", _write_reference),
    Export("text", "Text grid", write_grid),
    Export("svg", "SVG picture", board_svg, "svg", "image/svg+xml"),
    Export("png", "PNG picture", board_png, "png", "image/png"),
)


def exports_of(game: Game) -> tuple[Export, ...]:
    return (*DIALECTS[game.name].exports, *_SHARED)


def export_named(game: Game, name: str) -> Export:
    """Takes `puzz.link` and `PNG` as well as `puzzlink` and `png`."""
    wanted = name.lower().replace(".", "")
    exports = {export.name: export for export in exports_of(game)}
    if wanted in exports:
        return exports[wanted]
    advice = f"Try {', '.join(exports)}."
    for dialect in DIALECTS.values():
        for export in dialect.exports:
            if export.name == wanted:
                message = f"A {export.title} cannot hold a {game.title} board. {advice}"
                raise PuzzleError("cannot_hold", message)
    raise PuzzleError("unknown_format", f"There is no format called {quoted(name)}. {advice}")


def exported(export: Export, puzzle: Puzzle, entries: Entries = ()) -> bytes:
    written = export.write(puzzle, entries or puzzle.board.blank)
    return written.encode() if isinstance(written, str) else written
