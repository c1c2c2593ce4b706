from dataclasses import replace
from itertools import permutations

import pytest

from tests.engine.kurodoko.boards import drawn
from yakazu_web.atlas.authoring.kurodoko import COURSE
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.language.catalogue import text_of

TECHNIQUES = {technique.name: technique for technique in KURODOKO.techniques}
PATTERNS = ["corner", "push", "block", "no_stop", "fence_gap"]
PATTERNS += ["walled_in", "ends_touch", "side_block", "double_push"]


def assert_caught(name, tamper, fault):
    """Tampers with the first use of a technique in the proof of its example."""
    board = KURODOKO.read_board(TECHNIQUES[name].example)
    proof = Puzzle(KURODOKO, board).explain()
    at = [step.technique for step in proof].index(name)
    proof[at] = replace(proof[at], **tamper(proof[at]))
    with pytest.raises(PuzzleError, match=f"Step {at + 1} {fault}"):
        COURSE.check_proof(board, proof)


@pytest.mark.parametrize("name", TECHNIQUES)
def test_a_step_with_the_opposite_entry_is_caught(name):
    def flipped(step):
        return {"entries": tuple((cell, 3 - value) for cell, value in step.entries)}

    assert_caught(name, flipped, "does not follow")


@pytest.mark.parametrize("name", [name for name in TECHNIQUES if "what_if" not in name])
def test_a_true_entry_that_cites_the_wrong_cells_is_caught(name):
    assert_caught(name, lambda step: {"because": (step.entries[0][0],)}, "does not follow")


@pytest.mark.parametrize(
    ("name", "claimed"),
    [
        ("reach", "cut"),
        ("short_sight", "reach"),
        ("in_line", "sums"),
        ("seen_or_not", "sums"),
        ("long_what_if", "seen_or_not"),
        ("what_if", "neighbours"),
        ("long_what_if", "what_if"),
        ("what_if", "long_what_if"),
        *permutations(PATTERNS, 2),
        *(("what_if", name) for name in PATTERNS),
    ],
)
def test_a_step_under_another_name_is_caught(name, claimed):
    assert_caught(name, lambda _: {"technique": claimed}, "does not follow")


@pytest.mark.parametrize("name", [*PATTERNS, "what_if", "long_what_if"])
def test_a_what_if_with_a_link_missing_or_no_clash_is_caught(name):
    assert_caught(name, lambda step: {"trial": step.trial[:1] + step.trial[2:]}, "does not follow")
    assert_caught(name, lambda _: {"clash": ()}, "does not follow")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"technique": "guess"}, "uses the unknown technique"),
        ({"entries": ()}, "lacks its entries"),
        ({"because": ()}, "lacks its entries or its reason"),
        ({"entries": ((-1, 1),)}, "names a cell that is off the board"),
        ({"because": (99,)}, "names a cell that is off the board"),
        ({"entries": ((0, 7),)}, "makes an entry at row 1, column 1 that cannot be made"),
        ({"entries": ((2, 2),)}, "makes an entry at row 1, column 3 that cannot be made"),
    ],
)
def test_a_malformed_step_is_caught(change, fault):
    assert_caught("what_if", lambda _: change, fault)


def test_a_proof_that_stops_short_is_caught():
    puzzle = Puzzle(KURODOKO, KURODOKO.read_board(TECHNIQUES["reach"].example))
    with pytest.raises(PuzzleError, match="ends before the board is solved"):
        COURSE.check_proof(puzzle.board, puzzle.explain()[:-1])


def test_a_board_that_does_not_suit_its_place_has_faults():
    faults = COURSE.faults(1, drawn("30. ... ...")[0].board)
    assert list(map(text_of, faults)) == [
        "It is 3×3, on the shelf for 5×5.",
        "It has a circle without a number.",
        "Its clues are not placed symmetrically.",
    ]
