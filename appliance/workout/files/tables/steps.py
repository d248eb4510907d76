"""One station's row in script notation: its work, reps and load, its rest, and its sets."""

import re
from collections.abc import Iterator

from appliance.workout.files.document import Doubt, Line, Row
from appliance.workout.files.tables.cells import NAMES_A_CLOCK, NOTHING, CellRole, filled, has_time, role_of, unit_of
from appliance.workout.files.tables.columns import Columns
from appliance.workout.files.tables.lines import clock_line, heading, remarks, repeated
from appliance.workout.files.tables.retyped import as_range

_SETS_OF = re.compile(r"(\d\d?) ?[x×] ?(\d.*)", re.IGNORECASE)
_LADDER = re.compile(r"\d+([-,/] ?\d+){2,}")
_NUMBER = re.compile(r"[\d./]+")
_MEASURE = re.compile(r"m|km|cals?|calories|meters|metres|kg|lbs?|%")
_TIME_UNIT = re.compile(r"s|sec\w*|min\w*")
_EACH_SIDE = re.compile(r"(each|per) (side|leg|arm)", re.IGNORECASE)
_BLOCK = re.compile(r"(block|circuit|round|part|set|group) \w\w?:?", re.IGNORECASE)
_MOST_WORDS = 4  # of an exercise's name


def step_lines(columns: Columns, row: Row) -> list[Line]:
    exercise = " ".join(columns.text(row, CellRole.EXERCISE).split())
    cells = filled(row)
    if len(cells) == 1 and (not exercise or row.count(cells[0]) > 1 or _is_no_exercise(exercise)):
        return _lone_cell(cells[0].text)
    if NAMES_A_CLOCK.fullmatch(exercise):
        time, doubts = columns.time(row, CellRole.WORK, CellRole.TIME, of_a_piece=True)
        return ["", clock_line(exercise, time, ""), *doubts]
    work, doubts = columns.time(row, CellRole.WORK if columns.text(row, CellRole.WORK) else CellRole.TIME)
    sets, amount = _sets_and_amount(columns, row)
    side = columns.text(row, CellRole.REMARK) if _EACH_SIDE.fullmatch(columns.text(row, CellRole.REMARK)) else ""
    name = exercise or ("Work" if work or amount else "")
    step = " ".join(filter(None, (work, amount, name, side, _load(columns, row))))
    is_unmeasured = not (work or amount or doubts or re.search(r"\d", exercise))
    if is_unmeasured and role_of(exercise) is CellRole.REST and columns.text(row, CellRole.REST):
        step = ""
    elif is_unmeasured and exercise and columns.having(CellRole.WORK, CellRole.TIME):
        doubts = [Doubt(f'"{exercise}" has no time, so it lasts until NEXT. Give it a time or reps.')]
    rest, more_doubts = columns.time(row, CellRole.REST)
    slot = "" if work or sets else _slot(columns, row)
    lines: list[Line] = [slot + step] if step else []
    lines += [f"Rest {rest}", *doubts, *more_doubts] if rest else [*doubts, *more_doubts]
    return [*repeated(sets, "sets", lines), *_other_fields(columns, row)]


def _is_no_exercise(text: str) -> bool:
    is_heading = role_of(text) is CellRole.SECTION or _BLOCK.fullmatch(text)
    return bool(is_heading or has_time(text) or len(text.split()) > _MOST_WORDS)


def _lone_cell(text: str) -> list[Line]:
    """A section's name, a line such as `3 rounds`, or a remark."""
    if role_of(text) is CellRole.SECTION or _BLOCK.fullmatch(text):
        return heading(text)
    return [*text.split("\n")] if has_time(text) or text[0].isdigit() else remarks("", text)


def _sets_and_amount(columns: Columns, row: Row) -> tuple[str, str]:
    sets = as_range(columns.text(row, CellRole.SETS))
    filled_in = [column for column in columns.having(CellRole.AMOUNT) if not NOTHING.fullmatch(row[column.at].text)]
    amount = " ".join(_with_unit(as_range(row[column.at].text), column.name) for column in filled_in)
    if not sets and (found := _SETS_OF.fullmatch(amount)):
        return found[1], found[2]
    if sets and _LADDER.fullmatch(amount):
        return re.sub(r"[,/] ?", "-", amount), ""
    return sets, "max" if amount.upper() == "AMRAP" else amount


def _with_unit(text: str, name: str) -> str:
    unit = _MEASURE.fullmatch(unit_of(name))
    return f"{text} {unit[0]}".replace(" %", "%") if unit and _NUMBER.fullmatch(text) else " ".join(text.split())


def _load(columns: Columns, row: Row) -> str:
    name, cell = columns.field(row, CellRole.LOAD)
    return f"@ {_with_unit(cell.text, name)}" if cell else ""


def _slot(columns: Columns, row: Row) -> str:
    """`Min 2: ` or `Station 2: `, which makes rows with no time of their own take turns."""
    name, cell = columns.field(row, CellRole.ORDER)
    if not cell:
        return ""
    if cell.text.lower() in ("odd", "even"):
        return f"{cell.text}: "
    return {"min": f"Min {cell.text}: ", "sta": f"Station {cell.text}: "}.get(name.lower()[:3], "")


def _other_fields(columns: Columns, row: Row) -> Iterator[Line]:
    for column in columns.having(CellRole.REMARK, CellRole.UNKNOWN):
        text = row[column.at].text
        yield from remarks(column.name, text)
        if text and column.role is CellRole.UNKNOWN and (has_time(text) or _TIME_UNIT.fullmatch(unit_of(column.name))):
            yield Doubt(f'The column "{column.name}" is not on the clock. If it should be, call it Work or Rest.')
