"""A table's days, and the headings that tell one week's Monday from another's."""

import re
from collections.abc import Iterable

from msgspec import Struct

from appliance.workout.days.classes import class_in
from appliance.workout.days.dates import A_MONTH
from appliance.workout.days.file_names import read_name
from appliance.workout.days.headings import WEEK_NUMBER
from appliance.workout.files.document import Doubt, Line, Row
from appliance.workout.files.tables.cells import has_time, row_text
from appliance.workout.files.tables.headings import DATE, is_dated, is_short_date, is_week, relative_week

_DAYS_OF_WEEKS = (3, 10, 17, 24, 31)  # as "Week of", these name the first to the fifth week of any month
_LONGEST_CLASS = 24


class Passage(Struct):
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


def headings_of(passages: list[Passage]) -> list[list[str]]:
    """The lines above each passage: its day, with as much of its banners as it needs."""
    groups = {passage.group for passage in passages if passage.day}
    has_classes = len(groups) > 1 and any(map(class_in, groups))
    months = {found[0][:3] for passage in passages if (found := re.search(A_MONTH, passage.week.lower()))}
    headings: list[list[str]] = []
    last_banner = ""
    for passage in passages:
        day = (
            f"WOD {passage.day}" if is_short_date(passage.day) else passage.day
        )  # alone, 1/14 may be taken for two loads
        banner = ""
        if passage.week and not is_dated(passage.day):
            banner, number = _banner_or_number(passage.week, spans_months=len(months) > 1)
            day = f"Week {number} {day}" if number else day
        lines = _with_class(day, passage.group) if has_classes else [day]
        headings.append(["", *[banner] * (banner not in ("", last_banner)), *lines] if passage.day else [])
        last_banner = banner if passage.day else last_banner
    return headings


def _banner_or_number(week: str, *, spans_months: bool) -> tuple[str, str]:
    """A week with a date is named above its days, and one with only a number in each day's heading."""
    number, month = re.search(WEEK_NUMBER, week.lower()), re.search(A_MONTH, week.lower())
    if DATE.search(re.sub(WEEK_NUMBER, "#", week.lower())):
        return week, ""
    if not number:
        return relative_week(week) or week, ""
    if spans_months and month and int(number["week"]) <= len(_DAYS_OF_WEEKS):
        return f"Week of {_DAYS_OF_WEEKS[int(number['week']) - 1]} {month[0].title()}", ""
    return "", number["week"]


def _with_class(day: str, group: str) -> list[str]:
    """Beside a class that is known by name, any other tab or banner is a class too."""
    if known := class_in(group):
        return [f"{known} - {day}"]
    is_a_name = group[:1].isalpha() and read_name(group).own_words
    return [day, f"Class: {group[:_LONGEST_CLASS]}"] if is_a_name else [day]
