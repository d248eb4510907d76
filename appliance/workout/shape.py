"""The whole of a part's clock in one line, so that a coach can check it before GO."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from appliance.ports.views import clock_text
from appliance.workout.describe import heading, step_row, summary
from appliance.workout.statements import Group, Part, Statement, Step, Timing, Workout

MOST_SHAPED = 200  # statements of one group
PIECES_SHOWN = 8
LONGEST = 200  # characters
LONGEST_PATTERN = 3  # pieces that are counted where they come again
UNTIMED = "untimed work"


class _Piece(Struct):
    text: str
    is_work: bool = False  # a fixed time, which the rest after it joins
    rest: str = ""


def changes_text(parts: tuple[Part, ...]) -> tuple[str, ...]:
    """What the coach did at the wall to arrive at these parts, a line each."""
    lines = []
    for number, part in enumerate(parts, 1):
        name = part.title or f"Part {number}"
        if part.chosen:
            lines.append(f"{name}: read as {shape(part.written or part)}")
        if part.written:
            lines.append(f"{name}: {shape(part.written)} was changed to {shape(part)}")
    return tuple(lines)


def workout_shape(workout: Workout) -> str:
    """How many parts there are, and the clock that GO will start."""
    return f"{len(workout.parts)} parts: " * (len(workout.parts) > 1) + shape(workout.parts[0])


def shape(part: Part) -> str:
    """Every clock and count of the part, without the movements: `3 x (8 x 0:20/0:10, rest 2:00)`."""
    if part.standard:
        return part.standard
    statements = tuple(islice(_unwrapped(part.statements), MOST_SHAPED))
    lone_step = len(statements) == 1 and isinstance(statements[0], Step)
    text = summary(part) if lone_step else _sequence(statements, whole=True) or "For time"
    if part.warning is not None:
        text += f", warning {clock_text(part.warning)}" if part.warning else ", no warning"
    return text[:1].upper() + text[1:LONGEST] + "..." * (len(text) > LONGEST)


def _unwrapped(statements: tuple[Statement, ...]) -> Iterator[Statement]:
    for statement in statements:
        if isinstance(statement, Group) and statement.plain and not statement.heats:
            yield from _unwrapped(statement.body)
        else:
            yield statement


def _sequence(statements: tuple[Statement, ...], *, whole: bool = False) -> str:
    """Empty if nothing in it has a clock. In a `whole` part, untimed work is named too, as it waits for NEXT."""
    pieces: list[_Piece] = []
    groups: set[str] = set()
    for statement in islice(_unwrapped(statements), MOST_SHAPED):
        if len(groups) > PIECES_SHOWN:
            break
        previous = pieces[-1] if pieces else None
        if isinstance(statement, Step) and statement.rest and statement.timed:
            time = step_row(statement).time
            if previous and previous.is_work and not previous.rest and statement.seconds:
                previous.rest = time
            else:
                pieces.append(_Piece(f"rest {time}"))
        elif statement.seconds and (isinstance(statement, Step) or _is_window(statement)):
            pieces.append(_Piece(clock_text(statement.seconds), is_work=True))
        elif isinstance(statement, Group):
            text = _group_shape(statement)
            groups.add(text)
            if whole or text != "rounds":  # inside a clock, a loop with no count says nothing
                pieces.append(_Piece(text))
        elif whole and not (previous and previous.text == UNTIMED):
            pieces.append(_Piece(UNTIMED))
    texts = list(_patterns(list(_runs(pieces)), ends_part=whole))
    if texts == [UNTIMED]:
        return ""
    joint = ", then " if whole and len(texts) == 2 and not any(map(_is_rest, texts)) else ", "
    return joint.join(texts[:PIECES_SHOWN]) + "..." * (max(len(texts), len(groups)) > PIECES_SHOWN)


def _runs(pieces: list[_Piece]) -> Iterator[str]:
    """Equal intervals are counted, with the last of them, whose rest may be longer or missing."""
    index = 0
    while index < len(pieces):
        first, end = pieces[index], index + 1
        while first.is_work and end < len(pieces) and pieces[end] == first:
            end += 1
        last = pieces[end] if first.is_work and end < len(pieces) and pieces[end].text == first.text else None
        count = end - index + (last is not None)
        yield f"{count} x " * (count > 1) + first.text + f"/{first.rest}" * bool(first.rest)
        if last and last.rest:
            yield f"rest {last.rest}"
        index += count


def _patterns(texts: list[str], *, ends_part: bool) -> Iterator[str]:
    """What comes again is counted: `3 x (AMRAP 4:00, rest 1:00)`."""
    index = 0
    while index < len(texts):
        for length in range(1, LONGEST_PATTERN + 1):
            pattern, count = texts[index : index + length], 1
            while texts[index + count * length : index + (count + 1) * length] == pattern:
                count += 1
            # A part's final rest is not run, so it need not have been written.
            left = texts[index + count * length :]
            if ends_part and left and _is_rest(pattern[-1]) and left == pattern[:-1]:
                count += 1
            if count > 1:
                yield _times(count, ", ".join(pattern))
                index += count * length
                break
        else:
            yield texts[index]
            index += 1


def _times(count: int, text: str) -> str:
    if count == 1:
        return text
    if _is_rest(text) and "," not in text:
        return f"{count} rests of {text.removeprefix('rest ')}"
    if re.fullmatch(r"1 x \d+", text):  # a set of that many reps
        return f"{count}{text[1:]}"
    return f"{count} x {_enclosed(text)}"


def _enclosed(text: str) -> str:
    return f"({text})" if text.count(" ") > text.startswith("AMRAP") else text


def _is_rest(text: str) -> bool:
    return text.startswith("rest ")


def _is_window(statement: Statement) -> bool:
    return isinstance(statement, Group) and statement.timing is Timing.INTERVAL and statement.repeat is None


def _group_shape(group: Group) -> str:
    repeat = group.repeat
    stations = group.rotates and group.timing is Timing.INTERVAL
    inner = f"{len(group.body)} in turn" if stations else _sequence(group.children)
    counted = group.timing is Timing.NONE and repeat and not (repeat.ladder or group.rotates or group.heats)
    if counted and repeat and inner and not _has_untimed_work(group):
        return _times(repeat.count, inner) if repeat.count else f"{_enclosed(inner)}, no end"
    task = f", {group.task.label} every {clock_text(group.task.every)}" if group.task else ""
    text = heading(group)
    if text[1:2].islower():  # not AMRAP or EMOM; `shape` gives the line its capital
        text = text[0].lower() + text[1:]
    return text + f" ({inner})" * bool(inner) + task


def _has_untimed_work(group: Group) -> bool:
    return any(isinstance(each, Step) and not each.timed for each in islice(_unwrapped(group.body), MOST_SHAPED))
