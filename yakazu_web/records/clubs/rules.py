"""What a club may hold, and what earns its points. Pure."""

from collections.abc import Sequence

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.errors import ConflictError, RecordError
from yakazu_web.records.names import MAX_TITLE, Name, read_name
from yakazu_web.records.par.medals import Medal
from yakazu_web.records.rooms.rules import MAX_PLAYERS

MAX_MEMBERS = MAX_PLAYERS
"""So that all of them fit in a room."""
MAX_TEACHERS = 10
MAX_CLUBS_TAUGHT = 50
MAX_ASSIGNMENTS = 200
"""In a season."""
INVITATION_MS = 7 * DAY_MS

SOLVE_POINTS = 2
"""For a puzzle of a set that is solved by its deadline, without help."""
MEDAL_POINTS = {Medal.GOLD.value: 3, Medal.SILVER.value: 2, Medal.BRONZE.value: 1}
"""On top of those. They depend on par alone, so nobody's points fall when another does well."""


def read_title(typed: str) -> str:
    return read_name(typed, "title", MAX_TITLE).shown


def read_names(typed: Sequence[str]) -> list[Name]:
    """A refusal says which of them it is about."""
    names: dict[str, Name] = {}
    for each in typed:
        name = read_listed_name(each)
        if name.key in names:
            raise name_repeated(name)
        names[name.key] = name
    return list(names.values())


def read_listed_name(typed: str) -> Name:
    try:
        return read_name(typed)
    except RecordError as error:
        sentence = Message("club-refused-name", name=quoted(typed), reason=error.sentence)
        raise RecordError(error.code, sentence) from None


def name_repeated(name: Name) -> ConflictError:
    return ConflictError("name_taken", Message("club-refused-twice", name=quoted(name.shown)))
