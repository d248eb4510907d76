"""How the unit knows a file that has not been saved since it last had it."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from appliance.library.workouts.names import key_of
from appliance.ports.devices import SECOND
from appliance.ports.storage import FileFacts, Seen
from appliance.workout.days.file_names import read_name
from appliance.workout.statements import Reading, Workout

CLOCKS_DIFFER = timedelta(days=1)  # a stick keeps no time zone
LATEST_SECONDS = 2**32


class SeenFiles:
    """Those of earlier imports, and in `new` what this one has to add."""

    def __init__(self, seen: Mapping[str, Seen], last_import: datetime | None, now: datetime | None) -> None:
        self._seen, self._last_import, self._now = seen, last_import, now
        self.new: dict[str, Seen] = {}

    def get(self, fingerprint: str) -> Seen | None:
        return self._seen.get(fingerprint)

    def is_old(self, fingerprint: str, facts: FileFacts) -> bool:
        """Whether the unit has had this, as it was saved then or later."""
        seen = self._seen.get(fingerprint)
        if seen is None:
            return False
        if seen.saved is None:
            return self._last_import is None or time_of(facts.saved) <= self._last_import
        by_a_wrong_clock = self._now is not None and time_of(seen.saved) > self._now + CLOCKS_DIFFER
        return facts.saved == seen.saved or (facts.saved < seen.saved and not by_a_wrong_clock)

    def add(self, facts: FileFacts, *fingerprints: str) -> None:
        for fingerprint in fingerprints:
            known = self.new.get(fingerprint) or self._seen.get(fingerprint) or Seen()
            if known.saved is None or (facts.saved > known.saved or not self.is_old(fingerprint, facts)):
                self.new[fingerprint] = Seen(facts.saved)


def time_of(nanoseconds: int) -> datetime:
    return datetime.fromtimestamp(min(max(nanoseconds // SECOND, 86_400), LATEST_SECONDS))


def of_facts(file: str, facts: FileFacts) -> str:
    """A file with this one need not even be opened."""
    return digest(f"{file}\0{facts.size} {facts.saved} {facts.touched}".encode())


def of_file(file: str, data: bytes) -> str:
    """Name and bytes: a file with this one need not be read."""
    return digest(key_of(file.rpartition("/")[2]).encode(), data)


def of_content(file: str, text: str, readings: Sequence[Reading]) -> tuple[str, str, str]:
    """Of the text, under any name and from any editor; of that for its days; and of that for its week and class.

    The last tells whether it is new, since Monday.txt copied to Friday.txt, or Week 1.txt to Week 5.txt, is another
    day's workout. Where a name says none of that they are the same, so Monday.txt copied to Legs.txt is nothing new.
    """
    lines = "\n".join(map(str.rstrip, text.strip().splitlines())).encode(errors="replace")
    days = [reading.day for reading in readings if isinstance(reading, Workout) and reading.day]
    dates = " ".join(f"{day.year}-{day.month}-{day.day}-{day.weekday}" for day in days)
    name = read_name(PurePosixPath(file).stem)
    place = f" {name.numbers} {name.track.lower()}" if days and (name.numbers or name.track) else ""
    if days and (name.month or days[0].weeks_ahead is not None):
        place += f" {name.month} {days[0].weeks_ahead}"
    one, two, three = (digest(b"text", words.encode(), lines) for words in ("", dates, dates + place))
    return one, two, three


def digest(*pieces: bytes) -> str:
    return hashlib.sha256(b"\0".join(pieces)).hexdigest()[:32]
