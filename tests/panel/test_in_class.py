"""Seeing and mending a clock at the wall, and the menu that holding GO opens."""

import pytest
from msgspec import structs

from appliance.ports.views import Button, Cue
from appliance.workout.bundled import bundled_workout
from appliance.workout.statements import Heats, Note, OtherReading, Part, Step, Workout
from tests.panel.helpers import Gym, event, workout

CAPPED = "(3) 9:00 For Time\n  20 Dips\n  400m Run"
EMOM = "(5) 1:00 EMOM\n  4 Cleans"
DOUBTFUL = structs.replace(
    workout(EMOM), others=(OtherReading(workout("(6) 2:00\n  4 Cleans").parts),), notes=(Note(1, "5 or 6?"),)
)


def in_menu(text, after=None, **options):
    gym = Gym(text, **options)
    if after:
        gym.press("go")
        gym.wait(after)
    gym.hold("go", 1)
    return gym


def said(rows):
    return [row.text for row in rows]


def test_the_wall_asks_which_reading_one_press_moves_on_and_go_takes_it():
    gym = Gym(DOUBTFUL)
    gym.flow(("go", "Which clock?: EMOM 5"), ("next", "Which clock?: Every 2:00 x 6"), ("go", "work 2:00"))
    assert not gym.screen.flagged


def test_the_question_opens_with_the_name_of_the_part_that_is_in_doubt():
    warm_up = Part("Warm-up", (Step(1, "Row", seconds=120),))
    likeliest, other = ((warm_up, Part("Strength", (Step(2, "Plank", seconds=seconds),))) for seconds in (30, 60))
    gym = Gym(Workout("Test", likeliest, "", others=(OtherReading(other),)))
    gym.flow(("go", "Which clock?: 0:30 Plank"))
    assert gym.screen.detail[0] == "For Strength?"


def test_a_typed_hold_of_go_opens_the_menu_from_the_idle_wall_without_the_horn():
    gym = Gym(CAPPED)
    gym.type("hold go")
    gym.flow((5, "Class: Change"), ("back", "waiting 0:00"))
    assert not any(sound.horn for _, sound in gym.sounds)


def test_holding_go_on_the_idle_wall_changes_any_value_before_the_start():
    gym = in_menu(CAPPED, changes={})
    gym.flow((0, "Class: Change"), ("go", "Change: Cap 9:00"), ("minus next plus", "Change: Rounds 4"))
    gym.flow(("go", "waiting 0:00"))
    assert gym.view.toast == "Cap 8:00, Rounds 4"
    gym.flow((60, "waiting 0:00"))
    assert (gym.screen.summary, gym.screen.changed) == ("4 rounds for time, cap 8:00", True)
    gym.hold("go", 1)
    gym.pick("As written")
    assert (gym.screen.summary, gym.screen.changed) == ("3 rounds for time, cap 9:00", False)


@pytest.mark.parametrize(
    ("timer", "summary"),
    [
        ("AMRAP", "AMRAP 10:00"),
        ("For time", "For time, cap 20:00"),
        ("Tabata", "8 x 0:20/0:10"),
        ("Stopwatch", "For time"),
    ],
)
def test_a_clock_is_replaced_by_a_quick_timer_and_the_movements_stay(timer, summary):
    gym = in_menu("(5) 1:00 EMOM\n  4 Cleans\n  6 Dips", changes={})
    gym.pick("Other clock", timer)
    gym.press("go" * (timer != "Stopwatch"))
    assert (gym.screen.summary, gym.view.toast) == (summary, summary)
    assert {"4 Cleans", "6 Dips"} <= set(said(gym.screen.movements))


def test_the_clock_runs_and_sounds_under_the_menu_which_closes_by_itself():
    gym = in_menu(EMOM, after=50)
    assert (gym.shows, gym.view.behind.dial.seconds) == ("Class: Break", 9)
    gym.wait(9)
    assert (gym.shows, gym.view.cue) == ("Class: Break", Cue.WORK)
    gym.flow((7, "work 0:53"))


def test_the_end_of_the_part_closes_the_menu():
    gym = in_menu(EMOM, after=295)
    gym.flow((4, "done 5:00"))
    assert gym.outcomes == ["completed"]


@pytest.mark.parametrize("leave", ["back", "hold back"])
def test_leaving_the_menu_returns_to_the_workout(leave):
    gym = in_menu(EMOM, after=10)
    gym.type(leave)
    assert (gym.shows, gym.outcomes) == ("work 0:49", [])


def test_a_break_returns_to_the_same_place():
    gym = in_menu(EMOM, after=70)
    gym.flow(("go", "Break: Break 2:00"), ("go", "rest 2:00"), ("plus", "rest 2:30"), (149, "rest 0:01"))
    gym.flow((1, "paused 0:49"), ("go", "work 0:49"))
    assert (gym.screen.rounds.current, gym.outcomes) == (2, [])


@pytest.mark.parametrize("bump", ["next", "back"])
def test_no_tap_ends_a_break_but_a_hold_does(bump):
    gym = in_menu(EMOM, after=70)
    gym.flow(("go go", "rest 2:00"), (5, "rest 1:55"), (bump, "rest 1:55"))
    gym.hold(bump, 2)
    assert gym.shows == "paused 0:49"


def test_an_interval_is_done_again_and_that_can_be_undone():
    gym = in_menu(EMOM, after=80)
    gym.pick("Redo round")
    gym.flow((0, "work 1:00"), (2, "work 0:58"), ("back", "work 0:37"))


@pytest.mark.parametrize("bump", [button.value for button in Button])
def test_no_single_bump_in_the_menu_changes_the_workout(bump):
    gym = in_menu(CAPPED, after=80)
    gym.press(bump)
    gym.flow((20, "work 1:41"))
    assert gym.screen.dial.span == 540


def test_a_running_cap_is_shortened():
    gym = in_menu(CAPPED, after=80)
    gym.pick("Cap")
    gym.press("minus minus go")
    assert (gym.screen.dial.span, gym.view.toast) == (420, "Cap 7:00")


def test_the_finishes_are_listed_in_mid_class_and_after_a_quit():
    gym = Gym(CAPPED)
    gym.flow(("go", "work 0:00"), (100, "work 1:40"), ("minus", "work 1:40"), (9, "work 1:49"), ("minus", "work 1:49"))
    gym.hold("go", 1)
    gym.pick("Finishes")
    assert gym.screen.items == ("#2 1:49", "#1 1:40")
    gym.type("hold back")
    gym.type("hold back")
    gym.pick("Last result")
    assert gym.screen.items == ("#2 1:49", "#1 1:40", "Stopped 1:50")


def test_a_mark_moves_to_the_next_heat_while_minus_is_held_or_from_the_list_after_the_finish():
    gym = Gym(event(Heats(3, apart=60)))
    gym.press("go")
    gym.wait(300)
    gym.hold("minus", 1.2)
    assert gym.view.toast == "H2 #1 4:00"
    gym.wait(600)
    gym.hold("go", 1)
    gym.pick("Finishes")
    gym.flow(("go", "Finishes: H3 #1 3:00"), ("back back", "done 10:00"))
    assert [result.mark_heats for results in gym.results.values() for result in results] == [(3,)]


@pytest.mark.parametrize("in_library", [False, True])
def test_a_choice_and_a_change_last_for_the_next_class_until_they_are_undone(in_library):
    gym = Gym(None if in_library else DOUBTFUL, changes={})
    if in_library:
        gym.stock("Test", DOUBTFUL)
    gym.flow(("go next go", "lead-in 0:10"), ("plus", "lead-in 0:10"))
    gym.type("hold back")
    assert [(part.clock, part.changed) for part in gym.screen.board] == [("Every 2:00 x 7", True)]
    gym.flow(("go", "lead-in 0:10"))
    gym.type("hold back")
    gym.flow(("minus next", "Test: Undo changes"))
    assert gym.screen.detail == (
        "Part 1: read as Every 2:00 x 6",
        "Part 1: Every 2:00 x 6 was changed to Every 2:00 x 7",
    )
    gym.flow(("go go", "idle Test"), ("go", "Which clock?: EMOM 5"))


def test_the_preview_shows_the_lines_that_are_off_the_clock_and_holding_go_changes_their_part():
    first, second = workout("A. 2:00 Row\n\nB. 3:00 Bike").parts
    second = structs.replace(second, title="B", remarks=("Scaled: walk",))
    gym = Gym(Workout("Test", (first, second), "text"), changes={})
    gym.flow(("minus minus", "Test: Scaled: walk"))
    assert gym.screen.detail[0] == "Not on the clock"
    gym.hold("go", 1)
    gym.flow(("go", "B: Work 3:00"))


def test_a_finish_that_a_bump_of_back_undid_is_named_and_put_back_before_later_ones():
    gym = Gym(CAPPED)
    gym.flow(("go", "work 0:00"), (100, "work 1:40"), ("minus", "work 1:40"), (5, "work 1:45"), ("back", "work 1:45"))
    assert (gym.view.toast, gym.screen.finishes) == ("Undone: #1 1:40", ())
    gym.flow((5, "work 1:50"), ("minus", "work 1:50"))
    gym.hold("go", 1)
    gym.pick("Put back")
    assert [finish.milliseconds for finish in gym.screen.finishes] == [100_000, 110_000]


@pytest.mark.parametrize(("after", "shows"), [(20, "done 1:40"), (29.5, "work 2:15")])
def test_a_result_that_a_bump_of_back_undid_can_be_put_back_for_30_seconds(after, shows):
    gym = Gym("For time\n  2km Row")
    gym.flow(("go", "work 0:00"), (100, "work 1:40"), ("next", "done 1:40"), (5, "done 1:40"), ("back", "work 1:45"))
    gym.wait(after - 1)
    gym.hold("go", 1)
    gym.wait(1)
    gym.pick("Put back")
    assert gym.shows == shows


@pytest.mark.parametrize(
    ("text", "shows", "outcomes"),
    [("For time\n  2km Row", "idle Test", ["unfinished"]), ("8:00:00 Row", "work 1:00:00", [])],
)
def test_a_clock_with_no_end_is_filed_six_hours_after_the_last_press(text, shows, outcomes):
    gym = Gym(text)
    gym.press("go")
    gym.jump(3600)
    gym.press("back")
    gym.jump(6 * 3600 - 1)
    assert gym.shows.startswith("work")
    gym.jump(1)
    assert (gym.shows, gym.outcomes) == (shows, outcomes)


def test_an_interval_that_begins_while_go_is_held_is_still_sounded():
    assert in_menu(EMOM, after=59.5).view.cue is Cue.WORK
    assert in_menu(EMOM, after=61.5).view.cue is None


@pytest.mark.parametrize(
    ("after", "cue"),
    [(9.5, Cue.WORK), (69.5, Cue.FINISH), (99.5, Cue.WORK), (159.5, Cue.FINISH)],
    ids=["heat 1 starts", "heat 1 ends", "heat 2 starts", "heat 2 ends"],
)
def test_a_horn_that_falls_due_while_go_is_held_is_still_sounded(after, cue):
    gym = in_menu(event(Heats(2, apart=90), cap=60), after=after, changes={})
    assert (gym.view.cue, gym.panel.sound().horn) == (cue, True)


def test_a_list_of_heat_starts_is_changed_and_a_delay_moves_the_later_heats():
    gym = in_menu(event(Heats(3, starts=(0, 720, 1800))))
    gym.pick("Heat starts")
    gym.flow(("plus minus minus", "Heat starts: Heats 2"), ("plus plus next", "Heat starts: H1 to H2 12:00"))
    gym.flow(("plus next next", "Heat starts: H3 to H4 18:00"), ("go", "waiting 0:00"))
    assert gym.view.toast == "Heats 4, H1 to H2 13:00"
    assert gym.screen.summary == "For time, cap 10:00, 4 heats at 0:00, 13:00, 31:00, 49:00"
    gym.flow(("go", "work 0:00"), (779, "lead-in 0:01"), (1, "work 0:00"))


@pytest.mark.parametrize(
    ("heats", "entry", "to_the_count"),
    [(Heats(3, 720), "Change", "next"), (Heats(3, starts=(0, 720, 1800)), "Heat starts", "")],
)
def test_heats_that_have_been_run_cannot_be_taken_off(heats, entry, to_the_count):
    gym = in_menu(event(heats), after=610)
    gym.pick(entry)
    gym.flow((f"{to_the_count} minus minus minus", f"{entry}: Heats 2"))


def test_holding_go_on_a_reading_takes_it_and_opens_its_changes():
    gym = Gym(DOUBTFUL)
    gym.press("go next")
    gym.hold("go", 1)
    gym.flow(("go", "Change: Every 2:00"), ("back back", "waiting 2:00"))


def test_no_press_changes_the_beep_test_and_minus_files_the_level_and_shuttle():
    gym = Gym(bundled_workout("Beep test"), changes={})
    gym.flow(("go plus", "lead-in 0:10"), (10 + 63 + 17, "work 0:07"), ("plus next minus", "work 0:07"))
    assert (gym.view.toast, gym.screen.rounds.total) == ("#1 Level 2.3", 8)
    gym.hold("next", 1)
    assert [(finish.milliseconds, finish.score) for finish in gym.screen.result.finishes] == [(80_000, "Level 2.3")]
    assert gym.screen.result.clock == "21 levels, from 8 km/h"
