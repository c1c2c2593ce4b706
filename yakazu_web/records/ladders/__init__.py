"""Rated play: ladders of fresh boards, their tables, and a rating in each game."""
