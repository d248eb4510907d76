"""The faces that name what GO will start: idle, and waiting before a part."""

import re
from functools import partial

from msgspec.structs import replace

from appliance.panel.faces import fonts
from appliance.panel.faces.board import Board, paired
from appliance.panel.faces.clock import put_right
from appliance.panel.faces.fonts import Font
from appliance.panel.faces.menus import pages, put_note, put_titled
from appliance.panel.faces.signs import sign
from appliance.panel.faces.wrapping import plain
from appliance.ports.views import Counts, IdleScreen, View, WorkoutScreen
from appliance.ports.words import time_of_day

ROOM_FOR_BOTH = 64  # columns; with fewer, the words and the time of day take turns
TURN_BEATS = 5
NAME_BEATS = 4  # before trouble has its turn
WEEKDAY = r"\b(?=(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY\b)(...)[A-Z]+"


def draw_idle(board: Board, screen: IdleScreen, view: View) -> None:
    name = screen.tracks[screen.track] if screen.tracks else screen.name
    place = f"{screen.track + 1} of {len(screen.tracks)}" if screen.tracks else ""
    ready = partial(
        draw_ready, name=name, summary=screen.summary, flagged=screen.flagged, first=screen.warning, last=place
    )
    if screen.dial.counts is not Counts.TIME_OF_DAY:
        ready(board, view=view)
        return
    time = time_of_day(screen.dial.seconds, screen.hours)[0]
    font = fonts.DAYTIME_DIGITS if board.design.two_lines else fonts.SHORT_DIGITS
    turns, beat = divmod(view.beat, TURN_BEATS)
    if board.width >= ROOM_FOR_BOTH:
        ready(_put_daytime(board, f"{time:_>5}", font), view=view)
    elif turns % 2:
        _put_daytime(board.inset(0, (board.width - font.width(time) + 1) // 2), time, font)
    else:
        ready(board, view=replace(view, beat=turns // 2 * TURN_BEATS + beat))


def _put_daytime(board: Board, time: str, font: Font) -> Board:
    """Hours and minutes apart, or each minute of the day would leave a sprite of its own in the caches."""
    return put_right(board, (time[-2:], font), (time[:-2], font))


def draw_ready(
    board: Board, name: str, summary: str, flagged: bool, view: View, first: str = "", last: str = ""
) -> None:
    """`first` and `last` are said before and after the summary."""
    tall = board.design.two_lines and board.width >= ROOM_FOR_BOTH
    if view.trouble and board.design.two_lines and not tall:
        # One line beside the time would give it word by word, so it takes turns with the name on both.
        cards = paired(pages((f"! {view.trouble}",), board.width))
        turns, beat = divmod(view.beat, NAME_BEATS + len(cards) * board.design.dwell)
        if beat >= NAME_BEATS:
            board.card(*cards[(beat - NAME_BEATS) // board.design.dwell])
            return
        view = replace(view, trouble=None, beat=turns * NAME_BEATS + beat)
    play = sign("tall play" if tall else "play")
    board.canvas.put(play, board.x, 0)
    beside = board.inset(play.width + (2 if tall else 1))
    below = beside if tall else board
    if flagged:
        beside = put_note(beside)
    name, summary = plain(name), plain(summary)
    if fonts.NARROW.width(summary) > below.width:
        summary = re.sub(r"\b(AMRAP|CAP) (\d+):00\b(?!:)", r"\1 \2", summary)
    lines = (plain(first), "See note" if flagged else "", summary if summary != name else "", plain(last))
    details = tuple(filter(None, lines))
    if fonts.NARROW.width(name) > beside.width:
        name = re.sub(WEEKDAY, r"\1", name)
    put_titled(beside, name, details, view, below)


def part_title(screen: WorkoutScreen) -> str:
    if screen.heat:
        return f"Heat {screen.heat.number}/{screen.heat.count}"
    return screen.part or (f"Part {screen.part_number}" if screen.part_count > 1 else screen.name)
