"""Sizes and board IDs, which both games share."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yakazu_web.engine.board import Board, Size, read_size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES, game_named

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


@st.composite
def boards(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    places, values = st.integers(0, width * height - 1), st.integers(0, min(width, height))
    givens = draw(st.dictionaries(places, values))
    return Board(width, height, tuple(map(givens.get, range(width * height))))


def test_a_size_is_width_by_height_or_one_side():
    assert (read_size("9x6"), read_size("7")) == (Size(9, 6), Size(7, 7))


@pytest.mark.parametrize(
    "text", ["", "x", "9x", "-4", "0x5", "65x1", "4x4x4", "٤x٤", "4\n", "9" * 99]
)
def test_a_bad_size_is_refused(text):
    with pytest.raises(PuzzleError) as refusal:
        read_size(text)
    assert refusal.value.code == "bad_size"


@each_game
@seeded
@given(board=boards())
def test_an_id_reads_back_as_its_board(game, board):
    assert game.read_board(game.board_id(board)) == board


@each_game
@pytest.mark.parametrize(
    ("written", "canonical"), [("2:aaaa", "2x2:d"), ("9x3:az", "9x3:za"), ("9x6:bzz", "9x6:zzb")]
)
def test_every_spelling_has_one_canonical_id(game, written, canonical):
    assert game.board_id(game.read_board(written)) == canonical


@each_game
@pytest.mark.parametrize(
    ("board_id", "cause"),
    [
        ("3x3", "lacks the colon"),
        ("3x3:h", "1 cell too short"),
        ("3x3:k", "2 cells too long"),
        ("3x3:d!d", "“!” at character 6"),
        ("3x3:d\x1bd", r"“\\x1b”"),
        ("3x3:" + "z" * 40_000, "longer than that of any board"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_id_is_refused_with_its_cause(game, board_id, cause):
    with pytest.raises(PuzzleError, match=cause):
        game.read_board(board_id)


@each_game
@seeded
@given(cells=st.text("0129abcz_:x-é", max_size=8))
def test_any_text_is_a_board_or_a_refusal(game, cells):
    try:
        assert len(game.read_board(f"2x2:{cells}").givens) == 4
    except PuzzleError as refusal:
        message = refusal.message
        assert message.endswith(".")


def test_a_board_has_eight_turns_starting_with_itself():
    board = Board(3, 2, (1, 2, 3, 4, 5, 6))
    symmetries = list(board.symmetries())
    assert symmetries[0] == board
    assert len(set(symmetries)) == 8
    assert Board(2, 3, (4, 1, 5, 2, 6, 3)) in symmetries
    assert all(set(symmetry.symmetries()) == set(symmetries) for symmetry in symmetries)


def test_an_unknown_game_is_refused_with_the_known_ones():
    with pytest.raises(PuzzleError, match="yakazu or kurodoko"):
        game_named("chess")
