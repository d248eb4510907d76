"""Whether one line is a day's heading, and what it says."""

import re
from enum import Enum

from msgspec import Struct, structs

from appliance.ports.days import DateOrder, Day, wrong_weekday_text
from appliance.workout.days import classes, dates
from appliance.workout.days.dates import WrittenDate

LONGEST = 80

_MAY_NAME_A_DAY = (
    r"mon|tue|wed|thu|fri|sat|sun|day|week|wk|\d[-/.]\d|\d{4}|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec"
)
WEEK_OF = r"(?:week (?:of|commencing|starting|beginning)|w/?c)\b"
WEEK_NUMBER = r"(?<![a-z])(?:week|wk|w)\.? ?#?(?P<week>\d{1,3})(?![\d/])"
_WEEKS_AHEAD = {"last": -1, "previous": -1, "this": 0, "current": 0, "next": 1, "coming": 1, "following": 1}
RELATIVE_WEEK = rf"(?<![a-z])({'|'.join(_WEEKS_AHEAD)})[ -]?(?:week|wk)(?:'?s)?(?![a-z])"
_PIECES = (
    f"(?P<week_of>{WEEK_OF})",
    WEEK_NUMBER,
    r"(?P<numbered>day ?#?\d+(?![\w/]|:\d))",
    f"(?P<weekdays>{dates.WEEKDAYS})",
    f"(?P<time>{classes.TIME})",
    dates.DATE,
    f"(?P<track>{classes.NAME})",
    r"(?P<label>(?:wod|workout|training|date|class|of the day|for(?! time)|the(?= \d))\b)",
)
_PIECE = rf"[ .,:;|()\[\]*/-]*(?:{'|'.join(_PIECES)})"
# A heading names things. The first of these words make a sentence, and the second may.
_OF_A_SENTENCE = (
    r"\b(?:is|are|was|were|will|we|you|has|have|there|please|due|closed?|cancell?ed|hours|schedule|classes)\b"
)
_OF_A_REMARK = (
    r"\b(?:be|our|your|it|don't|only|last|next|this"
    r"|tomorrow|yesterday|results|since|until|compare\w*|see|same|from|than|join|come|bring|sign)\b"
)
_BEFORE_A_MENTION = r"\b(?:on|to|for|by|of|as|every|and|or|good|black|easter|happy)\W*$"
_TO = r" ?(?:[-\u2013\u2014]|to) ?"
_FIRST, _LAST = (rf"(?P<{name}>\d\d?)(?:st|nd|rd|th)?" for name in ("first", "last"))
_MONTH_THEN_RANGE = rf"\b(?P<month>{dates.MONTH})\.? {_FIRST}{_TO}(?P<last_month>{dates.MONTH}\.? )?{_LAST}\b"
_RANGE_THEN_MONTH = rf"\b{_FIRST}(?: (?P<month>{dates.MONTH}))?{_TO}{_LAST} (?P<last_month>{dates.MONTH})"
_MOST_TITLE_WORDS = 3


class Certainty(Enum):
    SURE = "sure"
    LIKELY = "likely"  # a heading at the top of a file, or among others: `1/14`, `Sandbag Sunday`
    UNLIKELY = "unlikely"  # a heading only among others: `12/9`, `Friday - bring a friend!`


class DayHeading(Struct, frozen=True):
    day: Day  # empty for `Day 3`; with no weekday and no date of its own, it heads a week
    size: int  # of the heading in its line; a name or a workout may follow
    certainty: Certainty = Certainty.SURE
    numbered: bool = False  # `Day 3`
    track: str = ""
    times: tuple[int, ...] = ()
    problem: str = ""  # why it cannot be placed as written

    @property
    def heads_a_week(self) -> bool:
        return not (self.numbered or self.problem or self.day.is_dated or self.day.weekdays)


def day_heading(text: str) -> DayHeading | None:
    """Of a line that names a day, judged by itself."""
    heading = possible_heading(text)
    if heading is None or heading.heads_a_week:
        return None
    leads_with_its_weekday = heading.certainty is Certainty.LIKELY and re.match(dates.WEEKDAYS, text.lower())
    return heading if heading.certainty is Certainty.SURE or leads_with_its_weekday else None


def possible_heading(text: str) -> DayHeading | None:
    lower = text[:LONGEST].lower()
    if lower.startswith("//") or not re.search(_MAY_NAME_A_DAY, lower):
        return None  # as for most lines, without the cost of the patterns
    if re.fullmatch(rf"{RELATIVE_WEEK}(?: (?:wods?|workouts?|program\w*|training|plan))?", lower):
        return DayHeading(Day(weeks_ahead=weeks_ahead_in(lower)), len(text))
    return _heading_at(text, lower, 0) or _heading_after_a_title(text, lower)


def weeks_ahead_in(lower: str) -> int | None:
    """1 for `Next week`."""
    found = re.search(RELATIVE_WEEK, lower)
    return _WEEKS_AHEAD[found[1]] if found else None


def week_range(text: str) -> DayHeading | None:
    """Of a line that gives the first and the last date of one week, with any title: `Programming 11-15 January`."""
    lower = text.lower()
    found = re.search(_MONTH_THEN_RANGE, lower) or re.search(_RANGE_THEN_MONTH, lower)
    if not found or re.search(_OF_A_SENTENCE, lower):
        return None
    first, last, month = int(found["first"]), int(found["last"]), found["month"] or found["last_month"]
    into_next_month = found["month"] and last < 7 and first - last > 20
    return possible_heading(f"week of {first} {month}") if 4 <= last - first <= 6 or into_next_month else None


def _heading_after_a_title(text: str, lower: str) -> DayHeading | None:
    """`Sandbag Sunday`, `Northside Barbell - Mon 4 Jan`."""
    found = re.match(rf"((?:[a-z'&]+\W+){{1,{_MOST_TITLE_WORDS}}}?)(?={dates.FULL_WEEKDAY}|(?<=[-|:] )\w|week)", lower)
    if not found or re.search(f"{_OF_A_SENTENCE}|{_OF_A_REMARK}|{_BEFORE_A_MENTION}", found[1]):
        return None
    heading = _heading_at(text, lower, found.end())
    if not heading or heading.certainty is Certainty.UNLIKELY or heading.numbered:
        return None
    track = heading.track or classes.class_in(text[: found.end()])
    return structs.replace(heading, certainty=Certainty.LIKELY, track=track)


def _heading_at(text: str, lower: str, start: int) -> DayHeading | None:
    pieces: dict[str, re.Match[str]] = {}
    end = start
    while (found := re.compile(_PIECE).match(lower, end)) and _belongs(found, pieces):
        pieces[_kind(found)], end = found, found.end()
    if pieces.keys().isdisjoint(("weekdays", "date", "numbered", "week")):
        return None
    written = dates.read_date(pieces["date"]) if "date" in pieces else None
    certainty = _certainty(pieces, written, lower[end:])
    if certainty is None:
        return None
    day, problem = day_of(dates.weekdays_in(pieces["weekdays"][0]) if "weekdays" in pieces else (), written)
    week = int(pieces["week"]["week"]) if "week" in pieces else None
    heads_a_week = "week_of" in pieces or (week is not None and not day.weekdays and "numbered" not in pieces)
    rest = re.sub(r"^(?:[ .,;|)\]*-]|(?<! ):|:(?!\d))*", "", text[end:])  # but not the colon of `:30 Plank`
    named = classes.class_line(rest.strip("( "))
    times = (classes.times_in(pieces["time"][0]) if "time" in pieces else ()) + (named.times if named else ())
    names = [text[slice(*pieces[kind].span(kind))] if kind in pieces else "" for kind in ("track", "time")]
    track = names[0] or (named.name if named else names[1])
    return DayHeading(
        structs.replace(day, week=week, week_of=heads_a_week and day.day is not None),
        len(text) if named else len(text) - len(rest),
        certainty,
        "numbered" in pieces,
        track,
        times,
        problem,
    )


def _kind(piece: re.Match[str]) -> str:
    kinds = ("week_of", "week", "numbered", "weekdays", "time", "track", "label")
    return next((kind for kind in kinds if piece[kind]), "date")


def _belongs(piece: re.Match[str], pieces: dict[str, re.Match[str]]) -> bool:
    """In `Monday: 12/9 cal row` and `Friday - 10-20-30` the numbers are the workout's."""
    kind = _kind(piece)
    if kind != "date" or not pieces:
        return kind == "label" or kind not in pieces
    written = dates.read_date(piece)
    if "date" in pieces or (written.needs_company and not written.day):
        return False
    leads_into_words = re.match(" [a-z]", piece.string[piece.end() :])
    set_apart = re.match(r" ?[:-] ", piece[0])
    return not (written.unlikely and not piece["ordinal"] and (leads_into_words or set_apart))


def _certainty(pieces: dict[str, re.Match[str]], written: WrittenDate | None, rest: str) -> Certainty | None:
    """None for a line that only mentions a day."""
    runs_on = bool(re.match(r",? [a-z]", rest))
    exclaims = rest.endswith(("!", "?")) and len(rest.split()) > 3
    if runs_on and (exclaims or re.search(_OF_A_SENTENCE, rest)):
        return None
    if exclaims or re.search(f"{_OF_A_SENTENCE}|{_OF_A_REMARK}", rest):
        return Certainty.UNLIKELY
    if "weekdays" in pieces:
        is_a_word = re.fullmatch(r"\W*(sun|sat|wed)", pieces["weekdays"][0]) and len(pieces) == 1  # Sun salutations
        if is_a_word and re.match(" [a-z]{3}", rest):
            return None
        names_its_class = "track" not in pieces and classes.class_line(rest.strip(", "))
        in_a_title = runs_on and not (written or names_its_class or re.search(r"\d", rest))
        return Certainty.LIKELY if in_a_title else Certainty.SURE
    if written and runs_on and re.fullmatch(r"(march|may) \d+", written.text):
        return None  # March 20 steps
    if not (written and written.needs_company) or "week_of" in pieces:
        return Certainty.SURE
    stands_apart = not rest.strip(" .:)]") or re.match(r"(?: ?[:|(] ?| - )[a-z]", rest)
    if not (written.day and written.day.month and stands_apart):
        return None
    if not pieces.keys().isdisjoint(("label", "numbered", "week")) and not written.unlikely:
        return Certainty.SURE
    if written.text.isdigit():
        return Certainty.SURE  # 270114
    return Certainty.UNLIKELY if written.unlikely or re.fullmatch(r"\d+-\d+", written.text) else Certainty.LIKELY


def day_of(weekdays: tuple[int, ...], written: WrittenDate | None) -> tuple[Day, str]:
    """The day, and what is wrong with it. A weekday may settle a date that reads either way."""
    weekday = weekdays[0] if weekdays else None
    if not (written and written.day):
        problem = f"There is no such date as {written.text}. Correct it, as in 14 Jan 2027." if written else ""
        return Day(weekday=weekday, also_on=weekdays[1:]), problem
    day = structs.replace(written.day, weekday=weekday)
    if day.year is None:
        return day, ""
    ways = [day.in_order(order) for order in (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST)]
    problems = [wrong_weekday_text(way, found) for way in ways if (found := way.in_year(day.year))]
    if problems.count("") == 1:
        return ways[problems.index("")], ""
    return day, problems[0]
