"""The JSON API under /api, one router for each subject."""

from yakazu_web.web.api import (
    attempts,
    booklets,
    club_roster,
    clubs,
    daily,
    deals,
    editor,
    exports,
    hall,
    host,
    ladders,
    lessons,
    me,
    my_data,
    opening,
    par,
    players,
    rooms,
    runs,
    sets,
    setters,
    solves,
    solving,
    switching,
    tables,
)
from yakazu_web.web.api.unmatched import router_for_unmatched

BUSIEST = (attempts.router, tables.router, rooms.router)
_SUBJECTS = (
    deals.router,
    par.router,
    solving.router,
    lessons.router,
    opening.router,
    exports.router,
    booklets.router,
    editor.router,
    setters.router,
    hall.router,
    players.router,
    solves.router,
    daily.router,
    sets.router,
    clubs.router,
    club_roster.router,
    runs.router,
    ladders.router,
    me.router,
    my_data.router,
    switching.router,
    host.router,
)

OTHERS = (exports.pictures, *_SUBJECTS, router_for_unmatched(BUSIEST + _SUBJECTS))
