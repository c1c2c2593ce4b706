"""What can be decided about a ranked solve. Most solves have no ruling."""

from enum import StrEnum

from sqlalchemy import func

from yakazu_web.records.storage.schema import solves


class Ruling(StrEnum):
    UPHELD = "upheld"
    """Looked at and found sound."""
    HIDDEN = "hidden"
    BANNED = "banned"
    """Hidden only for as long as its player is banned."""
    HELD = "held"
    """Hidden by the server, until the host releases it. See `moderation.holds`."""


HIDING = (Ruling.HIDDEN.value, Ruling.BANNED.value, Ruling.HELD.value)

IS_TALLIED = solves.c.band.is_not(None) & func.coalesce(solves.c.ruling, "").not_in(HIDING)
"""For use in a query over `solves`: it is ranked and not hidden, so `tallies.ranked` holds it."""
