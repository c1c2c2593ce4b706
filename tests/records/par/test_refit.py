from math import exp
from random import Random

import pytest

from tests.cli.running import yakazu
from tests.records.par.crowd import store_solves
from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.workload import workload_of_chart
from yakazu_web.engine.games import GAMES
from yakazu_web.records.par import pars
from yakazu_web.records.par.medals import estimate_ms
from yakazu_web.records.par.refit import refit
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember

CHARTS = charts_of(GAMES["yakazu"])
PLAYERS = 40


@pytest.mark.parametrize(("follows_effort", "least", "most"), [(True, 0.95, 1), (False, -0.5, 0.5)])
def test_the_report_says_whether_effort_predicts_the_times(
    store, database, follows_effort, least, most
):
    random, usual = Random(1), {}
    with store.writing() as db:
        for chart in CHARTS[::8]:
            ms = 2 * estimate_ms(workload_of_chart(chart)) if follows_effort else 200_000
            usual[remember(db, CountedPuzzle(chart.puzzle, 1))] = ms * exp(random.gauss(0, 0.1))
    times = (
        (1 + player, puzzle, round(ms * exp(random.gauss(player / PLAYERS - 0.5, 0.3))))
        for player in range(PLAYERS)
        for puzzle, ms in usual.items()
    )
    store_solves(store, PLAYERS, times)

    report = refit(store, "yakazu")
    assert (report.solves, report.players, report.measured) == (800, PLAYERS, 20)
    assert least < report.correlation < most
    assert (report.miss < 1.15) == follows_effort
    said = yakazu("records", "calibrate", "--game", "yakazu", "--database", database).text
    assert f"a correlation of {report.correlation:.2f}." in said
    if follows_effort:
        untried = workload_of_chart(CHARTS[-1])
        scaled = pars.estimated(store, "yakazu", untried)["par_ms"]
        assert scaled == pytest.approx(2 * estimate_ms(untried), rel=0.1)
