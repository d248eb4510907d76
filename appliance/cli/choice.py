"""The WORKOUT argument: a file, a name in the library, or the text itself."""

import os
import re
from datetime import datetime
from pathlib import Path

from appliance.cli.common import Refused, read_bytes
from appliance.cli.library import find_workout
from appliance.library.workouts.names import plain
from appliance.workout.files import most_bytes, read_file
from appliance.workout.reader import numbered_reading, read_text
from appliance.workout.statements import Reading, Refusal, Step, Workout

_FILE_NAME = re.compile(r"(?!.*\s//).*\.[A-Za-z]{2,8}")  # ends like `.txt`, unless that is in a `//` remark
_SCRIPT_MARKS = re.compile(r"[\n|\[]")


def chosen_workout(argument: str, state: Path, now: datetime | None, number: int = 1) -> Workout:
    """Of a file that holds several, today's or else the first. `number` is that of its reading."""
    place, readings = _readings(argument, state)
    reading = _todays(argument, readings, now) or readings[0]
    if isinstance(reading, Workout):
        reading = numbered_reading(reading, number)
    if isinstance(reading, Refusal):
        line = f", line {reading.error.line}" if reading.error.line else ""
        raise Refused(f"{place}{line}: {reading.error.text}")
    return reading


def _todays(file: str, readings: tuple[Reading, ...], now: datetime | None) -> Workout | None:
    if len(readings) < 2 or now is None:
        return None
    from appliance.library.workouts.entries import todays_of

    return todays_of([reading for reading in readings if isinstance(reading, Workout)], Path(file).name, now)


def _readings(argument: str, state: Path) -> tuple[str, tuple[Reading, ...]]:
    # Unlike Path's, these answer False for a text that is too long to be a file's name.
    if os.path.exists(argument) and not os.path.isdir(argument):  # noqa: PTH110, PTH112
        path = Path(argument)
        return argument, read_file(plain(path.name), read_bytes(path, most_bytes(path.name)))
    if found := find_workout(state, argument):
        return argument, (found,)
    text = argument.encode(errors="replace").decode()  # bytes that were no text cannot be saved
    readings = read_text(text, "Workout")
    if _FILE_NAME.fullmatch(argument) or _is_only_a_name(readings[0], argument):
        raise Refused(
            f"{argument[:80]!r} is no file, no name in the library (see `gymwall list`) "
            "and no workout's text, such as 'AMRAP 12'."
        )
    return "The workout's text", readings


def _is_only_a_name(reading: Reading, text: str) -> bool:
    """A misspelt name reads as one bare movement, or as a title with nothing under it."""
    if not text.strip() or _SCRIPT_MARKS.search(text):
        return False
    if isinstance(reading, Refusal):
        return reading.error.line is None
    first, *others = reading.parts[0].statements
    return not others and first == Step(first.line, first.label)
