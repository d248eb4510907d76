"""A session is a workout and a log of timestamped commands. Its state is a pure function of those and the time."""

from msgspec import structs

from appliance.ports.views import Result, WorkoutScreen
from appliance.runtime.outlook import end_of
from appliance.session.commands import Command, Order, SavedSession
from appliance.session.cues import CueFilter
from appliance.session.events import Event
from appliance.session.options import Options, options_of
from appliance.session.position import Position
from appliance.session.progress import Phase, Progress
from appliance.session.screen import Screens
from appliance.session.timeline import Timeline
from appliance.settings import WorkoutSettings
from appliance.workout.statements import Part, Workout

__all__ = ["Phase", "Session"]


class Session:
    def __init__(self, workout: Workout, rules: WorkoutSettings) -> None:
        self.workout = workout
        position = Position.of(workout.parts, rules)
        self._timeline = Timeline(Progress(position, position.ready()))
        self._cues = CueFilter()
        self._screens = Screens(workout.name, flagged=workout.flagged)

    @classmethod
    def restore(cls, saved: SavedSession, now: int, filed: tuple[Result, ...] = ()) -> "Session":
        """What was `filed` stands, whatever this version makes of the log. Raises ValueError if it makes less."""
        session = cls(saved.workout(), saved.rules)
        for command in saved.commands:
            session._timeline.record(command)
        session.advance(now)
        session._progress.take_events()
        if len(session.results) < len(filed):
            raise ValueError("The saved session does not lead to the results that were filed.")
        as_filed = dict(zip(session.results, filed, strict=False))
        for progress in (session._progress, *(point.before for point in session._timeline.history.checkpoints)):
            progress.results = tuple(as_filed.get(result, result) for result in progress.results)
        return session

    def saved(self) -> SavedSession:
        workout, rules, log = self.workout, self._progress.position.rules, tuple(self._timeline.history.log)
        return SavedSession(workout.name, workout.source, workout.markdown, rules, log, workout.parts, workout.notes)

    @property
    def parts(self) -> tuple[Part, ...]:
        """As the coach has changed them."""
        return self._progress.position.parts

    def options(self) -> Options:
        return options_of(self._progress)

    @property
    def unchanged_for(self) -> int:
        """How long it has waited, been paused or been over, since it last changed."""
        progress = self._progress
        return 0 if progress.under_way and not self.paused else self._timeline.now - progress.now

    @property
    def runs_without_end(self) -> bool:
        """Whether only a press can end the running part."""
        return self.phase is Phase.RUNNING and end_of(self._progress.runtime) is None

    @property
    def phase(self) -> Phase:
        return self._progress.phase

    @property
    def under_way(self) -> bool:
        """In a lead-in or running, paused or not."""
        return self._progress.under_way

    @property
    def paused(self) -> bool:
        return self._progress.paused_at is not None

    @property
    def started(self) -> bool:
        return self._progress.under_way or self._progress.begun or bool(self.results)

    @property
    def in_first_lead_in(self) -> bool:
        """The one that GO began, which BACK calls off."""
        return self.phase is Phase.LEAD_IN and not (self._progress.begun or self._progress.changeover)

    @property
    def minus_marks(self) -> bool:
        return self._progress.minus_marks

    @property
    def results(self) -> tuple[Result, ...]:
        return self._progress.results

    @property
    def can_undo(self) -> bool:
        return self.phase is Phase.LEAD_IN or self._timeline.history.undoable(self._timeline.now) is not None

    @property
    def can_put_back(self) -> bool:
        """Whether BACK has just undone something."""
        return self._timeline.can_put_back

    def advance(self, now: int) -> None:
        self._timeline.now = max(now, self._timeline.now)
        deadline = self._progress.deadline
        if deadline is not None and deadline <= now:
            self._progress.advance(now)
            self._screens.forget()

    def next_deadline(self) -> int | None:
        return self._progress.deadline

    def next_change(self) -> int | None:
        digit = None if self.paused else self._screens.next_change(self._progress, self._timeline.now)
        return min((time for time in (digit, self._progress.deadline) if time is not None), default=None)

    def untimed_step_began(self) -> int | None:
        """When the step that is waiting for NEXT began, as if there had been no pause since."""
        return self._progress.untimed_step_began()

    @property
    def guard_ends(self) -> int:
        """A tap of NEXT before then is taken to be meant for the step that the clock has ended."""
        return self._progress.guard_ends

    def screen(self) -> WorkoutScreen:
        return self._screens.screen(self._progress, self._timeline.now)

    def handle(self, command: Command) -> str | None:
        """A few words for the wall, which may be none, or None if the command changed nothing."""
        self.advance(command.at)
        answer = self._carry_out(command)
        self._progress.advance(self._timeline.now)
        self._screens.forget()
        return answer

    def take_events(self) -> list[Event]:
        """All since the last call, with one cue an instant."""
        events = self._timeline.take_events()
        return self._cues.sift(events) if events else events

    @property
    def _progress(self) -> Progress:
        return self._timeline.progress

    def _carry_out(self, command: Command) -> str | None:
        timeline = self._timeline
        match command.order:
            case Order.END:
                return timeline.end_part(command.at)
            case Order.MENU:
                return timeline.take_back_go(command.at)
            case Order.PUT_BACK:
                return timeline.put_back()
            case Order.BACK if not self.in_first_lead_in and (undone := timeline.undo()):
                return undone
        # A press that waited in the queue can be dated just before a deadline that has fired.
        dated = structs.replace(command, at=max(command.at, self._progress.now))
        return timeline.record(self._as_logged(dated), command.at)

    def _as_logged(self, command: Command) -> Command:
        progress = self._progress
        if command.order is Order.GO and not progress.under_way:
            return Command(Order.START, command.at, progress.position.index, local_time=command.local_time)
        if command.order is Order.GO:
            return Command(Order.RESUME if self.paused else Order.PAUSE, command.at, local_time=command.local_time)
        if command.order is Order.NEXT and not progress.under_way:
            return Command(Order.CHOOSE, command.at)
        return command
