"""Giving `This week` and `Next week` their dates.

They count from the day on which they were saved. But a coach also mends them later without renaming them, and moves
next week up to be this week. So a week whose days the library already has stays where it is, with its neighbours.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from appliance.calendar.weeks import SATURDAY, SUNDAY, WEEK, monday_of, next_on, week_meant
from appliance.ports.entries import LibraryEntry

Texts = Sequence[tuple[LibraryEntry, str]]  # each entry with its text
_Days = set[tuple[int, str]]  # each weekday with its words


def is_relative(entry: LibraryEntry) -> bool:
    return entry.day is not None and entry.day.weeks_ahead is not None


def with_dates(new: Texts, stored: Texts) -> list[LibraryEntry]:
    """The new entries, of which each relative one is now for the week of a date. `stored` are relative ones."""
    files: dict[str, list[tuple[LibraryEntry, str]]] = defaultdict(list)
    for entry, text in new:
        if is_relative(entry):
            files[entry.file].append((entry, text))
    dated: dict[LibraryEntry, LibraryEntry] = {}
    for file in sorted(files.values(), key=lambda file: _weeks_ahead(file[0][0])):
        first = file[0][0]
        assert first.saved
        own = [(entry, text) for entry, text in stored if entry.program == first.program]
        others = [entry for entry in (*dict(own), *dated.values()) if entry.program == first.program]
        this_week = _as_before(file, own, first.saved.date()) or _as_saved(file, others, first.saved.date())
        dated |= {entry: _in_week(entry, this_week) for entry, _ in file}
    return [dated.get(entry, entry) for entry, _ in new]


def _as_before(file: Texts, stored: Texts, saved: date) -> date | None:
    """The Monday of the file's `This week`, if the library has one of its weeks and that was not over."""
    weeks: dict[int, _Days] = defaultdict(set)
    known: dict[date, _Days] = defaultdict(set)
    for entry, text in file:
        weeks[_weeks_ahead(entry)].add(_day(entry, text))
    for entry, text in stored:
        if entry.placed and entry.placed >= monday_of(saved):
            known[entry.placed].add(_day(entry, text))
    kept = [
        placed - WEEK * ahead
        for ahead, days in weeks.items()
        for placed, old in known.items()
        if 2 * len(days & old) >= len(days)
    ]
    return max(kept, key=lambda monday: (kept.count(monday), monday == monday_of(saved)), default=None)


def _as_saved(file: Texts, others: list[LibraryEntry], saved: date) -> date:
    """The same, going by when it was saved. `Next week.txt` also comes after the latest `This week.txt`."""
    monday = monday_of(saved)
    weekdays = [max(entry.weekdays) for entry, _ in file if _weeks_ahead(entry) == 0]
    if not weekdays:
        earlier = (entry for entry in others if _weeks_ahead(entry) < _weeks_ahead(file[0][0]))
        return max([monday, *(_monday(entry) - WEEK * _weeks_ahead(entry) for entry in earlier)])
    if any(_monday(entry) == monday for entry in others):  # nobody writes anew the days that are over
        return week_meant(saved)
    is_over = saved.weekday() == SUNDAY or max(weekdays) < saved.weekday() == SATURDAY
    return monday + WEEK * is_over


def _monday(entry: LibraryEntry) -> date:
    """Also before the unit knows the time, and has placed it."""
    found = entry.placed or (entry.day and entry.day.in_year(0))
    assert found
    return found


def _weeks_ahead(entry: LibraryEntry) -> int:
    return (entry.day and entry.day.weeks_ahead) or 0


def _day(entry: LibraryEntry, text: str) -> tuple[int, str]:
    return entry.weekdays[0], " ".join(text.split())


def _in_week(entry: LibraryEntry, this_week: date) -> LibraryEntry:
    assert entry.day
    monday = this_week + WEEK * _weeks_ahead(entry)
    first = next_on(entry.weekdays[0], monday)
    day = replace(entry.day, year=monday.year, month=monday.month, day=monday.day, week_of=True)
    return replace(entry, name=f"{entry.name} {first.day} {first:%b}", day=day)
