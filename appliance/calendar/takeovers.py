"""`Ninjas.txt` may be the week after `Week.txt`, or a class of its own. It is taken as the week, and we say so."""

from collections.abc import Container, Iterator, Sequence

from appliance.calendar.days import Calendar
from appliance.ports.entries import LibraryEntry

MOST_FILES = 3
MOST_DAYS = 14


def takeovers(entries: Sequence[LibraryEntry], new_files: Container[str]) -> Iterator[tuple[str, str]]:
    """Each new file with words of its own and no class that leads on another file's day, with that file."""
    titled = [entry for entry in entries if entry.file in new_files and entry.file_words and not entry.track]
    calendar = Calendar(entries)
    for file in list(dict.fromkeys(entry.file for entry in titled))[:MOST_FILES]:
        own = [entry for entry in titled if entry.file == file]
        without = Calendar(entry for entry in entries if not _is_of_its_series(entry, own[0]))
        days = sorted({day for entry in own for day in calendar.dates_of(entry)})[-MOST_DAYS:]
        led = (day for day in days if any(each.entry.file == file for each in calendar.on(day)[:1]))
        before = (each.entry for day in led for each in without.on(day)[:1])
        if old := next((entry.file for entry in before if entry.rank <= own[0].rank), None):
            yield file, old


def _is_of_its_series(entry: LibraryEntry, new: LibraryEntry) -> bool:
    """Another version of it, or another of its program's weeks."""
    return entry.program == new.program and (entry.file_words == new.file_words or entry.numbers != new.numbers)
