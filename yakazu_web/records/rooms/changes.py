"""What has changed in a room's document, for a stream that need not send all of it again.

A change holds the document's fields that differ, with these in place of `players`:

    players   for each who is new or differs, `id` and the fields that differ
    moved     for each who has only moved: id, move_count and progress in thousandths, in one list
    gone      the ids of those who are no longer there

Nearly all of a race is moves, so they have the shortest form. `static/js/room/changes.js` reads it.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache

from pydantic_core import to_json

from yakazu_web.records.audience import Sight
from yakazu_web.records.replies import Document
from yakazu_web.records.rooms.queries import Shared, Views

_OF_A_MOVE = {"move_count", "progress"}


class ChangeReader:
    """Reads a room again and again, and remembers the reading before."""

    def __init__(self, read: Callable[[Collection[str]], Views]) -> None:
        self._read = read
        self._latest: Views | None = None

    def __call__(self, keys: Collection[str]) -> Document:
        before = self._latest
        after = self._latest = self._read(keys)

        @cache
        def change_json(sight: Sight) -> bytes:
            assert before
            return to_json(change_between(before.shared(sight), after.shared(sight)))

        def change_for(key: str) -> bytes | None:
            sight, _ = view = after.of(key)
            return change_json(sight) if before and before.of(key) == view else None

        return after.document()._replace(change_for=change_for)


def change_between(before: Shared, after: Shared) -> dict[str, object]:
    known: dict[int, Mapping[str, object]] = {racer["id"]: racer for racer in before["players"]}
    players: list[dict[str, object]] = []
    moved: list[int] = []
    for racer in after["players"]:
        if racer == (old := known.pop(racer["id"], {})):
            continue
        if (differing := _differing(old, racer)).keys() <= _OF_A_MOVE:
            moved += [racer["id"], racer["move_count"], round(1000 * racer["progress"])]
        else:
            players.append({"id": racer["id"], **differing})
    lists = {"players": players, "moved": moved, "gone": list(known)}
    change = _differing(before, {**after, "players": before["players"]})
    return change | {name: items for name, items in lists.items() if items}


def _differing(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {name: it for name, it in after.items() if name not in before or before[name] != it}
