"""Each heat's own time: beside the big clock where there is room, and otherwise in its place, by turns."""

from msgspec.structs import replace

from appliance.panel.faces.board import Board, Wording, paired, turn
from appliance.panel.faces.clock import cells, clock_role, put_time
from appliance.ports.devices import Role
from appliance.ports.views import Dial, View, WorkoutScreen
from appliance.ports.words import MINUTES_ONLY

HEATS_AFTER = 2  # beats; from then on the heats keep the board, as anyone may finish at any moment
HEAT_BEATS = 3


def have_the_board(screen: WorkoutScreen, view: View) -> bool:
    there_is_news = screen.task or view.toast or view.hold or view.cue
    return view.beat >= HEATS_AFTER and not there_is_news and bool(_besides_the_big_clock(screen))


def fit_beside(board: Board, screen: WorkoutScreen) -> bool:
    return board.design.two_lines and max(screen.dial.seconds, screen.dial.span or 0) < MINUTES_ONLY


def lines(board: Board, screen: WorkoutScreen) -> tuple[str, ...]:
    others = ((number, cells(dial)) for number, dial in _besides_the_big_clock(screen))
    return tuple(board.fitting(f"H{number} {time}", f"{number} {time}") for number, time in others)


def put_beside(board: Board, clocks: tuple[str, ...], beat: int) -> None:
    board.card(*turn(paired(clocks), beat - HEATS_AFTER, HEAT_BEATS))


def put_in_turn(board: Board, screen: WorkoutScreen, beat: int) -> Board:
    """Gives what is left of the board."""
    number, dial = turn(_under_way(screen), beat - HEATS_AFTER, HEAT_BEATS)
    board = put_time(board, cells(replace(dial, span=screen.dial.span)), clock_role(dial))
    board.card(Wording(board.fitting(f"HEAT {number}", f"H{number}", str(number)), Role.ROUND))
    return board


def _besides_the_big_clock(screen: WorkoutScreen) -> list[tuple[int, Dial]]:
    return [(number, dial) for number, dial in _under_way(screen) if dial.seconds != screen.dial.seconds]


def _under_way(screen: WorkoutScreen) -> tuple[tuple[int, Dial], ...]:
    """A heat whose time is out leaves the room to the others."""
    return tuple((number, dial) for number, dial in enumerate(screen.heats, 1) if dial and dial.share_run < 1)
