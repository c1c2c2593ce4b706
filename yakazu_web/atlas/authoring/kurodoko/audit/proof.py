"""Replays a proof against the rules alone, sharing nothing with the techniques that wrote it.

An entry follows if the opposite entry is impossible, and each technique claims a different reason:

    the easy ones     the opposite breaks one particular rule outright
    the medium ones   it leaves a cited clue no cross, or two cited clues no crosses that agree
    what-ifs          it forces the cells of the trial, round by round, and they break a rule
    patterns          it forces them all at once, by certain rules, and a cited clue then fails
    joint patterns    it whitens its neighbours, then so many cited clues each force cells by
                      one rule, and a certain rule then breaks
    seen or not       it leaves a cited clue no cross that suits all those cited in its other line
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from operator import or_
from typing import NamedTuple

from yakazu_web.atlas.authoring.kurodoko.audit.crosses import Cross, bits, crosses
from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Violation
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.rules import unfinished, violations
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Deduction, Mark


class _Shape(NamedTuple):
    supposed: int
    forcing: str
    """The rule that forces the trial's cells, other than those beside a shaded one."""
    broken: str
    has_two_clues: bool = False
    """Whether one clue forces the cells and another fails."""


class _JointShape(NamedTuple):
    supposed: tuple[int, ...]
    clues: int
    """How many clues force the trial's cells, other than those beside a shaded one."""
    forcing: str
    broken: str


_RULE_CITED = {
    "satisfied": "sees_too_many",
    "overshoot": "sees_too_many",
    "reach": "sees_too_few",
    "neighbours": "touching",
    "cut": "cut_off",
}
_CLUES_CITED = {"short_sight": 1, "sums": 1, "in_line": 2, "kept_apart": 2}
_PATTERNS = {
    "corner": _Shape(SHADED, "touching", "sees_too_many"),
    "push": _Shape(SHADED, "sees_too_few", "sees_too_many", has_two_clues=True),
    "block": _Shape(DOT, "sees_too_many", "sees_too_few", has_two_clues=True),
    "no_stop": _Shape(SHADED, "sees_too_few", "sees_too_many"),
    "fence_gap": _Shape(SHADED, "cut_off", "sees_too_many"),
}
_JOINT_PATTERNS = {
    "walled_in": _JointShape((SHADED, DOT), 1, "sees_too_many", "cut_off"),
    "ends_touch": _JointShape((SHADED, DOT), 2, "sees_too_many", "touching"),
    "side_block": _JointShape((SHADED,), 1, "sees_too_many", "sees_too_few"),
    "double_push": _JointShape((SHADED,), 2, "sees_too_few", "sees_too_many"),
}
_SEEN_OR_NOT = "seen_or_not"
_IS_SHORT = {"what_if": True, "long_what_if": False}
_KNOWN = {*_RULE_CITED, *_CLUES_CITED, *_PATTERNS, *_JOINT_PATTERNS, _SEEN_OR_NOT, *_IS_SHORT}
_SHORT_ROUNDS = 2
_OPPOSITE = {SHADED: DOT, DOT: SHADED}


def check_proof(board: Board, proof: Sequence[Deduction]) -> None:
    entries = board.blank
    for at, step in enumerate(proof, 1):
        if fault := step_fault(board, entries, step, at):
            raise PuzzleError("bad_proof", fault)
        entries = _with(entries, step.entries)
    if violations(board, entries) or unfinished(board, entries):
        raise PuzzleError("bad_proof", Message("command-proof-stops-short"))


def step_fault(board: Board, entries: Entries, step: Deduction, at: int) -> Message | None:
    """What is wrong, if anything, with taking this as step number `at` in this position."""
    if step.technique not in _KNOWN:
        return Message("command-kurodoko-step-unknown", step=at, technique=quoted(step.technique))
    if not step.entries or not step.because:
        return Message("command-kurodoko-step-incomplete", step=at)
    marks = step.entries + step.trial
    cells = (*step.because, *step.clash, *(cell for cell, _ in marks))
    if not all(0 <= cell < len(entries) for cell in cells):
        return Message("command-kurodoko-step-off-board", step=at)
    for cell, value in marks:
        if value not in _OPPOSITE or entries[cell] or board.givens[cell] is not None:
            return Message("command-kurodoko-step-bad-entry", step=at, place=board.place(cell))
    for cell, value in step.entries:
        if not _is_impossible(board, entries, (cell, _OPPOSITE[value]), step):
            return Message("command-kurodoko-step-unfounded", step=at, place=board.place(cell))
    return None


def _is_impossible(board: Board, entries: Entries, opposite: Mark, step: Deduction) -> bool:
    supposed = _with(entries, [opposite])
    if step.technique in _RULE_CITED:
        return _breaks(board, supposed, {opposite[0], *step.because}, _RULE_CITED[step.technique])
    if step.technique in _CLUES_CITED:
        return _leaves_no_cross(board, supposed, step.because, _CLUES_CITED[step.technique])
    if step.technique == _SEEN_OR_NOT:
        return _suits_no_line(board, supposed, step.because, opposite[0])
    if step.trial[:1] != (opposite,):
        return False
    if step.technique in _PATTERNS:
        return _has_shape(board, supposed, step, _PATTERNS[step.technique])
    if step.technique in _JOINT_PATTERNS:
        return _has_joint_shape(board, supposed, step, _JOINT_PATTERNS[step.technique])
    return _trial_fails(board, supposed, step)


def _has_shape(board: Board, entries: Entries, step: Deduction, shape: _Shape) -> bool:
    (_, supposed), *forced = step.trial
    if supposed != shape.supposed or len(step.clash) != 1 or step.clash[0] not in step.because:
        return False
    (failing,) = step.clash
    clues = {cell for cell in step.because if board.givens[cell]}
    forcers = clues - {failing} if shape.has_two_clues else {failing}

    def breaks(marks: list[Mark], rule: str, clue: int) -> bool:
        return any(
            each.rule == rule and (not rule.startswith("sees") or clue in each.cells)
            for each in violations(board, _with(entries, marks))
        )

    def forces(clue: int) -> bool:
        denials = [[(cell, _OPPOSITE[value])] for cell, value in forced]
        by_rule = [breaks(denial, shape.forcing, clue) for denial in denials]
        beside = [breaks(denial, "touching", clue) for denial in denials]
        return any(by_rule) and all(map(or_, by_rule, beside))

    return any(map(forces, forcers)) and breaks(forced, shape.broken, failing)


def _has_joint_shape(board: Board, entries: Entries, step: Deduction, shape: _JointShape) -> bool:
    (_, supposed), *forced = step.trial
    if supposed not in shape.supposed or not set(step.because) >= _clues_in(board, step.clash):
        return False

    def denied(position: Entries, mark: Mark, rule: str) -> list[Violation]:
        cell, value = mark
        found = violations(board, _with(position, [(cell, _OPPOSITE[value])]))
        return [each for each in found if each.rule == rule]

    beside = [mark for mark in forced if denied(entries, mark, "touching")]
    whitened, cited = _with(entries, beside), _clues_in(board, step.because)
    forcers = [
        cited & {each.cells[0] for each in denied(whitened, mark, shape.forcing)}
        for mark in forced
        if mark not in beside
    ]
    is_forced = any(
        all(each.intersection(clues) for each in forcers) and set().union(*forcers) >= set(clues)
        for clues in combinations(cited, shape.clues)
    )
    after = _with(entries, forced)
    if not shape.broken.startswith("sees"):
        return is_forced and _breaks(board, after, set(step.clash), shape.broken)
    return is_forced and any(
        (each.rule, each.cells[:1]) == (shape.broken, step.clash)
        for each in violations(board, after)
    )


def _clues_in(board: Board, cells: Iterable[int]) -> set[int]:
    return {cell for cell in cells if board.givens[cell]}


def _breaks(board: Board, entries: Entries, cited: set[int], rule: str | None = None) -> bool:
    """Whether the cited cells break the rule; or any rule, if none is named."""
    if rule != "cut_off":
        for violation in violations(board, entries):
            if rule in (None, violation.rule) and cited.issuperset(violation.cells):
                return True
    fence = tuple(entry if cell in cited else 0 for cell, entry in enumerate(entries))
    return rule in (None, "cut_off") and any(
        violation.rule == "cut_off" for violation in violations(board, fence)
    )


def _crosses_left(board: Board, entries: Entries, cited: Iterable[int]) -> dict[int, list[Cross]]:
    whites = [c for c, entry in enumerate(entries) if entry == DOT or board.givens[c] is not None]
    known = Cross(bits(whites), bits([c for c, entry in enumerate(entries) if entry == SHADED]))
    return {
        cell: list(filter(known.agrees_with, crosses(board, cell, number)))
        for cell in set(cited)
        if (number := board.givens[cell])
    }


def _suits_no_line(board: Board, entries: Entries, cited: Iterable[int], decided: int) -> bool:
    choices = _crosses_left(board, entries, cited)
    places = {cell: divmod(cell, board.width) for cell in (*choices, decided)}
    for clue, (shared, other) in product(choices, ((0, 1), (1, 0))):
        partners = [it for it in choices if it != clue and places[it][other] == places[clue][other]]
        suited = (
            all(any(map(cross.agrees_with, choices[partner])) for partner in partners)
            for cross in choices[clue]
        )
        if places[clue][shared] == places[decided][shared] and partners and not any(suited):
            return True
    return False


def _leaves_no_cross(board: Board, entries: Entries, cited: Iterable[int], how_many: int) -> bool:
    choices = _crosses_left(board, entries, cited).values()
    if how_many == 1:
        return not all(choices)
    return any(
        not any(one.agrees_with(other) for one in ones for other in others)
        for ones, others in combinations(choices, 2)
    )


def _trial_fails(board: Board, entries: Entries, step: Deduction) -> bool:
    pending, rounds = list(step.trial[1:]), 0
    while pending:
        forced = [
            (cell, value)
            for cell, value in pending
            if not entries[cell] and violations(board, _with(entries, [(cell, _OPPOSITE[value])]))
        ]
        if not forced:
            return False
        entries = _with(entries, forced)
        pending = [mark for mark in pending if mark not in forced]
        rounds += 1
    is_short = rounds <= _SHORT_ROUNDS
    return is_short == _IS_SHORT[step.technique] and _breaks(board, entries, set(step.clash))


def _with(entries: Entries, marks: Iterable[Mark]) -> Entries:
    changed = list(entries)
    for cell, value in marks:
        changed[cell] = value
    return tuple(changed)
