"""A right reading as single choices: each role and place that it took, among those that it could have taken.

Whole readings teach only what tells a text from its few close rivals. These teach what is usual.
"""

from msgspec import structs

from appliance.workout.reading.candidates.roles import ROLES
from appliance.workout.reading.evidence.neighbours import lay_out
from appliance.workout.reading.evidence.plain_roles import plain_roles
from appliance.workout.reading.evidence.ranking import rank
from appliance.workout.reading.search.beam import Effort, moves_of
from appliance.workout.reading.search.frames import in_order
from appliance.workout.reading.search.places import possible_places
from appliance.workout.reading.search.readings import Placer, Reading, frames_in_reach, out_of_aside
from tests.workout.fitting.grading import choices_like


def step_by_step(reading, weights):
    """The reading before its first clause and after each, scored with no guide."""
    steps = [Reading()]
    for decision in in_order(reading.decisions):
        score = sum(weights.scores(features, choices_like(choice))[choice] for features, choice in decision.evidence)
        steps.append(Placer(weights).after(steps[-1], structs.replace(decision, score=score)))
    return steps


def choices_of(steps, weights):
    """Each as its alternatives, of which the first was taken. An alternative is some pairs of features and a name."""
    decisions = in_order(steps[-1].decisions)
    layouts = lay_out([decision.clause for decision in decisions])
    choices = []
    for before, decision, layout in zip(steps, decisions, layouts, strict=False):
        before = out_of_aside(before) if layout.ends_an_aside else before
        for features, taken, possible in _choices_in(before, decision, layout) if decision.evidence else ():
            names = (taken, *sorted(set(possible) - {taken}))
            if features and len(names) > 1:
                choices.append(tuple(((tuple(features), name),) for name in names))
        if decision.evidence and (others := _other_moves(before, decision, layout, weights)):
            choices.append(tuple(tuple((tuple(f), name) for f, name in each) for each in (decision.evidence, *others)))
    return choices


def _other_moves(before, decision, layout, weights):
    options = rank(decision.clause, layout, weights, 6, 9)
    moves = moves_of([before], decision.clause, layout, options, weights, Effort(margin=12))
    evidence = [(*ranked.evidence, (of_offer, place), (seen, place)) for _, _, ranked, place, of_offer, seen in moves]
    return [each for each in evidence if [n for _, n in each] != [n for _, n in decision.evidence]][:5]


def _choices_in(before, decision, layout):
    clause, option = decision.clause, decision.option
    *of_quantities, (of_clause, role), (of_offer, place), (of_situation, _) = decision.evidence
    frames = frames_in_reach(before, clause)
    yield of_offer + of_situation, place, possible_places(before, frames, clause, layout, option, True)
    if place == "stay":
        return
    yield of_clause, role, (*plain_roles(clause, layout), *["clock"] * bool(clause.mentions))
    of_roles = [(features, choice) for features, choice in of_quantities if choice in ROLES]
    for mention, (features, taken) in zip(clause.mentions, of_roles, strict=True) if not decision.aside else ():
        yield features, taken, ["unused", *(meaning.role for meaning in mention.meanings)]
