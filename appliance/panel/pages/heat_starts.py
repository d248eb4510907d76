"""Changing heats that were written as a list of start times."""

from collections.abc import Callable
from itertools import accumulate, pairwise

from msgspec import structs

from appliance.panel.knobs import ANY_LENGTH, Knob, heats_knob, time_knob
from appliance.panel.pages.page import Destination, Editor
from appliance.panel.wall import Wall
from appliance.workout.statements import Group, Heats, Part, Statement
from appliance.workout.values import with_clock

FEWEST_HEATS = 2  # in a list of starts


class ChangeStarts(Editor):
    """The number of heats, and how long after the one before each starts. So a delay moves all the later ones."""

    def __init__(
        self, wall: Wall, part: Part, heats: Heats, heat_due: int, take: Callable[[Part | None, str], Destination]
    ) -> None:
        gaps = [later - start for start, later in pairwise(heats.starts)]
        knobs = [heats_knob(heats.count, least=max(heat_due, FEWEST_HEATS))]
        knobs += [_gap_knob(number, gap) for number, gap in enumerate(gaps, 2)]
        super().__init__(wall, "Heat starts", knobs, [heats.count, *gaps])
        self._part, self._heats, self._take = part, heats, take
        self._every_knob = knobs

    def changed(self) -> None:
        """An added heat follows as the last one did."""
        count = self.values[0]
        if count > len(self._every_knob):
            self._every_knob.append(_gap_knob(count, self._every_knob[-1].factory))
        self.knobs = self._every_knob[:count]
        self.values = self.values[:count] + [knob.factory for knob in self.knobs[len(self.values) :]]

    def accept(self) -> Destination:
        count, *gaps = self.values
        heats = structs.replace(self._heats, count=count, starts=tuple(accumulate(gaps, initial=0)))
        changed = with_clock(self._part, _with_heats(self._part.statements, heats), self._part.warning)
        return self._take(changed, self.changes_text())


def _gap_knob(number: int, seconds: int) -> Knob:
    return time_knob(f"H{number - 1} to H{number}", seconds, ANY_LENGTH)


def _with_heats(statements: tuple[Statement, ...], heats: Heats) -> tuple[Statement, ...]:
    return tuple(
        structs.replace(each, heats=heats if each.heats else None, children=_with_heats(each.children, heats))
        if isinstance(each, Group)
        else each
        for each in statements
    )
