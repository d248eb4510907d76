"""The coach's changes to a running part: which block PLUS, MINUS and round control mean, and within what bounds."""

from collections.abc import Callable
from functools import partial
from typing import TypeGuard

from msgspec import structs

from appliance.ports.devices import SECOND
from appliance.runtime.block import Block
from appliance.runtime.events import AddTime, ForceCompletion, PopReason, Restart, SetTotalRounds
from appliance.runtime.layers import ClockLayer, RoundsLayer
from appliance.runtime.memory import Cursor, RoundState, TimerState, nanoseconds
from appliance.runtime.outlook import end_of
from appliance.runtime.readout import clocks
from appliance.runtime.runtime import Runtime
from appliance.workout.statements import MOST_ROUNDS, MOST_SECONDS, Group, Statement, Step, Timing
from appliance.workout.values import TIME_STEP, ValueKind, pass_length, time_kind, value_text

# Makes a change and says it in a few words, or returns None and leaves the runtime alone.
Adjustment = Callable[[Runtime], str | None]


def nudges(runtime: Runtime, sign: int) -> list[Adjustment]:
    """What PLUS (1) or MINUS (-1) can mean here, the likeliest first."""
    limited = _limited_depth(runtime)
    repeating = _innermost(runtime, _repeats)
    countdown = _innermost(runtime, lambda block: block.memory[TimerState].length is not None)
    more = sign * TIME_STEP * SECOND
    found: list[Adjustment] = []
    if limited is not None:
        found.append(partial(add_time, depth=limited, more=more))
    if countdown is not None and (repeating is None or _rests_between_sets(runtime, repeating)):
        found.append(partial(add_time, depth=countdown, more=more))
    if repeating is not None:
        found.append(partial(_add_pass, depth=repeating, sign=sign))
    return found


def round_controls(runtime: Runtime, rounds: int, *, adds: bool) -> list[Adjustment]:
    """Adding rounds, or setting how many follow the current one, in each repeating block from the innermost on."""
    depths = [depth for depth, block in enumerate(runtime.stack) if _repeats(block)]
    return [partial(_change_rounds, depth=depth, rounds=rounds, adds=adds) for depth in reversed(depths)]


def add_time(runtime: Runtime, *, depth: int, more: int) -> str | None:
    """Refused where it would leave no time, or make the clock longer than a day."""
    block = runtime.stack[depth]
    timer = block.memory[TimerState]
    length = (timer.length or 0) + more
    too_short = max(runtime.now - timer.started, _stagger(block.statement))
    if not too_short < length <= MOST_SECONDS * SECOND:
        return None
    runtime.signal(block, AddTime(more))
    return value_text(time_kind(block.statement), _own_seconds(block))


def running_limit(runtime: Runtime) -> tuple[ValueKind, float] | None:
    """The innermost cap or AMRAP, and its seconds."""
    depth = _limited_depth(runtime)
    return None if depth is None else (time_kind(runtime.stack[depth].statement), _own_seconds(runtime.stack[depth]))


def set_limit(runtime: Runtime, length: int) -> str | None:
    depth = _limited_depth(runtime)
    if depth is None:
        return None
    return add_time(runtime, depth=depth, more=length - nanoseconds(_own_seconds(runtime.stack[depth])))


def can_restart_interval(runtime: Runtime) -> bool:
    return _interval_block(runtime) is not None


def restart_interval(runtime: Runtime) -> None:
    if block := _interval_block(runtime):
        runtime.signal(block, Restart())


def skip_fresh_rest(runtime: Runtime) -> bool:
    """Whether a rest had begun at this very instant."""
    movement = runtime.movement
    if movement is None or not movement.step.rest:
        return False
    rest = runtime.stack[-1]
    return rest.memory[TimerState].started == runtime.now and runtime.signal(rest, ForceCompletion(PopReason.CUT))


def as_adjusted(runtime: Runtime) -> tuple[Statement, ...]:
    """The part's statements, with the rounds and times that the running ones have now.

    A time that was changed for one round alone is left as it was. With no change, they are the same object.
    """
    outermost_repeat = next((depth for depth, block in enumerate(runtime.stack) if _repeats(block)), len(runtime.stack))
    inner: Statement | None = None
    for depth, block in reversed(list(enumerate(runtime.stack))):
        own = block.statement
        if own.seconds and depth <= outermost_repeat and own.seconds != _own_seconds(block):
            own = structs.replace(own, seconds=_own_seconds(block))
        if isinstance(own, Group) and own.repeat and block.memory[RoundState].changed:
            own = structs.replace(own, repeat=structs.replace(own.repeat, count=block.memory[RoundState].total))
        if isinstance(own, Group) and inner and inner is not runtime.stack[depth + 1].statement:
            index = block.memory[Cursor].index
            own = structs.replace(own, children=(*own.children[:index], inner, *own.children[index + 1 :]))
        inner = own
    assert isinstance(inner, Group)
    return inner.children


def _limited_depth(runtime: Runtime) -> int | None:
    """Where on the stack the innermost cap or AMRAP is."""
    return _innermost(runtime, lambda block: _is_limited(block.statement))


def _interval_block(runtime: Runtime) -> Block | None:
    """The interval or timed work on the big clock, unless that is the whole part."""
    timed = [block for block in reversed(runtime.stack) if block.memory[TimerState].length]
    intervals = [block for block in timed if _is_interval(block.statement)]
    on_the_big_clock = [block for block in timed if block.shown.get(ClockLayer) is clocks(runtime)[0]]
    block = next(iter(intervals + on_the_big_clock), None)
    if block is None or _is_rest(block.statement):
        return None
    timer = block.memory[TimerState]
    is_whole_part = timer.started == 0 and end_of(runtime) == timer.end
    return None if is_whole_part else block


def _own_seconds(block: Block) -> float:
    """The length that a bound block has now. Where heats overlap, it is one heat's."""
    milliseconds = ((block.memory[TimerState].length or 0) - _stagger(block.statement)) * 1000 // SECOND
    return milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000


def _stagger(statement: Statement) -> int:
    """How much longer the clock runs for the later heats."""
    return nanoseconds(statement.limit) - nanoseconds(statement.seconds) if _is_limited(statement) else 0


def _is_limited(statement: Statement) -> TypeGuard[Group]:
    return isinstance(statement, Group) and statement.limit is not None


def _is_interval(statement: Statement) -> bool:
    return isinstance(statement, Group) and statement.timing is Timing.INTERVAL


def _is_rest(statement: Statement) -> TypeGuard[Step]:
    return isinstance(statement, Step) and statement.rest


def _rests_between_sets(runtime: Runtime, repeating: int) -> bool:
    top = runtime.statement
    return _is_rest(top) and top.timed and runtime.stack[repeating].shown[RoundsLayer].self_paced


def _add_pass(runtime: Runtime, *, depth: int, sign: int) -> str | None:
    block = runtime.stack[depth]
    if _change_rounds(runtime, depth=depth, rounds=sign * pass_length(block.statement), adds=True) is None:
        return None
    return value_text(ValueKind.ROUNDS, block.memory[RoundState].total or 0)


def _change_rounds(runtime: Runtime, *, depth: int, rounds: int, adds: bool) -> str | None:
    block = runtime.stack[depth]
    state = block.memory[RoundState]
    base = state.total if adds else state.current
    if base is None or not state.current <= base + rounds <= max(MOST_ROUNDS, state.current):
        return None
    runtime.signal(block, SetTotalRounds(base + rounds))
    return f"{base + rounds - state.current} left"


def _repeats(block: Block) -> bool:
    return isinstance(block.statement, Group) and block.statement.repeat is not None


def _innermost(runtime: Runtime, wanted: Callable[[Block], bool]) -> int | None:
    return next((depth for depth in reversed(range(len(runtime.stack))) if wanted(runtime.stack[depth])), None)
