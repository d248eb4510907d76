"""A cell that holds a length of time."""

import re

from appliance.workout.files.document import Doubt
from appliance.workout.files.tables.cells import NOTHING, TIME_OF_DAY, CellRole, role_of, unit_of
from appliance.workout.files.tables.retyped import as_length
from appliance.workout.reading.text.lines import plain

_NUMBER = r"\d+(?:[.,]\d+)?(?:e[+-]?0?\d)?|\.\d+"
_WITH_UNITS = re.compile(
    rf"(?:(?P<minutes>{_NUMBER}) ?(?:min(?:ute)?s?\.?|'|m(?= ?\d)))? ?"
    rf"(?:(?P<seconds>{_NUMBER}) ?(?:s|sec(?:ond)?s?\.?|\"))?"
)
_CLOCK = re.compile(r"(\d*):([0-5]\d)")
_LONG_CLOCK = re.compile(r"0:(\d\d):00")
_IN_WORDS = re.compile(
    r"\d*:\d\d|\d[\d./-]* ?(m|k|s|x|h|cal|rep|yd|yard|ft|lap|each|per)|max\b"
)  # `30s a side`, `400m`
_HOUR_OF_24 = re.compile(r"(0?[4-9]|1\d|2[0-2]):([0-5]\d)(:00)?")
_SECONDS_OF_AN_HOUR = re.compile(r"(?<=:\d\d):00")
_LONGEST = 40


def clock(seconds: float) -> str:
    whole = round(seconds)
    return f"{whole // 60}:{whole % 60:02}" if abs(seconds - whole) < 0.01 else f"{seconds:g} sec"


def time_in(text: str, name: str, *, of_a_piece: bool = False) -> tuple[str, list[Doubt]]:
    """The time as m:ss, or "" for none. What is more than a time is left as it was typed, for the reader.

    `name` is that of its column, and may give the unit. A whole piece lasts minutes, and a station seconds.
    """
    words = as_length(plain(text).lower())[:_LONGEST]
    if NOTHING.fullmatch(words) or not words.strip("0:"):
        return "", []
    if found := _CLOCK.fullmatch(words):
        return clock(int(found[1] or 0) * 60 + int(found[2])), []
    if found := _LONG_CLOCK.fullmatch(words):
        return _guessed(int(found[1]), of_a_piece, text, name, is_sure=of_a_piece)
    if found := _WITH_UNITS.fullmatch(words):
        return clock(_number(found["minutes"]) * 60 + _number(found["seconds"])), []
    unit = unit_of(name)
    in_minutes, in_seconds = bool(re.fullmatch(r"m|min(ute)?s?", unit)), bool(re.fullmatch(r"s|sec(ond)?s?", unit))
    if re.fullmatch(_NUMBER, words):
        number = _number(words)
        if in_minutes or in_seconds:
            return clock(number * 60 if in_minutes else number), []
        if of_a_piece:
            return _guessed(number, number <= 60, text, name, is_sure=number <= 60)
        return _guessed(number, number < 10, text, name, is_sure=number >= 10 and role_of(name) is not CellRole.TIME)
    if re.fullmatch(r"\d+ ?- ?\d+", words) and (in_minutes or in_seconds):
        return f"{words} {'min' if in_minutes else 'sec'}", []
    if _IN_WORDS.match(words):
        return words, []
    return "", [Doubt(f'"{text}" under {name} is no length of time, and is left out. Write it as 40 sec or 2 min.')]


def as_hour(text: str) -> str:
    """A class's time as `5:30 pm`, or "" if the text is none."""
    if found := _HOUR_OF_24.fullmatch(text):
        hour = int(found[1])
        return f"{(hour - 1) % 12 + 1}:{found[2]} {'am' if hour < 12 else 'pm'}"
    return _SECONDS_OF_AN_HOUR.sub("", text) if TIME_OF_DAY.fullmatch(text) else ""


def is_time(text: str) -> bool:
    """Whether `time_in` made a time of it."""
    return bool(re.fullmatch(r"\d+(:\d\d)+|[\d.]+ sec", text))


def _number(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0


def _guessed(number: float, as_minutes: bool, text: str, name: str, is_sure: bool) -> tuple[str, list[Doubt]]:
    taken, other = ("min", "sec") if as_minutes else ("sec", "min")
    doubt = Doubt(f'"{text}" under {name} is taken as {number:g} {taken}. If it is not, write "{number:g} {other}".')
    return clock(number * 60 if as_minutes else number), [] if is_sure else [doubt]
