"""One reading, accounted for: its parts, with what was left off the clock kept beside each."""

from bisect import bisect_right

from appliance.workout.reading.building.parts import group_pieces, part_of
from appliance.workout.reading.evidence.layout import ASIDE_TOPICS
from appliance.workout.reading.ledger.errors import check_part, check_quantity
from appliance.workout.reading.search.frames import in_order
from appliance.workout.reading.search.readings import Decision, Reading
from appliance.workout.reading.text.lines import Mark
from appliance.workout.statements import Part


def parts_of(reading: Reading) -> tuple[Part, ...]:
    """Raises UnreadableError."""
    decisions = in_order(reading.decisions)
    for decision in decisions:
        for mention, meaning in decision.option.uses if not decision.aside else ():
            check_quantity(mention, meaning, decision.clause)
    fenced = any(decision.clause.line.mark is Mark.FENCE for decision in decisions[:1])
    groups = group_pieces(in_order(reading.pieces), fenced)
    starts = [pieces[0].opening.line or pieces[0].line for pieces in groups[1:]]
    remarks: list[dict[str, bool]] = [{} for _ in groups]
    for line, text, is_scaling in _left_off(decisions) if groups else ():
        remarks[bisect_right(starts, line)][text] = is_scaling
    parts = tuple(
        part_of(pieces, tuple(kept), tuple(text for text, is_scaling in kept.items() if is_scaling))
        for pieces, kept in zip(groups, remarks, strict=True)
    )
    for part in parts:
        check_part(part)
    return parts


def _left_off(decisions: list[Decision]) -> list[tuple[int, str, bool]]:
    """Each run of remarks or asides in a line: its number, its text, and whether it is about scaling or an aim."""
    runs: list[list[Decision]] = []
    for before, decision in zip([None, *decisions], decisions, strict=False):
        if (decision.aside or decision.option.role == "remark") and decision.clause.kinds:
            goes_on = runs and runs[-1][-1] is before and before and before.clause.line is decision.clause.line
            runs[-1].append(decision) if goes_on else runs.append([decision])
    return [(run[0].clause.line.number, _text(run), _is_scaling(run[0])) for run in runs]


def _text(run: list[Decision]) -> str:
    first, last = run[0].clause, run[-1].clause
    is_whole_line = not first.first and last.end >= len(last.tokens) - 1
    text = first.line.text
    return text if is_whole_line else text[first.tokens[first.first].start : last.tokens[last.end - 1].end]


def _is_scaling(decision: Decision) -> bool:
    return bool(decision.aside) or decision.clause.topic in ASIDE_TOPICS
