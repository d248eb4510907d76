"""A file divided into the texts of its days and classes."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct, structs

from appliance.ports.days import WEEKDAYS, DateOrder, Day
from appliance.workout.days.classes import ClassLine, Kind, class_line, kind_of
from appliance.workout.days.file_names import FileName
from appliance.workout.days.finding import Headings, bare
from appliance.workout.days.headings import DayHeading
from appliance.workout.days.tracks import find_classes, is_warm_up

_LONGEST_NAME = 60
_MOST_SHARING = 20  # classes with one warm-up


class Section(Struct, frozen=True):
    name: str
    text: str  # with its headings left blank, so that no date is read as reps
    start: int  # its first row
    heading: DayHeading | None = None  # None above the first day
    heading_row: int | None = None
    is_class: bool = False  # a class's name stood above it


def day_sections(rows: list[str], headings: Headings, name: str, file: FileName) -> list[Section]:
    """What stands above the first day, and then each class of each day."""
    starts = [index for index, heading in headings.items() if not heading.heads_a_week]
    banners = _class_banners(rows, headings, starts, file)
    texts = without_headings(rows, headings)
    for index in banners:
        texts[index] = "\n"
    several_weeks = len({heading.day.week for heading in headings.values()} - {None}) > 1
    weeks = [
        i
        for i, each in headings.items()
        if each.heads_a_week and (each.day.names_its_week or (several_weeks and each.day.week))
    ]
    ends = dict(pairwise([*sorted({*starts, *banners, *weeks}), len(rows)]))
    days = [range(start, ends[start]) for start in starts]
    sections = [Section(name, "".join(texts[: starts[0]]), 0)]
    in_context = _in_context(headings, banners, file)
    for day, classes in zip(days, find_classes(texts, days), strict=True):
        heading, title = in_context[day.start], bare(rows[day.start])[:_LONGEST_NAME]
        if several_weeks and heading.day.week != headings[day.start].day.week:
            title = f"Week {heading.day.week} {title}"
        if heading.track != headings[day.start].track and not classes:
            title = f"{title} {heading.track}"
        sections += _classes(texts, day, classes, Section(title, "", day.start, heading, day.start))
    return sections


def whole_section(rows: list[str], top: Headings, name: str, file: FileName) -> Section:
    """The whole text, for the day of the file's name or of a heading at its top. A date beats a weekday."""
    row, heading = next(((index, each) for index, each in top.items() if not each.heads_a_week), (None, None))
    named = file.day or Day()
    if heading and heading.day.is_dated and not named.is_dated:
        if heading.day.weekday is None and not named.also_on:  # so that a clash gets its note
            heading = structs.replace(heading, day=structs.replace(heading.day, weekday=named.weekday))
    elif file.day or file.problem:
        if named.names_its_week and not named.weekdays:  # one workout for a whole week
            weekday, *others = (heading and heading.day.weekdays) or range(len(WEEKDAYS))
            named = structs.replace(named, weekday=weekday, also_on=tuple(others))
        row, heading = None, structs.replace(heading or DayHeading(named, 0), day=named, problem=file.problem)
    week = next((each.day for each in top.values() if each.heads_a_week and each.day.names_its_week), None)
    if week and heading and heading.day.weekdays and not heading.day.day:
        heading = structs.replace(heading, day=heading.day.in_week(week))
    in_numbers = {index: each for index, each in top.items() if any(map(str.isdigit, bare(rows[index])[: each.size]))}
    return Section(name, "".join(without_headings(rows, in_numbers) if heading else rows), 0, heading, row)


def class_sections(rows: list[str], day: Section) -> list[Section]:
    """Each class of a file that holds one day. There, one name alone starts no other class unless it has a time."""
    (classes,) = find_classes(rows, [range(len(rows))])
    if len({line.name.lower() for line in classes.values()}) < 2 and not any(line.times for line in classes.values()):
        return []
    return list(_classes(rows, range(len(rows)), classes, day))


def without_headings(rows: list[str], headings: Headings) -> list[str]:
    texts = list(rows)
    for index, heading in headings.items():
        text = bare(rows[index], None)
        rest = "" if heading.heads_a_week and not re.search(r"\d", text[heading.size :]) else text[heading.size :]
        texts[index] = rest + "\n"
    return texts


def _classes(rows: list[str], day: range, classes: dict[int, ClassLine], whole: Section) -> Iterator[Section]:
    above = rows[day.start : min(classes, default=day.stop)]
    shared = 0 < len(classes) <= _MOST_SHARING and is_warm_up(above)
    if not shared:
        yield structs.replace(whole, text="".join(above))
    for start, end in pairwise([*classes, day.stop]):
        line, own = classes[start], "".join(["\n", *rows[start + 1 : end]])
        heading = whole.heading or DayHeading(Day(), 0)
        yield Section(
            f"{whole.name} {line.name}",
            "".join(above) + "\n" * (start - day.start - len(above)) + own if shared else own,
            day.start if shared else start,
            structs.replace(heading, track=line.name, times=line.times or heading.times),
            whole.heading_row,
            is_class=True,
        )


def _class_banners(rows: list[str], headings: Headings, starts: list[int], file: FileName) -> dict[int, ClassLine]:
    """Where a file has a week for a class, or for each, the class's name stands directly above its first day."""
    banners = {}
    for start in starts:
        nearby = range(start - 1, max(-1, start - 6), -1)
        above = next((i for i in nearby if bare(rows[i]) and not (i in headings and headings[i].heads_a_week)), None)
        if above is not None and (line := class_line(bare(rows[above]))) and line.kind is not Kind.DISCIPLINE:
            banners[above] = line
        if not banners:
            break
    is_sure = any(line.kind is Kind.CLASS or kind_of(line.name) for line in banners.values())
    return banners if len(banners) > 1 or (is_sure and not file.track) else {}


def _in_context(headings: Headings, banners: dict[int, ClassLine], file: FileName) -> Headings:
    """Each day with the week and the class that it stands under."""
    week = file.day if file.day and (file.day.day or file.day.names_its_week) else Day()
    if week == Day() and any(heading.day.weeks_ahead for heading in headings.values()):
        week = Day(weeks_ahead=0)  # for the days above `Next week`
    number, track = None, ClassLine("", Kind.CLASS)
    found = {}
    for index in sorted({*headings, *banners}):
        track = banners.get(index, track)
        if not (heading := headings.get(index)):
            continue
        day = heading.day
        if day.week not in (None, number):
            first, number = number is None, day.week
            week = week if first else Day()
        if heading.heads_a_week:
            week = day if day.names_its_week else week
        elif week != Day() and day.weekdays and not day.day:
            day = day.in_week(week)
        found[index] = structs.replace(
            heading,
            day=structs.replace(day, week=number),
            track=heading.track or track.name,
            times=heading.times or track.times,
        )
    return found


def order_problem(day: Day) -> str:
    """Empty unless the date reads either way round, and has no weekday that may yet settle it."""
    if day.order is not DateOrder.EITHER or (day.weekdays and not day.year) or day.week_of:
        return ""
    return f"The month of {day.month}/{day.day} may come first or last. Write it as a word, as in 14 Jan."
