"""The engine's refusals. Each has a stable code and a sentence that a player can act on."""


class PuzzleError(ValueError):
    def __init__(self, code: str, message: str) -> None:
        # Both go to the base class so that the error survives pickling between processes.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quoted(text: str, limit: int = 40) -> str:
    """Someone's text, made short and printable enough to stand in a message."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"“{shown}{'…' if len(text) > limit else ''}”"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
