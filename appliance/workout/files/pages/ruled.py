"""Tables with borders: a cell is the box of rules around its phrases."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from msgspec import Struct

from appliance.workout.files.document import EMPTY, Cell, Row, check_size
from appliance.workout.files.pages.prose import from_the_top, typed_lines
from appliance.workout.files.pages.shapes import Area, DrawnPage, TextRun, around

_SAME_EDGE = 4  # points
_PADDING = 10


class Grid(Struct):
    box: Area
    cells: dict[Area, list[TextRun]]


def grids_on(page: DrawnPage) -> Iterator[Grid]:
    """From the top down. A frame around the page or around a paragraph is no table."""
    cells: dict[Area, list[TextRun]] = {}
    for phrase in page.phrases:
        if box := page.cell_around(phrase.box):
            cells.setdefault(box, []).append(phrase)
    tall = [box for box in cells if box.height > page.box.height / 2]
    frames = {box for box in tall if any(_holds(box, other) for other in cells)}
    groups: list[Grid] = []
    for box in sorted(cells.keys() - frames, key=lambda box: box.top):
        if not groups or not (box.top < groups[-1].box.bottom + _SAME_EDGE or page.is_walled(groups[-1].box, box)):
            groups.append(Grid(box, {}))
        groups[-1].box = around((groups[-1].box, box))
        groups[-1].cells[box] = cells[box]
    return (grid for grid in groups if len(edges(box.left for box in grid.cells)) > 1)


def rows_of(cells: dict[Area, list[TextRun]], lefts: list[float]) -> list[Row]:
    """`lefts` are the columns' left edges."""
    tops = edges(box.top for box in cells)
    check_size(len(tops), len(lefts))
    rows = [[EMPTY] * len(lefts) for _ in tops]
    for box, phrases in cells.items():
        cell = Cell("\n".join(typed_lines(from_the_top(phrases), box.width - _PADDING)))
        first, last = (bisect_left(lefts, x - _SAME_EDGE) for x in (box.left, box.right))
        for row in rows[bisect_left(tops, box.top - _SAME_EDGE) : bisect_left(tops, box.bottom - _SAME_EDGE)]:
            row[first:last] = [cell] * (last - first)
    return rows


def edges(places: Iterable[float]) -> list[float]:
    found: list[float] = []
    for place in sorted(places):
        if not found or place - found[-1] > _SAME_EDGE:
            found.append(place)
    return found


def _holds(box: Area, other: Area) -> bool:
    return other != box and box.left < other.centre < box.right and box.top < other.middle < box.bottom
