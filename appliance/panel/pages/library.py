"""Browsing the library, and reading how a workout will run before GO."""

from collections.abc import Callable, Iterator
from functools import partial

from appliance.calendar.words import dates_text
from appliance.messages import LoadWorkout, RemoveWorkout, UseThisWeek
from appliance.panel.gestures import MENU, WhenHeld
from appliance.panel.pages.page import Destination, Menu, MenuItem, Move, Notice
from appliance.panel.pages.workout import HOW_TO_CHANGE, started
from appliance.panel.selection import Selection
from appliance.panel.wall import Wall
from appliance.ports.entries import LibraryEntry
from appliance.ports.views import Button, clock_text
from appliance.workout.describe import outline
from appliance.workout.length import workout_length
from appliance.workout.shape import changes_text, shape, workout_shape
from appliance.workout.statements import Note, Reading, Workout


class Listing:
    """The selection's entries as a menu's items."""

    def __init__(self, wall: Wall, selection: Selection) -> None:
        self._wall, self._selection = wall, selection

    def __len__(self) -> int:
        return len(self._selection.entries) or 1

    def __getitem__(self, index: int) -> MenuItem:
        if not self._selection.entries:
            return MenuItem("None yet", lambda: Move.BACK)
        entry = self._selection.entries[index]
        dates = dates_text(self._selection.calendar, [entry], briefly=True)
        detail = (entry.summary, dates) if dates else (entry.summary,)
        return MenuItem(entry.name, partial(self._open, entry), detail, entry.to_check)

    def _open(self, entry: LibraryEntry) -> Destination:
        self._wall.ask(LoadWorkout(entry.name))
        return Preview(
            self._wall,
            self._selection,
            entry,
            partial(self._selection.started, entry.name),
            removable=not entry.bundled,
        )


class Preview(Menu):
    """`Start`, the reader's notes, each line as it will run, and those left off the clock. GO starts a line's part."""

    def __init__(
        self,
        wall: Wall,
        selection: Selection,
        entry: LibraryEntry,
        on_start: Callable[[], None],
        *,
        removable: bool = False,
    ) -> None:
        start = MenuItem("Start", self._start_when_loaded, (entry.summary,), entry.flagged)
        super().__init__(wall, entry.name, [start])
        self._selection, self._on_start = selection, on_start
        self._last_items: list[MenuItem] = []
        if entry.weekdays and entry.placed and wall.now.local_time:
            detail = (entry.file, "Its other weeks follow")
            self._last_items.append(MenuItem("Use this week", self._use_this_week, detail))
        if removable:
            question = partial(Notice, wall, "Remove?", entry.name, yes=self._remove)
            self._last_items.append(MenuItem("Remove", question, (entry.name,)))
        self._loaded = self._go_when_loaded = False

    def show(self, reading: Reading) -> None:
        self._loaded = True
        if isinstance(reading, Workout):
            self.items = [*self._lines(reading), *self._last_items]
        else:
            refusal = MenuItem("Cannot run", lambda: Move.BACK, (_note_text(reading.error),), flagged=True)
            self.items = [refusal, *self._last_items]

    def advance(self) -> Destination:
        if self._loaded and self._go_when_loaded:
            self.wall.pressed(self.wall.now.mono)
            return self.items[0].action()
        return super().advance()

    def when_held(self, button: Button) -> WhenHeld:
        return MENU if button is Button.GO else super().when_held(button)

    def _lines(self, workout: Workout) -> Iterator[MenuItem]:
        start = partial(self._start, workout, 0)
        notes = tuple(map(_note_text, workout.notes))
        seconds = workout_length(workout, self.wall.settings.workout.keep_final_rest)
        length = [f"{clock_text(round(seconds))} in all"] if seconds else []
        yield MenuItem("Start", start, (*notes, workout_shape(workout), *length, HOW_TO_CHANGE), workout.flagged)
        if changes := changes_text(workout.parts):
            question = partial(Notice, self.wall, "Undo changes?", yes=partial(self._reset, workout))
            yield MenuItem("Undo changes", question, changes)
        yield from (MenuItem("Check", start, (note,), flagged=True) for note in notes)
        for index, part in enumerate(workout.parts):
            start = partial(self._start, workout, index)
            if len(workout.parts) > 1:
                yield MenuItem(part.title or f"Part {index + 1}", start, (shape(part), "GO starts here", HOW_TO_CHANGE))
            yield from (MenuItem(text, start) for _, _, text in outline(part.statements))
            yield from (MenuItem(text, start, ("Not on the clock", text)) for text in part.remarks)

    def _reset(self, workout: Workout) -> Destination:
        self._selection.reset(workout)
        self.wall.feedback.tell("As written")
        return Move.HOME

    def _start_when_loaded(self) -> None:
        self._go_when_loaded = True

    def _start(self, workout: Workout, part: int) -> Destination:
        self._on_start()
        return started(self.wall, workout, part)

    def _use_this_week(self) -> Destination:
        self.wall.ask(UseThisWeek(self.title))
        self.wall.feedback.tell("Moved")
        return Move.HOME

    def _remove(self) -> Destination:
        self.wall.ask(RemoveWorkout(self.title))
        self.wall.feedback.tell("Removed")
        return Move.BACK_TWICE


def _note_text(note: Note) -> str:
    return note.text if note.line is None else f"Line {note.line}: {note.text}"
