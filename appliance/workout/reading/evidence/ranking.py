"""A clause's likeliest options, by what can be seen of the clause alone."""

from collections.abc import Iterator

from msgspec import Struct

from appliance.workout.reading.candidates.clauses import Clause
from appliance.workout.reading.candidates.labels import LIST_KINDS
from appliance.workout.reading.candidates.mentions import SPARE, Meaning, Mention
from appliance.workout.reading.candidates.options import Option, Use, clock_option, plain_option, said_by
from appliance.workout.reading.candidates.roles import (
    CLAUSE_ROLES,
    NO_FACTS,
    ROLES,
    UNITS,
    ClauseRole,
    Facts,
    Said,
    merged,
)
from appliance.workout.reading.candidates.script import is_script_remark
from appliance.workout.reading.evidence import features
from appliance.workout.reading.evidence.layout import HEADERS, LISTED, STATING, Layout
from appliance.workout.reading.evidence.weights import Evidence, Weights
from appliance.workout.reading.text.lines import Mark
from appliance.workout.reading.text.tokens import LONGEST_HOLD, TIMED
from appliance.workout.reading.text.words import FILLER, MOVEMENTS

_IN_WORDS: tuple[ClauseRole, ...] = ("movement", "title", "heading", "remark")
_OF_A_LABEL: dict[str, tuple[ClauseRole, ...]] = {
    **dict.fromkeys(LIST_KINDS, ("slot", "heading")),
    "round": ("slot", "heading", "remark"),
    **dict.fromkeys(("minute", "station"), ("slot", "remark")),
    **dict.fromkeys(("buy-in", "cash-out", "joined"), ("slot",)),
    **dict.fromkeys(("then", "into", "pause"), ("link",)),
}
_ONCE_A_CLAUSE = frozenset({"work", "off", "between", "rounds", "sets", "stations"})
_LONGEST_TITLE = 14  # tokens


class Ranked(Struct, gc=False):
    score: float
    option: Option
    evidence: tuple[Evidence, ...]


class _Partial(Struct, gc=False):
    """Meanings for the clause's first few quantities."""

    score: float
    uses: tuple[Use, ...]
    facts: Facts
    said: Said
    evidence: tuple[Evidence, ...]


def rank(clause: Clause, layout: Layout, weights: Weights, most: int, margin: float) -> list[Ranked]:
    """The best first, and none that is more than `margin` behind."""
    partials, unused = _meanings(clause, layout, weights, most, margin)
    possible: list[tuple[ClauseRole, _Partial]] = [("clock", partial) for partial in partials]
    if unused:
        possible += [(role, unused) for role in plain_roles(clause, layout) or (() if partials else _IN_WORDS)]
    seen = features.of_clause(clause, layout) if len({role for role, _ in possible}) > 1 else []
    scores = weights.scores(seen, CLAUSE_ROLES)
    choices = [(partial.score + scores[role], role, partial) for role, partial in possible]
    choices.sort(key=lambda choice: -choice[0])
    return [
        Ranked(
            score,
            clock_option(clause, partial.uses, partial.said) if role == "clock" else plain_option(clause, role),
            (*partial.evidence, (seen, role)),
        )
        for score, role, partial in choices[:most]
        if score >= choices[0][0] - margin
    ]


def plain_roles(clause: Clause, layout: Layout) -> tuple[ClauseRole, ...]:
    mark = clause.line.mark
    if mark is Mark.COMMENT:
        return ("heading",) if clause.has_children else ("remark",)
    if mark is Mark.FENCE:
        return ("heading",)
    if clause.is_script_header:
        return ("clock",)
    if clause.script and clause.label:
        return ("slot",)
    if clause.script:
        return ("remark",) if is_script_remark(clause.line, clause.tokens) else ("movement",)
    if mark is Mark.HEADING and not clause.first:
        return ("heading",)
    if clause.label:
        return _OF_A_LABEL[clause.label.kind]
    if layout.is_plainly_a_clock:
        return ()
    if not clause.first and layout.look == "clock" and layout.cover == "whole":
        return ("title", "heading", "remark")  # `Every minute:` names no movement
    if layout.names_its_line:
        return ("movement", "title", "heading")
    is_scaling = layout.look == "version" and layout.line_above in LISTED and layout.joint_below == "same line"
    if (is_scaling or layout.look in ("aim", "commentary")) and clause.mark_after == ":":
        return ("remark",)
    if layout.above == "clock" and layout.joint == "same line" and FILLER.issuperset(clause.kinds):
        return ("remark",)
    if _is_plainly_a_movement(clause, layout):
        return ("movement",)
    if _is_plainly_timed_work(clause, layout):
        return ("title", "heading") if layout.below in HEADERS else ("movement",)
    if layout.joint == "same line" and layout.above == "letter" and not layout.talk:
        return ("movement", "title")
    if clause.in_block or not _may_be_a_title(clause, layout):
        return ("movement", "remark")
    if layout.look == "reps":
        return ("movement", "title", "remark") if layout.below in STATING else ("movement", "remark")
    if clause.kinds[0] in ("TIME", "CLOCK", "RISING") and clause.mentions and not clause.mentions[0].excuse:
        return ("title", "remark")  # a step that opens with a time or a rising count has it
    return _IN_WORDS


def _is_plainly_a_movement(clause: Clause, layout: Layout) -> bool:
    """As `12 deadlifts` is, directly below another such line."""
    is_listed = layout.joint == "new line" and layout.line_above == layout.look == "reps"
    return is_listed and _is_said_plainly(clause, layout)


def _is_plainly_timed_work(clause: Clause, layout: Layout) -> bool:
    """As `Practice handstands for 10 minutes` is."""
    times = [each.token.values[0] for each in clause.mentions if each.token.kind in TIMED and not each.excuse]
    is_long = layout.look == "timed" and max(times, default=0) > LONGEST_HOLD
    return is_long and not MOVEMENTS.isdisjoint(clause.kinds) and _is_said_plainly(clause, layout)


def _is_said_plainly(clause: Clause, layout: Layout) -> bool:
    """It opens a line that is no sentence, no footnote and not in brackets."""
    return not (clause.first or layout.talk or clause.line.mark is Mark.STAR or clause.kinds[0] in ("(", "["))


def _may_be_a_title(clause: Clause, layout: Layout) -> bool:
    is_measured = clause.kinds[-2:] == ["N", "reps"] or ("DISTANCE" in clause.kinds and layout.joint != "start")
    ends_its_line = layout.joint == "same line" and layout.joint_below != "same line"
    follows_a_header = ends_its_line and layout.above in ("clock", "work", "count") and layout.style != "quoted"
    has_nothing_to_name = layout.below in ("none", "then", "into") and not MOVEMENTS.isdisjoint(clause.kinds)
    return len(clause.kinds) <= _LONGEST_TITLE and not (is_measured or follows_a_header or has_nothing_to_name)


def _meanings(
    clause: Clause, layout: Layout, weights: Weights, most: int, margin: float
) -> tuple[list[_Partial], _Partial | None]:
    """The best that use some quantity, and the one that uses none. Script notation leaves none unused."""
    unused = _Partial(0.0, (), NO_FACTS, {}, ())
    partials = [unused]
    for mention in clause.mentions:
        seen = features.of_mention(mention, clause, layout) if len(mention.meanings) > 1 else []
        scores = weights.scores(seen, ROLES)
        least = max(scores[meaning.role] for meaning in mention.meanings) - margin - 2
        likely = [
            (meaning, score, said_by(mention, meaning))
            for meaning in mention.meanings
            if (score := scores[meaning.role]) >= least or meaning is SPARE
        ]
        grown = [
            each for partial in partials for each in _grown(partial, mention, likely, seen, weights, layout.running)
        ]
        partials = sorted(grown, key=lambda partial: -partial.score)[: most + 1]
        unused = _Partial(unused.score + scores["unused"], (), NO_FACTS, {}, (*unused.evidence, (seen, "unused")))
    may_be_unused = all(mention.meanings[0] is SPARE for mention in clause.mentions)
    return [partial for partial in partials if partial.uses], unused if may_be_unused else None


def _grown(
    partial: _Partial,
    mention: Mention,
    likely: list[tuple[Meaning, float, Said]],
    seen: list[str],
    weights: Weights,
    running: str,
) -> Iterator[_Partial]:
    last = partial.uses[-1][1] if partial.uses else None
    order = features.of_order(last.role if last else "none")
    order_scores = weights.scores(order, ROLES)
    for meaning, score, said in likely:
        facts = merged(partial.facts, said)
        if facts is None or any(field in partial.said for field in said if field in _ONCE_A_CLAUSE):
            continue
        role = meaning.role
        score += partial.score + order_scores[role]
        evidence = (*partial.evidence, (seen + order, role))
        if meaning.unit:
            of_unit = features.of_unit(meaning, last.unit if last else "", running)
            score += weights.scores(of_unit, UNITS)[meaning.unit]
            evidence += ((of_unit, meaning.unit),)
        uses = partial.uses if meaning is SPARE else (*partial.uses, (mention, meaning))
        yield _Partial(score, uses, facts, partial.said | {field: getattr(facts, field) for field in said}, evidence)
