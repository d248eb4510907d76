import pytest

from appliance.ports.devices import SECOND
from appliance.ports.views import Counts, Cue, Dial, Finish, Heat, Outcome, State
from appliance.session.commands import Command, Order
from appliance.session.events import Sounded
from appliance.session.session import Phase
from appliance.workout.length import part_length
from appliance.workout.statements import Group, Heats, Part, Repeat, Step, Timing
from tests.session.coach import Coach


def event(heats, cap=720):
    return Part("Event", (Group(1, (Step(2, "Burpees", 100),), timing=Timing.FOR_TIME, seconds=cap, heats=heats),))


@pytest.mark.parametrize(
    ("heats", "starts"),
    [
        (Heats(3, apart=900), [0, 900, 1800]),
        (Heats(3, transition=120), [0, 840, 1680]),
        (Heats(3, starts=(0, 800, 2000)), [0, 800, 2000]),
    ],
)
def test_each_heat_in_turn_has_its_lead_in_horn_warning_and_result(heats, starts):
    coach = Coach(event(heats), lead_in=10).run_out()
    assert coach.times(Sounded, horn=True) == [10 + start + after for start in starts for after in (0, 720)]
    assert {start + after for start in starts for after in (7, 8, 9, 729)} <= set(coach.cues(Cue.COUNT))
    assert {start + 720 for start in starts} <= set(coach.cues(Cue.WARNING))
    assert [(result.heat, result.milliseconds) for result in coach.session.results] == [(n, 720_000) for n in (1, 2, 3)]
    assert coach.ends == [10 + part_length(event(heats), False)]


def test_heat_two_shows_and_files_its_own_time():
    coach = Coach(event(Heats(3, apart=900))).presses("500 minus")
    between = coach.at(800)
    assert (between.state, between.dial.seconds, between.heat) == (State.LEAD_IN, 100, Heat(2, 3))
    assert between.finishes == (Finish(1, 1, 500_000),)
    assert coach.press(900 + 452, "minus") == "#1 7:32"
    assert coach.at(900 + 468).dial == Dial(Counts.UP, 468, 720)
    assert coach.run_out().session.results[1].finishes == (Finish(2, 1, 452_000),)


@pytest.mark.parametrize(("heats", "second"), [(Heats(2, apart=900), 900), (Heats(2, transition=120), 420)])
def test_a_heat_that_ends_early_moves_the_next_only_if_it_follows_by_a_transition(heats, second):
    assert Coach(event(heats)).presses("300 next").run_out().starts == [0, second]


def test_heats_with_no_times_wait_for_go_and_any_can_be_chosen():
    coach = Coach(event(Heats(3), cap=None)).presses("300 next")
    assert (coach.at(999).state, coach.at(999).heat) == (State.WAITING, Heat(2, 3))
    coach.presses("1000 next", "1001 go", "1100 next")
    assert (coach.session.phase, [result.heat for result in coach.session.results]) == (Phase.DONE, [1, 3])


@pytest.mark.parametrize(
    ("presses", "second"),
    [
        (["800 next"], 800),
        (["800 plus"], 930),
        (["800 go", "850 go"], 950),
        (["800 back"], 900),
        (["300 hold next", "305 back"], 900),
        ([f"{at} plus" for at in range(1, 9)], 960),
    ],
)
def test_the_countdown_to_the_next_heat(presses, second):
    assert Coach(event(Heats(2, apart=900))).presses(*presses).run_out().starts[-1] == second


def test_a_hold_whose_tap_finished_a_heat_does_not_skip_the_next():
    coach = Coach(event(Heats(2, apart=900))).presses("300 next")
    coach.at(301)
    coach.press(300, "hold next")
    assert [result.outcome for result in coach.run_out().session.results] == [Outcome.COMPLETED, Outcome.CAPPED]


def test_where_heats_overlap_a_mark_is_on_a_heat_s_own_clock_and_can_be_moved():
    coach = Coach(event(Heats(3, apart=120)))
    assert coach.press(400, "minus") == "H1 #1 6:40"
    assert coach.press(500, "minus") == "H1 #2 8:20"
    assert coach.session.handle(Command(Order.MINUS, 501 * SECOND, repeated=True)) == "H2 #1 6:20"
    assert coach.press(510, "minus") == "H2 #2 6:30"
    assert coach.press(900, "minus") == "H3 #1 11:00"
    assert coach.order(901, Order.MOVE_MARK, 3) is None  # the others' time was out
    assert coach.order(2000, Order.MOVE_MARK, 2) == "H3 #1 4:30"
    assert coach.session.results[0].finishes == (
        Finish(1, 1, 400_000),
        Finish(2, 1, 380_000),
        Finish(3, 1, 270_000),
        Finish(3, 2, 660_000),
    )


def test_uneven_starts_that_overlap_sound_at_their_times():
    coach = Coach(event(Heats(3, starts=(0, 60, 300)))).run_out()
    assert (coach.cues(Cue.WORK), coach.cues(Cue.CHANGE), coach.ends) == ([0, 60, 300], [720, 780], [1020])


def test_later_heats_stay_in_turn_when_their_cap_is_changed_to_more_than_their_slot():
    coach = Coach(event(Heats(3, apart=900)))
    coach.session.handle(Command(Order.CHANGE, 800 * SECOND, part=event(Heats(3, apart=900), cap=1000)))
    assert coach.run_out().starts == [0, 900, 1900]


@pytest.mark.parametrize(
    ("written", "changed", "starts"),
    [
        (Heats(3, apart=900), Heats(3, apart=1200), [0, 1200, 2400]),
        (Heats(3, transition=120), Heats(3, transition=100), [0, 820, 1640]),
        (Heats(3, starts=(0, 900, 2000)), Heats(3, starts=(0, 960, 2060)), [0, 960, 2060]),
        (Heats(3, transition=120), Heats(3), [0]),
        (Heats(3, apart=900), Heats(3, apart=780), [0]),  # that start is past, so the wall waits for GO
    ],
)
def test_the_countdown_to_the_next_heat_follows_a_change_of_the_heats_times(written, changed, starts):
    coach = Coach(event(written))
    coach.session.handle(Command(Order.CHANGE, 800 * SECOND, part=event(changed)))
    assert coach.run_out().starts == starts


@pytest.mark.parametrize(("presses", "horns"), [(["715 plus", "730 back"], [730]), (["715 minus", "730 back"], [720])])
def test_the_end_of_a_heat_is_sounded_once_also_where_an_undo_brings_it_about(presses, horns):
    coach = Coach(event(Heats(2, apart=900))).presses(*presses)
    assert coach.cues(Cue.FINISH) == horns


def test_intervals_that_are_made_longer_than_their_slots_lose_no_heat():
    emom = Group(1, (Step(2, "Burpees", 5),), repeat=Repeat(10), timing=Timing.INTERVAL, seconds=60)
    coach = Coach(Group(1, (emom,), heats=Heats(3, apart=660)), lead_in=10).presses("1 plus", "2 plus").run_out()
    assert coach.cues(Cue.FINISH) == [730, 1460, 2190]
