"""The fit, on simulated players whose true skills are known."""

from math import exp, log
from random import Random
from statistics import correlation, fmean

import pytest

from yakazu_web.records.par.medals import Medal, medal_for
from yakazu_web.records.par.model import LEAST_PLAYERS, fit

OFFSET = 0.5
PUZZLES, PLAYERS = range(40), range(150)
FOR_EXPERTS = range(40, 45)


def simulated(seed):
    """Each player tries 15 puzzles, and only the best eighth go on to the last few."""
    random = Random(seed)
    skills = {player: random.gauss(0, 0.6) for player in PLAYERS}
    truth = {puzzle: OFFSET + random.gauss(0, 0.35) for puzzle in (*PUZZLES, *FOR_EXPERTS)}
    experts = sorted(skills, key=skills.get)[-len(PLAYERS) // 8 :]
    solves = [
        (player, puzzle, truth[puzzle] - skills[player] + random.gauss(0, 0.3))
        for player in PLAYERS
        for puzzle in (*random.sample(PUZZLES, 15), *(FOR_EXPERTS if player in experts else ()))
    ]
    typical = fmean(skills.values())
    return solves, {puzzle: value - typical for puzzle, value in truth.items()}, skills


def spoiled(solves, seed):
    """One solve in twelve is left open for up to hours, and a cheat types in every answer."""
    random = Random(seed)
    idle = [(*it[:2], it[2] + (random.random() < 1 / 12) * random.uniform(1.5, 6)) for it in solves]
    cheat = [(1000, puzzle, random.gauss(-3.5, 0.8)) for puzzle in (*PUZZLES, *FOR_EXPERTS)]
    new_names = [(2000 + each, each % 4, -4.0) for each in range(20)]
    return [*idle, *cheat, *new_names]


def errors(found, truth, puzzles):
    return [found.offset + found.difficulties[puzzle] - truth[puzzle] for puzzle in puzzles]


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_the_true_times_and_skills_despite_idlers_and_a_cheat(seed):
    honest, truth, skills = simulated(seed)
    found = fit(spoiled(honest, seed))
    assert fmean(map(abs, errors(found, truth, PUZZLES))) < 0.06
    assert max(map(abs, errors(found, truth, PUZZLES))) < 0.18
    assert correlation(list(skills.values()), [found.skills[it] for it in skills]) > 0.97


@pytest.mark.parametrize("seed", range(3))
def test_a_puzzle_that_only_experts_have_tried_does_not_get_an_experts_par(seed):
    honest, truth, _ = simulated(seed)
    theirs = fmean(excess - truth[puzzle] for _, puzzle, excess in honest if puzzle in FOR_EXPERTS)
    assert theirs < -0.8
    assert abs(fmean(errors(fit(spoiled(honest, seed)), truth, FOR_EXPERTS))) < 0.15


def test_par_moves_from_the_estimate_towards_the_times_as_they_arrive():
    def moved(players):
        found = fit((player, 1, log(2)) for player in range(players))
        return exp(found.offset + found.difficulties[1])

    assert moved(LEAST_PLAYERS - 1) == 1
    assert 1.2 < moved(LEAST_PLAYERS) < moved(20) < moved(500) == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("share", [1 / 40, 40])
def test_an_estimate_that_is_far_out_for_everyone_is_corrected(share):
    found = fit((player, 1, log(share)) for player in range(100))
    assert exp(found.offset + found.difficulties[1]) == pytest.approx(share, rel=0.15)


def test_a_time_on_the_line_wins_the_medal():
    medals = [medal_for(ms, 100_000) for ms in (60_000, 60_001, 100_000, 100_001, 200_000, 200_001)]
    assert medals == [Medal.GOLD, Medal.SILVER, Medal.SILVER, Medal.BRONZE, Medal.BRONZE, None]
