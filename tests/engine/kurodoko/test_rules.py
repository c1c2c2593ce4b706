import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.engine.kurodoko.boards import random_puzzle
from tests.engine.kurodoko.judge import judged_shadings
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.puzzle import Puzzle

CASES = json.loads((Path(__file__).parents[2] / "data/rule_cases/kurodoko.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases_that_the_browser_is_tested_with(case):
    verdict = Puzzle(KURODOKO, KURODOKO.read_board(case["id"])).check(tuple(case["entries"]))
    expected = [(each["rule"], tuple(each["cells"])) for each in case["violations"]]
    assert sorted(verdict.violations) == sorted(expected)
    assert verdict.unfinished == case["unfinished"]
    assert verdict.solved == case["solved"]


def test_the_judge_agrees_on_what_is_won_and_on_what_cannot_be_mended():
    met = Counter()
    for seed in range(200):
        puzzle, random = random_puzzle(seed, longest_side=5), Random(seed)
        board = puzzle.board
        free = [cell for cell, given in enumerate(board.givens) if given is None]
        shaded = next(iter(judged_shadings(board, limit=1)), set(free[::3]))
        shaded ^= set(random.sample(free, min(len(free), seed % 3)))
        entries = puzzle.replay((0, c, 1 if c in shaded else random.choice((0, 2))) for c in free)
        dotted = puzzle.replay((0, cell, entries[cell] or 2) for cell in free)

        verdict = puzzle.check(entries)
        assert verdict.solved == bool(judged_shadings(board, dotted, limit=1)), seed
        if verdict.violations:
            assert not judged_shadings(board, entries, limit=1), seed
        met.update({violation.rule for violation in verdict.violations} or {verdict.solved})
    assert set(met) == {True, False, "touching", "cut_off", "sees_too_few", "sees_too_many"}
