"""The patterns in which two things happen at once, seen or not, and the choice among steps."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.engine.kurodoko.boards import drawn
from yakazu_web.atlas import lessons
from yakazu_web.atlas.authoring.kurodoko.audit.proof import step_fault
from yakazu_web.atlas.charts import chart_numbered
from yakazu_web.engine.board import Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.exercises import uses, worked_example
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.board import DOT
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import grid_of
from yakazu_web.engine.kurodoko.techniques.pairs import seen_or_not
from yakazu_web.engine.kurodoko.techniques.solver import _Solver, plain_steps
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of

JOINT = {"walled_in", "ends_touch", "side_block", "double_push"}


def example(name):
    return worked_example(KURODOKO, lessons.technique_named(KURODOKO, name))


def sparse(seed, size, share):
    """A board with few clues, and the shading that they were counted from. Others may fit too."""
    random, grid = Random(seed), grid_of(size)
    shaded = scatter(grid, random.sample(grid.spots, size.area // 3))
    white = [spot for spot in grid.spots if not shaded >> spot & 1]
    clues = random.sample(white, round(share * size.area))
    board = board_with(grid, {spot: count_from(grid, shaded, spot) for spot in clues})
    return board, grid.entries(board, shaded)


def seen_or_not_steps(board, entries):
    """Every use, whether or not an easier step is open."""
    solver = _Solver(board, entries, Budget())
    sights = solver.sights
    return [solver._step(it) for sight in sights.values() for it in seen_or_not(sight, sights)]


@pytest.mark.parametrize(
    ("name", "entry", "reason"),
    [
        ("walled_in", (5, 1), "the 4 would need shading to end its view, and that shading would"),
        ("ends_touch", (9, 2), "the 2 and the 3 would end their views at shaded cells that share"),
        ("side_block", (9, 2), "the 3 would need shading to end its view. Then the 4 at row 1"),
        ("double_push", (14, 2), "would push both the 5 and the 4 to look further another way"),
    ],
)
def test_a_pattern_names_the_clues_that_act(name, entry, reason):
    step = example(name).use.step
    assert step.entries == (entry,)
    assert reason in text_of(step.why)


def test_the_patterns_agree_with_the_shading_and_pass_the_audit():
    used = Counter()
    stocked = [
        KURODOKO.read_board(board_id)
        for name in sorted(JOINT)
        for board_id in lessons.stock().get(f"kurodoko/{name}", [])[:3]
    ]
    turned = [Puzzle(KURODOKO, each) for board in stocked for each in board.symmetries()]
    cases = [sparse(seed, Size(4 + seed % 3, 5), 0.25) for seed in range(200)]
    cases += [(puzzle.board, *puzzle.solve()) for puzzle in turned]
    for seed, (board, solution) in enumerate(cases):
        for entries, _, step in uses(Puzzle(KURODOKO, board), Budget()):
            if step.technique in JOINT:
                assert all(solution[cell] == value for cell, value in step.entries), seed
                assert step_fault(board, entries, step, 1) is None, seed
                assert len(text_of(step.why).split()) <= 40, seed
                used[step.technique] += 1
    assert min(used[name] for name in JOINT) >= 5, used


def test_a_line_is_short_whether_or_not_the_small_clue_is_seen():
    puzzle, entries = drawn("........ 6...4... ........ ........ ........")
    [step] = seen_or_not_steps(puzzle.board, entries)
    assert (step.entries, step.because) == (((16, DOT), (24, DOT)), (0, 8, 12))
    assert text_of(step.why) == (
        "Whether the 6 sees the 4 or stops before it, it sees at most 3 in its row. "
        "The 6 can add only 1 above it. So the first 2 cells below it stay white."
    )
    assert step_fault(puzzle.board, entries, step, 1) is None
    for wrong in (replace(step, entries=((32, DOT),)), replace(step, because=(0, 8))):
        assert step_fault(puzzle.board, entries, wrong, 1)


def test_seen_or_not_agrees_with_the_shading_and_passes_the_audit():
    lines = Counter()
    for seed in range(300):
        board, solution = sparse(seed, Size(8, 6) if seed % 2 else Size(6, 8), 0.2)
        random = Random(seed)
        entries = tuple(value if random.random() < 0.15 else 0 for value in solution)
        for step in seen_or_not_steps(board, entries):
            assert all(solution[cell] == value for cell, value in step.entries), seed
            assert step_fault(board, entries, step, 1) is None, seed
            why = text_of(step.why)
            lines["row" in why, why.startswith("Whether")] += 1
    assert len(lines) == 4
    assert min(lines.values()) >= 10


def test_an_advanced_step_of_a_proof_is_the_hint_in_its_position():
    puzzle = chart_numbered(KURODOKO, 99).puzzle
    advanced = [use for use in uses(puzzle, Budget()) if use.step.trial]
    assert len(advanced) > 5
    for entries, _, step in advanced:
        assert next(KURODOKO.steps(puzzle.board, entries, Budget())).facts() == step.facts()


def test_steps_that_lead_somewhere_make_proofs_with_fewer_trials():
    puzzles = [chart_numbered(KURODOKO, number).puzzle for number in range(76, 81)]
    chosen = sum(bool(step.trial) for it in puzzles for step in it.explain())
    shortest = sum(bool(step.trial) for it in puzzles for step in plain_steps(it.board, Budget()))
    assert chosen < shortest


def test_dots_that_lead_nowhere_are_passed_over_only_on_an_expert_board():
    passed_over = 0
    for number in (59, 60, 78, 79, 80):
        puzzle = chart_numbered(KURODOKO, number).puzzle
        for entries, _, step in uses(puzzle, Budget()):
            if step.technique == "long_what_if":
                solver = _Solver(puzzle.board, entries, Budget())
                passed_over += solver.what_ifs.shortest(solver.marks).technique != step.technique
    assert passed_over
    for seed in range(25):
        puzzle = Puzzle(KURODOKO, KURODOKO.deal(Size(6, 6), Level.HARD, str(seed)))
        assert puzzle.grade(puzzle.explain()) is Level.HARD, seed
