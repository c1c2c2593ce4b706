"""The host's view of signed puzzles: their titles, their setters and the reports of them."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, func, select
from typing_extensions import TypedDict

from yakazu_web.records.moderation.reports import NOTES_SHOWN, OpenReport
from yakazu_web.records.puzzles.signatures import IS_SHOWN, WITH_SETTER, setters
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.schema import players, signature_reports, signatures

_IS_OPEN = ~signature_reports.c.settled
_REPORTS = (
    select(func.count())
    .where(signature_reports.c.reference == signatures.c.reference, _IS_OPEN)
    .correlate(signatures)
    .scalar_subquery()
)

IS_REPORTED = IS_SHOWN & signatures.c.reference.in_(
    select(signature_reports.c.reference).where(_IS_OPEN)
)


class HostPuzzle(TypedDict):
    reference: str
    title: str
    name: Annotated[str, Field(description="Its setter's.")]
    signed_at: Moment
    hidden: bool
    reports: Annotated[int, Field(description="How many no ruling has answered.")]
    notes: Annotated[list[OpenReport], Field(description="The first of them that say something.")]
    old_titles: Annotated[list[str], Field(description="Any others that were reported.")]


def count_reported(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(WITH_SETTER).where(IS_REPORTED)).scalar_one()


def listed(db: Connection, limit: int, *which: ColumnElement[bool]) -> list[HostPuzzle]:
    """The most reported first, and then the newest. A withdrawn one is left out."""
    wanted = (
        select(*signatures.c["reference", "title", "signed_at", "hidden"], setters.c.name)
        .add_columns(_REPORTS.label("reports"))
        .select_from(WITH_SETTER)
        .where(signatures.c.title.is_not(None), *which)
        .order_by(_REPORTS.desc(), signatures.c.signed_at.desc())
    )
    return [
        HostPuzzle(
            reference=row.reference,
            title=row.title,
            name=row.name,
            signed_at=row.signed_at,
            hidden=row.hidden,
            reports=row.reports,
            notes=_notes(db, row.reference) if row.reports else [],
            old_titles=_old_titles(db, row.reference, row.title) if row.reports else [],
        )
        for row in db.execute(wanted.limit(limit)).all()
    ]


def _notes(db: Connection, reference: str) -> list[OpenReport]:
    report = signature_reports.c
    worded = (
        select(players.c.name, report.note)
        .join_from(signature_reports, players)
        .where(report.reference == reference, report.note != "", _IS_OPEN)
        .order_by(report.reported_at)
    )
    return [
        OpenReport(name=name, note=note) for name, note in db.execute(worded.limit(NOTES_SHOWN))
    ]


def _old_titles(db: Connection, reference: str, title: str) -> list[str]:
    report = signature_reports.c
    reported = select(report.title).where(report.reference == reference, _IS_OPEN).distinct()
    return sorted(db.scalars(reported.where(report.title != title).limit(NOTES_SHOWN)))
