"""Turns a game's course into files: an index of charts, and a proof for each."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from yakazu_web.atlas.authoring.courses import COURSES
from yakazu_web.atlas.authoring.proofs import listing, proof_path, proof_text
from yakazu_web.atlas.charts import INDEX_VERSION, Chart, index_path
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Step

Proved = tuple[Chart, list[Step]]


def composed_charts(game: Game) -> Iterator[Proved]:
    """The course's charts in order, graded by their proofs."""
    course = COURSES[game.name]
    for number, board in zip(range(1, course.length + 1), course.boards(), strict=True):
        puzzle = Puzzle(game, board)
        proof = puzzle.explain()
        grade = puzzle.grade(proof)
        if grade is None:
            message = Message("command-chart-unprovable", chart=f"{game.name}/{number}")
            raise PuzzleError("no_proof", message)
        yield Chart(number, grade, puzzle), proof


def write_charts(game: Game, root: Path, charts: Iterable[Proved]) -> None:
    """Writes no file until every chart is made, so that stopping early spoils nothing."""
    # A folder that cannot be made is better reported before the long search than after it.
    proof_path(game, root, 1).parent.mkdir(parents=True, exist_ok=True)
    files = {}
    rows = []
    for chart, proof in charts:
        files[proof_path(game, root, chart.number)] = proof_text(proof)
        board_id = game.board_id(chart.puzzle.board)
        rows.append({"number": chart.number, "grade": chart.grade, "id": board_id})
    files[index_path(game, root)] = listing(INDEX_VERSION, "charts", rows)
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")
