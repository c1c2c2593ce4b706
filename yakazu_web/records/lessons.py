"""How many steps a player has found in each lesson. It is their browser's word, and earns nothing.

A lesson is named GAME/rules or GAME/TECHNIQUE.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.errors import MissingError
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_or_add
from yakazu_web.records.storage.schema import lesson_steps
from yakazu_web.records.storage.store import Store

_MINE = select(*lesson_steps.c["lesson", "found"]).where(
    lesson_steps.c.player_id == players.THIS_PLAYER
)


class Lesson(NamedTuple):
    game: str
    title: Message
    goal: int
    """How many steps must be found to have learned it."""


LESSONS = {
    **{f"{game}/rules": Lesson(game, Message("lesson-rules-title"), 1) for game in GAMES},
    **{
        f"{game.name}/{technique.name}": Lesson(game.name, technique.title, 3)
        for game in GAMES.values()
        for technique in game.techniques
    },
}


def require(lesson: str) -> None:
    if lesson not in LESSONS:
        raise MissingError("no_such_lesson", Message("club-refused-lesson", name=quoted(lesson)))


def keep(store: Store, key: str, found: Mapping[str, int]) -> dict[str, int]:
    """Keeps the higher of each count, and returns them all. It passes over unknown lessons."""
    with store.reading() as db:
        kept = _of_player(db, key)
    if not _gains(kept, found):
        return kept
    with store.writing(locks.share) as db:
        player_id = players.find_and_hold(db, key)
        gains = _gains(_of_player(db, key), found).items()
        rows = [{"player_id": player_id, "lesson": it, "found": more} for it, more in gains]
        insert_or_add(db, lesson_steps, rows)
        return _of_player(db, key)


def _of_player(db: Connection, key: str) -> dict[str, int]:
    return dict(db.execute(_MINE, {"key": key}).all())


def _gains(kept: Mapping[str, int], found: Mapping[str, int]) -> dict[str, int]:
    more = {it: count - kept.get(it, 0) for it, count in found.items() if it in LESSONS}
    return {it: count for it, count in more.items() if count > 0}
