"""A session's progress with the log that led to it, and the ways of going back in that log.

To undo a press is to return to the checkpoint before it, and replay the later commands without it.
"""

from collections.abc import Iterable

from msgspec import Struct

from appliance.ports.views import Cue
from appliance.ports.words import finish_text
from appliance.session.commands import Command, Order
from appliance.session.events import Event, RunEnded, Sounded
from appliance.session.history import UNDO_WINDOW, History
from appliance.session.orders import obey
from appliance.session.progress import Phase, Progress

HOLD_OF = {Order.NEXT: Order.END, Order.START: Order.MENU, Order.PAUSE: Order.MENU, Order.RESUME: Order.MENU}


class Tap(Struct, frozen=True):
    """The latest press, if it was NEXT or GO: it may yet turn out to be a hold."""

    hold: Order
    pressed_at: int
    index: int  # into the log
    before: Progress


class Undone(Struct, frozen=True):
    """The latest undo, which may itself have been a bump."""

    index: int  # of the press in the log
    before: Progress
    commands: list[Command]  # the log from that press on, as it was
    log_length: int  # just after the undo
    until: int


class Timeline:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.history = History()
        self.now = 0
        self._tap: Tap | None = None
        self._undone: Undone | None = None
        self._outbox: list[Event] = []

    def take_events(self) -> list[Event]:
        self._collect_events()
        events, self._outbox = self._outbox, []
        return events

    def record(self, command: Command, pressed_at: int | None = None) -> str | None:
        """Obey the command, and log it if it changed anything. A replayed one has no `pressed_at`."""
        self.now = max(self.now, command.at)
        self.progress.advance(command.at)
        before, hold = self.progress.copy(), HOLD_OF.get(command.order)
        self._tap = Tap(hold, pressed_at, len(self.history.log), before) if hold and pressed_at is not None else None
        answer = obey(self.progress, command)
        if answer is not None:
            self.history.add(command, before, self.now)
        return answer

    def undo(self) -> str | None:
        point = self.history.undoable(self.now)
        if point is None:
            return None
        commands, finishes = self.history.log[point.index :], self.progress.marks.finishes(None)
        self._take_back(point.index, point.before)
        self.progress.announce_step()
        undone = Undone(point.index, point.before, commands, len(self.history.log), self.now + UNDO_WINDOW)
        self._undone = None if point.order is Order.QUIT else undone
        was_a_mark = point.order is Order.MINUS and point.before.minus_marks and finishes
        return f"Undone: {finish_text(finishes[-1])}" if was_a_mark else "Undone"

    @property
    def can_put_back(self) -> bool:
        return self._undone is not None and self.now <= self._undone.until

    def put_back(self) -> str | None:
        """Everything is then as if BACK had not been pressed."""
        undone = self._undone
        if undone is None or not self.can_put_back:
            return None
        self._undone = None
        self._replay(undone.index, undone.before, undone.commands + self.history.log[undone.log_length :])
        self.progress.announce_step()
        return "Put back"

    def take_back_go(self, pressed_at: int) -> str | None:
        """Holding GO only opens the menu: the clock is as if its tap had not started, paused or resumed it."""
        tap = self._tap_of(Order.MENU, pressed_at)
        if tap is None or tap.index == len(self.history.log):
            return None
        missed = self._take_back(tap.index, tap.before)
        # What began during the hold is better sounded up to a second late than not at all.
        self._tell_now(event for event in missed if _is_a_start(event))
        return ""

    def end_part(self, pressed_at: int) -> str | None:
        """Holding NEXT replaces its own tap and is dated from it, unless something else was pressed since."""
        tap = self._tap_of(Order.END, pressed_at)
        tap_finished_the_work = tap is not None and len(tap.before.results) < len(self.progress.results)
        if tap_finished_the_work or not self.progress.under_way:
            return None
        self._collect_events()
        if tap:
            self._rewind(tap.index, tap.before)
        answer = self.record(Command(Order.END, max(pressed_at, self.progress.now) if tap else self.now))
        self._tell_now(self.progress.take_events())
        return answer

    def _tap_of(self, hold: Order, pressed_at: int) -> Tap | None:
        tap = self._tap
        return tap if tap and (tap.hold, tap.pressed_at) == (hold, pressed_at) else None

    def _take_back(self, index: int, before: Progress) -> list[Event]:
        """Take a press out of the log, with its repeats."""
        press, *since = self.history.log[index:]
        kept = [later for later in since if not (later.repeated and later.order is press.order)]
        return self._replay(index, before, kept)

    def _replay(self, index: int, before: Progress, commands: list[Command]) -> list[Event]:
        """Returns the events on the way. Only those due now are heard, or the end of a run that was on the wall."""
        was_on = self.progress.run_is_on or self.progress.phase is Phase.QUIT
        self._collect_events()
        self._rewind(index, before)
        for command in commands:
            self.record(command)
        self.progress.advance(self.now)
        self.progress.now, self._tap = self.now, None
        missed = self.progress.take_events()
        ends = [event.at for event in missed if isinstance(event.what, RunEnded)]
        ended_unheard = ends and was_on and not self.progress.run_is_on
        due = ends[-1] if ended_unheard else self.now
        self._tell_now(event for event in missed if event.at == due and isinstance(event.what, Sounded | RunEnded))
        return missed

    def _rewind(self, index: int, before: Progress) -> None:
        self.progress = before.copy()
        self.history.cut(index)

    def _collect_events(self) -> None:
        self._outbox += self.progress.take_events()

    def _tell_now(self, events: Iterable[Event]) -> None:
        """With their own times they would be stale, and so go unheard."""
        self._outbox += [Event(self.now, event.what) for event in events]


def _is_a_start(event: Event) -> bool:
    return isinstance(event.what, Sounded) and event.what.cue in (Cue.WORK, Cue.REST)
