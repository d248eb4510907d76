"""What every implementation of a device port must do.

An implementation joins by adding its bench to the lists below. A bench is built from pytest's `monkeypatch`, and has
`open(post)`, which enters the driver and yields its Outputs, and whichever of these its ports call for:

- `look()`: what is on show, as any value that can be compared; an LedFrame where it is in MATRICES
- `listen()`: the Sound that is being made
- `touch(button, pressed)`: work a button, and return once the driver has dealt with it
"""

import time

import pytest

from appliance.ports.devices import Edge, Sound
from appliance.ports.views import Button
from tests.drivers.emulator.bench import EMULATED_MATRICES, EmulatorSoundBench, TvWindowBench, WindowBench
from tests.drivers.keys.bench import KeysBench
from tests.drivers.pi.bench import PiBench
from tests.drivers.pictures import noise
from tests.drivers.speaker_bench import SpeakerBench
from tests.drivers.tv.bench import TvBench

MATRICES = [PiBench, *EMULATED_MATRICES]
DISPLAYS = [*MATRICES, TvWindowBench, TvBench]
SOUNDERS = [PiBench, SpeakerBench, EmulatorSoundBench, TvBench]
BUTTONS = [PiBench, WindowBench, KeysBench]


@pytest.fixture
def bench(request, monkeypatch):
    return request.param(monkeypatch)


def on_each(benches):
    return pytest.mark.parametrize("bench", benches, indirect=True)


def ignore(_):
    pass


def edges(posted):
    return [(edge.button, edge.pressed) for edge in posted if isinstance(edge, Edge)]


@on_each(MATRICES)
def test_a_matrix_shows_the_frame_pixel_for_pixel(bench):
    with bench.open(ignore) as outputs:
        for picture in (noise(1), noise(2, brightness=0), noise(3, brightness=15)):
            outputs.displays[0].show(picture)
            assert bench.look() == picture.frame


@on_each(DISPLAYS)
def test_a_display_keeps_nothing_of_the_picture_before(bench):
    looks = []
    with bench.open(ignore) as outputs:
        for seed in (1, 22, 1):
            outputs.displays[0].show(noise(seed))
            looks.append(bench.look())
    assert looks[0] == looks[2] != looks[1]


@on_each(DISPLAYS)
def test_healing_leaves_a_sound_display_as_it_is(bench):
    with bench.open(ignore) as outputs:
        display = outputs.displays[0]
        display.heal()  # also before the first picture
        display.show(noise(1))
        before = bench.look()
        display.heal()
        assert bench.look() == before


@on_each(SOUNDERS)
def test_a_sounder_starts_quiet_and_holds_each_level(bench):
    with bench.open(ignore) as outputs:
        assert bench.listen() == Sound()
        for sound in (Sound(buzzer=True), Sound(True, True), Sound(True, True), Sound(horn=True), Sound(), Sound()):
            outputs.sounders[0].play(sound)
            assert bench.listen() == sound


@on_each(SOUNDERS)
def test_a_sounder_is_quiet_once_left_even_by_an_error(bench):
    def fail_in_mid_cue():
        with bench.open(ignore) as outputs:
            outputs.sounders[0].play(Sound(True, True))
            raise LookupError

    with pytest.raises(LookupError):
        fail_in_mid_cue()
    assert bench.listen() == Sound()


@on_each(BUTTONS)
def test_each_button_posts_its_press_and_its_release_on_the_monotonic_clock(bench):
    posted = []
    began = time.monotonic_ns() - 1000  # a key's stamp is in whole microseconds
    with bench.open(posted.append):
        for button in Button:
            bench.touch(button, True)
            assert edges(posted)[-1] == (button, True)
            bench.touch(button, False)
    assert edges(posted) == [(button, pressed) for button in Button for pressed in (True, False)]
    times = [edge.mono for edge in posted if isinstance(edge, Edge)]
    assert times == sorted(times)
    assert began <= times[0] <= times[-1] <= time.monotonic_ns()


@on_each(BUTTONS)
def test_buttons_can_be_held_together(bench):
    touches = [(Button.NEXT, True), (Button.BACK, True), (Button.NEXT, False), (Button.BACK, False)]
    posted = []
    with bench.open(posted.append):
        for touch in touches:
            bench.touch(*touch)
    assert edges(posted) == touches


@on_each(BUTTONS)
def test_a_source_that_goes_away_releases_what_it_held(bench):
    posted = []
    with bench.open(posted.append):
        bench.touch(Button.PLUS, True)
    assert edges(posted) == [(Button.PLUS, True), (Button.PLUS, False)]
