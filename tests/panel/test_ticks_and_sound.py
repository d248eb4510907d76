from itertools import pairwise

import pytest

from appliance.messages import Heartbeat
from appliance.panel.beeper import BOTH, BUZZER, RHYTHMS, SILENCE
from appliance.ports.devices import LONGEST_SOUND, MILLISECOND
from appliance.ports.views import Cue
from tests.panel.helpers import MONDAY, NO_LEAD_IN, Gym


def beginnings(gym):
    return [(at, sound) for at, sound in gym.sounds if sound != SILENCE]


def test_each_cue_has_its_own_rhythm_which_ends_and_is_short_enough():
    assert len({RHYTHMS[cue] for cue in Cue}) == len(Cue)
    assert all(len(rhythm) % 2 and max(rhythm) * MILLISECOND < LONGEST_SOUND for rhythm in RHYTHMS.values())


def test_beeps_begin_exactly_at_their_cues_and_the_horn_joins_at_start_and_finish():
    gym = Gym(":08 Row\n:04 Rest\n:04 Row")
    gym.wait(2)
    gym.type("go")
    gym.wait(30)
    counts, rest = [(at, BUZZER) for at in (7, 8, 9)], [(10, BUZZER), (10.45, BUZZER)]
    assert beginnings(gym) == [(2, BOTH), *counts, *rest, (14, BUZZER), (18, BOTH), (18.55, BOTH), (19.1, BOTH)]
    assert gym.panel.sound() == SILENCE


@pytest.mark.parametrize(("mode", "heard"), [("off", SILENCE), ("buzzer", BUZZER), ("horn", BOTH)])
def test_a_cue_is_seen_in_every_sound_mode(mode, heard):
    gym = Gym("5:00 Row", changes=NO_LEAD_IN | {"panel": {"sound": mode}})
    gym.press("go")
    assert (gym.panel.sound(), gym.view.cue) == (heard, Cue.WORK)
    gym.wait(1)
    assert gym.view.cue is None


def test_a_stale_cue_is_dropped():
    gym = Gym(":20 Row")
    gym.type("go")
    gym.wait(5)
    gym.jump(15.5)
    assert (gym.shows, beginnings(gym)) == ("done 0:20", [(0, BOTH)])


@pytest.mark.parametrize("text", ["30:00 Row", "For time\n  (5)\n    10 Dips\n    10 Squats"])
def test_a_running_clock_wakes_once_a_second_also_after_a_press_off_the_beat(text):
    gym = Gym(text)
    gym.press("go")
    gym.wait(3.37)
    gym.press("minus")
    gym.wait(0.63)
    wakes, beats = gym.wakes, []
    for _ in range(60):
        gym.wait(1)
        beats.append(gym.view.beat)
    assert gym.wakes - wakes == 60
    assert beats[3:] == list(range(beats[3], beats[3] + 57))


@pytest.mark.parametrize("time", [MONDAY, None])
def test_an_idle_wall_wakes_once_a_second_asks_for_nothing_and_makes_no_sound(time):
    gym = Gym(time=time)
    gym.wait(60)
    assert (gym.wakes, gym.requests, gym.sounds) == (pytest.approx(60, abs=1), [], [])


def test_the_picture_is_the_same_object_until_it_changes():
    gym = Gym("5:00 Row")
    gym.press("go")
    gym.wait(2)
    picture = gym.panel.picture()
    gym.jump(0.7)
    assert gym.panel.picture() is picture


@pytest.mark.parametrize("size", [{}, {"width": 32, "height": 8}])
def test_each_next_changes_the_frame_at_once(size):
    gym = Gym("(4)\n  10 Dips\n  10 Dips", changes=NO_LEAD_IN | {"display": size})
    gym.press("go")
    for _ in range(8):
        gym.wait(0.61)
        before = gym.panel.picture().frame
        gym.press("next")
        assert gym.panel.picture().frame != before


def test_heartbeats_come_every_four_seconds_and_only_while_a_clock_runs():
    gym = Gym("5:00 Row")
    gym.press("go")
    gym.wait(21)
    assert {later.at - earlier.at for earlier, later in pairwise(gym.asked(Heartbeat))} == {4000 * MILLISECOND}
    gym.press("go")
    gym.requests.clear()
    gym.wait(60)
    assert gym.requests == []


def test_speed_hurries_the_clock_but_not_holds_or_beeps():
    gym = Gym("5:00 Row", speed=10)
    gym.type("go")
    gym.flow((3, "work 4:30"))
    gym.hold("back", 1.4)
    assert (gym.shows, gym.sounds) == ("work 4:16", [(0, BOTH), (0.8, SILENCE)])


def test_the_wall_dims_when_idle_and_the_waking_press_does_what_it_says():
    gym = Gym("20:00 Row")
    gym.wait(301)
    assert gym.panel.picture().brightness == 2
    gym.flow(("go", "work 20:00"), (600, "work 10:00"))
    assert gym.panel.picture().brightness == 8


@pytest.mark.parametrize("lead_in", [0, 1])
def test_holding_go_for_the_menu_sounds_no_start_however_short_the_lead_in(lead_in):
    gym = Gym("5:00 Row", changes={"workout": {"lead_in": lead_in}})
    gym.down("go")
    assert gym.view.cue is None
    gym.flow((2, "Class: Change"))
    assert all(not sound.horn for _, sound in gym.sounds)
    assert sum(end - at for (at, sound), (end, _) in pairwise(gym.sounds) if sound.buzzer) <= 0.2


def test_with_no_lead_in_the_clock_and_the_buzzer_start_at_the_contact_and_the_horn_at_the_release():
    gym = Gym("5:00 Row")
    gym.hold("go", 0.1)
    gym.flow((0.9, "work 4:59"))
    assert gym.sounds == [(0, BUZZER), (0.1, BOTH), (0.9, SILENCE)]


def test_another_button_pressed_before_go_is_let_go_does_not_lose_the_start_s_horn():
    gym = Gym("5:00 Row")
    gym.down("go")
    gym.press("plus")
    assert gym.panel.sound() == BOTH
