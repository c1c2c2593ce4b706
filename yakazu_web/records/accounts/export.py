"""A player's exports: everything that `holdings` lists as JSON, and their times as CSV."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.records import players
from yakazu_web.records.accounts import export_parts as parts
from yakazu_web.records.accounts.holdings import HOLDINGS
from yakazu_web.records.attempts import listing, queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.puzzles.labels import label_of
from yakazu_web.records.replies import Moment, json_pieces
from yakazu_web.records.rooms.results import RaceResult
from yakazu_web.records.runs.queries import ExportedRun
from yakazu_web.records.sets import queries as sets
from yakazu_web.records.sets.queries import SetSummary
from yakazu_web.records.spreadsheet import csv_file, timestamp
from yakazu_web.records.storage.store import Store

_COLUMNS = (
    *("finished_at", "game", "puzzle", "size", "level"),
    *("time_ms", "ranked", "reason", "name", "place", "par_ms", "medal"),
)


class Export(TypedDict):
    format: Literal["yakazu-web-player"]
    version: Literal[1]
    exported_at: Moment
    name: str | None
    banned: bool
    has_code: bool
    lists_solves: bool
    sets: Annotated[list[SetSummary], Field(description="As `GET /api/me` lists them.")]
    attempts: list[parts.ExportedAttempt]
    beaten_bests: list[parts.ExportedBeatenBest]
    memberships: Annotated[list[parts.ExportedMembership], Field(description="Past ones too.")]
    sets_made: list[parts.ExportedSet]
    clubs: Annotated[list[parts.ExportedClub], Field(description="Taught or joined; past too.")]
    club_races: list[parts.ExportedClubRace]
    lesson_steps: list[parts.ExportedLesson]
    seats: list[parts.ExportedSeat]
    runs: list[ExportedRun]
    rated: Annotated[list[parts.ExportedRated], Field(description="An import rates nothing.")]
    ladder_bests: list[parts.ExportedLadderBest]
    races: list[RaceResult]
    seen_boards: Annotated[list[str], Field(description="A hash of each board that a run showed.")]
    reports: Annotated[list[parts.ExportedReport], Field(description="Those that they made.")]
    puzzle_reports: list[parts.ExportedPuzzleReport]
    signed: Annotated[list[parts.ExportedSignature], Field(description="Imported as drafts.")]
    rulings: Annotated[list[parts.ExportedRuling], Field(description="The host's, about them.")]
    hall: list[parts.ExportedHallCount]
    shared_browsers: list[parts.ExportedWait]


def as_json(store: Store, key: str) -> Iterator[bytes]:
    """An `Export`, in pieces."""
    with store.reading() as db:
        whose, profile = parts.Whose(store, key, store.now(db)), players.profile(db, key)
        fields = {
            "format": "yakazu-web-player",
            "version": 1,
            "exported_at": whose.now,
            "name": profile.name,
            "banned": profile.banned,
            "has_code": profile.has_code,
            "lists_solves": listing.is_on(db, key),
            "sets": sets.of_player(db, key),
        }
        lists = {name: read(db, whose) for it in HOLDINGS for name, read in it.lists.items()}
    return json_pieces(fields, **lists)


def as_csv(store: Store, key: str) -> bytes:
    with store.reading() as db:
        return csv_file(_COLUMNS, _rows(queries.everything(db, key)))


def _rows(played: Iterable[Attempt]) -> Iterable[tuple[object, ...]]:
    for attempt in played:
        if result := attempt.result:
            label = label_of(attempt.label)
            puzzle = (label["game"], label["reference"], label["size"], label["level"])
            outcome = (
                result["time_ms"],
                result["ranked"],
                result["reason"],
                result["name"],
                result["place"],
            )
            yield (
                timestamp(result["finished_at"]),
                *puzzle,
                *outcome,
                result["par_ms"],
                result["medal"],
            )
