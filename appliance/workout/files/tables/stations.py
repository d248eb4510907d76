"""Rows of stations: which of them go round together, and under what clock. `steps` writes each row."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from appliance.workout.files.document import Cell, Doubt, Line, Row
from appliance.workout.files.tables.cells import NAMES_A_CLOCK, CellRole, filled, row_text
from appliance.workout.files.tables.columns import Columns
from appliance.workout.files.tables.lines import clock_line, named_lines, repeated
from appliance.workout.files.tables.steps import step_lines

_RUNS_ONCE = re.compile(r"warm|cool|stretch|finisher", re.IGNORECASE)
_ZERO = re.compile(r"0?0(:00)*")


class _Circuit(Struct):
    rounds: Cell | None
    rows: list[Row]


def station_lines(columns: Columns, rows: list[Row]) -> list[Line]:
    doubts = _unclear_lists(columns, rows)
    rows = [single for row in rows if filled(row) for single in _an_exercise_a_row(columns, row)]
    if not rows:
        return []
    if not columns.having(CellRole.WORK):
        if NAMES_A_CLOCK.search(form := columns.text(rows[0], CellRole.FORMAT)):
            return _under_clock(columns, rows, form)
        if len(rows) > 1 and _ZERO.fullmatch(columns.text(rows[0], CellRole.TIME)):
            return _on_running_clock(columns, rows)
    circuits = _circuits(columns, rows)
    lines = [line for circuit in circuits for line in _circuit_lines(columns, circuit)]
    return [*lines, *doubts, *_unclear_rounds(circuits), *_setting(columns, rows, CellRole.CAP)]


def _an_exercise_a_row(columns: Columns, row: Row) -> Iterator[Row]:
    """A row may list a whole circuit, in one cell or under `Station 1`, `Station 2`. Each has its work and rest."""
    places = [column.at for column in columns.having(CellRole.EXERCISE)]
    exercises = [line for cell in filled([row[at] for at in places]) for line in cell.text.split("\n") if line]
    if len(exercises) < 2 or len(filled(row)) == 1:
        yield row
        return
    remarks = [column.at for column in columns.having(CellRole.REMARK)]
    for number, exercise in enumerate(exercises):
        emptied = places + remarks * (number > 0)
        yield [Cell(exercise * (at == places[0])) if at in emptied else cell for at, cell in enumerate(row)]


def _unclear_lists(columns: Columns, rows: list[Row]) -> list[Line]:
    """Where only one row has two lines, they may be one long name."""
    lists = [text for row in rows if len(filled(row)) > 1 and "\n" in (text := columns.text(row, CellRole.EXERCISE))]
    if len(lists) == 1 and lists[0].count("\n") == 1 and len(rows) > 1:
        name = " ".join(lists[0].split())[:40]
        return [Doubt(f'"{name}" is on two lines, and is taken as two stations. If it is one, put it on one line.')]
    return []


def _under_clock(columns: Columns, rows: list[Row], form: str) -> list[Line]:
    """The time beside `AMRAP` is the whole piece's, unless the rows have times that differ."""
    times = {columns.text(row, CellRole.TIME) for row in rows} - {""}
    own = (CellRole.CAP, CellRole.TIME) if times == {columns.text(rows[0], CellRole.TIME)} else (CellRole.CAP,)
    time, doubts = columns.time(rows[0], *own, of_a_piece=True)
    steps = (line for row in rows for line in step_lines(columns.without(*own), row))
    return ["", clock_line(form, time, columns.text(rows[0], CellRole.ROUNDS)), *doubts, *steps]


def _on_running_clock(columns: Columns, rows: list[Row]) -> list[Line]:
    """Times that begin at 0:00 say when each row starts."""
    lines: list[Line] = []
    for row in rows:
        time, doubts = columns.time(row, CellRole.TIME, of_a_piece=True)
        if time or row is rows[0]:
            lines.append(f"At {time or '0:00'}")
        lines += [*doubts, *step_lines(columns.without(CellRole.TIME), row)]
    return lines


def _circuits(columns: Columns, rows: list[Row]) -> list[_Circuit]:
    """Rows go round together if they have the same rounds, or if only the first has any. Sets are each row's own."""
    role = CellRole.ROUNDS if columns.having(CellRole.ROUNDS) else CellRole.SETS
    counts = [columns.field(row, role)[1] for row in rows]
    each_has_its_own = any(one and other and one is not other for one, other in pairwise(counts))
    has_merged_counts = any(one and one is other for one, other in pairwise(counts))
    circuits: list[_Circuit] = []
    for row, count in zip(rows, counts, strict=True):
        last = circuits[-1].rounds if circuits else None
        if count is last or last is None or role is CellRole.SETS:
            goes_on = count is not None and count is last  # a merged cell
        elif count:
            goes_on = count.text == last.text and each_has_its_own and not has_merged_counts
        else:
            is_apart = _RUNS_ONCE.search(columns.text(row, CellRole.EXERCISE)) or len(filled(row)) == 1
            goes_on = not (each_has_its_own or is_apart)
        if goes_on:
            circuits[-1].rows.append(row)
        else:
            circuits.append(_Circuit(count, [row]))
    return circuits


def _unclear_rounds(circuits: list[_Circuit]) -> list[Line]:
    """An empty cell of rounds, in a table where some rows go round alone."""
    counted = [circuit for circuit in circuits if circuit.rounds]
    uncounted = [row for each in counted for row in each.rows if each.rounds and each.rounds.text not in _texts(row)]
    if uncounted and any(len(circuit.rows) == 1 for circuit in counted):
        text = row_text(uncounted[0])[:40]
        return [Doubt(f'"{text}" has no rounds, and goes round with the row above. Give each row its rounds.')]
    return []


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row]


def _circuit_lines(columns: Columns, circuit: _Circuit) -> list[Line]:
    if not columns.having(CellRole.ROUNDS):
        if len(circuit.rows) == 1:
            return step_lines(columns, circuit.rows[0])
        columns = columns.without(CellRole.SETS)
    lines = [line for row in circuit.rows for line in step_lines(columns, row)]
    lines += _setting(columns, circuit.rows, CellRole.ROUND_REST)
    return repeated(circuit.rounds.text if circuit.rounds else "", "rounds", lines)


def _setting(columns: Columns, rows: list[Row], role: CellRole) -> list[Line]:
    """What any one of the rows says for them all."""
    for row in rows:
        name, cell = columns.field(row, role)
        if cell:
            return named_lines(name, cell.text)
    return []
