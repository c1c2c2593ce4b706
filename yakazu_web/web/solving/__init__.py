"""Solving and dealing, kept out of the process that answers players.

route ─> revealer ──> resolver ─> pool ─> jobs
         notes what   finds the   runs    call the engine,
         was given    board       a job   in another process
"""
