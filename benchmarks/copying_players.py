"""Simulated players, honest and not, for `benchmarks/copying.py`.

The honest ones share nothing with the judge but the games' techniques. Each has habits drawn at
random: where they look first, which techniques they know, how much they keep in their head, and
how often they overlook a step, guess and slip. Their notes are never in the log.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from random import Random

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import unlimited
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import mask_of
from yakazu_web.engine.kurodoko.techniques import counting, pairs, what_if
from yakazu_web.engine.kurodoko.techniques.clue_reader import ClueReader, Marks
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.engine.steps import Step
from yakazu_web.engine.walkthrough import technique_of
from yakazu_web.engine.yakazu.techniques import chains, patterns, singles, subsets
from yakazu_web.engine.yakazu.techniques.candidate_grid import CandidateGrid

ORDERS = ("rows", "columns", "random")
Cells = tuple[int, ...]
_MOVE_MS = 1500
_WHAT_IFS_TRIED = 20
_UNSAID = Message("")


class _YakazuMind:
    def __init__(self, puzzle: Puzzle, solution: Entries) -> None:
        self._solution = solution
        self._grid = CandidateGrid(puzzle.board, puzzle.board.blank, unlimited())

    def learn(self, cell: int) -> None:
        entries = ((cell, self._solution[cell]),)
        self._grid.take(Step("", (), entries, where=_UNSAID, why=_UNSAID))

    def options(self, cell: int) -> list[int]:
        return sorted(self._grid.candidates[cell])

    def steps(self, rank: int, chance: Random) -> list[Cells]:
        """Above medium, they strike numbers in their notes until that gives an entry."""
        grid = self._grid
        if rank < 2:
            return self._singles(rank)
        plain = self._singles(1)
        finders = [partial(f, n) for f in (subsets.naked, subsets.hidden) for n in (2, 3)]
        while True:
            found = [step for run in grid.runs for f in finders for step in f(grid, run)]
            if rank == 3:
                for finder in (patterns.x_wing, patterns.y_wing, chains.chain):
                    found += islice(finder(grid), 4)
            if not found:
                return []
            step = chance.choice(found)
            if step.entries:
                return [tuple(cell for cell, _ in step.entries)]
            grid.take(step)
            if fresh := [cells for cells in self._singles(1) if cells not in plain]:
                return fresh

    def _singles(self, rank: int) -> list[Cells]:
        grid = self._grid
        found: list[Cells] = [(c,) for c, numbers in grid.candidates.items() if len(numbers) == 1]
        for run in grid.runs:
            if rank:
                places = (grid.places(run, number) for number in grid.missing[run])
                found += [(cells[0],) for cells in places if len(cells) == 1]
            else:
                found += [(step.entries[0][0],) for step in singles.run_length(grid, run)]
        return found


class _KurodokoMind:
    def __init__(self, puzzle: Puzzle, solution: Entries) -> None:
        self._solution = solution
        self._reader = reader = ClueReader(puzzle.board, unlimited())
        self._marks = Marks(white=reader.grid.circles(puzzle.board), cuts=reader.grid.bridges)

    def learn(self, cell: int) -> None:
        spot = 1 << self._reader.grid.spots[cell]
        marked = (0, spot) if self._solution[cell] == SHADED else (spot, 0)
        self._marks = self._reader.add(self._marks, *marked)

    def options(self, cell: int) -> list[int]:
        return [SHADED, DOT]

    def steps(self, rank: int, chance: Random) -> list[Cells]:
        """Above medium, they try what-ifs on a few cells at random, and then give up."""
        reader, marks, grid = self._reader, self._marks, self._reader.grid
        undecided = grid.cells(grid.all & ~marks.decided)
        if rank >= 2:
            rounds = what_if.SHORT_ROUNDS if rank == 2 else grid.size.area
            tried = chance.sample(undecided, min(len(undecided), _WHAT_IFS_TRIED))
            spots = mask_of(grid.spots[cell] for cell in tried)
            broken = what_if._first_to_break(reader, marks, spots, rounds)
            return [grid.cells(trial[1].decided ^ marks.decided) for trial in broken]
        readings = {clue: reader.read(clue, marks) for clue in reader.numbers}
        findings = [finding for reading in readings.values() for finding in reading.findings]
        sights = {clue: reading.sight for clue, reading in readings.items()}
        for sight in sights.values() if rank else ():
            if sight.spare:
                findings += (*counting.short_sight(sight), *counting.sums(sight))
                findings += (*pairs.in_line(sight, sights), *pairs.kept_apart(sight, sights))
        found = [grid.cells(finding.cells & ~marks.decided) for finding in findings]
        found += [(cell,) for cell in grid.cells(reader.kept_white(marks) & ~marks.decided)]
        return [cells for cells in found if cells]


_MINDS: dict[str, Callable[[Puzzle, Entries], _YakazuMind | _KurodokoMind]] = {
    "yakazu": _YakazuMind,
    "kurodoko": _KurodokoMind,
}


@dataclass(frozen=True)
class Habits:
    looks: str
    """Where they look first: `anywhere`, `nearby`, or along the `rows` or the `columns`."""
    skill: int
    """The rank of the hardest level whose techniques they know."""
    head: int
    """How many entries they can keep unwritten."""
    dots: float
    """The share of their dots that they write."""
    leaps: float
    """The chance of a guess or a hard step although an easier step is open."""
    slips: float

    @staticmethod
    def drawn(chance: Random) -> "Habits":
        return Habits(
            looks=chance.choice(("anywhere", "anywhere", "nearby", "nearby", "rows", "columns")),
            skill=chance.choice((0, 1, 2, 3, 3)),
            head=chance.choice((0, 1, 2, 3, 4)),
            dots=chance.choice((0, 0, 0.5, 1, 1)),
            leaps=chance.choice((0, 0.02, 0.05, 0.1)),
            slips=chance.choice((0, 0, 0.02, 0.05)),
        )


class _Honest:
    def __init__(self, puzzle: Puzzle, solution: Entries, chance: Random) -> None:
        self.puzzle, self.solution, self.chance = puzzle, solution, chance
        self.habits = Habits.drawn(chance)
        self.mind = _MINDS[puzzle.game.name](puzzle, solution)
        self.unknown = {cell for cell, value in enumerate(solution) if value}
        self.needed = set(_needed(puzzle, solution))
        self.head: list[int] = []
        self.moves: list[Move] = []
        self.last = 0

    def solve(self) -> list[Move]:
        while self.needed & self.unknown:
            for cell in self._next_cells():
                self._learn(cell)
            self._write_down(keep=self.chance.randint(0, self.habits.head))
        self._write_down(keep=0)
        return self.moves

    def _next_cells(self) -> Cells:
        chance, skill = self.chance, self.habits.skill
        ranks = [min(skill, chance.randint(0, 1)), *range(1, skill + 1)]
        if chance.random() < self.habits.leaps:
            ranks = [skill] if skill >= 2 and chance.random() < 0.5 else []
        for rank in ranks:
            if steps := self.mind.steps(rank, chance):
                cells = min(steps, key=lambda cells: self._distance(cells[0]))
                if chance.random() < self.habits.slips:
                    self._go_astray(cells[0], chance.choice(self._wrong_values(cells[0])))
                return cells
        return (self._guess(),)

    def _guess(self) -> int:
        """Where there are fewest options. A wrong guess is followed for a while, and undone."""
        cell = min(self.unknown, key=lambda c: (len(self.mind.options(c)), self._distance(c)))
        options = self.mind.options(cell)
        for value in self.chance.sample(options, len(options)):
            if value == self.solution[cell]:
                break
            self._go_astray(cell, value)
        return cell

    def _go_astray(self, cell: int, value: int) -> None:
        """Afterwards they undo it all, or mend only the entries that were wrong."""
        entries = [0 if c in self.unknown else v for c, v in enumerate(self.solution)]
        entries[cell] = value
        steps = self.puzzle.game.steps(self.puzzle.board, tuple(entries), unlimited())
        made = {cell: value}
        for step in islice(takewhile(self._is_plain, steps), self.chance.randint(0, 8)):
            made |= dict(step.entries)
        written = {c: v for c, v in made.items() if self._writes(v)}
        for c, v in written.items():
            self._enter(c, v)
        undoes_all = self.chance.random() < 0.7
        for c, v in reversed(written.items()):
            if undoes_all or v != self.solution[c]:
                self._enter(c, 0)

    def _is_plain(self, step: Step) -> bool:
        return technique_of(self.puzzle.game, step).level.rank < 2

    def _wrong_values(self, cell: int) -> list[int]:
        values = range(1, max(self.solution) + 1)
        return [value for value in values if value != self.solution[cell]]

    def _learn(self, cell: int) -> None:
        self.unknown.remove(cell)
        self.mind.learn(cell)
        self.last = cell
        if self._writes(self.solution[cell]):
            self.head.append(cell)

    def _writes(self, value: int) -> bool:
        return _is_needed(self.puzzle, value) or self.chance.random() < self.habits.dots

    def _write_down(self, keep: int) -> None:
        self.head.sort(key=self._distance, reverse=True)
        while len(self.head) > keep:
            cell = self.head.pop()
            self._enter(cell, self.solution[cell])

    def _enter(self, cell: int, value: int) -> None:
        self.moves.append(Move(_MOVE_MS * (len(self.moves) + 1), cell, value))

    def _distance(self, cell: int) -> float:
        width, height = self.puzzle.size
        (row, column), (last_row, last_column) = divmod(cell, width), divmod(self.last, width)
        return {
            "anywhere": 0,
            "nearby": abs(row - last_row) + abs(column - last_column),
            "rows": cell,
            "columns": column * height + row,
        }[self.habits.looks] + self.chance.random()


def honest_solve(puzzle: Puzzle, solution: Entries, chance: Random) -> list[Move]:
    return _Honest(puzzle, solution, chance).solve()


def retyped(puzzle: Puzzle, solution: Entries, order: str, chance: Random) -> list[Move]:
    """Rows and columns may be taken backwards or snaking, and dots copied or left out."""
    cells = list(_needed(puzzle, solution))
    if chance.random() < 0.5:
        cells = [cell for cell, value in enumerate(solution) if value]
    snakes, backwards = chance.random() < 0.25, chance.random() < 0.25

    def place(cell: int) -> tuple[int, int]:
        line, along = divmod(cell, puzzle.size.width)[:: -1 if order == "columns" else 1]
        return line, -along if snakes and line % 2 else along

    cells.sort(key=place, reverse=backwards)
    if order == "random":
        chance.shuffle(cells)
    return [Move(_MOVE_MS * at, cell, solution[cell]) for at, cell in enumerate(cells, 1)]


def _needed(puzzle: Puzzle, solution: Entries) -> Iterator[int]:
    return (cell for cell, value in enumerate(solution) if _is_needed(puzzle, value))


def _is_needed(puzzle: Puzzle, value: int) -> bool:
    return puzzle.game.symbol(None, value) != puzzle.game.symbol(None, 0)
