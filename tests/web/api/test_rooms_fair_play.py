"""Nothing helps with a board while it is raced, and it never ranks afterwards."""

from dataclasses import replace

from tests.records.playing import BOARD, contents
from tests.web.racing import Race
from tests.web.site import fault
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.puzzles.race_boards import can_be_raced


def doors(board):
    asked = {"puzzle": board}
    yield "hint", asked | {"moves": []}
    yield from ((door, asked) for door in ("solution", "walkthrough", "appraise"))
    yield "booklets", {"puzzles": [BOARD, board], "solutions": True}


def test_help_is_refused_to_everyone_until_the_round_ends(site):
    race = Race(site, "Bo")
    race.begin()
    puzzle, stranger = puzzle_from(race.puzzle), site.browser()
    _, cell, value = race.solution[0]
    givens = tuple(value if at == cell else it for at, it in enumerate(puzzle.board.givens))
    altered = replace(puzzle, board=replace(puzzle.board, givens=givens))
    for board in (puzzle, puzzle.symmetries()[3], altered.symmetries()[2]):
        for door, body in doors(board.reference):
            assert stranger.refusal(door, **body) == (409, "race_running"), door
    counting = stranger.get("/api/attempts", params={"puzzle": altered.reference})
    assert fault(counting) == (409, "race_running")
    assert stranger.read("attempts", puzzle=race.puzzle)["solutions"] == 1
    assert stranger.call("solution", puzzle=BOARD)["solutions"] == 1
    race.call(race.host, "end")
    assert stranger.call("walkthrough", puzzle=race.puzzle)["complete"]


def test_a_race_enters_no_table_and_its_board_never_ranks(site):
    race = Race(site, "Bo")
    race.begin()
    race.finish(race.racers[0], 9000)
    assert not {"solves", "attempts", "deals"} & contents(site.store).keys()
    turned = puzzle_from(race.puzzle).symmetries()[1].reference
    for browser, board in ((race.racers[0], race.puzzle), (site.browser(), turned)):
        prospect = browser.read("attempts", puzzle=board)
        assert (prospect["reason"], prospect["cause"]) == ("interrupted", "raced")
        assert browser.call("booklets/cost", puzzles=[board]) == {"ranks": 0}
        attempt = browser.start(board)
        site.clock.advance(9000)
        result = browser.finish(attempt)
        assert (result["ranked"], result["cause"], result["time_ms"]) == (False, "raced", 9000)


def test_a_chart_or_a_played_board_is_never_raced(site):
    def turned(reference):
        return puzzle_from(reference).symmetries()[1]

    unplayed = "yakazu/5x5-easy#unplayed"
    assert not can_be_raced(site.store, turned("yakazu/1"))
    assert can_be_raced(site.store, turned(unplayed))
    site.browser().start(unplayed)
    assert not can_be_raced(site.store, turned(unplayed))
