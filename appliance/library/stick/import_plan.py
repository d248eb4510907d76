"""Reads a stick, and works out the one revision that imports it. Changes nothing itself."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from msgspec.structs import replace

from appliance.library.stick import fingerprints
from appliance.library.stick.fates import Fate, Item
from appliance.library.stick.finding import SETTINGS_NAMES, find_files
from appliance.library.stick.fingerprints import SeenFiles
from appliance.library.stick.jobs import StickJob
from appliance.library.stick.settings_files import SettingsFiles
from appliance.library.stick.workout_files import WorkoutFiles
from appliance.library.workouts.arrivals import Arrival, revision_for
from appliance.library.workouts.catalog import Catalog
from appliance.library.workouts.names import key_of, plain
from appliance.ports.storage import Revision, Seen, Stick, Store, StoreError
from appliance.workout.files import SAVE_AS, UNREAD_FORMATS
from appliance.workout.statements import Note, Workout


class ImportPlan:
    """Raises StickGoneError, TooManyError or, if the stick cannot be listed, StickError."""

    def __init__(self, stick: Stick, store: Store, catalog: Catalog, job: StickJob) -> None:
        found = find_files(stick)
        self.library = library = catalog.imported(job.today)
        self._catalog, self._keys = catalog, {key_of(entry.name) for entry in library}
        known, stored = dict[str, Seen](), dict[str, bytes]()
        with suppress(StoreError):  # a stick's workouts must run even when the store cannot be read
            known = store.seen()  # only now, since finding the workouts damaged makes the store forget its files
        with suppress(StoreError):
            stored = store.slots()
        last_import = max((entry.imported for entry in library if entry.imported), default=None)
        seen = SeenFiles(known, last_import, job.today)

        settings = SettingsFiles(stick, seen, stored, catalog.offer(), again=job.again)
        self.settings_items = [settings.take(path) for path in found.settings]
        self.keep_final_rest = settings.settings.workout.keep_final_rest
        files = WorkoutFiles(stick, seen, self._keys, job)
        files.take(found.workouts)
        stick.check_present()

        self.files = [plain(file.path) for file in found.workouts]
        revision = Revision()
        if files.arrivals:
            revision = revision_for(files.arrivals, library, catalog.source, self.files, job.today)
        self.revision = replace(revision, seen=seen.new, offer=settings.offer)
        self.readings: dict[str, Workout] = {}  # of those taken, by name
        self.items = [*self._taken(files.arrivals), *files.items]
        self.unread = [Item(file, Fate.PASSED_OVER, (_why_unread(file),)) for file in map(plain, found.unread)]
        signs = (found.folder, found.has_results, found.settings, stick.lone_file, files.has_our_output)
        self.for_us = any(signs) or any(item.fate is not Fate.PASSED_OVER for item in self.items)
        problems = [(item.file, item.problem) for item in self.settings_items]
        told = files.versions, [item.file for item in self.unread], problems, self.keep_final_rest
        self.stamp = fingerprints.digest(repr(told).encode())  # of all on the stick that a report tells of

    @property
    def fates(self) -> set[Fate]:
        return {item.fate for item in self.items} | {item.fate for item in self.settings_items}

    def _taken(self, arrivals: list[Arrival]) -> Iterator[Item]:
        read = ((arrival, workout) for arrival in arrivals for workout in arrival.workouts)
        for (arrival, workout), (key, (entry, source)) in zip(read, self.revision.workouts.items(), strict=True):
            fate = Fate.UPDATED if key in self._keys else Fate.NEW
            if fate is Fate.UPDATED and not arrival.anew and self._catalog.source(key) == source:
                fate = Fate.UNCHANGED
            doubts = [Note(workout.day_note.line if workout.day_note else None, entry.doubt)] if entry.doubt else []
            notes = (*doubts, *(note for note in workout.notes if note is not workout.day_note))
            self.readings[entry.name] = replace(workout, name=entry.name, notes=notes)
            yield Item(arrival.file, fate, notes, entry.name)


def _why_unread(file: str) -> Note:
    suffix = PurePosixPath(file).suffix.lower()
    if suffix == ".toml":
        return Note(None, f"Settings are read only from a file called {SETTINGS_NAMES[0]}.")
    kind = UNREAD_FORMATS.get(suffix, f"A {suffix} file")
    return Note(None, f"{kind} is not read. {SAVE_AS}")
