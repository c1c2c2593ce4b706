"""A set's standings as a spreadsheet."""

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.sets.queries import PuzzleSet
from yakazu_web.records.sets.rules import MemberState, Standing
from yakazu_web.records.spreadsheet import csv_file, duration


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
        name = it["title"] or it["puzzle"]["caption"]
        columns.append(Message("set-csv-puzzle", number=number, puzzle=name))
        columns.append(Message("set-csv-time", number=number))
    words = {state: text_of(Message("set-state", state=state.value)) for state in MemberState}

    def row(member: Standing) -> list[object]:
        times = [time["time_ms"] if time else None for time in member["times"]]
        # Of the whole seconds that are shown, so that the row adds up.
        total = sum(ms - ms % 1000 for ms in times if ms) if member["ranked"] else None
        cells: list[object] = [
            member["place"] if member["solved"] else None,
            member["name"],
            member["solved"],
            member["ranked"],
            duration(total),
        ]
        for state, ms in zip(member["states"], times, strict=True):
            cells += [words[state], duration(ms)]
        return cells

    return csv_file(map(text_of, columns), map(row, found["standings"]))
