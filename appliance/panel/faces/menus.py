"""The faces that are read from the buttons: menus and notices."""

from functools import lru_cache

from appliance.panel.faces import fonts
from appliance.panel.faces.board import Board, Card, Wording, paired, turn
from appliance.panel.faces.clock import put_right
from appliance.panel.faces.fonts import fitting
from appliance.panel.faces.shorthand import shortened
from appliance.panel.faces.signs import sign
from appliance.panel.faces.wrapping import plain, wrap
from appliance.ports.devices import Role
from appliance.ports.views import MenuScreen, NoticeScreen, View

MOST_DETAILS = 60
MOST_SECONDS = 999
TITLE_BEATS = 2


def draw_menu(board: Board, screen: MenuScreen, view: View) -> None:
    item = screen.items[screen.selected] if screen.items else screen.title
    details = screen.detail
    if board.design.two_lines and screen.items and not details:
        details = (f"{screen.title} {screen.position}/{screen.count}",)
    put_titled(put_note(board) if screen.flagged else board, item, details, view, below=board)
    board.thumb(screen.position - 1, screen.count, Role.ROUND)  # in a colour of the words it would underline them


def draw_notice(board: Board, screen: NoticeScreen, view: View) -> None:
    if screen.countdown is None:
        put_titled(board, screen.title, screen.lines, view, below=board)
    elif board.design.two_lines:
        beside = put_right(board, (f"{min(screen.countdown, MOST_SECONDS):_>2}", fonts.BOLD))
        put_titled(beside, screen.title, screen.lines, view, below=board)
    else:
        put_titled(board, screen.title, (*screen.lines, f"{screen.countdown} sec"), view, below=board)


def put_note(board: Board) -> Board:
    """Marks a workout that has a note, and gives the room that is left on the upper line."""
    note = sign("note")
    board.canvas.put(note, board.x + board.width - note.width, 0, Role.NOTE)
    return board.inset(0, note.width + 1)


def put_titled(board: Board, title: str, details: tuple[str, ...], view: View, below: Board) -> None:
    """The title, with its details on the lower line of `below`, or after it where there is one line."""
    details = ((f"! {view.trouble}",) if view.trouble else ()) + details[:MOST_DETAILS]
    titles = pages((title,), board.width)
    if board.design.two_lines:
        upper, lower = turn(_titled_cards(title, details, board.width, below.width), view.beat, board.design.dwell)
        board.write(
            Wording(upper, Role.CHOSEN), (fonts.MEDIUM, fonts.NARROW) if len(titles) == 1 else (fonts.NARROW,), 0
        )
        below.lower(Wording(lower, Role.CHOSEN if lower in titles[1:] else Role.WORDS))
    else:
        if len(titles) > 1 and (whole := fitting(fonts.SQUEEZED, board.width, plain(title))):
            titles = (whole,)
        lines = titles * TITLE_BEATS if len(titles) == 1 else titles
        if details:
            lines += pages(details, board.width)
        line = turn(lines, view.beat, board.design.dwell)
        board.write(Wording(line, Role.CHOSEN if line in titles else Role.WORDS), (fonts.NARROW, fonts.SQUEEZED), 0)


@lru_cache(maxsize=4)
def _titled_cards(title: str, details: tuple[str, ...], width: int, width_below: int) -> tuple[Card, ...]:
    """A long title first has both lines, and then its start stands over the details."""
    titles, lines = pages((title,), width), pages(details, width_below)
    if len(titles) == 1:
        return tuple((titles[0], line) for line in lines)
    first_word = plain(title).partition(" ")[0]
    hyphenated = titles[0].endswith("-") and first_word.isalpha()
    start = shortened(first_word, fonts.NARROW, width) if hyphenated else titles[0]
    return paired(titles) + tuple((start, line) for line in lines if line)


@lru_cache(maxsize=16)
def pages(texts: tuple[str, ...], width: int) -> tuple[str, ...]:
    """At least one line, in the narrow font."""
    return tuple(line for text in texts for line in wrap(plain(text), fonts.NARROW, width)) or ("",)
