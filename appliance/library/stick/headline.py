"""An import in a few words, for the wall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from appliance.calendar import Calendar
from appliance.calendar.words import dates_text
from appliance.library.stick.fates import Fate
from appliance.library.stick.finding import FOLDER
from appliance.library.stick.import_plan import ImportPlan
from appliance.ports.entries import LibraryEntry

MOST_FILES_DATED = 4


def headline(plan: ImportPlan, calendar: Calendar, takeovers: Iterable[tuple[str, str]]) -> tuple[str, tuple[str, ...]]:
    """`12 new, 1 to check`, and what else the wall should say."""
    fates = Counter(item.fate for item in plan.items)
    settings = {item.fate for item in plan.settings_items}
    counts = {
        "new": fates[Fate.NEW],
        "updated": fates[Fate.UPDATED],
        "to check": sum(bool(item.notes) for item in plan.items if item.fate is not Fate.PASSED_OVER),
    }
    phrases = [
        ", ".join(f"{count} {word}" for word, count in counts.items() if count),
        "Settings not taken" * (Fate.REFUSED in settings),
        "New settings" * (Fate.NEW in settings),
    ]
    title, *lines = list(filter(None, phrases)) or ["Nothing new" if plan.for_us else "No workouts found"]
    lines[:0] = _placements([entry for entry, _ in plan.revision.workouts.values() if entry.day], calendar)
    lines += (f"{PurePosixPath(new).stem} comes before {PurePosixPath(old).stem}" for new, old in takeovers)
    if skipped := fates[Fate.SKIPPED]:
        lines.append(f"{skipped} seen before")
    if passed_over := fates[Fate.PASSED_OVER]:
        lines.append(f"{passed_over} passed over")
    if passed_over and not (plan.for_us or plan.unread):  # there will be no report to say so
        lines.append(f"Try a folder called {FOLDER}")
    elif not plan.for_us or (plan.unread and not any(phrases)):
        lines.append("Reads text, Word, Excel and PDF")
    return title, tuple(lines)


def _placements(entries: list[LibraryEntry], calendar: Calendar) -> Iterator[str]:
    """`Week 13: 11-15 Jan`."""
    if any(entry.awaits_placing for entry in entries):
        yield "Set the clock to place them"
        return
    files: dict[str, list[LibraryEntry]] = defaultdict(list)
    for entry in entries:
        files[PurePosixPath(entry.file).stem].append(entry)
    for name, its in (files if len(files) <= MOST_FILES_DATED else {f"{len(files)} files": entries}).items():
        yield f"{name}: {dates_text(calendar, its, briefly=True)}"
