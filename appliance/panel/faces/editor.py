"""The face that sets values. The selected value is on its first page, so that every press shows."""

from appliance.panel.faces import fonts
from appliance.panel.faces.board import LOWER_LINE, Board, Wording, turn
from appliance.panel.faces.fonts import fitting, lettered
from appliance.panel.faces.menus import TITLE_BEATS, pages
from appliance.panel.faces.shorthand import shortened
from appliance.panel.faces.signs import sign
from appliance.panel.faces.wrapping import plain, wrap
from appliance.ports.devices import Role
from appliance.ports.views import EditScreen

VALUE_LINE = 7  # its top row
VALUE_BEATS = 3
SPACING = 4  # columns between values
CLEAR_LABEL = 3  # letters; a label that would be cut shorter than this gets pages of its own instead


def draw_editor(board: Board, screen: EditScreen, beat: int) -> None:
    title, label = plain(screen.title), plain(screen.fields[screen.selected].label)
    values = [plain(field.value) or "-" for field in screen.fields]
    if not board.design.two_lines:
        _one_line(board, label or title, values[screen.selected], beat)
        board.thumb(screen.selected, len(values))
        return
    heading = title if label in title else f"{title}: {label}"
    if title in label or fonts.TINY.width(heading) > board.width:
        heading = label
    headings = wrap(heading, fonts.TINY, board.width) or ("",)
    board.write(turn(headings, beat, TITLE_BEATS), (fonts.TINY,), 0, centred=True)
    if len(values) == 1 or not _side_by_side(board, values, screen.selected):
        _alone(board, values[screen.selected], beat)
        board.thumb(screen.selected, len(values))


def _side_by_side(board: Board, values: list[str], selected: int) -> bool:
    """All that GO will take, with the selected value bold and underlined, if they fit."""
    if any(fonts.NARROW.width(value) > board.width for value in values):
        return False
    widths = [lettered(value, board.design.upper_fonts, board.width).width for value in values]
    spare = board.width - sum(widths) - SPACING * (len(values) - 1)
    if spare < 0:
        return False
    x = board.x + spare // 2
    for index, (value, width) in enumerate(zip(values, widths, strict=True)):
        cell = Board(board.canvas, board.design, x, width)
        if index == selected:
            cell.write(Wording(value, Role.CHOSEN), board.design.upper_fonts, VALUE_LINE, centred=True)
            cell.bar(1, role=Role.CHOSEN)
        else:
            cell.write(value, (fonts.NARROW,), LOWER_LINE, centred=True)
        x += width + SPACING
    return True


def _alone(board: Board, value: str, beat: int) -> None:
    minus, plus = sign("minus"), sign("plus")
    between = board.inset(minus.width + 2, plus.width + 2)
    if fonts.NARROW.width(value) <= between.width:
        board.canvas.put(minus, board.x, LOWER_LINE)
        board.canvas.put(plus, board.x + board.width - plus.width, LOWER_LINE)
        board = between
    shown = turn(pages((value,), board.width), beat, TITLE_BEATS)
    board.write(Wording(shown, Role.CHOSEN), board.design.upper_fonts, VALUE_LINE, centred=True)


def _one_line(board: Board, label: str, value: str, beat: int) -> None:
    """The value at the right, and as much of its label as fits before it."""
    values = pages((value,), board.width)
    room = board.width - fonts.NARROW.width(value) - 2
    short = _short_label(label, room)
    labels = () if short else pages((label,), board.width)
    held = VALUE_BEATS * len(values)
    beat %= held + len(labels)
    if beat >= held:
        board.write(labels[beat - held], (fonts.NARROW,), 0)
    else:
        shown = turn(values, beat, 1)
        board.inset(board.width - fonts.NARROW.width(shown)).write(Wording(shown, Role.CHOSEN), (fonts.NARROW,), 0)
        board.inset(0, board.width - room).write(short, (fonts.TINY, fonts.SQUEEZED), 1)


def _short_label(label: str, room: int) -> str:
    word = label.partition(" ")[0]
    if whole := fitting(fonts.SQUEEZED, room, word, word.partition("-")[0]):
        return whole
    short = fitting(fonts.TINY, room, shortened(word, fonts.TINY, room))
    return short if len(short) >= CLEAR_LABEL else ""
