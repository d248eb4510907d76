"""What a cell's text is: a column's name, a label, a clock."""

import re
from enum import Enum, auto
from functools import lru_cache

from appliance.workout.files.document import Cell, Row, UnreadableFileError
from appliance.workout.reading.text.lines import plain


class NotUnderstoodError(UnreadableFileError):
    """The layout of a table."""


class NotAWorkoutError(NotUnderstoodError):
    """A table that is known to hold something else, however much its text looks like training."""


class CellRole(Enum):
    """What a column, or a row with a label, holds."""

    DAY = auto()
    WEEK = auto()
    LABEL = auto()  # the name of a part or of a class
    TEXT = auto()  # the workout, under a name that adds nothing
    SECTION = auto()  # the workout, under the name of its part
    CLASS = auto()  # the workout, under the name of its class
    FORMAT = auto()
    ORDER = auto()
    EXERCISE = auto()
    WORK = auto()
    TIME = auto()  # of a station, or of a whole piece
    CAP = auto()
    REST = auto()
    ROUND_REST = auto()
    ROUNDS = auto()
    SETS = auto()
    AMOUNT = auto()
    LOAD = auto()
    REMARK = auto()
    UNKNOWN = auto()


_NAMES = {
    CellRole.DAY: r"(workout |wod |class |training |scheduled? )?(date|day)|weekday|day of (the )?week|day ?/ ?date",
    CellRole.WEEK: r"(week|wk)( ?(#|no|number|of|commencing|starting|beginning))?|w/c",
    CellRole.LABEL: r"(workout |wod |class |block )?(title|name)|section|part|block|piece|segment|component|category"
    r"|phase|class( type)?|track|program(me)?|circuit|group|superset",
    CellRole.TEXT: r"(workout |wod )?(description|details?)|workouts?|content|text|body|programming"
    r"|prescription|session",
    CellRole.SECTION: r"warm ?-?up|cool ?-?down|strength|skill|(strength|skill) ?[/&+] ?(strength|skill)|metcon|wod"
    r"|lift|conditioning|accessory|accessories|finisher|mobility|core|main( set)?|cardio|(part )?[a-e]|part \d",
    CellRole.CLASS: r"crossfit|hyrox|kids|teens|boot ?camp|hiit|endurance|competitors?|weightlifting"
    r"|barbell club|masters",
    CellRole.FORMAT: r"(workout |wod )?(format|type|style)|timer|clock|structure|scheme|protocol",
    CellRole.ORDER: r"#|no|nr|order|step|station( ?(#|no|number))?|round|set|minute|interval",
    CellRole.EXERCISE: r"(exercise|movement|move|drill|activity|station)s?( name)?|activities|what"
    r"|(exercise|movement|move|station) \d\d?",
    CellRole.WORK: r"work( time| period| interval)?|(time )?on|hold|effort time",
    CellRole.TIME: r"time|duration|length|min(ute)?s?|sec(ond)?s?",
    CellRole.CAP: r"(time )?(cap|limit)",
    CellRole.ROUND_REST: r"(rest|break) (between|after|per) (each )?(round|circuit|lap)s?|(round|circuit) (rest|break)",
    CellRole.REST: r"(rest|recovery?|break)( time| period| interval| between( sets| stations| exercises)?)?"
    r"|(time )?off|transition",
    CellRole.ROUNDS: r"(number of |no of |# of |total )?(rounds|rds|laps|cycles|repeats?|intervals|circuits)",
    CellRole.SETS: r"(number of |no of |# of )?sets",
    CellRole.AMOUNT: r"reps?|repetitions|sets ?[x/&] ?reps|distance|meters|metres|cals?|calories|volume"
    r"|reps? ?(/|or) ?(time|duration|distance)|(time|duration|distance) ?(/|or) ?reps",
    CellRole.LOAD: r"load|weight|kg|lbs?|%|% ?(of )?1 ?rm|percent(age)?",
    CellRole.REMARK: r"((coach|athlete|coaching|class)('?s)? )?(notes?|comments?|remarks?|cues?|tips?)"
    r"|coach|trainer|instructor|scor(e|ing)( type)?|results?|scal(ed|ing)( options?)?"
    r"|(modification|regression|progression|option|alternative)s?"
    r"|beginners?|intermediate|(intended )?stimulus|goal|target|aim|focus|theme|equipment|video|link|url|tempo|rpe|rir"
    r"|intensity|pace|zone|muscles?( groups?)?|done|status|id|location|room|music|(class|start) time|total( time)?",
}
_ROLES = re.compile("|".join(f"(?P<{role.name}>{names})" for role, names in _NAMES.items()))
_UNIT = re.compile(r"\s*(?:[(\[](.*)[)\]]|\s(?:in )?(s|secs?|seconds|mins?|minutes))$")
_LONGEST_NAME = 40

NAMES_A_CLOCK = re.compile(
    r"\b(amrap|e\d*mom|emotm|tabata|\d* ?rft|for time|death by|as many|every (\d|min|:)|rounds|on the minute)",
    re.IGNORECASE,
)
A_TIME = re.compile(r"(?<![\d:])\d*:\d\d\b(?! ?[ap]\.?m\b)|\d[ -]?(s|secs?|seconds?|mins?|minutes?)\b", re.IGNORECASE)
TIME_OF_DAY = re.compile(r"\d\d?([:.]\d\d){0,2} ?[ap]\.?m\b|\bnoon\b", re.IGNORECASE)
SLOT = re.compile(r"(min(ute)?s?|station) ?#?\d[\d ,&-]*|(odd|even)( min(ute)?s?)?", re.IGNORECASE)
_WORK = re.compile(r"^(\(\d|\d+-\d+-\d\d?\b|\d\d?\w? [A-Za-z]{3}.*\n\d)|\d ?x ?\d", re.MULTILINE)
A_CLASS = re.compile(r"class( type| name)?|track|program(me)?", re.IGNORECASE)  # heads a column of their names
NOTHING = re.compile(r"[\W_]*|n/?a|none", re.IGNORECASE)


def role_of(name: str) -> CellRole:
    return _name_and_unit(name)[0] if len(name) <= _LONGEST_NAME else CellRole.UNKNOWN


def unit_of(name: str) -> str:
    """`s` for `Work (s)`, and `minutes` for `Minutes`."""
    return _name_and_unit(name)[1]


@lru_cache(maxsize=4096)
def _name_and_unit(name: str) -> tuple[CellRole, str]:
    words = plain(name.replace("_", " ")).lower().strip(" :*").replace(".", "")
    unit = _UNIT.search(words)
    found = _ROLES.fullmatch(words) or (unit and _ROLES.fullmatch(words[: unit.start()]))
    return CellRole[found.lastgroup or ""] if found else CellRole.UNKNOWN, (unit[1] or unit[2] or "") if unit else words


def filled(row: Row) -> list[Cell]:
    """A merged cell counts once."""
    return list(dict.fromkeys(cell for cell in row if cell.text))


def row_text(row: Row) -> str:
    return " ".join(" ".join(cell.text.split()) for cell in filled(row))


def has_time(text: str) -> bool:
    return bool(NAMES_A_CLOCK.search(text) or A_TIME.search(text))


def shows_work(text: str) -> bool:
    return has_time(text) or bool(_WORK.search(text))


def is_remark(name: str, text: str) -> bool:
    """A day's focus is `Legs` in one gym, and its first piece in another."""
    return role_of(name) is CellRole.REMARK and not (name.lower().startswith("focus") and NAMES_A_CLOCK.search(text))


def is_label(text: str) -> bool:
    """A few words that are no work: `Strength`, `Part 2`, `Min 1`."""
    if len(text) > _LONGEST_NAME or "\n" in text:
        return False
    return (
        role_of(text) is not CellRole.UNKNOWN
        or bool(SLOT.fullmatch(text))
        or not (has_time(text) or text[:1].isdigit())
    )


def is_header(row: Row) -> bool:
    """Whether the row names the columns below it."""
    names = [" ".join(cell.text.split()) for cell in filled(row)]
    known: list[CellRole] = [role for role in map(role_of, names) if role is not CellRole.UNKNOWN]
    is_work = any(name[:1].isdigit() or (role_of(name) is CellRole.UNKNOWN and has_time(name)) for name in names)
    only_sections = set(known) <= {CellRole.SECTION, CellRole.CLASS} and len(known) < len(
        names
    )  # `A | Warm-up | Easy row`
    return len(known) > 1 and not (is_work or only_sections or known == [CellRole.SECTION, CellRole.REST])
