"""Cells that name a day or a week."""

import re
from functools import lru_cache
from itertools import pairwise

from appliance.workout.days import day_heading, week_range
from appliance.workout.days.dates import MONTH
from appliance.workout.days.headings import RELATIVE_WEEK
from appliance.workout.files.document import Row
from appliance.workout.files.tables.cells import CellRole, filled, has_time, role_of
from appliance.workout.reading.text.lines import plain

_WEEK = re.compile(
    r"\b(?:(?:week|wk)\.? ?#?\d|w\d\d?\b|(?:week (?:of|commencing|starting|beginning)|w/?c)\b.*\d)", re.IGNORECASE
)
_SHORT_DATE = re.compile(r"(0?[1-9]|[12]\d|3[01])[/.](0?[1-9]|[12]\d|3[01])\.?")
DATE = re.compile(rf"\d[/.]\d|\d{{4}}|\d\w* (of )?{MONTH}|{MONTH}\.? \d", re.IGNORECASE)
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)", re.IGNORECASE)
_LONGEST = 80
_MOST_WORDS = 3


def day_in(text: str) -> str:
    """The cell's first line, if that names a day."""
    first = text[: _LONGEST + 1].partition("\n")[0]
    return _day(first) if len(first) <= _LONGEST else ""


@lru_cache(maxsize=4096)
def _day(line: str) -> str:
    line = plain(line).strip("#*_: ")
    return line if day_heading(line) else ""


def is_short_date(text: str) -> bool:
    """`1/14` is a date only where one is expected: elsewhere it is two loads."""
    return bool(_SHORT_DATE.fullmatch(text))


def expected_day(text: str) -> str:
    """The same as `day_in`, where a day is expected."""
    first = text.partition("\n")[0]
    return day_in(text) or (first if is_short_date(first) else "")


def weekday_in(text: str) -> int | None:
    """Monday is 0."""
    found = _WEEKDAY.search(text)
    return "montuewedthufrisatsun".index(found[1].lower()) // 3 if found else None


def is_dated(day: str) -> bool:
    """Of a day's heading: `11 Jan` is, and `Monday` and `Day 3` are not."""
    return bool(DATE.search(day)) and (is_short_date(day) or bool(day_in(day)))


def one_day(first: str, second: str) -> str:
    """`Monday` and `11 Jan` in neighbouring cells as one heading, or "" if they are not a weekday and a date."""
    for weekday, dated in ((first, second), (second, first)):
        if weekday and not is_dated(weekday) and is_dated(dated):
            has_one = weekday_in(weekday) is None or weekday_in(dated) is not None
            return dated if has_one else f"{weekday.split()[0]} {dated}"
    return ""


def relative_week(text: str) -> str:
    """`next week`, if the text says so."""
    found = re.search(RELATIVE_WEEK, text.lower())
    return found[0] if found and len(text.split()) <= _MOST_WORDS else ""


def is_week(text: str) -> bool:
    return (
        len(text) <= _LONGEST
        and bool(_WEEK.search(text) or week_range(text) or relative_week(text))
        and not has_time(text)
    )


def is_day_row(row: Row) -> bool:
    """Whether different days stand side by side. `Monday | 11 Jan` is one day, and `From | 4 Jan | To | 8 Jan` none."""
    cells = filled(row)
    if len(cells) < 2:
        return False
    short_dates = len(cells) > 2 and all(is_short_date(cell.text) for cell in cells[1:]) and _are_in_turn(cells[1:])
    days = [day_in(cell.text) for cell in cells]
    neighbours = [(one, other) for one, other in pairwise(days) if one and other and one != other]
    alike = any((weekday_in(one) is None) == (weekday_in(other) is None) for one, other in neighbours)
    others = [cell for cell, day in zip(cells[1:], days[1:], strict=True) if not day]
    return short_dates or (alike and not any(has_time(c.text) and role_of(c.text) is CellRole.UNKNOWN for c in others))


def _are_in_turn(cells: Row) -> bool:
    """Dates go up in one of their two numbers, and keep the other."""
    one, other = (re.split(r"[/.]", cell.text)[:2] for cell in cells[:2])
    steps = sorted(int(later) - int(earlier) for earlier, later in zip(one, other, strict=True))
    return steps in ([0, 1], [0, 2]) or (steps[0] < -24 and steps[1] == 1)
