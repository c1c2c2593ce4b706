"""Help with the board of a round or a run, once that is over."""

from unittest.mock import ANY

import pytest

from tests.records.playing import contents, winning_moves
from tests.web.racing import Race
from yakazu_web.atlas.references import puzzle_of, read_reference


def walk(browser, puzzle, **more):
    return browser.call("walkthrough", puzzle=puzzle, **more)


def test_a_round_is_walked_through_only_once_it_is_over_and_nobody_is_marked(site):
    race = Race(site, "Ada", "Bo")
    ada, bo = race.racers
    race.begin()
    race.finish(ada)
    for each in (ada, bo, race.host):
        assert each.refusal("walkthrough", puzzle=race.puzzle) == (409, "race_running")

    race.call(race.host, "end")
    before = contents(site.store)
    for each in (ada, bo, race.host):
        assert walk(each, race.puzzle, moves=race.solution[:2])["complete"]
    assert contents(site.store) == before | {"helped_boards": [ANY]}


def test_a_runs_last_board_is_walked_through_only_once_it_is_over(site):
    ada = site.browser()
    run = ada.call("runs/yakazu")
    [board, _] = run["boards"]
    assert ada.refusal("walkthrough", puzzle=board) == (409, "race_running")
    ada.call(f"runs/{run['id']}/end")
    assert walk(ada, board)["complete"]
    assert ada.read("attempts", puzzle=board)["attempt"] is None

    # It could still have ranked for anyone else, and a begun solve is still marked.
    bo, begun = site.browser(), ada.start(board)
    for each in (ada, bo):
        walk(each, board)
    assert bo.read("attempts", puzzle=board)["attempt"]["assisted"]
    site.clock.advance(9000)
    assert ada.finish(begun)["reason"] == "assisted"


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("reference", ["yakazu/150", "kurodoko/9x6#12345"])
def test_a_walkthrough_goes_on_from_the_entries_that_are_right(site, reference, transposed):
    puzzle = puzzle_of(read_reference(reference))
    *right, (_, cell, value) = winning_moves(reference)[::2]
    moves = [*right, [0, cell, value % 2 + 1]]
    found = walk(site.browser(), reference, moves=moves, transposed=transposed)
    assert tuple(found["start"]) == puzzle.replay(right)
    entries = [[0, *entry] for step in found["steps"] for entry in step["entries"]]
    assert not any(found["start"][cell] for _, cell, _ in entries)
    assert puzzle.check(puzzle.replay(right + entries)).solved
    assert found["complete"]
