"""The work that can take seconds, and so runs in a solver process.

A job takes and returns plain data, and its answer depends on its arguments alone, so that it can
be cached. It imports nothing of the server's.
"""

from dataclasses import asdict
from typing import Any

from yakazu_web.engine import appraisal, hints
from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Step
from yakazu_web.formats.reference import puzzle_of, read_reference


def deal(reference: str) -> str:
    return _puzzle(reference).reference


def solve(reference: str) -> list[Entries]:
    return _puzzle(reference).solve()


def hint(reference: str, entries: Entries, notes: hints.Notes) -> dict[str, Any]:
    puzzle = _puzzle(reference)
    found = hints.hint(puzzle, entries, notes)
    step = _titled(puzzle, found.step) if found.step else None
    return {"kind": found.kind, "message": found.message, "cells": found.cells, "step": step}


def walkthrough(reference: str) -> dict[str, Any]:
    puzzle = _puzzle(reference)
    budget = Budget()
    solutions = len(puzzle.solve(budget))
    proof = puzzle.explain(budget) if solutions else []
    grade = puzzle.grade(proof) if solutions == 1 else None
    return {
        "solutions": solutions,
        "grade": grade,
        "complete": grade is not None,
        "steps": [_titled(puzzle, step) for step in proof],
    }


def appraise(reference: str, spare: bool) -> appraisal.Appraisal:
    return appraisal.appraise(_puzzle(reference), spare)


def _puzzle(reference: str) -> Puzzle:
    return puzzle_of(read_reference(reference))


def _titled(puzzle: Puzzle, step: Step) -> dict[str, Any]:
    title = next(t.title for t in puzzle.game.techniques if t.name == step.technique)
    return {**asdict(step), "title": title}
