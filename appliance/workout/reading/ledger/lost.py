"""Facts that were read, but that the clock built from them neither depends on nor bears out."""

from collections.abc import Iterator

from msgspec import structs

from appliance.workout.reading.building.contents import Contents, Piece
from appliance.workout.reading.building.pieces import build
from appliance.workout.reading.building.sequence import is_rest
from appliance.workout.reading.candidates.mentions import COUNT_ROLES
from appliance.workout.statements import Group, Timing, groups_in

_SPANS = ("every", "work", "off", "between", "between_sets", "round_cap", "growth")
_WHOLES = ("length", "total", "cap")
OF_HEATS = ("heats", "apart", "transition", "heat_start")
_OVERRUN = 1.15  # a clock may run this much over a stated total


def lost_fields(contents: Contents, piece: Piece) -> Iterator[str]:
    """The piece is built again with each value doubled in turn, so this holds for every kind of clock."""
    groups = list(groups_in((Group(piece.line, piece.statements),)))
    for field in (*_WHOLES, *_SPANS, *COUNT_ROLES, *OF_HEATS):
        if (stated := getattr(contents.facts, field)) and not _is_borne_out(field, piece, groups):
            doubled = tuple(2 * value for value in stated) if isinstance(stated, tuple) else 2 * stated
            facts = structs.replace(contents.facts, **{field: doubled})
            if build(structs.replace(contents, facts=facts))[0].statements == piece.statements:
                yield field


def _is_borne_out(field: str, piece: Piece, groups: list[Group]) -> bool:
    """As a total that equals its sum is, or a count that equals its list."""
    facts = piece.facts
    stated = getattr(facts, field)
    value = stated[0] if isinstance(stated, tuple) else stated
    if field in OF_HEATS:
        return any(group.heats for group in groups)
    if field in COUNT_ROLES:
        counts = [group.repeat.count for group in groups if group.repeat]
        counts += [sum(not is_rest(child) for child in group.children) for group in groups]
        return any(count and count % value == 0 for count in counts)
    if field == "off" and facts.kind == "intervals" and facts.work:
        return bool(facts.work[0] + value == facts.period)
    if field == "cap" and (caps := [group.seconds for group in groups[1:2] if group.timing is Timing.FOR_TIME]):
        return bool(caps == [value])
    if field in _WHOLES and (own := piece.length_without_final_rest):
        return bool(own <= value * _OVERRUN if field == "total" else own <= value)
    return any(child.seconds == value for group in groups for child in group.children)
