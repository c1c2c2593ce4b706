"""How many steps a player has found in each lesson. It is their browser's word, and earns nothing.

A lesson is named GAME/rules or GAME/TECHNIQUE. A browser says how many resets of a lesson it knows
of, and a count from before the latest is passed over.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.errors import MissingError
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_or_add
from yakazu_web.records.storage.schema import lesson_steps
from yakazu_web.records.storage.store import Store

_STEPS = select(*lesson_steps.c["lesson", "found", "resets"])
_MINE = _STEPS.where(lesson_steps.c.player_id == players.THIS_PLAYER)


class Lesson(NamedTuple):
    game: str
    title: Message
    goal: int
    """How many steps must be found to have learned it."""


class Steps(NamedTuple):
    found: int = 0
    resets: int = 0


Progress = dict[str, Steps]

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


def keep(store: Store, key: str, told: Mapping[str, Steps]) -> Progress:
    """Keeps the higher of each count, and returns them all. It passes over unknown lessons."""

    def gains(kept: Progress) -> Progress:
        return {
            lesson: Steps(steps.found - old.found)
            for lesson, steps in told.items()
            if lesson in LESSONS
            if steps.found > (old := kept.get(lesson, Steps())).found and steps.resets >= old.resets
        }

    with store.reading() as db:
        kept = _of_browser(db, key)
    if not gains(kept):
        return kept
    with store.writing(locks.share) as db:
        _add(db, players.find_and_hold(db, key), gains(_of_browser(db, key)))
        return _of_browser(db, key)


def reset(store: Store, key: str, game: Game) -> None:
    """Of all the game's lessons, since another device may hold steps that it has yet to send."""
    with store.writing(locks.share) as db:
        if players.find(db, key) is None:
            return
        player_id, kept = players.find_and_hold(db, key), _of_browser(db, key)
        lessons = (name for name, lesson in LESSONS.items() if lesson.game == game.name)
        _add(db, player_id, {it: Steps(-kept.get(it, Steps()).found, 1) for it in lessons})


def merge(db: Connection, keeper: int, joiner: int) -> None:
    """The keeper gets the higher of each number. The joiner's rows are left to be deleted."""
    kept, joined = (
        _progress(db.execute(_STEPS.where(lesson_steps.c.player_id == it)))
        for it in (keeper, joiner)
    )
    more = {}
    for lesson, steps in joined.items():
        old = kept.get(lesson, Steps())
        more[lesson] = Steps(max(0, steps.found - old.found), max(0, steps.resets - old.resets))
    _add(db, keeper, more)


def _of_browser(db: Connection, key: str) -> Progress:
    return _progress(db.execute(_MINE, {"key": key}))


def _progress(rows: Iterable[Sequence[Any]]) -> Progress:
    return {lesson: Steps(found, resets) for lesson, found, resets in rows}


def _add(db: Connection, player_id: int, more: Progress) -> None:
    rows = [{"player_id": player_id, "lesson": it, **steps._asdict()} for it, steps in more.items()]
    insert_or_add(db, lesson_steps, rows)
