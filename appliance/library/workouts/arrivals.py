"""What an import does to the library: where its workouts are placed, what they are called, and what they replace."""

import os
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import chain
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from appliance.calendar.placing import believed, off_the_calendar, place, without_its_date
from appliance.calendar.weeks import next_on, week_meant
from appliance.library.workouts.entries import entry_of
from appliance.library.workouts.names import Namer, key_of
from appliance.library.workouts.next_week import forerunners, has_a_day_left, still_serving, weeks_in
from appliance.library.workouts.relative_weeks import is_relative, with_dates
from appliance.ports.entries import LibraryEntry
from appliance.ports.storage import Revision, Source
from appliance.workout.days.file_names import FileName, read_name
from appliance.workout.statements import Workout

SERIALS = range(100, 2020)  # too large for a week, and no year
MENDED_KEEPS = 1 / 3  # of its lines; a week that keeps fewer was written anew

SourceOf = Callable[[str], Source | None]


class Arrival(Struct, frozen=True):
    """A file that is taken."""

    file: str
    saved: datetime
    workouts: tuple[Workout, ...]
    broken: tuple[str, ...] = ()  # the names of its days that cannot be read, whose good versions stay
    anew: bool = True  # and not only taken again because the coach asked


def revision_for(
    arrivals: Sequence[Arrival],
    library: Sequence[LibraryEntry],
    source_of: SourceOf,
    on_stick: Iterable[str],
    now: datetime | None,
) -> Revision:
    """Its workouts are in the order of the arrivals'. With no `now`, they wait to be placed."""
    by_file: dict[str, list[LibraryEntry]] = defaultdict(list)
    for entry in library:
        by_file[key_of(entry.file)].append(entry)
    files = set(map(key_of, on_stick))
    if now:
        arrivals = [replace(arrival, saved=believed(arrival.saved, now)) for arrival in arrivals]
    brought = [list(_entries(arrival, by_file[key_of(arrival.file)], source_of)) for arrival in arrivals]
    brought = _without_serial_numbers(brought, files)
    today = now.date() if now else max(arrival.saved for arrival in arrivals).date()
    before = _forerunners(arrivals, brought, library, source_of, files, now)
    programs = {entry.program for entries in brought for entry in entries}
    old = [
        replace(entry, outgoing=True) if entry in before and entry.program in programs else entry for entry in library
    ]
    weeks = {(entry.program, entry.numbers): entry.placed for entry in old if entry.weekdays and not entry.outgoing}
    weeks |= {(entry.program, ()): week_meant(today) for entry in before}
    texts = [workout.source for arrival in arrivals for workout in arrival.workouts]
    relative = [(entry, _text_of(source_of, entry)) for entry in library if is_relative(entry)]
    new = [
        replace(entry, placed=weeks.get((entry.program, entry.numbers))) if entry.weekdays else entry
        for entry in with_dates(list(zip(chain(*brought), texts, strict=True)), relative)
    ]
    mended = {entry.file for entry in new if not (entry.rewritten or is_relative(entry))}
    if now:
        everything = place([*new, *old], now)
        new, old = everything[: len(new)], everything[len(new) :]
    renamed = _renamed(
        zip(new, texts, strict=True), [each for each in old if key_of(each.file) not in files], source_of
    )
    old = [off_the_calendar(entry) if entry.file in renamed else entry for entry in old]
    if len(new) == 1 and new[0].day is None:
        new = [replace(new[0], sole_import=os.urandom(8).hex())]

    serving = still_serving(old, new, today) | {key_of(each.name) for each in before if has_a_day_left(each, today)}
    namer = Namer(old, files, serving | _still_to_come(old, new, mended, now and now.date()))
    revision = Revision()
    read = [(arrival, workout) for arrival in arrivals for workout in arrival.workouts]
    for entry, (arrival, workout) in zip(new, read, strict=True):
        name = namer.name(entry)
        layout_notes = tuple((note.line, note.text) for note in workout.layout_notes)
        key, source = key_of(name), Source(name, workout.source, workout.markdown, workout.first_line, layout_notes)
        revision.workouts[key] = replace(entry, name=name), source
        if arrival.anew or source_of(key) != source:
            revision.changes[key] = None
    for stored, after in zip(library, _left_behind(old, new, arrivals, serving), strict=True):
        if after != stored and (key := key_of(stored.name)) not in revision.workouts:
            revision.moved[key] = after
    return revision


def _text_of(source_of: SourceOf, entry: LibraryEntry) -> str:
    return source.text if (source := source_of(key_of(entry.name))) else ""


def _without_serial_numbers(brought: list[list[LibraryEntry]], files: Iterable[str]) -> list[list[LibraryEntry]]:
    """`WOD 1012` is no date beside `WOD 999` or `WOD 1040`."""

    def has_four_digits(entry: LibraryEntry) -> bool:
        return bool(entry.day and entry.day.in_digits and not entry.day.year)

    def name_of(file: str) -> FileName:
        return read_name(PurePosixPath(file).stem)

    if not any(map(has_four_digits, chain(*brought))):
        return brought
    counted = {name.program for name in map(name_of, files) if any(number in SERIALS for number in name.numbers)}
    return [
        list(map(without_its_date, entries))
        if all(map(has_four_digits, entries)) and name_of(entries[0].file).program in counted
        else entries
        for entries in brought
    ]


def _renamed(new: Iterable[tuple[LibraryEntry, str]], gone: Iterable[LibraryEntry], source_of: SourceOf) -> set[str]:
    """The files that are gone, and whose days have all come back unchanged under another name, such as a class's."""

    def when(entry: LibraryEntry) -> tuple[object, ...]:
        return entry.weekdays, entry.renewed or entry.placed

    brought = {(when(entry), text) for entry, text in new}
    days = {day for day, _ in brought}  # spares fetching the texts of an archive
    by_file: dict[str, list[LibraryEntry]] = defaultdict(list)
    for entry in gone:
        by_file[entry.file] += [entry] if entry.placed else []
    return {
        file
        for file, its in by_file.items()
        if its and all(when(each) in days and (when(each), _text_of(source_of, each)) in brought for each in its)
    }


def _forerunners(
    arrivals: Sequence[Arrival],
    brought: Sequence[list[LibraryEntry]],
    library: Sequence[LibraryEntry],
    source_of: SourceOf,
    on_stick: Container[str],
    now: datetime | None,
) -> set[LibraryEntry]:
    text_of = partial(_text_of, source_of)
    files = (
        [(entry, workout.source) for entry, workout in zip(entries, arrival.workouts, strict=True)]
        for arrival, entries in zip(arrivals, brought, strict=True)
        if arrival.anew
    )
    return {entry for week in weeks_in(files) for entry in forerunners(week, library, text_of, on_stick, now)}


def _entries(arrival: Arrival, before: list[LibraryEntry], source_of: SourceOf) -> Iterator[LibraryEntry]:
    """Each week is held against the file's old version of it or, if it had none, against all that it had."""
    entries = [entry_of(workout, arrival.file, arrival.saved) for workout in arrival.workouts]
    old = _lines_by_week((entry, _text_of(source_of, entry)) for entry in before if entry.numbers and arrival.anew)
    new = _lines_by_week((entry, workout.source) for entry, workout in zip(entries, arrival.workouts, strict=True))
    all_old = set[str]().union(*old.values())
    kept = {numbers: len(lines & old.get(numbers, all_old)) / len(lines) for numbers, lines in new.items()}
    return (replace(entry, rewritten=bool(old) and kept[entry.numbers] < MENDED_KEEPS) for entry in entries)


def _lines_by_week(texts: Iterable[tuple[LibraryEntry, str]]) -> dict[tuple[int, ...], set[str]]:
    lines: dict[tuple[int, ...], set[str]] = {}
    for entry, text in texts:
        lines.setdefault(entry.numbers, set()).update(filter(None, map(str.strip, text.splitlines())))
    return lines


def _still_to_come(
    library: Sequence[LibraryEntry], new: Sequence[LibraryEntry], mended: set[str], today: date | None
) -> set[str]:
    """The keys of the numbered weeks that have a day left.

    Another week does not replace them, even if their file is gone or has been written over with that week.
    """
    brought = {(entry.program, entry.numbers) for entry in new}
    numbered = (entry for entry in library if entry.weekdays and entry.numbers and entry.file not in mended)
    others = [entry for entry in numbered if (entry.program, entry.numbers) not in brought]
    left = {(entry.file, entry.numbers) for entry in others if not (today and _is_over(entry, today))}
    return {key_of(entry.name) for entry in others if (entry.file, entry.numbers) in left}


def _is_over(entry: LibraryEntry, today: date) -> bool:
    coming = week_meant(today)  # a week that is brought today serves from then
    has_a_day_left = any(next_on(weekday, today) < coming for weekday in entry.weekdays)
    return entry.placed is not None and entry.placed < coming and not has_a_day_left


def _left_behind(
    old: Sequence[LibraryEntry], new: Sequence[LibraryEntry], arrivals: Sequence[Arrival], serving: Container[str]
) -> Iterator[LibraryEntry]:
    """A day that a file no longer has leaves the calendar, but stays in the library. Dates outside its span stand."""
    broken = {key_of(arrival.file): arrival.broken for arrival in arrivals}
    dates: dict[str, list[date]] = defaultdict(list)
    weeks: dict[str, set[tuple[int, ...]]] = defaultdict(set)
    for entry in new:
        weeks[key_of(entry.file)].add(entry.numbers)
        if entry.placed and not entry.weekdays:
            dates[key_of(entry.file)].append(entry.placed)
    spans = {file: (min(days), max(days)) for file, days in dates.items()}
    has_sole = any(entry.sole_import for entry in new)
    for entry in old:
        file = key_of(entry.file)
        if file not in broken or entry.day is None or entry.name.startswith(broken[file]):
            dropped = False
        elif entry.weekdays:
            dropped = entry.numbers in weeks[file] if entry.numbers else key_of(entry.name) not in serving
        else:
            dropped = bool(entry.placed and file in spans and spans[file][0] <= entry.placed <= spans[file][1])
        if dropped:
            yield off_the_calendar(entry)
        else:
            yield replace(entry, sole_import="") if has_sole and entry.sole_import else entry
