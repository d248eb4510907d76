"""A card of times, large enough for the far wall: athletes' finishes, or else the steps' or the rounds' splits."""

from msgspec import Struct

from appliance.ports.views import WorkoutScreen, clock_text
from appliance.ports.words import finish_reading, place_text
from drivers.colours import CARD, GREY, WHITE, Colour
from drivers.tv.faces.page import page_start
from drivers.tv.sheet import RIGHT, Place, Sheet

ROW = 92
HEADING = 48
PADDING = 20
SIZE = 84
NAME_SIZE = 44  # of a step
LONGEST_PLACE = len("H10 #10")


class Times(Struct, frozen=True):
    heading: str
    rows: list[tuple[str, str]]  # a label and a time


def times_of(screen: WorkoutScreen) -> Times | None:
    result = screen.result
    if screen.finishes:
        return Times("FINISHES", [(place_text(finish), finish_reading(finish)) for finish in screen.finishes])
    if result and result.steps and result.rounds is None:
        return Times("SPLITS", [(split.step, _time(split.milliseconds)) for split in result.steps])
    if result and result.splits:
        return Times("ROUND TIMES", [(f"#{number}", _time(split)) for number, split in enumerate(result.splits, 1)])
    return None


def height_for(rows: int) -> int:
    return HEADING + rows * ROW + 2 * PADDING


def draw(sheet: Sheet, place: Place, times: Times, colour: Colour, beat: int | None) -> None:
    """All of them in turn or, with no beat, the latest."""
    count = len(times.rows)
    sheet.box(place, CARD)
    heading, below = place.inset(2 * PADDING, PADDING).cut_top(HEADING)
    sheet.text(heading, times.heading, 36, GREY)
    sheet.text(heading, str(count), 36, GREY, RIGHT)
    cells = below.rows(ROW)
    first = max(0, count - len(cells)) if beat is None else page_start(count, len(cells), beat)
    for index, cell in zip(range(first, count), cells, strict=False):
        draw_time(sheet, cell, *times.rows[index], colour if beat is None and index == count - 1 else WHITE)


def draw_time(sheet: Sheet, place: Place, label: str, time: str, colour: Colour) -> None:
    reading, rest = place.cut_right(min(place.width * 0.7, sheet.width_of(time, SIZE) + 4), PADDING)
    sheet.text(rest, label, SIZE if len(label) <= LONGEST_PLACE else NAME_SIZE, colour)
    sheet.text(reading, time, SIZE, colour, RIGHT)


def _time(milliseconds: int) -> str:
    return clock_text(milliseconds // 1000)
