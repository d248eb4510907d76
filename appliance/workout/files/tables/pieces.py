"""One day's rows as lines. Under a header, a row is a whole piece or one of its stations."""

import re
from collections.abc import Iterator
from itertools import pairwise

from appliance.workout.files.document import EMPTY, Cell, Line, Row
from appliance.workout.files.tables.cells import (
    NAMES_A_CLOCK,
    NOTHING,
    CellRole,
    filled,
    has_time,
    is_header,
    role_of,
    row_text,
)
from appliance.workout.files.tables.columns import HOLDS_TEXT, Column, Columns, columns_of, is_units
from appliance.workout.files.tables.lines import FOR_TIME, SETTINGS, clock_line, heading, named_lines, remarks
from appliance.workout.files.tables.loose import loose_lines, row_lines
from appliance.workout.files.tables.stations import station_lines
from appliance.workout.files.tables.times import is_time

_TOTAL = re.compile(r"(grand |sub)?totals?( time| duration)?:?|sum", re.IGNORECASE)


def lines_of(rows: list[Row], header: Row | None = None) -> list[Line]:
    """`header` is the one that a day further up the table left in force."""
    rows = [header, *rows] if header else _upright(rows)
    tops = [index for index, row in enumerate(rows) if row is header or is_header(row)]
    if not tops:
        return loose_lines(rows)
    lines = [line for row in rows[: tops[0]] for line in _title_lines(row)]
    for top, end in pairwise([*tops, len(rows)]):
        body = rows[top + 1 : end]
        titles = _titles_at_end(body) if end < len(rows) else []
        for left, right in _side_by_side(rows[top]):
            lines += _under_header(rows[top][left:right], [row[left:right] for row in body[: len(body) - len(titles)]])
        lines += [line for row in titles for line in _title_lines(row, begins_a_part=True)]
    return lines


def _upright(rows: list[Row]) -> list[Row]:
    """Turns a table whose stations run across, with Work and Rest down the side."""
    wide = [index for index, row in enumerate(rows) if len(filled(row[1:])) > 1]
    body = rows[wide[0] : wide[-1] + 1] if wide else []
    side = [row[0] for row in body]
    if not (is_header(side) and CellRole.WORK in (role_of(cell.text) for cell in side)):
        return rows
    turned = [list(column) for column in zip(*body, strict=True)]
    return [*rows[: wide[0]], *turned, *(_as_wide(row, len(body)) for row in rows[wide[-1] + 1 :])]


def _as_wide(row: Row, width: int) -> Row:
    return [*filled(row), *[EMPTY] * width][:width]


def _side_by_side(header: Row) -> list[tuple[int, int]]:
    """The columns of each table, where a header begins over again to the right."""
    names = [cell.text.lower() for cell in header]
    first = next((name for name in names if name), "")
    starts = [at for at, name in enumerate(names) if name == first and not (at and names[at - 1] == first)]
    return list(pairwise([0, *starts[1:], len(header)]))


def _title_lines(row: Row, begins_a_part: bool = False) -> list[Line]:
    text = row_text(row)
    if has_time(text) or _is_setting(row):
        return [*[""] * begins_a_part, *row_lines(row, [])]
    return heading(text) if begins_a_part or role_of(text) is CellRole.SECTION else remarks("", text)


def _titles_at_end(body: list[Row]) -> list[Row]:
    """The rows above the next header that belong to it: those after an empty row, or else one lone cell."""
    count = next(
        (n for n, row in enumerate(reversed(body)) if len(filled(row)) > 1 and not _is_setting(row)), len(body)
    )
    tail = body[len(body) - count :]
    gap = next((index for index, row in enumerate(tail) if not filled(row)), None)
    return tail[gap:] if gap is not None else [row for row in tail[-1:] if len(filled(row)) == 1]


def _is_setting(row: Row) -> bool:
    """`Rounds | 3`, which holds for the whole table. `Rest | 30` is one of its stations."""
    cells = filled(row)
    return len(cells) == 2 and role_of(cells[0].text) in SETTINGS and cells[1].text[0] in "0123456789:"


def _under_header(header: Row, body: list[Row]) -> list[Line]:
    body = [row for row in body if not (filled(row) and _TOTAL.fullmatch(filled(row)[0].text))]
    settings = [
        row for row in body if _is_setting(row) and role_of(filled(row)[0].text) not in (CellRole.WORK, CellRole.REST)
    ]
    body = [row for row in body if row not in settings]
    columns = columns_of(header, [row for row in body if len(filled(row)) > 1] or body)
    if not columns.are_stations:  # so a lone cell is a workout, and no title among the rows
        columns = columns_of(header, body)
    body = body[1:] if body and is_units(body[0]) else body
    counts = [row for row in settings if role_of(filled(row)[0].text) in (CellRole.ROUNDS, CellRole.SETS)]
    lines = [line for row in counts for line in row_lines(row, [])]
    texts = columns.having(*HOLDS_TEXT)
    if any(column.role is CellRole.CLASS for column in texts):  # each class's whole day, one class after another
        others = [column for column in columns.all if column not in texts]
        for column in texts:
            alone = Columns([*others, Column(column.at, "", CellRole.TEXT)], are_stations=False)
            lines += [*heading(column.name), *_pieces(alone, body)]
    else:
        lines += _pieces(columns, body)
    return lines + [line for row in settings if row not in counts for line in row_lines(row, [])]


def _pieces(columns: Columns, body: list[Row]) -> list[Line]:
    lines: list[Line] = []
    for labels, rows in _split(columns, body):
        piece = station_lines(columns, rows) if columns.are_stations else _workout_lines(columns, rows)
        lines += [*(line for label in labels for line in heading(label)), *piece]
    return lines


def _split(columns: Columns, body: list[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """A piece begins where a label or the format changes. An empty cell is the same as the one above it."""
    marks = columns.having(CellRole.LABEL, CellRole.FORMAT)
    current = [""] * len(marks)
    labels: list[str] = []
    rows: list[Row] = []
    for row in body:
        texts = [row[column.at].text for column in marks]
        changed = next((at for at, text in enumerate(texts) if text and text != current[at]), None)
        if changed is not None:
            yield labels, rows
            current[changed:] = texts[changed:]
            labels = [
                text for c, text in zip(marks[changed:], texts[changed:], strict=True) if c.role is CellRole.LABEL
            ]
            labels, rows = list(dict.fromkeys(labels)), []
        rows.append(row)
    yield labels, rows


def _workout_lines(columns: Columns, rows: list[Row]) -> list[Line]:
    lines: list[Line] = []
    for column in columns.having(*HOLDS_TEXT):
        name = column.name
        for cell in _cells(rows, column):
            lines += named_lines(name, cell.text) if cell.text else [""]
            name = "" if cell.text else name
    text = "\n".join(line for line in lines if isinstance(line, str))
    lines = [*_clock_from_columns(columns, rows[0], text), *_trimmed(lines)] if rows else []
    for column in columns.all:
        if column.role not in (*HOLDS_TEXT, CellRole.LABEL, CellRole.FORMAT, CellRole.TIME, CellRole.ROUNDS):
            is_setting = column.role in SETTINGS and not (column.role is CellRole.CAP and "cap" in text.lower())
            said = dict.fromkeys(cell.text for cell in _cells(rows, column) if cell.text)
            lines += [line for each in said for line in (named_lines if is_setting else remarks)(column.name, each)]
    return lines


def _cells(rows: list[Row], column: Column) -> list[Cell]:
    """A merged cell comes once, in its first column."""
    cells = [row[column.at] for row in rows if not row[column.at].text or row[column.at] not in row[: column.at]]
    kept = [cell for cell, above in zip(cells, [None, *cells], strict=False) if cell is not above]
    return [Cell() if NOTHING.fullmatch(cell.text) else cell for cell in kept]


def _trimmed(lines: list[Line]) -> list[Line]:
    """So that a cap or a remark stays with its piece."""
    while lines and lines[-1] == "":
        lines.pop()
    return lines


def _clock_from_columns(columns: Columns, row: Row, text: str) -> list[Line]:
    """What the columns beside a workout say of its clock, unless its own text says so too."""
    form, rounds = columns.text(row, CellRole.FORMAT), columns.text(row, CellRole.ROUNDS)
    name, cell = columns.field(row, CellRole.TIME)
    time, doubts = columns.time(row, CellRole.TIME, of_a_piece=True)
    rounds = "" if re.search(r"rounds|rft|sets", text, re.IGNORECASE) else rounds
    word = NAMES_A_CLOCK.search(form)
    if word and word[0].lower() not in text.lower():
        return ["", clock_line(form, time, rounds), *doubts]
    lines = named_lines("Rounds", rounds) if rounds else []
    if time and FOR_TIME.search(text) and "cap" not in text.lower():
        return [*lines, f"Cap {time}", *doubts]
    if is_time(time) and not has_time(re.sub("(?i)rounds", "", text)):
        return [time, *doubts, *lines]
    return [*(remarks(name, cell.text) if cell else []), *lines]
