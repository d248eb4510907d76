"""A class as a whiteboard: its parts in columns, and page by page rather than in letters too small for the far wall."""

import math
from functools import lru_cache
from itertools import product

from msgspec import Struct

from appliance.ports.views import Outline
from drivers.colours import AMBER, CARD, GREY, WHITE, YELLOW, Colour
from drivers.tv.faces.page import clock_words, row_words
from drivers.tv.lettering import LINE_HEIGHT
from drivers.tv.sheet import Place, Sheet
from drivers.tv.still import WHITEBOARD_BEATS

SIZES = (84, 72)  # the smaller is a fifteenth of the screen's height
NARROWEST_COLUMN = 800
PADDING = 24
GAP = 16
INDENT = 24


class WrittenLine(Struct, frozen=True):
    text: str
    colour: Colour
    depth: int = 0
    scale: float = 1


Column = list[tuple[WrittenLine, float, float]]  # each line, with its top and its height


def draw(sheet: Sheet, place: Place, parts: tuple[Outline, ...], beat: int) -> str:
    """Returns which page it is, if there are several."""
    size, count, columns = _layout(parts, place, sheet.size)
    pages = math.ceil(len(columns) / count)
    page = beat // WHITEBOARD_BEATS % pages
    for card, column in zip(place.columns(count, GAP), columns[page * count :], strict=False):
        sheet.box(card, CARD)
        inside = _inside(card)
        for line, top, height in column:
            row = Place(inside.x, inside.y + top, inside.width, height)
            sheet.text(_indented(row, line), line.text, size * line.scale, line.colour)
    return f"{page + 1}/{pages}" if pages > 1 else ""


def has_one_page(sheet: Sheet, place: Place, parts: tuple[Outline, ...]) -> bool:
    _, count, columns = _layout(parts, place, sheet.size)
    return len(columns) <= count


@lru_cache(maxsize=4)
def _layout(parts: tuple[Outline, ...], place: Place, screen: tuple[int, int]) -> tuple[int, int, list[Column]]:
    """The size of the letters, the columns to a page, and all the columns."""
    sheet, blocks = Sheet(*screen), [_lines(part) for part in parts]
    most = max(1, int(place.width / NARROWEST_COLUMN))
    fewest = min(most, 2 if len(parts) > 1 else 1)
    for size, count in product(SIZES, range(fewest, most + 1)):
        room = _inside(place.columns(count, GAP)[0])
        could_fit = sum(map(len, blocks)) * size <= count * room.height
        if could_fit and _words_fit(sheet, blocks, room, size):
            columns = _flowed(sheet, blocks, room, size, count)
            if len(columns) <= count:
                return size, count, columns
    return SIZES[-1], most, _flowed(sheet, blocks, _inside(place.columns(most, GAP)[0]), SIZES[-1], most)


def _lines(part: Outline) -> list[WrittenLine]:
    rows = [
        WrittenLine(row_words(row), GREY if row.heading else WHITE, row.depth)
        for row in part.rows
        if row.text != part.clock
    ]
    scaling = [WrittenLine(text, YELLOW, scale=0.85) for text in part.scaling]
    title = [WrittenLine(part.title, GREY)] if part.title else []
    return [*title, WrittenLine(clock_words(part.clock, part.changed), AMBER), *rows, *scaling]


def _flowed(sheet: Sheet, blocks: list[list[WrittenLine]], room: Place, size: int, per_page: int) -> list[Column]:
    """A part starts a new column unless all of it fits below the one before. On a new page it is named again."""
    columns: list[Column] = [[]]
    top = 0.0
    for block in blocks:
        heights = [_height(sheet, line, room, size) for line in block]
        if top:
            top += size * 0.4
        for index, (line, height) in enumerate(zip(block, heights, strict=True)):
            if top and top + (height if index else sum(heights)) > room.height:
                columns.append([])
                top = 0
                if index and (len(columns) - 1) % per_page == 0:
                    top = size * LINE_HEIGHT
                    columns[-1].append((WrittenLine(f"{block[0].text}, continued", GREY), 0, top))
            columns[-1].append((line, top, min(height, room.height - top)))
            top += height
    return columns


def _height(sheet: Sheet, line: WrittenLine, room: Place, size: int) -> float:
    own, width = size * line.scale, _indented(room, line).width
    return own * (sheet.lines_needed(line.text, own, width, most=4) * LINE_HEIGHT + 0.02)


def _words_fit(sheet: Sheet, blocks: list[list[WrittenLine]], room: Place, size: int) -> bool:
    """Large letters are no gain where a movement is spread over three lines."""
    movements = (line for block in blocks for line in block if line.colour is WHITE)
    return all(sheet.lines_needed(line.text, size, _indented(room, line).width) <= 2 for line in movements)


def _inside(card: Place) -> Place:
    return card.inset(PADDING + 4, PADDING - 8)


def _indented(row: Place, line: WrittenLine) -> Place:
    return row.cut_left(min(3, line.depth) * INDENT)[1]
