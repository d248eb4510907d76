"""The calendar's answers in words."""

from collections.abc import Iterable
from datetime import date, timedelta

from appliance.calendar.days import Calendar, Reason, Scheduled
from appliance.ports.days import date_text
from appliance.ports.entries import LibraryEntry

HALF_A_YEAR = timedelta(weeks=26)
AWAITS_CLOCK = "placed once the clock is set"


def warning_text(scheduled: Scheduled) -> str:
    """Empty for a workout that was written for the day."""
    if scheduled.week and scheduled.reason is Reason.EARLIER_WEEK:
        return f"Earlier week: {_short(scheduled.week)}"
    if scheduled.week and scheduled.reason is Reason.COMING_WEEK:
        return f"For the week of {_short(scheduled.week)}"
    return ""


def dates_text(calendar: Calendar, entries: Iterable[LibraryEntry], *, briefly: bool = False) -> str:
    """`Mon 4 Jan to Fri 8 Jan, then weekly`, or briefly `4-8 Jan`. Empty if none of them has a day."""
    with_days = [entry for entry in entries if entry.day]
    dates = [day for entry in with_days for day in calendar.dates_of(entry)]
    if not dates:
        return AWAITS_CLOCK if with_days else ""
    first, last = min(dates), max(dates)
    if last - first > HALF_A_YEAR:
        return f"{_short(first)} {first.year} to {_short(last)} {last.year}"
    if briefly and first != last:
        same_month = (first.year, first.month) == (last.year, last.month)
        return f"{first.day}-{_short(last)}" if same_month else f"{_short(first)} to {_short(last)}"
    text = date_text(first) if first == last else f"{date_text(first)} to {date_text(last)}"
    if briefly:
        return text
    return f"{text} {last.year}" + ", then weekly" * any(map(calendar.stands, with_days))


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"
