"""CSV that a spreadsheet reads as data: text that it would run as a formula is led by a `'`."""

import csv
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from io import StringIO
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "\uff1d", "\uff0b", "\uff0d", "\uff20")
# A seed may hold characters that would steer a terminal, or reorder the text around them.
_STEERING = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def write_csv(file: TextIO, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in rows)


def csv_file(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    write_csv(text, columns, rows)
    # Without a byte-order mark, Excel misreads any name that is not ASCII.
    return text.getvalue().encode("utf-8-sig")


def timestamp(moment: int) -> str:
    return f"{_EPOCH + timedelta(milliseconds=moment):%Y-%m-%dT%H:%M:%SZ}"


def duration(ms: int | None) -> str | None:
    """With its hours, or a spreadsheet would take 4:07 for four hours. No locale misreads this."""
    if ms is None:
        return None
    return f"{ms // 3_600_000}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}"


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = _STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
