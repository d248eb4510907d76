"""The big time. It keeps to the right edge in fixed cells, so no digit ever moves; the words get the rest."""

from appliance.panel.faces.board import Board, Design
from appliance.panel.faces.fonts import Font, lettered
from appliance.ports.devices import Role
from appliance.ports.views import Counts, Dial
from appliance.ports.words import HOUR, dial_text

HOURS_ONLY = 100 * HOUR
MOST_HOURS = 9999
GAP = 2  # columns between the words and the time
ROOMY = 32  # columns of words, from which they can spare one more, so that the gap is as wide as a space
LAST_SECONDS, SHORTEST_COUNTED = 3, 6  # the seconds that beep, and the least span that has them


def cells(dial: Dial, *, bare: bool = False) -> str:
    """The reading. `bare` leaves out the minutes of a clock that has only one to run."""
    seconds = dial.seconds
    if seconds >= HOURS_ONLY:
        return f"{min(seconds // HOUR, MOST_HOURS)}H"
    return f":{seconds:02}" if bare and dial.span and max(seconds, dial.span) <= 60 else dial_text(dial)


def clock_role(dial: Dial) -> Role:
    """Of a clock that is running."""
    if not dial.span or dial.span < SHORTEST_COUNTED:
        return Role.STATE
    left = dial.seconds if dial.counts is Counts.DOWN else dial.span - dial.seconds
    return Role.LAST_SECONDS if 0 < left <= LAST_SECONDS else Role.STATE


def put_time(board: Board, text: str, role: Role = Role.STATE) -> Board:
    """Draws it in pieces that come round again, so that a tick finds them in the cache. Gives what is left."""
    return put_right(board, *_pieces(board.design, text), role=role)


def room_beside(board: Board, text: str) -> int:
    """The columns that `put_time` would leave."""
    return _less_gap(board.width + 1 - sum(font.width(piece) + 1 for piece, font in _pieces(board.design, text)))


def _less_gap(columns: int) -> int:
    return columns - GAP - (columns - GAP > ROOMY)


def _pieces(design: Design, text: str) -> tuple[tuple[str, Font], ...]:
    seconds_font = design.seconds_font if len(text) < len("10:00:00") else design.minutes_font
    return (text[-2:], seconds_font), (text[:-2], design.minutes_font)


def put_right(board: Board, *pieces: tuple[str, Font], role: Role = Role.STATE) -> Board:
    """Draws the pieces from right to left, and gives what is left of the board."""
    x = board.x + board.width + 1
    for text, font in pieces:
        if text:
            sprite = lettered(text, (font,))
            x -= sprite.width + 1
            board.canvas.put(sprite, x, 0, role)
    return Board(board.canvas, board.design, board.x, _less_gap(x - board.x)) if pieces[0][0] else board
