"""Giving `This week` and `Next week` their dates.

They count from the day on which they were saved. But a coach also mends them later without renaming them, and moves
next week up to be this week. So a week whose days the library already has stays where it is, with its neighbours.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from appliance.calendar.weeks import SATURDAY, SUNDAY, WEEK, monday_of, week_meant
from appliance.ports.entries import LibraryEntry

Texts = Sequence[tuple[LibraryEntry, str]]  # each entry with its text
_Days = set[tuple[int, str]]  # each weekday with its words


def is_relative(entry: LibraryEntry) -> bool:
    return entry.day is not None and entry.day.weeks_ahead is not None


def with_dates(new: Texts, stored: Texts) -> list[LibraryEntry]:
    """The new entries, of which each relative one is now for the week of a date. `stored` are relative ones."""
    programs = {entry.program for entry, _ in new if is_relative(entry)}
    mondays = {program: _this_week(_of(program, new), _of(program, stored)) for program in programs}
    return [_in_week(entry, mondays[entry.program]) if is_relative(entry) else entry for entry, _ in new]


def _of(program: str, texts: Texts) -> Texts:
    return [(entry, text) for entry, text in texts if entry.program == program and is_relative(entry)]


def _this_week(new: Texts, stored: Texts) -> date:
    """The Monday of the week that the coach calls this one."""
    saved = max(entry.saved.date() for entry, _ in new if entry.saved)
    monday = monday_of(saved)
    weeks: dict[int, _Days] = defaultdict(set)
    known: dict[date, _Days] = defaultdict(set)
    for entry, text in new:
        weeks[_weeks_ahead(entry)].add(_day(entry, text))
    for entry, text in stored:
        if entry.placed and entry.placed >= monday:
            known[entry.placed].add(_day(entry, text))
    kept = [
        placed - WEEK * ahead
        for ahead, days in weeks.items()
        for placed, old in known.items()
        if 2 * len(days & old) >= len(days)
    ]
    if kept:
        return max(kept, key=lambda each: (kept.count(each), each == monday))
    if 0 not in weeks:
        return monday
    if monday in known:  # nobody writes anew the days that are over
        return week_meant(saved)
    is_over = saved.weekday() == SATURDAY and all(weekday < SATURDAY for weekday, _ in weeks[0])
    return monday + WEEK * (is_over or saved.weekday() == SUNDAY)


def _weeks_ahead(entry: LibraryEntry) -> int:
    return (entry.day and entry.day.weeks_ahead) or 0


def _day(entry: LibraryEntry, text: str) -> tuple[int, str]:
    return entry.weekdays[0], " ".join(text.split())


def _in_week(entry: LibraryEntry, this_week: date) -> LibraryEntry:
    assert entry.day
    monday = this_week + WEEK * _weeks_ahead(entry)
    return replace(entry, day=replace(entry.day, year=monday.year, month=monday.month, day=monday.day, week_of=True))
