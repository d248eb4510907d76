"""Facts that were read, but that the clock built from them neither depends on nor bears out."""

from collections.abc import Iterator

from msgspec import structs

from appliance.workout.length import length
from appliance.workout.reading.building.contents import Contents, Piece
from appliance.workout.reading.building.pieces import build
from appliance.workout.reading.building.sequence import is_rest
from appliance.workout.reading.candidates.mentions import COUNT_ROLES
from appliance.workout.reading.candidates.roles import NO_FACTS
from appliance.workout.statements import Group, groups_in

_SPANS = ("every", "work", "off", "between", "between_sets", "round_cap", "growth")
_WHOLES = ("length", "total", "cap")
OF_HEATS = ("heats", "apart", "transition", "heat_start")
_ROUNDED = 1.15  # a clock may run this much over a stated total


def lost_fields(contents: Contents, piece: Piece) -> Iterator[str]:
    """Each is found by building the piece again without it, so this holds for every kind of clock."""
    for field in (*_WHOLES, *_SPANS, *COUNT_ROLES, *OF_HEATS):
        if getattr(contents.facts, field) and not _is_borne_out(field, piece):
            without = structs.replace(contents.facts, **{field: getattr(NO_FACTS, field)})
            if build(structs.replace(contents, facts=without))[0].statements == piece.statements:
                yield field


def _is_borne_out(field: str, piece: Piece) -> bool:
    """As a total that equals its sum is, or a count that equals its list."""
    facts = piece.facts
    stated = getattr(facts, field)
    value = stated[0] if isinstance(stated, tuple) else stated
    groups = list(groups_in((Group(piece.line, piece.statements),)))
    if field in OF_HEATS:
        return any(group.heats for group in groups)
    if field in COUNT_ROLES:
        counts = [group.repeat.count for group in groups if group.repeat]
        counts += [sum(not is_rest(child) for child in group.children) for group in groups]
        return any(count and count % value == 0 for count in counts)
    if field == "off" and facts.kind == "intervals" and facts.work:
        return bool(facts.work[0] + value == facts.period)
    if field in _WHOLES and (own := length(groups[0], keep_final_rest=False)):
        return bool(own <= value * _ROUNDED if field == "total" else own <= value)
    return any(child.seconds == value for group in groups for child in group.children)
