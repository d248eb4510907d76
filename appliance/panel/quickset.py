"""The timers that are set by button. Each builds its statements, round the movements of a part if it is given one."""

from collections.abc import Callable, Sequence

from msgspec import Struct, structs

from appliance.panel.knobs import ANY_LENGTH, COUNTS, MINUTES, SECONDS, Knob, rounds_knob, time_knob, time_or_none
from appliance.panel.memory import Remembered
from appliance.runtime.jit import lets_heats_overlap
from appliance.workout.length import heats_in_turn
from appliance.workout.movements import movements_of
from appliance.workout.statements import Group, Part, Repeat, Statement, Step, Timing, Workout
from appliance.workout.values import with_clock

Work = tuple[Statement, ...]  # movements with no clock; none for a timer by itself

USUAL = -1


def _warning_text(seconds: int) -> str:
    return "Usual" if seconds == USUAL else time_or_none(seconds)


WARNING = Knob("Warning", (0, USUAL, 5, 10, 15, 20, 30, 60), USUAL, _warning_text)


class Timer(Struct, frozen=True):
    name: str
    knobs: tuple[Knob, ...]
    build: Callable[..., Statement]  # from the work, and the values of the knobs but the warning

    def values(self, held: Remembered) -> list[int]:
        return self.fitted(held.timers.get(self.name, ()))

    def fitted(self, remembered: Sequence[int]) -> list[int]:
        """The factory's value stands for any that is missing or no longer fits."""
        given = dict(enumerate(remembered))
        return [given[at] if given.get(at) in knob.stops else knob.factory for at, knob in enumerate(self.knobs)]

    def reminder(self, values: Sequence[int]) -> tuple[str, ...]:
        return tuple(f"{knob.label} {knob.text(value)}" for knob, value in zip(self.knobs, values, strict=True))

    def workout(self, values: Sequence[int]) -> Workout | None:
        """None where the values come to more than a clock can run."""
        part = self.clock_for(Part("", ()), values)
        return Workout(self.name, (structs.replace(part, written=None),), source="") if part else None

    def clock_for(self, part: Part, values: Sequence[int]) -> Part | None:
        """The part with this clock in place of its own."""
        numbers, warning = (values[:-1], values[-1]) if WARNING in self.knobs else (values, USUAL)
        statement = self.build(movements_of((part.written or part).statements), *numbers)
        if heats := part.heats:
            piece = structs.replace(statement if isinstance(statement, Group) else Group(1, (statement,)), heats=heats)
            if lets_heats_overlap(piece) or heats_in_turn(Part("", (piece,)), keep_final_rest=False):
                statement = piece
        return with_clock(part, (statement,), None if warning == USUAL else warning)


def _timed(work: Work, seconds: int, label: str) -> Statement:
    if len(work) == 1 and isinstance(work[0], Step):
        return structs.replace(work[0], seconds=seconds)
    return Group(1, work, timing=Timing.INTERVAL, seconds=seconds) if work else Step(1, label, seconds=seconds)


def _rest(seconds: int) -> Work:
    return (Step(1, "Rest", seconds=seconds, rest=True),) if seconds else ()


def _amrap(work: Work, seconds: int) -> Statement:
    return Group(1, work, repeat=Repeat(), timing=Timing.AMRAP, seconds=seconds)


def _for_time(work: Work, cap: int = 0) -> Statement:
    piece = work[0] if len(work) == 1 and isinstance(work[0], Group) else Group(1, work)
    return structs.replace(piece, timing=Timing.FOR_TIME, seconds=cap or None)


def _every(work: Work, seconds: int, rounds: int) -> Statement:
    return Group(1, work, repeat=Repeat(rounds), timing=Timing.INTERVAL, seconds=seconds)


def _intervals(work: Work, seconds: int, rest: int, rounds: int, label: str = "Work") -> Statement:
    return Group(1, (_timed(work, seconds, label), *_rest(rest)), repeat=Repeat(rounds or None))


def _stations(work: Work, stations: int, seconds: int, move: int, rounds: int, rest: int) -> Statement:
    steps: list[Statement] = []
    for index in range(stations):
        steps.append(_timed(work[index : index + 1], seconds, f"Station {index + 1}"))
        steps += _rest(move if index < stations - 1 else rest or move)
    return Group(1, tuple(steps), repeat=Repeat(rounds))


def _rest_knob(factory: int, label: str = "Rest") -> Knob:
    return time_knob(label, factory, (0, *SECONDS))


STOPWATCH = Timer("Stopwatch", (), _for_time)
TIMERS = (
    Timer("AMRAP", (time_knob("Time", 600, MINUTES),), _amrap),
    Timer("For time", (time_knob("Cap", 1200, (0, *MINUTES)),), _for_time),
    Timer("Every", (time_knob("Every", 120), rounds_knob(5)), _every),
    Timer("EMOM", (Knob("Minutes", COUNTS, 10),), lambda work, minutes: _every(work, 60, minutes)),
    Timer(
        "Tabata",
        (rounds_knob(8), time_knob("Work", 20), _rest_knob(10)),
        lambda work, rounds, seconds, rest: _intervals(work, seconds, rest, rounds),
    ),
    Timer("Work/rest", (time_knob("Work", 40), _rest_knob(20), rounds_knob(10, endless=True), WARNING), _intervals),
    Timer(
        "Stations",
        (
            Knob("Stations", range(2, 31), 5),
            time_knob("Work", 45),
            _rest_knob(15, "Move"),
            rounds_knob(3),
            _rest_knob(60),
        ),
        _stations,
    ),
    Timer(
        "Boxing",
        (rounds_knob(12, endless=True), time_knob("Round", 180), _rest_knob(60), WARNING),
        lambda work, rounds, seconds, rest: _intervals(work, seconds, rest, rounds, "Box"),
    ),
    Timer("Countdown", (time_knob("Time", 300, ANY_LENGTH),), lambda work, seconds: _timed(work, seconds, "Work")),
    STOPWATCH,
)
