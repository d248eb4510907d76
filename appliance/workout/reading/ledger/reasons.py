"""The reason for each line, as `check` shows it."""

from appliance.workout.describe import outline
from appliance.workout.reading.ledger.entries import ASIDES, Entry
from appliance.workout.reading.ledger.spellings import in_words
from appliance.workout.reading.search.readings import Decision
from appliance.workout.statements import Note, Part

_LINKS = {"then": "then", "into": "the clock runs on", "pause": "the wall waits for GO"}
_MOST_REASONS = 4  # for one line


def reasons_of(decisions: list[Decision], entries: list[Entry], parts: tuple[Part, ...]) -> tuple[Note, ...]:
    """A line that gives a statement needs a reason only for what it leaves off the clock."""
    stating = {statement.line for part in parts for _, statement, _ in outline(part.statements)}
    reasons: dict[int, dict[str, None]] = {}
    for decision in decisions:
        if (line := decision.clause.line.number) not in stating and (reason := _of_clause(decision)):
            reasons.setdefault(line, {})[reason] = None
    for entry in entries:
        clause, token = entry.decision.clause, entry.mention.token
        if entry.meaning and clause.line.number not in stating:
            reasons.setdefault(clause.line.number, {})[in_words(entry.meaning)] = None
        elif entry.excuse and not entry.decision.aside:
            excused = f"{clause.line.text[token.start : token.end]}: {entry.excuse}"
            reasons.setdefault(clause.line.number, {})[excused] = None
    return tuple(Note(line, "; ".join(list(found)[:_MOST_REASONS])) for line, found in sorted(reasons.items()))


def _of_clause(decision: Decision) -> str | None:
    clause, role = decision.clause, decision.option.role
    if decision.aside:
        return ASIDES[decision.aside]
    if role == "link" and clause.label:
        return _LINKS[clause.label.kind]
    return {"clock": None, "slot": "one of a list", "movement": "part of the piece"}.get(role, role)
