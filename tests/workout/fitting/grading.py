"""How near a reading is to its text's labels, and the features that it rests on."""

from collections import Counter
from itertools import chain, repeat
from pathlib import Path

from appliance.workout.reading.candidates.clauses import read_clauses
from appliance.workout.reading.candidates.roles import CLAUSE_ROLES, PLACES, ROLES, UNITS
from appliance.workout.reading.evidence import weights as weights_module
from appliance.workout.reading.ledger.account import parts_of
from appliance.workout.reading.ledger.doubts import close_rivals
from appliance.workout.reading.ledger.entries import entries_of
from appliance.workout.reading.ledger.errors import UnreadableError
from appliance.workout.reading.ledger.notes import notes_of
from appliance.workout.reading.search.beam import USUAL_EFFORT, search
from appliance.workout.reading.search.frames import backwards, in_order
from appliance.workout.reading.text.lines import Mark, split_lines
from appliance.workout.reading.text.words import AIMS, COMMENTARY, VERSIONS
from tests.workout.fitting.families import FAMILIES
from tests.workout.fitting.line_labels import mismatches

FITTED = Path(weights_module.__file__).with_name("weights.txt")
WRONG = 1000
_TOPICS = AIMS | COMMENTARY | VERSIONS
CLOCK_WORDS = ("amrap", "emom", "tabata", "for_time", "death_by")


def fitted_table():
    return FITTED.read_text(encoding="utf-8")


def features_of(reading):
    evidence = [each for decision in backwards(reading.decisions) for each in decision.evidence]
    evidence += [(closed.findings, "piece") for closed in backwards(reading.closed)]
    return Counter(chain.from_iterable(zip(features, repeat(choice)) for features, choice in evidence))


def choices_like(choice):
    return next(choices for choices in (ROLES, CLAUSE_ROLES, PLACES, UNITS, ("piece",)) if choice in choices)


def cost_of(example, reading):
    """WRONG or more if its clock is."""
    try:
        parts = parts_of(reading)
        cost = (WRONG, 1, 0)[example.grade(parts)]
        if example.note is not None and not cost and not _is_noted(example.note, reading, parts):
            cost = WRONG
    except UnreadableError:
        cost = WRONG
    cost += sum(oddness(each.clause, each.option, each.place) for each in backwards(reading.decisions))
    return round(cost + (mismatches(example.lines, reading) if example.lines else 0), 2)


def _is_noted(words, reading, parts):
    notes = notes_of(list(entries_of(in_order(reading.decisions), reading, parts)), reading).values()
    return any(words in note.text for note in notes) if words else not notes


def oddness(clause, option, place):
    """Of readings with the right clock, the one to learn from keeps to the phrases, nests least and loses no work."""
    if place in ("aside", "stay"):
        return 0
    if option.said.keys() == {"reps"} and not clause.line.gap:
        return 0.15 * (place == "next")  # a second ladder belongs under the same clock
    cost = 0.1 * (place in ("inner", "beside", "outer", "around"))
    cost += 0.2 * (place == "next" and option.role == "movement" and not clause.line.gap)
    is_set_apart = clause.line.mark is Mark.STAR or any(token.kind in _TOPICS for token in clause.tokens[:2])
    cost += 0.3 * (option.role == "remark" and clause.first > 0 and clause.names_work and not is_set_apart)
    used = {mention.index for mention, _ in option.uses}
    for mention in clause.mentions if option.role == "clock" else ():
        if mention.index not in used and mention.hints and not mention.excuse:
            cost += 0.5 if mention.suggested in CLOCK_WORDS else 0.1 * bool(mention.token.values)
    for mention, meaning in option.uses:
        suggested = {hint.role for hint in mention.hints}
        if meaning.role not in suggested and not clause.script:
            is_alike = any(meaning.role in family and suggested & set(family) for family in FAMILIES.values())
            is_a_bare_number = mention.token.kind in ("N", "RANGE")
            cost += 0.1 if is_alike else 0.3 if suggested or is_a_bare_number else 0
    return cost


def graded(example, weights, effort):
    for reading in search(read_clauses(split_lines(example.text, False)), weights, effort):
        yield cost_of(example, reading), reading


def is_read_right(example, weights):
    return next(graded(example, weights, USUAL_EFFORT))[0] < WRONG


def is_read_without_doubt(example, weights):
    readings = search(read_clauses(split_lines(example.text, False)), weights)
    return cost_of(example, readings[0]) < WRONG and not close_rivals(readings)
