"""The one reader: script notation, whiteboard prose and Markdown in, workouts or refusals out."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from msgspec import structs

from appliance.ports.days import WEEKDAYS, Day
from appliance.workout.days.allowance import Allowance, read_in_full
from appliance.workout.days.file_names import FileName, read_name
from appliance.workout.days.finding import find_headings, top_rows
from appliance.workout.days.headings import Certainty, DayHeading
from appliance.workout.days.sections import (
    Section,
    class_sections,
    day_sections,
    order_problem,
    whole_section,
    without_headings,
)
from appliance.workout.reading.text.lines import has_fences
from appliance.workout.reading.workout import NO_WORKOUT
from appliance.workout.statements import MOST_BYTES, MOST_WORKOUTS, Note, Reading, Refusal, Step, Workout

_Read = list[tuple[Section, Reading]]
_Reader = Callable[[list[Section]], list[Reading]]


class _TooManyError(Exception):
    pass


def too_large(most: int) -> Note:
    return Note(None, f"Larger than {most // MOST_BYTES} MB, the most that a workout file can be.")


def read_text(text: str, name: str, *, markdown: bool = False) -> tuple[Reading, ...]:
    """One reading, or one for each day and class where two or more have a workout below their headings."""
    return read_in_full(read_nearest(text, name, markdown, Allowance()))


def read_nearest(text: str, name: str, markdown: bool, allowance: Allowance) -> tuple[Reading, ...]:
    """The same, but a workout past the allowance has no parts yet."""
    if len(text) > MOST_BYTES:
        return (Refusal(name, too_large(MOST_BYTES)),)
    file = read_name(name)
    reader = partial(allowance.read, markdown=markdown)
    try:
        return tuple(_with_days(_divided(text.splitlines(keepends=True), name, file, reader), file))
    except _TooManyError:
        return (Refusal(name, Note(None, f"Over {MOST_WORKOUTS:,} workouts in one file.")),)


def _divided(rows: list[str], name: str, file: FileName, reader: _Reader) -> _Read:
    headings = find_headings(rows)
    days = sum(not heading.heads_a_week for heading in headings.values())
    if days > MOST_WORKOUTS:
        raise _TooManyError
    read = _read_sections(day_sections(rows, headings, name, file), rows, reader) if days > 1 else []
    if _are_several(read):
        return read
    top = {index: headings[index] for index in sorted(top_rows(rows, headings) & headings.keys())}
    whole = whole_section(rows, top, name, file)
    file_names_a_day = file.day and (file.day.is_dated or file.day.weekdays)
    if len(read) == 1 and (only := read[0][0]).heading and not file_names_a_day:  # the others are days of rest
        whole = structs.replace(whole, heading=only.heading, heading_row=only.heading_row)
        if all(heading.certainty is Certainty.SURE for heading in headings.values()):
            return [(structs.replace(only, name=whole.name), structs.replace(read[0][1], name=whole.name))]
    read = _read_sections(class_sections(without_headings(rows, top), whole), rows, reader) if whole.heading else []
    return read if _are_several(read) else [(whole, reader([whole])[0])]


def _are_several(read: _Read) -> bool:
    return sum(bool(section.heading) for section, _ in read) > 1


def numbered_reading(workout: Workout, number: int) -> Reading:
    """Counted from 1, which is the likeliest."""
    if number > workout.readings:
        count = "only one reading" if workout.readings == 1 else f"{workout.readings} readings"
        return Refusal(workout.name, Note(None, f"This workout has {count}, so there is no reading {number}."))
    return workout.as_reading(number)


def _read_sections(sections: list[Section], rows: list[str], reader: _Reader) -> _Read:
    """Those that hold a workout. A title or a notice is no workout."""
    if sum(section.is_class for section in sections) > MOST_WORKOUTS:
        raise _TooManyError
    if has_fences(rows):
        sections = [section for section in sections if has_fences(section.text.splitlines())]
    read: _Read = []
    for section, following, reading in zip(sections, [*sections[1:], None], reader(sections), strict=False):
        above_others = not section.heading or (following and following.is_class and not section.is_class)
        doubtful = section.heading and section.heading.certainty is not Certainty.SURE
        if isinstance(reading, Refusal):
            read += [(section, reading)] * (reading.error != NO_WORKOUT)
        elif not ((above_others or doubtful) and _is_only_words(reading)):
            read.append((section, reading))
    return read


def _with_days(read: _Read, file: FileName) -> Iterator[Reading]:
    days = ((section.heading.day, section.heading.track) for section, _ in read if section.heading)
    turns = Counter(day for day, _ in groupby(days))  # a morning and an evening in a row are one turn
    for section, reading in read:
        if isinstance(reading, Refusal):
            yield reading
            continue
        heading = section.heading or DayHeading(Day(), 0)
        day = heading.day if heading.day.day or heading.day.weekdays else None
        problem = heading.problem or order_problem(heading.day)
        track = heading.track or file.track
        if day and turns[day, heading.track] > 1:
            problem = problem or _comes_twice(day)
        note = Note(None if section.heading_row is None else section.heading_row + 1, problem) if problem else None
        notes = (note, *reading.notes) if note else reading.notes
        yield structs.replace(
            reading, day=day, track=track, times=heading.times or file.times, day_note=note, notes=notes
        )


def _comes_twice(day: Day) -> str:
    if day.is_dated:
        return "This date comes twice. Correct one of them, or put the classes' names above."
    return f"{WEEKDAYS[day.weekday or 0]} comes twice. Put Week 1 and Week 2, or the classes' names, above."


def _is_only_words(workout: Workout) -> bool:
    return bool(workout.parts) and all(
        isinstance(step, Step) and not (step.timed or step.reps or step.amount)
        for part in workout.parts
        for step in part.statements
    )
