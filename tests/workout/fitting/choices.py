"""A right reading as single choices: each role and place that it took, among those that it could have taken.

Whole readings teach only what tells a text from its few close rivals. These teach what is usual.
"""

from typing import NamedTuple

from msgspec import structs

from appliance.workout.reading.candidates.roles import ROLES
from appliance.workout.reading.evidence.neighbours import lay_out
from appliance.workout.reading.evidence.ranking import plain_roles
from appliance.workout.reading.search.frames import in_order
from appliance.workout.reading.search.places import possible_places
from appliance.workout.reading.search.readings import Placer, Reading, frames_in_reach, out_of_aside
from tests.workout.fitting.grading import choices_like


class Choice(NamedTuple):
    features: tuple[str, ...]
    taken: str
    others: tuple[str, ...]


def step_by_step(reading, weights):
    """The reading before its first clause and after each, scored with no guide."""
    steps = [Reading()]
    for decision in in_order(reading.decisions):
        score = sum(weights.scores(features, choices_like(choice))[choice] for features, choice in decision.evidence)
        steps.append(Placer(weights).after(steps[-1], structs.replace(decision, score=score)))
    return steps


def choices_of(steps):
    decisions = in_order(steps[-1].decisions)
    layouts = lay_out([decision.clause for decision in decisions])
    return [
        Choice(tuple(features), taken, others)
        for before, decision, layout in zip(steps, decisions, layouts, strict=False)
        if decision.evidence
        for features, taken, possible in _choices_in(before, decision, layout)
        if features and (others := tuple(sorted(set(possible) - {taken})))
    ]


def _choices_in(before, decision, layout):
    clause, option = decision.clause, decision.option
    *of_quantities, (of_clause, role), (of_offer, place), (of_situation, _) = decision.evidence
    before = out_of_aside(before) if layout.ends_an_aside else before
    frames = frames_in_reach(before, clause)
    yield of_offer + of_situation, place, possible_places(before, frames, clause, layout, option, True)
    if place == "stay":
        return
    yield of_clause, role, (*plain_roles(clause, layout), *["clock"] * bool(clause.mentions))
    of_roles = [(features, choice) for features, choice in of_quantities if choice in ROLES]
    for mention, (features, taken) in zip(clause.mentions, of_roles, strict=True) if not decision.aside else ():
        yield features, taken, [meaning.role for meaning in mention.meanings]
