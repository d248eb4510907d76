"""What GO starts, browsing, and the stick."""

import pytest
from msgspec import structs

from appliance import messages
from appliance.messages import StickNews
from appliance.ports.days import Day
from appliance.ports.entries import LibraryEntry
from appliance.ports.views import Counts
from appliance.workout.statements import Note
from tests.panel.helpers import MONDAY, Gym, workout

IMPORTED = StickNews("12 new, 1 to check", ("Safe to pull",))
EMPTY_STICK = StickNews("No workouts found", ("Safe to pull",), offers_starter_files=True)
DAY = 24 * 3600


def stocked(text=None, **options):
    gym = Gym(text, **options)
    gym.stock("Old", "4:00 Row", bundled=True)
    return gym


def with_tracks(**options):
    gym = stocked(**options)
    for name, minutes in (("CrossFit", 7), ("HYROX", 8), ("Kids 4pm", 9)):
        gym.stock(f"{name} Mon-Fri", f"{minutes}:00 Row")
    return gym


def test_the_wall_says_when_a_workout_is_not_for_this_week_or_there_is_none():
    gym = stocked()
    gym.stock("Monday", "7:00 Row")
    assert (gym.shows, gym.screen.warning) == ("idle Monday", "")
    gym.jump(DAY)
    assert (gym.shows, gym.screen.warning) == ("idle Stopwatch", "Nothing for today")
    gym.jump(13 * DAY)
    assert (gym.shows, gym.screen.warning) == ("idle Monday", "Earlier week: 1 Mar")


def test_with_no_trusted_clock_there_is_no_time_and_no_today():
    gym = stocked(time=None)
    gym.stock("2027-03-01", "7:00 Row")
    assert (gym.shows, gym.screen.dial.counts) == ("idle Stopwatch", Counts.NOTHING)
    assert gym.screen.warning == "Set the clock for today's"


def test_the_choice_follows_the_date_and_outlasts_a_warm_up():
    gym = stocked()
    gym.stock("Mar 1", "7:00 Row")
    gym.stock("Mar 2", "8:00 Row")
    gym.pick("Tabata")
    gym.flow(("go", "work 0:20"), (231, "done 3:50"), ("go", "idle Mar 1"))
    gym.jump(DAY)
    gym.flow((0, "idle Mar 2"), ("go", "work 8:00"), (481, "done 8:00"), ("go", "idle Mar 2"))
    gym.jump(DAY)
    assert gym.shows == "idle Mar 2"


def test_todays_tracks_are_a_press_apart_and_the_choice_outlasts_a_restart():
    gym = with_tracks()
    assert (gym.screen.tracks, gym.screen.track) == (("CrossFit", "HYROX", "Kids"), 0)
    gym.flow(("next", "idle HYROX Mon-Fri"), ("go", "work 8:00"), (481, "done 8:00"), ("go", "idle HYROX Mon-Fri"))
    assert gym.asked(messages.SaveResults)[-1].run.track == "HYROX"
    later = gym.restarted(DAY, "second boot")
    later.library = gym.library
    later.hear(messages.CatalogChanged(gym.entries))
    assert (later.shows, later.screen.track) == ("idle HYROX Mon-Fri", 1)


def test_next_opens_the_menu_after_the_last_track_and_leaves_the_choice_as_it_was():
    gym = with_tracks()
    gym.flow(("next", "idle HYROX Mon-Fri"), (11, "idle HYROX Mon-Fri"), ("next next", "idle CrossFit Mon-Fri"))
    gym.flow(("next", "Menu: Workouts"), ("back", "idle HYROX Mon-Fri"))


def test_a_track_has_the_wall_around_its_time_unless_the_coach_then_chooses_another():
    gym = with_tracks(time=MONDAY.replace(hour=15, minute=28))
    gym.flow((60, "idle CrossFit Mon-Fri"), (61, "idle Kids 4pm Mon-Fri"), ("go", "work 9:00"), (541, "done 9:00"))
    gym.flow(("go", "idle Kids 4pm Mon-Fri"), ("next next", "idle HYROX Mon-Fri"), (120, "idle HYROX Mon-Fri"))
    gym.jump(DAY)
    assert gym.shows == "idle Kids 4pm Mon-Fri"
    gym.jump(3600)
    assert gym.shows == "idle HYROX Mon-Fri"


def test_a_workout_with_no_day_leads_until_another_is_started():
    gym = stocked()
    gym.stock("Monday", "7:00 Row")
    gym.stock("Special", "2:00 Row")
    gym.flow(("go", "work 2:00"), (121, "done 2:00"), ("go", "idle Special"))
    gym.flow(("next", "idle Monday"), ("go", "work 7:00"), (421, "done 7:00"), ("go", "idle Monday"))
    assert gym.screen.tracks == ()


@pytest.mark.parametrize(("given", "shows"), [(None, "idle Fresh"), ("2:00 Bike", "idle Stopwatch")])
def test_a_workout_with_no_day_leads_through_a_restart_unless_a_given_one_was_started(given, shows):
    gym = stocked(given)
    gym.stock("Fresh", "7:00 Row")
    gym.press("go")
    gym.type("hold back")
    later = gym.restarted(60, "second boot")
    later.library = gym.library
    later.hear(messages.CatalogChanged(gym.entries))
    assert later.shows == shows


def test_the_coach_can_say_this_week_of_a_weekday_but_not_of_a_date():
    gym = stocked()
    gym.stock("Mar 4", "8:00 Row")
    gym.stock("Week 2 Friday", "7:00 Row")
    gym.pick("Workouts")
    assert gym.screen.detail == ("7:00 Row", "Fri 5 Mar")
    gym.pick("Mar 4")
    assert "Use this week" not in gym.screen.items
    gym.press("back")
    gym.pick("Week 2 Friday", "Use this week")
    assert gym.asked(messages.UseThisWeek) == [messages.UseThisWeek("Week 2 Friday")]


def test_a_single_new_workout_is_what_go_starts_and_so_is_its_correction():
    gym = stocked()
    gym.stock("Fresh", "7:00 Row")
    gym.stock("Fresh", "9:00 Row")
    gym.hear(IMPORTED)
    assert gym.screen.lines == ("1 to check", "Safe to pull", "GO starts Fresh")
    gym.flow(("go", "work 9:00"))


def test_the_given_workout_comes_before_todays():
    gym = stocked("2:00 Bike")
    gym.stock("Mon", "7:00 Row", day=Day(2027, 3, 1))
    gym.flow(("go", "work 2:00"))


@pytest.mark.parametrize("presses", ["go", "next go go go"])
def test_a_go_that_comes_before_the_workout_has_loaded_is_not_lost(presses):
    gym = stocked()
    gym.answers_loads = False
    gym.stock("Fresh", "7:00 Row")
    gym.press(presses)
    gym.wait(2)
    gym.hear(messages.WorkoutLoaded("Fresh", gym.library["Fresh"]))
    assert gym.shows == "work 7:00"


def test_a_workout_and_its_note_can_be_read_before_go_and_a_later_part_started():
    gym = stocked()
    two_parts = workout("A. 2:00 Row\n\nB. Every 2:00 x 5\n3 Snatches")
    gym.stock("Class", structs.replace(two_parts, notes=(Note(3, "5 sets or 6?"),)))
    assert gym.screen.flagged
    gym.flow(("minus", "Class: Start"), ("next", "Class: Check"))
    assert gym.screen.detail[0] == "Line 3: 5 sets or 6?"
    gym.pick("3 Snatches")
    assert (gym.shows, gym.screen.part_number) == ("work 2:00", 2)


def test_removal_is_confirmed_and_a_bundled_workout_has_none():
    gym = stocked()
    gym.stock("Fresh", "7:00 Row")
    gym.pick("Workouts", "Fresh", "Remove")
    gym.flow((0, "Remove?"), ("next", "Fresh: Remove"), ("go go", "Workouts: Old"), ("go minus", "Old: 4:00 Row"))
    gym.flow(("back back back", "idle Stopwatch"))


def test_a_held_button_crosses_a_large_library_and_the_list_may_shrink_meanwhile():
    gym = Gym()
    gym.hear(messages.CatalogChanged(tuple(LibraryEntry(f"W{number}", "EMOM 8") for number in range(5000))))
    gym.pick("Workouts")
    gym.flow(("minus", "Workouts: W4999"), ("next", "Workouts: W0"))
    gym.hold("plus", 10)
    assert (gym.screen.position > 2500, len(gym.screen.items)) == (True, 9)
    gym.hear(messages.CatalogChanged(()))
    gym.flow((0, "Workouts: None yet"), ("go", "Menu: Workouts"))


def test_a_forgotten_menu_gives_way_to_the_clock():
    Gym().flow(("plus go", "AMRAP: Time 10:00"), (890, "AMRAP: Time 10:00"), (11, "idle Stopwatch"))


def test_stick_news_is_a_toast_in_a_workout_and_a_notice_after_it():
    gym = Gym("1:00 Row")
    gym.press("go")
    gym.hear(IMPORTED)
    assert (gym.shows, gym.view.toast) == ("work 1:00", "12 new, 1 to check. Safe to pull")
    gym.flow((90, "done 1:00"), ("go", "12 new"), (31, "idle Test"))


def test_pulling_the_stick_puts_its_news_away_unless_that_was_too_soon():
    gym = Gym()
    gym.hear(StickNews("Reading stick", ("Leave it in",), busy=True))
    gym.flow((100, "Reading stick"))
    gym.hear(StickNews("Pulled too soon", ("Plug it in again",), present=False))
    assert gym.shows == "Pulled too soon"
    gym.hear(StickNews("Stick is out", present=False))
    assert gym.shows == "idle Stopwatch"


@pytest.mark.parametrize(("answer", "written"), [("plus", 1), ("go", 0), ("back", 0), ("back plus", 0)])
def test_starter_files_are_written_only_when_accepted(answer, written):
    gym = Gym()
    gym.hear(EMPTY_STICK)
    gym.press(answer)
    assert len(gym.asked(messages.WriteStarterFiles)) == written


def test_import_again_is_offered_while_a_stick_is_in():
    gym = Gym()
    gym.pick("Settings")
    assert "Import again" not in gym.screen.items
    gym.hear(IMPORTED)
    gym.pick("Import again")
    assert gym.asked(messages.ImportAgain)


def test_store_trouble_stands_on_the_wall_and_stops_nothing():
    gym = Gym("1:00 Row")
    gym.hear(messages.StoreTrouble("Not saving: card full"))
    gym.flow(("go", "work 1:00"))
    assert gym.view.trouble == "Not saving: card full"
    gym.hear(messages.StoreTrouble(None))
    assert gym.view.trouble is None


def test_a_go_that_comes_before_the_library_has_answered_starts_todays_workout():
    gym = Gym()
    gym.press("go")
    assert gym.shows == "idle Stopwatch"
    gym.stock("Fresh", "7:00 Row")
    assert gym.shows == "work 7:00"
