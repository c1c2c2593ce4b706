"""A player has one attempt at each puzzle. `commands` changes it; `queries` reads it."""
