"""Who sees what in a set, a room or a club. Every reply, stream and export of one asks here. Pure.

                  stranger      member                        maker        projector
    a set         nothing       own row; the table if shown   everything   the table if shown
    a room        the table,    the table                     everything   as its browser's role
                  until locked
    a club        nothing       own row; the table if shown   everything   the table if shown

Someone who was removed sees nothing, and only those in a club can find its sets and rooms.
Pages and link previews hold no name and look no code up, and the log holds no code.
"""

from enum import Enum, IntEnum, auto


class Role(Enum):
    STRANGER = auto()
    """Has the link or the code. So has a member who left."""
    REMOVED = auto()
    MEMBER = auto()
    """So is a racer who stands in for a room's host."""
    MAKER = auto()
    """Of a set, or a room's host, or a club's teacher."""


class Sight(IntEnum):
    """How much is seen of the others. A member always sees the whole of their own row."""

    NOTHING = auto()
    TABLE = auto()
    """Names, and in a set only ranked times: not who took help, is stuck or was late."""
    EVERYTHING = auto()
    """Also who has left or was removed, and the export."""


def sight_of_standings(role: Role, shows_table: bool, is_projected: bool = False) -> Sight:
    """In a set or a club."""
    if role is Role.MAKER and not is_projected:
        return Sight.EVERYTHING
    return Sight.TABLE if shows_table and is_inside(role) else Sight.NOTHING


def sight_in_room(role: Role, locked: bool) -> Sight:
    if role is Role.MAKER:
        return Sight.EVERYTHING
    is_onlooker = role is Role.STRANGER and not locked
    return Sight.TABLE if is_inside(role) or is_onlooker else Sight.NOTHING


def is_inside(role: Role) -> bool:
    """Only these are told a set's maker, or a code that has replaced the one they came by."""
    return role in (Role.MEMBER, Role.MAKER)


def may_find(role: Role, by_old_address: bool) -> bool:
    """After a new code, the old address still leads those who had joined, and nobody else."""
    return role is not Role.STRANGER or not by_old_address
