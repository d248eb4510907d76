"""Opens those of a stick's files that were saved anew, and reads those that are about training."""

from collections.abc import Container, Iterable
from datetime import date
from functools import partial
from pathlib import PurePosixPath

from msgspec import Struct

from appliance.library.stick import fingerprints
from appliance.library.stick.cores import map_on_cores
from appliance.library.stick.fates import Fate, Item, unreadable
from appliance.library.stick.finding import FOLDER, Found
from appliance.library.stick.fingerprints import SeenFiles
from appliance.library.stick.jobs import StickJob
from appliance.library.stick.outputs import is_our_output, is_our_report
from appliance.library.stick.relevance import BEGINNING, begins_as_training, is_about_training
from appliance.library.workouts.arrivals import Arrival
from appliance.library.workouts.names import key_of, plain
from appliance.ports.storage import FileFacts, Seen, Stick, StickError
from appliance.workout.days.file_names import read_name
from appliance.workout.files import Content, most_bytes, open_file, read_content
from appliance.workout.files.tables.cells import shows_work
from appliance.workout.statements import MOST_WORKOUTS, Note, Reading, Refusal, Workout

UNRELATED = f"It does not look like a workout. If it is one, put it in a folder called {FOLDER}."


class TooManyError(Exception):
    def __init__(self) -> None:
        super().__init__(f"Over {MOST_WORKOUTS:,} workouts")


class Opened(Struct, frozen=True):
    file: str
    facts: FileFacts
    fingerprint: str  # of its name and bytes
    content: Content
    meant_for_us: bool


class WorkoutFiles:
    def __init__(self, stick: Stick, seen: SeenFiles, library: Container[str], job: StickJob) -> None:
        """`library` holds the keys of the stored workouts."""
        self._stick, self._seen, self._library, self._again = stick, seen, library, job.again
        self._today = job.today and job.today.date()
        self._workouts = 0
        self.arrivals: list[Arrival] = []
        self.items: list[Item] = []  # of all that is not taken
        self.versions: list[str] = []  # changes when any file does
        self.has_our_output = False

    def take(self, files: Iterable[Found]) -> None:
        """Opening is far quicker than reading, so far too many are refused before any is read."""
        worth_reading, likely = [], 0
        for found in files:
            try:
                if opened := self._open(found):
                    worth_reading.append(opened)
                    likely += shows_work(opened.content.text[:BEGINNING])
            except StickError as error:
                self.versions.append(found.path)
                self.items.append(Item(plain(found.path), Fate.REFUSED, (Note(None, unreadable(error)),)))
            if likely + self._workouts > MOST_WORKOUTS:
                raise TooManyError
        read = map_on_cores(partial(_readings_of, today=self._today), worth_reading)
        for opened, readings in zip(worth_reading, read, strict=True):
            if readings:
                self._take(opened, readings)
            else:
                self._leave_out(opened.file, opened.facts, UNRELATED, refused=False)

    def _open(self, found: Found) -> Opened | None:
        if is_our_report(self._stick, found.path):
            self.has_our_output = True
            return None
        file, facts = plain(found.path), self._stick.facts(found.path)
        self.versions.append(unopened := fingerprints.of_facts(file, facts))
        if not self._again and (seen := self._seen.get(unopened)):
            self.items += [Item(file, Fate.REFUSED, (Note(*fault),)) for fault in seen.faults]
            if seen.problem:
                self.items.append(_left_out(file, seen))
            elif not seen.refused:
                self._workouts += 1
                self.items.append(Item(file, Fate.SKIPPED))
            return None
        data = self._stick.read(found.path, most_bytes(file) + 1)
        fingerprint = fingerprints.of_file(file, data)
        if not self._again and self._seen.is_old(fingerprint, facts):
            self._seen.add(facts, unopened, fingerprint)
            self._workouts += 1
            self.items.append(Item(file, Fate.SKIPPED))
            return None
        content = open_file(PurePosixPath(file).name, data)
        if is_our_output(text := content.text):
            self.has_our_output = True
            return None
        meant_for_us = found.meant_for_us or key_of(PurePosixPath(file).stem) in self._library
        if not content.problem:
            return Opened(file, facts, fingerprint, content, meant_for_us)
        # Sticks come with manuals and brochures, and nothing but its size is known of such a one.
        large_pdf = len(data) > most_bytes(file) and file.lower().endswith(".pdf")
        refused = meant_for_us or begins_as_training(text) or (content.over_limit and not large_pdf)
        self._leave_out(file, facts, UNRELATED if text and not refused else content.problem.text, refused=refused)
        return None

    def _leave_out(self, file: str, facts: FileFacts, problem: str, *, refused: bool) -> None:
        seen = self._seen.new[fingerprints.of_facts(file, facts)] = Seen(facts.saved, problem, refused)
        self.items.append(_left_out(file, seen))

    def _take(self, opened: Opened, readings: tuple[Reading, ...]) -> None:
        file, facts = opened.file, opened.facts
        workouts = tuple(reading for reading in readings if isinstance(reading, Workout))
        refusals = [reading for reading in readings if isinstance(reading, Refusal)]
        self._workouts += len(workouts)
        if self._workouts > MOST_WORKOUTS:
            raise TooManyError
        self.items += [Item(file, Fate.REFUSED, (refusal.error,)) for refusal in refusals]
        if faults := tuple((refusal.error.line, refusal.error.text) for refusal in refusals):
            unopened = fingerprints.of_facts(file, facts)  # they are named at every import, without opening the file
            self._seen.new[unopened] = Seen(facts.saved, refused=not workouts, faults=faults)
        if not workouts:
            return
        contents = fingerprints.of_content(file, opened.content.text, readings)
        anew = self._is_saved_anew(opened, contents[-1])
        if anew or self._again:
            saved = fingerprints.time_of(facts.saved)
            self.arrivals.append(Arrival(file, saved, workouts, tuple(each.name for each in refusals), anew))
            self._seen.add(facts, *contents)
        else:
            self.items.append(Item(file, Fate.SKIPPED))
        if not refusals:
            self._seen.add(facts, fingerprints.of_facts(file, facts), opened.fingerprint)

    def _is_saved_anew(self, opened: Opened, content: str) -> bool:
        """A copy of a known text is nothing new, unless it was saved since and its name does not call it a copy."""
        if self._seen.get(opened.fingerprint):
            return not self._seen.is_old(opened.fingerprint, opened.facts)
        if self._seen.get(content) and read_name(PurePosixPath(opened.file).stem).is_copy:
            return False
        return not self._seen.is_old(content, opened.facts)


def _readings_of(opened: Opened, today: date | None) -> tuple[Reading, ...]:
    """Empty if it is not about training."""
    text = opened.content.text
    is_long = len(text) > BEGINNING
    if is_long and not (opened.meant_for_us or begins_as_training(text)):
        return ()
    readings = read_content(PurePosixPath(opened.file).name, opened.content, today)
    return readings if opened.meant_for_us or is_long or is_about_training(text, readings) else ()


def _left_out(file: str, seen: Seen) -> Item:
    return Item(file, Fate.REFUSED if seen.refused else Fate.PASSED_OVER, (Note(None, seen.problem),))
