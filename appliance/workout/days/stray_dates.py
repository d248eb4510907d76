"""Dates that are unlike a file's other days: an earlier attempt, a coming event, or a day's heading after all."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec import structs

from appliance.ports.days import LEAP_YEAR, DateOrder, Day
from appliance.workout.days.headings import Certainty, DayHeading

Days = list[tuple[int, DayHeading]]  # each with its row's index

_SAME_WEEK = 6  # days
_DAYS_ON = range(4)  # from one heading to the next, a weekend included
_A_FORTNIGHT = 14
_LONG_AGO = 45
_LATER_PART = r"(?:part )?[b-f][.):]|part (?:[b-f2-6]|two)\b"
_IN_DOUBT = "This line was taken as another day's heading. If it belongs to the workout above, put // before it."


def without_mentions(days: Days, lines_from: Callable[[int], Iterator[str]]) -> Days:
    """One that may be either stays, with a note. `lines_from` gives the lines with words in them, from a row on."""
    dated = [(index, each) for index, each in days if each.day.month and each.certainty is Certainty.SURE]
    if not dated:
        return days
    mentions, doubted, above = set(), set(), dated[0]
    for place, (index, heading) in enumerate(dated[1:], 1):
        day, before = heading.day, above[1].day
        neighbours = [above, *dated[place + 1 : place + 2]]
        apart = min((abs(gap) for _, other in neighbours for gap in gaps(other.day, day)), default=0)
        if apart > _SAME_WEEK and not _has_only_another_year(day, before):
            line, below = next(lines := lines_from(index)), next(lines, "")
            unlike = all(_spelling(line, heading) != _spelling(next(lines_from(i)), other) for i, other in neighbours)
            is_earlier = all(gap < 0 for gap in gaps(before, day))
            long_ago = apart > _LONG_AGO and day.year and not day.weekdays
            if (is_earlier and (unlike or long_ago)) or re.match(_LATER_PART, below.lower()):
                mentions.add(index)
                continue
            announces = heading.size < len(line) and len(dated) == 2  # `Jan 23: in-house competition`
            if unlike or announces or (is_earlier and apart > _A_FORTNIGHT):
                doubted.add(index)
        above = index, heading
    return [
        (index, structs.replace(each, problem=each.problem or _IN_DOUBT) if index in doubted else each)
        for index, each in days
        if index not in mentions
    ]


def without_odd_ones(days: Days, lines_from: Callable[[int], Iterator[str]]) -> Days:
    """Of headings that are written like no other in the file.

    Directly under another day's, such a one is a remark. Further down it is a day, with a note if it is out of turn.
    """
    lines = {index: next(lines_from(index)) for index, _ in days}
    forms = {i: (_spelling(lines[i], each), each.day.is_dated and each.size < len(lines[i])) for i, each in days}
    counts = Counter(forms.values())
    kept = days[:1]
    for index, heading in days[1:]:
        row_above, above = kept[-1]
        if counts[forms[index]] == 1 and not (heading.numbered or heading.track):
            if above.size >= len(lines[row_above]) and next(lines_from(row_above + 1)) == lines[index]:
                continue
            if not _is_in_turn(above.day, heading.day, stands_alone=heading.size >= len(lines[index])):
                heading = structs.replace(heading, problem=heading.problem or _IN_DOUBT)
        kept.append((index, heading))
    return kept


def _is_in_turn(before: Day, day: Day, *, stands_alone: bool) -> bool:
    if before.month and day.month:
        days_on = range(_SAME_WEEK + 2) if stands_alone else _DAYS_ON
        return any(gap in days_on for gap in gaps(before, structs.replace(day, year=before.year)))
    if before.day and day.day:
        return day.day - before.day in _DAYS_ON
    one, other = _weekday_of(before), _weekday_of(day)
    return one is not None and other is not None and (other - one) % 7 in _DAYS_ON


def _weekday_of(day: Day) -> int | None:
    return found.weekday() if day.year and (found := day.in_year(day.year)) else day.weekday


def gaps(earlier: Day, later: Day) -> Iterator[int]:
    """In days, for each way that the two may be read. With no year, the shorter way round."""
    year = earlier.year or later.year or LEAP_YEAR
    for order in (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST):
        start, end = earlier.in_order(order).in_year(year), later.in_order(order).in_year(year)
        if start and end:
            gap = (end - start).days
            yield gap if earlier.year and later.year else (gap + 183) % 366 - 183


def _has_only_another_year(day: Day, before: Day) -> bool:
    """In January, people still write last year."""
    return any(0 < gap <= 3 for gap in gaps(before, structs.replace(day, year=before.year)))


def _spelling(line: str, heading: DayHeading) -> str:
    """`a 9 9` for `Jan 4, 2027`."""
    pieces = re.findall(r"\d+(?:st|nd|rd|th)?|[a-z]+", line[: heading.size].lower())
    return " ".join("9" if piece[0].isdigit() else "a" for piece in pieces)
