"""Days across the top: one week, weeks stacked under banners, a week a row, or a month's calendar."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from appliance.workout.files.document import EMPTY, Cell, Doubt, Line, Row
from appliance.workout.files.tables.cells import (
    NAMES_A_CLOCK,
    CellRole,
    filled,
    has_time,
    role_of,
    row_text,
)
from appliance.workout.files.tables.headings import (
    day_in,
    expected_day,
    is_dated,
    is_day_row,
    is_week,
    one_day,
    weekday_in,
)
from appliance.workout.files.tables.loose import labelled_lines
from appliance.workout.files.tables.months import with_dates
from appliance.workout.files.tables.passages import Passage, outside_the_days
from appliance.workout.files.tables.pieces import lines_of

_LONGEST_LABEL = 25


class _Band(Struct):
    """The rows under one row of days."""

    days: list[str]  # by column; "" where it names none
    top: Row
    week: str
    group: str
    rows: list[Row] = []

    @property
    def first(self) -> int:
        """Labels stand to the left of the first day."""
        return next(at for at, day in enumerate(self.days) if day)


def days_across(rows: list[Row], title: str) -> list[Passage]:
    rows = with_dates(_from_left_to_right(rows), title)
    bands, outside = _bands(rows)
    doubts = outside_the_days(outside)
    return [passage for band in bands for passage in _passages(band, doubts)]


def _from_left_to_right(rows: list[Row]) -> list[Row]:
    """A sheet that runs from right to left has its labels on the right too."""
    days = [weekday_in(day_in(cell.text)) for cell in filled(next(filter(is_day_row, rows)))]
    weekdays = [day for day in days if day is not None]
    runs_back = len(weekdays) > 1 and all((before - after) % 7 in (1, 2) for before, after in pairwise(weekdays))
    return [row[::-1] for row in rows] if runs_back else rows


def _bands(rows: list[Row]) -> tuple[list[_Band], list[Row]]:
    """Also the rows above the first."""
    bands: list[_Band] = []
    outside: list[Row] = []
    week = group = ""
    for index, row in enumerate(rows):
        band = bands[-1] if bands else None
        if is_day_row(row) or (band and _is_lone_date(row, band)):
            bands.append(_band_under(row, band, week, group))
            week = bands[-1].week
            continue
        banner, row = _without_week(row, band)
        week = banner or week
        if band and week != band.week:
            bands.append(band := _Band(band.days, band.top, week, group))
        if not banner and _is_banner(rows, index, band):
            group = row_text(row)
        elif filled(row) or not banner:
            (band.rows if band else outside).append(row)
    return bands, outside


def _band_under(top: Row, above: _Band | None, week: str, group: str) -> _Band:
    days, rest = zip(*map(_day_and_rest, top), strict=True)
    band = _Band(list(days), top, week, group, [list(rest)] if filled(list(rest)) else [])
    band.week = _week_in(top[: band.first]) or week
    if above and not any(map(filled, above.rows)):  # weekdays in one row, and their dates in the next
        band.days = [one_day(weekday, day) or day for weekday, day in zip(above.days, days, strict=True)]
    return band


def _without_week(row: Row, band: _Band | None) -> tuple[str, Row]:
    """The week that a row names, by itself or among its labels, and the rest of the row."""
    if not band or len(filled(row)) < 2:
        week = _week_in(row)
        return week, [EMPTY] * len(row) if week else row
    for at, cell in enumerate(row[: band.first]):
        is_number = role_of(band.top[at].text) is CellRole.WEEK and cell.text.isdecimal()
        if week := f"Week {cell.text}" if is_number else _week_in([cell]):
            return week, [EMPTY if other is cell else other for other in row]
    return "", row


def _day_and_rest(cell: Cell) -> tuple[str, Cell]:
    """A heading's cell may go on with the date, or with the workout."""
    day = expected_day(cell.text)
    rest = cell.text.partition("\n")[2] if day else ""
    second, _, more = rest.partition("\n")
    if both := one_day(day, expected_day(second)):
        return both, Cell(more)
    return day, Cell(rest)


def _is_lone_date(row: Row, band: _Band) -> bool:
    """A month's first or last week may have one day."""
    cells = filled(row)
    is_date = len(cells) == 1 and row.count(cells[0]) == 1 and is_dated(day_in(cells[0].text))
    is_expected = is_dated(band.days[band.first]) or not band.rows
    return is_date and is_expected and row.index(cells[0]) >= min(band.first, 1)


def _week_in(cells: Row) -> str:
    texts = [cell.text for cell in filled(cells)]
    if len(texts) == 1 and is_dated(day_in(texts[0])):
        return f"Week of {day_in(texts[0])}"
    together = " ".join(texts)
    return together if is_week(together) and "\n" not in together else ""


def _is_banner(rows: list[Row], index: int, band: _Band | None) -> bool:
    """A line by itself above a row of days, which is not the last line of a day above."""
    cells = filled(rows[index])
    if len(cells) != 1 or has_time(cells[0].text) or "\n" in cells[0].text:
        return False
    is_apart = not band or rows[index].index(cells[0]) < band.first or not filled(rows[index - 1])
    below = next(filter(filled, rows[index + 1 : index + 4]), [])
    return (is_apart or rows[index].count(cells[0]) > 1) and is_day_row(below)


def _passages(band: _Band, doubts: list[Line]) -> Iterator[Passage]:
    first = band.first
    footers = (row for row in band.rows if not filled(row[first:]) and len(row_text(row)) > _LONGEST_LABEL)
    doubts = doubts or outside_the_days(footers)
    for start, end in _columns(band):
        day = band.days[start]
        if not any(filled(row[start:end]) for row in band.rows):
            continue
        rows = [row[:first] + row[start:end] for row in band.rows]
        name = band.top[start].text
        if day:
            has_columns = any(len(filled(row[first:])) > 1 for row in rows)
            lines = lines_of(rows) if has_columns else labelled_lines(rows, first)
            yield Passage([*doubts, *lines], day, band.week, band.group)
        elif role_of(name) is not CellRole.REMARK:
            text = "\n".join(row_text(row[first:]) for row in rows)
            name = name or "Under no day"
            doubt = Doubt(f'The column "{name}" names no day. Head it with a day or a date, such as Monday or 14 Jan.')
            if NAMES_A_CLOCK.search(text):
                yield Passage([doubt, *labelled_lines(rows, first)], name=name)


def _columns(band: _Band) -> list[tuple[int, int]]:
    """Each heading's own column and the unheaded ones after it, though the last has no more than the widest other."""
    top = band.top
    starts = [
        at for at in range(band.first, len(top)) if top[at].text and (at == band.first or top[at] is not top[at - 1])
    ]
    spans = list(pairwise(starts))
    widest = max((end - start for start, end in spans), default=len(top))
    end = min(starts[-1] + max(widest, top.count(top[starts[-1]])), len(top))
    return [*spans, (starts[-1], end), *[(end, len(top))] * (end < len(top))]
