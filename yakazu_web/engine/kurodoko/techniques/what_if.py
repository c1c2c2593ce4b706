"""What-ifs: suppose one cell, and follow the easy techniques until a rule breaks.

A trial goes in *rounds*, each adding all that the position before it plainly forces. The number of
rounds says how hard a what-if is. Its *refutation*, which the player is shown, is traced back from
the broken rule, so that it holds only the cells that matter. A refutation of a familiar shape
is told as one of the `patterns`.

Many true what-ifs are *idle*: they give a dot from which no easy step follows. A proof that takes
them all is a grind. So one that leads on goes first, and then a pattern before a bare what-if.
"""

from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import shading
from yakazu_web.engine.kurodoko.techniques.clue_reader import ClueReader, Marks
from yakazu_web.engine.kurodoko.techniques.counting import short_sight, sums
from yakazu_web.engine.kurodoko.techniques.definitions import LONG_WHAT_IF, NEIGHBOURS, WHAT_IF
from yakazu_web.engine.kurodoko.techniques.lookout import Lookout
from yakazu_web.engine.kurodoko.techniques.pairs import in_line, kept_apart
from yakazu_web.engine.kurodoko.techniques.patterns import Clash, pattern_of
from yakazu_web.engine.kurodoko.techniques.sight import Finding
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Step, Technique

SHORT_ROUNDS = 2

_ROUNDS_PAST_IDLE = 2
"""How much longer a what-if may be, to be taken before short ones that lead nowhere."""
_MOST_TO_FOLLOW = 11
"""A trial that forces more cells than this is a last resort."""
_MOST_WEIGHED = 200
"""With more undecided cells than this, it is too slow to try them all for every step."""

Trial = list[Marks]
"""The real position, the same with the supposed cell, and then one position for each round."""


class _Refutation(NamedTuple):
    trial: Trial
    links: list[Finding]
    clash: Clash

    @property
    def length(self) -> tuple[int, int]:
        return len(self.links), sum(link.cells.bit_count() for link in self.links)


class _Choice(NamedTuple):
    refutation: _Refutation
    is_bare: bool
    """Whether it fits no pattern."""
    is_idle: bool
    """Whether no easy step follows from it."""

    def order(self) -> tuple[bool, bool, bool, int, int]:
        links, cells = self.refutation.length
        return cells > _MOST_TO_FOLLOW, self.is_idle, self.is_bare, links, cells


class WhatIfs:
    """Finds one what-if after another in the course of a solve."""

    def __init__(self, reader: ClueReader) -> None:
        self._reader = reader
        self._broke_before: Mask = 0
        """The cells whose trials have broken a rule before. They still do."""
        self._decided: Mask | None = None

    def best(self, marks: Marks) -> Step | None:
        """Long only if short ones cannot finish the board, so the choice changes no grade."""
        reader = self._reader
        undecided = reader.grid.all & ~marks.decided
        if undecided.bit_count() > _MOST_WEIGHED:
            return self.shortest(marks)
        rounds = _broken_by_round(reader, marks, undecided)
        choices: list[_Choice] = []
        for broken in islice(rounds, SHORT_ROUNDS + 1):
            choices += _choices(reader, broken)
            if any(not each.is_bare and not each.is_idle for each in choices):
                break
        if not choices:
            choices += _choices(reader, next(filter(None, rounds), []))
            if all(each.is_idle for each in choices):
                choices += _choices(reader, next(rounds, []))
        elif all(each.is_idle for each in choices):
            longer = chain.from_iterable(islice(rounds, _ROUNDS_PAST_IDLE))
            leading = [trial for trial in longer if not _is_idle(reader, trial)]
            if leading and _is_dead_end(reader, marks, choices):
                choices += _choices(reader, leading)
        return _step(reader, min(choices, key=_Choice.order).refutation) if choices else None

    def shortest(self, marks: Marks) -> Step | None:
        """Looks first where a short one is likely, since trying every cell is slow."""
        reader, grid = self._reader, self._reader.grid
        undecided, broken = grid.all & ~marks.decided, []
        if self._decided is not None:
            nearby = grid.beside(marks.decided ^ self._decided)
            likely = (self._broke_before | nearby | grid.beside(nearby)) & undecided
            broken = _first_to_break(reader, marks, likely, SHORT_ROUNDS)
        broken = broken or _first_to_break(reader, marks, undecided, grid.size.area)
        self._decided = marks.decided
        self._broke_before |= mask_of(map(_supposed_spot, broken))
        refutations = [refutation for trial in broken for refutation in _refutations(reader, trial)]
        return (
            _step(reader, min(refutations, key=lambda refutation: refutation.length))
            if refutations
            else None
        )

    def every(self, marks: Marks, technique: Technique) -> Iterator[Step]:
        """Tries each cell by itself. A pattern is a what-if too, and a long one has no limit."""
        reader, grid = self._reader, self._reader.grid
        rounds = SHORT_ROUNDS if technique.name == WHAT_IF.name else grid.size.area
        is_plain = technique.name in (WHAT_IF.name, LONG_WHAT_IF.name)
        for spot in spots(grid.all & ~marks.decided):
            for trial in _first_to_break(reader, marks, 1 << spot, rounds):
                found = sorted(_refutations(reader, trial), key=lambda each: each.length)
                steps = (_step(reader, refutation) for refutation in found)
                yield from islice(
                    (s for s in steps if is_plain or s.technique == technique.name), 1
                )


def _choices(reader: ClueReader, broken: list[Trial]) -> Iterator[_Choice]:
    for trial in broken:
        is_idle = _is_idle(reader, trial)
        for refutation in _refutations(reader, trial):
            technique, _, _ = _told(reader, refutation)
            yield _Choice(refutation, technique in (WHAT_IF, LONG_WHAT_IF), is_idle)


def _is_idle(reader: ClueReader, trial: Trial) -> bool:
    """Shading never is, since its neighbours follow."""
    real, supposed, *_ = trial
    dot = supposed.shaded ^ real.shaded
    after, watchers = reader.add(real, dot, 0), reader.watching(dot)
    reader.spend(20 + len(watchers))
    return bool(dot) and not any(reader.read(clue, after).findings for clue in watchers)


def _is_dead_end(reader: ClueReader, marks: Marks, idle: list[_Choice]) -> bool:
    """Whether these dots, and all that short what-ifs add to them, lead to nothing but dots."""
    broken = [choice.refutation.trial for choice in idle]
    while broken:
        if any(supposed.shaded == real.shaded for real, supposed, *_ in broken):
            return False
        marks = reader.add(marks, mask_of(map(_supposed_spot, broken)), 0)
        if _has_counting_step(reader, marks):
            return False
        rounds = _broken_by_round(reader, marks, reader.grid.all & ~marks.decided)
        broken = [trial for each in islice(rounds, SHORT_ROUNDS + 1) for trial in each]
    return True


def _has_counting_step(reader: ClueReader, marks: Marks) -> bool:
    readings = [reader.read(clue, marks) for clue in reader.numbers]
    if any(reading.findings or reading.is_broken for reading in readings):
        return True
    sights = {reading.sight.spot: reading.sight for reading in readings}
    reader.spend(30 * len(sights))
    return any(
        any(chain(short_sight(it), sums(it), in_line(it, sights), kept_apart(it, sights)))
        for it in sights.values()
        if it.spare
    )


def _first_to_break(reader: ClueReader, marks: Marks, cells: Mask, rounds: int) -> list[Trial]:
    return next(filter(None, islice(_broken_by_round(reader, marks, cells), rounds + 1)), [])


def _broken_by_round(reader: ClueReader, marks: Marks, cells: Mask) -> Iterator[list[Trial]]:
    """Tries these cells both ways, all side by side, and gives those that break in each round."""
    trials = [
        [marks, reader.add(marks, white, shaded)]
        for spot in spots(cells)
        for white, shaded in ((0, 1 << spot), (1 << spot, 0))
    ]
    reader.spend(3 * len(trials))
    lookout = Lookout(reader, marks)
    while trials:
        broken, going = [], []
        for trial in trials:
            after = _next_round(lookout, trial)
            if after is None:
                broken.append(trial)
            elif after is not trial[-1]:
                going.append([*trial, after])
        yield broken
        trials = going


def _supposed_spot(trial: Trial) -> Spot:
    return next(spots(trial[1].decided ^ trial[0].decided))


def _next_round(lookout: Lookout, trial: Trial) -> Marks | None:
    """None if the trial has broken a rule; its last position if nothing more follows."""
    reader, marks = lookout.reader, trial[-1]
    fresh = marks.decided ^ trial[-2].decided
    white, shaded = reader.kept_white(marks) if fresh & marks.shaded else 0, 0
    if white & marks.shaded:
        return None
    for clue in lookout.affected(marks, fresh):
        _, _, to_dot, to_shade, is_broken = reader.read(clue, marks)
        if is_broken:
            return None
        white |= to_dot
        shaded |= to_shade
    # A cell that is forced both ways is taken as white, and breaks a rule in the next round.
    shaded &= ~white
    return reader.add(marks, white, shaded) if shaded or white & ~marks.white else marks


def _refutations(reader: ClueReader, trial: Trial) -> Iterator[_Refutation]:
    for clash in _clashes(reader, trial):
        needed = clash.rests_on
        links: list[Finding] = []
        for before, after in reversed(list(pairwise(trial[1:]))):
            causes = []
            while wanted := needed & after.decided & ~before.decided:
                cause = _cause(reader, wanted, before, after, trial[1].decided | needed)
                causes.append(cause)
                needed = needed & ~cause.cells | cause.rests_on
            links[:0] = sorted(causes, key=lambda cause: cause.technique is not NEIGHBOURS)
        yield _Refutation(trial, links, clash)


def _cause(reader: ClueReader, wanted: Mask, before: Marks, after: Marks, shown: Mask) -> Finding:
    """Why the first wanted cell follows, using as few cells outside `shown` as possible."""
    grid, cell = reader.grid, wanted & -wanted
    value = SHADED if cell & after.shaded else DOT
    reader.spend(20)
    causes = [
        shading.neighbours(grid, spot, ~before.decided)
        for spot in spots(grid.beside(cell) & before.shaded)
    ]
    if cell & before.cuts and not causes:
        causes.append(shading.cut(grid, next(spots(cell)), before.shaded))
    for clue in sorted(reader.watching(cell)):
        causes += reader.read(clue, before).findings
    cause = min(
        (cause for cause in causes if cause.cells & cell and cause.value == value),
        key=lambda cause: (cause.rests_on & ~shown).bit_count(),
    )
    same_way = after.shaded if value == SHADED else after.white
    return cause._replace(cells=cause.cells & wanted & same_way)


def _clashes(reader: ClueReader, trial: Trial) -> Iterator[Clash]:
    grid, marks = reader.grid, trial[-1]
    fresh = marks.decided ^ trial[-2].decided
    reader.spend(20)
    for spot in spots(fresh & marks.shaded):
        if touched := grid.beside(1 << spot) & marks.shaded:
            pair = 1 << spot | touched & -touched
            yield Clash("touching", pair, pair, Message("kurodoko-clash-touching"))
        elif fence_cells := shading.fence(grid, marks.shaded, 1 << spot):
            yield Clash("cut", fence_cells, fence_cells, Message("kurodoko-clash-cut"))
    for clue in sorted(reader.watching(fresh)):
        sight = reader.read(clue, marks).sight
        if not sight.is_broken:
            continue
        number, place = sight.number, grid.place(clue)
        if sight.lacking < 0:
            seen = number - sight.lacking
            sentence = Message("kurodoko-clash-too-many", number=number, place=place, seen=seen)
            yield Clash("count", 1 << clue, sight.seen, sentence, sight)
        else:
            seen = number + sight.spare
            sentence = Message("kurodoko-clash-too-few", number=number, place=place, seen=seen)
            yield Clash("count", 1 << clue, sum(arm.blocker for arm in sight.arms), sentence, sight)


def _step(reader: ClueReader, refutation: _Refutation) -> Step:
    grid, (real, supposed, *_) = reader.grid, refutation.trial
    spot = _supposed_spot(refutation.trial)
    value, other = (SHADED, DOT) if supposed.shaded >> spot & 1 else (DOT, SHADED)
    forced = [(cell, link.value) for link in refutation.links for cell in grid.cells(link.cells)]
    because = refutation.clash.cells | refutation.clash.rests_on & real.shaded
    for link in refutation.links:
        because |= 1 << link.subject | link.rests_on & real.shaded
    technique, where, why = _told(reader, refutation)
    return Step(
        technique.name,
        grid.cells(because & real.decided | 1 << spot),
        entries=((grid.cell(spot), other),),
        trial=((grid.cell(spot), value), *forced),
        clash=grid.cells(refutation.clash.cells),
        where=where,
        why=why,
    )


def _told(reader: ClueReader, refutation: _Refutation) -> tuple[Technique, Message, Message]:
    """Its technique, where to look, and why."""
    (real, supposed, *rounds), links, clash = refutation
    place = reader.grid.place(_supposed_spot(refutation.trial))
    value = DOT if supposed.shaded == real.shaded else SHADED
    is_short = len(rounds) <= SHORT_ROUNDS
    pattern = pattern_of(reader, place, value, links, clash) if is_short else None
    if pattern:
        number, at = reader.numbers[pattern.clue], reader.grid.place(pattern.clue)
        where = Message("kurodoko-look-around-clue", number=number, place=at)
        return pattern.technique, where, pattern.why
    why = Message("kurodoko-what-if-why", place=place, shaded=value == SHADED, clash=clash.sentence)
    where = Message("kurodoko-what-if-where", place=place)
    return WHAT_IF if is_short else LONG_WHAT_IF, where, why
