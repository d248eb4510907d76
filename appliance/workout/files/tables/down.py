"""Days down the side: a day a row, a piece or a line a row, or days as banners. A table with no days is one passage."""

import re
from collections.abc import Iterator
from itertools import pairwise

from appliance.workout.files.document import EMPTY, Cell, Doubt, Row
from appliance.workout.files.tables.cells import CellRole, filled, has_time, is_header, is_label, role_of, row_text
from appliance.workout.files.tables.headings import day_in, expected_day, is_dated, is_week, one_day
from appliance.workout.files.tables.passages import Passage, outside_the_days
from appliance.workout.files.tables.pieces import lines_of
from appliance.workout.files.tables.retyped import as_date

_NAME = re.compile(r"(workout |wod )?(name|title)", re.IGNORECASE)


def days_down(rows: list[Row]) -> list[Passage]:
    top = next((index for index, row in enumerate(rows) if sum(is_week(cell.text) for cell in filled(row)) > 1), None)
    if top is None:
        return _Walk(rows).passages()
    return list(_weeks_across(rows, top))


def _weeks_across(rows: list[Row], top: int) -> Iterator[Passage]:
    header = rows[top]
    starts = [header.index(cell) for cell in filled(header) if is_week(cell.text)]
    for start, end in pairwise([*starts, len(header)]):
        part = [row[: starts[0]] + row[start:end] for row in rows[top + 1 :]]
        names = header[: starts[0]] + [Cell("Workout")] * (end - start)
        for passage in _Walk(part if part and is_header(part[0]) else [names, *part]).passages():
            passage.week = header[start].text
            passage.name = passage.name or ("" if passage.day else passage.week)
            yield passage


class _Walk:
    """Goes down the rows, keeping the header, the banners and the day that each row is under."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._header: Row = []
        self._day_columns = _columns_of_days(rows)
        self._named: dict[int, CellRole] = {}  # the columns that the header calls a day or a week
        self._week = self._group = ""
        self._days: list[tuple[Passage, Row, list[Row]]] = []  # each with the header above it, and its rows
        self._above: list[Row] = []

    def passages(self) -> list[Passage]:
        for index in range(len(self._rows)):
            self._take(index)
        if not self._days:
            return _by_name(self._rows) or [Passage(lines_of(self._rows))]
        doubts = outside_the_days(row for row in self._above if not is_header(row))
        for passage, header, rows in self._days:
            passage.lines += [*doubts, *lines_of(rows, header)]
        return [passage for passage, _, _ in self._days]

    def _take(self, index: int) -> None:
        row = self._rows[index]
        cells = filled(row)
        if self._is_header(index):
            self._named = {
                at: role for at, c in enumerate(row) if (role := role_of(c.text)) in (CellRole.DAY, CellRole.WEEK)
            }
            day = day_in(cells[0].text)  # as in `Monday | Sets | Reps`
            blanked = dict.fromkeys(self._named, EMPTY) | ({row.index(cells[0]): Cell("Exercise")} if day else {})
            self._header = [blanked.get(at, cell) for at, cell in enumerate(row)]
            if day:
                self._begin(day)
            elif self._days and not self._named:
                self._days[-1][2].append(self._header)
            return
        if len(cells) == 1 and self._is_banner(index):
            return
        row = self._without_week(row)
        day, row = self._without_day(row)
        if day and not (self._days and self._goes_on(day, index)):
            self._begin(day)
        (self._days[-1][2] if self._days else self._above).append(row)

    def _begin(self, day: str) -> None:
        if expected_day(day):
            passage = Passage([], day, self._week, self._group)
        else:
            passage = Passage([Doubt(f'"{day}" is no day or date. Write it as Monday or 14 Jan.')], name=day)
        self._days.append((passage, self._header, []))

    def _goes_on(self, day: str, index: int) -> bool:
        """The same day again, or its date in the cell below its weekday."""
        passage, _, rows = self._days[-1]
        if len(rows) == 1 and not is_dated(passage.day) and (both := one_day(passage.day, day)):
            passage.day = both
            return True
        is_cited = row_text(self._rows[index - 1]).lower().endswith(("compare to", "compared to"))
        return is_cited or (day, self._week, self._group) == (passage.day or passage.name, passage.week, passage.group)

    def _is_header(self, index: int) -> bool:
        row = self._rows[index]
        names = filled(row)
        if any(role_of(cell.text) is CellRole.DAY for cell in names) and len(names) > 1:
            return not any(day_in(cell.text) or has_time(cell.text) for cell in names if not is_label(cell.text))
        if self._named:
            return False
        if names and day_in(names[0].text):
            return is_header(names[1:]) and role_of(names[1].text) not in (CellRole.SECTION, CellRole.CLASS)
        has_empty_corner = self._day_columns and not any(row[at].text for at in self._day_columns)
        if has_empty_corner and not self._days and len(names) > 1:
            return all(is_label(cell.text) for cell in names)
        return is_header(row)

    def _is_banner(self, index: int) -> bool:
        text = row_text(self._rows[index])
        if is_week(text) and not day_in(text):
            self._week = text
            return True
        below = next(filter(filled, self._rows[index + 1 : index + 4]), [])
        if is_label(text) and len(filled(below)) > 1 and CellRole.DAY in (role_of(cell.text) for cell in below):
            self._group = text
            return True
        return False

    def _without_week(self, row: Row) -> Row:
        for at, cell in enumerate(row[: max([*self._named, *self._day_columns], default=-1) + 1]):
            if cell.text and (self._named.get(at) is CellRole.WEEK or (is_week(cell.text) and not day_in(cell.text))):
                text = as_date(cell.text)
                self._week = text if is_week(text) else f"Week {text}" if text.isdecimal() else f"Week of {text}"
                return [EMPTY if other is cell else other for other in row]
        return row

    def _without_day(self, row: Row) -> tuple[str, Row]:
        named = [at for at, role in self._named.items() if role is CellRole.DAY]
        is_alone = len(filled(row)) == 1
        day = ""
        for at in named or self._day_columns:
            cell = row[at]
            first, _, rest = cell.text.partition("\n")
            found = day_in(first) or (_named_day(first, is_alone) if named else "")
            if found:
                day = one_day(day, found) or (day if day_in(day) else found)
                if both := one_day(day, expected_day(rest)):
                    day, rest = both, rest.partition("\n")[2]
                left = Cell(rest)
                row = [left if other is cell else other for other in row]
        return day, row


def _by_name(rows: list[Row]) -> list[Passage]:
    """A list of named workouts, each whole in its row. The sections of one class are not that."""
    top = next((index for index, row in enumerate(rows) if is_header(row)), len(rows))
    header, body = rows[top] if top < len(rows) else [], [row for row in rows[top + 1 :] if filled(row)]
    at = next((at for at, cell in enumerate(header) if _NAME.fullmatch(cell.text)), None)
    if at is None or len(body) < 2 or not all("\n" in "".join(cell.text for cell in row) for row in body):
        return []
    names = [row[at].text for row in body]
    if not all(name and role_of(name) is CellRole.UNKNOWN for name in names):
        return []
    return [Passage(lines_of([row], header), name=name) for row, name in zip(body, names, strict=True)]


def _named_day(text: str, is_alone: bool) -> str:
    """In the column of days anything begins a new one, unless it is a remark across the table."""
    text = as_date(text)
    if text.isdecimal():
        return f"Day {text}"
    return "" if is_alone and not expected_day(text) else text


def _columns_of_days(rows: list[Row]) -> list[int]:
    """Where no header says: the first, if it has a day in it, and any of the next two that is mostly days."""
    columns = []
    for at in range(min(3, len(rows[0]) if rows else 0)):
        texts = [row[at].text for row in rows if row[at].text]
        days = sum(bool(day_in(text)) for text in texts)
        if days and (at == 0 or 2 * days >= len(texts)):
            columns.append(at)
    return columns
