"""Clocks and records: the rules as pure functions, and the only SQL in the project.

player     one person, known by the key of each browser that they use
key        the hash of a browser's cookie
attempt    a player's one timed go at a puzzle; every later play is practice and is not kept
solve      how an attempt ended, with its moves; it never changes time or reason
ranked     a solve with no reason against it
listed     a ranked solve that was claimed under a name, and so stands in its puzzle's table
"""
