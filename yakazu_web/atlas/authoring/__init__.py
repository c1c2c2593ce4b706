"""Builds and verifies the charts. Only `yakazu charts` loads this package.

Each game's folder has the same parts:

plan       what each chart should be: its size, its level and what it teaches
compose    the search for boards that meet the plan
audit      a recount and a proof checker, which share no logic with the solver
"""
