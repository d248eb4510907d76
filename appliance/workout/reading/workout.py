"""One workout's text, into a workout or a refusal."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct, structs

from appliance.workout.control import RoundControl, split_control
from appliance.workout.reading.candidates.clauses import read_clauses
from appliance.workout.reading.evidence.weights import Weights, fitted_weights
from appliance.workout.reading.ledger.account import parts_of
from appliance.workout.reading.ledger.doubts import close_rivals, doubt_note
from appliance.workout.reading.ledger.entries import entries_of
from appliance.workout.reading.ledger.errors import UnreadableError, check_part
from appliance.workout.reading.ledger.notes import notes_of
from appliance.workout.reading.ledger.reasons import reasons_of
from appliance.workout.reading.ledger.signs import is_a_workout
from appliance.workout.reading.search.beam import search
from appliance.workout.reading.search.frames import in_order
from appliance.workout.reading.search.readings import Reading
from appliance.workout.reading.text.lines import split_lines
from appliance.workout.shape import shape
from appliance.workout.statements import MOST_ROUNDS, Group, Note, OtherReading, Part, Refusal, Statement, Workout

NO_WORKOUT = Note(None, 'No workout was found. Write a line such as "AMRAP 12" or "10 Burpees".')


class _Account(Struct, frozen=True):
    reading: Reading
    parts: tuple[Part, ...]
    reasons: tuple[Note, ...]
    notes: dict[int, Note]


def read_workout(
    text: str, name: str, markdown: bool, first_line: int, weights: Weights | None = None
) -> Workout | Refusal:
    """`first_line` is the text's place in its file."""
    control, rest = split_control(text.lstrip("\ufeff"))
    if control:
        rest = "\n" * text[: len(text) - len(rest)].count("\n") + rest

    def in_file(note: Note) -> Note:
        return Note(note.line and note.line + first_line - 1, note.text)

    lines = split_lines(rest, markdown)
    try:
        readings = [each for each in search(read_clauses(lines), weights or fitted_weights()) if each.pieces]
        if not (readings and is_a_workout(in_order(readings[0].decisions), lines)):
            return Refusal(name, NO_WORKOUT)
        best = _account(readings[0], control)
    except UnreadableError as error:
        return Refusal(name, in_file(error.note))
    rivals = [rival for rival in _readable(close_rivals(readings), control) if _shapes(rival) != _shapes(best)]
    if rivals:
        doubt = doubt_note(best.reading, best.parts, rivals[0].reading, rivals[0].parts, best.notes)
        best.notes[doubt.line or 0] = doubt
    notes = tuple(in_file(note) for _, note in sorted(best.notes.items()))
    others = tuple(OtherReading(rival.parts, rival.reasons) for rival in rivals)
    return Workout(name, best.parts, text, markdown, notes, glosses=best.reasons, first_line=first_line, others=others)


def _account(reading: Reading, control: RoundControl | None) -> _Account:
    parts, decisions = parts_of(reading), in_order(reading.decisions)
    entries = list(entries_of(decisions, reading, parts))
    reasons = reasons_of(decisions, entries, parts)
    return _Account(reading, _controlled(parts, control) if control else parts, reasons, notes_of(entries, reading))


def _shapes(account: _Account) -> list[str]:
    """Its clocks in the wall's words. A coach cannot choose between two that are worded alike."""
    return [shape(part) for part in account.parts]


def _readable(readings: list[Reading], control: RoundControl | None) -> Iterator[_Account]:
    for reading in readings:
        with suppress(UnreadableError):  # a reading that cannot be run is not offered
            yield _account(reading, control)


def _controlled(parts: tuple[Part, ...], control: RoundControl) -> tuple[Part, ...]:
    for index, part in enumerate(parts):
        if statements := _with_rounds(part.statements, control):
            changed = structs.replace(part, statements=statements)
            check_part(changed)
            return (*parts[:index], changed, *parts[index + 1 :])
    raise UnreadableError(1, "There are no rounds for this round control to change. Remove it, or add rounds: (3).")


def _with_rounds(statements: tuple[Statement, ...], control: RoundControl) -> tuple[Statement, ...] | None:
    """The statements with their first repeating block changed, if they have one."""
    for index, group in enumerate(statements):
        if not isinstance(group, Group):
            continue
        if group.repeat:
            if control.adds and group.repeat.count is None:
                return statements
            count = control.rounds * (len(group.children) if group.rotates else 1)
            count += (group.repeat.count or 0) * control.adds
            if not 0 < count <= MOST_ROUNDS:
                raise UnreadableError(1, f"A block has from 1 to {MOST_ROUNDS:,} rounds. Change the round control.")
            changed = structs.replace(group, repeat=structs.replace(group.repeat, count=count))
        elif children := _with_rounds(group.children, control):
            changed = structs.replace(group, children=children)
        else:
            continue
        return (*statements[:index], changed, *statements[index + 1 :])
    return None
