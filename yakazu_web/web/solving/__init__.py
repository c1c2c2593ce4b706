"""Solving and dealing, kept out of the process that answers players.

route ─> solver ─> pool ─> lane ─> process ─> job
         what is   cache,  a fair,  replaced   the
         stored?   sharing bounded  if it      engine
                           queue    dies
"""
