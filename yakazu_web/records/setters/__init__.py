"""A setter's puzzles: giving one a title and their name, withdrawing it, and how it is solved."""
