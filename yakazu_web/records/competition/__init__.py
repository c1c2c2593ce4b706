"""What is built on first solves: tables, the hall, dailies, sets, recovery and the host's rulings.

best       the fastest listed solve of a puzzle
fall       a best that was beaten
honours    how many bests, and how many listed solves, a player has in a game
label      how a list names and links a puzzle without showing its board
stroke     the moves that share a millisecond: a tap, a drag, an undo, a restart
sign       something about a move log that a person should look at
struck     a ranked solve that the host has hidden, or whose player is banned; it counts nowhere
"""
