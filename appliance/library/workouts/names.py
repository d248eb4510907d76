"""Names in the library, which must survive any file system and must not clash."""

import itertools
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from pathlib import PurePosixPath

from appliance.ports.entries import LibraryEntry

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
UNDECODED = re.compile("[\ud800-\udfff]")


def plain(text: str) -> str:
    """One line that can be stored, printed and put in a file."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    return unicodedata.normalize("NFC", UNDECODED.sub("\ufffd", UNPRINTABLE.sub(" ", text)))


def key_of(name: str) -> str:
    """Letter case, spacing and the way that an accent is encoded make no other name."""
    return " ".join(unicodedata.normalize("NFKC", plain(name)).casefold().split())


class Namer:
    """A workout replaces the one of its name, unless that is another class's, or another file's on the same stick.

    Then the coach has two, such as this week's Monday and next week's, and the newcomer adds its file to its name.
    """

    def __init__(self, library: Iterable[LibraryEntry], on_stick: Container[str], kept: Container[str]) -> None:
        """`on_stick` are the keys of files, and `kept` those of workouts that nothing may replace."""
        self._holders = {key_of(entry.name): entry for entry in library}
        self._on_stick, self._kept = on_stick, kept
        self._given: set[str] = set()
        self._options: dict[tuple[str, str], Iterator[str]] = {}

    def name(self, entry: LibraryEntry) -> str:
        wish = entry.name, entry.file
        if wish not in self._options:  # kept, so that many of one name do not each count up from 2
            self._options[wish] = self._names(plain(entry.name).strip() or "Workout", entry)
        name = next(name for name in self._options[wish] if self._is_free(key_of(name), entry))
        self._given.add(key_of(name))
        return name

    def _names(self, name: str, entry: LibraryEntry) -> Iterator[str]:
        stem = PurePosixPath(entry.file).stem
        qualified = f"{name} ({entry.file if key_of(stem) == key_of(name) else stem})"
        if not self._is_its_own(key_of(name), entry) and self._is_its_own(key_of(qualified), entry):
            yield qualified
        yield name
        yield qualified
        yield from (f"{qualified} {number}" for number in itertools.count(2))

    def _is_its_own(self, key: str, entry: LibraryEntry) -> bool:
        holder = self._holders.get(key)
        return holder is not None and key not in self._kept and key_of(holder.file) == key_of(entry.file)

    def _is_free(self, key: str, entry: LibraryEntry) -> bool:
        if key in self._given or key in self._kept:
            return False
        holder = self._holders.get(key)
        if holder is None or self._is_its_own(key, entry):
            return True
        return holder.track.casefold() == entry.track.casefold() and key_of(holder.file) not in self._on_stick
