"""The workouts that can be run: those imported, newest first, and then the bundled ones."""

import logging
import zlib
from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from appliance.library.workouts.names import key_of
from appliance.ports.entries import LibraryEntry
from appliance.ports.storage import Change, Revision, SettingsOffer, Source, Store, StoreError
from appliance.workout.bundled import SUMMARIES, bundled_workout
from appliance.workout.describe import workout_summary
from appliance.workout.shape import changes_text
from appliance.workout.statements import Note, Part, Reading, Refusal, Workout

log = logging.getLogger(__name__)

T = TypeVar("T")

_SHARED = (
    "summary",
    "day",
    "imported",
    "file",
    "file_words",
    "saved",
    "track",
    "program",
    "numbers",
    "placed",
    "renewed",
)
_BUNDLED = {key_of(name): LibraryEntry(name, summary, bundled=True) for name, summary in SUMMARIES.items()}


class Catalog:
    """Works on whatever the store does: changes that it refuses are held here, and `trouble` names the cause."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: list[Revision] = []
        self._entries: tuple[LibraryEntry, ...] = ()
        self.trouble: str | None = None

    def revise(self, revision: Revision) -> None:
        self._unsaved.append(revision)

    def save(self) -> None:
        self.trouble = None
        try:
            while self._unsaved:
                self._store.revise(self._unsaved[0])
                del self._unsaved[0]
        except StoreError as error:
            self.trouble = str(error)

    def imported(self, now: datetime | None = None) -> list[LibraryEntry]:
        """As they were read. Given the time, those that await it are placed, which the next `save` makes last."""
        entries = self._ask(lambda: self._store.entries(_sharing(self._entries)), list[LibraryEntry]())
        for revision in self._unsaved:
            entries = _revised(entries, revision)
        if now and any(entry.awaits_placing for entry in entries):
            from appliance.calendar.placing import place
            from appliance.library.workouts.entries import with_program

            placed = place([entry if entry.saved else with_program(entry) for entry in entries], now)
            self._move([after for before, after in zip(entries, placed, strict=True) if after != before])
            return placed
        return entries

    def entries(self, now: datetime | None = None) -> tuple[LibraryEntry, ...]:
        """With the bundled ones, and summed up as the coach has changed them."""
        imported = self.imported(now)
        hidden = {key_of(entry.name) for entry in imported}
        entries = (*imported, *(entry for key, entry in _BUNDLED.items() if key not in hidden))
        summaries = {change.name: change.summary for change in self.changes().values()}
        self._entries = tuple(
            replace(entry, summary=summaries[entry.name]) if entry.name in summaries else entry for entry in entries
        )
        return self._entries

    def find(self, name: str) -> Reading | None:
        key = key_of(name)
        if source := self.source(key):
            reading = read_source(source)
        elif key in _BUNDLED:
            reading = bundled_workout(_BUNDLED[key].name)
        else:
            return None
        if not isinstance(reading, Workout):
            return reading
        entry = next((entry for entry in self._entries if entry.name == reading.name), LibraryEntry("", ""))
        notes = (Note(None, entry.doubt), *reading.notes) if entry.doubt else reading.notes
        return replace(reading, day=entry.day, track=entry.track, notes=notes, revision=_revision_of(reading.source))

    def source(self, key: str) -> Source | None:
        for revision in reversed(self._unsaved):
            if key in revision.removed:
                return None
            if key in revision.workouts:
                return revision.workouts[key][1]
        return self._ask(lambda: self._store.source(key), None)

    def offer(self) -> SettingsOffer | None:
        unsaved = next((revision.offer for revision in reversed(self._unsaved) if revision.offer), None)
        return unsaved or self._ask(self._store.offer, None)

    def remove(self, name: str) -> None:
        self.revise(Revision(removed=(key_of(name),), changes={key_of(name): None}))

    def use_this_week(self, name: str, today: date) -> None:
        from appliance.calendar.placing import moved_to_this_week

        entries = self.imported()
        if chosen := next((entry for entry in entries if entry.name == name and entry.weekdays and entry.placed), None):
            self._move(moved_to_this_week(entries, chosen, today))

    def changes(self) -> dict[str, Change]:
        """What the coach has changed at the wall, by key."""
        changes: dict[str, Change | None] = {
            key_of(change.name): change for change in self._ask(self._store.changes, list[Change]())
        }
        for revision in self._unsaved:
            changes |= revision.changes
        return {key: change for key, change in changes.items() if change}

    def change(self, name: str, parts: tuple[Part, ...], revision: int | None) -> None:
        """Not if another text has come in since the coach's was loaded."""
        workout = self.find(name)
        if not isinstance(workout, Workout) or workout.revision != revision:
            return
        change = None
        if parts:
            summary = workout_summary(replace(workout, parts=parts))
            change = Change(workout.name, summary, changes_text(parts), msgspec.Raw(msgspec.json.encode(parts)))
        self.revise(Revision(changes={key_of(name): change}))

    def changed_parts(self, name: str) -> tuple[Part, ...]:
        change = self.changes().get(key_of(name))
        try:
            return msgspec.json.decode(change.parts, type=tuple[Part, ...]) if change else ()
        except ValueError as error:
            log.warning("The stored changes to %r are garbled and are left out: %s", name, error)
            return ()

    def _move(self, entries: list[LibraryEntry]) -> None:
        self.revise(Revision(moved={key_of(entry.name): entry for entry in entries}))

    def _ask(self, question: Callable[[], T], nothing: T) -> T:
        try:
            return question()
        except StoreError as error:
            self.trouble = str(error)
            return nothing


def read_source(source: Source) -> Reading:
    from appliance.workout.reading.workout import read_workout  # a unit that runs only its timers never needs it

    reading = read_workout(source.text, source.name, source.markdown, source.first_line)
    if isinstance(reading, Refusal):
        return reading
    return replace(reading, notes=(*(Note(*note) for note in source.layout_notes), *reading.notes))


def _sharing(before: tuple[LibraryEntry, ...]) -> Callable[[LibraryEntry], LibraryEntry]:
    """To keep a large library small in memory, equal values are shared, also with the entries before."""
    known, shared = {entry: entry for entry in before}, dict[object, object]()

    def keep(entry: LibraryEntry) -> LibraryEntry:
        if entry in known:
            return known[entry]
        return replace(entry, **{name: shared.setdefault(value := getattr(entry, name), value) for name in _SHARED})

    return keep


def _revised(entries: list[LibraryEntry], revision: Revision) -> list[LibraryEntry]:
    gone = {*revision.removed, *revision.workouts}
    kept = (revision.moved.get(key, entry) for entry in entries if (key := key_of(entry.name)) not in gone)
    return [*(entry for entry, _ in revision.workouts.values()), *kept]


def _revision_of(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
