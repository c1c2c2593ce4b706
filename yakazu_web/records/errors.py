"""The store's refusals. Like the engine's, each has a stable code and a sentence."""


class RecordError(Exception):
    """The request itself is at fault."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class MissingError(RecordError):
    """No such thing, or none that this player may know of."""


class ConflictError(RecordError):
    """A sound request that what is already stored rules out."""


class DatabaseError(Exception):
    """The database cannot be used. The message is one line, for the host."""


class UnavailableError(DatabaseError):
    """It is full, locked, read-only or away. The same call may work later."""
