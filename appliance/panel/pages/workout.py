"""A session's page. What the buttons do to a workout is the session's business; this adds the ways out."""

from functools import partial

from msgspec import structs

from appliance.messages import ClearSession, Run, Say
from appliance.panel.gestures import END, MENU, SLOW, STEADY, Press, WhenHeld
from appliance.panel.live import LiveSession
from appliance.panel.pages.finishes import Finishes
from appliance.panel.pages.in_class import ClassMenu
from appliance.panel.pages.page import MINUTE, Destination, Move, Page
from appliance.panel.pages.readings import WhichReading
from appliance.panel.wall import Wall
from appliance.ports.devices import SECOND
from appliance.ports.views import Button, Screen
from appliance.session.commands import ROUND_CONTROLS, Order
from appliance.session.history import UNDO_WINDOW
from appliance.session.session import Phase, Session
from appliance.workout.statements import Workout

CLASS_ENDS_AFTER = 60 * MINUTE  # of waiting, being paused or being over
LEFT_RUNNING_AFTER = 6 * 60 * MINUTE  # with no press, on a clock that would never end by itself
MENU_OVER_A_RESULT = structs.replace(MENU, taps_on_release=True)
MEANT_AS_A_PAUSE = SECOND  # a GO this soon after the finish was aimed at the running clock
HOW_TO_CHANGE = "Hold GO to change"
NO_ROUNDS = Say("No rounds were changed: there are none here, or the number is out of range.", complaint=True)


class WorkoutPage(Page):
    def __init__(self, wall: Wall, live: LiveSession) -> None:
        super().__init__(wall)
        self.live = live
        self.session = live.session
        self._undo_until = -1
        self._timed_out = False
        self._reopened = False

    @property
    def finished(self) -> bool:
        return self.session.phase is Phase.DONE

    @property
    def can_reopen(self) -> bool:
        return self.finished or self.session.phase is Phase.QUIT

    @property
    def just_left(self) -> bool:
        return self.wall.now.mono <= self._undo_until

    @property
    def _nothing_to_lose(self) -> bool:
        return self.finished or not self.session.started

    @property
    def _class_is_over(self) -> bool:
        looked_at_again = self._reopened and not self.wall.untouched_for(CLASS_ENDS_AFTER)
        return self.session.unchanged_for >= CLASS_ENDS_AFTER and not looked_at_again

    @property
    def _left_running(self) -> bool:
        return self.wall.untouched_for(LEFT_RUNNING_AFTER) and self.session.runs_without_end

    @property
    def _waits_for_a_change(self) -> bool:
        return self.session.phase is Phase.WAITING and self.session.options().changeable is not None

    def dimmed(self) -> bool:
        return not self.live.running and self.wall.untouched_for(30 * MINUTE)

    def look(self) -> Screen:
        return self.live.screen()

    def advance(self) -> Destination:
        ended = self.live.ended_mono
        self.live.advance()
        if self.live.ended_mono != ended and self.wall.gestures.down & {Button.PLUS, Button.MINUS}:
            self.wall.gestures.drop()  # its repeats would change the next part
        if not (self._class_is_over or self._left_running):
            return None
        self._timed_out = True
        if not self.finished:
            self.live.order(Order.QUIT)
        return Move.HOME

    def next_change(self) -> int | None:
        return self.live.next_change()

    def when_held(self, button: Button) -> WhenHeld:
        if button is Button.NEXT and self.session.under_way:
            return END
        if button is Button.GO:
            return MENU_OVER_A_RESULT if self.finished else MENU
        if button is Button.MINUS and self.session.minus_marks:
            return SLOW  # it moves the mark from heat to heat
        return STEADY if button in (Button.PLUS, Button.MINUS) else super().when_held(button)

    def press(self, press: Press) -> Destination:
        if press.order is Order.QUIT and self._nothing_to_lose:
            return Move.HOME
        answer = self.live.handle(press)
        if press.order is Order.MENU:
            return self._menu()
        if answer:
            self.wall.feedback.tell(answer)
        if press.order in ROUND_CONTROLS:
            self.wall.ask(Say(answer) if answer else NO_ROUNDS)
        if self.session.phase is Phase.QUIT:
            return Move.HOME
        return self._unused_press(press) if answer is None else None

    def _menu(self) -> Destination:
        self.wall.feedback.go_was_held()
        if self.session.in_first_lead_in:
            self.live.order(Order.BACK)  # or the part would start while it is being changed
        return ClassMenu(self.wall, self.live)

    def _unused_press(self, press: Press) -> Destination:
        """A press that meant nothing to the session."""
        if press.order is Order.BACK:
            if self._nothing_to_lose:
                return Move.HOME
            self.wall.feedback.tell("Hold to quit")
        elif press.direction and not press.repeats and self._waits_for_a_change:
            self.wall.feedback.tell(HOW_TO_CHANGE)
        elif press.order is Order.GO and self.finished:
            ended = self.live.ended_mono
            if ended is None or press.mono - ended >= MEANT_AS_A_PAUSE:
                return Move.HOME
        return None

    def leave(self) -> None:
        if self.finished:
            self.wall.ask(ClearSession())
        if not self._timed_out:
            self._undo_until = self.wall.now.mono + UNDO_WINDOW
            if self.can_reopen:
                self.wall.feedback.tell("BACK undoes")

    def last_result(self) -> Destination:
        """A class that was quit has only its list."""
        return self.reopen() if self.finished else Finishes(self.wall, self.live)

    def reopen(self) -> Destination:
        """Take back the quit or the dismissal."""
        self.live.advance()
        self._reopened, self._timed_out = self.finished, False
        if self.finished:
            self.live.save()
        elif (answer := self.live.order(Order.BACK)) is None:
            return None
        elif answer:
            self.wall.feedback.tell(answer)
        return self


def waiting(wall: Wall, workout: Workout) -> WorkoutPage:
    run_id = f"{wall.clock.boot_id} {wall.now.mono}"
    run = Run(run_id, workout.name, wall.now.local_time, workout.track, workout.revision)
    return WorkoutPage(wall, LiveSession(wall, Session(workout, wall.settings.workout), wall.clock, run))


def started(wall: Wall, workout: Workout, part: int = 0) -> Destination:
    """By the latest press, once the coach has said which reading it is."""
    if workout.in_doubt:
        return WhichReading(wall, workout, partial(_started_as_chosen, wall, part))
    return _started(wall, workout, part)


def _started_as_chosen(wall: Wall, part: int, workout: Workout) -> WorkoutPage:
    page = _started(wall, workout, min(part, len(workout.parts) - 1))
    page.live.save_changes()
    return page


def _started(wall: Wall, workout: Workout, part: int) -> WorkoutPage:
    page = waiting(wall, workout)
    if part:
        page.live.handle(Press(Order.SHOW, wall.pressed_at, amount=part))
    page.live.handle(Press(Order.GO, wall.pressed_at))
    return page
