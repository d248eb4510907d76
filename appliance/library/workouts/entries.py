"""The entry of a workout that has just been read."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import PurePosixPath

from msgspec.structs import replace

from appliance.calendar import Calendar, for_go
from appliance.calendar.placing import place
from appliance.ports.days import DateOrder, Day
from appliance.ports.entries import Entry
from appliance.workout.days.file_names import read_name
from appliance.workout.describe import workout_summary
from appliance.workout.statements import Workout


def entry_of(workout: Workout, file: str, saved: datetime) -> Entry:
    """Yet to be placed. Doubt about the order of day and month is left to that, since other files may settle it."""
    day, day_note = workout.day, workout.day_note
    entry = Entry(
        workout.name,
        workout_summary(workout) if workout.parts else "",
        flagged=any(note is not day_note for note in workout.notes),
        day=day,
        file=file,
        saved=saved,
        track=workout.track,
        times=workout.times,
        doubt=day_note.text if day_note and not (day and day.order is DateOrder.EITHER) else "",
    )
    return with_program(entry)


def todays_of(workouts: Sequence[Workout], file: str, now: datetime) -> Workout | None:
    """What GO would start, had this file just been imported."""
    entries = place([entry_of(workout, file, now) for workout in workouts], now)
    tracks = Calendar(entries).on(now.date())
    return workouts[entries.index(for_go(tracks, now, None).entry)] if tracks else None


def with_program(entry: Entry) -> Entry:
    """With what its file's name says about its class and its week."""
    if entry.day is None:
        return entry
    name = read_name(PurePosixPath(entry.file).stem)
    numbers = _numbers(entry.day, name.numbers, says_week=name.says_week) if entry.weekdays else ()
    return replace(
        entry,
        track=entry.track or name.track,
        times=entry.times or name.times,
        file_names_track=bool(name.track),
        program=f"{name.program} {'dated' if entry.day.week_of else len(numbers)}",
        numbers=numbers,
    )


def _numbers(day: Day, of_file: tuple[int, ...], *, says_week: bool) -> tuple[int, ...]:
    if day.week_of:
        return ()
    return of_file if day.week is None else (*of_file[: len(of_file) - says_week], day.week)
