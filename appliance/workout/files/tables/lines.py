"""The spellings that tables are written out in."""

import re

from appliance.workout.files.document import Doubt, Line
from appliance.workout.files.tables.cells import (
    NAMES_A_CLOCK,
    SLOT,
    TIME_OF_DAY,
    CellRole,
    has_time,
    is_remark,
    role_of,
)
from appliance.workout.files.tables.times import as_hour, is_time, time_in

SETTINGS = {
    CellRole.WORK: "Work: {}",
    CellRole.REST: "Rest: {}",
    CellRole.ROUND_REST: "Rest {} between rounds",
    CellRole.CAP: "Cap {}",
    CellRole.ROUNDS: "{} rounds",
    CellRole.SETS: "{} sets",
}
BARE = re.compile(r"[\d:.,]+( ?(s|secs?|seconds|mins?|minutes)|(?<=:\d\d:\d\d)\s[ap]m)?", re.IGNORECASE)
FOR_TIME = re.compile(r"for time|rft", re.IGNORECASE)
_COUNT = re.compile(r"x? ?(\d{1,6})(?:\.0+)? ?(?:x|rounds?|sets?|times)?", re.IGNORECASE)
_TIME = r"\d[\d:]*( ?(s|sec|seconds?|mins?|minutes?))?"
_SETS_THE_CLOCK = re.compile(
    rf"((time )?cap:? {_TIME}|{_TIME} (time )?cap|(rest {_TIME}|{_TIME} rest) between (rounds|sets))\.?", re.IGNORECASE
)
_NOTES = re.compile(r"note|comment|remark", re.IGNORECASE)
_INDENT = "  "


def named_lines(name: str, text: str) -> list[Line]:
    """A cell, under the name of its column or row."""
    role = role_of(name)
    lines: list[Line] = [*text.split("\n")]
    if is_remark(name, text):
        return remarks(name, text)
    if role in (CellRole.ROUNDS, CellRole.SETS) and re.fullmatch(r"[\d -]+", text):
        return [SETTINGS[role].format(text)]
    if (role in SETTINGS or role is CellRole.TIME) and BARE.fullmatch(text):
        time, doubts = time_in(text, name, of_a_piece=role in (CellRole.CAP, CellRole.TIME))
        return [SETTINGS.get(role, "{}").format(time), *doubts] if is_time(time) else [*doubts]
    if SLOT.fullmatch(name) or (role in SETTINGS and len(lines) == 1 and not NAMES_A_CLOCK.search(text)):
        return [f"{name}: {lines[0]}", *lines[1:]]
    apart: list[Line] = [""] * (len(lines) > 1)
    return [*(heading(name) or apart), *lines, *apart]


def heading(name: str) -> list[Line]:
    name = " ".join(name.split()).rstrip(":")
    name = as_hour(name) if TIME_OF_DAY.fullmatch(name) else name
    if not name or role_of(name) not in (CellRole.UNKNOWN, CellRole.SECTION, CellRole.CLASS):
        return []
    if name.startswith("Class: ") or has_time(name):
        return ["", name]
    return ["", f"Part {name}:" if name.isdecimal() else f"{name}:"]


def remarks(name: str, text: str) -> list[Line]:
    """Each after its name, so that scaling is still known as that. A note that is only a cap or a rest is no remark."""
    start = f"// {name.rstrip(':')}: " if name else "// "
    lines = filter(None, text.split("\n"))
    return [line if _NOTES.search(name) and _SETS_THE_CLOCK.fullmatch(line) else start + line for line in lines]


def clock_line(form: str, time: str, rounds: str) -> str:
    """`For time`, `8:00` and `3` as `For time, cap 8:00, 3 rounds`."""
    line = " ".join(form.split())
    if time and FOR_TIME.search(form):
        line += f", cap {time}"
    elif time and re.search(r"every \d", form, re.IGNORECASE):
        line += f" for {time}"
    elif time and not re.search(r"\b\d", form):  # else it has its own
        line += f" {time}"
    count = _COUNT.fullmatch(rounds)
    return f"{line}, {count[1]} rounds" if count else line


def repeated(count: str, what: str, lines: list[Line]) -> list[Line]:
    """The lines under their count of `what`, which is rounds or sets."""
    found = _COUNT.fullmatch(count)
    if not count or (found and int(found[1]) == 1):
        return lines
    indented: list[Line] = [_INDENT + line if line and isinstance(line, str) else line for line in lines]
    if found or re.fullmatch(r"\d+(-\d+){2,}", count):
        return [f"({found[1] if found else count})", *indented]
    if re.fullmatch(r"\d+ ?- ?\d+", count):
        return [f"{count} {what}", *indented]
    return [*lines, Doubt(f'"{count}" is no number of {what}, so this runs once. Write a number.')]
