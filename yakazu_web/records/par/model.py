"""Pelánek and Jarušek's model of solving times, fitted so that outliers count for little. Pure.

    log(time / estimate) = offset + the puzzle's difficulty - the player's skill + noise

A typical player's skill is 0, so a puzzle that only experts have tried keeps an ordinary par.
Skills and difficulties are fitted in turn, and each is drawn towards 0 until solves say otherwise.
A solve weighs less the further it is from the fit, which all but drops an idler's and a cheat's.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

LEAST_PLAYERS = 5
"""With fewer, a puzzle or a whole game is left at its estimate."""

_ROUNDS = 8
_HALF_WEIGHT_MISS = 0.7
"""A time about twice or half the fitted one counts half."""
_UNTYPICAL = 2.5
"""A player twelve times quicker or slower than the rest has no say in what is typical."""

# Each belief that a value is 0 weighs as much as this many solves, players or puzzles.
_SKILL_PRIOR_SOLVES = 0.3
_DIFFICULTY_PRIOR_SOLVES = 1.5
_OFFSET_PRIOR_PLAYERS = 3
_OFFSET_PRIOR_PUZZLES = 0.5

_Groups = Mapping[int, Sequence[tuple[int, float]]]


class Fit(NamedTuple):
    offset: float
    difficulties: dict[int, float]
    skills: dict[int, float]
    observed: dict[int, float]
    """Of each puzzle with enough players: its offset and difficulty, with no pull towards 0."""


def fit(solves: Iterable[tuple[int, int, float]]) -> Fit:
    """Each solve is a player, a puzzle and log(time / estimate)."""
    by_player, by_puzzle = defaultdict(list), defaultdict(list)
    for player, puzzle, excess in solves:
        by_player[player].append((puzzle, -excess))
        by_puzzle[puzzle].append((player, excess))
    if len(by_player) < LEAST_PLAYERS:
        return Fit(0, dict.fromkeys(by_puzzle, 0), dict.fromkeys(by_player, 0), {})

    difficulties = dict.fromkeys(by_puzzle, 0.0)
    skills = _medians(by_player, difficulties)
    offset = -median(skills.values()) * len(skills) / (len(skills) + _OFFSET_PRIOR_PLAYERS)
    skills = {player: skill + offset for player, skill in skills.items()}
    for _ in range(_ROUNDS):
        # Moving every skill, or every difficulty, into the offset changes no fitted time.
        typical = _centre(skills.values(), offset, _OFFSET_PRIOR_PLAYERS)
        skills = {player: skill - typical for player, skill in skills.items()}
        offset -= typical
        difficulties = _refined(difficulties, by_puzzle, skills, -offset, _DIFFICULTY_PRIOR_SOLVES)
        typical = _centre(difficulties.values(), -offset, _OFFSET_PRIOR_PUZZLES)
        difficulties = {puzzle: value - typical for puzzle, value in difficulties.items()}
        offset += typical
        skills = _refined(skills, by_player, difficulties, offset, _SKILL_PRIOR_SOLVES)
    tried = {puzzle: times for puzzle, times in by_puzzle.items() if len(times) >= LEAST_PLAYERS}
    return Fit(offset, difficulties, skills, _medians(tried, skills))


def _medians(groups: _Groups, others: Mapping[int, float]) -> dict[int, float]:
    return {key: median([gap + others[other] for other, gap in it]) for key, it in groups.items()}


def _refined(
    values: Mapping[int, float],
    groups: _Groups,
    others: Mapping[int, float],
    offset: float,
    prior: float,
) -> dict[int, float]:
    """One step of reweighted least squares, with Cauchy weights."""
    refined, half = {}, _HALF_WEIGHT_MISS**2
    for key, group in groups.items():
        value = values[key]
        # The pull towards 0 fades too, so that a cheat's speed is put down to the cheat.
        total, weights = 0.0, prior / (1 + value * value)
        for other, gap in group:
            implied = gap + others[other] + offset
            miss = implied - value
            weight = half / (half + miss * miss)
            total += weight * implied
            weights += weight
        refined[key] = total / weights
    return refined


def _centre(values: Iterable[float], pull: float, prior: float) -> float:
    """A mean in which far values weigh little, and `pull` weighs as much as `prior` of them."""
    total, weights = prior * pull, prior
    for value in values:
        weight = max(0, 1 - (value / _UNTYPICAL) ** 2) ** 2
        total += weight * value
        weights += weight
    return total / weights
