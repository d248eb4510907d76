"""The features of a finished piece: whether what was said of it adds up."""

from appliance.workout.length import length
from appliance.workout.reading.building.bodies import Body
from appliance.workout.reading.building.contents import Piece
from appliance.workout.reading.building.sequence import is_rest
from appliance.workout.reading.candidates.roles import NO_FACTS, Facts
from appliance.workout.reading.candidates.steps import is_measured
from appliance.workout.reading.evidence.features import bucket, seconds_bucket
from appliance.workout.statements import Group, Step

_SPREADS = (1, 2, 4)
_LISTED = (0, 1, 2, 4, 8)
_QUARTERS = (2, 4, 8, 16)
_SHORTEST_TOLD_TWICE = 120  # seconds
_TIMES = ("every", "work", "off", "length", "between")
_LEFT_OUT = frozenset({"rep_growth", "warning", "alternating", "sides"})


def of_piece(piece: Piece, body: Body, nested: bool) -> list[str]:
    facts, kind = piece.facts, piece.facts.kind
    steps = _steps(body)
    said = [field for field in Facts.__struct_fields__ if field not in _LEFT_OUT and getattr(facts, field)]
    ending = "self-paced" if piece.clock.self_paced else "stalls or endless" if piece.clock.open else "ends"
    features = [
        f"a piece: {'inner' if nested else 'outer'}",
        f"fields: {' '.join(said) or 'none'}; {steps}",
        f"ending: {kind}, {ending}, {steps}{', nested' * nested}",
        *(f"field: {kind}, {field}" for field in said),
    ]
    if not piece.clock.open:
        features.append(f"whole time: {kind}, {seconds_bucket(piece.clock.seconds)}")
    if len(spans := [each.seconds for each in body.statements if each.seconds and not is_rest(each)]) > 1:
        features.append(
            f"spread of steps: {'counted' if facts.counted else 'once'}, {bucket(max(spans) / min(spans), _SPREADS)}"
        )
    if facts is NO_FACTS:
        return features
    features += [
        f"time of: {kind} {field}, {seconds_bucket(times[0])}" for field in _TIMES if (times := getattr(facts, field))
    ]
    turns = len(body.turns) or sum(not is_rest(statement) for statement in body.statements)
    if kind in ("stations", "tabata") or body.turns:
        features.append(f"list: {kind}, {body.slots or 'no slots'}, {bucket(turns, _LISTED)}")
    for field in ("stations", "rounds", "sets"):
        if (count := getattr(facts, field)) and turns > 1 and (body.turns or field == "stations"):
            fit = "equal" if count == turns else "other" if count % turns else "multiple"
            features.append(f"count and list: {kind} {field}, {body.slots or 'no slots'}, {fit}")
    for field in _TIMES:
        if len(times := getattr(facts, field)) > 1:
            is_as_counted = facts.rounds in (len(times), len(times) + 1)
            fit = "as counted" if is_as_counted else "other" if facts.counted else "uncounted"
            features.append(f"changing: {field}, {fit}, {'steady' if max(times) <= 4 * min(times) else 'far apart'}")
    if facts.work and facts.off:
        features.append(f"rest to work: {bucket(4 * facts.off[0] / facts.work[0], _QUARTERS)}")
    if facts.total:
        features.append(f"total: {kind}, {_total_fit(piece)}")
    if kind == "intervals":
        features.append(f"intervals: {_interval_fit(facts, turns)}")
    if (facts.between or (facts.off and kind != "intervals")) and not _rests(piece):
        features.append(f"rest left over: {kind}")
    return features


def of_sequence(before: Piece, piece: Piece) -> list[str]:
    """One that lasts as long as the one before may be the same piece, told twice."""
    opening = piece.opening
    lesser = "link" if opening.link else "gap" if opening.gap else "none"
    joint = "heading" if opening.heading is not None else "title" if opening.title else lesser
    features = [f"sequence: {_sort(before)}, {joint}, {_sort(piece)}"]
    if piece.clock.seconds > _SHORTEST_TOLD_TWICE and 0.75 <= before.clock.seconds / piece.clock.seconds <= 1.34:
        lists = ", ".join("list" if each.has_a_list else "no list" for each in (before, piece))
        features.append(f"as long as before: {joint}, {lists}")
    return features


def _sort(piece: Piece) -> str:
    if piece.is_rest or not piece.statements:
        return "rest" if piece.statements else "nothing"
    kind = "self-paced" if piece.clock.self_paced else "steps" if piece.facts.kind in ("plain", "window") else "clock"
    return kind if piece.has_a_list else f"{kind} with no list"


def _total_fit(piece: Piece) -> str:
    """How a stated total compares with the clock, with or without its last rest."""
    total, root = piece.facts.total or 0, Group(piece.line, piece.statements)
    lengths = [seconds for keep in (True, False) if piece.statements and (seconds := length(root, keep))]
    if not lengths:
        return "open"
    if total in (*lengths, piece.clock.seconds):
        return "equal"
    return "near" if 0.75 * total <= lengths[0] <= 1.15 * total else "too long" if lengths[0] > total else "too short"


def _interval_fit(facts: Facts, turns: int) -> str:
    period = facts.period
    span = facts.length[0] if facts.length else None if facts.sets else facts.total
    if not span:
        return "counted" if facts.counted else "endless" if facts.endless or facts.rep_growth else "no end"
    if span <= period:
        return "one"
    if round(span / period, 6) % 1:
        return "cut short"
    if not facts.rounds:
        return "whole"
    return "agree" if any(facts.rounds * each * period == span for each in {1, 2, turns}) else "disagree"


def _steps(body: Body) -> str:
    sorts = {
        "pieces" if not isinstance(each, Step) else "rest" if is_rest(each) else "timed" if each.timed
        else "reps" if is_measured(each) else "names"
        for each in body.statements
    }  # fmt: skip
    if "reps" in sorts:
        sorts.discard("names")
    return " ".join(sorted(sorts)) or "empty"


def _rests(piece: Piece) -> bool:
    statements = list(piece.statements)
    for statement in statements:
        if isinstance(statement, Group):
            statements += statement.children
        elif statement.rest:
            return True
    return False
