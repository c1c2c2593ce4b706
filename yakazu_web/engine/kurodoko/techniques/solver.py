"""Works through a board as a player would, always taking the easiest step there is."""

from collections.abc import Callable, Iterator, Sequence

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import shading
from yakazu_web.engine.kurodoko.techniques.clue_reader import ClueReader, Marks
from yakazu_web.engine.kurodoko.techniques.counting import short_sight, sums
from yakazu_web.engine.kurodoko.techniques.definitions import (
    CUT,
    IN_LINE,
    KEPT_APART,
    LONG_WHAT_IF,
    NEIGHBOURS,
    OVERSHOOT,
    REACH,
    SATISFIED,
    SEEN_OR_NOT,
)
from yakazu_web.engine.kurodoko.techniques.pairs import in_line, kept_apart, seen_or_not
from yakazu_web.engine.kurodoko.techniques.sight import Finding, Sight
from yakazu_web.engine.kurodoko.techniques.what_if import WhatIfs
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Mark, Step, Technique


def steps(board: Board, entries: Entries, budget: Budget) -> Iterator[Step]:
    """Stops when the board is won, when a rule is broken, or when no technique applies."""
    solver = _Solver(board, entries, budget)
    return _taken(solver, solver.advanced_step)


def plain_steps(board: Board, budget: Budget) -> Iterator[Step]:
    """A proof whose every advanced step is just the shortest what-if. It measures a chart."""
    solver = _Solver(board, board.blank, budget)
    return _taken(solver, lambda: solver.what_ifs.shortest(solver.marks))


def _taken(solver: "_Solver", advanced_step: Callable[[], Step | None]) -> Iterator[Step]:
    while solver.has_work and (step := solver.simple_step() or advanced_step()):
        yield step
        solver.enter(step.entries)


def uses(
    board: Board, entries: Entries, _struck: Sequence[Mark], technique: Technique, budget: Budget
) -> Iterator[Step]:
    return _Solver(board, entries, budget).uses(technique)


class _Solver:
    def __init__(self, board: Board, entries: Entries, budget: Budget) -> None:
        self.reader = ClueReader(board, budget)
        self.grid = grid = self.reader.grid
        self.what_ifs = WhatIfs(self.reader)
        self.marks = Marks(white=grid.circles(board), cuts=grid.bridges)
        self.sights: dict[Spot, Sight] = {}
        self.unfinished: set[Spot] = set()
        self.unstudied: set[Spot] = set()
        """The clues that have changed since the medium techniques last found nothing in them."""
        self.is_broken = False
        self.easy_findings: dict[str, dict[Spot, Finding]] = {
            technique.name: {} for technique in (SATISFIED, OVERSHOOT, REACH)
        }
        """By technique and clue, newest last. Taking the newest keeps steps close together."""
        self._mark(tuple(enumerate(entries)))
        self._reread(set(self.reader.numbers))

    @property
    def has_work(self) -> bool:
        return bool(self.unfinished) and not self.is_broken

    def enter(self, entries: tuple[tuple[int, int], ...]) -> None:
        self._reread(self.reader.watching(self._mark(entries)))

    def simple_step(self) -> Step | None:
        self.reader.spend(25)
        finding = self._easy() or self._medium()
        return self._step(finding) if finding else None

    def advanced_step(self) -> Step | None:
        step = self.what_ifs.best(self.marks)
        if step is None or step.technique == LONG_WHAT_IF.name:
            for clue in sorted(self.unfinished):
                sight = self.sights[clue]
                self.reader.spend(30 + sight.lacking**2)
                if finding := next(seen_or_not(sight, self.sights), None):
                    return self._step(finding)
        return step

    def uses(self, technique: Technique) -> Iterator[Step]:
        yield from (
            self._step(it) for it in self._findings() if it.technique.name == technique.name
        )
        if technique.level.rank > KEPT_APART.level.rank and technique.name != SEEN_OR_NOT.name:
            yield from self.what_ifs.every(self.marks, technique)

    def _findings(self) -> Iterator[Finding]:
        """All that is open to the techniques that need no trial."""
        grid, marks = self.grid, self.marks
        undecided = grid.all & ~marks.decided
        for spot in spots(marks.shaded & grid.beside(undecided)):
            yield shading.neighbours(grid, spot, undecided)
        yield from (shading.cut(grid, spot, marks.shaded) for spot in spots(marks.cuts & undecided))
        for clue, sight in sorted(self.sights.items()):
            yield from self.reader.read(clue, marks).findings
            if sight.spare:
                yield from (*short_sight(sight), *sums(sight))
                yield from (*in_line(sight, self.sights), *kept_apart(sight, self.sights))
                yield from seen_or_not(sight, self.sights)

    def _step(self, finding: Finding) -> Step:
        entries = tuple((cell, finding.value) for cell in self.grid.cells(finding.cells))
        because = self.grid.cells(finding.because)
        where = self._where(finding)
        return Step(finding.technique.name, because, entries, where=where, why=finding.why)

    def _mark(self, entries: tuple[tuple[int, int], ...]) -> Mask:
        white, shaded = (
            mask_of(self.grid.spots[cell] for cell, entry in entries if entry == value)
            for value in (DOT, SHADED)
        )
        self.marks = self.reader.add(self.marks, white, shaded)
        self.is_broken |= bool(self.reader.kept_white(self.marks) & self.marks.shaded)
        return white | shaded

    def _reread(self, clues: set[Spot]) -> None:
        self.reader.spend(2 * len(clues))
        self.unstudied |= clues
        for clue in sorted(clues, reverse=True):
            reading = self.reader.read(clue, self.marks)
            self.sights[clue] = reading.sight
            self.is_broken |= reading.is_broken
            if reading.sight.spare:
                self.unfinished.add(clue)
            else:
                self.unfinished.discard(clue)
            for offers in self.easy_findings.values():
                offers.pop(clue, None)
            for finding in reading.findings:
                self.easy_findings[finding.technique.name].setdefault(clue, finding)

    def _easy(self) -> Finding | None:
        for offers in self.easy_findings.values():
            if offers:
                return next(reversed(offers.values()))
        grid, marks = self.grid, self.marks
        undecided = grid.all & ~marks.decided
        if undotted := marks.shaded & grid.beside(undecided):
            return shading.neighbours(grid, next(spots(undotted)), undecided)
        if cuts := marks.cuts & undecided:
            return shading.cut(grid, next(spots(cuts)), marks.shaded)
        return None

    def _medium(self) -> Finding | None:
        changed = [self.sights[clue] for clue in sorted(self.unstudied & self.unfinished)]
        for count in (short_sight, sums):
            for sight in changed:
                self.reader.spend(10 + 2 * sight.lacking)
                if finding := next(count(sight), None):
                    return finding
                if count is sums:
                    self.unstudied.remove(sight.spot)
        sights = [self.sights[clue] for clue in sorted(self.unfinished)]
        for compare in (in_line, kept_apart):
            for sight in sights:
                self.reader.spend(4)
                if finding := next(compare(sight, self.sights), None):
                    return finding
        return None

    def _where(self, finding: Finding) -> Message:
        place = self.grid.place(finding.subject)
        if finding.technique is NEIGHBOURS:
            return Message("kurodoko-look-at-shaded", place=place)
        if finding.technique is CUT:
            return Message("kurodoko-look-at-fence", place=place)
        number = self.reader.numbers[finding.subject]
        if finding.technique in (IN_LINE, KEPT_APART, SEEN_OR_NOT):
            return Message("kurodoko-look-at-two-clues", number=number, place=place)
        return Message("kurodoko-look-at-clue", number=number, place=place)
