"""A workout in the library, without its text."""

from datetime import date, datetime
from enum import IntEnum

from msgspec import Struct

from appliance.ports.days import Day


class Rank(IntEnum):
    """Of a day's files, that with the lowest is the first."""

    MAIN = 0  # names no class, or CrossFit
    OTHER_CLASS = 1
    OWN_HOUR = 2  # GO starts it at that time, and should not at others
    FOR_A_FEW = 3  # kids, a club, a course


class LibraryEntry(Struct, frozen=True, gc=False, omit_defaults=True):
    """Stored as it stands: a new field needs a default, and any other change a migration."""

    name: str
    summary: str  # empty for a far day of a long file, which its import did not read
    flagged: bool = False  # the reader left a note on its clock
    day: Day | None = None  # as it was written
    imported: datetime | None = None  # None if bundled, and until the unit knows the time
    bundled: bool = False  # cannot be removed

    file: str = ""  # where on the stick it came from
    saved: datetime | None = None  # when that file was; None as version 1 stored it
    sole_import: str = ""  # an id of the import, if it has no day and that brought nothing else

    track: str = ""  # its class
    times: tuple[int, ...] = ()  # of that class, in minutes after midnight
    rank: Rank = Rank.MAIN
    file_names_track: bool = False
    file_words: str = ""  # of the gym's own in its file's name, which may or may not be a class
    program: str = ""  # the same for the weeks of one program
    numbers: tuple[int, ...] = ()  # of its week in that program
    month: date | None = None  # the first of the month that its file's name gives that week
    rewritten: bool = False  # its file came back with mostly other lines, and it has yet to be placed
    outgoing: bool = False  # a week with no number has followed its own, and it serves only until that begins

    placed: date | None = None  # its date or, for a weekday, the Monday of the week that it was first placed in
    renewed: date | None = None  # the Monday of the week that its file was last saved for
    doubt: str = ""  # about its day

    @property
    def awaits_placing(self) -> bool:
        return not self.bundled and (self.imported is None or self.saved is None)

    @property
    def weekdays(self) -> tuple[int, ...]:
        """Those that it serves every week."""
        return self.day.weekdays if self.day and not self.day.is_dated else ()

    @property
    def to_check(self) -> bool:
        return self.flagged or bool(self.doubt)
