"""A month's calendar: weekdays across the top, and each day's bare number above its workout."""

import re
from itertools import pairwise

from appliance.workout.days.dates import A_MONTH, MONTHS, month_in
from appliance.workout.files.document import Cell, Row
from appliance.workout.files.tables.cells import NotUnderstoodError, filled, row_text

# A spreadsheet makes `January 2027` the first of it.
_MONTH = re.compile(rf"({A_MONTH})(?:\W+(20\d\d))?|^(20\d\d)-(\d\d)-01$")


def with_dates(rows: list[Row], title: str) -> list[Row]:
    """The same rows, with each such number made a date."""
    numbers = [_numbers(row) for row in rows]
    if not any(len(found) > 2 and all(b - a == 1 for a, b in pairwise(found)) for found in numbers):
        return rows
    dated = []
    month, last = _month_in(title), 0
    for row, found in zip(rows, numbers, strict=True):
        if len(filled(row)) == 1 and not found and (named := _month_in(row_text(row))) and len(row_text(row)) < 60:
            month, last = named, 0
            continue
        if not found or any(later not in (earlier + 1, 1) for earlier, later in pairwise(found)):
            dated.append(row)
            continue
        if not month:
            raise NotUnderstoodError("Its days are numbered, but no month is named. Write the month above them.")
        if not last and 1 in found[1:]:
            month -= 1  # the first row begins in the month before
        cells = {}
        for cell, number in zip(filled(row), found, strict=True):
            month, last = month + (number < last), number
            year, index = divmod(month - 1, 12)
            day = f"{number} {MONTHS[index].title()} {year if year > 2000 else ''}".strip()
            cells[cell] = Cell("\n".join([day, *cell.text.splitlines()[1:]]))
        dated.append([cells.get(cell, cell) for cell in row])
    return dated


def _numbers(row: Row) -> list[int]:
    """Empty unless every cell begins with one."""
    firsts = [cell.text[:4].partition("\n")[0] for cell in filled(row)]
    return (
        [int(first) for first in firsts] if all(first.isdecimal() and 0 < int(first) < 32 for first in firsts) else []
    )


def _month_in(text: str) -> int:
    """Counted from 1 in January of the year 0, or 0 for none. With no year, the year is 1."""
    if not (found := _MONTH.search(text.lower())):
        return 0
    return int(found[2] or found[3] or 1) * 12 + int(found[4] or month_in(found[1]))
