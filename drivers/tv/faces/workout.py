"""A workout: the governing clock, what to do now and, beside them, the whole piece."""

from appliance.ports.views import Counts, Cue, Dial, Finish, Row, State, WorkoutScreen, clock_text
from appliance.ports.words import (
    BLANK,
    athletes_cap,
    big_score,
    dial_text,
    finish_reading,
    place_text,
    result_text,
    rounds_text,
    run_name,
)
from drivers.colours import BLACK, CARD, GREY, OF_STATE, WHITE, Colour
from drivers.tv.faces import board, scaling, times
from drivers.tv.faces.page import GAP, TvPage, clock_words
from drivers.tv.lettering import TIE
from drivers.tv.sheet import CENTRE, LEFT, RIGHT, Place, Sheet

BOARD_SHARE = 0.35  # of the width
CLOCK_SHARE = 0.40  # of the screen's height
LONE_CLOCK_SHARE = 0.44
HEAT_WIDTH = 340
MARK_WIDTH = 540
MOST_AT_ONCE = 72  # characters; a longer list of movements is read from the board
BADGES = {
    State.WAITING: "READY",
    State.LEAD_IN: "GET SET",
    State.WORK: "WORK",
    State.REST: "REST",
    State.PAUSED: "PAUSED",
    State.DONE: "DONE",
}


def draw(page: TvPage, screen: WorkoutScreen) -> None:
    sheet, body, colour, beat = page.sheet, page.body, OF_STATE[screen.state], page.view.beat
    rounds = rounds_text(screen.rounds) if screen.rounds else ""
    heat = f"Heat {screen.heat.number}/{screen.heat.count}" if screen.heat else ""
    title = _title(screen) if not (heat and rounds) else _dotted(heat, _title(screen))
    page.head(BADGES[screen.state], colour, title, rounds or heat, screen.time_of_day)

    has_board = board.is_needed(screen)
    # While nobody presses NEXT, the board alone lists the movements, and the scaling has the room under the clock.
    board_says_all = has_board and screen.state is State.WORK and len(screen.doing) > 1
    if has_board:
        side, body = body.cut_right(body.width * BOARD_SHARE, GAP)
        board.draw(sheet, side, screen, colour, beat, with_scaling=not board_says_all)
    share = CLOCK_SHARE if has_board or screen.heats else LONE_CLOCK_SHARE
    clock, body = body.cut_top(sheet.whole.height * share + 40, gap=8)
    _clock(sheet, clock, _big_digits(screen), colour, page.view.cue)
    bar, body = body.cut_top(16, gap=4)
    if screen.dial.span:
        sheet.bar(bar, screen.dial.seconds / screen.dial.span, colour)
    if screen.state not in (State.WAITING, State.DONE):
        facts, body = body.cut_top(100)
        _facts(sheet, facts, screen)

    if screen.flagged and screen.state is State.WAITING:
        strip, body = body.cut_bottom(64, gap=8)
        page.flag(strip)
    elif screen.heats:
        strip, body = body.cut_bottom(120, gap=8)
        _heats(sheet, strip, screen.heats, colour)
    elif screen.finishes and not has_board:
        strip, body = body.cut_bottom(100, gap=4)
        _latest_finishes(sheet, strip, screen.finishes, colour)

    if screen.task:
        page.banner(body.inset(0, 8), screen.task.text, 120, colour)
    elif not board_says_all:
        _instructions(sheet, body, screen, colour, LEFT if has_board else CENTRE)
    elif screen.scaling:
        scaling.draw(sheet, body.inset(0, 4), screen.scaling, 60, beat)


def _title(screen: WorkoutScreen) -> str:
    if screen.part_count == 1:
        return _dotted(screen.name, screen.part if screen.part != screen.name else "")
    return _dotted(f"{screen.part_number}/{screen.part_count}", screen.part or screen.name)


def _clock(sheet: Sheet, place: Place, digits: str, colour: Colour, cue: Cue | None) -> None:
    """A cue is seen as well as heard: a change fills the clock with colour, and a beep before one frames it."""
    ink, ground = colour, BLACK
    if cue:
        sheet.box(place, colour)
        if cue in (Cue.COUNT, Cue.WARNING):
            sheet.box(place.inset(10, 10), BLACK, radius=12)
        else:
            ink, ground = BLACK, colour
    if digits:
        sheet.clock(place.inset(16, 20), digits, ink, ground)


def _big_digits(screen: WorkoutScreen) -> str:
    if screen.state is State.DONE and (score := big_score(screen.result)):
        return score
    return "" if screen.dial.counts is Counts.NOTHING else _cells(screen.dial)


def _cells(dial: Dial) -> str:
    """Always with a cell for the tens of minutes, so that the digits stay put from one step to the next."""
    return dial_text(dial).rjust(len("10:00"), BLANK)


def _facts(sheet: Sheet, place: Place, screen: WorkoutScreen) -> None:
    """The cap or else the clock in words, and the time left."""
    if screen.seconds_left is not None and screen.state is not State.LEAD_IN:
        left, place = place.cut_right(480, GAP)
        sheet.text(left, f"{clock_text(screen.seconds_left)} to go", 84, WHITE, RIGHT)
    cap = athletes_cap(screen)
    said_elsewhere = (_listed(screen.doing), rounds_text(screen.rounds) if screen.rounds else "")
    clock = "" if screen.summary in said_elsewhere else screen.summary
    ladder = next((row.text for row in screen.doing[:1] if row.heading), "")
    sheet.text(place, _dotted(ladder, f"Cap {clock_text(cap)}") if cap else clock, 84)


def _instructions(sheet: Sheet, place: Place, screen: WorkoutScreen, colour: Colour, align: float) -> None:
    if screen.step_dial:
        dial, place = place.cut_right(380, GAP)
        sheet.clock(dial.inset(0, max(8, (dial.height - 140) / 2)), _cells(screen.step_dial), colour, align=RIGHT)
    main, aside = _words(screen)
    if aside:
        below, place = place.cut_bottom(place.height * 0.36)
        sheet.text(below, aside, 76, colour if screen.state in (State.WORK, State.REST) else GREY, align)
    sheet.text(place, main, 120, WHITE, align)


def _words(screen: WorkoutScreen) -> tuple[str, str]:
    """What to do, and a smaller line under it."""
    doing = _doing(screen)
    match screen.state:
        case State.WAITING if screen.result:
            return _to_come(screen), f"{run_name(screen.result)}: {result_text(screen.result)}"
        case State.WAITING:
            return _to_come(screen), "GO starts. Hold GO to change."
        case State.LEAD_IN if screen.result:
            return f"{run_name(screen.result)}: {result_text(screen.result)}", ""
        case State.LEAD_IN:
            return f"Next: {_listed(screen.up_next)}" if _listed(screen.up_next) else "", ""
        case State.PAUSED:
            return doing, "Press GO to go on"
        case State.DONE if screen.result:
            return result_text(screen.result), screen.summary
    return doing, f"Next: {_listed(screen.up_next) or screen.up_next[0].text}" if screen.up_next else ""


def _doing(screen: WorkoutScreen) -> str:
    if screen.rounds and screen.rounds.tally:
        return rounds_text(screen.rounds)
    return _listed(screen.doing)


def _listed(rows: tuple[Row, ...]) -> str:
    """Nothing, if they are too many. A line may break only between movements."""
    if len(rows) == 1:
        return rows[0].text
    text = ", ".join(row.text.replace(" ", TIE) for row in rows[:MOST_AT_ONCE])
    return text if len(text) <= MOST_AT_ONCE else ""


def _to_come(screen: WorkoutScreen) -> str:
    """The whole clock, and the movement where no board lists it."""
    lone = "" if board.is_needed(screen) else _listed(screen.movements)
    return _dotted(clock_words(screen.summary, screen.changed), lone if lone not in screen.summary else "")


def _heats(sheet: Sheet, place: Place, heats: tuple[Dial | None, ...], colour: Colour) -> None:
    """Where they do not all fit, the latest to start and the one after."""
    count = min(len(heats), int(place.width / HEAT_WIDTH))
    started = sum(dial is not None for dial in heats)
    first = max(0, min(started + 1, len(heats)) - count)
    for index, tile in enumerate(place.columns(count, gap=12), first):
        sheet.box(tile, CARD, radius=16)
        label, reading = tile.inset(max(16, (tile.width - HEAT_WIDTH) / 2), 8).cut_left(88, gap=8)
        word, number = label.cut_top(38)
        sheet.text(word, "HEAT", 28, GREY, CENTRE)
        sheet.text(number, str(index + 1), 60, WHITE, CENTRE)
        if dial := heats[index]:
            sheet.clock(reading.inset(0, 4), _cells(dial), colour, CARD)
        else:
            sheet.text(reading, "waiting", 40, GREY, CENTRE)


def _latest_finishes(sheet: Sheet, place: Place, finishes: tuple[Finish, ...], colour: Colour) -> None:
    tiles = place.columns(int(place.width / MARK_WIDTH), gap=12)
    for finish, tile in zip(finishes[-len(tiles) :], tiles, strict=False):
        sheet.box(tile, CARD, radius=16)
        ink = colour if finish is finishes[-1] else WHITE
        times.draw_time(sheet, tile.inset(40, 4), place_text(finish), finish_reading(finish), ink)


def _dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))
