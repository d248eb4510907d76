"""A part's clock in words, its values, and its movements without the clock."""

import random

import pytest

from appliance.panel.quickset import TIMERS
from appliance.runtime.jit import compile_part
from appliance.runtime.runtime import Runtime
from appliance.workout.describe import outline
from appliance.workout.movements import movements_of
from appliance.workout.shape import changes_text, shape
from appliance.workout.statements import Group, Heats, Part, Repeat, Step, Task, Timing
from appliance.workout.values import values_of, with_values
from tests.random_workouts import random_workout

DIPS = Step(1, "Dips", 10)


def work(seconds, label="Row"):
    return Step(1, label, seconds=seconds)


def rest(seconds):
    return Step(1, "Rest", seconds=seconds, rest=True)


def rounds(count, *children, **fields):
    return Group(1, children, repeat=Repeat(count), **fields)


def amrap(seconds, **fields):
    return rounds(None, DIPS, timing=Timing.AMRAP, seconds=seconds, **fields)


STATIONS = rounds(3, work(45), rest(15), work(45, "Ski"), rest(15), work(45, "Bike"), rest(60))


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ((DIPS, DIPS), "For time"),
        ((work(300),), "5:00 Row"),
        ((rounds(5, work(180), rest(60)),), "5 x 3:00/1:00"),
        ((rounds(None, work(360), rest(60)),), "6:00/1:00, no end"),
        ((STATIONS,), "3 x (3 x 0:45/0:15, rest 1:00)"),
        ((rounds(2, rounds(8, work(20), rest(10)), rest(120)),), "2 x (8 x 0:20/0:10, rest 2:00)"),
        ((amrap(300), rest(120), amrap(240)), "AMRAP 5:00, rest 2:00, AMRAP 4:00"),
        ((DIPS, amrap(300)), "Untimed work, then AMRAP 5:00"),
        ((work(120), DIPS), "2:00, then untimed work"),
        ((DIPS, rest(90)), "Untimed work, rest 1:30"),
        ((DIPS, rest(30)) * 4, "4 x (untimed work, rest 0:30)"),
        ((amrap(240), rest(60)) * 2 + (amrap(240),), "3 x (AMRAP 4:00, rest 1:00)"),
        ((amrap(240), rest(60)) * 2 + (amrap(240), work(30)), "2 x (AMRAP 4:00, rest 1:00), AMRAP 4:00, 0:30"),
        ((rounds(8, work(20), rest(10)),) * 12, "12 x (8 x 0:20/0:10)"),
        (tuple(rounds(count, DIPS) for count in range(2, 14)), ", ".join(f"{n} rounds" for n in range(2, 10)) + "..."),
        ((rounds(4, *(DIPS, rest(45)) * 3),), "4 rounds (3 rests of 0:45)"),
        ((Group(1, (Step(1, "Squat"),), repeat=Repeat(1, (5,))),) * 3, "3 x 5"),
        ((rounds(1, work(60), work(60)),), "2 x 1:00"),
        ((amrap(300), Group(1, (DIPS,), timing=Timing.FOR_TIME)), "AMRAP 5:00, then for time"),
        ((rounds(5, rounds(None, DIPS), timing=Timing.INTERVAL, seconds=120),), "Every 2:00 x 5"),
        ((rounds(5, DIPS, rest(90)),), "5 rounds (rest 1:30)"),
        ((rounds(12, DIPS, DIPS, DIPS, timing=Timing.INTERVAL, seconds=60, rotates=True),), "EMOM 12 (3 in turn)"),
        ((rounds(2, Group(1, (work(60), rest(30))), work(45), rotates=True),), "2 rounds (1:00/0:30, 0:45)"),
        ((amrap(600, task=Task(60, "5 Burpees")),), "AMRAP 10:00, 5 Burpees every 1:00"),
        ((amrap(600, heats=Heats(3, transition=120)),), "AMRAP 10:00, 3 heats, 2:00 between"),
    ],
)
def test_the_whole_clock_in_one_line(statements, words):
    assert shape(Part("", statements)) == words


def test_stations_of_one_length_change_together_and_a_rest_can_be_taken_out():
    part = Part("B. Circuit", (STATIONS,))
    values = values_of(part)
    assert [(value.label, value.amount) for value in values] == [
        ("Rounds", 3),
        ("Work", 45),
        ("Rest", 15),
        ("Rest 2", 60),
    ]
    changed = with_values(part, dict(zip(values, (2, 30, 0, 60), strict=True)))
    assert changes_text((changed,)) == (
        "B. Circuit: 3 x (3 x 0:45/0:15, rest 1:00) was changed to 2 x (3 x 0:30, rest 1:00)",
    )


def test_a_value_that_is_changed_back_leaves_the_part_as_written():
    part = Part("", (amrap(600),))
    longer = with_values(part, {values_of(part)[0]: 720})
    assert with_values(longer, {values_of(longer)[0]: 600}) is part


@pytest.mark.parametrize(
    ("statement", "rows"),
    [
        (STATIONS, ["Row", "Ski", "Bike"]),
        (rounds(5, DIPS, work(30, "Plank"), rest(60)), ["5 rounds", "10 Dips", "0:30 Plank"]),
        (rounds(10, DIPS, timing=Timing.INTERVAL, seconds=60), ["10 Dips"]),
        (Group(1, (Step(1, "Dips"),), repeat=Repeat(2, (9, 6)), timing=Timing.FOR_TIME, seconds=60), ["9-6", "Dips"]),
    ],
)
def test_the_movements_without_their_clock(statement, rows):
    assert [text for _, _, text in outline(movements_of((statement,)))] == rows


def test_any_value_at_its_least_and_any_other_clock_leave_a_part_that_runs():
    rng = random.Random(5)
    for _ in range(60):
        part, timer = random_workout(rng).parts[0], rng.choice(TIMERS)
        least = {value: 0 if value.kind.name in ("CAP", "REST", "ROUNDS") else 1 for value in values_of(part)}
        for changed in (with_values(part, least), timer.clock_for(part, timer.fitted(()))):
            runtime = Runtime(compile_part(changed))
            for _ in range(20):
                if runtime.stack and not runtime.press_next() and (deadline := runtime.next_deadline()):
                    runtime.tick(deadline)
            assert shape(changed)
            assert changed.written in (None, part)


@pytest.mark.parametrize("name", ["AMRAP", "Tabata", "Countdown"])
def test_another_clock_keeps_the_heats(name):
    timer, heats = next(timer for timer in TIMERS if timer.name == name), Heats(3, apart=900)
    assert timer.clock_for(Part("", (amrap(600, heats=heats),)), timer.fitted(())).heats == heats
