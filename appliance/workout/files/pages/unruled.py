"""Tables without borders. One begins at a line of headings, and the gutters below those divide its columns."""

from itertools import pairwise

from msgspec import Struct

from appliance.workout.files.document import EMPTY, Cell, Row, UnreadableFileError
from appliance.workout.files.pages.prose import WIDE_GAP, by_line, columns_among, from_the_top, typed_lines
from appliance.workout.files.pages.shapes import Area, DrawnPage, TextRun, around
from appliance.workout.files.tables.cells import CellRole, is_header, role_of
from appliance.workout.files.tables.headings import is_day_row, is_week

ADVICE = "Use the sheet or document that it was made from (.xlsx, .csv or .docx), or give the table borders."


class _Place(Struct):
    column: int
    phrases: list[TextRun]

    @property
    def box(self) -> Area:
        return around(phrase.box for phrase in self.phrases)


def headers_among(phrases: list[TextRun]) -> list[list[TextRun]]:
    headers: list[list[TextRun]] = []
    order = {phrase: index for index, phrase in enumerate(phrases)}
    for above, line in pairwise([[], *by_line(phrases)]):
        if len(line) < 2 or (headers and above is headers[-1]):
            continue
        row = as_row(line)
        if is_day_row(row):
            is_new = len(line) > 2 or _was_drawn_as_a_row(line, order, phrases)
        else:
            names_days = role_of(row[0].text) is CellRole.DAY or sum(is_week(cell.text) for cell in row) > 1
            is_new = (names_days or is_header(row)) and not (headers and is_day_row(as_row(headers[-1])))
            is_new = is_new and _was_drawn_as_a_row(line, order, phrases)
        headers += [line] * is_new
    return headers


def as_row(line: list[TextRun]) -> Row:
    return [Cell(phrase.text.strip()) for phrase in line]


def _was_drawn_as_a_row(line: list[TextRun], order: dict[TextRun, int], phrases: list[TextRun]) -> bool:
    """In two columns of prose, Monday and Thursday may be level, with the whole left column drawn between them."""
    first, second = line[:2]
    between = phrases[order[first] + 1 : order[second]]
    is_next = len(between) < 2 and order[second] > order[first]
    return is_next or not between or any(phrase.box.left >= second.box.left for phrase in between)


def columns_under(header: list[TextRun], phrases: list[TextRun]) -> list[Area]:
    headings = [heading.box for heading in header]
    labels = columns_among([phrase.box for phrase in phrases if phrase.box.right < headings[0].left])
    within = [p.box for p in phrases if sum(map(p.box.shares_a_column_with, [*headings, *labels])) < 2]
    columns: list[Area] = []
    for column in columns_among([*headings, *within]):
        headed = sum(map(column.shares_a_column_with, headings))
        if headed > 1:
            raise UnreadableFileError(f"The columns of the table in this PDF cannot be told apart. {ADVICE}")
        if headed or column.right < headings[0].left:
            columns.append(column)
        else:  # numbers stand at the right of a column, and its heading at the left
            columns[-1] = around((columns[-1], column))
    return columns


def rows_in(
    columns: list[Area], phrases: list[TextRun], page: DrawnPage, has_labels: bool = True
) -> tuple[list[Row], bool]:
    """Also whether it is sure where each row ends. It is if the cells were drawn row by row, as by a word processor."""
    rows = _as_drawn(columns, phrases, page)
    boxes = [around(place.box for place in row) for row in rows]
    is_sure = all(above.bottom < below.middle and above.bottom - below.top < 3 for above, below in pairwise(boxes))
    if not is_sure:
        rows = _by_height(_cells(columns, phrases))
        is_sure = not has_labels or all(_is_whole(row) for row in rows)
    table = [_row(places, columns) for places in rows]
    return table, is_sure and not any(WIDE_GAP in cell.text for row in table for cell in row)


def _is_whole(row: list[_Place]) -> bool:
    """It has a label of one line, and one cell in each column."""
    columns = [place.column for place in row]
    return any(place.column == 0 and len(place.phrases) == 1 for place in row) and len(set(columns)) == len(columns)


def _column_of(columns: list[Area], box: Area) -> int:
    covered = (at for at, column in enumerate(columns) if column.shares_a_column_with(box))
    return next(covered, max(sum(column.left < box.left for column in columns) - 1, 0))


def _as_drawn(columns: list[Area], phrases: list[TextRun], page: DrawnPage) -> list[list[_Place]]:
    rows: list[list[_Place]] = []
    for phrase in phrases:
        box, column = phrase.box, _column_of(columns, phrase.box)
        last = rows[-1][-1] if rows else None
        is_banner = last and (is_week(phrase.text) or is_week(last.phrases[-1].text))
        if (
            last
            and last.column == column
            and not is_banner
            and _is_same_cell(last.phrases[-1].box, box, len(rows[-1]) == 1, page)
        ):
            last.phrases.append(phrase)
        elif last and column > last.column and box.top < max(place.box.bottom for place in rows[-1]) - 1:
            rows[-1].append(_Place(column, [phrase]))
        else:
            rows.append([_Place(column, [phrase])])
    return rows


def _is_same_cell(above: Area, box: Area, is_first: bool, page: DrawnPage) -> bool:
    is_near = 0 < box.top - above.top < box.height * (2 if is_first else 3.5)
    is_divided = page.has_rule_across(above.bottom - 1, box.top + 2, box.left + 1)
    return above.is_level_with(box) or (is_near and not is_divided)


def _cells(columns: list[Area], phrases: list[TextRun]) -> list[_Place]:
    """The lines of one cell are drawn together, and are closer than those of two."""
    placed = [(_column_of(columns, phrase.box), phrase) for phrase in phrases]
    steps = [b.box.top - a.box.top if one == other else 0 for (one, a), (other, b) in pairwise(placed)]
    closest = min(
        (step for step, phrase in zip(steps, phrases, strict=False) if step > phrase.box.height / 2), default=0
    )
    cells: list[_Place] = []
    for (column, phrase), step in zip(placed, [0, *steps], strict=True):
        if not 0 < step < closest * 1.08:
            cells.append(_Place(column, []))
        cells[-1].phrases.append(phrase)
    return cells


def _by_height(cells: list[_Place]) -> list[list[_Place]]:
    """Each cell of a row overlaps the tallest, whether they are set at its top, middle or bottom."""
    rows: list[list[_Place]] = []
    bottom = float("-inf")
    for cell in sorted(cells, key=lambda cell: cell.box.top):
        if cell.box.top > bottom - cell.phrases[0].box.height / 3:
            rows.append([])
        rows[-1].append(cell)
        bottom = max(bottom, cell.box.bottom)
    return rows


def _row(places: list[_Place], columns: list[Area]) -> Row:
    row = [EMPTY] * len(columns)
    for at in {place.column for place in places}:
        phrases = [phrase for place in places if place.column == at for phrase in place.phrases]
        left = min(at, len(columns) - 2)  # the last column is taken to be as wide as the one before it
        width = max(columns[at].width, (columns[left + 1].left - columns[left].left) * 0.85)
        row[at] = Cell("\n".join(typed_lines(from_the_top(phrases), width)))
    return row


def inside(columns: list[Area], phrases: list[TextRun]) -> tuple[list[TextRun], list[TextRun]]:
    """The table's phrases, and the prose below it: past its last row, and past a gap."""
    bottom = max((phrase.box.bottom for phrase in phrases if phrase.box.left > columns[0].right), default=0)
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.top):
        is_cell = sum(map(phrase.box.shares_a_column_with, columns)) < 2
        if is_cell and phrase.box.top < bottom + phrase.box.height:
            bottom = max(bottom, phrase.box.bottom)
    return [p for p in phrases if p.box.middle < bottom], [p for p in phrases if p.box.middle >= bottom]


def goes_on(columns: list[Area], phrases: list[TextRun]) -> bool:
    """Whether the top of a page is more of the table."""
    places = [[at for at, column in enumerate(columns) if column.shares_a_column_with(p.box)] for p in phrases]
    return any(place[:1] not in ([], [0]) for place in places) and all(len(place) < 2 for place in places[:3])
