"""The wall unit, without its devices: messages in; a picture, sound levels, requests and the next deadline out.

Pages lie on a stack. The idle page is at the bottom. A workout's page lies directly on it, and its clock runs on under
any page that covers it.

The panel wakes once a second, when the running clock's digit changes if there is one. At that tick it also turns
pages of text, ends toasts, saves the clock's time, dims and times out. Only beeps and held buttons wake it in between.
"""

from msgspec import structs

from appliance import messages
from appliance.messages import Answer, Now, Request, Say, Stored
from appliance.panel.clock import SessionClock
from appliance.panel.faces import draw
from appliance.panel.gestures import MENU, Press
from appliance.panel.pages.idle import Idle
from appliance.panel.pages.library import Preview
from appliance.panel.pages.page import Destination, Move, Notice, Page
from appliance.panel.pages.recovery import AfterPowerCut, recover
from appliance.panel.pages.workout import NO_ROUNDS, WorkoutPage
from appliance.panel.selection import Selection, as_changed
from appliance.panel.wall import Wall
from appliance.ports.devices import SECOND, Edge, Picture, Sound, Typed
from appliance.ports.views import Button, IdleScreen, NoticeScreen, Screen, View, WorkoutScreen
from appliance.session.commands import ROUND_CONTROLS, Order, typed_commands
from appliance.settings import Settings
from appliance.workout.statements import Workout

DIMMED_BY = 4
COVERED_AT_MOST = 15 * SECOND  # with no press, since the class needs its round and movements


class Panel:
    def __init__(
        self,
        settings: Settings,
        stored: Stored,
        now: Now,
        *,
        boot_id: str,
        workout: Workout | None = None,
        speed: int = 1,
        self_test: bool = False,
    ) -> None:
        self._wall = wall = Wall(settings, stored, now, SessionClock(boot_id, speed))
        self._selection = Selection(wall, workout)
        self._idle = Idle(wall, self._selection, self_test=self_test)
        self._pages: list[Page] = [self._idle]
        self._trouble: str | None = None
        self._picture: Picture | None = None
        self._drawn_from: tuple[View, int, tuple[int, int]] | None = None
        self._words: object = None
        self._words_since = self._tick = now.mono
        self._beat = 0
        if stored.session and (page := recover(wall, stored.session, stored.heartbeat, stored.results)):
            self._go(page)
            something_else_is_due = workout is not None or self_test or isinstance(page, AfterPowerCut)
            if page.finished and something_else_is_due:
                self._go(Move.HOME)  # nothing was interrupted
                wall.feedback.toast = None
        self.advance(now)

    def handle(self, message: Edge | Typed | Answer, now: Now) -> None:
        self._wall.now = now
        if isinstance(message, Edge):
            self._handle_edge(message)
        elif isinstance(message, Typed):
            self._handle_typed(message)
        else:
            self._handle_answer(message)
        self.advance(now)

    def advance(self, now: Now) -> None:
        wall = self._wall
        wall.now = now
        self._advance_pages()
        if wall.gestures.deadline is not None:
            self._press(wall.gestures.advance(now.mono))
        wall.feedback.advance()
        self._update_view(self._pages[-1])

    def next_deadline(self) -> int:
        deadlines = (self._tick, self._wall.feedback.beeper.deadline, self._wall.gestures.deadline)
        return min(deadline for deadline in deadlines if deadline is not None)

    def picture(self) -> Picture:
        settings = self._wall.settings
        brightness = settings.panel.brightness // (DIMMED_BY if self._pages[-1].dimmed() else 1)
        size = settings.display.width, settings.display.height
        if self._picture is None or self._drawn_from != (self._view, brightness, size):
            self._drawn_from = self._view, brightness, size
            self._picture = Picture(self._view, draw(self._view, *size), brightness)
        return self._picture

    def sound(self) -> Sound:
        return self._wall.feedback.beeper.sound

    def take_requests(self) -> list[Request]:
        requests, self._wall.requests = self._wall.requests, []
        return requests

    def _handle_edge(self, edge: Edge) -> None:
        gestures = self._wall.gestures
        if edge.pressed:
            self._wall.pressed_at = edge.mono
            self._press(gestures.close(edge.button, edge.mono, self._pages[-1].when_held(edge.button)))
        else:
            self._press(gestures.advance(edge.mono))
            self._press(gestures.open(edge.button, edge.mono))

    def _handle_typed(self, typed: Typed) -> None:
        commands, complaint = typed_commands(typed.line, typed.mono)
        for command in commands:
            if command.order in ROUND_CONTROLS and not isinstance(self._pages[-1], Idle | WorkoutPage):
                self._wall.ask(NO_ROUNDS)
            elif command.order is Order.MENU and self._pages[-1].when_held(Button.GO) == MENU:
                self._hold_go(command.at)
            else:
                self._press(Press(command.order, command.at, amount=command.amount))
        if complaint:
            self._wall.ask(Say(complaint, complaint=True))

    def _hold_go(self, mono: int) -> None:
        """As the button does it: first the tap, which may open a workout, and then the hold."""
        gestures = self._wall.gestures
        self._press(gestures.close(Button.GO, mono, MENU))
        still_held = gestures.go_may_be_taken_back
        gestures.open(Button.GO, mono)
        if still_held:
            self._press(Press(Order.MENU, mono))

    def _press(self, press: Press | None) -> None:
        if press:
            self._wall.pressed(press.mono)
            self._go(self._pages[-1].press(press))
            self._advance_pages()

    def _handle_answer(self, answer: Answer) -> None:
        wall, page = self._wall, self._pages[-1]
        match answer:
            case messages.CatalogChanged(entries):
                self._selection.use_catalog(entries)
            case messages.WorkoutLoaded(name, reading, changed):
                self._selection.use_loaded(answer)
                if isinstance(page, Preview) and page.title == name:
                    page.show(as_changed(reading, changed) if isinstance(reading, Workout) else reading)
            case messages.SettingsOffered(changes):
                self._idle.offer = changes
            case messages.StickNews(title, lines, busy, present):
                wall.stick_is_in = present
                self._idle.show_news(answer)
                if page is not self._idle and lines:
                    wall.feedback.tell(title if busy else f"{title}. {lines[-1]}")
            case messages.StoreTrouble(text):
                self._trouble = text
            case messages.DevicesFailed(text):
                wall.in_force.devices_failed()
                self._report("Not usable", text)
            case messages.HostFailed(text):
                self._report("Not done", text)

    def _report(self, title: str, text: str) -> None:
        if self._workout:
            self._wall.feedback.tell(title)
        else:
            self._go(Move.HOME)
            self._go(Notice(self._wall, title, text))

    @property
    def _workout(self) -> WorkoutPage | None:
        page = self._pages[1] if len(self._pages) > 1 else None
        return page if isinstance(page, WorkoutPage) else None

    @property
    def _covered(self) -> WorkoutPage | None:
        return self._workout if len(self._pages) > 2 else None

    def _advance_pages(self) -> None:
        if covered := self._covered:
            live = covered.live
            before = live.ended_mono, live.session.phase
            live.advance()
            started_or_ended = (live.ended_mono, live.session.phase) != before
            if started_or_ended or (live.running and self._wall.untouched_for(COVERED_AT_MOST)):
                self._go(Move.HOME)
        while destination := self._pages[-1].advance():
            self._go(destination)

    def _go(self, destination: Destination) -> None:
        if destination is None:
            return
        gestures = self._wall.gestures
        if not (isinstance(destination, WorkoutPage) and gestures.go_may_be_taken_back):
            gestures.drop()  # any other hold or repeat means nothing on another page
        if isinstance(destination, Move):
            above_home = len(self._pages) - (2 if self._covered else 1)
            self._close(above_home if destination is Move.HOME else destination.value)
            return
        if isinstance(destination, WorkoutPage):
            self._close(len(self._pages) - 1)
        self._pages.append(destination)

    def _close(self, count: int) -> None:
        for _ in range(count):
            page = self._pages.pop()
            page.leave()
            if isinstance(page, WorkoutPage):
                self._idle.workout_left(page)

    def _update_view(self, page: Page) -> None:
        wall, mono = self._wall, self._wall.now.mono
        if mono >= self._tick:
            wall.feedback.tick()
            self._beat = (mono - self._words_since + SECOND // 2) // SECOND
        screen = page.look()
        words = _words(screen), wall.feedback.toast
        if words != self._words:
            self._words, self._words_since, self._beat = words, mono, 0
        covered = self._covered
        change = page.next_change() or (covered.next_change() if covered else None)
        behind = covered.live.screen() if covered and covered.live.running else None
        self._tick = change or mono + SECOND - (mono - self._words_since) % SECOND
        self._view = View(
            screen, self._beat, wall.feedback.toast, wall.gestures.progress(), wall.feedback.cue, self._trouble, behind
        )


def _words(screen: Screen) -> object:
    """What a face pages through; not the clocks."""
    if isinstance(screen, WorkoutScreen):
        place = screen.state, screen.part_number, screen.rounds, screen.current
        return place, screen.doing, screen.up_next, screen.task, screen.result, screen.summary, screen.heat
    if isinstance(screen, IdleScreen):
        return screen.name, screen.summary, screen.warning
    return structs.replace(screen, countdown=None) if isinstance(screen, NoticeScreen) else screen
