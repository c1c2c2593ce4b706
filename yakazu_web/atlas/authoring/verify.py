"""Rechecks stored charts with the game's audit, which shares no logic with its solver."""

from collections.abc import Iterator
from pathlib import Path

from yakazu_web.atlas.authoring.courses import COURSES
from yakazu_web.atlas.authoring.proofs import proof_path, read_proof
from yakazu_web.atlas.charts import Chart, read_charts
from yakazu_web.engine.board import Board
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message


def faults_by_chart(game: Game, root: Path) -> Iterator[list[Message]]:
    """The faults of each chart in turn. Raises PuzzleError if the index cannot be read."""
    charts, length = read_charts(game, root), COURSES[game.name].length
    boards: dict[Board, Chart] = {}
    for place, chart in enumerate(charts[:length], 1):
        faults = []
        if twin := boards.get(chart.puzzle.board):
            faults.append(Message("command-chart-repeated", other=twin.reference))
        if chart.number == place:
            faults += chart_faults(chart, root)
        else:
            faults.append(Message("command-chart-misnumbered", number=str(chart.number)))
        boards.update(dict.fromkeys(chart.puzzle.board.symmetries(), chart))
        yield [
            Message("command-about", subject=f"{game.name}/{place}", sentence=each)
            for each in faults
        ]
    if len(charts) != length:
        yield [Message("command-index-length", game=game.name, count=len(charts), wanted=length)]


def chart_faults(chart: Chart, root: Path) -> list[Message]:
    puzzle = chart.puzzle
    course = COURSES[puzzle.game.name]
    faults: list[Message] = []
    try:
        faults += course.faults(chart.number, puzzle.board)
        proof = read_proof(proof_path(puzzle.game, root, chart.number))
        course.check_proof(puzzle.board, proof)
        grade = puzzle.grade(proof)
    except PuzzleError as error:
        # The recount has no budget, and a board without a proof could keep it busy for ever.
        return [*faults, error.sentence]
    if grade != chart.grade:
        faults.append(Message("command-chart-misgraded", stated=chart.grade, found=grade or "none"))
    if (count := course.recount(puzzle.board)) != 1:
        faults.append(Message("command-chart-solutions", count=count))
    return faults
