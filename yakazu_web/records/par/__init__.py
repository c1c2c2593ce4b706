"""A time to beat on every puzzle, and medals against it."""
