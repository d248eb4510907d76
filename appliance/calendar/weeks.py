"""Weeks run from Monday, and are known by that date."""

from datetime import date, timedelta

WEEK = timedelta(weeks=1)
THURSDAY, SATURDAY, SUNDAY = 3, 5, 6


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def week_meant(saved: date) -> date:
    """A week that is saved from Thursday on is the next one."""
    return monday_of(saved) + WEEK * (saved.weekday() >= THURSDAY)


def next_on(weekday: int, start: date) -> date:
    """That may be `start` itself."""
    return start + timedelta((weekday - start.weekday()) % 7)


def first_week_of(month: date) -> date:
    """The first that has most of its working days in that month."""
    return week_meant(month.replace(day=1))
