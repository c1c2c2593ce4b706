from unittest.mock import ANY

import pytest

from tests.records.playing import (
    AMBIGUOUS,
    BOARD,
    SEED,
    SEED_BOARD,
    contents,
    counted,
    winning_moves,
)
from yakazu_web.engine.board import Board
from yakazu_web.engine.puzzle import Puzzle

HELP = ["hint", "solution", "walkthrough"]
IMPOSSIBLE = "yakazu/2x2:1b2"


def test_a_check_names_broken_rules_and_is_not_help(site):
    ada = site.browser()
    ada.start()
    verdict = ada.call("check", puzzle=BOARD, moves=[[0, 1, 1]])
    assert not verdict["solved"]
    assert [violation["cells"] for violation in verdict["violations"]] == [[0, 1]]
    assert verdict["unfinished"] == [2, 3]
    assert ada.call("check", puzzle=BOARD, moves=winning_moves(BOARD))["solved"]
    assert not ada.start()["assisted"]


@pytest.mark.parametrize("route", HELP)
def test_help_marks_this_players_attempt_under_any_reference_even_before_it_starts(site, route):
    early, late, bystander = site.browser(), site.browser(), site.browser()
    late.start(SEED)
    bystander.start(SEED)
    for helped in (early, late):
        helped.call(route, puzzle=SEED_BOARD, moves=[])
        site.clock.advance(60_000)
        assert helped.finish(helped.start(SEED))["reason"] == "assisted"
    assert bystander.finish(bystander.start(SEED))["ranked"]


def test_help_after_the_finish_is_free(site):
    ada, _ = site.solve(5000, "Ada")
    before = contents(site.store)
    for route in HELP:
        ada.call(route, puzzle=BOARD, moves=[])
    assert contents(site.store) == before | {"helped_boards": [ANY]}


def test_a_hint_that_is_refused_costs_nothing(site):
    ada = site.browser()
    ada.start()
    assert ada.refusal("hint", puzzle=BOARD, moves=[[0, 9, 1]]) == (422, "bad_move")
    assert not ada.start()["assisted"]


def test_a_hint_gives_a_titled_step_or_a_mistake_first(site):
    ada = site.browser()
    hint = ada.call("hint", puzzle=BOARD, moves=[], notes={"3": [1, 2]})
    assert hint["kind"] == "step"
    assert hint["step"]["title"]
    right = [move[1:] for move in winning_moves(BOARD)]
    assert all(entry in right for entry in hint["step"]["entries"])

    mistake = ada.call("hint", puzzle=BOARD, moves=[[0, 3, 2]])
    assert (mistake["kind"], mistake["cells"], mistake["step"]) == ("mistake", [3], None)


def test_a_walkthroughs_steps_lead_to_the_solution(site):
    ada = site.browser()
    walkthrough = ada.call("walkthrough", puzzle=BOARD)
    assert (walkthrough["complete"], walkthrough["grade"]) == (True, "easy")
    entered = dict(entry for step in walkthrough["steps"] for entry in step["entries"])
    assert entered == {1: 2, 2: 2, 3: 1}
    assert ada.call("solution", puzzle=BOARD) == {"solutions": 1, "entries": [0, 2, 2, 1]}


@pytest.mark.parametrize(
    ("puzzle", "solutions", "kind"), [(IMPOSSIBLE, 0, "no_solution"), (AMBIGUOUS, 2, "several")]
)
def test_a_board_without_one_solution_says_so(site, puzzle, solutions, kind):
    ada = site.browser()
    attempt = ada.start(puzzle)
    assert (attempt["solutions"], attempt["reason"]) == (solutions, "unproven")
    assert ada.call("hint", puzzle=puzzle, moves=[])["kind"] == kind
    assert (ada.call("solution", puzzle=puzzle)["entries"] is None) == (solutions == 0)
    walkthrough = ada.call("walkthrough", puzzle=puzzle)
    assert (walkthrough["solutions"], walkthrough["complete"]) == (solutions, False)


@pytest.mark.parametrize("wide", [SEED_BOARD, "yakazu/6x4-medium#1"])
def test_transposed_help_has_the_other_boards_words_and_this_boards_cells(site, wide):
    ada, puzzle = site.browser(), counted(wide).puzzle
    width, height = puzzle.size
    origins = [row * width + column for column in range(width) for row in range(height)]
    board = Board(height, width, tuple(puzzle.board.givens[cell] for cell in origins))
    tall = Puzzle(puzzle.game, board).reference

    def renumbered(step):
        pairs = ("entries", "strikes", "notes", "trial")
        return (
            step
            | {key: [origins[cell] for cell in step[key]] for key in ("because", "clash")}
            | {key: [[origins[cell], value] for cell, value in step[key]] for key in pairs}
        )

    walk = ada.call("walkthrough", puzzle=wide, transposed=True)
    assert walk["steps"] == list(map(renumbered, ada.call("walkthrough", puzzle=tall)["steps"]))
    assert walk["steps"] != ada.call("walkthrough", puzzle=wide)["steps"]
    moves = [[0, *entry] for step in walk["steps"] for entry in step["entries"]]
    assert ada.call("check", puzzle=wide, moves=moves)["solved"]

    notes = {moves[3][1]: [1, 2]}
    hint = ada.call("hint", puzzle=wide, moves=moves[:3], notes=notes | {9999: []}, transposed=True)
    seen = ada.call(
        "hint",
        puzzle=tall,
        moves=[[0, origins.index(cell), value] for _, cell, value in moves[:3]],
        notes={origins.index(cell): numbers for cell, numbers in notes.items()},
    )
    assert (hint["message"], hint["step"]) == (seen["message"], renumbered(seen["step"]))

    _, cell, value = moves[0]
    wrong = [[0, cell, 2 if value == 1 else 1]]
    assert ada.call("hint", puzzle=wide, moves=wrong, transposed=True)["cells"] == [cell]


@pytest.mark.parametrize("chart", ["yakazu/150", "yakazu/155"])
def test_notes_get_past_a_hint_with_strikes_and_the_same_request_gives_the_same_hint(site, chart):
    ada, moves, notes, given = site.browser(), [], {}, []
    while step := ada.call("hint", puzzle=chart, moves=moves, notes=notes)["step"]:
        assert step not in [earlier for *_, earlier in given]
        given.append((moves, notes, step))
        moves = moves + [[0, cell, value] for cell, value in step["entries"]]
        for cell, left in step["notes"] if step["strikes"] else ():
            notes = notes | {cell: [n for n in left if [cell, n] not in step["strikes"]]}
    assert any(step["strikes"] for *_, step in given)
    assert ada.call("check", puzzle=chart, moves=moves)["solved"]
    # As after Restart.
    for moves, notes, step in given[:14]:
        assert ada.call("hint", puzzle=chart, moves=moves, notes=notes)["step"] == step
