"""The loop coordinator's four scenarios, and the rules of who may do what."""

import random
from collections import defaultdict
from datetime import datetime

import pytest

from appliance.runtime import actions, behaviors
from appliance.runtime.actions import Behavior
from appliance.runtime.behaviors.children import LoopCoordinator, Mode
from appliance.runtime.behaviors.rounds import RoundCounter
from appliance.runtime.events import RoundsComplete, Sounded, TimerComplete
from appliance.runtime.jit import compile_part
from appliance.runtime.memory import Memory, RoundState
from appliance.runtime.runtime import Runtime
from appliance.session.idle import idle_dial
from appliance.session.session import Session
from appliance.settings import WorkoutSettings
from appliance.workout.reader import read_text
from appliance.workout.statements import Group, Part, Repeat, Step, Timing
from tests.random_workouts import random_presses, random_workout
from tests.runtime.behaviors.alone import S
from tests.session.coach import Coach


def runtime_of(text):
    return Runtime(compile_part(read_text(text, "Test")[0].parts[0]))


def test_children_loop_into_the_next_round():
    runtime = runtime_of("(21-15-9) Deadlifts, Dips")
    rounds = runtime.stack[-2]
    runtime.press_next()
    assert runtime.current_step().text == "21 Dips"
    runtime.press_next()
    assert runtime.current_step().text == "15 Deadlifts"
    assert rounds.memory[RoundState].current == 2


def test_the_last_round_completes_the_block_and_releases_its_memory():
    runtime = runtime_of("(21-15-9) Deadlifts, Dips")
    rounds = runtime.stack[-2]
    assert all(runtime.press_next() for _ in range(6))
    assert RoundsComplete(3) in runtime.take_announcements()
    assert runtime.stack == []
    assert len(rounds.memory) == len(rounds.shown) == 0


def test_an_expired_timer_stops_the_loop():
    runtime = runtime_of("(21-15-9) 20:00 AMRAP Deadlifts, Dips")
    runtime.signal(runtime.stack[-2], TimerComplete())
    assert not runtime.press_next()
    assert runtime.stack == []


def test_at_a_tie_the_outer_block_goes_first_so_no_step_begins_as_the_cap_falls():
    runtime = runtime_of("1:00 For Time\n  (3)\n    :30 Row")
    runtime.tick(30 * S)
    runtime.take_announcements()
    runtime.tick(60 * S)
    assert runtime.finished
    assert all(isinstance(news, Sounded) for news in runtime.take_announcements())


def test_a_coordinator_without_children_returns_no_actions():
    assert LoopCoordinator((), Mode.ROUNDS).on_next(Memory(), 0) == ()


def test_only_the_current_child_is_compiled():
    assert len(runtime_of("(10000)\n  5 Dips\n  5 Rows").stack) == 3


def test_a_copy_does_not_move_with_the_original():
    runtime = runtime_of("(2) 5 Dips, 7 Rows")
    twin = runtime.copy()
    runtime.press_next()
    assert (twin.current_step().label, runtime.current_step().label) == ("Dips", "Rows")


def test_thousands_of_dropped_rests_do_not_recurse():
    rests = (Step(2, "Rest", seconds=5, rest=True),) * 3000
    runtime = Runtime(compile_part(Part("", (Group(1, (Step(1, "Row"), *rests)),))))
    runtime.press_next()
    assert runtime.stack == []


NO_TIME = Step(2, "Rest", rest=True, rest_ratio=1)  # as long as the work before it, of which there is none


@pytest.mark.parametrize(
    "group",
    [
        Group(1, (NO_TIME,), repeat=Repeat()),
        Group(1, (NO_TIME, NO_TIME), repeat=Repeat(), rotates=True),
        Group(1, (Group(2, (NO_TIME,)),), repeat=Repeat()),
        Group(1, (Group(2, (Group(3, (NO_TIME,), repeat=Repeat(10_000)),), repeat=Repeat(10_000)),), repeat=Repeat()),
        Group(1, repeat=Repeat(), timing=Timing.INTERVAL, seconds=0),
    ],
)
def test_rounds_that_take_no_time_wait_for_next(group):
    runtime = Runtime(compile_part(Part("", (group,))))
    assert (runtime.next_deadline(), runtime.current_step().text) == (None, "Work")
    assert runtime.press_next()
    assert runtime.current_step().text == "Work"


def test_an_amrap_of_rounds_that_take_no_time_runs_its_time():
    coach = Coach(Group(1, (NO_TIME,), repeat=Repeat(), timing=Timing.AMRAP, seconds=300))
    assert (coach.at(100).dial.seconds, coach.run_out().ends) == (200, [300])


MAY_EMIT = {
    "timers": {actions.Signal},
    "children": {actions.CompileAndPush, actions.CutChildren},
    "rounds": {actions.Signal},
    "repeaters": {actions.Pop, actions.Swap},
    "completion": {actions.Pop},
    "reports": {actions.Announce, actions.AnnounceStep, actions.TrackRound, actions.TrackMetric},
    "display": {actions.Show},
    "sound": {actions.PlaySound},
}


def catalog(base=Behavior):
    """The behaviors that are not mere bases of others."""
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith(behaviors.__name__)]
    return {leaf for kind in kinds for leaf in catalog(kind)} if kinds else {base}


@pytest.fixture
def emitted(monkeypatch):
    """The kinds of action that each behavior returns over many random workouts."""
    seen = defaultdict(set)

    def watch(kind, name):
        hook = getattr(kind, name)

        def watched(self, *arguments):
            returned = hook(self, *arguments)
            seen[kind].update(map(type, returned))
            return returned

        monkeypatch.setattr(kind, name, watched)

    for kind in catalog():
        for name in ("on_push", "on_next", "on_event", "on_pop"):
            watch(kind, name)
    rng = random.Random(2)
    for _ in range(60):
        session = Session(random_workout(rng), WorkoutSettings(lead_in=1))
        for press in random_presses(rng, 30):
            session.handle(press)
    return seen


def test_each_concern_emits_only_its_own_actions_and_every_behavior_has_a_place(emitted):
    idle_dial(None)
    idle_dial(datetime(2030, 1, 1))
    by_concern = defaultdict(set)
    for kind, kinds_of_action in emitted.items():
        by_concern[kind.__module__.rpartition(".")[2]] |= kinds_of_action
    assert by_concern == MAY_EMIT
    assert set(emitted) == catalog()


def test_every_group_has_exactly_one_round_counter():
    rng, groups = random.Random(3), 0
    for _ in range(100):
        for block in Runtime(compile_part(random_workout(rng).parts[0])).stack:
            is_group = isinstance(block.statement, Group)
            groups += is_group
            assert sum(isinstance(behavior, RoundCounter) for behavior in block.behaviors) == is_group
    assert groups > 100
