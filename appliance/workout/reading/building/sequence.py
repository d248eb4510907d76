"""Steps and pieces one after another: on a running clock, and with rests that replace shorter ones."""

from collections.abc import Iterable
from typing import TypeGuard

from msgspec import structs

from appliance.workout.length import length
from appliance.workout.reading.building.contents import Piece
from appliance.workout.statements import Group, Seconds, Statement, Step, Timing


def is_rest(statement: Statement) -> TypeGuard[Step]:
    return isinstance(statement, Step) and statement.rest and statement.timed


def one_after_another(entries: Iterable[Step | Piece]) -> tuple[Statement, ...]:
    statements: list[Statement] = []
    since, began = 0, None  # where the last piece with a place on the clock is in the list, and that place
    for entry in entries:
        if isinstance(entry, Step):
            statements.append(entry)
            continue
        if (start := entry.facts.start) is not None:
            if began is not None or start:
                statements[since:] = _lasting(tuple(statements[since:]), start - (began or 0), entry.line)
            since, began = len(statements), start
        statements += entry.statements
    return tuple(statements)


def _lasting(statements: tuple[Statement, ...], seconds: Seconds, line: int) -> tuple[Statement, ...]:
    """Filled up with rest, or under a clock, so that what follows starts on time."""
    if seconds <= 0 or not statements:
        return statements
    group = Group(statements[0].line, statements)
    own = length(group)
    if own is None or own > seconds:
        only = statements[0]
        has_a_limit = only.timing in (Timing.FOR_TIME, Timing.AMRAP) if isinstance(only, Group) else only.timed
        if len(statements) == 1 and has_a_limit:
            return (structs.replace(only, seconds=seconds),)
        return (structs.replace(group, timing=Timing.INTERVAL, seconds=seconds),)
    return (*statements, Step(line, "Rest", seconds=seconds - own, rest=True)) if own < seconds else statements


def without_last_rest(statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
    """A rest between sets replaces the short rest before it."""
    if not statements:
        return statements
    *earlier, last = statements
    if isinstance(last, Step):
        return tuple(earlier) if earlier and is_rest(last) else statements
    if last.timing is not Timing.NONE or not last.children:
        return statements
    if last.rotates:
        children = tuple(_only_between(child) for child in last.children)
        return (*earlier, structs.replace(last, children=children))
    return (*earlier, _only_between(last))


def _only_between(group: Statement) -> Statement:
    if isinstance(group, Step) or group.timing is not Timing.NONE or len(group.children) < 2:
        return group
    *earlier, last = group.children
    if is_rest(last):
        return structs.replace(group, children=(*earlier, structs.replace(last, between=True)))
    return group


def then_rest(statements: tuple[Statement, ...], rest: Step | None) -> tuple[Statement, ...]:
    return (*without_last_rest(statements), rest) if rest else statements
