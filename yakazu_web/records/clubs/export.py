"""A club's season as a spreadsheet."""

from collections.abc import Mapping

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.clubs.queries import Club, Results
from yakazu_web.records.days import day_of
from yakazu_web.records.spreadsheet import csv_file


def csv_of(club: Club, members: Mapping[str, Results]) -> bytes:
    """From a teacher's view. Each assignment's columns follow the total, oldest first."""
    columns = [Message("set-csv-place"), Message("set-csv-name"), Message("room-csv-total")]
    given = list(enumerate(club["assignments"]))[::-1]
    for _, it in given:
        title = f"{day_of(it['given_at'])} {it['title']}"
        if it["kind"] != "race":
            columns.append(Message("club-csv-done", title=title, parts=it["parts"]))
        if it["kind"] != "lesson":
            columns.append(Message("club-csv-points", title=title))
    rows = []
    for row in club["season"]:
        member = members[row["name"]]
        cells: list[object] = [row["place"] if row["points"] else None, row["name"], row["points"]]
        for index, it in given:
            cells += [member["done"][index]] if it["kind"] != "race" else []
            cells += [member["earned"][index]] if it["kind"] != "lesson" else []
        rows.append(cells)
    return csv_file(map(text_of, columns), rows)
