"""Works through a board as a player would, always taking the easiest step there is."""

from collections.abc import Iterator

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import fences
from yakazu_web.engine.kurodoko.techniques.catalogue import (
    CUT,
    IN_LINE,
    KEPT_APART,
    NEIGHBOURS,
    OVERSHOOT,
    REACH,
    SATISFIED,
)
from yakazu_web.engine.kurodoko.techniques.counting import short_sight, sums
from yakazu_web.engine.kurodoko.techniques.lookout import Lookout, Marks
from yakazu_web.engine.kurodoko.techniques.pairs import in_line, kept_apart
from yakazu_web.engine.kurodoko.techniques.sight import Finding, Sight
from yakazu_web.engine.kurodoko.techniques.what_if import WhatIfs
from yakazu_web.engine.steps import Step


def steps(board: Board, entries: Entries, budget: Budget) -> Iterator[Step]:
    """Stops when the board is won, when a rule is broken, or when no technique applies."""
    solver = _Solver(board, entries, budget)
    while solver.has_work and (step := solver.easiest_step()):
        yield step
        solver.enter(step.entries)


class _Solver:
    def __init__(self, board: Board, entries: Entries, budget: Budget) -> None:
        self.lookout = Lookout(board, budget)
        self.grid = grid = self.lookout.grid
        self.what_ifs = WhatIfs(self.lookout)
        self.marks = Marks(white=grid.circles(board), cuts=grid.bridges)
        self.sights: dict[Spot, Sight] = {}
        self.unfinished: set[Spot] = set()
        self.unstudied: set[Spot] = set()
        """The clues that have changed since the medium techniques last found nothing in them."""
        self.is_broken = False
        self.counted: dict[str, dict[Spot, Finding]] = {
            technique.name: {} for technique in (SATISFIED, OVERSHOOT, REACH)
        }
        """What each clue offers. The latest comes last, and taking it keeps the work together."""
        self._mark(tuple(enumerate(entries)))
        self._reread(set(self.lookout.numbers))

    @property
    def has_work(self) -> bool:
        return bool(self.unfinished) and not self.is_broken

    def enter(self, entries: tuple[tuple[int, int], ...]) -> None:
        self._reread(self.lookout.watching(self._mark(entries)))

    def easiest_step(self) -> Step | None:
        self.lookout.spend(25)
        finding = self._easy() or self._medium()
        if finding is None:
            return self.what_ifs.shortest(self.marks)
        entries = tuple((cell, finding.value) for cell in self.grid.cells(finding.cells))
        because = self.grid.cells(finding.because)
        return Step(finding.technique.name, self._where(finding), finding.why, because, entries)

    def _mark(self, entries: tuple[tuple[int, int], ...]) -> Mask:
        white, shaded = (
            mask_of(self.grid.spots[cell] for cell, entry in entries if entry == value)
            for value in (DOT, SHADED)
        )
        self.marks = self.lookout.add(self.marks, white, shaded)
        self.is_broken |= bool(self.lookout.kept_white(self.marks) & self.marks.shaded)
        return white | shaded

    def _reread(self, clues: set[Spot]) -> None:
        self.lookout.spend(2 * len(clues))
        self.unstudied |= clues
        for clue in sorted(clues, reverse=True):
            reading = self.lookout.read(clue, self.marks)
            self.sights[clue] = reading.sight
            self.is_broken |= reading.is_broken
            if reading.sight.spare:
                self.unfinished.add(clue)
            else:
                self.unfinished.discard(clue)
            for offers in self.counted.values():
                offers.pop(clue, None)
            for finding in reading.findings:
                self.counted[finding.technique.name].setdefault(clue, finding)

    def _easy(self) -> Finding | None:
        for offers in self.counted.values():
            if offers:
                return next(reversed(offers.values()))
        grid, marks = self.grid, self.marks
        undecided = grid.all & ~marks.decided
        if unfenced := marks.shaded & grid.beside(undecided):
            return fences.neighbours(grid, next(spots(unfenced)), undecided)
        if cuts := marks.cuts & undecided:
            return fences.cut(grid, next(spots(cuts)), marks.shaded)
        return None

    def _medium(self) -> Finding | None:
        changed = [self.sights[clue] for clue in sorted(self.unstudied & self.unfinished)]
        for count in (short_sight, sums):
            for sight in changed:
                self.lookout.spend(10 + 2 * sight.lacking)
                if finding := next(count(sight), None):
                    return finding
                if count is sums:
                    self.unstudied.remove(sight.spot)
        sights = [self.sights[clue] for clue in sorted(self.unfinished)]
        for compare in (in_line, kept_apart):
            for sight in sights:
                self.lookout.spend(4)
                if finding := next(compare(sight, self.sights), None):
                    return finding
        return None

    def _where(self, finding: Finding) -> str:
        place = self.grid.place(finding.subject)
        if finding.technique is NEIGHBOURS:
            return f"Look at the shaded cell at {place}."
        if finding.technique is CUT:
            return f"Look at how the white cells stay joined near {place}."
        partner = ", and a clue in line with it" * (finding.technique in (IN_LINE, KEPT_APART))
        return f"Look at the {self.lookout.numbers[finding.subject]} at {place}{partner}."
