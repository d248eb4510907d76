"""A session on the wall: its cues are sounded, and its log, its results and its time are saved."""

from msgspec import structs

from appliance.messages import ClearSession, Heartbeat, Run, SaveChanges, SaveResults, SaveSession
from appliance.panel.clock import SessionClock
from appliance.panel.gestures import Press
from appliance.panel.wall import Wall
from appliance.ports.devices import MILLISECOND
from appliance.ports.views import Result, WorkoutScreen
from appliance.ports.words import time_of_day
from appliance.session.commands import Command, Order
from appliance.session.events import RunEnded, Sounded
from appliance.session.session import Phase, Session
from appliance.workout.statements import Part

HEARTBEAT_AFTER = 3500 * MILLISECOND  # the clock's time is saved at every fourth tick
STALE_AFTER = 250 * MILLISECOND


class SoundedSession:
    """Runs on the wall's time and is heard. Nothing of it is stored."""

    def __init__(self, wall: Wall, session: Session, clock: SessionClock) -> None:
        self._wall = wall
        self.session = session
        self._clock = clock
        self.ended_mono: int | None = None  # when a part or a heat last ended

    @property
    def running(self) -> bool:
        return self.session.under_way and not self.session.paused

    def screen(self) -> WorkoutScreen:
        screen, time = self.session.screen(), self._wall.now.local_time
        if time is None:
            return screen
        daytime, _ = time_of_day(time.hour * 3600 + time.minute * 60, self._wall.settings.panel.hours)
        return structs.replace(screen, time_of_day=daytime)

    def next_change(self) -> int | None:
        at = self.session.next_change()
        return None if at is None else self._clock.mono(at)

    def advance(self) -> None:
        mono = self._wall.now.mono
        self.session.advance(self._clock.at(mono))
        self._take_events(fresh_from=mono - STALE_AFTER)

    def handle(self, press: Press, part: Part | None = None) -> str | None:
        """The session's answer; None if nothing changed."""
        local_time = self._wall.now.local_time if press.order is Order.GO else None
        command = Command(press.order, self._clock.at(press.mono), press.amount, press.repeats > 0, local_time, part)
        answer = self.session.handle(command)
        self._take_events(fresh_from=press.mono - STALE_AFTER)
        return answer

    def order(self, order: Order, amount: int = 0, part: Part | None = None) -> str | None:
        return self.handle(Press(order, self._wall.now.mono, amount=amount), part)

    def _take_events(self, fresh_from: int) -> None:
        for event in self.session.take_events():
            if isinstance(event.what, Sounded) and self._clock.mono(event.at) >= fresh_from:
                self._wall.feedback.signal(event.what.cue, horn=event.what.horn)
            elif isinstance(event.what, RunEnded):
                self.ended_mono = self._clock.mono(event.at)


class LiveSession(SoundedSession):
    def __init__(self, wall: Wall, session: Session, clock: SessionClock, run: Run) -> None:
        super().__init__(wall, session, clock)
        self._run = run
        self._results: tuple[Result, ...] = ()
        self._parts = session.parts
        self._was_running = self.running
        self._heartbeat_mono = wall.now.mono

    def advance(self) -> None:
        super().advance()
        filed = self.file_results()
        due = filed or self._wall.now.mono - self._heartbeat_mono >= HEARTBEAT_AFTER
        # One more when the clock stops by itself, or a power cut would bring back a finished part.
        if self._was_running and (due or not self.running):
            self._heartbeat()

    def handle(self, press: Press, part: Part | None = None) -> str | None:
        answer = super().handle(press, part)
        self.file_results()  # also with no answer: the part may have run out just before the press
        if answer is not None:
            self.save()
            if self.session.parts is not self._parts:
                self.save_changes()
        return answer

    def save(self) -> None:
        if self.session.started and self.session.phase is not Phase.QUIT:
            self._wall.ask(SaveSession(self._run, self.session.saved(), self._clock.name))
            self._heartbeat()
        else:
            self._was_running = False
            self._wall.ask(ClearSession())

    def save_changes(self) -> None:
        """For the next class."""
        self._parts = parts = self.session.parts
        if self._run.revision is not None:
            kept = parts if any(part.written or part.chosen for part in parts) else ()
            self._wall.ask(SaveChanges(self._run.workout, kept, self._run.revision))

    def file_results(self) -> bool:
        """Whether there was anything new."""
        if self.session.results is self._results or self.session.results == self._results:
            return False
        self._results = self.session.results
        self._wall.ask(SaveResults(self._run, self._results))
        return True

    def _heartbeat(self) -> None:
        now = self._wall.now
        self._heartbeat_mono, self._was_running = now.mono, self.running
        self._wall.ask(Heartbeat(self._clock.at(now.mono), now.local_time))
