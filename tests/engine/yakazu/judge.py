"""Yakazu as a CP-SAT model. It finds the runs for itself and shares no code with the engine."""

from itertools import groupby

import pytest

cp_model = pytest.importorskip("ortools.sat.python.cp_model")


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables, limit):
        super().__init__()
        self.variables, self.limit, self.found = variables, limit, []

    def on_solution_callback(self):
        self.found.append({cell: self.value(var) for cell, var in self.variables.items()})
        if len(self.found) >= self.limit:
            self.stop_search()


def judged_solutions(board, entries=None, limit=2):
    """Up to `limit` solutions, as entries, that keep the given entries."""
    width, givens = board.width, board.givens
    model = cp_model.CpModel()
    numbers = {cell: model.new_int_var(1, 9, "") for cell, g in enumerate(givens) if g != 0}
    for cell, variable in numbers.items():
        if fixed := givens[cell] or (entries and entries[cell]):
            model.add(variable == fixed)
    rows = [[r * width + c for c in range(width)] for r in range(board.height)]
    for line in [*rows, *zip(*rows, strict=True)]:
        for white, cells in groupby(line, key=numbers.__contains__):
            if white and len(run := [numbers[cell] for cell in cells]) > 1:
                model.add_all_different(run)
                for variable in run:
                    model.add(variable <= len(run))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    collector = _Collector(numbers, limit)
    solver.solve(model, collector)
    return [
        tuple(found[cell] if given is None else 0 for cell, given in enumerate(givens))
        for found in collector.found
    ]
