"""Undoes what a spreadsheet makes of what is typed: 12-9-6 as a date, 1:00 as an hour, a date as a number."""

import re
from datetime import date, timedelta

from appliance.workout.days.dates import MONTHS
from appliance.workout.files.document import Cell
from appliance.workout.files.tables.cells import CellRole, role_of

_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_OLD_DATE = re.compile(r"0?(\d\d?)[/.]0?(\d\d?)[/.]20(0\d|1\d|20|30)")
_DASHED_DATE = re.compile(r"^(\d\d?)-([A-Za-z]{3})(?:-(?:20)?(\d\d))?$")
_MIDNIGHT = re.compile(r"(?<=\d\d)[ T]0?0:00(:00)?$")
_TIME_OF_DAY = re.compile(r"(\d\d?):(\d\d):(\d\d)\s([ap])m", re.IGNORECASE)
_LONG_TIME = re.compile(r"(\d+):(\d\d):(\d\d)")
_FIRST_CLASS = 4  # o'clock; an earlier time of day was typed as a length
_DAY_ZERO = date(1899, 12, 30)
_LIKELY_SERIALS = range(43_831, 58_440)  # 2020 to 2059


def restore(cells: list[Cell]) -> None:
    """All of a table's cells at once, since one tells how another was typed."""
    has_intervals = any(role_of(cell.text) in (CellRole.WORK, CellRole.REST) for cell in cells)
    cells = [cell for cell in cells if cell.text[0].isdigit()]
    for cell in cells:
        cell.text = _MIDNIGHT.sub("", _DASHED_DATE.sub(_spelled_date, cell.text))
    _restore_ladders(cells)
    hours = [cell for cell in cells if _TIME_OF_DAY.fullmatch(cell.text)]
    if any(int(as_length(cell.text).split(":")[0]) < _FIRST_CLASS for cell in hours):
        for cell in hours:
            cell.text = as_length(cell.text)
    _restore_times([cell for cell in cells if _LONG_TIME.fullmatch(cell.text)], has_intervals)


def as_date(text: str) -> str:
    """Where a day is expected, 46398 is a date that has lost its format."""
    is_serial = len(text) == 5 and text.isdecimal() and int(text) in _LIKELY_SERIALS
    return (_DAY_ZERO + timedelta(int(text))).isoformat() if is_serial else text


def as_length(text: str) -> str:
    """Where a length of time is expected, 12:40:00 AM was typed as 0:40."""
    if not (found := _TIME_OF_DAY.fullmatch(text)):
        return text
    hours = int(found[1]) % 12 + 12 * (found[4].lower() == "p")
    return f"{hours}:{found[2]}" if found[3] == "00" else f"{hours}:{found[2]}:{found[3]}"


def as_range(text: str) -> str:
    """Where reps are expected, the 12th of August was typed as 8-12."""
    if found := _ISO_DATE.fullmatch(text):
        return "-".join(map(str, sorted(map(int, found.groups()[1:]))))
    day, _, month = text.lower().partition(" ")
    is_date = day.isdecimal() and month in MONTHS
    return "-".join(map(str, sorted((int(day), MONTHS.index(month) + 1)))) if is_date else text


def _spelled_date(found: re.Match[str]) -> str:
    day, month, year = found.groups()
    return f"{day} {month}{f' 20{year}' if year else ''}" if month.lower() in MONTHS else found[0]


def _restore_ladders(cells: list[Cell]) -> None:
    """Real dates come in company, so one that is years old and alone in its year is a ladder of reps."""
    dates = {cell: numbers for cell in cells if (numbers := _date_numbers(cell.text))}
    years = [numbers[2] for numbers in set(dates.values())]
    ladders = {cell: ladder for cell, numbers in dates.items() if (ladder := _ladder(*numbers))}
    years_of_ladders = [numbers[2] for numbers in {dates[cell] for cell in ladders}]
    real_years = {year for year in set(years) if years.count(year) > years_of_ladders.count(year)}
    for cell, ladder in ladders.items():
        if dates[cell][2] not in real_years:
            cell.text = ladder


def _date_numbers(text: str) -> tuple[int, int, int] | None:
    """The year last, and without its century."""
    if found := _OLD_DATE.fullmatch(text):
        return int(found[1]), int(found[2]), int(found[3])
    found = _ISO_DATE.fullmatch(text)
    return (int(found[2]), int(found[3]), int(found[1]) % 100) if found else None


def _ladder(one: int, other: int, year: int) -> str:
    """Which number was typed first depends on the spreadsheet's language, but a ladder goes only up or only down."""
    if year > 20 and (one, other, year) not in ((10, 20, 30), (20, 10, 30)):
        return ""
    orders = ([one, other, year], [other, one, year], [year, one, other])
    ladder = next((order for order in orders if order in (sorted(order), sorted(order, reverse=True))), [])
    return "-".join(map(str, ladder))


def _restore_times(cells: list[Cell], has_intervals: bool) -> None:
    """No interval lasts whole hours, so 1:00:00 was typed as 1:00, and then 0:30:00 beside it as 0:30.

    A row or a class may last one hour.
    """
    times = {cell: tuple(map(int, cell.text.split(":"))) for cell in cells}
    has_seconds = any(seconds for _, _, seconds in times.values())
    has_hours = any(hours > (0 if has_intervals else 1) and not seconds for hours, _, seconds in times.values())
    for cell, (hours, minutes, seconds) in times.items():
        if not seconds and (hours > 1 or (has_hours and not has_seconds)):
            cell.text = f"{hours}:{minutes:02}"
        elif not hours and (has_seconds or minutes < 10):
            cell.text = f"{minutes}:{seconds:02}"
