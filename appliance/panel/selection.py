"""The library as the panel knows it, and which workout GO will start.

That is the one given on the command line, until another is started; else what the calendar has for now; else the last
one started; else the stopwatch. It is loaded ahead, so that GO has nothing to wait for.
"""

from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from appliance.calendar import Calendar, Choice, Reason, Scheduled, for_go
from appliance.calendar.words import warning_text
from appliance.messages import LoadWorkout, SaveChanges, WorkoutLoaded
from appliance.panel.memory import Last
from appliance.panel.quickset import STOPWATCH, TIMERS, Timer
from appliance.panel.wall import Wall
from appliance.ports.devices import SECOND
from appliance.ports.entries import LibraryEntry
from appliance.ports.views import Outline
from appliance.session.screen import outlines
from appliance.workout.shape import workout_shape
from appliance.workout.statements import Part, Workout

TRACK_KEPT_AFTER = 10 * SECOND


class Browsing(Struct, frozen=True):
    """A run of NEXT presses through today's tracks."""

    first: str  # the name that it began at
    choice_before: Choice | None
    until: int


def entry_of(workout: Workout) -> LibraryEntry:
    summary = "" if workout == STOPWATCH.workout(()) else workout_shape(workout)
    return LibraryEntry(workout.name, summary, workout.flagged)


def as_changed(workout: Workout, parts: tuple[Part, ...]) -> Workout:
    """As the coach left it, if they changed it."""
    return replace(workout, parts=parts) if parts else workout


class Selection:
    def __init__(self, wall: Wall, given: Workout | None) -> None:
        self._wall = wall
        self._given = self._given_as_read = given
        self.entries: tuple[LibraryEntry, ...] = ()
        self.calendar = Calendar(())
        self.choice = LibraryEntry("", "")
        self.workout: Workout | None = None  # of the choice; None while it loads
        self.board: tuple[Outline, ...] = ()
        self.warning = ""
        self._offered: list[Scheduled] = []
        self._browsing: Browsing | None = None
        self._unreadable: set[str] = set()
        self._chosen_at: object = None
        self._stale = True
        self._has_catalog = False

    @property
    def ready(self) -> Workout | None:
        """What GO starts now. Until the library has been heard from, today's workout is not known."""
        return self.workout if self._has_catalog or self._given else None

    @property
    def tracks(self) -> tuple[tuple[str, ...], int]:
        """Their labels, if there are several, and which of them GO starts."""
        if len(self._offered) < 2:
            return (), 0
        return _track_labels([each.entry for each in self._offered]), self._position

    def use_catalog(self, entries: tuple[LibraryEntry, ...]) -> None:
        self.entries, self.calendar = entries, Calendar(entries)
        self._unreadable.clear()
        self._stale = self._has_catalog = True

    def use_loaded(self, loaded: WorkoutLoaded) -> None:
        if self.workout or loaded.name != self.choice.name:
            return
        if isinstance(loaded.reading, Workout):
            workout = as_changed(loaded.reading, loaded.changed)
            self._offer(workout, replace(self.choice, summary=workout_shape(workout), flagged=workout.flagged))
        else:
            self._unreadable.add(loaded.name)
            self._stale = True

    def started(self, last: str | Timer) -> None:
        """From a menu. One of today's tracks is thereby chosen."""
        if track := next((each.entry for each in self._on_offer() if each.entry.name == last), None):
            self._choose_track(track)
        self._note_start(last)

    def started_choice(self) -> None:
        """Today's workout is the last one tomorrow."""
        if self._offered:
            self._note_start(self.choice.name)
        elif self._given:
            self._spend_sole_import(self._given.name)

    def carry_over(self, workout: Workout, parts: tuple[Part, ...]) -> None:
        """The library keeps the changes to its own workouts. Those to the given one are kept here."""
        if self._given and (self._given.name, self._given.source) == (workout.name, workout.source):
            self._given, self._stale = as_changed(self._given, parts), True

    def reset(self, workout: Workout) -> None:
        """Forget the coach's changes and choice of reading."""
        if workout.revision is not None:
            self._wall.ask(SaveChanges(workout.name, (), workout.revision))
        if self._given_as_read:
            self.carry_over(workout, self._given_as_read.parts)

    def next_track(self) -> bool:
        """False after the last, with the choice as it was before the first."""
        mono = self._wall.now.mono
        if len(self._offered) < 2:
            return False
        run = self._browsing if self._browsing and mono < self._browsing.until else None
        first, before = (run.first, run.choice_before) if run else (self.choice.name, self._wall.memory.held.track)
        following = self._offered[(self._position + 1) % len(self._offered)].entry
        if following.name == first:
            self._remember_choice(before)
            return False
        self._browsing = Browsing(first, before, mono + TRACK_KEPT_AFTER)
        self._choose_track(following)
        return True

    def keep_track(self) -> None:
        self._browsing = None

    def choose(self) -> None:
        """Cheap unless the library, the last workout or the minute has changed."""
        now = self._wall.now.local_time
        minute = now and (now.toordinal(), now.hour, now.minute)
        if not self._stale and minute == self._chosen_at:
            return
        stale, self._stale, self._chosen_at = self._stale, False, minute
        self._offered = [] if self._given else self._on_offer()
        todays = for_go(self._offered, now, self._wall.memory.held.track) if self._offered else None
        self.warning = warning_text(todays) if todays else self._why_none()
        chosen = self._given or (todays.entry if todays else self._last())
        if isinstance(chosen, Workout):
            self._offer(chosen, entry_of(chosen))
        elif stale or chosen.name != self.choice.name:
            self._offer(None, chosen)
            self._wall.ask(LoadWorkout(chosen.name))

    def _offer(self, workout: Workout | None, choice: LibraryEntry) -> None:
        self.workout, self.choice = workout, choice
        self.board = outlines(workout.parts) if workout and (workout.source or workout.revision is not None) else ()

    @property
    def _position(self) -> int:
        return [each.entry.name for each in self._offered].index(self.choice.name)

    def _on_offer(self) -> list[Scheduled]:
        offered = self.calendar.on_offer(self._wall.now.local_time, self._wall.memory.held.spent_import)
        return [each for each in offered if each.entry.name not in self._unreadable]

    def _why_none(self) -> str:
        if self._given or not self.calendar.has_days:
            return ""
        return "Nothing for today" if self._wall.now.local_time else "Set the clock for today's"

    def _note_start(self, last: str | Timer) -> None:
        self._wall.memory.started(Last(timer=last.name) if isinstance(last, Timer) else Last(workout=last))
        self._spend_sole_import(last)
        self._given, self._stale = None, True

    def _spend_sole_import(self, started: str | Timer) -> None:
        """A workout that an import brought alone leads only until another is started."""
        memory = self._wall.memory
        for each in self._on_offer():
            if each.reason is Reason.JUST_IMPORTED and each.entry.name != started:
                memory.keep(replace(memory.held, spent_import=each.entry.sole_import))

    def _choose_track(self, entry: LibraryEntry) -> None:
        if now := self._wall.now.local_time:
            self._remember_choice(Choice.of(entry, now))

    def _remember_choice(self, choice: Choice | None) -> None:
        self._wall.memory.keep(replace(self._wall.memory.held, track=choice))
        self._stale = True

    def _last(self) -> LibraryEntry | Workout:
        held = self._wall.memory.held
        name = held.last.workout
        if name is not None and name not in self._unreadable:
            return next((entry for entry in self.entries if entry.name == name), LibraryEntry(name, ""))
        timers = (*(timer for timer in TIMERS if timer.name == held.last.timer), STOPWATCH)
        return next(filter(None, (timer.workout(timer.values(held)) for timer in timers)))


def _track_labels(entries: list[LibraryEntry]) -> tuple[str, ...]:
    """Their classes or, if those do not tell them apart, their files, or else their names."""
    files = tuple(PurePosixPath(entry.file).stem for entry in entries)
    classes = tuple(entry.track or file or entry.name for entry, file in zip(entries, files, strict=True))
    names = tuple(entry.name for entry in entries)
    return next((labels for labels in (classes, files) if len(set(labels)) == len(entries)), names)
