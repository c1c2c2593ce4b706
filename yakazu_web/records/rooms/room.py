"""A room as an immutable value, and what follows from it. No storage and no clock.

    waiting ── start ──> countdown ── starts_at ──> playing ── ends_at ──> finished
       ^                     ^────────────────── start ──────────────────────┤
       └───────────────────────────────────── new match ─────────────────────┘

The state is read from two stored moments, so a round begins and ends with no server running.
"""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from yakazu_web.records.audience import Role
from yakazu_web.records.play import Timer

AWAY_MS = 3 * 60 * 1000
OFFLINE_MS = 8000
"""A page that is solving sends something every three seconds."""
IDLE_MS = 6 * 60 * 60 * 1000
_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)


class State(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    FINISHED = "finished"


class Unplaced(StrEnum):
    """Why a finish has no place. A late one earns a finisher's point, and the other nothing."""

    TOO_FAST = "too_fast"
    LATE = "late"


class Seat(NamedTuple):
    """One player's part in one room. It races if it has a name, and is not removed."""

    id: int
    """Public, and never given twice in a room."""
    player_id: int
    seen_at: int
    """0 for a club's member who has not come yet."""
    name: str | None = None
    name_key: str | None = None
    """None for a name that the host gave, which the racer cannot change."""
    removed: bool = False
    earlier_points: int = 0
    move_count: int = 0
    progress: float = 0
    time_ms: int | None = None
    unplaced: str | None = None
    sent_at: int = 0
    """When its page last sent moves, or said that it had none."""

    @property
    def is_racing(self) -> bool:
        return bool(self.name) and not self.removed

    @property
    def is_absent(self) -> bool:
        """Nobody waits for them."""
        return not self.seen_at

    @property
    def placed_ms(self) -> int | None:
        return None if self.unplaced else self.time_ms

    def is_away(self, now: int) -> bool:
        return now >= self.seen_at + AWAY_MS


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    """For good. Once there is a `new_code`, it leads only those who have a seat."""
    deal: str
    limit_ms: int
    active_at: int
    round: int = 0
    board: str | None = None
    starts_at: int = 0
    ends_at: int = 0
    locked: bool = False
    host_id: int | None = None
    last_seat_id: int = 0
    mark: str | None = None
    lost_ms: int = 0
    """How much longer than its limit this round lasts, because the server was down."""
    resumed_at: int | None = None
    departed: str = ""
    """This round's finishers who have left, as `PLAYER:MS` between spaces. Their places stand."""
    new_code: str | None = None
    earlier_rounds: int = 0
    """How many came before this match."""
    club: str | None = None
    """If set, its seats follow that club's roster, and those with no name are the teachers'."""
    seats: tuple[Seat, ...] = ()
    """In the order of joining."""

    @property
    def racers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_racing]

    @property
    def match_round(self) -> int:
        return self.round - self.earlier_rounds

    def timer(self, seat: Seat | None = None) -> Timer:
        """A seat that has sent moves since an outage was not holding a finish through it."""
        may_have_waited = seat and self.resumed_at and seat.sent_at < self.resumed_at
        resumed_at = self.resumed_at if may_have_waited else None
        return Timer(self.starts_at, self.mark, self.ends_at, resumed_at)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def role_of(self, seat: Seat | None) -> Role:
        if not seat:
            return Role.STRANGER
        if seat.removed:
            return Role.REMOVED
        is_teacher = bool(self.club) and not seat.name
        return Role.MAKER if is_teacher or seat.id == self.host_id else Role.MEMBER

    def state(self, now: int) -> State:
        if not self.match_round:
            return State.WAITING
        if now < self.starts_at:
            return State.COUNTDOWN
        return State.PLAYING if now < self.ends_at else State.FINISHED

    def is_running(self, now: int) -> bool:
        return self.state(now) in (State.COUNTDOWN, State.PLAYING)

    def is_expired(self, now: int) -> bool:
        return now >= self.active_at + IDLE_MS

    def acting_host(self, now: int) -> int | None:
        """While the host is away or gone, the first racer who is here stands in for them.

        Not in a club, where a round earns points for the season.
        """
        here = [seat for seat in self.seats if not seat.is_away(now)]
        if self.club or any(seat.id == self.host_id for seat in here):
            return self.host_id
        return next((seat.id for seat in here if seat.is_racing), self.host_id)

    def is_offline(self, seat: Seat, now: int) -> bool:
        """Whether a racer who should be solving has gone quiet, and may be holding a finish."""
        is_solving = self.state(now) is State.PLAYING and seat.time_ms is None
        return is_solving and not seat.is_absent and now >= self._offline_at(seat)

    def _offline_at(self, seat: Seat) -> int:
        return max(seat.sent_at, self.starts_at, self.resumed_at or 0) + OFFLINE_MS

    def next_change(self, now: int) -> int:
        """The next moment at which time alone changes the room."""
        moments = [self.starts_at, self.ends_at, self.active_at + IDLE_MS]
        if self.is_running(now):
            moments += [self._offline_at(seat) for seat in self.racers if seat.time_ms is None]
        return min((moment for moment in moments if moment > now), default=now)

    def departed_times(self) -> dict[int, int]:
        pairs = (each.split(":") for each in self.departed.split())
        return {int(player_id): int(ms) for player_id, ms in pairs}

    def places(self) -> dict[int, int]:
        """For each seat that has finished in time, removed or not. Equal times share a place."""
        placed = {seat.id: seat.placed_ms for seat in self.seats if seat.placed_ms is not None}
        times = sorted([*placed.values(), *self.departed_times().values()])
        return {seat_id: bisect_left(times, ms) + 1 for seat_id, ms in placed.items()}

    def may_watch(self, seat: Seat | None, now: int) -> bool:
        """Whether the others' entries can be no help. None is someone who has not joined."""
        if self.state(now) is State.FINISHED:
            return True
        if not seat:
            return False
        return seat.time_ms is not None or (self.role_of(seat) is Role.MAKER and not seat.name)


def points_of(seat: Seat, places: dict[int, int]) -> int:
    """In the whole match, given the places of its latest round."""
    return seat.earlier_points + points_for(places.get(seat.id), seat.unplaced)


def points_for(place: int | None, unplaced: str | None) -> int:
    if unplaced == Unplaced.LATE:
        return _POINTS[-1]
    return _POINTS[min(place, len(_POINTS)) - 1] if place else 0
