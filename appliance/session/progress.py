"""Where a workout stands, as a value that can be copied: the state machine under a session.

    WAITING --start--> LEAD_IN --time, NEXT--> RUNNING --the stack empties--> WAITING for the next part, or DONE
    RUNNING --a heat ends and the next has its time; a restart--> LEAD_IN
    LEAD_IN --BACK--> WAITING;  WAITING, DONE --choose--> WAITING;  DONE --PLUS, [r+n]--> LEAD_IN;  any --quit--> QUIT

A part's runtime stands ready, at part time 0, while the wall waits. A pause only moves `origin`, the session time
at which the running clock read 0, so no fraction is lost. `orders.py` says which command makes which move.
"""

from datetime import datetime, timedelta
from enum import Enum

from msgspec import Struct, structs

from appliance.ports.devices import MILLISECOND, SECOND
from appliance.ports.views import Counts, Result
from appliance.runtime.adjust import as_adjusted
from appliance.runtime.jit import compile_lead_in
from appliance.runtime.outlook import untimed_step_began
from appliance.runtime.readout import clocks
from appliance.runtime.runtime import Runtime
from appliance.runtime.tracker import result_of
from appliance.session.ending import CarriedOn, Cause, Ending
from appliance.session.events import Event, HeatEnded, PartEnded
from appliance.session.marks import Marks
from appliance.session.position import Position
from appliance.workout.shape import shape

NEXT_GUARD = 400 * MILLISECOND


class Phase(Enum):
    WAITING = "waiting"
    LEAD_IN = "lead-in"
    RUNNING = "running"
    DONE = "done"
    QUIT = "quit"


class Progress(Struct):
    position: Position
    runtime: Runtime
    phase: Phase = Phase.WAITING
    lead_in: Runtime | None = None
    changeover: bool = False  # the lead-in is the countdown between two heats
    now: int = 0  # of the latest deadline or command
    origin: int = 0
    paused_at: int | None = None
    deadline: int | None = None
    guard_ends: int = 0  # NEXT is ignored until then, because the clock has just ended a step
    local_zero: datetime | None = None  # the time of day at session time 0
    started: datetime | None = None  # the latest run
    marks: Marks = Marks()  # of the latest run
    ending: Ending | None = None  # of the last part, once it is done
    carried: CarriedOn | None = None  # until its lead-in is over, the part's earlier result stands
    results: tuple[Result, ...] = ()
    _events: list[Event] = []

    def copy(self) -> "Progress":
        """It shares the runtimes, which `fork` copies before any change."""
        return structs.replace(self, _events=[])

    @property
    def active(self) -> Runtime:
        """The one whose clock is on the wall."""
        return self.lead_in or self.runtime

    @property
    def under_way(self) -> bool:
        return self.phase is Phase.RUNNING or self.phase is Phase.LEAD_IN

    @property
    def run_is_on(self) -> bool:
        """Under way, and not between two heats."""
        return self.under_way and not self.changeover

    @property
    def begun(self) -> bool:
        """False before a part's first instant, but true in the lead-in of one that is carried on or restarted."""
        return self.phase is Phase.RUNNING or self.runtime.now > 0

    @property
    def about_to_start(self) -> bool:
        return self.phase in (Phase.WAITING, Phase.LEAD_IN) and not self.begun

    @property
    def unfiled(self) -> bool:
        """Whether a run has begun that has no result yet."""
        return self.under_way and self.begun and self.carried is None

    @property
    def minus_marks(self) -> bool:
        return self.in_standard_test or (self.phase is Phase.RUNNING and clocks(self.runtime)[0].counts is Counts.UP)

    @property
    def in_standard_test(self) -> bool:
        return self.phase is Phase.RUNNING and bool(self.position.part.standard)

    def clock_time(self, now: int) -> int:
        """The reading, at a session time, of the lead-in's or the part's clock."""
        if not self.under_way:
            return self.runtime.now
        return (now if self.paused_at is None else self.paused_at) - self.origin

    def clock_in_words(self, runtime: Runtime) -> str:
        """The run's clock in words, with what the coach has changed while it ran."""
        run, adjusted = self.position.run, as_adjusted(runtime)
        if adjusted is run.statements:
            return self.position.run_clock
        return shape(structs.replace(run, statements=adjusted))

    def untimed_step_began(self) -> int | None:
        if self.phase is not Phase.RUNNING or self.paused_at is not None:
            return None
        began = untimed_step_began(self.runtime)
        return None if began is None else self.origin + began

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def advance(self, now: int) -> None:
        while self.deadline is not None and self.deadline <= now:
            before = self.fork(self.deadline)
            if self.active.tick(self.active.now):
                self.guard_ends = self.now + NEXT_GUARD
            self.settle(before, Cause.CLOCK)

    def fork(self, now: int) -> Runtime:
        """Move to `now` on copies of the runtimes, and return the part's as it was."""
        before = self.runtime
        self.now, self.runtime = now, before.copy()
        if self.lead_in:
            self.lead_in = self.lead_in.copy()
        self.active.wait_until(self.clock_time(now))
        return before

    def wait_for(self, position: Position) -> None:
        self.position, self.runtime = position, position.ready()
        self.ending = self.carried = None
        self.stop_lead_in()

    def stop_lead_in(self) -> None:
        self.phase, self.changeover = Phase.WAITING, False
        self.lead_in = self.paused_at = self.deadline = None

    def begin_lead_in(self, length: int | None = None) -> None:
        self.phase, self.origin = Phase.LEAD_IN, self.now
        self.ending = self.paused_at = None
        self.lead_in = Runtime(compile_lead_in(self.position.rules.lead_in * SECOND if length is None else length))
        self.lead_in.tick(0)
        self.settle(self.runtime, Cause.CLOCK)

    def settle(self, before: Runtime, cause: Cause) -> None:
        """Pass on what the runtime announced, and move on if its stack is empty."""
        self._events += [Event(self.now, what) for what in self.active.take_announcements()]
        if not self.active.finished:
            self.schedule()
        elif self.lead_in:
            self._run()
        else:
            self._end_run(Ending(before, cause, self.runtime.now, self.now))

    def schedule(self) -> None:
        due = self.active.next_deadline() if self.under_way and self.paused_at is None else None
        self.deadline = None if due is None else self.origin + due

    def announce_step(self) -> None:
        step = self.runtime.current_step()
        if step and self.phase is Phase.RUNNING:
            self._events.append(Event(self.now, step))

    def file(self, before: Runtime) -> None:
        """The result of the run whose stack has just emptied."""
        if self.unfiled and self.runtime.now > 0:
            position, pressed = self.position, self.runtime.pressed_at is not None
            result = self.marks.filed_in(result_of(position.part.title, self.runtime.tracked, pressed=pressed))
            clock = self.clock_in_words(before)
            self.results += (structs.replace(result, heat=position.heat_number, clock=clock, started=self.started),)

    def _run(self) -> None:
        if not self.begun:
            self.marks = Marks()
            self.started = self.local_zero and self.local_zero + timedelta(microseconds=self.now // 1000)
        self.phase, self.lead_in, self.changeover = Phase.RUNNING, None, False
        self.origin = self.now - self.runtime.now
        if self.paused_at is not None:
            self.paused_at = self.now
        self.runtime.take_announcements()  # the coach may have changed the rounds since
        if self.carried:
            self._events += [Event(self.now, news) for news in self.carried.new_rounds]
            self.results, self.carried = self.results[:-1], None
        self.announce_step()
        self.schedule()

    def _end_run(self, ending: Ending) -> None:
        position, filed = self.position, len(self.results)
        self.file(ending.before)
        following = position.following()
        countdown = following.changeover(ending.part_time)
        news = PartEnded(position.is_last) if countdown is None else HeatEnded(position.heat_index + 1)
        self._events.append(Event(self.now, news))
        if position.is_last:
            self.stop_lead_in()
            self.phase, self.carried = Phase.DONE, None
            self.ending = ending if len(self.results) > filed else None  # with no result, nothing can be carried on
            return
        self.wait_for(following)
        if countdown is not None:
            self.changeover = True
            self.begin_lead_in(countdown)
