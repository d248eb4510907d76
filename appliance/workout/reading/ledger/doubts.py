"""Readings that are nearly as likely as the best and have another clock, and the one note that offers them."""

from collections.abc import Callable
from operator import attrgetter

from appliance.workout.reading.building.contents import Clock, Piece
from appliance.workout.reading.ledger.errors import quote
from appliance.workout.reading.ledger.spellings import spelling
from appliance.workout.reading.search.frames import backwards, in_order
from appliance.workout.reading.search.readings import Decision, Reading
from appliance.workout.shape import shape
from appliance.workout.statements import Note, Part

# In score. A long text has many more rivals that come close by chance, and the coach should seldom be asked.
CLOSE, CLOSE_IN_A_LONG_TEXT = 4.0, 3.0
_LONG = 12  # clauses
MOST_READINGS = 3
_SLIGHT = 180  # timed steps that open self-paced work are no clock of their own, up to this many seconds


def close_rivals(readings: list[Reading]) -> list[Reading]:
    best, *others = readings
    close = CLOSE_IN_A_LONG_TEXT if len(in_order(best.decisions)) > _LONG else CLOSE
    others = [reading for reading in others if reading.score > best.score - close and _spans(reading) != _spans(best)]
    by_clock: dict[object, Reading] = {}
    for reading in (best, *others) if others else ():
        by_clock.setdefault(what_is_heard(reading), reading)
    return list(by_clock.values())[1:MOST_READINGS]


def what_is_heard(reading: Reading) -> tuple[float, ...]:
    """Equal for readings whose spans are the same, whatever they call a rest and wherever they wait for GO."""
    return _spans(reading, _without_final_rest)


def _spans(reading: Reading, clock_of: Callable[[Piece], Clock] = attrgetter("clock")) -> tuple[float, ...]:
    clocks = [
        clock_of(piece)
        for piece in backwards(reading.pieces)
        if not (piece.is_rest or (piece.clock.open and piece.clock.seconds <= _SLIGHT))
    ]
    return tuple(round(sum(getattr(clock, name) for clock in clocks), 3) for name in ("seconds", "spans", "squares"))


def _without_final_rest(piece: Piece) -> Clock:
    clock = piece.clock
    seconds = piece.length_without_final_rest if clock.rest else None
    rest = clock.seconds - seconds if seconds and not clock.open else 0
    return clock.then(Clock(-rest, -1, -(rest**2))) if rest > 0 else clock


def doubt_note(
    best: Reading, parts: tuple[Part, ...], rival: Reading, rival_parts: tuple[Part, ...], notes: dict[int, Note]
) -> Note:
    """If its line has a note already, that says best what to write."""
    pairs = list(zip(in_order(best.decisions), in_order(rival.decisions), strict=True))
    differing = [(ours, theirs) for ours, theirs in pairs if _choice(ours) != _choice(theirs)] or pairs
    ours, theirs = next((pair for pair in differing if pair[0].option.uses or pair[1].option.uses), differing[0])
    text = f"{quote(ours.clause.text)} can be read in more than one way: {_own(parts, rival_parts)}, or"
    line = ours.clause.line.number
    advice = notes[line].text if line in notes else _advice(ours, theirs)
    return Note(line, f"{text} {_own(rival_parts, parts)}. {advice}")


def _choice(decision: Decision) -> object:
    uses = [(mention.index, meaning) for mention, meaning in decision.option.uses]
    return "aside" if decision.aside else (uses, decision.place)


def _own(parts: tuple[Part, ...], others: tuple[Part, ...]) -> str:
    """The clocks that only these parts have."""
    shared = set(map(shape, others))
    own = [text for part in parts if (text := shape(part)) not in shared]
    return "as " + " and ".join(f'"{text}"' for text in own[:2]) if own else "without that clock"


def _advice(ours: Decision, theirs: Decision) -> str:
    meanings = [{meaning for _, meaning in each.option.uses if not each.aside} for each in (ours, theirs)]
    spellings = sorted(map(spelling, meanings[0] ^ meanings[1]))[:2]
    if not spellings:
        return "Pick one at the wall, or put a heading above each piece."
    if not (meanings[0] and meanings[1]):
        return f"Pick one at the wall, or write {spellings[0]} for a clock and put // before a remark."
    return f"Pick one at the wall, or write it as {' or '.join(dict.fromkeys(spellings))}."
