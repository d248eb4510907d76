"""Giving each workout its date, or the week in which its weekday first counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise

from msgspec.structs import replace

from appliance.calendar.weeks import SUNDAY, WEEK, first_week_of, monday_of, next_on, week_meant
from appliance.ports.days import DateOrder, Day, date_text, order_of, wrong_weekday_text
from appliance.ports.entries import LibraryEntry

Numbers = tuple[int, ...]

BELIEVED_FROM = datetime(2020, 1, 1)  # a file dated earlier was saved by a device that had no clock
HALF_A_YEAR = 26  # weeks
MONTHS_AGO, ABOUT_A_YEAR_AGO = range(60, 320), range(320, 373)  # days
WEEKS_OF_A_MONTH = range(1, 6)
NEAR_ITS_SAVING = range(-14, 63)  # days

_ADVICE = "Write the month as a word, as in 14 Jan."
_NO_DATE = f"The number in its name is no date near today, so it is not used. {_ADVICE}"


def place(entries: Sequence[LibraryEntry], now: datetime) -> list[LibraryEntry]:
    """The same entries, with those placed that await it. A week that has not begun may move to make room."""
    arriving = {index for index, entry in enumerate(entries) if entry.awaits_placing}
    order = order_of(entry.day for entry in entries if entry.day) if arriving else DateOrder.EITHER
    placed = [_dated(entry, now, order) if index in arriving else entry for index, entry in enumerate(entries)]
    placed = _doubting_last_year(placed, arriving)
    programs: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(placed):
        if entry.day and entry.weekdays and not (entry.day.week_of or entry.outgoing):
            programs[entry.program].append(index)
    for members in programs.values():
        new = [placed[index] for index in members if index in arriving]
        weeks = _weeks([placed[index] for index in members], new, now.date())
        one_day = len({weekday for entry in new for weekday in entry.weekdays}) == 1
        for index in members:
            entry = placed[index]
            renewed = _week_written_for(entry, one_day=one_day) if index in arriving else entry.renewed
            placed[index] = replace(entry, placed=weeks[entry.numbers], renewed=renewed, rewritten=False)
    return placed


def moved_to_this_week(entries: Sequence[LibraryEntry], chosen: LibraryEntry, today: date) -> list[LibraryEntry]:
    """The weeks of its program, one after another around the chosen one. If its days are over, it is next week's."""
    members = [entry for entry in entries if entry.program == chosen.program and entry.weekdays and entry.placed]
    if chosen.outgoing:
        return []
    program = [entry for entry in members if not entry.outgoing]
    in_order = _in_order({entry.numbers for entry in program})
    days = {weekday for entry in program if entry.numbers == chosen.numbers for weekday in entry.weekdays}
    week = monday_of(today) + WEEK * (max(days) < today.weekday())
    weeks = {numbers: week + WEEK * (step - in_order.index(chosen.numbers)) for step, numbers in enumerate(in_order)}
    moved = [replace(entry, placed=weeks[entry.numbers], renewed=weeks[entry.numbers]) for entry in program]
    return moved + [off_the_calendar(entry) for entry in members if entry.outgoing and week <= today]


def off_the_calendar(entry: LibraryEntry) -> LibraryEntry:
    return replace(entry, day=None, placed=None, renewed=None, doubt="", outgoing=False)


def without_its_date(entry: LibraryEntry) -> LibraryEntry:
    """For one whose file's number is none. Its weekdays still count."""
    assert entry.day
    weekdays = Day(weekday=entry.day.weekday, also_on=entry.day.also_on)
    return replace(entry, day=weekdays if weekdays.weekdays else None, doubt="")


def believed(saved: datetime, now: datetime) -> datetime:
    """When a file was saved, unless the device that saved it had a wrong clock."""
    return saved if BELIEVED_FROM <= saved <= now else now


def _dated(entry: LibraryEntry, now: datetime, order: DateOrder) -> LibraryEntry:
    saved = believed(entry.saved or entry.imported or now, now)
    entry = replace(entry, saved=saved, imported=entry.imported or now)
    if not (entry.day and entry.day.day):
        return entry
    found, doubt = _date_of(entry.day, saved.date(), order)
    doubt = entry.doubt or doubt
    if entry.day.in_digits and not _is_near(found, saved.date()):
        if entry.day.year is None:
            return replace(without_its_date(entry), doubt=_NO_DATE)
        found, doubt = _with_year_last(found, saved.date(), order) or (found, doubt)
    if entry.day.week_of:
        found = monday_of(found + timedelta(2))  # a week may be named after the weekend before it
        return replace(entry, placed=found, renewed=found, numbers=(found.toordinal(),), doubt=doubt)
    return replace(entry, placed=found, doubt=doubt)


def _is_near(day: date, saved: date) -> bool:
    return (day - saved).days in NEAR_ITS_SAVING


def _with_year_last(found: date, saved: date, order: DateOrder) -> tuple[date, str] | None:
    """`220127` is read with its year first, as is usual, but may be 22 January 2027."""
    first, second, year = found.year % 100, found.month, 2000 + found.day
    ways = {DateOrder.MONTH_FIRST: Day(year, first, second), DateOrder.DAY_FIRST: Day(year, second, first)}
    near = {way: other for way, day in ways.items() if (other := day.in_year(year)) and _is_near(other, saved)}
    if order in near:
        return near[order], ""
    for other in near.values():
        return other, f"Taken as {date_text(other)} {year}, not {found.day} {found:%b %Y}. {_ADVICE}"
    return None


def _doubting_last_year(entries: list[LibraryEntry], arriving: set[int]) -> list[LibraryEntry]:
    """In January, people still write last year. An archive has the months between as well."""
    ages = {
        index: (_saved(entry) - entry.placed).days
        for index in arriving
        if (entry := entries[index]).placed and entry.day and entry.day.year
    }
    if any(age in MONTHS_AGO for age in ages.values()):
        return entries
    return [
        replace(entry, doubt=f"It is dated {entry.placed.year}, which is last year. Correct the year.")
        if ages.get(index, 0) in ABOUT_A_YEAR_AGO and entry.placed and entry.placed.month <= 2
        else entry
        for index, entry in enumerate(entries)
    ]


def _date_of(day: Day, saved: date, order: DateOrder) -> tuple[date, str]:
    """And the doubt about it, if there is one."""
    ways = sorted({_nearest(day.in_order(way), saved) for way in (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST)})
    on_its_weekday = [way for way in ways if way.weekday() in ((0, SUNDAY) if day.week_of else (day.weekday,))]
    if len(on_its_weekday) == 1:
        return on_its_weekday[0], ""
    if len(ways) == 1 or order is not DateOrder.EITHER:
        found = _nearest(day.in_order(order), saved)
        return found, wrong_weekday_text(day, found)
    found = next((way for way in ways if way >= saved - WEEK * day.week_of), ways[-1])
    other = ways[ways[0] == found]
    return found, f"Taken as {date_text(found)}, not {date_text(other)}. {_ADVICE}"


def _nearest(day: Day, saved: date) -> date:
    dates = list(_possible(day, saved))
    if day.month is None:  # `Tuesday 19th`
        dates = [each for each in dates if each.weekday() == day.weekday] or dates
    return min(dates, key=lambda each: (abs(each - saved), each < saved))


def _possible(day: Day, saved: date) -> Iterator[date]:
    if day.month:
        found = (day.in_year(saved.year + step) for step in range(-4, 5))  # 29 February comes every fourth year
    else:
        months = (divmod(saved.year * 12 + saved.month - 1 + step, 12) for step in range(-1, 3))
        found = (Day(year, month + 1, day.day).in_year(year) for year, month in months)
    return filter(None, found)


def _saved(entry: LibraryEntry) -> date:
    assert entry.saved
    return entry.saved.date()


def _week_written_for(entry: LibraryEntry, *, one_day: bool) -> date:
    """`Friday.txt` is for the next Friday, also when it is saved on a Thursday. `Feb week 2` is in February."""
    if one_day and not entry.numbers:
        return monday_of(next_on(entry.weekdays[0], _saved(entry)))
    week = week_meant(_saved(entry))
    if entry.month and not first_week_of(entry.month) <= week < first_week_of(entry.month + timedelta(31)):
        number = entry.numbers[-1] if entry.numbers[-1] in WEEKS_OF_A_MONTH else 1
        return first_week_of(entry.month) + WEEK * (number - 1)
    return week


def _weeks(program: list[LibraryEntry], arriving: list[LibraryEntry], today: date) -> dict[Numbers, date]:
    """The week of each number in one program. A file with no number is a program of one week."""
    weeks = {entry.numbers: entry.placed for entry in program if entry.placed}
    in_order = _in_order({entry.numbers for entry in program})
    by_number: dict[Numbers, list[LibraryEntry]] = defaultdict(list)
    for entry in arriving:
        by_number[entry.numbers].append(entry)
    for position, numbers in enumerate(in_order):
        new, before = by_number[numbers], weeks[in_order[position - 1]] if position else date.min
        if not new or (numbers in weeks and not _starts_again(new, weeks[numbers], before)):
            continue
        first = min(new, key=_saved)
        one_day = len({weekday for entry in new for weekday in entry.weekdays}) == 1
        weeks.pop(numbers, None)
        week = max(_week_written_for(first, one_day=one_day), before + WEEK)
        weeks[numbers] = _make_room(week, weeks, in_order[position + 1 :], today, program, first)
    return weeks


def _starts_again(new: list[LibraryEntry], week: date, before: date) -> bool:
    """A mended week keeps its place. One that is written anew when its turn is over begins the program's next round."""
    return any(entry.rewritten and (week < monday_of(_saved(entry)) or week <= before) for entry in new)


def _make_room(
    week: date,
    weeks: dict[Numbers, date],
    later: list[Numbers],
    today: date,
    program: list[LibraryEntry],
    new: LibraryEntry,
) -> date:
    """Later weeks that have not begun move on. One that has begun stays, and the newcomer goes before or after it."""
    taken = week
    for numbers in (numbers for numbers in later if numbers in weeks):
        if not monday_of(today) < weeks[numbers] <= taken:
            break
        weeks[numbers] = taken = taken + WEEK
    holders = [entry for entry in program if weeks.get(entry.numbers) == week] if week in weeks.values() else []
    step = -WEEK if any(_saved(new) < _saved(holder) and holder.numbers in later for holder in holders) else WEEK
    while week in weeks.values():
        week += step
    return week


def _in_order(numbers: set[Numbers]) -> list[Numbers]:
    """Of the weeks of the year, 1 follows 52."""
    ordered = sorted(numbers)
    for position, (one, other) in enumerate(pairwise(ordered), 1):
        if len(one) == 1 and ordered[-1][0] in (52, 53) and other[0] - one[0] > HALF_A_YEAR:
            return ordered[position:] + ordered[:position]
    return ordered
