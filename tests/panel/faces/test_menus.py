from itertools import pairwise

import pytest
from msgspec.structs import replace

from appliance.messages import StickNews
from appliance.panel.faces import draw, fonts
from appliance.ports.views import Counts, Dial, EditScreen, Field, MenuScreen, Pattern, PatternScreen, View
from tests.panel.faces.reading import LARGE, SMALL, pages, right_of, says, says_in_turn
from tests.panel.helpers import Gym
from tests.samples import IDLE, SAMPLES

sizes = pytest.mark.parametrize("size", [LARGE, SMALL])


@sizes
@pytest.mark.parametrize(("hours", "hour", "text"), [(24, 17, "17:45"), (12, 17, "5:45"), (12, 0, "12:45")])
def test_idle_names_the_workout_and_tells_the_time(size, hours, hour, text):
    frames = pages(View(replace(IDLE, hours=hours, dial=Dial(Counts.TIME_OF_DAY, hour * 3600 + 45 * 60))), size)
    assert says(frames[0], "CINDY")
    assert any(says(frame, text, [fonts.DAYTIME_DIGITS, fonts.SHORT_DIGITS]) for frame in frames)


@pytest.mark.parametrize(
    ("name", "size", "texts"),
    [
        ("library", LARGE, ["FRAN", "21-15-9 FOR TIME"]),
        ("library", SMALL, ["FRAN", "21-15-9", "FOR TIME"]),
        ("idle-trouble", SMALL, ["CINDY", "! NOT", "SAVING:", "CARD", "FULL", "AMRAP"]),
        ("question", LARGE, ["NEW SETTINGS", "12", "GO KEEPS THEM"]),
        ("question", SMALL, ["NEW", "SETTINGS", "GO KEEPS", "THEM", "12 SEC"]),
        ("edit-rounds", LARGE, ["EVERY: ROUNDS", "2:30", "5"]),
        ("edit-minutes", SMALL, ["TIME", "12:00"]),
        ("power-cut", SMALL, ["POWER CUT", "GO", "RESUMES"]),
    ],
)
def test_the_pages_tell_it_all_in_turn(name, size, texts):
    assert says_in_turn(SAMPLES[name], size, *texts)


@sizes
@pytest.mark.parametrize("count", [3, 40, 5000])
def test_moving_through_a_menu_shows_though_the_names_begin_alike(size, count):
    menus = (MenuScreen("", ("Monday, the week after",), 0, at + 1, count, ("EMOM",)) for at in range(min(count, 99)))
    assert all(one != next_one for one, next_one in pairwise(draw(View(menu), *size) for menu in menus))


@sizes
@pytest.mark.parametrize("value", ["7", "12:30", "1:05:00", "None"])
def test_an_editor_shows_its_value_at_once(size, value):
    fields = (Field("Stations", "12"), Field("Time between stations", value))
    assert says(draw(View(EditScreen("Stations", fields, 1)), *size), value.upper())


def test_a_name_that_is_too_long_is_broken_and_then_marked_as_cut_short():
    assert says_in_turn(View(replace(IDLE, name="Thanksgiving")), LARGE, "THANKS-", "GIVING", "THANKS.", "AMRAP 20")


@sizes
def test_a_weekday_that_is_too_long_goes_by_its_usual_short_form(size):
    view = View(replace(IDLE, name="Wednesday"))
    assert says_in_turn(view, size, "WED", "AMRAP")
    assert not says_in_turn(view, size, "WED-")


@pytest.mark.parametrize(("label", "value", "stump"), [("Sound", "Buzzer", "SO"), ("12/24 h", "24 h", "12")])
def test_a_label_with_no_room_gets_a_page_instead_of_a_stump(label, value, stump):
    view = View(EditScreen("Settings", (Field(label, value),), 0))
    assert not says(draw(view, *SMALL), stump)
    assert says_in_turn(view, SMALL, value.upper(), label.upper())


@sizes
def test_a_stick_s_news_in_mid_workout_stays_until_it_is_safe_to_pull(size):
    gym = Gym("AMRAP 12")
    gym.press("go")
    gym.wait(5)
    gym.hear(StickNews("12 new, 1 to check", ("Safe to pull",)))
    frames = []
    while gym.view.toast:
        frames.append(draw(gym.view, *size))
        gym.wait(1)
    assert not says(frames[0], "1 TO")
    assert any(says(frame, "PUL") for frame in frames)


@pytest.mark.parametrize("menu", ["class-menu", "edit-minutes"])
@pytest.mark.parametrize("workout", ["emom", "for-time", "between-heats"])
def test_the_large_matrix_keeps_the_running_clock_beside_a_menu(menu, workout):
    running = SAMPLES[workout].screen
    clock = right_of(draw(View(running), *LARGE), 27)
    assert all(right_of(frame, 27) == clock for frame in pages(View(SAMPLES[menu].screen, behind=running), LARGE))


@pytest.mark.parametrize(("size", "workout"), [(SMALL, "emom"), (SMALL, "for-time"), (LARGE, "hours")])
def test_with_no_room_for_both_a_menu_hides_the_running_clock_for_two_seconds_at_most(size, workout):
    running = SAMPLES[workout].screen
    view = replace(SAMPLES["class-menu"], behind=running)
    shows_clock = [one == other for one, other in zip(pages(view, size), pages(View(running), size), strict=True)]
    assert shows_clock == [False, False, True, True] * 6
    assert says_in_turn(view, size, "REDO", "ROUND", "RESTARTS")


def test_a_new_unit_names_the_stopwatch_whole():
    assert all(says(frame, "STOP-") and says(frame, "WATCH") for frame in pages(Gym().view, LARGE))


def modules(pattern, width, height, beat=0):
    rows = draw(View(PatternScreen(pattern), beat), width, height).art().split()
    return [tuple(row[x : x + 8] for row in rows[y : y + 8]) for y in range(0, height, 8) for x in range(0, width, 8)]


def test_every_module_has_a_number_of_its_own():
    assert len(set(modules(Pattern.ORDER, 256, 64))) == 256


def test_a_turned_or_mirrored_module_looks_wrong():
    (glyph,) = set(modules(Pattern.ORIENTATION, 128, 32))
    looks = set()
    for _ in range(4):
        glyph = tuple(map("".join, zip(*glyph[::-1], strict=True)))
        looks |= {glyph, glyph[::-1]}
    assert len(looks) == 8


def test_all_on_lights_every_dot_and_later_half_at_a_time():
    start, one, other = (draw(View(PatternScreen(Pattern.ALL_ON), beat), *LARGE).bits for beat in (0, 60, 61))
    assert start.bit_count() == 64 * 16
    assert one ^ other == start
    assert one.bit_count() == other.bit_count()


@sizes
def test_a_day_of_the_idle_clock_leaves_few_sprites_in_the_cache(size):
    fonts.lettered.cache_clear()
    for minute in range(24 * 60):
        draw(View(replace(IDLE, dial=Dial(Counts.TIME_OF_DAY, 60 * minute)), beat=5), *size)
    assert fonts.lettered.cache_info().currsize < 24 + 60 + 10


def test_idle_trouble_is_read_a_clause_at_a_time_after_the_name():
    frames = pages(SAMPLES["idle-trouble"], LARGE, beats=10)[::2]
    words = ("CINDY", "! NOT", "SAVING:", "CARD", "FULL")
    said = [" ".join(word for word in words if says(frame, word)) for frame in frames]
    assert said == ["CINDY", "CINDY", "! NOT SAVING:", "CARD FULL", "CINDY"]
