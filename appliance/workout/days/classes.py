"""The names and times of a gym's classes. The patterns are for text in lower case."""

import re
from enum import Enum

from msgspec import Struct

from appliance.ports.entries import Rank


class Kind(Enum):
    """How surely a line that holds only this starts another class."""

    CLASS = "class"
    GROUP = "group"  # may also head a scaled version or an extra
    DISCIPLINE = "discipline"  # may also be a section of a class


_NAMES = {
    Kind.CLASS: (
        r"(?:crossfit |cf )?(?:kids|juniors|youth)|cross ?fit(?! games| open| total)|hyrox|deka|boot ?camp|barbell club"
        r"|run(?:ning)? club|bjj|jiu[ -]?jitsu|no[ -]?gi|muay thai|kick ?boxing|mma|judo|karate|on[ -]?ramp"
    ),
    Kind.GROUP: (
        r"(?:crossfit |cf )?(?:teens?|masters|seniors|legends)|adults|open gym|boxing(?! day)|wrestling|hiit|pilates"
        r"|spin(?:ning)?|foundations|fundamentals"
    ),
    Kind.DISCIPLINE: (
        r"(?:olympic |oly |weight ?|power ?)lifting|olympic weightlifting|oly|gymnastics|endurance|engine|strongman"
        r"|bodybuilding|yoga|sweat|burn"
    ),
}
NAME = "(?:" + "|".join(_NAMES.values()) + r")(?![a-z])"
_HALF = r"(?: ?[ap]\.?m\b\.?)"
_HOUR = r"(?:1[0-2]|0?[1-9])(?:[:.][0-5]\d)?"
TIME = rf"(?<![\d:.])(?:(?:{_HOUR}(?: ?[-,/&] ?| and | to ))*{_HOUR}{_HALF}(?: ?- ?{_HOUR}{_HALF})?|noon\b)"
TIME_OF_24_HOURS = r"(?<![\d:.])(?:0?[5-9]|1\d|2[0-2])[:h][0-5][05](?: ?- ?\d\d?[:h]\d\d)?(?![\d:])"
_BESIDE_A_NAME = r"\b(?:class(?:es)?|track|session|program(?:me|ming)?|wod|workout|at|and)\b|\(ages? [^)]*\)"
_NO_CLASS = r"\b(?:heats?|waves?|clos\w+|only|no|starts?|opens?|doors|until|by|cancel\w+|briefing|lunch|break|\w+day)\b"
_FOR_A_FEW = r"kids|juniors|youth|club|ramp|template"
_LONGEST = 60


class ClassLine(Struct, frozen=True):
    name: str  # as written; a line with only a time has that
    kind: Kind
    times: tuple[int, ...] = ()  # minutes after midnight


def class_line(text: str) -> ClassLine | None:
    """The class, if a line holds only its name, its times or both: `KIDS (4:15pm)`."""
    lower = text.lower()
    if len(text) > _LONGEST or not re.search(rf"\b{NAME}|\d{_HALF}|class|noon", lower):
        return None
    if labelled := re.fullmatch(r"class: ([^\W\d].{0,23}?):?", text, re.IGNORECASE):  # any name at all
        known = class_line(labelled[1])
        return ClassLine(known.name if known else labelled[1], Kind.CLASS, known.times if known else ())
    times = f"{TIME}|{TIME_OF_24_HOURS}" if re.search(rf"\b{NAME}|class", lower) else TIME
    words = re.sub(f"{times}|{_BESIDE_A_NAME}", " ", text, flags=re.IGNORECASE).split()
    name = re.sub(r"^[\W_]+|[\W_]+$", "", " ".join(words))
    minutes = times_in(lower, times)
    named_as_class = bool(minutes or re.search(r"\bclass\b", lower))
    if kind := kind_of(name):
        return ClassLine(name, Kind.CLASS if named_as_class else kind, minutes)
    if not named_as_class or re.search(_NO_CLASS, lower) or not re.fullmatch(r"([^\W\d]+[ &'-]*){0,3}", name[:24]):
        return None
    if not name:
        return ClassLine(text.strip("(): "), Kind.CLASS, minutes) if minutes else None
    return ClassLine(name, Kind.CLASS if minutes else Kind.GROUP, minutes) if len(name) <= 24 else None


def kind_of(name: str) -> Kind | None:
    return next((kind for kind, names in _NAMES.items() if re.fullmatch(names, name.lower())), None)


def rank_of(name: str, has_an_hour: bool) -> Rank:
    if kind_of(name) in (Kind.GROUP, Kind.DISCIPLINE) or re.search(_FOR_A_FEW, name.lower()):
        return Rank.FOR_A_FEW
    if has_an_hour:
        return Rank.OWN_HOUR
    return Rank.MAIN if name.lower().replace(" ", "") in ("", "crossfit") else Rank.OTHER_CLASS


def class_in(title: str) -> str:
    """The class that a title mentions, as written. In `Week 3 - Endurance` a discipline is only the week's theme."""
    found = [each[0] for each in re.finditer(rf"(?<![a-z]){NAME}", title, re.IGNORECASE)]
    named = [name for name in found if kind_of(name) is not Kind.DISCIPLINE or title.startswith(name)]
    return next((name for name in named if name.lower() != "crossfit"), named[0] if named else "")


def times_in(lower: str, pattern: str = TIME) -> tuple[int, ...]:
    """When each class starts: `6, 7 & 9am` is three, and `6-7pm` is one."""
    minutes = []
    for written in re.findall(pattern, lower):
        half = re.search(r"[ap](?=\.?m)", written)
        for start in re.split("[,/&]|and", written.replace("noon", "12")):
            hour, minute, *_ = (*map(int, re.findall(r"\d+", re.split("-|to", start)[0])), 0)
            ends_at_noon = hour in (10, 11) and re.search(r"(-|to) ?12(?!\d)", start)
            afternoon = half is not None and half[0] == "p" and not ends_at_noon
            minutes.append(60 * (hour % 12 + 12 * afternoon if half else hour) + minute)
    return tuple(minutes)
