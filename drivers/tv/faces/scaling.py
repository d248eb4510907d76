"""The coach's lines on scaling and stimulus, as many at a time as can be read."""

from drivers.colours import YELLOW
from drivers.tv.faces.page import PAGE_BEATS
from drivers.tv.lettering import LINE_HEIGHT
from drivers.tv.sheet import Place, Sheet


def draw(sheet: Sheet, place: Place, lines: tuple[str, ...], size: int, beat: int) -> None:
    """A line too long for the place has a page to itself, in smaller letters."""
    pages: list[list[tuple[Place, str]]] = []
    room = place
    for line in lines:
        needed = sheet.lines_needed(line, size, place.width)
        height = place.height if needed > 2 else min(place.height, size * (needed * LINE_HEIGHT + 0.15))
        if not pages or height > room.height:
            pages.append([])
            room = place
        row, room = room.cut_top(height)
        pages[-1].append((row, line))
    for row, line in pages[beat // PAGE_BEATS % len(pages)]:
        sheet.text(row, line, size, YELLOW)
