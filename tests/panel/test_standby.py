import pytest

from appliance.panel.beeper import BOTH, SILENCE, STANDBY
from tests.panel.helpers import Gym


def left_idle(lead_in=10, kind="hdmi"):
    gym = Gym("5:00 Row", changes={"workout": {"lead_in": lead_in}, "display": {"kind": kind}})
    gym.wait(100)
    return gym


def first_beep(gym):
    return next(at for at, sound in gym.sounds if sound.buzzer or sound.horn)


@pytest.mark.parametrize("lead_in", [3, 4, 5, 6, 7, 10, 60])
def test_go_ends_standby_three_seconds_or_more_before_the_first_beep(lead_in):
    gym = left_idle(lead_in)
    gym.hold("go", 0.1)
    gym.wait(70)
    assert gym.sounds[:2] == [(pytest.approx(60, abs=0.01), STANDBY), (100, SILENCE)]
    assert first_beep(gym) >= 103


@pytest.mark.parametrize(("lead_in", "kind"), [(0, "hdmi"), (2, "both"), (10, "max7219")])
def test_there_is_no_standby_where_go_sounds_sooner_or_without_a_tv(lead_in, kind):
    assert left_idle(lead_in, kind).sounds == []


@pytest.mark.parametrize("button", ["go", "next", "back", "plus", "minus"])
def test_any_contact_ends_standby(button):
    gym = left_idle()
    gym.down(button)
    assert gym.panel.sound() == SILENCE


@pytest.mark.parametrize("presses", ["go", "go go", "plus"])
def test_a_class_or_a_menu_is_never_on_standby(presses):
    gym = left_idle()
    gym.press(presses)
    gym.sounds.clear()
    gym.wait(600)
    assert STANDBY not in [sound for _, sound in gym.sounds]


@pytest.mark.parametrize("held", [0, 1.2])
def test_the_lead_in_cannot_be_cut_short_until_the_sound_is_back(held):
    gym = left_idle()
    gym.flow(("go", "lead-in 0:10"), (1, "lead-in 0:09"))
    gym.hold("next", held)
    assert gym.view.toast == "Too soon"
    gym.flow((2 - held, "lead-in 0:07"), ("next", "work 5:00"))
    assert gym.sounds[2:] == [(103, BOTH)]


def test_a_wall_that_was_not_on_standby_skips_its_lead_in_at_once():
    gym = Gym("5:00 Row", changes={"display": {"kind": "hdmi"}})
    gym.flow((30, "idle Test"), ("go next", "work 5:00"))
    assert gym.panel.sound() == BOTH
