"""What is on, on a date, and why. The wall, the report and `gymwall list` all ask here.

- A date is that date. A weekday serves that day of every week.
- Of a program's numbered weeks, the latest that has begun serves, or else the earliest.
- A date beats a weekday, and a newer week an older one, within one class. What is left are the day's tracks.
- The main class is the first of them, however new or dated another class's file is.
- GO starts the track whose time is near, else the one last chosen, else the first.
- A workout with no day comes before all of those, if an import brought it alone, until another is started or a day
  with a workout of its own begins.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from enum import Enum

from msgspec import Struct

from appliance.calendar.weeks import WEEK, monday_of, next_on
from appliance.ports.entries import LibraryEntry, Rank

NEAR = timedelta(minutes=30)


class Reason(Enum):
    JUST_IMPORTED = "just imported"
    DATE = "its date"
    WEEKDAY = "its weekday"
    COMING_WEEK = "from a week that has not begun"
    EARLIER_WEEK = "from an earlier week"


class Scheduled(Struct, frozen=True):
    entry: LibraryEntry
    reason: Reason
    week: date | None = None  # that a weekday's workout is from

    @property
    def age(self) -> int:
        """Of two for one class, the lower serves."""
        if self.reason is Reason.COMING_WEEK and (self.entry.month or (self.entry.day and self.entry.day.week_of)):
            return date.max.toordinal()  # it names its week, so it waits for that while anything else serves
        return _AGES.get(self.reason) or (date.max - (self.week or date.max)).days


_AGES = {Reason.JUST_IMPORTED: -3, Reason.DATE: -2, Reason.WEEKDAY: -1, Reason.COMING_WEEK: -1}


class Choice(Struct, frozen=True):
    """A track that the coach chose by hand."""

    name: str
    track: str
    at: datetime

    @classmethod
    def of(cls, entry: LibraryEntry, at: datetime) -> "Choice":
        return cls(entry.name, _track_of(entry), at)


class Calendar:
    def __init__(self, entries: Iterable[LibraryEntry]) -> None:
        """The entries of the latest import come first."""
        self._dated: list[LibraryEntry] = []
        self._standing: dict[int, list[LibraryEntry]] = defaultdict(list)
        self._weeks: dict[str, set[date]] = defaultdict(set)
        self._outgoing: dict[str, set[date]] = defaultdict(set)
        self._sole: LibraryEntry | None = None
        self._standing_on: dict[date, list[Scheduled]] = {}
        self.has_days = False
        for entry in entries:
            if entry.day is None:
                self._sole = self._sole or (entry if entry.sole_import else None)
                continue
            self.has_days = True
            if entry.placed and entry.day.is_dated:
                self._dated.append(entry)
            elif entry.placed:
                self._weeks[entry.program].add(entry.placed)
                if entry.outgoing:
                    self._outgoing[entry.program].add(entry.placed)
                for weekday in entry.weekdays:
                    self._standing[weekday].append(entry)

    def on(self, day: date) -> list[Scheduled]:
        """The day's tracks, the first first."""
        dated = [Scheduled(entry, Reason.DATE) for entry in self._dated if entry.placed == day]
        tracks = _not_beaten([*dated, *self._by_weekday(day)])
        ranks = _ranks_of_files(each.entry for each in tracks)
        return sorted(tracks, key=lambda each: _order(each, ranks[each.entry.file]))

    def on_offer(self, now: datetime | None, spent: str = "") -> list[Scheduled]:
        """`spent` is the import whose one workout has given way to another."""
        tracks, sole = self.on(now.date()) if now else [], self._sole
        if sole and sole.sole_import != spent and not (now and self._has_given_way(sole, now.date())):
            return [Scheduled(sole, Reason.JUST_IMPORTED), *tracks]
        return tracks

    def dates_of(self, entry: LibraryEntry) -> list[date]:
        """For a weekday, the first that it serves as it was last saved."""
        if entry.placed is None or not entry.weekdays:
            return [entry.placed] if entry.placed else []
        start = self._week_of(entry)
        if start > entry.placed and entry.saved:
            start = min(start, entry.saved.date())  # it did not wait for its week
        return [next_on(weekday, start) for weekday in entry.weekdays]

    def stands(self, entry: LibraryEntry) -> bool:
        """Whether it comes round every week until something newer is imported."""
        far = monday_of(date.max) - WEEK
        return any(each.entry is entry for day in entry.weekdays for each in self._by_weekday(far + timedelta(day)))

    def is_over(self, entry: LibraryEntry, today: date) -> bool:
        """Whether it had a day, and will not be on again."""
        if entry.placed is None or entry.placed >= today:
            return False
        coming = (self._by_weekday(next_on(weekday, today)) for weekday in entry.weekdays)
        return not any(each.entry is entry for found in coming for each in found)

    def _by_weekday(self, day: date) -> list[Scheduled]:
        if day not in self._standing_on:
            monday, found = monday_of(day), []
            serving = {
                program: max((week for week in weeks if week <= monday), default=min(weeks))
                for program, weeks in self._weeks.items()
            }
            for entry in self._standing.get(day.weekday(), ()):
                if entry.placed == serving[entry.program]:
                    week = self._week_of(entry)
                    reason = Reason.EARLIER_WEEK if week < monday else Reason.WEEKDAY
                    found.append(
                        Scheduled(entry, Reason.COMING_WEEK if serving[entry.program] > monday else reason, week)
                    )
            self._standing_on[day] = _not_beaten(_latest_versions(found))
        return self._standing_on[day]

    def _week_of(self, entry: LibraryEntry) -> date:
        """One of several weeks is where it was placed. A file on its own is as new as its last saving."""
        assert entry.placed
        alone = len(self._weeks[entry.program] - self._outgoing[entry.program]) == 1
        return max(entry.placed, entry.renewed) if alone and entry.renewed else entry.placed

    def _has_given_way(self, sole: LibraryEntry, today: date) -> bool:
        if sole.imported is None:
            return False
        since = sole.imported
        days_on = (since.date() + timedelta(step) for step in range(1, min(7, (today - since.date()).days) + 1))
        return (
            any(entry.placed and since.date() < entry.placed <= today for entry in self._dated)
            or any(map(self._by_weekday, days_on))
            or any(each.entry.imported and each.entry.imported > since for each in self.on(today))
        )


def for_go(offered: Sequence[Scheduled], now: datetime | None, choice: Choice | None) -> Scheduled:
    """Which of those on offer GO starts."""
    first = offered[0]
    if now is None:
        return first
    chosen = _chosen(offered, now, choice) if choice else None
    if first.reason is Reason.JUST_IMPORTED:
        return chosen or first
    midnight = datetime.combine(now.date(), time())
    starts = [(midnight + timedelta(minutes=minutes), each) for each in offered for minutes in each.entry.times]
    start, due = min(starts, key=lambda pair: abs(pair[0] - now), default=(datetime.max, first))
    chosen_for_this_hour = chosen and choice and choice.at >= start - NEAR
    return due if abs(start - now) <= NEAR and not chosen_for_this_hour else chosen or first


def _chosen(offered: Sequence[Scheduled], now: datetime, choice: Choice) -> Scheduled | None:
    """A choice does not hold against something newer that has come since, nor against a later day's own date."""
    same_track = [each for each in offered if _track_of(each.entry) == choice.track]
    if not same_track:
        return None
    chosen, first = next((each for each in same_track if each.entry.name == choice.name), same_track[0]), offered[0]
    if first.entry.file_names_track and chosen.reason is not Reason.EARLIER_WEEK:
        return chosen  # another class's news is none for this one
    outdone = chosen.age > first.age or _saved_later(first, chosen)
    came_since = first.entry.imported is not None and first.entry.imported > choice.at
    special_day = first.reason is Reason.DATE and not first.entry.track and choice.at.date() != now.date()
    return None if outdone and (came_since or special_day) else chosen


def _saved_later(one: Scheduled, other: Scheduled) -> bool:
    """Of two with no class, the later may well be the other's correction."""
    times = one.entry.saved, other.entry.saved
    return not other.entry.track and bool(times[0] and times[1] and times[0].date() > times[1].date())


def _track_of(entry: LibraryEntry) -> str:
    return entry.track.casefold() or entry.program


def _latest_versions(found: list[Scheduled]) -> list[Scheduled]:
    """`Week 3 (1)` and `Week 3 final` are no second class beside `Week 3`."""
    latest: dict[tuple[str, ...], datetime] = defaultdict(lambda: datetime.min)
    versions = [((each.entry.program, each.entry.track, each.entry.file_words), each) for each in found]
    for key, each in versions:
        latest[key] = max(latest[key], each.entry.saved or datetime.min)
    return [each for key, each in versions if each.entry.saved in (None, latest[key])]


def _not_beaten(found: list[Scheduled]) -> list[Scheduled]:
    best: dict[str, int] = {}
    for each in found:
        track = each.entry.track.casefold()
        best[track] = min(each.age, best.get(track, each.age))
    return [each for each in found if each.age == best[each.entry.track.casefold()]]


def _ranks_of_files(entries: Iterable[LibraryEntry]) -> dict[str, Rank]:
    """A file's own tracks stay in the order written. One with several classes for everybody is the gym's main file."""
    ranks: dict[str, list[Rank]] = defaultdict(list)
    for entry in entries:
        ranks[entry.file].append(entry.rank)
    return {
        file: Rank.MAIN if sum(rank < Rank.FOR_A_FEW for rank in its) > 1 else min(its) for file, its in ranks.items()
    }


def _order(each: Scheduled, rank: Rank) -> tuple[object, ...]:
    """Other classes keep one order, however they are saved. Of the main class's files the newest leads."""
    entry = each.entry
    waits = each.reason is Reason.COMING_WEEK
    if rank is not Rank.MAIN:
        return rank, waits, entry.file.casefold()
    saved = entry.saved.toordinal() if entry.saved and not entry.file_names_track else 0
    return rank, each.age, waits, -saved, bool(entry.file_words)
