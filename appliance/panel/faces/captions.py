"""What the board beside a running clock says at each beat: the round, the movements, and then the lesser facts."""

import math
from collections.abc import Callable
from functools import lru_cache

from appliance.panel.faces.board import FEWEST_COLUMNS, Board, Card, Design, Page, Wording, paired, turn
from appliance.panel.faces.clock import clock_role
from appliance.panel.faces.fonts import Font, fitting
from appliance.panel.faces.movements import CaptionItem, item_of
from appliance.panel.faces.shorthand import brief_lines, squeezed_lines
from appliance.panel.faces.wrapping import plain
from appliance.ports.devices import Role
from appliance.ports.views import Rounds, Row, State, WorkoutScreen, clock_text
from appliance.ports.words import HOUR, athletes_cap

MOST_MOVEMENTS = 50
LEAST_BEATS = 8  # for which the round and the movements keep the board, before the lesser facts have a turn
ROUND_BEATS = 2  # on a board of one line
SHAPE = str.maketrans("0123456789", "_" * 10)


def caption(
    board: Board, screen: WorkoutScreen, beat: int, trouble: str | None, *, upper_taken: bool = False
) -> tuple[Wording, Wording]:
    """With `upper_taken`, everything takes its turn on the lower line."""
    design, width = board.design, board.width
    headline, facts = round_words(screen.rounds, design.font, width)
    if width < FEWEST_COLUMNS:
        return Wording(headline, Role.ROUND), Wording("")
    movements = _movements(screen)
    if screen.step_dial and not design.two_lines and beat >= len(_lines(movements, design, width)):
        return Wording(brief_time(board, screen.step_dial.seconds), clock_role(screen.step_dial)), Wording("")
    if cap := athletes_cap(screen):
        facts += (CaptionItem(_cap_text(board, cap)),)
    # The pages are laid out for the shape of the time left, so that they stay in the cache as its digits change.
    left = "" if screen.seconds_left is None else brief_time(board, screen.seconds_left)
    shape = left.translate(SHAPE)
    if left:
        facts += (CaptionItem(f"{shape} LEFT"),)
    if screen.heat:
        facts += (CaptionItem(f"HEAT {screen.heat.number}"),)
    if trouble:
        facts += (CaptionItem(f"! {plain(trouble)}"),)
    if design.two_lines:
        card = turn(_two_line_cards(design, width, headline, movements, facts, upper_taken), beat, design.dwell)
    else:
        card = turn(_one_line_cards(design, width, headline, movements, facts, _opens_round(screen)), beat, 1)
    above, below = (Wording(text.replace(shape, left), Role.ROUND if text == headline else Role.WORDS) for text in card)
    return above, below


@lru_cache(maxsize=16)
def round_words(rounds: Rounds | None, font: Font, width: int) -> tuple[str, tuple[CaptionItem, ...]]:
    """The round as it stands over the movement, and what that leaves unsaid."""
    if rounds is None:
        return "", ()
    number, total = rounds.current, rounds.total
    if number is None:
        count = CaptionItem("ROUND" if total == 1 else "ROUNDS", str(total))
        return ("", (count,)) if total else ("", ())
    shortest = (f"R{number}", str(number), f"..{number % 100:02}")
    if rounds.tally:
        return fitting(font, width, *shortest[1:]), ()
    if total is None:
        return fitting(font, width, f"ROUND {number}", f"RND {number}", *shortest), ()
    if not rounds.changed:
        whole = fitting(font, width, f"{number}/{total}")
        return (whole, ()) if whole else (fitting(font, width, *shortest), (CaptionItem(f"OF {total}"),))
    left = f"{total - number} LEFT"
    if both := fitting(font, width, f"ROUND {number} ({left})", f"R{number} {left}"):
        return both, ()
    if only_left := fitting(font, width, left):
        return only_left, (CaptionItem(f"ROUND {number}"),)
    return fitting(font, width, *shortest), (CaptionItem("LEFT", str(total - number)),)


def brief_time(board: Board, seconds: int) -> str:
    if board.design.font.width(text := clock_text(seconds)) <= board.width:
        return text
    if seconds < 100:
        return f":{seconds:02}" if seconds < 60 else f"{seconds}S"
    return board.fitting(f"{(seconds + 30) // 60}'", f"{(seconds + HOUR // 2) // HOUR}H")


def _cap_text(board: Board, seconds: int) -> str:
    time = clock_text(seconds)
    minutes = str(seconds // 60) if seconds % 60 == 0 else time
    return board.fitting(f"CAP {time}", f"CAP {minutes}") or f"CAP {brief_time(board, seconds)}"


def _movements(screen: WorkoutScreen) -> tuple[CaptionItem, ...]:
    if screen.task:
        return (item_of(screen.task),)
    if screen.state is not State.WORK:
        return _coming(screen.up_next)
    if screen.rounds and screen.rounds.tally:
        return (CaptionItem("ROUND" if screen.rounds.current == 1 else "ROUNDS"),)
    clock_says_how_long = len(screen.doing) == 1 and (screen.step_dial or screen.dial).span
    return tuple(item_of(row, with_time=not clock_says_how_long) for row in screen.doing[:MOST_MOVEMENTS])


def _coming(rows: tuple[Row, ...]) -> tuple[CaptionItem, ...]:
    """The movements without their times. A bare "Work" is left out, as it would be taken for the state."""
    items = (item_of(row, with_time=False) for row in rows[:MOST_MOVEMENTS])
    return tuple(item for item in items if item.text not in ("", "WORK"))


def _opens_round(screen: WorkoutScreen) -> bool:
    """Whether the step is the first under its heading, so that the round is the news."""
    if screen.task or screen.state is not State.WORK:
        return False
    if not screen.current:
        return True
    above, line = screen.movements[screen.current - 1 : screen.current + 1]
    return above.depth < line.depth


@lru_cache(maxsize=8)
def _two_line_cards(
    design: Design,
    width: int,
    headline: str,
    movements: tuple[CaptionItem, ...],
    facts: tuple[CaptionItem, ...],
    upper_taken: bool,
) -> tuple[Card, ...]:
    font = design.font
    if upper_taken:
        main = [("", line) for line in (*_lines(movements, design, width), headline) if line]
    elif headline:
        main = [(headline, line) for line in _lines(movements, design, width) or ("",)]
    else:
        main = list(_paged(_whole_cards, movements, design, width))
    if len(movements) == 1:  # never on a board of one line, where a load would be taken for reps
        load = movements[0].load
        if not any(load in line for card in main for line in card):
            facts += (CaptionItem(load),)
    later: list[Card] = []
    for fact in facts:
        lines = brief_lines(fact.text, font, width)
        if upper_taken or (headline and len(lines) == 1):
            later += [(headline, line) for line in lines]
        else:
            later += _whole_cards(fact, font, width)
    return _cycle(main, later, design.dwell)


@lru_cache(maxsize=8)
def _one_line_cards(
    design: Design,
    width: int,
    headline: str,
    movements: tuple[CaptionItem, ...],
    facts: tuple[CaptionItem, ...],
    round_first: bool,
) -> tuple[Card, ...]:
    lines = _lines(movements, design, width)
    held = (headline,) * ROUND_BEATS if headline else ()
    main = held + lines if round_first else lines + held
    later = (line for fact in facts for line in _one_line(fact, design.font, width))
    return _cycle([(line, "") for line in main], [(line, "") for line in later], 1)


def _cycle(main: list[Card], later: list[Card], dwell: int) -> tuple[Card, ...]:
    repeats = math.ceil(LEAST_BEATS / (len(main) * dwell)) if main else 0
    return tuple(main * repeats + later) or (("", ""),)


def _whole_cards(item: CaptionItem, font: Font, width: int) -> tuple[Card, ...]:
    """Both lines for one thing, with its number above its name where the name takes one line."""
    names = brief_lines(f"{item.name} {item.load}".strip(), font, width)
    if item.number and font.width(item.number) <= width and len(names) == 1:
        return ((item.number, names[0]),)
    return paired(brief_lines(item.text, font, width))


def _one_line(item: CaptionItem, font: Font, width: int) -> tuple[str, ...]:
    return squeezed_lines(item.number, f"{item.name} {item.load}".strip(), font, width)


def _paged(
    lay_out: Callable[[CaptionItem, Font, int], tuple[Page, ...]],
    movements: tuple[CaptionItem, ...],
    design: Design,
    width: int,
) -> tuple[Page, ...]:
    """With their loads, where those take no page of their own."""
    pages: list[Page] = []
    for item in movements:
        whole, bare = (lay_out(each, design.font, width) for each in (item, CaptionItem(item.name, item.number)))
        pages += whole if len(whole) == len(bare) else bare
    return tuple(pages)


@lru_cache(maxsize=8)
def _lines(movements: tuple[CaptionItem, ...], design: Design, width: int) -> tuple[str, ...]:
    return _paged(_one_line, movements, design, width)
