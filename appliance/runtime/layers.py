"""What display behaviors emit. A block holds its latest layer of each type until it is popped.

A layer says how a clock runs, not what it reads, so the seconds go by with no work in the runtime.
"""

from msgspec import Struct

from appliance.ports.devices import SECOND
from appliance.ports.views import Counts, Dial
from appliance.workout.statements import Group, Step, Task


def _rounded_up(nanoseconds: int) -> int:
    """To whole seconds."""
    return (nanoseconds + SECOND - 1) // SECOND


class ClockLayer(Struct, frozen=True):
    counts: Counts
    started: int = 0
    length: int | None = None
    yields: bool = False  # a timed step inside it takes the big digits
    of_step: bool = False

    def dial(self, now: int) -> Dial:
        span = None if self.length is None else _rounded_up(self.length)
        if self.counts is Counts.NOTHING:
            return Dial(self.counts)
        if self.counts is Counts.DOWN:
            return Dial(self.counts, max(0, _rounded_up(self._zero - now)), span)
        elapsed = (now - self.started) // SECOND
        return Dial(self.counts, elapsed if span is None else min(elapsed, span), span)

    def runs_at(self, now: int) -> bool:
        return self.started <= now and (self.length is None or now <= self.started + self.length)

    def next_change(self, now: int) -> int:
        return now + SECOND - (now - self._zero) % SECOND

    @property
    def _zero(self) -> int:
        """The time at which it reads 0:00."""
        return self.started + (self.length or 0) if self.counts is Counts.DOWN else self.started


class RoundsLayer(Struct, frozen=True):
    current: int
    total: int | None
    changed: bool
    self_paced: bool
    tally: bool


class MovementLayer(Struct, frozen=True):
    step: Step  # with what it inherits


class WorkLayer(Struct, frozen=True):
    """How far a group has come in its current pass, and what its steps inherit."""

    group: Group
    due: int  # the index of the child that is on
    reps: int | None
    load: str | None


class RemainderLayer(Struct, frozen=True):
    """Whether an interval's work is done before its time."""

    resting: bool


class HeatsLayer(Struct, frozen=True):
    """Of heats that overlap."""

    starts: tuple[int, ...]  # counted from the first


class TaskLayer(Struct, frozen=True):
    task: Task


Layer = ClockLayer | RoundsLayer | MovementLayer | WorkLayer | RemainderLayer | HeatsLayer | TaskLayer
