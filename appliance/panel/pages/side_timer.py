"""A break in mid-class. The workout is paused under it, and is found as it was left."""

from appliance.panel.gestures import END, STEADY, Press, WhenHeld
from appliance.panel.knobs import MINUTES, time_knob
from appliance.panel.live import LiveSession, SoundedSession
from appliance.panel.pages.page import Destination, Editor, Move, Page
from appliance.panel.wall import Wall
from appliance.ports.views import Button, Cue, Screen
from appliance.session.commands import Command, Order
from appliance.session.session import Phase, Session
from appliance.settings import WorkoutSettings
from appliance.workout.statements import Part, Step, Workout

LENGTH = time_knob("Break", 120, [seconds for seconds in MINUTES if seconds <= 45 * 60])


class SetBreak(Editor):
    def __init__(self, wall: Wall, live: LiveSession) -> None:
        super().__init__(wall, "Break", (LENGTH,), [LENGTH.factory])
        self._live = live

    def accept(self) -> Destination:
        if self._live.running:
            self._live.order(Order.GO)
        return Break(self.wall, self.values[0])


class Break(Page):
    """GO pauses it, PLUS and MINUS change it, and holding NEXT or BACK ends it. A tap of either ends nothing."""

    def __init__(self, wall: Wall, seconds: int) -> None:
        super().__init__(wall)
        rest = Step(1, "Break", seconds=seconds, skippable=False, rest=True)
        session = Session(Workout("Break", (Part("", (rest,)),), source=""), WorkoutSettings(lead_in=0))
        session.handle(Command(Order.GO, wall.clock.at(wall.now.mono)))
        session.take_events()  # a break does not begin with the horn
        wall.feedback.signal(Cue.REST, horn=False)
        self._timer = SoundedSession(wall, session, wall.clock)

    def look(self) -> Screen:
        return self._timer.screen()

    def next_change(self) -> int | None:
        return self._timer.next_change()

    def advance(self) -> Destination:
        self._timer.advance()
        if self._timer.session.phase in (Phase.DONE, Phase.QUIT):
            return Move.HOME
        return None if self._timer.running else super().advance()

    def when_held(self, button: Button) -> WhenHeld:
        if button in (Button.PLUS, Button.MINUS):
            return STEADY
        return END if button is Button.NEXT else super().when_held(button)

    def press(self, press: Press) -> Destination:
        answer = self._timer.handle(press)
        if answer or (answer is None and press.order in (Order.NEXT, Order.BACK)):
            self.wall.feedback.tell(answer or "Hold to end")
        return None
