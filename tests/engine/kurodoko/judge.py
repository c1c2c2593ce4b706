"""Kurodoko as a CP-SAT model. It shares no code with the engine, and so can judge it."""

import pytest

cp_model = pytest.importorskip("ortools.sat.python.cp_model")

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def judged_shadings(board, entries=None, limit=2):
    """Up to `limit` sets of shaded cells that solve the board and keep to the entries."""
    model = cp_model.CpModel()
    places = [divmod(cell, board.width) for cell in range(len(board.givens))]
    shaded = {place: model.new_bool_var("") for place in places}
    for place, given, entry in zip(places, board.givens, entries or board.blank, strict=True):
        if given is not None or entry:
            model.add(shaded[place] == (entry == 1))
        if given:
            model.add(1 + sum(_visible(model, shaded, place)) == given)
        for other in _beside(shaded, place):
            model.add_bool_or(~shaded[place], ~shaded[other])
    _connect(model, shaded)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.cp_model_presolve = False
    solver.parameters.linearization_level = 0
    found = []
    while len(found) < limit and solver.solve(model) == cp_model.OPTIMAL:
        values = [solver.value(shaded[place]) for place in places]
        found.append({cell for cell, value in enumerate(values) if value})
        pairs = zip(shaded.values(), values, strict=True)
        model.add_bool_or(~cell if value else cell for cell, value in pairs)
    return found


def _beside(shaded, place):
    around = ((place[0] + down, place[1] + across) for down, across in STEPS)
    return [other for other in around if other in shaded]


def _visible(model, shaded, place):
    for down, across in STEPS:
        row, column, between = *place, []
        while (row := row + down, column := column + across) in shaded:
            between.append(shaded[row, column])
            seen = model.new_bool_var("")
            model.add_max_equality(~seen, between)
            yield seen


def _connect(model, shaded):
    """Every white cell but one has a white neighbour that is nearer to that one."""
    depth = {place: model.new_int_var(0, len(shaded), "") for place in shaded}
    roots = {place: model.new_bool_var("") for place in shaded}
    model.add_at_most_one(roots.values())
    # One of the first two cells is white, so no other need be tried as the root.
    model.add_bool_and(~root for root in list(roots.values())[2:])
    for place in shaded:
        leans = {other: model.new_bool_var("") for other in _beside(shaded, place)}
        for other, lean in leans.items():
            model.add_implication(lean, ~shaded[other])
            model.add(depth[other] < depth[place]).only_enforce_if(lean)
        model.add_bool_or(shaded[place], roots[place], *leans.values())
