"""Dates and weekdays as people write them. The patterns are for text in lower case."""

import re
from math import gcd

from msgspec import Struct, structs

from appliance.ports.days import LEAP_YEAR, DateOrder, Day

_WEEKDAY_STARTS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

FULL_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_WEEKDAY = rf"(?:{FULL_WEEKDAY}s?|mon|tues?|weds?|thur?s?|fri|sat|sun)(?![a-z])"
WEEKDAYS = rf"{_WEEKDAY}(?:\.?(?: ?[-/&+,] ?| | and | to ){_WEEKDAY})*(?:'s(?= w(?:od|orkout))|(?!'))"
MONTH = (
    r"(?:(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?)(?![a-z])"
)
A_MONTH = rf"(?<![a-z]){MONTH}"  # as a word of its own
_NTH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:(?:,? |[-,]|, ?)20\d\d|(?:-| ?')[23]\d)"
_FORMS = {
    "year_first": r"20\d\d(?:[-/.]\d\d?[-/.]\d\d?| \d\d \d\d|[01]\d[0-3]\d)|[1-3]\d(?:0[1-9]|1[0-2])[0-3]\d$",
    "year_last": r"\d\d?(?:[-/.]\d\d?[-/.](?:20\d\d|[23]\d)(?!-\d)| \d\d? 20\d\d)|[0-3]\d[0-3]\d(?:20[23]\d|[23]\d$)",
    "days_first": rf"\d\d?{_NTH}? ?- ?\d\d?{_NTH}? {MONTH}{_YEAR}?",
    "day_first": rf"\d\d?{_NTH}?(?:\.? (?:of )?|[-./])?{MONTH}\.?{_YEAR}?",
    "month_first": rf"{MONTH}(?:\.? |[-./])?\d\d?{_NTH}?(?:-\d\d?{_NTH}? 20\d\d|-20\d\d|,? ?20\d\d)?",
    "pair": r"\d\d?[-/.]\d\d?(?![/.]\d|-\d\d?(?![\d/]))",
    "ordinal": rf"\d\d?{_NTH}(?! [a-z])",
}
DATE = "(?:" + "|".join(f"(?P<{name}>{form})" for name, form in _FORMS.items()) + r")(?![\w%#]|:\d|[ t]\d\d:\d\d:\d\d)"


class WrittenDate(Struct, frozen=True):
    text: str
    day: Day | None  # None if there is no such date
    needs_company: bool = False  # alone, it may as well be loads or reps
    unlikely: bool = False  # alone, it is more likely something else


def weekdays_in(text: str) -> tuple[int, ...]:
    """`Mon/Wed` is two, and `Mon-Fri` five."""
    found = [_WEEKDAY_STARTS.index(name[:3]) for name in re.findall(_WEEKDAY, text)]
    if len(found) == 2 and re.search("-| to ", text):
        return tuple((found[0] + step) % 7 for step in range((found[1] - found[0]) % 7 + 1))
    return tuple(dict.fromkeys(found))


def month_in(text: str) -> int:
    """Of a text that names one. January is 1."""
    return next(number for number, name in enumerate(MONTHS, 1) if name in text)


def read_date(found: re.Match[str]) -> WrittenDate:
    """Of a match of DATE. Of a range it gives the first day."""
    form = next(name for name in _FORMS if found[name])
    text = found[form]
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if form == "ordinal":
        return WrittenDate(text, Day(day=numbers[0]) if 0 < numbers[0] <= 31 else None, True, True)
    if form == "year_first":
        year, month, day = numbers if len(numbers) == 3 else (int(text[-6:-4]), int(text[-4:-2]), int(text[-2:]))
        in_digits = len(text) == 6
        return WrittenDate(text, _existing(Day(2000 + year % 100, month, day, in_digits=in_digits)), in_digits)
    if form == "year_last" and text.isdigit():
        return read_digits(text)
    if form in ("year_last", "pair"):
        return _in_numbers(text, numbers)
    month = month_in(text)
    has_year = len(numbers) > 1 + (form == "days_first")
    return WrittenDate(text, _existing(Day(2000 + numbers[-1] % 100 if has_year else None, month, numbers[0])))


def read_digits(text: str) -> WrittenDate:
    """`0121`, `012127` or `01212027`, with the day or the month first."""
    day = _in_numbers(text, [int(digits) for digits in (text[:2], text[2:4], text[4:]) if digits]).day
    return WrittenDate(text, day and structs.replace(day, in_digits=len(text) == 4), needs_company=len(text) < 8)


def _in_numbers(text: str, numbers: list[int]) -> WrittenDate:
    one, two, *late = numbers
    year = 2000 + late[0] % 100 if late else None
    month_first = _existing(Day(year, one, two, order=DateOrder.MONTH_FIRST))
    day_first = _existing(Day(year, two, one, order=DateOrder.DAY_FIRST))
    day = month_first or day_first
    if month_first and day_first:
        day = Day(year, one, two, order=None if one == two else DateOrder.EITHER)
    if re.search(r"\b0\d\b|20\d\d\b", text) and (late or "." not in text or len(text) == 5):
        return WrittenDate(text, day, needs_company=not late)  # nobody writes reps or loads so
    if late:
        like_reps = gcd(*numbers) >= (3 if "-" in text else 5) and "." not in text
        return WrittenDate(text, day, needs_company=like_reps or "-" in text or not day, unlikely=like_reps)
    like_reps = gcd(one, two) >= 3 and one >= 10
    return WrittenDate(text, day, needs_company=True, unlikely=like_reps or "." in text)  # 27.1 is an Open workout


def _existing(day: Day) -> Day | None:
    return day if day.in_year(LEAP_YEAR) else None
