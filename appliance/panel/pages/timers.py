"""The quick timers' pages."""

from collections.abc import Sequence
from functools import partial

from appliance.panel.memory import TimerUse
from appliance.panel.pages.page import Destination, Editor, Menu, MenuItem
from appliance.panel.pages.workout import started
from appliance.panel.quickset import TIMERS, Timer
from appliance.panel.selection import Selection
from appliance.panel.wall import Wall
from appliance.workout.shape import shape

TIMER_NAMED = {timer.name: timer for timer in TIMERS}


class Timers(Menu):
    """Opens on the last one used. Before it, a MINUS away, come the other recent ones, which GO starts at once."""

    def __init__(self, wall: Wall, selection: Selection) -> None:
        uses = [use for use in wall.memory.held.recent if use.timer in TIMER_NAMED]
        recent = [item for use in reversed(uses[1:]) if (item := _again(wall, selection, use))]
        first = TIMERS.index(TIMER_NAMED[uses[0].timer]) if uses else 0
        timers = timer_items(wall, selection)
        super().__init__(wall, "Timers", [*recent, *timers[first:], *timers[:first]])
        self.index = len(recent)


class QuickSet(Editor):
    def __init__(self, wall: Wall, selection: Selection, timer: Timer) -> None:
        super().__init__(wall, timer.name, timer.knobs, timer.values(wall.memory.held))
        self._selection, self._timer = selection, timer

    def accept(self) -> Destination:
        return _start(self.wall, self._selection, self._timer, self.values)


def timer_items(wall: Wall, selection: Selection) -> list[MenuItem]:
    return [
        MenuItem(
            timer.name,
            partial(QuickSet, wall, selection, timer) if timer.knobs else partial(_start, wall, selection, timer, ()),
            timer.reminder(timer.values(wall.memory.held)),
        )
        for timer in TIMERS
    ]


def _again(wall: Wall, selection: Selection, use: TimerUse) -> MenuItem | None:
    timer = TIMER_NAMED[use.timer]
    values = timer.fitted(use.values)
    workout = timer.workout(values)
    if workout is None:
        return None
    label = shape(workout.parts[0]) if timer.knobs else timer.name
    return MenuItem(label, partial(_start, wall, selection, timer, values), ("GO starts it", f"{timer.name} again"))


def _start(wall: Wall, selection: Selection, timer: Timer, values: Sequence[int]) -> Destination:
    workout = timer.workout(values)
    if workout is None:
        wall.feedback.tell("Too long")
        return None
    wall.memory.used(TimerUse(timer.name, tuple(values)))
    selection.started(timer)
    return started(wall, workout)
