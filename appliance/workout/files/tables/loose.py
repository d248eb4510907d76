"""Rows with no header: a line a row, a label and what it labels, or workouts side by side."""

import re

from appliance.workout.files.document import Cell, Line, Row
from appliance.workout.files.tables.cells import (
    NAMES_A_CLOCK,
    NOTHING,
    SLOT,
    TIME_OF_DAY,
    CellRole,
    NotUnderstoodError,
    filled,
    is_label,
    is_remark,
    role_of,
    row_text,
)
from appliance.workout.files.tables.lines import BARE, SETTINGS, heading, named_lines, remarks
from appliance.workout.files.tables.retyped import as_length
from appliance.workout.files.tables.times import as_hour

_CLOCK_WORD = re.compile(r"amrap|e\d*mom|every|(time )?cap|for time", re.IGNORECASE)
_CLOCK_TIME = re.compile(r"\d\d?:\d\d")


def loose_lines(rows: list[Row]) -> list[Line]:
    if any(_are_side_by_side(filled(row)) for row in rows):
        seen: set[Cell] = set()
        lines: list[Line] = []
        for column in zip(*rows, strict=True):
            lines += ["", *labelled_lines([[cell] for cell in column if not (cell.text and cell in seen)], 0)]
            seen.update(column)
        return lines
    return [line for row, above in zip(rows, [[], *rows], strict=False) for line in row_lines(row, above)]


def labelled_lines(rows: list[Row], labels: int) -> list[Line]:
    """Of a day's column, after that many columns of labels. A label holds until the next."""
    lines: list[Line] = []
    current, waiting = [""] * labels, labels
    seen: set[Cell] = set()
    is_running = any(row_text(row[:labels]) == "0:00" for row in rows)
    for row in rows:
        cells = filled(row[labels:])
        for at, label in enumerate(row[:labels]):
            if label.text and label.text != current[at] and label not in cells and label not in row[:at]:
                current[at:], waiting = [label.text] + [""] * (labels - at - 1), min(waiting, at)
        if not cells:
            lines.append("")
        for cell in cells:
            if cell in seen or NOTHING.fullmatch(cell.text):
                continue
            seen.add(cell)
            *outer, name = [_hour(text, cell.text, is_running) for text in current[waiting:] if text] or [""]
            is_aside = any(is_remark(label, cell.text) for label in current)
            lines += [line for text in outer for line in heading(text)]
            lines += remarks(name, cell.text) if is_aside else named_lines(name, cell.text)
            waiting = labels
    return lines


def row_lines(row: Row, above: Row) -> list[Line]:
    cells = filled(row)
    texts = [cell.text for cell in cells if cell not in above and not NOTHING.fullmatch(cell.text)]
    if not texts:
        return [] if cells else [""]
    if len(texts) == 1:
        return named_lines("", texts[0])
    first, *others = texts
    if len(texts) % 2 == 0 and all(role_of(name) in SETTINGS for name in texts[::2]):
        return [line for name, text in zip(texts[::2], texts[1::2], strict=True) for line in named_lines(name, text)]
    if is_label(first) and _labels(first, others):
        return named_lines(first, "\n".join(_joined(others)))
    return named_lines("", "\n".join(_joined(texts)))


def _hour(label: str, text: str, is_running: bool) -> str:
    """A time down the side is when the class with that text begins; or, if the first is 0:00, when the piece does."""
    if not _CLOCK_TIME.fullmatch(label):
        return label
    if is_running:
        return f"At {label}"
    return (NAMES_A_CLOCK.search(text) and as_hour(label)) or label  # else it is how long the text lasts


def _labels(first: str, others: list[str]) -> bool:
    """`Metcon | AMRAP 12` is a label and its workout, where `Squat | 5x5` is one line."""
    is_known = role_of(first) is not CellRole.UNKNOWN or SLOT.fullmatch(first) or TIME_OF_DAY.search(first)
    return bool(is_known or any("\n" in text or NAMES_A_CLOCK.search(text) for text in others))


def _are_side_by_side(cells: list[Cell]) -> bool:
    clocks = [cell for cell in cells if NAMES_A_CLOCK.search(cell.text) and role_of(cell.text) is CellRole.UNKNOWN]
    return len(clocks) > 1 and not all("\n" in cell.text for cell in cells[1:]) and not is_label(cells[0].text)


def _joined(texts: list[str]) -> list[str]:
    """Cells share a line only where each is a fragment of it: `10 | Burpees`, `AMRAP | 12`."""
    if any("\n" in text for text in texts):
        return "\n\n".join(texts).split("\n")
    if len(texts) > 1 and _CLOCK_WORD.fullmatch(texts[0]) and BARE.fullmatch(texts[1]):
        texts = [f"{texts[0]} {as_length(texts[1])}", *texts[2:]]
    if sum(bool(BARE.fullmatch(text)) for text in texts) > 1:
        raise NotUnderstoodError(
            f'The numbers in the row "{" | ".join(texts)[:60]}" have no headings. Put a row of headings above them, '
            "such as Exercise, Work, Rest and Rounds, or give each day one cell with its whole workout."
        )
    lines: list[str] = []
    is_open = False
    for text in texts:
        is_clock = bool(NAMES_A_CLOCK.search(text)) and text.lower() != "rounds"
        is_step = bool(re.match(r"[\d:]+ ?\w* [A-Za-z]{3}", text)) and not BARE.fullmatch(text)
        if is_open and not is_clock and not (is_step and re.search(r"\d", lines[-1])):
            lines[-1] += f" {text}"
        else:
            lines.append(text)
        is_open = not is_clock
    return lines
