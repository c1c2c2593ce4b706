"""Always takes the easiest step there is.

Among steps of one technique it picks as a person would: the run with the fewest gaps, then the run
nearest the last move, and a strike that settles a cell before one that merely tidies. A run that a
technique has searched in vain is left alone until it changes, which keeps large boards quick.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.steps import Mark, Step, Technique
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques import chains, patterns, singles, subsets
from yakazu_web.engine.yakazu.techniques.candidate_grid import CandidateGrid
from yakazu_web.engine.yakazu.techniques.definitions import TECHNIQUES

_RunFinder = Callable[[CandidateGrid, Run], Iterator[Step]]

_ALONG_A_RUN: tuple[_RunFinder, ...] = (
    singles.last_gap,
    singles.run_length,
    singles.crossing,
    singles.naked_single,
    singles.hidden_single,
    partial(subsets.naked, 2),
    partial(subsets.hidden, 2),
    partial(subsets.naked, 3),
    partial(subsets.hidden, 3),
)
_ACROSS_RUNS = (patterns.x_wing, patterns.y_wing, chains.chain)

_STRIKES_WEIGHED = 12


def steps(board: Board, entries: Entries, budget: Budget) -> Iterator[Step]:
    """Stops when the board is full, when no technique applies, or at a contradiction."""
    grid = CandidateGrid(board, entries, budget)
    sweeps = [_Sweep(finder) for finder in _ALONG_A_RUN]
    finders: list[Callable[[CandidateGrid], Iterator[Step]]] = [*sweeps, *_ACROSS_RUNS]
    changed = list(reversed(grid.runs))
    while not any(map(grid.is_hopeless, changed)):
        budget.spend(30 + 8 * len(changed))
        for sweep in sweeps:
            sweep.revisit(changed)
        step = next(filter(None, (_best(grid, finder(grid)) for finder in finders)), None)
        if step is None:
            return
        yield step
        changed = grid.take(step)


def uses(
    board: Board, entries: Entries, struck: Sequence[Mark], technique: Technique, budget: Budget
) -> Iterator[Step]:
    grid = CandidateGrid(board, entries, budget)
    for cell, number in struck:
        grid.candidates.get(cell, set()).discard(number)
    # The finders are in the order of the techniques.
    at = [each.name for each in TECHNIQUES].index(technique.name)
    if at >= len(_ALONG_A_RUN):
        across = _ACROSS_RUNS[at - len(_ALONG_A_RUN)]
        yield from chains.every_chain(grid) if across is chains.chain else across(grid)
        return
    for run in grid.runs:
        if len(grid.gaps[run]) > 1 or _ALONG_A_RUN[at] is singles.last_gap:
            yield from _ALONG_A_RUN[at](grid, run)


class _Sweep:
    """One technique's pass over the runs that may have something for it."""

    def __init__(self, finder: _RunFinder) -> None:
        self._finder = finder
        self._waiting: dict[Run, None] = {}

    def revisit(self, runs: Iterable[Run]) -> None:
        for run in runs:
            self._waiting.pop(run, None)
            self._waiting[run] = None

    def __call__(self, grid: CandidateGrid) -> Iterator[Step]:
        grid.budget.spend(1 + len(self._waiting) // 3)
        latest_first = reversed(self._waiting)
        for run in sorted(latest_first, key=lambda run: len(grid.gaps[run])):
            grid.budget.spend(2 + 2 * len(grid.gaps[run]))
            if found := list(self._finder(grid, run)):
                grid.budget.spend(15 * len(found))
                yield from found
            else:
                del self._waiting[run]


def _best(grid: CandidateGrid, found: Iterator[Step]) -> Step | None:
    first = None
    for step in islice(found, _STRIKES_WEIGHED):
        if step.entries or _leaves_a_single(grid, step):
            return step
        first = first or step
    return first


def _leaves_a_single(grid: CandidateGrid, step: Step) -> bool:
    def just_one_survives(marks: Iterable[tuple[int, int]]) -> bool:
        return sum(mark not in step.strikes for mark in marks) == 1

    grid.budget.spend(10 * len(step.strikes))
    return any(
        just_one_survives((cell, other) for other in grid.candidates[cell])
        or any(
            just_one_survives((other, number) for other in grid.places(run, number))
            for run in grid.runs_at[cell]
        )
        for cell, number in step.strikes
    )
