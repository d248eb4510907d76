"""Lays the stack's display layers over one another: which clock governs, which round and movements are shown."""

from appliance.ports.devices import SECOND
from appliance.ports.views import Counts, Dial, Rounds, Row
from appliance.runtime.layers import ClockLayer, HeatsLayer, RemainderLayer, RoundsLayer, TaskLayer, WorkLayer
from appliance.runtime.listing import rows_ahead
from appliance.runtime.outlook import after_this_step, end_of
from appliance.runtime.runtime import Runtime
from appliance.workout.describe import step_row

TASK_SHOWN = 10 * SECOND


class Readout:
    """Holds until the runtime's next deadline or press; in between, only the dials move."""

    def __init__(self, runtime: Runtime) -> None:
        self.clock, self.step_clock = clocks(runtime)
        self.resting = is_resting(runtime)
        self.rounds = _rounds(runtime)
        self.doing = doing(runtime)
        self.up_next = _up_next(runtime) if self.resting else ()
        end = end_of(runtime)
        big_clock_shows_it = self.clock.length is not None and end == self.clock.started + self.clock.length
        self._time_left = None if end is None or big_clock_shows_it else ClockLayer(Counts.DOWN, 0, end)
        self._heats = heat_clocks(runtime)
        self._task: tuple[TaskLayer, int] | None = None
        for block in runtime.stack:
            if task := block.shown.get(TaskLayer):
                self._task = task, block.shown[ClockLayer].started

    def seconds_left(self, now: int) -> int | None:
        return self._time_left.dial(now).seconds if self._time_left else None

    def heats(self, now: int) -> tuple[Dial | None, ...]:
        return tuple(clock.dial(now) if now >= clock.started else None for clock in self._heats)

    def task(self, now: int) -> Row | None:
        if self._task is None:
            return None
        layer, started = self._task
        times_due, since = divmod(now - started, layer.task.every * SECOND)
        return Row(layer.task.label) if times_due and since < TASK_SHOWN else None

    def next_change(self, now: int) -> int:
        change = self.clock.next_change(now)
        return min(change, self.step_clock.next_change(now)) if self.step_clock else change


def clocks(runtime: Runtime) -> tuple[ClockLayer, ClockLayer | None]:
    """The governing clock, and a timed step's own where that is another."""
    *around, innermost = (clock for block in runtime.stack if (clock := block.shown.get(ClockLayer)))
    if innermost.of_step and not around[-1].yields:
        return around[-1], innermost if innermost.length else None
    return innermost, None


def is_resting(runtime: Runtime) -> bool:
    movement, remainder = runtime.movement, runtime.stack[-1].shown.get(RemainderLayer)
    return movement.step.rest if movement else bool(remainder and remainder.resting)


def doing(runtime: Runtime) -> tuple[Row, ...]:
    """The current movement or, while nobody presses NEXT, all that the running clock covers."""
    if runtime.movement is None:
        return ()
    current = (step_row(runtime.movement.step),)
    shown = [block.shown for block in runtime.stack]
    clocked = next(layers for layers in reversed(shown) if layers.get(ClockLayer))
    work = clocked.get(WorkLayer)
    followed = runtime.pressed_at is not None and runtime.pressed_at >= clocked[ClockLayer].started
    if work is None or followed:
        return current
    begun = [layer.group for layers in shown if (layer := layers.get(WorkLayer))]
    return tuple(rows_ahead(work, begun)) or current


def _up_next(runtime: Runtime) -> tuple[Row, ...]:
    ahead = after_this_step(runtime)
    movement = ahead.movement
    if movement is None:
        return ()
    rows, first = doing(ahead), step_row(movement.step)
    return rows[rows.index(first) :] if first in rows else rows


def _rounds(runtime: Runtime) -> Rounds | None:
    """The innermost count that is known to be right, or else how many rounds there are."""
    layers = [layer for block in reversed(runtime.stack) if (layer := block.shown.get(RoundsLayer))]
    for layer in layers:
        if runtime.pressed_at is not None or not layer.self_paced:
            return Rounds(layer.current, layer.total, layer.changed, layer.tally)
    for layer in reversed(layers):
        if layer.total is not None:
            return Rounds(None, layer.total, layer.changed)
    return None


def heat_clocks(runtime: Runtime) -> list[ClockLayer]:
    """Each heat's own, where they overlap."""
    for block in reversed(runtime.stack):
        if layer := block.shown.get(HeatsLayer):
            clock = block.shown[ClockLayer]
            length = None if clock.length is None else clock.length - layer.starts[-1]
            return [ClockLayer(clock.counts, clock.started + start, length) for start in layer.starts]
    return []
