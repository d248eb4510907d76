"""Telling next week's file from a correction of this week's, where neither has a number or a date.

Nobody corrects the days that are over. So a week that is saved from Thursday on, with most of those changed, is the
next one, and this week's workouts serve until it begins.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date, datetime

from appliance.calendar.placing import believed
from appliance.calendar.weeks import monday_of, week_meant
from appliance.library.workouts.names import key_of
from appliance.ports.entries import LibraryEntry

Week = list[tuple[LibraryEntry, str]]  # each entry with its text


def weeks_in(files: Iterable[Week]) -> Iterator[Week]:
    """A file of several days is a week. So are files of one day each, saved together with two days that are over."""
    day_files: dict[date, Week] = defaultdict(list)
    for file in files:
        days = [(entry, text) for entry, text in file if _has_only_weekdays(entry)]
        if len({entry.weekdays for entry, _ in days}) > 1:
            yield days
        elif days and (saved := days[0][0].saved):
            day_files[saved.date()] += days
    for day, days in day_files.items():
        if len({entry.weekdays for entry, _ in days if max(entry.weekdays) < day.weekday()}) > 1:
            yield days


def forerunners(
    days: Week,
    library: Iterable[LibraryEntry],
    text_of: Callable[[LibraryEntry], str],
    on_stick: Container[str],
    now: datetime | None,
) -> list[LibraryEntry]:
    """Those that these days follow as the next week. `on_stick` are the keys of files."""
    first = days[0][0]
    assert first.saved
    saved = believed(first.saved, now or first.saved).date()
    today, coming = now.date() if now else saved, week_meant(saved)
    over = [text.split() for entry, text in days if max(entry.weekdays) < saved.weekday()]
    if coming <= today or not over:
        return []
    tracks = {entry.track.casefold() for entry, _ in days}
    programs, files = {entry.program for entry, _ in days}, {entry.file for entry, _ in days}
    serving = [
        entry
        for entry in library
        if _has_only_weekdays(entry) and not entry.outgoing and entry.placed and entry.placed < coming
        if entry.program in programs or (entry.track.casefold() in tracks and key_of(entry.file) not in on_stick)
    ]
    known = [text_of(entry).split() for entry in serving]
    is_correction = 2 * sum(words in known for words in over) >= len(over)
    would_clash = any(has_a_day_left(entry, today) or entry.file not in files for entry in serving)
    return serving if would_clash and not is_correction else []


def has_a_day_left(entry: LibraryEntry, today: date) -> bool:
    return max(entry.weekdays, default=-1) >= today.weekday()


def still_serving(library: Sequence[LibraryEntry], new: Iterable[LibraryEntry], today: date) -> set[str]:
    """The keys of the outgoing workouts that have a day left before the next week begins."""
    waiting = {entry.program for entry in new if entry.placed is None or entry.placed > monday_of(today)}
    outgoing = [entry for entry in library if entry.outgoing and entry.placed and entry.program in waiting]
    latest = {entry.program: entry.placed for entry in sorted(outgoing, key=lambda entry: entry.placed or date.min)}
    return {
        key_of(entry.name)
        for entry in outgoing
        if entry.placed == latest[entry.program] and has_a_day_left(entry, today)
    }


def _has_only_weekdays(entry: LibraryEntry) -> bool:
    return bool(entry.day and entry.weekdays and not entry.numbers and not entry.day.names_its_week)
