from dataclasses import replace

import pytest

from tests.formats.samples import KURODOKO
from tests.records.playing import AMBIGUOUS, BOARD, contents
from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.puzzle import Puzzle


def turned(puzzle):
    return Puzzle(puzzle.game, list(puzzle.board.symmetries())[2])


def test_a_draft_that_could_never_rank_is_appraised_without_a_row(site):
    before = contents(site.store)
    appraisal = site.browser().call("appraise", puzzle=AMBIGUOUS)
    assert (appraisal["kind"], appraisal["clue"]["settles"]) == ("several", True)
    assert appraisal["clue"]["cell"] in appraisal["cells"]
    assert contents(site.store) == before


def test_the_author_of_a_puzzle_has_had_help_with_it(site):
    author, friend = site.browser(), site.browser()
    appraisal = author.call("appraise", puzzle="yakazu/2x2:12b", spare=True)
    assert (appraisal["kind"], appraisal["grade"], appraisal["spare"]) == ("one", "easy", [0, 1])
    assert author.start("yakazu/2x2:12b")["assisted"]
    assert friend.start("yakazu/2x2:12b")["reason"] is None


@pytest.mark.parametrize("route", ["appraise", "hint", "solution", "walkthrough"])
def test_turning_a_board_does_not_dodge_the_mark(site, route):
    ada = site.browser()
    ada.start(KURODOKO)
    ada.start(BOARD)
    ada.call(route, puzzle=turned(read_reference(KURODOKO)).reference, moves=[])
    assert ada.start(KURODOKO)["assisted"]
    assert not ada.start(BOARD)["assisted"]


def test_a_near_copy_of_a_chart_marks_only_a_player_who_has_begun_that_chart(site):
    chart = read_reference("kurodoko/5").puzzle
    givens = list(chart.board.givens)
    givens[next(cell for cell, clue in enumerate(givens) if clue)] = None
    copy = turned(Puzzle(chart.game, replace(chart.board, givens=tuple(givens))))
    playing, innocent = site.browser(), site.browser()
    playing.start("kurodoko/5")
    for browser in (playing, innocent):
        browser.call("appraise", puzzle=copy.reference)
    assert playing.start("kurodoko/5")["assisted"]
    assert not innocent.start("kurodoko/5")["assisted"]


def test_an_outline_names_the_techniques_and_a_clue_is_sought_only_if_wanted(site):
    outline = site.browser().call("appraise", puzzle="kurodoko/110")["outline"]
    assert {it["name"] for it in outline["techniques"]} == set(outline["steps"])
    assert outline["techniques"][-1]["name"] == outline["steps"][outline["hard_step"]]
    quick = site.browser().call("appraise", puzzle=AMBIGUOUS, clue=False)
    assert (quick["clue"], quick["outline"]["open"]) == (None, quick["cells"])


def test_the_outline_of_a_chart_less_a_clue_is_remembered_as_help_with_that_chart(site):
    chart = read_reference("kurodoko/25").puzzle
    givens = list(chart.board.givens)
    givens[next(cell for cell, clue in enumerate(givens) if clue)] = None
    draft = Puzzle(chart.game, replace(chart.board, givens=tuple(givens)))
    assert site.browser().call("appraise", puzzle=draft.reference)["kind"] == "several"
    copier = site.browser()
    attempt = copier.start("kurodoko/25")
    site.clock.advance(9000)
    assert copier.finish(attempt)["unchecked"]
