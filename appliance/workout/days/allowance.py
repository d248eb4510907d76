"""How much of one file is read at once.

Reading is slow, and a gym's sheet may hold ten years. Its nearest days are read, and the others only when they are
wanted: until then each is a workout with its text and its day, but no parts.
"""

from collections.abc import Sequence
from datetime import date

from msgspec import structs

from appliance.workout.days.sections import Section
from appliance.workout.reading.workout import NO_WORKOUT, read_workout
from appliance.workout.statements import Reading, Refusal, Workout

MOST_CHARACTERS = 60_000
LONGEST_PUT_OFF = 20_000  # a longer text is read at once, within its file's cap on time and memory


class Allowance:
    def __init__(self, today: date | None = None) -> None:
        """With no `today`, a file is read from its top."""
        self._today = today
        self._left = MOST_CHARACTERS

    def read(self, sections: Sequence[Section], markdown: bool) -> list[Reading]:
        by_urgency = sorted(range(len(sections)), key=lambda index: self._wait(sections[index]))
        readings = {index: self._read(sections[index], markdown) for index in by_urgency}
        return [readings[index] for index in range(len(sections))]

    def _read(self, section: Section, markdown: bool) -> Reading:
        may_be_a_rest_day = not any(map(str.isdigit, section.text))
        if self._left <= 0 and len(section.text) <= LONGEST_PUT_OFF and not may_be_a_rest_day:
            return Workout(section.name, (), section.text, markdown, first_line=section.start + 1)
        self._left -= len(section.text)
        return read_workout(section.text, section.name, markdown, section.start + 1)

    def _wait(self, section: Section) -> tuple[bool, int]:
        """Whether its day is over, and how far off it is."""
        if not (self._today and section.heading and (day := section.heading.day.in_year(self._today.year))):
            return False, 0
        return day < self._today, abs((day - self._today).days)


def read_in_full(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    """With those that were put off read too."""
    read = (_read_now(each) if isinstance(each, Workout) and not each.parts else each for each in readings)
    return tuple(each for each in read if len(readings) == 1 or isinstance(each, Workout) or each.error != NO_WORKOUT)


def _read_now(waiting: Workout) -> Reading:
    read = read_workout(waiting.source, waiting.name, waiting.markdown, waiting.first_line)
    if isinstance(read, Refusal):
        return read
    notes = (*waiting.notes, *read.notes)
    return structs.replace(waiting, parts=read.parts, notes=notes, glosses=read.glosses, others=read.others)
