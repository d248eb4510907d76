"""Divides pages into prose and tables, and joins a table that goes on overleaf."""

import re
from collections import Counter
from itertools import pairwise

from appliance.workout.files.document import Block, Doubt, Row, Table
from appliance.workout.files.pages import ruled, unruled
from appliance.workout.files.pages.prose import prose_blocks
from appliance.workout.files.pages.shapes import Area, DrawnPage, TextRun
from appliance.workout.files.tables.cells import CellRole, has_time, role_of, row_text
from appliance.workout.files.tables.headings import day_in, is_day_row

_PRINTERS_MARK = re.compile(r"page ?\d+( ?(of|/) ?\d+)?|sheet ?\d+|(https?|file)://\S+", re.IGNORECASE)
_MARGIN = 0.1  # of the page's height
_FULL = 0.75  # a table that ends below this share of the page may have been cut by its edge
_UNSURE_ROWS = Doubt(f"This PDF's table has no borders, so its rows may be mixed up. {unruled.ADVICE}", everywhere=True)


def blocks_on(pages: list[DrawnPage]) -> list[Block]:
    _drop_margins(pages)
    arrangement = _Arrangement()
    for page in pages:
        arrangement.add(page)
    return arrangement.blocks


class _Arrangement:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        # Of the last table: the left edges of its ruled columns or else its unruled ones, and if it fills its page.
        self._lefts: list[float] = []
        self._columns: list[Area] = []
        self._was_cut = False

    def add(self, page: DrawnPage) -> None:
        rest = page.phrases
        for grid in ruled.grids_on(page):
            taken = {phrase for phrases in grid.cells.values() for phrase in phrases}
            self._add_unruled([p for p in rest if p not in taken and p.box.middle < grid.box.top], page)
            rest = [p for p in rest if p not in taken and p.box.middle >= grid.box.top]
            self._add_ruled(grid, page)
        self._add_unruled(rest, page)
        self.blocks += page.doubts

    def _add_ruled(self, grid: ruled.Grid, page: DrawnPage) -> None:
        lefts = ruled.edges(box.left for box in grid.cells)
        has_same_columns = len(ruled.edges([*lefts, *self._lefts])) == len(self._lefts)
        self._lefts, self._columns = self._lefts if has_same_columns else lefts, []
        self._add_table(ruled.rows_of(grid.cells, self._lefts), has_same_columns, grid.box.bottom, page)

    def _add_unruled(self, phrases: list[TextRun], page: DrawnPage) -> None:
        headers = unruled.headers_among(phrases)
        tops = [min(heading.box.top for heading in header) for header in headers]
        above = [phrase for phrase in phrases if not tops or phrase.box.middle < tops[0]]
        if self._columns and self._was_cut and unruled.goes_on(self._columns, above):
            self._add_rows([], above, page)
        else:
            self.blocks += prose_blocks(above, page)
        for header, (top, bottom) in zip(headers, pairwise([*tops, float("inf")]), strict=True):
            body = [phrase for phrase in phrases if top <= phrase.box.middle < bottom and phrase not in header]
            self._lefts, self._columns = [], unruled.columns_under(header, body)
            self._add_rows(header, body, page)

    def _add_rows(self, header: list[TextRun], body: list[TextRun], page: DrawnPage) -> None:
        body, below = unruled.inside(self._columns, body)
        top, _ = unruled.rows_in(self._columns, header, page)
        rows, is_sure = unruled.rows_in(self._columns, body, page, has_labels=not (top and day_in(top[0][0].text)))
        self._add_table([*top, *rows], True, max((phrase.box.bottom for phrase in body), default=0), page)
        if not is_sure:
            self.blocks.insert(0, _UNSURE_ROWS)
        self.blocks += prose_blocks(below, page)

    def _add_table(self, rows: list[Row], has_same_columns: bool, bottom: float, page: DrawnPage) -> None:
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Table) and last.rows and rows and has_same_columns and self._was_cut:
            is_repeated = any(row_text(rows[0]) == row_text(row) for row in last.rows[:3])
            last.rows.extend(rows[is_repeated and not _begins_a_week(rows, last.rows) :])
        else:
            self.blocks.append(Table(rows))
        self._was_cut = bottom > page.box.top + page.box.height * _FULL


def _begins_a_week(rows: list[Row], before: list[Row]) -> bool:
    """A page that repeats the days at its top may go on with the same week, but not with the same labels."""
    labels = [row[0].text for row in before[1:3] if row[0].text]
    return is_day_row(rows[0]) and any(row[0].text in labels for row in rows[1:2])


def _drop_margins(pages: list[DrawnPage]) -> None:
    """Page numbers, and what stands in the same place in the margin of every page."""

    def in_margin(page: DrawnPage) -> list[TextRun]:
        margin = page.box.height * _MARGIN
        return [p for p in page.phrases if not page.box.top + margin < p.box.middle < page.box.bottom - margin]

    seen = Counter((phrase.text, round(phrase.box.top)) for page in pages for phrase in in_margin(page))
    for number, page in enumerate(pages, 1):
        page_number = re.compile(rf"-? ?{number} ?(-|(of|/) ?{len(pages)})?")
        for phrase in in_margin(page):
            text = phrase.text.strip()
            repeats = 1 < len(pages) == seen[phrase.text, round(phrase.box.top)]
            may_matter = has_time(text) or day_in(text) or text[0].isdigit() or role_of(text) is not CellRole.UNKNOWN
            is_alone = sum(phrase.box.is_level_with(other.box) for other in page.phrases) == 1
            is_number = page_number.fullmatch(text) and (is_alone or not text.isdecimal())
            if is_number or _PRINTERS_MARK.fullmatch(text) or (repeats and is_alone and not may_matter):
                page.phrases.remove(phrase)
