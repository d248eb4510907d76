"""Which run of a workout is on the wall: a part and, where its heats follow one another, a heat."""

from msgspec import Struct, structs

from appliance.ports.devices import SECOND
from appliance.ports.views import Heat
from appliance.runtime.jit import compile_part, lets_heats_overlap
from appliance.runtime.runtime import Runtime
from appliance.settings import WorkoutSettings
from appliance.workout.length import heats_in_turn
from appliance.workout.shape import shape
from appliance.workout.statements import Heats, Part, groups_in


class Position(Struct, frozen=True):
    parts: tuple[Part, ...]  # as the coach has changed them
    rules: WorkoutSettings
    index: int
    heats: Heats | None  # only if they follow one another
    run: Part  # the part, or one heat of it
    part_clock: str  # in words
    run_clock: str
    heat_index: int = 0

    @classmethod
    def of(cls, parts: tuple[Part, ...], rules: WorkoutSettings, index: int = 0, heat_index: int = 0) -> "Position":
        """Heats that a change makes longer than their slots stay in turn, if one has run or they cannot overlap."""
        part = parts[index]
        may_overlap = heat_index == 0 and any(lets_heats_overlap(g) for g in groups_in(part.statements) if g.heats)
        heats = heats_in_turn(part, rules.keep_final_rest) if may_overlap else part.heats
        clock = shape(part)
        if heats is None:
            return cls(parts, rules, index, None, part, clock, clock)
        run = part.one_heat
        return cls(parts, rules, index, heats, run, clock, shape(run), min(heat_index, heats.count - 1))

    @property
    def part(self) -> Part:
        return self.parts[self.index]

    @property
    def heat(self) -> Heat | None:
        return Heat(self.heat_index + 1, self.heats.count) if self.heats else None

    @property
    def heat_number(self) -> int | None:
        return self.heat_index + 1 if self.heats else None

    @property
    def heat_follows(self) -> bool:
        return self.heats is not None and self.heat_index + 1 < self.heats.count

    @property
    def is_last(self) -> bool:
        return self.index == len(self.parts) - 1 and not self.heat_follows

    @property
    def is_the_only_one(self) -> bool:
        return len(self.parts) == 1 and self.heats is None

    def following(self) -> "Position":
        """After the last comes the first."""
        if self.heat_follows:
            return structs.replace(self, heat_index=self.heat_index + 1)
        return self.at((self.index + 1) % len(self.parts))

    def at(self, index: int) -> "Position":
        return Position.of(self.parts, self.rules, index)

    def with_part(self, part: Part) -> "Position":
        parts = (*self.parts[: self.index], part, *self.parts[self.index + 1 :])
        return Position.of(parts, self.rules, self.index, self.heat_index)

    def ready(self) -> Runtime:
        return Runtime(compile_part(self.run), self.rules.keep_final_rest)

    def gap(self) -> int | None:
        """To this heat's start from the one before's start or, if they are not scheduled, its end. None is a wait."""
        if self.heats is None or self.heat_index == 0:
            return None
        if not self.heats.scheduled:
            return self.heats.transition * SECOND or None
        return (self.heats.offsets[self.heat_index] - self.heats.offsets[self.heat_index - 1]) * SECOND

    def changeover(self, took: int) -> int | None:
        """The countdown to this heat from the end of the one before, which `took` so long. None is a wait for GO."""
        gap = self.gap()
        if gap is None or not (self.heats and self.heats.scheduled):
            return gap
        return gap - took if gap >= took else self.rules.lead_in * SECOND  # the coach lengthened it past its slot
