"""What each column under a header holds, going by its name and then by its cells."""

import re
from itertools import pairwise

from msgspec import Struct

from appliance.workout.files.document import Cell, Doubt, Row
from appliance.workout.files.tables.cells import (
    NAMES_A_CLOCK,
    NOTHING,
    TIME_OF_DAY,
    CellRole,
    filled,
    has_time,
    is_remark,
    role_of,
    unit_of,
)
from appliance.workout.files.tables.times import time_in

HOLDS_TEXT = (CellRole.TEXT, CellRole.SECTION, CellRole.CLASS)
_UNIT = re.compile(r"[(\[]?(s|secs?|seconds|mins?|minutes|kg|lbs?|m|%|mm:ss|reps|x|#|-)[)\]]?", re.IGNORECASE)
_SLOT_NUMBER = re.compile(r"\d\d?([,&/ -]+\d\d?)*|odd|even", re.IGNORECASE)
_HOUR = re.compile(r"([5-9]|0[5-9]|1\d|2[0-2]):[0-5][05]")
_COUNTED = {"interval": CellRole.WORK, "set": CellRole.SETS, "round": CellRole.ROUNDS}
_WORK = re.compile(r"\d\w* +[A-Za-z]{3}|\d ?x ?\d")


class Column(Struct):
    at: int
    name: str
    role: CellRole


class Columns(Struct, frozen=True):
    all: list[Column]
    are_stations: bool  # a row is one exercise, not one workout

    def having(self, *roles: CellRole) -> list[Column]:
        return [column for column in self.all if column.role in roles]

    def field(self, row: Row, *roles: CellRole) -> tuple[str, Cell | None]:
        """The first filled cell in a column of such a role, with that column's name."""
        found = ((c.name, row[c.at]) for c in self.all if c.role in roles and not NOTHING.fullmatch(row[c.at].text))
        return next(found, ("", None))

    def text(self, row: Row, *roles: CellRole) -> str:
        cell = self.field(row, *roles)[1]
        return cell.text if cell else ""

    def time(self, row: Row, *roles: CellRole, of_a_piece: bool = False) -> tuple[str, list[Doubt]]:
        name, cell = self.field(row, *roles)
        return time_in(cell.text, name, of_a_piece=of_a_piece) if cell else ("", [])

    def without(self, *roles: CellRole) -> "Columns":
        return Columns([column for column in self.all if column.role not in roles], self.are_stations)


def is_units(row: Row) -> bool:
    return bool(filled(row)) and all(_UNIT.fullmatch(cell.text) for cell in filled(row))


def columns_of(header: Row, rows: list[Row]) -> Columns:
    names = [" ".join(cell.text.split()) for cell in header]
    if rows and is_units(rows[0]):
        names = [
            f"{name} ({unit.text.strip('()[]')})" if unit.text else name
            for name, unit in zip(names, rows[0], strict=True)
        ]
        rows = rows[1:]
    texts = [[row[at].text for row in rows if not NOTHING.fullmatch(row[at].text)] for at in range(len(header))]
    columns = [Column(at, name, _role(name, texts[at])) for at, name in enumerate(names) if texts[at]]
    are_stations = _are_stations(columns, texts)
    if are_stations:
        _settle_stations(columns, texts)
    else:
        _settle_workouts(columns)
    return Columns(columns, are_stations)


def _are_stations(columns: list[Column], texts: list[list[str]]) -> bool:
    roles = {column.role for column in columns}
    workouts = [text for column in columns if column.role in HOLDS_TEXT for text in texts[column.at]]
    exercises = [text for column in columns if column.role is CellRole.EXERCISE for text in texts[column.at]]
    if any(map(NAMES_A_CLOCK.search, workouts)) and not (CellRole.WORK in roles and exercises):
        return False
    if CellRole.WORK in roles:
        return True
    if any("\n" in text for text in exercises or workouts):
        return False
    is_a_plan_of_parts = CellRole.LABEL in roles and workouts
    return bool(
        exercises
        or roles & {CellRole.REST, CellRole.SETS, CellRole.AMOUNT}
        or (CellRole.TIME in roles and not is_a_plan_of_parts)
    )


def _role(name: str, texts: list[str]) -> CellRole:
    role = role_of(name)
    are_numbers = all(map(_SLOT_NUMBER.fullmatch, texts))
    match role:
        case CellRole.EXERCISE if are_numbers:
            return CellRole.ORDER
        case CellRole.TIME if unit_of(name) == "min" and are_numbers and _count_up(texts):
            return CellRole.ORDER
        case CellRole.TIME if name.lower() == "time" and any(map(TIME_OF_DAY.search, texts)):
            return CellRole.LABEL
        case CellRole.TIME if name.lower() == "time" and _are_hours(texts):
            return CellRole.UNKNOWN
        case CellRole.ORDER if texts[0].isdecimal() and texts[0] != "1":
            return _COUNTED.get(name.lower(), role)
        case CellRole.ORDER if all(map(has_time, texts)):
            return CellRole.WORK
        case CellRole.FORMAT if not any(map(NAMES_A_CLOCK.search, texts)):
            return CellRole.UNKNOWN if any(map(has_time, texts)) else CellRole.LABEL
        case CellRole.WORK if any("\n" in text or NAMES_A_CLOCK.search(text) for text in texts):
            return CellRole.TEXT
        case CellRole.LABEL if any("\n" in text and has_time(text) for text in texts):
            return CellRole.TEXT
        case CellRole.REMARK if not all(is_remark(name, text) for text in texts):
            return CellRole.SECTION
        case CellRole.UNKNOWN if any(NAMES_A_CLOCK.search(text) or _WORK.search(text) for text in texts):
            return CellRole.SECTION
    return role


def _are_hours(texts: list[str]) -> bool:
    """A class's plan by the time of day: 9:00, 9:10, 9:25."""
    times = [text.zfill(5) for text in texts if _HOUR.fullmatch(text)]
    return len(times) == len(texts) > 2 and times == sorted(set(times)) and any(time[3:] != "00" for time in times)


def _count_up(texts: list[str]) -> bool:
    """As minutes that take turns do: 1, 2, 3, or odd and even."""
    firsts = [int(re.split(r"\D", text)[0] or 0) for text in texts]
    return len(texts) > 1 and (not any(firsts) or (firsts[0] == 1 and all(a < b for a, b in pairwise(firsts))))


def _settle_stations(columns: list[Column], texts: list[list[str]]) -> None:
    """One column names the exercise, whatever it is called."""
    exercise = next((column for column in columns if column.role is CellRole.EXERCISE), None)
    for roles in (HOLDS_TEXT, (CellRole.UNKNOWN,), (CellRole.LABEL,), (CellRole.ORDER,)):
        worded = [c for c in columns if c.role in roles and all(re.search("[A-Za-z]{3}", text) for text in texts[c.at])]
        exercise = exercise or next(iter(worded[::-1] if roles == (CellRole.LABEL,) else worded), None)
    for column in columns:
        if column is exercise or (column.role is CellRole.EXERCISE and column.name[-1].isdigit()):
            column.role = CellRole.EXERCISE
        elif column.role is CellRole.TEXT and exercise and column.at < exercise.at:
            column.role = CellRole.LABEL
        elif column.role is CellRole.TEXT and not any(text[0].isdigit() for text in texts[column.at]):
            column.role = CellRole.REMARK
        elif column.role is CellRole.TEXT:
            column.role = CellRole.AMOUNT
        elif column.role in (*HOLDS_TEXT, CellRole.EXERCISE):
            column.role = CellRole.UNKNOWN
        elif column.role is CellRole.LABEL and role_of(column.name) is CellRole.FORMAT:
            column.role = CellRole.REMARK


def _settle_workouts(columns: list[Column]) -> None:
    """With no column that is called the workout, any that has words may hold it."""
    has_text = any(column.role is CellRole.TEXT for column in columns)
    for column in columns:
        if column.role is CellRole.EXERCISE:
            column.role = CellRole.LABEL if has_text else CellRole.TEXT
    if not any(column.role in HOLDS_TEXT for column in columns):
        for column in columns:
            if column.role is CellRole.UNKNOWN:
                column.role = CellRole.SECTION
