"""Changing a part's clock before it starts, and a running cap."""

from functools import partial

from appliance.panel.knobs import ANY_LENGTH, MINUTES, SECONDS, Knob, heats_knob, rounds_knob, time_knob
from appliance.panel.live import LiveSession
from appliance.panel.pages.heat_starts import ChangeStarts
from appliance.panel.pages.page import Destination, Editor, Menu, MenuItem, Move
from appliance.panel.quickset import TIMERS, Timer
from appliance.panel.wall import Wall
from appliance.session.commands import Order
from appliance.workout.shape import shape
from appliance.workout.statements import Part
from appliance.workout.values import Value, ValueKind, values_of, with_values

MOST_VALUES = 30
STOPS = {
    ValueKind.CAP: (0, *MINUTES),
    ValueKind.AMRAP: MINUTES,
    ValueKind.INTERVAL: SECONDS,
    ValueKind.REST: (0, *SECONDS),
    ValueKind.TRANSITION: (0, *SECONDS),
}


def change_items(wall: Wall, live: LiveSession, part: Part) -> list[MenuItem]:
    values = values_of(part)[:MOST_VALUES]
    items = [MenuItem("Change", partial(ChangeValues, wall, live, part, values), (shape(part),))] if values else []
    if part.heats and part.heats.starts:
        starts = partial(ChangeStarts, wall, part, part.heats, _heat_due(live), partial(_change, wall, live))
        items.append(MenuItem("Heat starts", starts, (shape(part),)))
    items.append(MenuItem("Other clock", partial(_other_clocks, wall, live, part), ("Keeps the movements",)))
    if part.written:
        items.append(MenuItem("As written", partial(_change, wall, live, part.written), (shape(part.written),)))
    return items


class ChangeValues(Editor):
    def __init__(self, wall: Wall, live: LiveSession, part: Part, values: list[Value]) -> None:
        knobs = [_knob(value, _heat_due(live)) for value in values]
        super().__init__(wall, part.title or "Change", knobs, [value.amount for value in values])
        self._live, self._part, self._originals = live, part, values

    def accept(self) -> Destination:
        amounts = dict(zip(self._originals, self.values, strict=True))
        return _change(self.wall, self._live, with_values(self._part, amounts), self.changes_text())


class ReplaceClock(Editor):
    def __init__(self, wall: Wall, live: LiveSession, part: Part, timer: Timer) -> None:
        super().__init__(wall, timer.name, timer.knobs, timer.values(wall.memory.held))
        self._live, self._part, self._timer = live, part, timer

    def accept(self) -> Destination:
        return _change(self.wall, self._live, self._timer.clock_for(self._part, self.values))


class ChangeLimit(Editor):
    """The running cap or AMRAP, for this run alone."""

    def __init__(self, wall: Wall, live: LiveSession, kind: ValueKind, seconds: float) -> None:
        super().__init__(wall, kind.value, (time_knob(kind.value, seconds, MINUTES),), [seconds])
        self._live = live

    def accept(self) -> Destination:
        answer = self._live.order(Order.SET_LIMIT, round(self.values[0] * 1000))
        self.wall.feedback.tell(answer or "Already past")
        return Move.HOME if answer else None


def _other_clocks(wall: Wall, live: LiveSession, part: Part) -> Destination:
    def open_editor(timer: Timer) -> Destination:
        editor = ReplaceClock(wall, live, part, timer)
        return editor if timer.knobs else editor.accept()

    held = wall.memory.held
    items = [MenuItem(timer.name, partial(open_editor, timer), timer.reminder(timer.values(held))) for timer in TIMERS]
    return Menu(wall, "Other clock", items)


def _change(wall: Wall, live: LiveSession, part: Part | None, answer: str = "") -> Destination:
    """With no answer of its own, the wall says the whole of the new clock."""
    if part is None:
        wall.feedback.tell("Too long")
        return None
    if live.order(Order.CHANGE, part=part) is not None:
        wall.feedback.tell(answer or shape(part))
    return Move.HOME


def _heat_due(live: LiveSession) -> int:
    """There cannot be fewer heats than that, or one would be run again."""
    heat = live.screen().heat
    return heat.number if heat else 1


def _knob(value: Value, heat_due: int) -> Knob:
    if value.kind is ValueKind.HEATS:
        return heats_knob(int(value.amount), least=heat_due)
    if value.kind is ValueKind.ROUNDS:
        return rounds_knob(int(value.amount), value.label, endless=True)
    return time_knob(value.label, value.amount, STOPS.get(value.kind, ANY_LENGTH))
