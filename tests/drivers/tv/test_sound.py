from unittest.mock import Mock

import pytest

from appliance.ports.devices import Sound
from drivers.tv import sound
from drivers.tv.sound import TvSound


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(sound, "Speaker", Mock())
    return sound.Speaker()


def tries(tv, speaker, turns):
    """The turns at which the device was to be opened."""
    found = []
    for turn in range(1, turns + 1):
        speaker.connect.reset_mock()
        tv.tend()
        found += [turn] * speaker.connect.call_count
    return found


def test_a_missing_device_is_tried_ever_more_seldom_never_on_standby_and_at_once_after_it(speaker):
    tv = TvSound()
    tv.start()
    assert tries(tv, speaker, 20) == [1, 2, 4, 8, 16]
    tv.play(Sound(standby=True))
    assert tries(tv, speaker, 20) == []
    tv.play(Sound())
    assert tries(tv, speaker, 5) == [1, 2, 4]


def test_of_what_came_before_the_start_a_beep_is_stale_and_standby_holds(speaker):
    tv = TvSound()
    tv.play(Sound(buzzer=True))
    tv.play(Sound(standby=True))
    tv.start()
    tv.tend()
    assert [name for name, *_ in speaker.method_calls] == ["close"]
