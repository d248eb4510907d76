"""The report of an import, which is written to the stick."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from pathlib import PurePosixPath

import msgspec

from appliance.calendar import Calendar
from appliance.calendar.takeovers import takeovers
from appliance.calendar.words import dates_text, warning_text
from appliance.library.stick import fingerprints
from appliance.library.stick.fates import Fate, Item, SettingsItem
from appliance.library.stick.import_plan import ImportPlan
from appliance.library.stick.outputs import READINGS_HEADING
from appliance.library.workouts.catalog import Catalog, read_source
from appliance.library.workouts.names import key_of, plain
from appliance.ports.days import date_text
from appliance.ports.entries import LibraryEntry
from appliance.workout.explain import explain
from appliance.workout.statements import Note, Workout

MOST_PASSED_OVER_NAMED = 20
DAYS_AHEAD = 14
SKIPPED_ADVICE = (
    "A file that has not been saved since the timer last saw it is skipped, so that an old stick undoes nothing.\n"
    "To take it all the same, save it again, or choose Settings > Import again on the timer."
)
WEEK_ADVICE = "To move a numbered week, open one of its days under Workouts on the timer, and choose Use this week."


class Report:
    """Tells of the stick's workouts as the library has them, so a file that was not opened stays so."""

    def __init__(self, plan: ImportPlan, catalog: Catalog, entries: list[LibraryEntry], calendar: Calendar) -> None:
        self._plan, self._catalog, self._calendar = plan, catalog, calendar
        by_file: dict[str, list[LibraryEntry]] = defaultdict(list)
        for entry in entries:
            by_file[key_of(entry.file)].append(entry)
        self._files = {file: by_file[key_of(file)] for file in plan.files}
        self._changes = [f"{each.name}: {line}" for each in catalog.changes().values() for line in each.described]
        taken = {entry.file for entry, _ in plan.revision.workouts.values()}
        self.takeovers = list(takeovers([entry for its in self._files.values() for entry in its], taken))

    @property
    def stamp(self) -> str:
        """Changes with anything that it tells of, but the passing of days."""
        placed = [(entry.name, entry.placed) for entries in self._files.values() for entry in entries]
        return fingerprints.digest(self._plan.stamp.encode(), msgspec.json.encode((placed, self._changes)))[:8]

    def body(self, summary: str, now: datetime | None) -> str:
        """Slow: reads each workout."""
        plan = self._plan
        explained = list(self._explained(now))
        refused = (item for item in plan.items if item.fate is Fate.REFUSED)
        to_check = problem_lines(plan.settings_items, (*refused, *(item for item, _ in explained)))
        blocks = [
            f"{now:%Y-%m-%d %H:%M}: {summary}" if now else summary,
            _section("To check", to_check),
            _section("The coming days", self._coming_days(now) if now else ()),
            _section("Where each file was placed", self._placements()),
            _section("Changed at the wall", map(plain, self._changes)),
            _section("Passed over", passed_over_lines(plan)),
            _section("Settings", map(_settings_text, plan.settings_items)),
            SKIPPED_ADVICE,
            _section(READINGS_HEADING, (f"--- {item.file}: {item.fate.value}\n{text}\n" for item, text in explained)),
        ]
        return "\n\n".join(filter(None, blocks)).rstrip() + "\n"

    def _coming_days(self, now: datetime) -> Iterator[str]:
        for day in (now.date() + timedelta(step) for step in range(DAYS_AHEAD)):
            for place, each in enumerate(self._calendar.on(day)):
                name, file = each.entry.name, each.entry.file
                about = "; ".join(filter(None, (file * (PurePosixPath(file).stem not in name), warning_text(each))))
                yield f"{'' if place else date_text(day):12}{name}" + f"  [{about}]" * bool(about)

    def _placements(self) -> Iterator[str]:
        for file, entries in self._files.items():
            weeks: dict[tuple[int, ...], list[LibraryEntry]] = defaultdict(list)
            for entry in entries:
                weeks[entry.numbers].append(entry)
            for _, its in sorted(weeks.items()):
                numbers = {entry.day.week for entry in its if entry.day} - {None}
                week = f", week {numbers.pop()}" if len(weeks) > 1 and numbers else ""
                yield f"{file}{week}: {dates_text(self._calendar, its) or 'no day'}"
        if any(entry.numbers for entries in self._files.values() for entry in entries):
            yield WEEK_ADVICE
        for new, old in self.takeovers:
            yield f"GO now starts {new} instead of {old}. If it is another class, say so in its name: Ninjas class."
        if unread := sum(not entry.summary for entries in self._files.values() for entry in entries):
            yield f"Workouts of long files that are far from today, and will be read when they are opened: {unread:,}."

    def _explained(self, now: datetime | None) -> Iterator[tuple[Item, str]]:
        """Not those of earlier imports whose days are over, of which a stick may hold years, nor any left unread."""
        taken = {item.name: item for item in self._plan.items}
        for file, entries in self._files.items():
            for entry in entries:
                is_over = now and entry.name not in taken and self._calendar.is_over(entry, now.date())
                if is_over or not entry.summary or not (source := self._catalog.source(key_of(entry.name))):
                    continue
                reading = self._plan.readings.get(entry.name) or read_source(source)
                doubts = (Note(None, f"{entry.name}: {entry.doubt}"),) if entry.doubt else ()
                notes = reading.notes if isinstance(reading, Workout) else (reading.error,)
                item = taken.get(entry.name) or Item(file, Fate.SKIPPED, (*doubts, *notes))
                yield item, "\n".join(map(plain, explain(reading, self._plan.keep_final_rest).splitlines()))


def problem_lines(settings: Iterable[SettingsItem], items: Iterable[Item]) -> Iterator[str]:
    for setting in settings:
        if setting.problem:
            yield plain(f"{setting.file}: {setting.problem} The settings stay as they were.")
    for item in items:
        if item.fate is not Fate.PASSED_OVER:
            yield from (_placed(item, note) + " Not imported." * (item.fate is Fate.REFUSED) for note in item.notes)


def passed_over_lines(plan: ImportPlan) -> Iterator[str]:
    items = [item for item in (*plan.unread, *plan.items) if item.fate is Fate.PASSED_OVER]
    yield from (_placed(item, item.notes[0]) for item in items[:MOST_PASSED_OVER_NAMED])
    if more := items[MOST_PASSED_OVER_NAMED:]:
        yield f"And {len(more):,} more."


def _settings_text(item: SettingsItem) -> str:
    rows = [
        f"    {section}.{key} = {msgspec.json.encode(value).decode()}"
        for section, values in item.changes.items()
        for key, value in values.items()
    ]
    fate = "taken up when the timer is idle" if item.fate is Fate.NEW else item.fate.value
    return "\n".join((f"{item.file}: {fate}", *rows))


def _placed(item: Item, note: Note) -> str:
    return plain(f"{item.file}{f', line {note.line}' if note.line else ''}: {note.text}")


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return body and f"{heading}\n{'=' * len(heading)}\n{body}"
