"""Phrases as the lines that were typed: in reading order, with blank lines, and without the breaks of wrapping."""

import re
from itertools import groupby, pairwise
from statistics import median_low

from appliance.workout.files.document import Block, Doubt, table_of
from appliance.workout.files.pages.shapes import Area, DrawnPage, TextRun, around

_UNFINISHED = re.compile(
    r"(\b(a|an|and|as|at|between|by|each|every|for|in|of|on|or|the|then|to|with|x)|[,@&+/(-])$", re.IGNORECASE
)
_A_UNIT = re.compile(
    r"(min(ute)?s?|sec(ond)?s?|rounds?|sets?|reps?|time|cap|x ?\d+)\b(?! ?\d)|(AMRAP|EMOM)$", re.IGNORECASE
)
WIDE_GAP = "\t"
_ONE_COLUMN, _TWO_COLUMNS = 0.68, 0.31  # of the page's width: the least room that a line is likely to have had
_OUT_OF_ORDER = Doubt(
    "The text of this page is in boxes, and may be read in the wrong order. Check its lines.", everywhere=True
)


def prose_blocks(phrases: list[TextRun], page: DrawnPage) -> list[Block]:
    """A word processor draws its text in reading order, also in columns. A design program need not."""
    stacks = _stacks(_whole_lines(phrases))
    boxes = [around(line.box for line in stack) for stack in stacks]
    in_order = all(
        after.left >= before.left + before.width / 2 or after.top >= before.bottom for before, after in pairwise(boxes)
    )
    lines: list[str] = []
    if not in_order:
        stacks = _stacks(_in_reading_order([line for stack in stacks for line in stack]))
    for stack in stacks:
        widest = around(line.box for line in stack).width
        lines += typed_lines(stack, max(widest, page.box.width * (_ONE_COLUMN if len(stacks) == 1 else _TWO_COLUMNS)))
    blocks: list[Block] = []
    for has_cells, group in groupby(lines, lambda line: WIDE_GAP in line):
        run = list(group)
        blocks += [table_of(line.split(WIDE_GAP) for line in run)] if has_cells else run
    return blocks + [_OUT_OF_ORDER] * (not in_order and len(stacks) > 1)


def typed_lines(phrases: list[TextRun], width: float) -> list[str]:
    """Of one column or cell, which is that wide."""
    rows = _whole_lines(phrases)
    steps = [after.box.top - before.box.top for before, after in pairwise(rows)]
    wraps = [_is_wrapped(before, after, width) for before, after in pairwise(rows)]
    usual = median_low([step for step, wrap in zip(steps, wraps, strict=True) if not wrap] or [0])
    lines = [row.text.strip() for row in rows[:1]]
    for row, step, wrap in zip(rows[1:], steps, wraps, strict=True):
        if wrap:
            lines[-1] += ("" if re.search(r"\w-$", lines[-1]) else " ") + row.text.strip()
        else:
            lines += [""] * (step > min(usual * 1.6, row.box.height * 3)) + [row.text.strip()]
    return lines


def by_line(phrases: list[TextRun]) -> list[list[TextRun]]:
    """Going only by where they stand."""
    lines: list[list[TextRun]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.middle):
        if not (lines and lines[-1][0].box.is_level_with(phrase.box)):
            lines.append([])
        lines[-1].append(phrase)
    return [sorted(line, key=lambda phrase: phrase.box.left) for line in lines]


def from_the_top(phrases: list[TextRun]) -> list[TextRun]:
    return [phrase for line in by_line(phrases) for phrase in line]


def _whole_lines(phrases: list[TextRun]) -> list[TextRun]:
    """Phrases that follow one another along a line, as after a bullet or a tab."""
    lines: list[TextRun] = []
    for phrase in phrases:
        if lines and lines[-1].box.is_level_with(phrase.box) and phrase.box.left > lines[-1].box.left:
            is_wide = phrase.box.left - lines[-1].box.right > phrase.box.height * 2
            joint = WIDE_GAP if is_wide and len(lines[-1].text.strip()) > 2 else " "
            lines[-1] = TextRun(f"{lines[-1].text.rstrip()}{joint}{phrase.text}", around((lines[-1].box, phrase.box)))
        else:
            lines.append(phrase)
    return lines


def _stacks(lines: list[TextRun]) -> list[list[TextRun]]:
    """A new one begins wherever the text goes back up the page."""
    stacks: list[list[TextRun]] = []
    for line in lines:
        if not stacks or line.box.middle < stacks[-1][-1].box.middle:
            stacks.append([])
        stacks[-1].append(line)
    return stacks


def _in_reading_order(lines: list[TextRun]) -> list[TextRun]:
    """Column by column where a gutter runs the whole way down; else the top line, and then the rest likewise."""
    ordered: list[TextRun] = []
    lines = sorted(lines, key=lambda line: line.box.top)
    while lines and len(columns := columns_among([line.box for line in lines])) == 1:
        ordered.append(lines.pop(0))
    for column in columns if lines else []:
        ordered += [line for line in lines if column.shares_a_column_with(line.box)]
    return ordered


def columns_among(boxes: list[Area]) -> list[Area]:
    columns: list[Area] = []
    for box in sorted(boxes, key=lambda box: box.left):
        if columns and box.left < columns[-1].right:
            columns[-1] = around((columns[-1], box))
        else:
            columns.append(box)
    return columns


def _is_wrapped(line: TextRun, below: TextRun, width: float) -> bool:
    """The next word would not have fitted, and the words themselves run on."""
    text, more = line.text.strip(), below.text.strip()
    word = below.box.width * (len(more.split()[0]) + 2) / len(more)
    if line.box.width + word < width or below.box.top - line.box.top > line.box.height * 1.6:
        return False
    has_its_unit_below = (text[-1].isdigit() or text.lower().endswith(("min", "minute"))) and _A_UNIT.match(more)
    has_open_bracket = text.count("(") > text.count(")")
    return bool(_UNFINISHED.search(text) or has_its_unit_below or more[0].islower() or has_open_bracket)
