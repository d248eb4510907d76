"""What every face has: a header, in which holds, toasts and trouble appear, so that they never cover the clock."""

import math

from appliance.ports.views import Row, View
from appliance.ports.words import BLANK, dial_text
from drivers.colours import BLACK, CARD, GREY, OF_STATE, TRACK, WHITE, YELLOW, Colour
from drivers.tv.lettering import TIE
from drivers.tv.sheet import CENTRE, RIGHT, Place, Sheet

HEADER_HEIGHT = 104
BADGE_WIDTH = 340
GAP = 32
PAGE_BEATS = 6
FLAG = "Check how this was read"


def page_start(count: int, page: int, beat: int) -> int:
    """The first of `count` things to show now, where `page` of them fit."""
    return beat // PAGE_BEATS % max(1, math.ceil(count / page)) * page


def clock_words(clock: str, changed: bool) -> str:
    """A line never breaks between a cap and its time, or between heats and their number."""
    words = clock.replace("cap ", f"cap{TIE}").replace(" heats", f"{TIE}heats")
    return f"{words} (changed)" if changed else words


def row_words(row: Row) -> str:
    """A line never breaks inside a load."""
    return row.text.removesuffix(row.load) + row.load.replace(" ", TIE)


class TvPage:
    def __init__(self, sheet: Sheet, view: View) -> None:
        self.sheet = sheet
        self.view = view
        self._header, self.body = sheet.safe.cut_top(HEADER_HEIGHT, gap=24)

    def head(self, badge: str, colour: Colour, title: str = "", corner: str = "", daytime: str = "") -> None:
        sheet, view = self.sheet, self.view
        place, rest = self._header.cut_left(BADGE_WIDTH, GAP)
        sheet.box(place, colour)
        sheet.text(place.inset(20, 8), badge, 72, BLACK, CENTRE)
        if behind := view.behind:
            reading = dial_text(behind.dial).strip(BLANK)
            rest = rest.cut_right(sheet.text(rest, reading, 96, OF_STATE[behind.state], RIGHT), 2 * GAP)[1]
        if daytime:
            rest = rest.cut_right(sheet.text(rest.inset(0, 8), daytime, 64, GREY, RIGHT), 2 * GAP)[1]
        if corner:
            used = sheet.text(rest.cut_right(600)[0].inset(0, 8), corner, 84, align=RIGHT)
            rest = rest.cut_right(used, GAP)[1]
        if view.hold:
            sheet.box(rest, CARD)
            words, bar = rest.inset(GAP, 14).cut_top(56, gap=4)
            sheet.text(words, f"Keep holding: {view.hold.label}", 46, align=CENTRE)
            sheet.bar(bar, view.hold.fraction, WHITE)
        elif view.toast:
            self.banner(rest, view.toast, 80, WHITE)
        elif view.trouble:
            self.banner(rest, f"! {view.trouble}", 48, YELLOW)
        else:
            sheet.text(rest, title, 84)

    def banner(self, place: Place, text: str, size: float, colour: Colour) -> None:
        self.sheet.box(place, colour)
        self.sheet.text(place.inset(24, 4), text, size, BLACK, CENTRE)

    def flag(self, place: Place) -> None:
        self.banner(place, FLAG, 40, YELLOW)

    def foot(self, *hints: tuple[str, str]) -> None:
        """Buttons and what they do, along the bottom of the body."""
        row, self.body = self.body.cut_bottom(56, gap=24)
        for button, action in hints:
            key, row = row.cut_left(132, gap=16)
            self.sheet.box(key, TRACK, radius=14)
            self.sheet.text(key, button, 32, align=CENTRE)
            row = row.cut_left(self.sheet.text(row, action, 36, GREY), gap=56)[1]
