"""Plain text. It is left as it is, but for a table with a row of headings: a sheet saved as text, or in Markdown."""

import csv
import re
from collections.abc import Iterator
from itertools import takewhile

from appliance.workout.files.document import Block, Cell, Doubt, Row, Table, table_of
from appliance.workout.files.tables.cells import is_header
from appliance.workout.files.tables.headings import day_in, is_day_row

_MARKDOWN_RULE = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?")
_GAP = re.compile(r" {3,}|\s*\|\s*|\t+")
_FENCE = "```"
_LINES_ABOVE = 12  # the most titles and empty rows above a saved sheet's headings
_LONGEST_HEADER = 600
_NOT_LINED_UP = Doubt(
    "These days stand side by side, but not in a table, so their workouts cannot be told apart. "
    "Put each day below the last, or save the sheet as .xlsx or .csv."
)


def blocks_in(text: str) -> list[Block]:
    lines = text.splitlines()
    blocks = _saved_sheet(lines) or list(_with_tables(lines))
    return [text] if all(isinstance(block, str) for block in blocks) else blocks


def _saved_sheet(lines: list[str]) -> list[Block] | None:
    """A spreadsheet gives every row the same number of cells, though an editor may trim tabs at the end."""
    for separator in "\t,;":
        if not any(_has_headings(line.split(separator)) for line in lines[:_LINES_ABOVE] if separator in line):
            continue
        body = (line.replace("\0", "") + "\n" for line in lines if not line.startswith(_FENCE))
        try:
            rows = list(csv.reader(body, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        top = next((index for index, row in enumerate(rows[:_LINES_ABOVE]) if _has_headings(row)), len(rows))
        widths = [len(row) for row in rows[top:] if "".join(row).strip()]
        is_even = len(set(widths)) == 1
        is_trimmed = separator == "\t" and widths and max(widths) == widths[0] and all(rows[top][1:])
        if len(widths) > 1 and (is_even or (is_trimmed and 2 * widths.count(1) < len(widths))):
            return [table_of(rows, tab="")]
    return None


def _with_tables(lines: list[str]) -> Iterator[Block]:
    index = 0
    while index < len(lines):
        line = lines[index]
        is_markdown = "|" in line and any(map(_MARKDOWN_RULE.fullmatch, lines[index + 1 : index + 2]))
        separator = "|" if is_markdown else "\t"
        if separator in line and (rows := _rows_from(lines, index, separator)):
            yield Table([rows[0], *rows[1 + is_markdown :]])
            index += len(rows)
            continue
        yield line
        if index + 1 < len(lines) and _are_days_side_by_side(line, lines[index + 1]):
            yield _NOT_LINED_UP
        index += 1


def _rows_from(lines: list[str], top: int, separator: str) -> list[Row]:
    """The table that begins at this line, if one does."""

    def cells(line: str) -> list[str]:
        return line.strip().removeprefix("|").removesuffix("|").split("|") if separator == "|" else line.split("\t")

    header = cells(lines[top])
    if not _has_headings(header):
        return []
    below = (cells(lines[index]) for index in range(top, len(lines)))
    rows = list(takewhile(lambda row: len(row) == len(header), below))
    return table_of(rows).rows if len(rows) > 1 else []


def _has_headings(texts: list[str]) -> bool:
    if sum(map(len, texts)) > _LONGEST_HEADER:
        return False
    row = [Cell(text.strip(' "*')) for text in texts]
    return is_day_row(row) or is_header(row)


def _are_days_side_by_side(line: str, below: str) -> bool:
    if len(line) > _LONGEST_HEADER or not ("\t" in line or "|" in line or "   " in line):
        return False
    days = [day_in(text) for text in _GAP.split(line.strip(" \t|"))]
    return sum(map(bool, days)) > 1 and is_day_row(list(map(Cell, days))) and bool(_GAP.search(below.strip()))
