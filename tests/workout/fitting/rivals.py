"""The readings of one labelled text that the weights must learn to tell apart. Worker processes find them."""

from operator import itemgetter

from msgspec import structs

from appliance.workout.reading.candidates.clauses import read_clauses
from appliance.workout.reading.evidence.weights import Weights
from appliance.workout.reading.search.beam import USUAL_EFFORT, Effort, beams, finished, search
from appliance.workout.reading.search.frames import backwards, in_order
from appliance.workout.reading.search.readings import Placer, Reading
from appliance.workout.reading.text.lines import split_lines
from tests.workout.fitting.grading import WRONG, choices_like, cost_of, features_of
from tests.workout.fitting.line_labels import guide

NARROW = Effort(detours=12, detour_margin=8)
WIDE = Effort(readings=16, options=12, margin=11, detours=16, detour_margin=11)
WIDEST = Effort(readings=60, options=24, margin=17, detours=30, detour_margin=17)
LONGEST_FOR_WIDEST = 900  # characters
PLAIN_ROLES = {"m": {"movement"}, "t": {"title", "heading"}, "r": {"remark"}}


def use_table(table):
    global _weights
    _weights = Weights(table.encode())


def readings_of(job):
    """The usual search's readings; and if its first is not the best known, those of searches that try harder."""
    example, least, is_first_round = job
    clauses = read_clauses(split_lines(example.text, False))

    def searched(effort):
        return [(cost_of(example, reading), reading) for reading in search(clauses, _weights, effort)]

    leaders = list(beams(clauses, _weights, NARROW))
    found = [(cost_of(example, reading), reading) for reading in finished(leaders[-1], _weights, NARROW)]
    first = found[0][0]
    harder = structs.replace(WIDE, one_for_each_clock=not example.shape)
    if example.lines and first > min(least, 0.5):
        harder = structs.replace(WIDE if first >= WRONG else NARROW, guide=guide(example.lines))
    if first > min(least, 0.5) or (is_first_round and len(example.text) < LONGEST_FOR_WIDEST) or len(found) < 3:
        found += searched(harder)
    if min(cost for cost, _ in found) >= WRONG and len(example.text) < LONGEST_FOR_WIDEST:
        found += [
            each
            for each in searched(structs.replace(WIDEST, guide=harder.guide, one_for_each_clock=not example.shape))
            if each[0] < WRONG
        ][:6]
    best = min(found, key=itemgetter(0))
    lost = _where_lost(best[1], leaders) if first >= WRONG > best[0] else None
    return first, [(cost, features_of(reading)) for cost, reading in found], _lessons(example, best), lost


def _where_lost(right, leaders):
    """The features of the right reading and of the leader, at the clause where it was too far behind to be followed."""
    reading, worst = Reading(), (USUAL_EFFORT.margin - 3, None, None)
    for decision, beam in zip(in_order(right.decisions), leaders, strict=True):
        score = sum(_weights.scores(features, choices_like(choice))[choice] for features, choice in decision.evidence)
        reading = Placer(_weights).after(reading, structs.replace(decision, score=score))
        worst = max(worst, (beam[0].score - reading.score, reading, beam[0]), key=itemgetter(0))
    if not worst[1]:
        return None
    difference = features_of(worst[2])
    difference.subtract(features_of(worst[1]))
    return [(key, count) for key, count in difference.items() if count]


def _lessons(example, best):
    """For each labelled line of plain words, its features and the roles that are right. Readings show few of these."""
    cost, reading = best
    lessons = []
    for decision in backwards(reading.decisions) if example.lines and cost < WRONG else ():
        clause = decision.clause
        wanted = example.lines[clause.line.number - 1]
        is_whole = not clause.first and clause.end >= len(clause.tokens) - 1 and not clause.label
        if is_whole and not decision.aside and decision.option.role != "clock" and wanted in PLAIN_ROLES:
            lessons.append((decision.evidence[-3][0], PLAIN_ROLES[wanted]))
    return lessons
