"""What a file's name says: its day, its class, and its place among numbered weeks."""

import re
from functools import lru_cache

from msgspec import Struct, structs

from appliance.ports.days import Day
from appliance.workout.days import classes, dates
from appliance.workout.days.headings import RELATIVE_WEEK, WEEK_NUMBER, WEEK_OF, day_of, weeks_ahead_in

_COPY = r"(?:\b(?:copy(?: of)?|backup|old)\b(?: \(?\d+\)?)?)"
_VERSION = rf"{_COPY}|\b(?:final|fixed|new|updated|edited|v\d+)\b"
_DOWNLOADED_AGAIN = r"(?<!week)(?<!week )\(\d\d?\)$"  # a browser's count, and no week's number
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ANY_FILES_WORD = r"\b(?:wods?|plan|main|sheet|workouts?|training|class|program(?:me|ming)?|week)(?![a-z])"
_ONLY_WORDS = rf"{_VERSION}|{_ANY_FILES_WORD}|{classes.NAME}|\W"
_SAYS_NOTHING = rf"{_ONLY_WORDS}|\d"
_NUMBERED_CLASS = (
    r"\b(?:(?:level|room|group|team|ages?|under|u|grade|track) ?#?\d\d?(?:-\d\d?)?"
    r"|(?:kids|teens) [3-9]-\d\d?)(?![-.\d])"
)
_MONTH = rf"{dates.A_MONTH}(?:\W+20\d\d\b)?"
_HOUR_IN_DIGITS = r"(?:0[5-9]|1\d|2[01])(?:00|15|30|45)"
_HOLIDAY = r"\b(?:good|black|easter|cyber) \w+"


class FileName(Struct, frozen=True):
    day: Day | None = None
    problem: str = ""  # why its date cannot be placed as written
    track: str = ""
    times: tuple[int, ...] = ()
    program: str = ""  # the same for files whose names differ only in their numbers or dates
    numbers: tuple[int, ...] = ()
    month: int | None = None  # where it names one with no day: `Feb week 1`
    says_week: bool = False  # `Week 3`, and not only `Legs 3`
    is_copy: bool = False
    own_words: str = ""  # those that say nothing of its day, its week or its version


@lru_cache(maxsize=64)
def read_name(stem: str) -> FileName:
    title = re.sub(r"(?<=\d)_(?=\d\d?(?!\d)|20\d\d)", "-", stem)
    title = " ".join(re.sub(r"(?<=[a-z]{3})(?=[A-Z])(?<!Cross)|_", " ", title).replace("–", "-").split())
    lower = _with_week_in_digits(re.sub(_DOWNLOADED_AGAIN, "", title.lower()).strip())
    times = classes.times_in(lower)
    track = _track(title)
    weeks_ahead, lower = weeks_ahead_in(lower), re.sub(RELATIVE_WEEK, "week", lower)
    week = re.search(WEEK_NUMBER, lower)
    rest = re.sub(f"{classes.TIME}|{_HOLIDAY}|{WEEK_NUMBER}(-\\d+$)?|{_NUMBERED_CLASS}", " ", lower)
    weekdays = _weekdays(rest)
    rest = re.sub(rf"(?<![a-z]){dates.WEEKDAYS}", " ", rest)
    written = _date(rest, beside_a_weekday=bool(weekdays))
    day, problem = day_of(weekdays, written)
    if day.day and re.search(WEEK_OF, lower):
        day = structs.replace(day, week_of=True)
    month = None if written else re.search(_MONTH, lower)
    numbered = lower.replace(written.text, " ") if written else lower[: week.end()] if week else lower
    program, numbers = _program(re.sub(_MONTH, " ", numbered) if month else numbered)
    if not day.day:
        day = structs.replace(day, weeks_ahead=weeks_ahead)
    return FileName(
        day if day != Day() else None,
        problem,
        track,
        times,
        f"{track.lower()}:{program}",
        () if written and not week else numbers,
        month=dates.month_in(month[0]) if month else None,
        says_week=bool(week),
        is_copy=bool(re.search(_COPY, lower)),
        own_words=_own_words(rest),
    )


def _track(title: str) -> str:
    """A class that is known by name, one that is called a class, or one with a level or an hour.

    A template is kept apart in the same way, so that it takes no day from the real weeks.
    """
    if known := classes.class_in(title):
        return known
    called = re.match(r"[^\W\d]+(?: [^\W\d]+)?(?= class\b)", title, re.IGNORECASE)
    if called and not re.search(rf"\b{dates.WEEKDAYS}", called[0].lower()) and _own_words(called[0].lower()):
        return called[0]
    other = re.search(f"{_NUMBERED_CLASS}|{classes.TIME}|template", title, re.IGNORECASE)
    return other[0] if other else ""


def _own_words(lower: str) -> str:
    common = rf"{WEEK_OF}|{dates.A_MONTH}|{_VERSION}|{_ANY_FILES_WORD}|\d+(?:st|nd|rd|th)?|\W"
    return " ".join(re.sub(common, " ", lower).split())


def _with_week_in_digits(lower: str) -> str:
    in_words = rf"(?<=\bweek )({'|'.join(_NUMBER_WORDS)})\b(?![ -]rep)"
    return re.sub(in_words, lambda found: str(_NUMBER_WORDS.index(found[0]) + 1), lower)


def _weekdays(lower: str) -> tuple[int, ...]:
    for found in re.finditer(rf"(?<![a-z]){dates.WEEKDAYS}", lower):
        others = lower[: found.start()] + " " + lower[found.end() :]
        is_a_word = found[0] in ("sun", "sat", "wed") and re.sub(f"{dates.MONTH}|{_SAYS_NOTHING}", "", others)
        if not is_a_word or re.search(rf"(?:^|- ){found[0]}(?: -|,|$)", lower):
            return dates.weekdays_in(found[0])
    return ()


def _date(lower: str, *, beside_a_weekday: bool) -> dates.WrittenDate | None:
    """`1-14` is a date in `WOD 1-14`, but not in `Intervals 1-14`."""
    for found in re.finditer(rf"(?<![a-z\d])(?<!\d[-.])(?:{dates.DATE})", lower.strip()):
        written = dates.read_date(found)
        if not written.needs_company:
            return written
        alone = not re.sub(f"{WEEK_OF}|{_SAYS_NOTHING}", "", lower.replace(found[0], " "))
        expected = beside_a_weekday or re.search(WEEK_OF, lower)
        if written.day and (expected or (not written.unlikely and (alone or written.day.year))):
            return written
    digits = re.fullmatch(r"(?!20[23])\d{4}", re.sub(f"{WEEK_OF}|{_ONLY_WORDS}", " ", lower).strip())
    if digits and not (beside_a_weekday and re.fullmatch(_HOUR_IN_DIGITS, digits[0])):
        written = dates.read_digits(digits[0])
        return written if written.day else None
    return None


def _program(lower: str) -> tuple[str, tuple[int, ...]]:
    """The name with its numbers taken out, and those numbers. A class's time or level is no week."""
    numbers: list[int] = []

    def without_number(found: re.Match[str]) -> str:
        if not found[0].isdecimal():
            return found[0]
        numbers.append(int(found[0]))
        return " "

    bare = re.sub(rf"{classes.TIME}|{_NUMBERED_CLASS}|\d{{1,9}}", without_number, re.sub(_VERSION, " ", lower))
    return " ".join(re.findall(r"\w+", re.sub(r"\b(?:wk|w)\b", "week", bare))), tuple(numbers)
