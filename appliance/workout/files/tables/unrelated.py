"""A gym's other tables, which have days, times and the names of movements in them too."""

import re

from appliance.workout.files.document import Row
from appliance.workout.files.tables.cells import NAMES_A_CLOCK, TIME_OF_DAY, CellRole, NotAWorkoutError, role_of
from appliance.workout.files.tables.headings import day_in

_OF_RECORDS = re.compile(
    r"qty|quantity|stock|(unit )?price|cost|fees?|paid|balance|invoice|e-?mail|phone|address"
    r"|members?(hip)?|attendance|hours",
    re.IGNORECASE,
)
_HOUR = r"(0?[5-9]|1\d|2[0-2])[:.][0-5][05]"
_ONLY_HOURS = re.compile(rf"{_HOUR}( ?- ?{_HOUR})?")
_EVENING = re.compile(r"^(1[6-9]|2[0-2]):[0-5][05] ", re.MULTILINE)
_COUNTED = re.compile(r"^\d+(m|k|km)? (?![ap]m|min)[a-z]{3}|\d ?x ?\d|^\d\d?-\d+-\d", re.IGNORECASE | re.MULTILINE)
_OF_TRAINING = frozenset({CellRole.WORK, CellRole.REST, CellRole.SETS, CellRole.ROUNDS, CellRole.AMOUNT, CellRole.CAP})
_TOP_ROWS = 6


def check_related(rows: list[Row]) -> None:
    """Raises NotAWorkoutError for a timetable, a rota or a list of members or stock."""
    texts = {cell.text for row in rows for cell in row if cell.text}
    names = {cell.text.lower() for row in rows[:_TOP_ROWS] for cell in row}
    if any(map(_is_work, texts)) or not _OF_TRAINING.isdisjoint(map(role_of, names)):
        return
    if any(map(_OF_RECORDS.fullmatch, names)) and "exercise" not in names:
        raise NotAWorkoutError("This is a list of records, not a workout.")
    hours = [text for text in texts if TIME_OF_DAY.search(text) or _EVENING.search(text)]
    if "duration" not in names or "time" in names:
        hours += filter(_ONLY_HOURS.fullmatch, texts)
    if len(hours) > 1 and "0:00" not in texts and any(map(day_in, texts)):
        raise NotAWorkoutError("This is a timetable, not a workout. If its times are lengths, head them Duration.")


def _is_work(text: str) -> bool:
    """A class may be called Tabata, and last 45 min."""
    numbers = re.sub(rf"{TIME_OF_DAY.pattern}|^{_HOUR}|\b(30|45|60) ?min", "", text, flags=re.IGNORECASE)
    if "\n" in text and numbers == text and NAMES_A_CLOCK.search(text):
        return True
    return bool(_COUNTED.search(text) or (NAMES_A_CLOCK.search(text) and re.search(r"\d", numbers)))
