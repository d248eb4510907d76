"""A table's days, and the headings that tell one week's Monday from another's."""

import re
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from appliance.workout.files.document import Doubt, Line, Row
from appliance.workout.files.tables.cells import has_time, row_text
from appliance.workout.files.tables.headings import DATE, is_dated, is_short_date, is_week, relative_week

_WEEK_NUMBER = re.compile(r"\b(?:week|wk|w)\.? ?#?(\d+)\b", re.IGNORECASE)


class Entry(Struct):
    """A day's lines, or lines that have no day."""

    lines: list[Line]
    day: str = ""
    week: str = ""  # the banner above it, if that names a week
    group: str = ""  # any other banner, which may name a class
    name: str = ""  # where it has no day, and is a workout apart from the rest

    def put_under(self, banner: str) -> None:
        if is_week(banner):
            self.week = self.week or banner
        else:
            self.group = self.group or banner


def outside_the_days(rows: Iterable[Row]) -> list[Line]:
    """Titles and footers are dropped. One with a time in it may have been meant for every day."""
    timed = [text for text in map(row_text, rows) if has_time(text)]
    return [
        Doubt(f'"{text[:60]}" is under no day, and is left out. Put it in each day that it is for.')
        for text in timed[:1]
    ]


def headings_of(entries: list[Entry]) -> list[list[str]]:
    """The lines above each entry: its day, with as much of its banners as it needs."""
    groups = defaultdict(set)
    for entry in entries:
        groups[entry.week, entry.day].add(entry.group)
    has_classes = any(len(found) > 1 for (_, day), found in groups.items() if day)
    headings: list[list[str]] = []
    last_banner = ""
    for entry in entries:
        day = f"WOD {entry.day}" if is_short_date(entry.day) else entry.day  # alone, 1/14 may be taken for two loads
        banner = ""
        if entry.week and not is_dated(entry.day):
            number = _WEEK_NUMBER.search(entry.week)
            if DATE.search(entry.week) or not number:
                banner = entry.week if DATE.search(entry.week) else relative_week(entry.week) or entry.week
            else:
                day = f"Week {number[1]} {day}"
        if has_classes and entry.group:
            day = f"{entry.group} - {day}"
        headings.append(["", *[banner] * (banner not in ("", last_banner)), day] if entry.day else [])
        last_banner = banner if entry.day else last_banner
    return headings
