"""The board beside the clock: the movements, and under them the times or the scaling."""

import math

from appliance.ports.views import Row, State, WorkoutScreen
from drivers.colours import BLACK, CARD, GREY, WHITE, Colour
from drivers.tv.faces import scaling, times
from drivers.tv.faces.page import PAGE_BEATS, row_words
from drivers.tv.lettering import LINE_HEIGHT
from drivers.tv.sheet import RIGHT, Place, Sheet

SIZES = (84, 74, 64, 56)  # a list too long for the smallest is paged
LARGEST_WRAPPED = 64
LARGEST_SQUEEZED = 56  # at this size, one long movement shrinks by itself and spares the others
MOST_PAGED = 100  # rows; the pages of more would take minutes to come round
PADDING = 20
INDENT = 20
FEW_TIMES = 3  # so many leave room for the movements
SCALING_SHARE = 0.38  # of the board's height

Rows = dict[int, Place]  # by index into the movements


def is_needed(screen: WorkoutScreen) -> bool:
    """A mark never calls for a board by itself while the clock runs, as the clock would move over for it."""
    return len(screen.movements) > 1 or bool(screen.scaling or (screen.result and times.times_of(screen)))


def draw(sheet: Sheet, place: Place, screen: WorkoutScreen, colour: Colour, beat: int, *, with_scaling: bool) -> None:
    if listed := times.times_of(screen):
        turning = beat if screen.result else None
        no_new_part = screen.state is State.DONE or (screen.heat and screen.heat.number > 1)
        times_matter_most = len(listed.rows) > FEW_TIMES or len(screen.movements) <= 1
        if screen.result and no_new_part and times_matter_most:
            times.draw(sheet, place, listed, colour, turning)
            return
        card, place = place.cut_bottom(times.height_for(min(len(listed.rows), FEW_TIMES)), gap=16)
        times.draw(sheet, card, listed, colour, turning)
    elif with_scaling and screen.scaling:
        card, place = place.cut_bottom(place.height * SCALING_SHARE, gap=16)
        sheet.box(card, CARD)
        scaling.draw(sheet, card.inset(2 * PADDING, PADDING), screen.scaling, SIZES[-1], beat)
    _draw_movements(sheet, place, screen, colour, beat)


def _draw_movements(sheet: Sheet, place: Place, screen: WorkoutScreen, colour: Colour, beat: int) -> None:
    sheet.box(place, CARD)
    lines, inside = screen.movements, place.inset(PADDING, PADDING)
    for size in SIZES:
        rows = _rows(sheet, inside, lines, 0, size)
        if len(rows) == len(lines):
            break
    else:
        footer, above = inside.cut_bottom(40)
        rows = _window(sheet, above, screen, beat)
        sheet.text(footer.inset(PADDING), f"{min(rows) + 1}–{max(rows) + 1} of {len(lines)}", 32, GREY, RIGHT)
    for index, row in rows.items():
        if index == screen.current:
            sheet.box(row, colour, radius=14)
        ink = BLACK if index == screen.current else GREY if lines[index].heading else WHITE
        sheet.text(_words_place(row, lines[index]), row_words(lines[index]), size, ink)


def _window(sheet: Sheet, place: Place, screen: WorkoutScreen, beat: int) -> Rows:
    """The rows around the current movement or, while there is none, one page after another."""
    lines, size = screen.movements, SIZES[-1]
    if screen.current is None:
        pages = [_rows(sheet, place, lines, 0, size)]
        while (first := max(pages[-1]) + 1) < min(len(lines), MOST_PAGED):
            pages.append(_rows(sheet, place, lines, first, size))
        return pages[beat // PAGE_BEATS % len(pages)]
    first = max(0, min(screen.current, len(lines)) - 1)
    if screen.current not in _rows(sheet, place, lines, first, size):
        first = screen.current
    while first and len(lines) - 1 in _rows(sheet, place, lines, first - 1, size):
        first -= 1
    return _rows(sheet, place, lines, first, size)


def _rows(sheet: Sheet, place: Place, lines: tuple[Row, ...], first: int, size: int) -> Rows:
    """As many as fit. A movement takes at most two lines."""
    most = math.inf if size <= LARGEST_SQUEEZED else 2 if size <= LARGEST_WRAPPED else 1
    rows = {}
    for index in range(first, len(lines)):
        needed = sheet.lines_needed(row_words(lines[index]), size, _words_place(place, lines[index]).width)
        row, place = place.cut_top(_row_height(min(needed, 2), size))
        if place.height < 0 or needed > most:
            break
        rows[index] = row
    return rows


def _row_height(lines: int, size: int) -> float:
    return size * (lines * LINE_HEIGHT + 0.3)


def _words_place(row: Place, line: Row) -> Place:
    return row.inset(PADDING).cut_left(min(3, line.depth) * INDENT)[1]
