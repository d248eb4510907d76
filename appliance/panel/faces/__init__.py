"""Draws a View as the matrix shows it.

There are two designs, for 64 x 16 and for 32 x 8. Any other panel gets the better one, enlarged, and its spare
columns go to the words. `clock` draws the time against the right edge and hands the rest to a `Board`, which the
faces fill with pages of words, turned by the view's beat.

A face knows no colours. It gives each thing a `Role`: text is WORDS and all else STATE, unless the face says otherwise.
"""

from appliance.panel.faces.board import Board, design_for
from appliance.panel.faces.canvas import Canvas
from appliance.panel.faces.covered import draw_covered
from appliance.panel.faces.editor import draw_editor
from appliance.panel.faces.menus import draw_menu, draw_notice
from appliance.panel.faces.overlays import answer
from appliance.panel.faces.patterns import draw_buttons, draw_modules
from appliance.panel.faces.ready import draw_idle
from appliance.panel.faces.workout import draw_workout
from appliance.ports.devices import LedFrame
from appliance.ports.views import (
    EditScreen,
    IdleScreen,
    MenuScreen,
    NoticeScreen,
    Pattern,
    PatternScreen,
    View,
    WorkoutScreen,
)


def draw(view: View, width: int, height: int) -> LedFrame:
    screen = view.screen
    if isinstance(screen, PatternScreen) and screen.pattern is not Pattern.BUTTONS:
        canvas = Canvas(width, height)
        draw_modules(canvas, screen, view.beat)
        return canvas.frame(width, height, 1)
    design, scale = design_for(width, height)
    canvas = Canvas(width // scale, design.height)
    board = Board(canvas, design, 0, canvas.width)
    if isinstance(screen, WorkoutScreen):
        draw_workout(board, screen, view)
    elif view.behind and isinstance(screen, MenuScreen | EditScreen):
        draw_covered(board, view.behind, screen, view)
    elif not answer(board, view):
        match screen:
            case IdleScreen():
                draw_idle(board, screen, view)
            case MenuScreen():
                draw_menu(board, screen, view)
            case EditScreen():
                draw_editor(board, screen, view.beat)
            case NoticeScreen():
                draw_notice(board, screen, view)
            case PatternScreen():
                draw_buttons(board, screen)
    return canvas.frame(width, height, scale)
