"""The day that a workout is for, as far as its heading or its file's name tells."""

from collections.abc import Iterable
from datetime import date
from enum import Enum

from msgspec import Struct, structs

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LEAP_YEAR = 2024
MOST_DAYS_APART = 14  # on average, of dates that belong together


class DateOrder(Enum):
    """Of a date in numbers."""

    MONTH_FIRST = "month first"
    DAY_FIRST = "day first"
    EITHER = "either"  # as in 3/4, which is kept month first until something settles it


class Day(Struct, frozen=True, array_like=True, gc=False):
    """Stored as a list, so a new field goes last."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    order: DateOrder | None = None
    week: int | None = None  # the number of its week, in a file of several
    week_of: bool = False  # the date is not its own, but that of the week in which its weekday first counts
    also_on: tuple[int, ...] = ()  # further weekdays
    weeks_ahead: int | None = None  # 0 under `This week` and 1 under `Next week`; the import gives it that week's date
    in_digits: bool = False  # written as `0121` or `220127`, which is a date only where that is near

    @property
    def is_dated(self) -> bool:
        return self.day is not None and not self.week_of

    @property
    def names_its_week(self) -> bool:
        return self.week_of or self.weeks_ahead is not None

    @property
    def weekdays(self) -> tuple[int, ...]:
        return () if self.weekday is None else (self.weekday, *self.also_on)

    def in_order(self, order: DateOrder) -> "Day":
        if self.order is not DateOrder.EITHER:
            return self
        month, day = (self.day, self.month) if order is DateOrder.DAY_FIRST else (self.month, self.day)
        return structs.replace(self, month=month, day=day, order=order)

    def in_week(self, week: "Day") -> "Day":
        """Of a weekday that stands under the heading of a week."""
        own = {"weekday": self.weekday, "also_on": self.also_on, "week": self.week}
        return structs.replace(week, week_of=week.day is not None, **own)

    def in_year(self, year: int) -> date | None:
        """None if there is no such date."""
        try:
            return date(self.year or year, self.month or 0, self.day or 0)
        except ValueError:
            return None


def order_of(days: Iterable[Day]) -> DateOrder:
    """Whether these dates put the month first. Some may read only one way; else those of one gym lie close together."""
    distinct = {Day(day.year, day.month, day.day, order=day.order) for day in days if day.month}
    certain = {day.order for day in distinct if day.order} - {DateOrder.EITHER}
    if len(certain) == 1:
        return certain.pop()
    month_first, day_first = (
        _spread([day.in_order(order) for day in distinct]) for order in (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST)
    )
    if month_first == day_first or min(month_first, day_first) > MOST_DAYS_APART * (len(distinct) - 1):
        return DateOrder.EITHER
    return DateOrder.MONTH_FIRST if month_first < day_first else DateOrder.DAY_FIRST


def _spread(days: list[Day]) -> int:
    """The days from the first to the last, also across New Year."""
    places = sorted(found.timetuple().tm_yday for day in days if (found := day.in_year(LEAP_YEAR)))
    gaps = [(later - earlier) % 366 for earlier, later in zip(places, places[1:] + places[:1], strict=True)]
    return sum(gaps) - max(gaps, default=0)


def date_text(day: date) -> str:
    """`Mon 4 Jan`."""
    return f"{day:%a} {day.day} {day:%b}"


def wrong_weekday_text(day: Day, found: date) -> str:
    """Empty where the weekday that was written is the date's."""
    if not day.is_dated or day.weekday in (None, found.weekday()):
        return ""
    written = WEEKDAYS[day.weekday or 0]
    return f"It is placed on {date_text(found)} {found.year}, which is no {written}. Correct the date or the weekday."
