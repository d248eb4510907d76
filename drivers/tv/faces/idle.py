"""The idle wall: the class that GO will start as a whiteboard, and the time of day as large as that leaves room for."""

from appliance.ports.views import Counts, IdleScreen
from appliance.ports.words import time_of_day
from drivers.colours import AMBER, BLACK, CARD, GREY, WHITE, YELLOW
from drivers.tv.faces import whiteboard
from drivers.tv.faces.page import FLAG, GAP, TvPage
from drivers.tv.sheet import CENTRE, Place

MOST_TRACKS = 6
WIDEST_TRACK = 400  # or two tracks would look like the headings of the whiteboard's two columns
CLOCK_SHARE = 0.48  # of the width, beside a lone part that still fits on one page


def draw(page: TvPage, screen: IdleScreen) -> None:
    onward = "classes, menu" if screen.tracks else "menu"
    page.foot(("GO", "start; hold to change"), ("NEXT", onward), ("+", "timers"), ("–", "preview"))
    warnings = (screen.warning, FLAG if screen.flagged and screen.board else "")
    if any(warnings):
        row, page.body = page.body.cut_bottom(72, 16)
        page.banner(row, ". ".join(filter(None, warnings)), 56, YELLOW)
    if screen.tracks:
        row, page.body = page.body.cut_top(84, 16)
        _draw_tracks(page, row, screen)
    if screen.board:
        _draw_class(page, screen)
    else:
        _draw_name(page, screen)


def _draw_class(page: TvPage, screen: IdleScreen) -> None:
    board, daytime = page.body, ""
    if screen.dial.counts is Counts.TIME_OF_DAY:
        clock, beside = board.cut_left(board.width * CLOCK_SHARE, 2 * GAP)
        if len(screen.board) == 1 and whiteboard.has_one_page(page.sheet, beside, screen.board):
            board = beside
            _draw_time(page, clock.inset(0, max(0, clock.height - 560) / 2), screen, margin=0)
        else:
            daytime = " ".join(time_of_day(screen.dial.seconds, screen.hours))
    turn = whiteboard.draw(page.sheet, board, screen.board, page.view.beat)
    page.head("READY", WHITE, f"{screen.name} ({turn})" if turn else screen.name, daytime)


def _draw_name(page: TvPage, screen: IdleScreen) -> None:
    sheet = page.sheet
    if page.view.hold or page.view.toast or page.view.trouble:
        page.head("READY", WHITE)
    if screen.dial.counts is Counts.TIME_OF_DAY:
        card, above = page.body.cut_bottom(170, GAP)
        _draw_time(page, above, screen, margin=160)
        sheet.box(card, CARD)
        words = card.inset(GAP, 12)
    else:
        words = page.body.inset(GAP, page.body.height * 0.15)
    if screen.flagged:
        flag, words = words.cut_right(520, GAP)
        page.flag(flag.inset(0, (flag.height - 88) / 2))
    name, summary = words.cut_top(words.height * (0.62 if screen.summary else 1))
    sheet.text(name, screen.name, min(name.height * 0.8, 220), AMBER, CENTRE)
    sheet.text(summary, screen.summary, min(summary.height * 0.8, 100), WHITE, CENTRE)


def _draw_time(page: TvPage, place: Place, screen: IdleScreen, margin: int) -> None:
    """AM or PM stands in the margin, and is left out where there is none."""
    time, half = time_of_day(screen.dial.seconds, screen.hours)
    page.sheet.clock(place.inset(margin), time, WHITE)
    if margin:
        page.sheet.text(place.cut_bottom(90)[0].cut_right(margin - 10)[0], half, 72, GREY)


def _draw_tracks(page: TvPage, row: Place, screen: IdleScreen) -> None:
    first = screen.track // MOST_TRACKS * MOST_TRACKS
    shown = screen.tracks[first : first + MOST_TRACKS]
    row = row.cut_left(min(row.width, len(shown) * WIDEST_TRACK))[0]
    for index, (track, place) in enumerate(zip(shown, row.columns(len(shown), 16), strict=True), first):
        page.sheet.box(place, AMBER if index == screen.track else CARD)
        page.sheet.text(place.inset(16, 6), track, 60, BLACK if index == screen.track else WHITE, CENTRE)
