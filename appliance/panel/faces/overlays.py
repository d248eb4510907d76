"""What takes the board for a moment, and never the clock: a hold, a toast or a cue."""

import re

from appliance.panel.faces import fonts
from appliance.panel.faces.board import FEWEST_COLUMNS, Board, Card, paired, turn
from appliance.panel.faces.canvas import Sprite, block, chequers, enlarged
from appliance.panel.faces.fonts import lettered
from appliance.panel.faces.shorthand import brief_lines
from appliance.panel.faces.signs import sign
from appliance.panel.faces.wrapping import plain, wrap
from appliance.ports.devices import Role
from appliance.ports.views import Cue, Hold, View

SIGNS = {Cue.WARNING: "warning", Cue.COUNT: "light", Cue.CHANGE: "onward"}
WIDEST_FLASH = 36  # columns: a flash of the whole panel would strain the supply
WHOLE_WORDS = 32  # columns from which a toast is spelt out


def answer(board: Board, view: View) -> bool:
    """Draws the hold or the toast, if there is one and it has room."""
    if view.hold:
        _hold(board, view.hold)
        return True
    if not view.toast or board.width < FEWEST_COLUMNS:
        return False
    return _toast(board, plain(view.toast), view.beat)


def overlay(board: Board, view: View) -> bool:
    """As `answer`, or else the cue. An answer at the moment of a cue is lit up."""
    if view.cue is None:
        return answer(board, view)
    height, flash = board.design.height, board.inset(0, max(board.width - WIDEST_FLASH, 0))
    if answer(board, view):
        flash.invert(height)
    elif view.cue is Cue.FINISH:
        board.canvas.put(chequers(board.width, height, height // 4), board.x, 0)
    elif view.cue in SIGNS:
        role = Role.LAST_SECONDS if view.cue is Cue.WARNING else Role.STATE
        if not _largest(board, [sign(SIGNS[view.cue])], margin=0, role=role):
            flash.invert(height)
    else:
        words = ("GO",) if view.cue is Cue.WORK else ("REST", "R")
        choice = (fonts.MEDIUM if view.cue is Cue.WORK else fonts.BOLD, fonts.TINY)
        _largest(flash, [lettered(word, (font,)) for word in words for font in choice], margin=2)
        flash.invert(height)
    return True


def _hold(board: Board, hold: Hold) -> None:
    height = board.design.height // 2 - 2
    if board.width >= FEWEST_COLUMNS:
        board.upper(next(iter(brief_lines(plain(hold.label), board.design.font, board.width)), ""))
    board.inset(0, 1).bar(hold.fraction, height)
    board.canvas.put(block(1, height), board.x + board.width - 1, board.design.height - height)


def _toast(board: Board, text: str, beat: int) -> bool:
    """Each clause starts a page."""
    design = board.design
    lay_out = wrap if board.width >= WHOLE_WORDS else brief_lines
    cards: list[Card] = []
    for clause in re.split(r"[,.] ", text):
        lines = lay_out(clause, design.font, board.width)
        cards += paired(lines) if design.two_lines else [(line, "") for line in lines]
    name_then_value = len(cards) == 2 and cards[0][0].isalpha() and not cards[1][0][:1].isalpha()
    if name_then_value:
        cards.reverse()  # or a held button would never show the new value
    if cards:
        board.card(*turn(tuple(cards), beat, 1))
    return bool(cards)


def _largest(board: Board, sprites: list[Sprite], margin: int, role: Role = Role.STATE) -> bool:
    """Centres the first that fits, at twice its size if that fits too."""
    for sprite in sprites:
        for scale in (2, 1):
            if sprite.width * scale + margin <= board.width and sprite.height * scale + margin <= board.design.height:
                board.centre(enlarged(sprite, scale), role)
                return True
    return False
