"""Yakazu Web: a lamplit library of logic puzzles."""
