"""A set: a few puzzles under one code, with standings among those who have joined it.

Its times are its members' first solves, whenever they were made. They need no claim, and the
names beside them exist only in the set.
"""
