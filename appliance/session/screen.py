"""A session's progress as a WorkoutScreen."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct, structs

from appliance.ports.views import Counts, Dial, Outline, Result, Row, State, WorkoutScreen
from appliance.runtime.layers import ClockLayer
from appliance.runtime.readout import Readout, clocks
from appliance.session.progress import Phase, Progress
from appliance.workout.describe import heading, outline, step_row
from appliance.workout.shape import shape
from appliance.workout.statements import Group, Part, Statement, Step

# Parts, rows of a part and lines of its scaling: the whiteboard is sent to the TV whole, at every change.
MOST_OUTLINED = 40


def outlines(parts: tuple[Part, ...]) -> tuple[Outline, ...]:
    """A class as it would stand on the whiteboard."""
    return tuple(
        Outline(
            part.title,
            shape(part),
            tuple(row for _, row in islice(rows_of(part), MOST_OUTLINED)),
            part.scaling[:MOST_OUTLINED],
            part.written is not None,
        )
        for part in parts[:MOST_OUTLINED]
    )


def rows_of(part: Part) -> Iterator[tuple[Statement, Row]]:
    """Without the heading of a part that is one piece, since its clock stands above the list."""
    first, *others = part.statements
    left_out = 1 if not others and _heads_a_clock_or_count(first) else 0
    for depth, statement, text in islice(outline(part.statements), left_out, None):
        if isinstance(statement, Step):
            yield statement, step_row(statement, 0 if part.standard else depth - left_out)
        elif not part.standard:
            yield statement, Row(text, heading=True, depth=depth - left_out)


def _heads_a_clock_or_count(statement: Statement) -> bool:
    return isinstance(statement, Group) and not statement.plain and bool(heading(statement))


class PartRows(Struct, frozen=True):
    """What never changes about a part."""

    part: Part
    movements: tuple[Row, ...]
    index_of: dict[int, int]  # by the id of each statement

    @classmethod
    def of(cls, part: Part) -> "PartRows":
        rows = list(rows_of(part))
        return cls(part, tuple(row for _, row in rows), {id(each): index for index, (each, _) in enumerate(rows)})


class Dials(Struct, frozen=True):
    readout: Readout
    lead_in: ClockLayer | None

    def next_change(self, clock_time: int) -> int:
        return (self.lead_in or self.readout).next_change(clock_time)


class Screens:
    """Works out the words once for each change of the session, and only the dials at each second."""

    def __init__(self, name: str, *, flagged: bool) -> None:
        self._name, self._flagged = name, flagged
        self._part_rows: PartRows | None = None
        self._cached: tuple[WorkoutScreen, Dials | None] | None = None

    def forget(self) -> None:
        self._cached = None

    def next_change(self, progress: Progress, now: int) -> int | None:
        dials = self._composed(progress)[1]
        return progress.origin + dials.next_change(progress.clock_time(now)) if dials else None

    def screen(self, progress: Progress, now: int) -> WorkoutScreen:
        still, dials = self._composed(progress)
        if dials is None:
            return still
        readout, time = dials.readout, progress.clock_time(now)
        if dials.lead_in:
            return structs.replace(still, dial=dials.lead_in.dial(time))
        return structs.replace(
            still,
            dial=readout.clock.dial(time),
            step_dial=readout.step_clock.dial(time) if readout.step_clock else None,
            seconds_left=readout.seconds_left(time),
            heats=readout.heats(time),
            task=readout.task(time),
        )

    def _composed(self, progress: Progress) -> tuple[WorkoutScreen, Dials | None]:
        if self._cached is None:
            self._cached = self._compose(progress)
        return self._cached

    def _compose(self, progress: Progress) -> tuple[WorkoutScreen, Dials | None]:
        position, runtime = progress.position, progress.runtime
        if self._part_rows is None or self._part_rows.part is not position.run:
            self._part_rows = PartRows.of(position.run)
        part_rows = self._part_rows
        result = progress.results[-1] if progress.results and not progress.run_is_on else None
        done = WorkoutScreen(
            State.DONE,
            self._name,
            position.part.title,
            position.index + 1,
            len(position.parts),
            result.clock if result and result.clock and runtime.finished else position.part_clock,
            _final_dial(result),
            movements=part_rows.movements,
            heat=position.heat,
            finishes=result.finishes if result else (),
            result=result,
            flagged=self._flagged,
            scaling=position.part.scaling[:MOST_OUTLINED],
            changed=position.part.written is not None,
        )
        if runtime.finished:
            return done, None
        readout = Readout(runtime)
        on_one_movement = progress.phase is Phase.RUNNING and len(readout.doing) == 1
        still = structs.replace(
            done,
            state=_state(progress, readout),
            summary=progress.clock_in_words(runtime) if progress.begun or position.heat_index else done.summary,
            dial=readout.clock.dial(runtime.now),
            rounds=readout.rounds,
            doing=readout.doing,
            current=part_rows.index_of.get(id(runtime.statement)) if on_one_movement else None,
            up_next=readout.doing if progress.lead_in else readout.up_next,
            seconds_left=readout.seconds_left(runtime.now),
            finishes=progress.marks.finishes(position.heat_number) if progress.unfiled else done.finishes,
        )
        lead_in = clocks(progress.lead_in)[0] if progress.lead_in else None
        return still, Dials(readout, lead_in) if progress.under_way else None


def _state(progress: Progress, readout: Readout) -> State:
    if progress.paused_at is not None:
        return State.PAUSED
    if progress.phase is Phase.RUNNING:
        return State.REST if readout.resting else State.WORK
    return State.LEAD_IN if progress.lead_in else State.WAITING


def _final_dial(result: Result | None) -> Dial:
    return Dial(Counts.UP, result.milliseconds // 1000 if result else 0)
