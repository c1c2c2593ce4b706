"""Who may come in, and who may change a name. Pure."""

from collections.abc import Container
from enum import StrEnum
from typing import Literal, NamedTuple

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ConflictError, ForbiddenError, MissingError
from yakazu_web.records.names import Name, read_name

Kind = Literal["set", "room", "club"]


class Status(StrEnum):
    IN = "in"
    LEFT = "left"
    REMOVED = "removed"
    TEACHER = "teacher"
    """Of a club, and so the maker of all its sets and rooms."""


def role_of(status: str | None, is_maker: bool = False) -> Role:
    if is_maker or status == Status.TEACHER:
        return Role.MAKER
    if status == Status.REMOVED:
        return Role.REMOVED
    return Role.MEMBER if status == Status.IN else Role.STRANGER


class Door(NamedTuple):
    kind: Kind
    is_locked: bool
    most: int
    """How many members it holds."""

    def check_may_join(self, role: Role) -> None:
        if role is Role.REMOVED:
            raise removed(self.kind)
        if role is Role.STRANGER and self.is_locked:
            raise ConflictError(f"{self.kind}_locked", Message("group-locked", kind=self.kind))

    def check_space(self, present: int) -> None:
        if present >= self.most:
            full = Message("group-full", kind=self.kind, most=self.most)
            raise ConflictError(f"{self.kind}_full", full)

    def check_may_change_name(self, role: Role, name: str, is_given: bool) -> None:
        """`is_given` if the maker chose it."""
        if role is not Role.MAKER and (is_given or self.is_locked):
            fixed = Message("group-name-fixed", kind=self.kind, name=quoted(name))
            raise ConflictError("name_fixed", fixed)


def free_name(typed: str, taken: Container[str | None]) -> Name:
    """`taken` holds the keys of the other names in the group."""
    name = read_name(typed)
    if name.key in taken:
        raise ConflictError("name_taken", Message("group-name-taken", name=quoted(name.shown)))
    return name


def check_own_roster(club: str | None) -> None:
    """Comes before any change to who is in a set or a room."""
    if club:
        raise ConflictError("club_roster", Message("club-refused-roster"))


def removed(kind: Kind) -> ForbiddenError:
    return ForbiddenError("removed", Message("group-removed", kind=kind))


def club_only() -> MissingError:
    return MissingError("club_only", Message("club-refused-outsider"))
