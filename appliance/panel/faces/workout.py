"""A workout's faces. Each state has a shape that needs no reading.

Waiting has the play sign, the lead-in bare seconds, a rest one heavy word or a thick bar, a pause two bars and the
finish a chequered flag. Work has none of these.
"""

from appliance.panel.faces import heats
from appliance.panel.faces.board import FEWEST_COLUMNS, Board, Wording
from appliance.panel.faces.captions import caption, round_words
from appliance.panel.faces.clock import cells, clock_role, put_time
from appliance.panel.faces.finish import draw_finish
from appliance.panel.faces.overlays import answer, overlay
from appliance.panel.faces.ready import draw_ready, part_title
from appliance.panel.faces.signs import sign
from appliance.ports.devices import Role
from appliance.ports.views import Counts, State, View, WorkoutScreen

UNDER_REST = 10  # the top row of the line below the heavy word
UP_NEXT_BEATS = range(2, 6)  # when a rest's own small clock gives way to what comes next
WORD_BEATS, SPELL_BEATS = 2, 8  # on one line, REST stands for the first beats of each spell


def draw_workout(board: Board, screen: WorkoutScreen, view: View) -> None:
    state = screen.state
    if state is State.DONE or (state is State.WAITING and screen.result):
        draw_finish(board, screen, view)
    elif state is State.WAITING:
        if not answer(board, view):
            draw_ready(board, part_title(screen), screen.summary, screen.flagged, view)
    elif state is State.WORK and heats.have_the_board(screen, view) and not heats.fit_beside(board, screen):
        _progress(heats.put_in_turn(board, screen, view.beat), screen)
    else:
        role = Role.STATE if state is State.PAUSED else clock_role(screen.dial)
        board = put_time(board, big_reading(board, screen), role)
        if not overlay(board, view):
            BOARDS[state](board, screen, view)


def big_reading(board: Board, screen: WorkoutScreen) -> str:
    dial = screen.dial
    if dial.counts is Counts.NOTHING:
        return ""
    if screen.state is State.LEAD_IN and max(dial.seconds, dial.span or 0) < 100:
        return f"{dial.seconds:_>2}"
    return cells(dial, bare=not board.design.two_lines)


def _work(board: Board, screen: WorkoutScreen, view: View) -> None:
    clocks = _other_clocks(board, screen) if board.design.two_lines and (screen.heats or screen.step_dial) else ()
    if len(clocks) > 1 and heats.have_the_board(screen, view):
        heats.put_beside(board, clocks, view.beat)
    elif clocks:
        board.upper(Wording(clocks[0], clock_role(screen.step_dial) if screen.step_dial else Role.WORDS))
        board.lower(caption(board, screen, view.beat, view.trouble, upper_taken=True)[1])
    else:
        board.card(*caption(board, screen, view.beat, view.trouble))
    if view.beat == 0 and screen.current is not None and len(screen.movements) > 1:
        board.thumb(screen.current, len(screen.movements))  # tells two steps apart where their words do not
    else:
        _progress(board, screen)


def _other_clocks(board: Board, screen: WorkoutScreen) -> tuple[str, ...]:
    step = board.fitting(cells(screen.step_dial)) if screen.step_dial else ""
    return tuple(filter(None, (step, *heats.lines(board, screen))))


def _progress(board: Board, screen: WorkoutScreen) -> None:
    """Through the rounds where they are counted, and otherwise through the time."""
    rounds = screen.rounds
    if board.width < FEWEST_COLUMNS:
        return
    if rounds and rounds.current and rounds.total and screen.state is State.WORK:
        board.bar(rounds.current / rounds.total, role=Role.ROUND)
    else:
        board.bar(screen.dial.share_run)


def _rest(board: Board, screen: WorkoutScreen, view: View) -> None:
    words = (sign(name) for name in ("wide rest", "rest")) if board.design.two_lines else ()
    if word := next((word for word in words if word.width <= board.width), None):
        board.canvas.put(word, board.x, 0)
        board.lower(_under_the_word(board, screen, view), y=UNDER_REST)
    else:
        board.upper(_after_the_word(board, screen, view) or Wording(board.fitting("REST", "RST", "R"), Role.STATE))
        board.bar(1, height=board.design.height // 4)


def _under_the_word(board: Board, screen: WorkoutScreen, view: View) -> Wording:
    if screen.step_dial and view.beat not in UP_NEXT_BEATS:
        return Wording(board.fitting(cells(screen.step_dial)), clock_role(screen.step_dial))
    beat = view.beat - UP_NEXT_BEATS.start if screen.step_dial else view.beat
    return caption(board, screen, beat, view.trouble, upper_taken=True)[1]


def _after_the_word(board: Board, screen: WorkoutScreen, view: View) -> Wording:
    """Nothing while it is the word's turn; a rest's own clock does not give way to it again."""
    spells, beat = (0, view.beat) if screen.step_dial else divmod(view.beat, SPELL_BEATS)
    if beat < WORD_BEATS:
        return Wording("")
    if board.design.two_lines:
        return _under_the_word(board, screen, view)
    return caption(board, screen, view.beat - (spells + 1) * WORD_BEATS, view.trouble)[0]


def _lead_in(board: Board, screen: WorkoutScreen, view: View) -> None:
    coming = caption(board, screen, view.beat, view.trouble, upper_taken=True)[1] if board.design.two_lines else ""
    board.card(Wording(board.fitting(*_readiness(screen)), Role.STATE), coming)
    _progress(board, screen)


def _readiness(screen: WorkoutScreen) -> tuple[str, ...]:
    return (f"HEAT {screen.heat.number}", f"H{screen.heat.number}") if screen.heat else ("GET READY", "READY")


def _paused(board: Board, screen: WorkoutScreen, view: View) -> None:
    bars = sign("tall pause" if board.design.two_lines else "pause")
    if bars.width > board.width:
        bars = sign("slim pause")
    beside = board.inset(bars.width + 2)
    rounds = None if screen.rounds and screen.rounds.tally else screen.rounds  # a bare number would mean nothing
    lines = [
        Wording(beside.fitting("PAUSED", "PAUSE"), Role.STATE),
        Wording(round_words(rounds, board.design.font, beside.width)[0], Role.ROUND),
    ]
    if board.design.two_lines and any(lines):
        board.canvas.put(bars, board.x, 0)
        beside.card(*filter(None, lines))
    else:
        board.centre(bars)


BOARDS = {State.WORK: _work, State.REST: _rest, State.LEAD_IN: _lead_in, State.PAUSED: _paused}
