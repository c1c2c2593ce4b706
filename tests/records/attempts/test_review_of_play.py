"""Whatever a review says of generated play is checked against the log, by replaying it."""

from random import Random

import pytest

from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.board import Board
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.engine.walkthrough import technique_of
from yakazu_web.records.attempts.review import review
from yakazu_web.records.attempts.stalls import stalls


def play(puzzle, random):
    """A solver who dawdles, errs, errs again, erases, and is sometimes very quick."""
    [solution], moves, clock = puzzle.solve(), [], 0
    cells = [cell for cell, value in enumerate(solution) if value]
    slips = random.choices(cells, k=random.choice([0, 1, 6]))
    order = random.sample(cells + slips, len(cells + slips))
    held = dict.fromkeys(cells, 0)
    for at, cell in enumerate(order):
        values = [random.randrange(puzzle.game.top_value + 1) for _ in range(slips.count(cell))]
        for value in values if cell in order[at + 1 :] else [*values, solution[cell]]:
            if value != held[cell]:
                clock += random.choices([150, 900, 2500, 40_000], [4, 6, 6, 1])[0]
                moves.append(Move(clock, cell, value))
                held[cell] = value
    return moves


def turned(puzzle):
    width, height = puzzle.size
    origins = [row * width + column for column in range(width) for row in range(height)]
    givens = tuple(puzzle.board.givens[cell] for cell in origins)
    return Puzzle(puzzle.game, Board(height, width, givens)), origins


def check_review(puzzle, moves):
    [solution], found = puzzle.solve(), review(puzzle, moves)

    def is_right(cell, value):
        return puzzle.game.symbol(None, value) == puzzle.game.symbol(None, solution[cell])

    wrong = [at for at, (_, cell, value) in enumerate(moves) if value and not is_right(cell, value)]
    listed = [each.move for each in found.mistakes]
    assert set(listed) <= set(wrong)
    assert len(listed) + found.passing_marks == len(wrong)
    for at in set(wrong) - set(listed):
        following = next(move for move in moves[at + 1 :] if move.cell == moves[at].cell)
        assert puzzle.game.name == "kurodoko"
        assert following.ms - moves[at].ms < 700
    for each in found.mistakes:
        assert moves[each.move] == (each.at_ms, each.cell, each.value)
        later = [move for move in moves[each.move :] if move.cell == each.cell]
        assert each.mended_ms == next(ms for ms, cell, value in later if is_right(cell, value))

    waits = [move.ms - (moves[at - 1].ms if at else 0) for at, move in enumerate(moves)]
    assert [each.ms for each in found.pauses] == sorted(waits, reverse=True)[:5]
    for each in found.pauses:
        assert (each.cell, each.ms) == (moves[each.move].cell, waits[each.move])
    assert sum(found.cell_ms) == moves[-1].ms


def check_stalls(puzzle, moves, transposed):
    [solution] = puzzle.solve()
    seen, origins = turned(puzzle) if transposed else (puzzle, range(puzzle.size.area))
    found = stalls(puzzle, moves, transposed=transposed)
    for stall in found:
        then = puzzle.replay(moves[: stall.move])
        for cell, (entry, shown) in enumerate(zip(then, stall.entries, strict=True)):
            assert shown == entry if entry == solution[cell] else shown in (0, solution[cell])
        # The words are those of a step that is open on the board as drawn, about the same cells.
        drawn = tuple(stall.entries[cell] for cell in origins)
        struck = [
            (origins.index(cell), number)
            for cell, left in stall.step.notes
            for number in set(range(1, 10)) - {*left}
        ]
        technique = technique_of(puzzle.game, stall.step)
        steps = seen.game.uses(seen.board, drawn, struck, technique, Budget())
        same = (it for it in steps if (it.where, it.why) == (stall.step.where, stall.step.why))
        marks = {*stall.step.entries, *stall.step.strikes}
        assert any({(origins[c], v) for c, v in (*it.entries, *it.strikes)} == marks for it in same)
        assert all(solution[c] == v and not stall.entries[c] for c, v in stall.step.entries)
    return len(found)


@pytest.mark.parametrize("every", [40, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_a_review_says_is_true_of_the_log(game, every):
    stalled = 0
    for chart in charts_of(game)[every // 2 :: every]:
        for transposed in (False, True):
            moves = play(chart.puzzle, Random(f"{chart.number} {transposed}"))
            check_review(chart.puzzle, moves)
            stalled += check_stalls(chart.puzzle, moves, transposed)
    assert stalled
