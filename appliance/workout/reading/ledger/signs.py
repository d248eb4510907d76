"""Whether a text is a workout at all. A licence or a log that lies beside the workouts has few lines like one."""

from appliance.workout.reading.candidates.steps import is_measured
from appliance.workout.reading.search.readings import Decision
from appliance.workout.reading.text.lines import Line, Mark
from appliance.workout.reading.text.words import MOVEMENTS
from appliance.workout.statements import Step

_LINES_A_SIGN = 6
_OF_A_NAMED_CLOCK = 8
_NAMED_CLOCKS = frozenset({"amrap", "for_time", "emom", "tabata", "every", "work", "cap"})
_SHORT = 40  # characters


def is_a_workout(decisions: list[Decision], lines: list[Line]) -> bool:
    count = sum(line.mark is not Mark.COMMENT for line in lines)
    return sum(_signs(decision, count) for decision in decisions) * _LINES_A_SIGN >= max(count, 1)


def _signs(decision: Decision, lines: int) -> int:
    clause, option = decision.clause, decision.option
    if not _NAMED_CLOCKS.isdisjoint(option.said) or (clause.script and option.said):
        return _OF_A_NAMED_CLOCK
    steps = [entry for entry in option.entries if isinstance(entry, Step)]
    if not (steps or option.uses):
        return 0
    is_known = not MOVEMENTS.isdisjoint(clause.kinds)
    is_measurable = bool(option.uses) or any(map(is_measured, steps)) or clause.kinds[:1] in (["?"], [":"], ["["])
    if option.uses and lines <= _LINES_A_SIGN:
        return 1
    return (is_known and is_measurable) or (len(clause.text) <= _SHORT and (is_known or is_measurable))
