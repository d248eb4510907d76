"""Finds which way a table's days run: across the top, or down the side (as a table with no days is read too)."""

import re
from collections.abc import Iterator
from itertools import pairwise

from appliance.workout.files.document import EMPTY, Cell, Doubt, Line, Row, Table, check_size
from appliance.workout.files.tables import retyped
from appliance.workout.files.tables.across import days_across
from appliance.workout.files.tables.cells import (
    A_CLASS,
    CellRole,
    NotUnderstoodError,
    filled,
    has_time,
    is_header,
    role_of,
)
from appliance.workout.files.tables.down import days_down
from appliance.workout.files.tables.headings import day_in, is_day_row
from appliance.workout.files.tables.passages import Passage
from appliance.workout.files.tables.times import as_hour
from appliance.workout.files.tables.unrelated import check_related
from appliance.workout.markup import without_html

_ERROR = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_NOT_A_ROW = re.compile(  # what a program writes around the rows
    r"sep=.?|```\w*|\W*(last )?(exported|printed|generated|created|updated|saved)\b.*\b20\d\d\b.*", re.IGNORECASE
)
_TOP_ROWS = 5
_RESULTS = (["date", "workout", "part", "outcome"], ["date", "workout", "part", "heat"])


def lay_out(table: Table, title: str = "") -> list[Passage]:
    """`title` is its tab's name, or the line above it. Raises NotUnderstoodError, with what to do."""
    rows = _tidy(table.rows)
    if not rows:
        return []
    if any([cell.text.lower() for cell in row[:4]] in _RESULTS for row in rows[:_TOP_ROWS]):
        raise NotUnderstoodError("These are the timer's own results, not a workout.")
    check_related(rows)
    _name_classes(rows)
    passages = days_across(rows, title) if _has_days_across(rows) else days_down(rows)
    for passage in passages:
        passage.lines = _single_spaced(list(_with_errors_named(passage.lines)))
    return passages


def as_text(table: Table) -> str:
    """Of a table inside another's cell."""
    lines = (line for passage in lay_out(table) for line in (passage.day, *passage.lines))
    return "\n".join(line for line in lines if isinstance(line, str)).strip()


def _tidy(rows: list[Row]) -> list[Row]:
    """Rows of one length, with trimmed texts, and without empty columns."""
    cells = list(dict.fromkeys(cell for row in rows for cell in row if cell.text))
    for cell in cells:
        cell.text = "\n".join(map(str.rstrip, _without_markup(cell.text).strip().splitlines()))
    for cell in (cell for row in rows[:_TOP_ROWS] + rows[-1:] for cell in filled(row)):
        cell.text = "" if _NOT_A_ROW.fullmatch(cell.text) else cell.text
    retyped.restore([cell for cell in cells if cell.text])
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.text and not (at and row[at - 1] is cell)})
    check_size(len(rows), len(used))
    return [[row[at] if at < len(row) else EMPTY for at in used] for row in rows] if used else []


def _without_markup(text: str) -> str:
    """A gym's software may export its cells as HTML, and Excel writes a carriage return as a code."""
    return without_html(text).replace("_x000D_", "")


def _name_classes(rows: list[Row]) -> None:
    """Under a heading such as Class, a gym's own name for one is marked as that, with its hour if a column has one."""
    top = next((index for index, row in enumerate(rows) if is_day_row(row) or is_header(row)), len(rows))
    names = [cell.text.lower() for row in rows[top : top + 1] for cell in row]
    at = next((at for at, name in enumerate(names) if A_CLASS.fullmatch(name)), None)
    if at is None or not any(day_in(cell.text) for row in rows for cell in row):
        return
    hours = next((at for at, name in enumerate(names) if name in ("time", "class time", "start time")), None)
    for row in rows[top + 1 :]:
        name = row[at].text
        is_a_name = name and name.lower() != names[at] and "\n" not in name and not has_time(name)
        if is_a_name and len(filled(row)) > 1:
            hour = as_hour(row[hours].text) if hours is not None else ""
            row[at] = Cell(f"Class: {name} {hour}".strip())
            if hours is not None and hour:
                row[hours] = EMPTY


def _single_spaced(lines: list[Line]) -> list[Line]:
    """One blank line for any run of them, and none at either end."""
    kept = [line for above, line in pairwise(["", *lines]) if line or above]
    return kept[:-1] if kept[-1:] == [""] else kept


def _with_errors_named(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        if isinstance(line, str) and not line.startswith("//") and (error := _ERROR.search(line)):
            yield _ERROR.sub("", line)
            yield Doubt(f"A cell here shows the error {error[0]}. Mend its formula, and save the file again.")
        else:
            yield line


def _has_days_across(rows: list[Row]) -> bool:
    for row in rows:
        if is_day_row(row):
            return True
        if is_header(row) and CellRole.DAY in (role_of(cell.text) for cell in row):
            return False
    return False
