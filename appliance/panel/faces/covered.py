"""A menu over a running workout. The class keeps its clock: beside the menu where there is room, or else by turns."""

from msgspec.structs import replace

from appliance.panel.faces.board import Board
from appliance.panel.faces.clock import clock_role, put_time, room_beside
from appliance.panel.faces.editor import draw_editor
from appliance.panel.faces.menus import draw_menu
from appliance.panel.faces.overlays import answer, overlay
from appliance.panel.faces.workout import big_reading, draw_workout
from appliance.ports.views import EditScreen, MenuScreen, View, WorkoutScreen

LEAST_ROOM = 27  # columns, as are left beside 99:59
TURN_BEATS = 2


def draw_covered(board: Board, workout: WorkoutScreen, menu: MenuScreen | EditScreen, view: View) -> None:
    reading = big_reading(board, workout)
    turns, beat = divmod(view.beat, TURN_BEATS)
    if room_beside(board, reading) >= LEAST_ROOM:
        beside = put_time(board, reading, clock_role(workout.dial))
        if not overlay(beside, view):
            _draw(beside, menu, view)
    elif turns % 2 or view.cue:
        draw_workout(board, workout, view)
    elif not answer(board, view):
        _draw(board, menu, replace(view, beat=turns // 2 * TURN_BEATS + beat))


def _draw(board: Board, menu: MenuScreen | EditScreen, view: View) -> None:
    if isinstance(menu, MenuScreen):
        draw_menu(board, menu, view)
    else:
        draw_editor(board, menu, view.beat)
