"""A set's standings as a spreadsheet."""

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.sets.queries import PuzzleSet
from yakazu_web.records.sets.rules import MemberState, Standing
from yakazu_web.records.spreadsheet import csv_file


def csv_of(found: PuzzleSet) -> bytes:
    """Each puzzle has a column of words and one of times, so that the times can be added up."""
    columns = [
        Message("set-csv-place"),
        Message("set-csv-name"),
        Message("set-csv-solved"),
        Message("set-csv-ranked"),
        Message("set-csv-total"),
    ]
    for number, it in enumerate(found["puzzles"], 1):
        columns.append(Message("set-csv-puzzle", number=number, puzzle=it["puzzle"]["caption"]))
        columns.append(Message("set-csv-time", number=number))
    words = {state: text_of(Message("set-state", state=state.value)) for state in MemberState}

    def row(member: Standing) -> list[object]:
        solved, total = member["solved"], _duration(member["total_ms"])
        cells: list[object] = [
            member["place"] if solved else None,
            member["name"],
            solved,
            member["ranked"],
            total,
        ]
        for state, time in zip(member["states"], member["times"], strict=True):
            cells += [words[state], _duration(time["time_ms"] if time else None)]
        return cells

    return csv_file(map(text_of, columns), map(row, found["standings"]))


def _duration(ms: int | None) -> str | None:
    """With its hours, or a spreadsheet would take 4:07 for four hours. No locale misreads this."""
    return f"{ms // 3_600_000}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}" if ms else None
