"""The result of a part, large and steady, beside a chequered flag."""

import re
from functools import lru_cache

from appliance.panel.faces.board import FEWEST_COLUMNS, Board, Card, Design, turn
from appliance.panel.faces.canvas import chequers
from appliance.panel.faces.clock import GAP, cells, put_right, put_time
from appliance.panel.faces.fonts import fitting, lettered
from appliance.panel.faces.overlays import overlay
from appliance.panel.faces.shorthand import brief_lines
from appliance.panel.faces.wrapping import plain
from appliance.ports.views import Counts, Dial, Finish, Outcome, Result, State, View, WorkoutScreen
from appliance.ports.words import MINUTES_ONLY, OUTCOMES, big_score, place_text

SHORT_VERDICTS = {Outcome.CAPPED: "CAP"}  # the others are END, where their word does not fit
PART_LETTER = r"^[A-Z]\d?(?:[.):] ?|$)"  # the part's number stands for it
PAGE_BEATS = 2
FLAG_ROWS, FLAG_SQUARE = 6, 3
LEAST_FLAG = 4  # columns
CLEAR_OF_RESULT = 3  # columns more between the next part's words and the last part's digits


def draw_finish(board: Board, screen: WorkoutScreen, view: View) -> None:
    design, result = board.design, screen.result
    seconds = result.milliseconds // 1000 if result else screen.dial.seconds
    marks_beside = design.two_lines and seconds < MINUTES_ONLY
    # With no room for a second time, the big digits go from the result to each mark in turn and back.
    index, on_mark = divmod(view.beat // PAGE_BEATS, 2)
    if on_mark and screen.finishes and not marks_beside:
        finish = screen.finishes[index % len(screen.finishes)]
        board = put_time(board, _time(finish.milliseconds // 1000))
        card = "", board.fitting(*_places(finish))
    else:
        board = _put_rounds(board, result) or put_time(board, _time(seconds))
        cards = _cards(design, board.width, screen, view.trouble, marks_beside)
        card = turn(cards, view.beat, PAGE_BEATS if marks_beside or not screen.finishes else 2 * PAGE_BEATS)
    if not overlay(board, view):
        _flag(board, *card)


def _flag(board: Board, label: str, words: str) -> None:
    if not board.design.two_lines:
        board.upper(words)
        board.canvas.put(chequers(board.width, 2, 1), board.x, board.design.height - 2)
        return
    board.upper(label)
    board.lower(words)
    flag = board.inset(lettered(label, board.design.upper_fonts, board.width).width + GAP if label else 0)
    if flag.width >= FLAG_SQUARE:
        board.canvas.put(chequers(flag.width - flag.width % FLAG_SQUARE, FLAG_ROWS, FLAG_SQUARE), flag.x, 0)


def _put_rounds(board: Board, result: Result | None) -> Board | None:
    if not (result and (score := big_score(result))):
        return None
    font = board.design.seconds_font
    return put_right(board, (fitting(font, board.width - GAP - LEAST_FLAG, score, str(result.rounds)), font))


def _places(finish: Finish) -> tuple[str, ...]:
    """The longest first. Heat 2's third is `2.3` where there is no more room."""
    return place_text(finish), f"{finish.heat}.{finish.place}" if finish.heat else str(finish.place)


def _scores(finish: Finish) -> tuple[str, ...]:
    """`LEVEL 7.4`, and then `7.4`."""
    return (plain(finish.score), finish.score.split()[-1]) if finish.score else ()


def _time(seconds: int) -> str:
    return cells(Dial(Counts.DOWN, seconds))


@lru_cache(maxsize=2)
def _cards(design: Design, width: int, screen: WorkoutScreen, trouble: str | None, marks: bool) -> tuple[Card, ...]:
    """A label for the flag's line, and the words below it."""
    font, result = design.font, screen.result
    if width < FEWEST_COLUMNS:
        return (("", ""),)
    if score := big_score(result):
        verdict = fitting(font, width, "ROUND" if score == "1" else "ROUNDS", "RNDS", "RND")
    else:
        outcome = result.outcome if result else Outcome.COMPLETED
        verdict = fitting(font, width, OUTCOMES[outcome].upper(), SHORT_VERDICTS.get(outcome, "END"))
    cards = [*(_next_part(design, width, screen) if screen.state is State.WAITING else ()), ("", verdict)]
    if marks:
        for finish in screen.finishes:
            readings = _scores(finish) or (_time(finish.milliseconds // 1000),)
            cards.append((fitting(font, width, *_places(finish)), fitting(font, width, *readings)))
    if trouble:
        cards += [("", line) for line in brief_lines(f"! {plain(trouble)}", font, width)]
    return tuple(cards)


def _next_part(design: Design, width: int, screen: WorkoutScreen) -> list[Card]:
    """What GO will start: its number, its title or its heat, and its clock."""
    go = fitting(design.font, width, f"▶{screen.part_number}" if screen.part_count > 1 else "▶", "▶")
    title = f"HEAT {screen.heat.number}" if screen.heat else re.sub(PART_LETTER, "", plain(screen.part))
    room = width - CLEAR_OF_RESULT if design.two_lines else width
    lines = [line for text in (title, plain(screen.summary)) for line in brief_lines(text, design.font, room)]
    if not design.two_lines:
        lines.insert(0, go)  # which shows no label
    return [(go, line) for line in lines or [""]]
