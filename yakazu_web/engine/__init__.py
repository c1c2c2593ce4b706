"""The rules, solvers and deals. Standard library only; no I/O and no clock.

board      what is printed: a size and its givens
given      a cell the player cannot change: a wall, a fixed number or a clue
cell       a place on the board, row * width + column
entries    what the player has put in each cell, 0 for nothing
step       one explained deduction; a technique is a way of finding steps
proof      the steps that lead from the givens to the solution
deal       the board that a seed gives
"""
