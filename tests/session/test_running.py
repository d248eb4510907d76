import pytest

from appliance.ports.devices import SECOND
from appliance.ports.views import Cue, Outcome, Result, Split
from appliance.session.commands import Command, Order
from appliance.session.events import RoundsChanged, Sounded, StepBegan
from appliance.session.session import Phase, Session
from appliance.workout.statements import Group, Heats, Repeat, Step, Task, Timing
from tests.session.coach import Coach

TWO_PARTS = "1:00 Ski\n\n2:00 AMRAP\n  4 Dips"


def test_a_lead_in_counts_down_and_the_horn_marks_start_and_finish():
    coach = Coach("1:10 Ski", lead_in=6).run_out()
    assert coach.cues(Cue.COUNT) == [3, 4, 5, 73, 74, 75]
    assert coach.cues(Cue.WARNING) == [66]
    assert coach.times(Sounded, horn=True) == [6, 76]
    assert coach.starts == [6]


def test_next_skips_the_lead_in():
    assert Coach(":40 Ski", lead_in=10).presses("2 next").run_out().ends == [42]


def test_one_instant_has_one_cue():
    coach = Coach("(2) :20 EMOM\n  :10 Ski\n  :10 Rest").run_out()
    cues = [(event.at // SECOND, event.what.cue) for event in coach.events if isinstance(event.what, Sounded)]
    assert len(dict(cues)) == len(cues)
    assert [(at, cue.value) for at, cue in cues if cue is not Cue.COUNT] == [
        (0, "work"),
        (10, "rest"),
        (20, "work"),
        (30, "rest"),
        (40, "finish"),
    ]


def test_the_end_of_the_last_interval_is_heard_also_before_untimed_work():
    assert Coach("(2) 1:00\n  4 Dips\n8 Curls").presses("130 next").cues(Cue.CHANGE) == [120]


def test_the_end_of_a_rest_is_heard_also_before_untimed_work():
    assert Coach("(2)\n  8 Dips\n  :30 Rest").presses("5 next").run_out().cues(Cue.CHANGE) == [35]


def test_an_interval_cuts_slow_work_and_holds_back_quick_work():
    coach = Coach("(3) :45 EMOM\n  4 Dips\n  6 Rows").presses("5 next", "9 next", "20 next", "50 next").run_out()
    assert coach.starts == [0, 5, 45, 50, 90]
    assert coach.times(RoundsChanged) == [45, 90]
    assert coach.ends == [135]


@pytest.mark.parametrize(("keep", "end"), [(False, 100), (True, 120)])
def test_a_final_rest_is_dropped_unless_kept(keep, end):
    assert Coach("(2)\n  :40 Ski\n  :20 Rest", keep_final_rest=keep).run_out().ends == [end]


def test_a_rest_that_was_final_is_run_once_a_round_is_added():
    assert Coach("(2)\n  :40 Ski\n  :20 Rest").presses("70 plus").run_out().starts == [0, 60, 120]


def test_a_part_of_rest_alone_is_run():
    assert Coach("1:30 Rest").run_out().ends == [90]


@pytest.mark.parametrize(("keep", "end"), [(False, 40), (True, 95)])
def test_a_group_of_rests_is_no_work(keep, end):
    rests = Group(3, (Step(4, "Rest", seconds=20, rest=True),), repeat=Repeat(2))
    piece = Group(1, (Step(1, "Ski", seconds=40), Step(2, "Rest", seconds=15, rest=True), rests))
    assert Coach(piece, keep_final_rest=keep).run_out().ends == [end]


def test_a_rest_between_nothing_is_run_so_that_no_loop_is_empty():
    once = Group(2, (Step(3, "Rest", seconds=25, rest=True, between=True),), repeat=Repeat(1))
    coach = Coach(Group(1, (once,), repeat=Repeat(), timing=Timing.AMRAP, seconds=60)).run_out()
    assert (coach.cues(Cue.REST), coach.ends) == ([25, 50], [60])


def test_a_rest_by_ratio_follows_the_work_to_the_nanosecond():
    rounds = Group(1, (Step(1, "Run"), Step(2, "Rest", rest=True, rest_ratio=2)), repeat=Repeat(3))
    assert Coach(rounds).presses("10.25 next", "35.75 next").run_out().starts == [0, 30.75, 45.75]


def test_heats_and_tasks_sound_work_and_leave_the_step_alone():
    piece = Group(1, (Step(1, "Run"),), timing=Timing.FOR_TIME, seconds=100, heats=Heats(2, 20), task=Task(60, "Hop"))
    coach = Coach(piece).run_out()
    assert (coach.cues(Cue.WORK), coach.starts, coach.ends) == ([0, 20, 60], [0], [120])
    assert coach.cues(Cue.CHANGE) == [100]  # the first heat's cap
    assert coach.scores == (Result("", Outcome.CAPPED, 100_000),)


def test_a_pause_loses_no_fraction():
    coach = Coach(":40 Ski", lead_in=5).presses("1.001 go", "3.002 go", "9.999 go", "500 go").run_out()
    assert coach.ends == [537.002]


@pytest.mark.parametrize(("press", "end"), [(20.399, 60), (20.4, 20.4)])
def test_next_is_ignored_just_after_the_clock_moved_on(press, end):
    assert Coach(":20 Ski\n:40 Bike").presses(f"{press} next").run_out().ends == [end]


def test_a_press_dated_just_before_the_last_tick_keeps_its_own_time():
    coach = Coach("1:00 Ski")
    coach.at(5)
    assert coach.presses("4.995 go", "7.995 go").run_out().ends == [63]


def test_the_wall_waits_between_parts_and_next_chooses_any():
    coach = Coach(TWO_PARTS)
    assert (coach.at(500).part_number, coach.session.phase) == (2, Phase.WAITING)
    coach.presses("501 next", "502 go")
    assert coach.at(503).part_number == 1
    assert [result.milliseconds for result in coach.run_out().session.results] == [60_000, 60_000]


def test_a_hold_replaces_its_tap_and_is_dated_from_it_but_heard_at_once():
    coach = Coach("(2) 5 Dips").presses("12.5 next")
    coach.at(13.5)
    coach.press(12.5, "hold next")
    assert coach.scores == (Result("", Outcome.ENDED, 12_500),)
    assert coach.cues(Cue.FINISH) == [13.5]
    coach.press(15, "back")
    assert coach.at(15).rounds.current is None


def test_a_hold_is_dated_from_a_tap_that_did_nothing():
    coach = Coach("*:30 Ski").presses("12.5 next")
    coach.at(13.5)
    assert coach.presses("12.5 hold next").session.results[0].milliseconds == 12_500


def test_a_hold_whose_tap_finished_the_work_changes_nothing_more():
    coach = Coach("30 Dips").presses("50 next")
    coach.at(51)
    assert coach.press(50, "hold next") is None
    assert coach.session.results[0].outcome is Outcome.COMPLETED


def test_a_quit_is_silent_and_files_the_part_as_unfinished():
    coach = Coach("4:00 Ski").presses("70 hold back").run_out()
    assert coach.scores == (Result("", Outcome.UNFINISHED, 70_000),)
    assert coach.cues(Cue.FINISH) == coach.ends == []


@pytest.mark.parametrize(
    ("text", "presses", "result"),
    [
        (
            "1:00 AMRAP\n  4 Dips\n  6 Rows",
            [10, 25, 30, 45, 50],
            Result("", Outcome.COMPLETED, 60_000, 2, 4, True, (25_000, 20_000)),
        ),
        ("1:00 AMRAP\n  4 Dips", [], Result("", Outcome.COMPLETED, 60_000, None, scored_by_rounds=True)),
        ("1:00 AMRAP", [20, 50], Result("", Outcome.COMPLETED, 60_000, 2, 0, True, (20_000, 30_000))),
        ("1:00 For Time\n  (3) 9 Dips", [40], Result("", Outcome.CAPPED, 60_000, 1, splits=(40_000,))),
        ("(2) 9 Dips", [40, 95.5], Result("", Outcome.COMPLETED, 95_500, 2, splits=(40_000, 55_500))),
        ("2:00 AMRAP\n  :30 Row\n  :30 Ski", [], Result("", Outcome.COMPLETED, 120_000, 2, scored_by_rounds=True)),
        ("2:00 AMRAP\n  (2)\n    :30 Row", [], Result("", Outcome.COMPLETED, 120_000, 2, scored_by_rounds=True)),
        ("1:59 AMRAP\n  :30 Row\n  :30 Ski", [], Result("", Outcome.COMPLETED, 119_000, 1, scored_by_rounds=True)),
        ("(4) :30 EMOM\n  2 Dips", [], Result("", Outcome.COMPLETED, 120_000, 4)),
    ],
)
def test_results(text, presses, result):
    assert Coach(text).presses(*(f"{at} next" for at in presses)).run_out().scores == (result,)


def test_marks_read_the_clock_and_stop_nothing():
    coach = Coach("3:00 For Time\n  80 Dips", lead_in=10)
    assert [coach.press(at, "minus") for at in (71.5, 100)] == ["#1 1:01", "#2 1:30"]
    assert coach.run_out().session.results[0].marks == (61_500, 90_000)


def test_a_saved_session_is_restored_to_the_same_screen_and_can_still_undo():
    coach = Coach("(5) :60 EMOM\n  4 Dips\n  6 Rows", lead_in=3).presses("10 next", "20 go", "31.5 go", "80 plus")
    restored = Session.restore(coach.session.saved(), 90 * SECOND)
    assert restored.take_events() == []
    assert restored.screen() == coach.at(90)
    assert restored.handle(Command(Order.BACK, 91 * SECOND)) == "Undone"
    assert restored.screen().rounds.total == 5


def test_a_day_of_intervals_and_pauses_has_no_error():
    coach = Coach("(1440) :60 EMOM\n  1 Dip")
    for hour in range(1, 24):
        coach.presses(f"{hour * 3600 + 0.123456} go", f"{hour * 3600 + 0.623457} go")
    coach.run_out()
    assert len(coach.times(StepBegan)) == 1440
    assert coach.events[-1].at == 86_400 * SECOND + 23 * 500_001_000


def test_stepping_through_a_chipper_files_a_split_for_each_step():
    coach = Coach("For time\n  1000m Ski\n  :30 Rest\n  50 Dips").presses("240 next", "400 next")
    (result,) = coach.session.results
    assert result.steps == (Split("1000m Ski", 240_000), Split("Rest 0:30", 30_000), Split("50 Dips", 130_000))
    assert result.splits == (240_000, 30_000, 130_000)
