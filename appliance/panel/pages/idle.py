"""Home: the time of day and what GO will start. News and new settings wait until the wall is here.

NEXT goes through today's other tracks, and after the last opens the menu.
"""

from appliance.messages import StickNews, WriteStarterFiles
from appliance.panel.gestures import MENU, Holds, Press, WhenHeld
from appliance.panel.pages.library import Preview
from appliance.panel.pages.main import MainMenu
from appliance.panel.pages.page import MINUTE, Destination, Page
from appliance.panel.pages.selftest import SelfTest
from appliance.panel.pages.timers import Timers
from appliance.panel.pages.trial import take_offer
from appliance.panel.pages.workout import NO_ROUNDS, WorkoutPage, started, waiting
from appliance.panel.selection import Selection
from appliance.panel.wall import Wall
from appliance.ports.devices import MILLISECOND, SECOND
from appliance.ports.views import Button, IdleScreen, NoticeScreen, Screen
from appliance.session.commands import ROUND_CONTROLS, Order
from appliance.session.idle import idle_dial
from appliance.settings import Changes

DIMS_AFTER = 5 * MINUTE
NEWS_SHOWN = 30 * SECOND
SELF_TEST = Holds(Order.END, "TEST", 5 * SECOND)  # the way in that needs no readable picture


class Idle(Page):
    def __init__(self, wall: Wall, selection: Selection, *, self_test: bool) -> None:
        super().__init__(wall)
        self._self_test_due = self_test
        self._selection = selection
        self._left: WorkoutPage | None = None  # the latest workout that was quit or put away
        self._finished: WorkoutPage | None = None
        self.offer: Changes | None = None
        self._news: StickNews | None = None
        self._news_until: int | None = None
        self._go_when_loaded = False

    def workout_left(self, page: WorkoutPage) -> None:
        self._selection.carry_over(page.session.workout, page.session.parts)
        if page.can_reopen:
            self._left = page
        if page.session.results:
            self._finished = page

    def show_news(self, news: StickNews) -> None:
        self._news = news if news.lines else None
        self._news_until = None

    def look(self) -> Screen:
        choice = self._selection.choice
        if news := self._news:
            offer = ("PLUS adds starter files",) if news.offers_starter_files else ()
            title, *counts = news.title.split(", ")  # a short title stays up whole while the lines turn
            return NoticeScreen(title, (*counts, *news.lines, *offer, f"GO starts {choice.name}"))
        dial, hours = idle_dial(self.wall.now.local_time), self.wall.settings.panel.hours
        warning, board = self._selection.warning, self._selection.board
        tracks, track = self._selection.tracks
        return IdleScreen(dial, hours, choice.name, choice.summary, choice.flagged, warning, tracks, track, board)

    def dimmed(self) -> bool:
        return not self._news and self.wall.untouched_for(DIMS_AFTER)

    def next_change(self) -> int | None:
        now = self.wall.now
        if now.local_time is None:
            return None
        return now.mono + SECOND - now.local_time.microsecond * 1000 + MILLISECOND  # just past the turn of the second

    def advance(self) -> Destination:
        self._selection.choose()
        if self._self_test_due:
            self._self_test_due = False
            return SelfTest(self.wall)
        if self._go_when_loaded and self._selection.ready:
            self.wall.pressed(self.wall.now.mono)
            return self._go()
        if self._news and not self._news.busy:
            self._news_until = self._news_until or self.wall.now.mono + NEWS_SHOWN
            if self.wall.now.mono >= self._news_until:
                self._news = None
        quit_can_be_undone = self._left and self._left.just_left
        stick_is_busy = self._news and self._news.busy
        if self.offer is not None and not (quit_can_be_undone or stick_is_busy):
            offer, self.offer = self.offer, None
            return take_offer(self.wall, offer)
        return None

    def when_held(self, button: Button) -> WhenHeld:
        return {Button.BACK: SELF_TEST, Button.GO: MENU}.get(button)

    def press(self, press: Press) -> Destination:
        news, self._news = self._news, None
        self._go_when_loaded = False
        if press.order is Order.NEXT and self._selection.next_track():
            return None
        self._selection.keep_track()
        match press.order:
            case Order.GO:
                return self._go()
            case Order.PLUS if news and news.offers_starter_files:
                self.wall.ask(WriteStarterFiles(self.wall.settings))
            case Order.PLUS:
                return Timers(self.wall, self._selection)
            case Order.NEXT:
                return MainMenu(self.wall, self._selection, self._finished)
            case Order.MINUS:
                return self._preview()
            case Order.BACK if self._left and self._left.just_left:
                self._news = news
                return self._left.reopen()
            case SELF_TEST.order if Button.BACK in self.wall.gestures.down:  # not a typed "hold next"
                return SelfTest(self.wall)
            case order if order in ROUND_CONTROLS:
                return self._control_rounds(press)
        return None

    def _go(self) -> Destination:
        workout = self._selection.ready
        self._go_when_loaded = workout is None
        if workout is None:
            return None
        self._selection.started_choice()
        return started(self.wall, workout)

    def _preview(self) -> Destination:
        preview = Preview(self.wall, self._selection, self._selection.choice, self._selection.started_choice)
        if self._selection.workout:
            preview.show(self._selection.workout)
        return preview

    def _control_rounds(self, press: Press) -> Destination:
        if self._selection.workout is None:
            self.wall.ask(NO_ROUNDS)
            return None
        page = waiting(self.wall, self._selection.workout)
        page.press(press)
        return page if page.session.can_undo else None
