"""What-ifs: suppose one cell, and follow the easy techniques until a rule breaks.

A trial goes in *rounds*, each adding all that the position before it plainly forces. The number of
rounds says how hard a what-if is. The story told to the player is then traced back from the broken
rule, so that it holds only the cells that matter.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from yakazu_web.engine.errors import counted
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import fences
from yakazu_web.engine.kurodoko.techniques.catalogue import LONG_WHAT_IF, NEIGHBOURS, WHAT_IF
from yakazu_web.engine.kurodoko.techniques.lookout import Lookout, Marks
from yakazu_web.engine.kurodoko.techniques.sight import Finding
from yakazu_web.engine.steps import Step

SHORT_ROUNDS = 2
_MOST_CLAUSES = 4

Trial = list[Marks]
"""The real position, the same with the supposed cell, and then one position for each round."""


class _Clash(NamedTuple):
    cells: Mask
    rests_on: Mask
    clause: str


class _Story(NamedTuple):
    trial: Trial
    links: list[Finding]
    clash: _Clash

    @property
    def length(self) -> tuple[int, int]:
        return len(self.links), sum(link.cells.bit_count() for link in self.links)


class WhatIfs:
    """Finds one what-if after another in the course of a solve."""

    def __init__(self, lookout: Lookout) -> None:
        self._lookout = lookout
        self._leads: Mask = 0
        """The cells whose trials have broken a rule before. They still do."""
        self._decided: Mask | None = None

    def shortest(self, marks: Marks) -> Step | None:
        """Looks first where a short one is likely, since trying every cell is slow."""
        lookout, grid = self._lookout, self._lookout.grid
        undecided, broken = grid.all & ~marks.decided, []
        if self._decided is not None:
            nearby = grid.beside(marks.decided ^ self._decided)
            likely = (self._leads | nearby | grid.beside(nearby)) & undecided
            broken = _first_to_break(lookout, marks, likely, SHORT_ROUNDS)
        broken = broken or _first_to_break(lookout, marks, undecided, grid.size.area)
        self._decided = marks.decided
        self._leads |= mask_of(map(_supposed_spot, broken))
        stories = [story for trial in broken for story in _stories(lookout, trial)]
        return _step(lookout, min(stories, key=lambda story: story.length)) if stories else None


def _first_to_break(lookout: Lookout, marks: Marks, cells: Mask, rounds: int) -> list[Trial]:
    """Tries these cells both ways, all side by side and a round at a time, until some break."""
    trials = [
        [marks, lookout.add(marks, white, shaded)]
        for spot in spots(cells)
        for white, shaded in ((0, 1 << spot), (1 << spot, 0))
    ]
    lookout.spend(3 * len(trials))
    broken: list[Trial] = []
    for _ in range(rounds + 1):
        going = []
        for trial in trials:
            after = _next_round(lookout, trial)
            if after is None:
                broken.append(trial)
            elif after is not trial[-1]:
                going.append([*trial, after])
        if broken or not going:
            break
        trials = going
    return broken


def _supposed_spot(trial: Trial) -> Spot:
    return next(spots(trial[1].decided ^ trial[0].decided))


def _next_round(lookout: Lookout, trial: Trial) -> Marks | None:
    """None if the trial has broken a rule; its last position if nothing more follows."""
    marks = trial[-1]
    fresh = marks.decided ^ trial[-2].decided
    watchers = lookout.watching(fresh)
    lookout.spend(4 + 2 * len(watchers) // 3 + fresh.bit_count() // 2)
    white, shaded = lookout.kept_white(marks) if fresh & marks.shaded else 0, 0
    if white & marks.shaded:
        return None
    for clue in watchers:
        _, _, to_dot, to_shade, is_broken = lookout.read(clue, marks)
        if is_broken:
            return None
        white |= to_dot
        shaded |= to_shade
    # A cell that is forced both ways is taken as white, and breaks a rule in the next round.
    shaded &= ~white
    return lookout.add(marks, white, shaded) if shaded or white & ~marks.white else marks


def _stories(lookout: Lookout, trial: Trial) -> Iterator[_Story]:
    for clash in _clashes(lookout, trial):
        needed = clash.rests_on
        links: list[Finding] = []
        for before, after in reversed(list(pairwise(trial[1:]))):
            causes = []
            while wanted := needed & after.decided & ~before.decided:
                cause = _cause(lookout, wanted, before, after, trial[1].decided | needed)
                causes.append(cause)
                needed = needed & ~cause.cells | cause.rests_on
            links[:0] = sorted(causes, key=lambda cause: cause.technique is not NEIGHBOURS)
        yield _Story(trial, links, clash)


def _cause(lookout: Lookout, wanted: Mask, before: Marks, after: Marks, told: Mask) -> Finding:
    """Why the first wanted cell follows, with as little as can be that is not yet `told`."""
    grid, cell = lookout.grid, wanted & -wanted
    value = SHADED if cell & after.shaded else DOT
    lookout.spend(20)
    causes = [
        fences.neighbours(grid, spot, ~before.decided)
        for spot in spots(grid.beside(cell) & before.shaded)
    ]
    if cell & before.cuts and not causes:
        causes.append(fences.cut(grid, next(spots(cell)), before.shaded))
    for clue in sorted(lookout.watching(cell)):
        causes += lookout.read(clue, before).findings
    cause = min(
        (cause for cause in causes if cause.cells & cell and cause.value == value),
        key=lambda cause: (cause.rests_on & ~told).bit_count(),
    )
    same_way = after.shaded if value == SHADED else after.white
    return cause._replace(cells=cause.cells & wanted & same_way)


def _clashes(lookout: Lookout, trial: Trial) -> Iterator[_Clash]:
    grid, marks = lookout.grid, trial[-1]
    fresh = marks.decided ^ trial[-2].decided
    lookout.spend(20)
    for spot in spots(fresh & marks.shaded):
        if touched := grid.beside(1 << spot) & marks.shaded:
            pair = 1 << spot | touched & -touched
            yield _Clash(pair, pair, "two shaded cells would share an edge")
        elif posts := fences.fence(grid, marks.shaded, 1 << spot):
            yield _Clash(posts, posts, "a fence of shaded cells would cut the board in two")
    for clue in sorted(lookout.watching(fresh)):
        sight = lookout.read(clue, marks).sight
        name = f"the {sight.number} at {grid.place(clue)}"
        if sight.lacking < 0:
            clause = f"{name} would see at least {sight.number - sight.lacking} cells"
            yield _Clash(1 << clue, sight.seen, clause)
        elif sight.spare < 0:
            clause = f"{name} could see only {counted(sight.number + sight.spare, 'cell')}"
            yield _Clash(1 << clue, sum(arm.blocker for arm in sight.arms), clause)


def _step(lookout: Lookout, story: _Story) -> Step:
    grid, (real, supposed, *rounds) = lookout.grid, story.trial
    spot = _supposed_spot(story.trial)
    value, other = (SHADED, DOT) if supposed.shaded >> spot & 1 else (DOT, SHADED)
    forced = [(cell, link.value) for link in story.links for cell in grid.cells(link.cells)]
    because = story.clash.cells | story.clash.rests_on & real.shaded
    for link in story.links:
        because |= 1 << link.subject | link.rests_on & real.shaded
    return Step(
        (WHAT_IF if len(rounds) <= SHORT_ROUNDS else LONG_WHAT_IF).name,
        f"Look at {grid.place(spot)}. Try it one way in your head, and see what follows.",
        _telling(story, grid.place(spot), value),
        grid.cells(because & real.decided | 1 << spot),
        entries=((grid.cell(spot), other),),
        trial=((grid.cell(spot), value), *forced),
        clash=grid.cells(story.clash.cells),
    )


def _telling(story: _Story, place: str, value: int) -> str:
    clauses = [link.clause for link in story.links]
    if story.links[0].technique is NEIGHBOURS and value == SHADED:
        clauses[0] = "the cells beside it would be white"
    clauses = list(dict.fromkeys(clauses))
    if len(clauses) > _MOST_CLAUSES:
        clauses[_MOST_CLAUSES - 1 :] = ["the other cells drawn would follow in turn"]
    if len(clauses) > 1:
        clauses[-1] = f"and {clauses[-1]}"
    supposed, ending = ("shaded", "it stays white") if value == SHADED else ("white", "shade it")
    return (
        f"Suppose {place} were {supposed}. Then {'; '.join(clauses)}. "
        f"But then {story.clash.clause}. So {ending}."
    )
