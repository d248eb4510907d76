"""The day headings of a whole text: which of the doubtful lines count, and what each takes from the others."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec import structs

from appliance.ports.days import DateOrder, Day, order_of
from appliance.workout.days.headings import LONGEST, Certainty, DayHeading, possible_heading, week_range
from appliance.workout.days.stray_dates import Days, gaps, without_mentions, without_odd_ones
from appliance.workout.reading.text.lines import plain

Headings = dict[int, DayHeading]  # by their row's index

TOP_LINES = 3  # a title or two may stand above the first heading
_MOST_DAYS_ON = {Certainty.LIKELY: 31, Certainty.UNLIKELY: 8}  # between a doubtful date and its neighbours
_LEADS_TO_AN_ATTEMPT = (
    r"\b(?:compared?|last (?:done|time|seen|performed|attempt)|previous(?:ly)?)(?: to| on| with)?\W*$"
)
_LEADS_TO_AN_EVENT = r"(?:announcements?|reminders?|upcoming(?: events?)?|events|save the date)\W*"


def bare(row: str, most: int | None = 2 * LONGEST) -> str:
    """A line's words, without the marks that make it a heading."""
    return plain(row[:most].strip()).strip("#*-=_~[]>: ")


def find_headings(rows: list[str]) -> Headings:
    """Also those of weeks."""
    found: Headings = {}
    before, above = "", None
    for index, row in enumerate(rows):
        if not (text := bare(row)):
            continue
        heading = possible_heading(text)
        if not (heading and heading.day.week_of):
            heading = _week_over_weekdays(rows, index) or heading
        if heading and _is_a_mention(heading, text, before):
            heading = None
        if heading and above is not None and (both := _joined(found[above], heading)):
            found[above] = both
            heading = DayHeading(Day(), heading.size)  # heads nothing, but is no step either
        if heading:
            found[index] = heading
        before, above = text, index if heading and heading.size >= len(text) else None
    return _in_one_order(_believable(found, rows))


def top_rows(rows: list[str], headings: Headings) -> set[int]:
    """The first lines, down to the first that may hold work."""
    top: set[int] = set()
    for index, row in enumerate(rows):
        if text := bare(row):
            top.add(index)
            may_be_work = index not in headings and re.search(r"(?<!\d)\d{1,3}(?!\d)|for time", text.lower())
            if may_be_work or len(top) == TOP_LINES:
                break
    return top


def _lines_from(rows: list[str], start: int) -> Iterator[str]:
    return filter(None, (bare(rows[index]) for index in range(start, len(rows))))


def _week_over_weekdays(rows: list[str], index: int) -> DayHeading | None:
    """`Jan 11 - 15` is a week's heading if a weekday with no date follows."""
    if not (week := week_range(rows[index][:LONGEST])):
        return None
    below = possible_heading(next(_lines_from(rows, index + 1), ""))
    is_over_a_weekday = below and below.day.weekdays and not below.day.day
    return structs.replace(week, size=len(bare(rows[index], None))) if is_over_a_weekday else None


def _is_a_mention(heading: DayHeading, line: str, above: str) -> bool:
    """The date of an earlier attempt under `Compare to`, or a day and its event under `Announcements`."""
    if re.fullmatch(_LEADS_TO_AN_EVENT, above.lower()):
        return heading.size < len(line) or bool(heading.track)
    return bool(heading.day.day and not any(map(str.isdigit, above)) and re.search(_LEADS_TO_AN_ATTEMPT, above.lower()))


def _joined(first: DayHeading, second: DayHeading) -> DayHeading | None:
    """A weekday and its date, on two lines."""
    for named, dated in ((first, second), (second, first)):
        is_date = dated.day.is_dated and not dated.day.weekdays and dated.certainty is not Certainty.UNLIKELY
        if is_date and named.day.weekdays and not named.day.day:
            day = structs.replace(dated.day, weekday=named.day.weekday)
            return structs.replace(first, day=day, certainty=Certainty.SURE)
    return None


def _believable(found: Headings, rows: list[str]) -> Headings:
    """A doubtful line is a heading where it takes its turn among the others, or is likely and stands at the top."""
    top = top_rows(rows, found)
    days = [(index, each) for index, each in found.items() if not each.heads_a_week]
    days = without_mentions(days, partial(_lines_from, rows))
    sure = {index for index, heading in days if heading.certainty is Certainty.SURE}
    titles = {index for index, heading in days if heading.certainty is Certainty.LIKELY and heading.day.weekdays}
    if not sure and len(titles) > 1:  # `Monday Madness`, `Sandbag Sunday`
        sure = titles
    sure |= {index for index, heading in days[:1] if index in top and heading.certainty is Certainty.LIKELY}
    kept = sure
    if len(sure) < len(days) and (sure or days[0][0] in top):
        kept = sure | {index for index, _ in _in_turn(days, sure)}
    days = without_odd_ones([(index, each) for index, each in days if index in kept], partial(_lines_from, rows))
    banners = _banners(found, {index for index, _ in days})
    return dict(sorted([*days, *((index, found[index]) for index in banners)]))


def _in_turn(days: Days, sure: set[int]) -> Days:
    """The sure headings, and the doubtful ones that fall between those of their kind: dates, or weekdays alone."""
    next_sure: dict[int, Day | None] = {}
    coming: dict[bool, Day] = {}
    for index, heading in reversed(days):
        next_sure[index] = coming.get(heading.day.is_dated)
        if index in sure:
            coming[heading.day.is_dated] = heading.day
    chain: Days = []
    latest: dict[bool, Day] = {}
    for index, heading in days:
        day, most = heading.day, _MOST_DAYS_ON.get(heading.certainty, 0)
        before, after = latest.get(day.is_dated), next_sure[index]
        follows = _follows(before, day, most) if before else not chain or (after is not None and day.is_dated)
        if index in sure or (follows and (after is None or _follows(day, after, most))):
            chain.append((index, heading))
            latest[day.is_dated] = day
    sentences = any(each.certainty is Certainty.UNLIKELY and not each.day.day for _, each in chain)
    return chain if len(chain) >= 2 + sentences else []


def _follows(earlier: Day, later: Day, most_days: int) -> bool:
    if earlier.month and later.month:
        return any(0 < gap % 366 <= most_days for gap in gaps(earlier, later))
    if earlier.day and later.day:
        return 0 < (later.day - earlier.day) % 31 <= 7
    if earlier.weekday is None or later.weekday is None:
        return False
    return 0 < (later.weekday - earlier.weekday) % 7 <= 3


def _banners(found: Headings, days: set[int]) -> set[int]:
    """`Week 2` heads a week only where the weekdays begin again. Elsewhere it is part of a lifting cycle."""
    banners = {index for index, heading in found.items() if heading.day == Day() and heading.heads_a_week}
    waiting: dict[bool, int] = {}  # the latest with a date, and the latest without
    before = None
    for index, heading in found.items():
        if index in days:
            weekday = heading.day.weekday
            if before is None or weekday is None or weekday <= before:
                banners.update(waiting.values())
            before, waiting = weekday, {}
        elif heading.heads_a_week and heading.certainty is not Certainty.UNLIKELY and index not in banners:
            waiting[heading.day.week_of] = index
    return banners


def _in_one_order(headings: Headings) -> Headings:
    if not any(heading.day.order is DateOrder.EITHER for heading in headings.values()):
        return headings
    order = order_of(heading.day for heading in headings.values())
    return {index: structs.replace(each, day=each.day.in_order(order)) for index, each in headings.items()}
