"""What the host has done, from the page or by a command.

Whom an action was about is kept in `host_subjects`, which Forget me empties. The action stays.
"""

from typing import Annotated, Literal, cast

from pydantic import Field
from sqlalchemy import Connection, insert, select
from typing_extensions import TypedDict

from yakazu_web.records.puzzles import labels
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.schema import host_actions, host_subjects, players, puzzles, solves
from yakazu_web.records.storage.store import Store

Via = Literal["page", "command"]
Action = Literal[
    "hide",
    "unhide",
    "release",
    "uphold",
    "hide_run",
    "unhide_run",
    "hide_puzzle",
    "unhide_puzzle",
    "uphold_puzzle",
    "rename",
    "ban",
    "unban",
    "sign_in",
]

_DONE = (
    select(host_actions, players.c.name, *labels.COLUMNS)
    .add_columns(*host_subjects.c["player_id", "old_name", "new_name"])
    .select_from(host_actions.outerjoin(host_subjects).outerjoin(players))
    .outerjoin(solves, solves.c.id == host_subjects.c.solve_id)
    .outerjoin(puzzles, puzzles.c.id == solves.c.puzzle_id)
    .order_by(host_actions.c.id.desc())
)


class HostAction(TypedDict):
    at: Moment
    action: Action
    via: Via
    forgotten: Annotated[bool, Field(description="Whether its player has used Forget me.")]
    name: Annotated[str | None, Field(description="The player's name today.")]
    old_name: str | None
    new_name: str | None
    puzzle: Annotated[str | None, Field(description="The caption of a solve's puzzle.")]


class HostHistory(TypedDict):
    actions: Annotated[list[HostAction], Field(description="Newest first.")]
    more: bool


def add(db: Connection, now: int, action: Action, via: Via, **subject: int | str | None) -> None:
    """`subject` is a row of `host_subjects`. Call it in the action's own transaction."""
    done = insert(host_actions).values(at=now, action=action, via=via)
    action_id = db.scalar(done.returning(host_actions.c.id))
    if subject:
        db.execute(insert(host_subjects).values(action_id=action_id, **subject))


def latest(store: Store, limit: int) -> HostHistory:
    with store.reading() as db:
        rows = db.execute(_DONE.limit(limit + 1)).all()
    actions = [
        HostAction(
            at=row.at,
            action=cast(Action, row.action),
            via=cast(Via, row.via),
            forgotten=row.action != "sign_in" and row.player_id is None,
            name=row.name,
            old_name=row.old_name,
            new_name=row.new_name,
            puzzle=row.board and labels.label_of(labels.label(row.board, row.origin))["caption"],
        )
        for row in rows[:limit]
    ]
    return {"actions": actions, "more": len(rows) > limit}
