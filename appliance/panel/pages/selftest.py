"""The self-test, in which a builder also puts a scrambled picture right without having to read it.

GO or NEXT goes on a step and BACK goes back. Each step that sets the layout beeps its number, and in it PLUS and
MINUS try the choices; a long beep is the end of the sizes. Nothing is stored until the last question.
"""

from typing import Any

from msgspec import Struct, structs

from appliance.panel.beeper import BUZZER, HORN, RHYTHMS
from appliance.panel.gestures import Press
from appliance.panel.pages.layouts import LayoutStep, layout_steps
from appliance.panel.pages.page import MINUTE, Destination, Move, Page
from appliance.panel.wall import Wall
from appliance.ports.devices import SECOND, Sound
from appliance.ports.views import Button, Cue, NoticeScreen, Pattern, PatternScreen, Screen
from appliance.session.commands import Order

BUTTONS_WAIT = 10 * SECOND  # then on, since a dead button can never be seen


class Sounding(Struct, frozen=True):
    title: str
    sound: Sound


CHECKS = (Pattern.ALL_ON, Pattern.BUTTONS, Sounding("Buzzer", BUZZER), Sounding("Horn", HORN))
KEEP = NoticeScreen("Keep layout?", ("GO: yes", "Hold BACK: no"))
TestStep = LayoutStep | Pattern | Sounding | NoticeScreen


class SelfTest(Page):
    patience = 5 * MINUTE

    def __init__(self, wall: Wall) -> None:
        super().__init__(wall)
        self._before = wall.settings
        self._index = 0
        self._seen: set[Button] = set()
        self._enter(0)

    def _steps(self) -> list[TestStep]:
        return [*layout_steps(self.wall.settings.display), *CHECKS, *([KEEP] if self._changes() else [])]

    def _changes(self) -> dict[str, Any]:
        before = structs.asdict(self._before.display)
        now = structs.asdict(self.wall.settings.display)
        return {key: value for key, value in now.items() if value != before[key]}

    def look(self) -> Screen:
        match self._step:
            case LayoutStep():
                return self._step.screen(self.wall.settings.display)
            case Pattern.BUTTONS:
                down = tuple(button for button in Button if button in self.wall.gestures.down)
                seen = tuple(button for button in Button if button in self._seen)
                return PatternScreen(Pattern.BUTTONS, "Press each button, then GO.", down, seen)
            case Pattern():
                return PatternScreen(self._step, "Every dot is lit. GO goes on.")
            case Sounding(title):
                return NoticeScreen(title, ("PLUS: again", "GO: next"))
        return KEEP

    def advance(self) -> Destination:
        if self._step is Pattern.BUTTONS and self.wall.untouched_for(BUTTONS_WAIT):
            return self._enter(self._index + 1)
        return super().advance()

    def press(self, press: Press) -> Destination:
        if press.order is Order.QUIT:
            return Move.HOME
        if self._step is Pattern.BUTTONS and len(self._seen) < len(Button):
            self._seen.update(button for button in Button if button.value == press.order.value)
        elif self._step is KEEP and press.order is Order.GO:
            self.wall.in_force.keep({"display": self._changes()})
            self._before = self.wall.settings
            self.wall.feedback.tell("Kept")
            return Move.HOME
        elif press.order is Order.BACK:
            return self._enter(self._index - 1)
        elif press.order in (Order.GO, Order.NEXT) and self._step is not KEEP:
            return self._enter(self._index + 1)
        elif press.direction and isinstance(self._step, LayoutStep):
            self._turn(self._step, press.direction)
        elif press.direction:
            self._sound()
        return None

    def leave(self) -> None:
        self.wall.in_force.use(self._before)

    def _enter(self, index: int) -> Destination:
        steps = self._steps()
        if not 0 <= index < len(steps):
            return Move.BACK
        self._index, self._step = index, steps[index]
        self._seen.clear()
        self._sound()
        return None

    def _sound(self) -> None:
        if isinstance(self._step, LayoutStep):
            beeps_and_gaps = 2 * self._step.aspect.value - 1
            self.wall.feedback.beep((120,) * beeps_and_gaps, BUZZER)
        elif isinstance(self._step, Sounding):
            self.wall.feedback.beep(RHYTHMS[Cue.WORK], self._step.sound)

    def _turn(self, layout: LayoutStep, by: int) -> None:
        if changes := layout.turned(self.wall.settings.display, by):
            self.wall.in_force.try_out({"display": changes})
        else:
            self.wall.feedback.beep(RHYTHMS[Cue.WORK], BUZZER)
