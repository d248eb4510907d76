"""The entry of a workout that has just been read."""

from collections.abc import Sequence
from datetime import date, datetime
from pathlib import PurePosixPath

from msgspec.structs import replace

from appliance.calendar import Calendar, for_go
from appliance.calendar.placing import place
from appliance.library.workouts.relative_weeks import with_dates
from appliance.ports.days import Day
from appliance.ports.entries import LibraryEntry
from appliance.workout.days.classes import rank_of
from appliance.workout.days.file_names import FileName, read_name
from appliance.workout.days.sections import order_problem
from appliance.workout.describe import workout_summary
from appliance.workout.statements import Workout

MONTHS_BACK = 3  # a month that is longer ago is the coming one


def entry_of(workout: Workout, file: str, saved: datetime) -> LibraryEntry:
    """Yet to be placed. Doubt about the order of day and month is left to that, since other files may settle it."""
    day, day_note = workout.day, workout.day_note
    entry = LibraryEntry(
        workout.name,
        workout_summary(workout) if workout.parts else "",
        flagged=any(note is not day_note for note in workout.notes),
        day=day,
        file=file,
        saved=saved,
        track=workout.track,
        times=workout.times,
        doubt=day_note.text if day_note and day_note.text != order_problem(day or Day()) else "",
    )
    return with_program(entry)


def todays_of(workouts: Sequence[Workout], file: str, now: datetime) -> Workout | None:
    """What GO would start, had this file just been imported."""
    entries = place(with_dates([(entry_of(each, file, now), each.source) for each in workouts], ()), now)
    tracks = Calendar(entries).on(now.date())
    return workouts[entries.index(for_go(tracks, now, None).entry)] if tracks else None


def with_program(entry: LibraryEntry) -> LibraryEntry:
    """With what its file's name says about its class and its week."""
    if entry.day is None:
        return entry
    name = read_name(PurePosixPath(entry.file).stem)
    track, times = entry.track or name.track, entry.times or name.times
    numbers: tuple[int, ...] = ()
    month = None
    if entry.weekdays and not entry.day.names_its_week:
        saved = entry.saved or entry.imported
        month = _nearest_month(name.month, saved.date()) if name.month and saved else None
        numbers = (*([month.toordinal()] if month else []), *_numbers(entry.day, name))
    return replace(
        entry,
        track=track,
        times=times,
        rank=rank_of(track, has_an_hour=bool(times)),
        file_names_track=bool(name.track),
        file_words=name.own_words,
        program=f"{name.program} {'dated' if entry.day.names_its_week else len(numbers)}",
        numbers=numbers,
        month=month,
    )


def _numbers(day: Day, name: FileName) -> tuple[int, ...]:
    """A week's number in the file takes the place of that in its name."""
    return name.numbers if day.week is None else (*name.numbers[: len(name.numbers) - name.says_week], day.week)


def _nearest_month(month: int, saved: date) -> date:
    ahead = (month - saved.month + MONTHS_BACK) % 12 - MONTHS_BACK
    return date(saved.year + (saved.month - 1 + ahead) // 12, month, 1)
