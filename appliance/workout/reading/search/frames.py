"""A frame gathers what is said of one piece: its facts, and its entries in the order written."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from msgspec import Struct, structs

from appliance.workout.reading.building.contents import Contents, Entry, Opening, Piece
from appliance.workout.reading.candidates.labels import Label
from appliance.workout.reading.candidates.options import Option
from appliance.workout.reading.candidates.roles import NO_FACTS, Facts, merged
from appliance.workout.reading.candidates.steps import is_measured
from appliance.workout.reading.evidence.placement import is_warm_up
from appliance.workout.reading.text.words import MOVEMENTS, names_any
from appliance.workout.statements import Step

_MOST_CHANGING_ROUNDS = 50

_OFTEN_LAST = frozenset({"between", "off", "warning", "sides", "halfway", "alternating"})

Item = TypeVar("Item")


class Chain(Struct, Generic[Item], frozen=True):
    """A list that readings can share, each adding to its own end."""

    earlier: "Chain[Item] | None"
    last: Item


def backwards(chain: Chain[Item] | None) -> Iterator[Item]:
    while chain:
        yield chain.last
        chain = chain.earlier


def in_order(chain: Chain[Item] | None) -> list[Item]:
    return list(backwards(chain))[::-1]


class Frame(Struct, frozen=True):
    line: int
    indent: int
    opening: Opening
    script: bool = False  # it governs only its indented lines, or else the rest of its own
    lines: range = range(0)
    facts: Facts = NO_FACTS
    name: str = ""
    entries: Chain[Entry] | None = None
    # What the search needs to know of the entries, without going through them again
    size: int = 0
    listed: int = 0  # steps with no time
    measured: bool = False  # one of those has reps or a distance
    times: int = 0  # a hash of the times and slots, in order
    last: str = "nothing"
    indented: bool = False
    slotted: bool = False

    @property
    def contents(self) -> Contents:
        return Contents(self.line, self.facts, in_order(self.entries), self.name, self.opening, self.script, self.lines)

    @property
    def title(self) -> str:
        return self.opening.title or self.opening.heading or ""

    @property
    def is_changeover(self) -> bool:
        return self.is_complete and self.last == "rest"

    @property
    def is_complete(self) -> bool:
        """A rest or a warm-up by itself is no part of what follows."""
        return self.size == 1 and self.last in ("rest", "warm-up") and self.facts is NO_FACTS

    @property
    def clock_key(self) -> object:
        """Frames with the same key will have the same clock, whatever else is added."""
        kind = self.facts.kind
        list_counts = (
            kind in ("stations", "tabata") or self.facts.alternating or (kind == "plain" and not self.measured)
        )
        return self.facts, self.listed if list_counts else self.listed > 0, self.times, self.last


def with_option(frame: Frame, option: Option, line: int, indent: int) -> Frame | None:
    """None where the frame cannot take it."""
    if option.uses:
        frame = structs.replace(frame, lines=range(frame.lines.start or line, line + 1))
    if option.said:
        may_extend = _may_extend(frame, option)
        facts = merged(frame.facts, option.said, may_extend=may_extend)
        if facts is None or (option.name and frame.name and facts == frame.facts):
            return None
        is_late = frame.size > 0 and facts != frame.facts and not option.said.keys() <= _OFTEN_LAST
        last = "late clock" if is_late and facts.kind != frame.facts.kind else "late count" if is_late else frame.last
        frame = structs.replace(frame, facts=facts, line=line if frame.facts is NO_FACTS else frame.line, last=last)
    if option.name and not frame.name:
        frame = structs.replace(frame, name=option.name, last=frame.last if frame.size else "name")
    if any(_overfills_its_slot(frame, entry) for entry in option.entries[:1]):
        return None
    if _name_begins_a_list(frame, option, line):
        frame = with_entry(structs.replace(frame, name=""), Step(line, frame.name), indent)
    for entry in option.entries:
        frame = with_entry(frame, entry, indent)
    return frame


def _name_begins_a_list(frame: Frame, option: Option, line: int) -> bool:
    """As `thrusters` does in `21-15-9 thrusters, pull-ups`."""
    match option.entries:
        case [Step(label=label, seconds=None)] if line == frame.line and not (frame.size or option.uses):
            return names_any(frame.name, MOVEMENTS) and names_any(label, MOVEMENTS)
    return False


def _overfills_its_slot(frame: Frame, entry: Entry) -> bool:
    """A rest as long as the interval cannot share one with work, as in `Even: 40s hang`, `Rest 1:00`."""
    facts = frame.facts
    if facts.kind != "intervals" or facts.counted or not (frame.slotted and frame.last in ("step", "timed")):
        return False
    return isinstance(entry, Step) and entry.rest and (entry.seconds or 0) >= facts.period


def _may_extend(frame: Frame, option: Option) -> bool:
    """Only a bare work and rest, in a list of such, is that of the next round."""
    is_bare = not (option.name or option.entries) and option.said.keys() <= {"work", "off"}
    is_a_list = (frame.slotted or not frame.size) and frame.facts.kind != "intervals"
    return is_bare and is_a_list and len(frame.facts.work) < _MOST_CHANGING_ROUNDS


def with_entry(frame: Frame, entry: Entry, indent: int) -> Frame:
    listed, measured, times = frame.listed, frame.measured, frame.times
    if isinstance(entry, Step) and not entry.timed:
        listed, measured, last = listed + 1, measured or is_measured(entry), "step"
    elif isinstance(entry, Step):
        times = hash((times, listed > 0, entry.seconds, entry.rest))
        last = "rest" if entry.rest else "warm-up" if is_warm_up(entry.label or frame.title) else "timed"
    elif isinstance(entry, Label):
        times, last = hash((times, entry.turns)), "slot"
    else:
        times, last = hash((times, entry.clock)), "piece"
    return structs.replace(
        frame,
        entries=Chain(frame.entries, entry),
        size=frame.size + 1,
        listed=listed,
        measured=measured,
        times=times,
        last=last,
        indented=frame.indented or indent > frame.indent + 1,  # one space is a slip
        slotted=frame.slotted or last == "slot",
    )


def around(pieces: list[Piece], line: int) -> Frame:
    frame = Frame(line, 0, pieces[0].opening)
    for piece in pieces:
        frame = with_entry(frame, piece, 0)
    return frame
