import errno
import threading
from contextlib import closing
from itertools import permutations
from queue import SimpleQueue
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from appliance.panel.faces import draw
from appliance.ports.devices import DeviceError, LedFrame, Picture
from appliance.ports.views import State, View
from appliance.settings import DisplaySettings, PanelTurn
from drivers.colours import OF_STATE
from drivers.palette import led_shares
from drivers.pi.colour_wall import ColourWall, chain
from drivers.pi.ws2812 import LATCH
from tests.board import leds_in
from tests.drivers.pictures import noise
from tests.samples import EMOM, SAMPLES, down

COLOUR = DisplaySettings(kind="ws2812")
PATIENCE = 10


def sent(picture, display=COLOUR):
    frames = SimpleQueue()
    with closing(ColourWall(display, frames.put)) as wall:
        wall.show(picture)
        return leds_in(frames.get(timeout=PATIENCE) + LATCH)


def face(view, brightness=15):
    return sent(Picture(view, draw(view, 64, 16), brightness))


def amperes(leds):
    return sum(map(sum, leds)) * 0.055 / 765 + len(leds) * 0.001


def hung(leds, display):
    """What a person sees, with the panels hung as the settings say."""
    panels = {}
    for index, (place, turn) in enumerate(zip(display.panel_order, display.panel_turns, strict=True)):
        columns = [leds[256 * index + 16 * x :][:16][:: -1 if x % 2 else 1] for x in range(16)]
        rows = list(zip(*columns, strict=True))
        for _ in range(int(turn.split()[0]) // 90):
            rows = list(zip(*rows[::-1], strict=True))
        panels[place] = [row[::-1] for row in rows] if "mirrored" in turn else rows
    across = display.width // 16
    lines = (panels[y // 16 * across + x + 1][y % 16] for y in range(display.height) for x in range(across))
    return LedFrame(display.width, display.height, int("".join("01"[any(led)] for line in lines for led in line), 2))


@pytest.mark.parametrize("size", [(64, 16), (32, 32)])
def test_panels_in_any_order_and_turned_any_way_show_the_frame(size):
    random = Random(1)
    for order in random.sample(list(permutations((1, 2, 3, 4))), 8):
        turns = tuple(random.choices(get_args(PanelTurn), k=4))
        display = replace(COLOUR, width=size[0], height=size[1], panel_order=order, panel_turns=turns)
        assert hung(sent(noise(1, *size), display), display) == noise(1, *size).frame


def test_lists_that_do_not_match_the_wall_still_reach_every_pixel_once():
    for order, turns in (((), ()), ((5, 2), ("90",)), ((3,), ("0",) * 5)):
        assert sorted(chain(replace(COLOUR, panel_order=order, panel_turns=turns))) == list(range(1024))


@pytest.mark.parametrize("state", State)
def test_each_state_has_the_colour_that_it_has_on_the_tv(state):
    (led,) = set(sent(Picture(View(replace(EMOM, state=state)), LedFrame(64, 16, 1), 15))) - {(0, 0, 0)}
    assert [part / sum(led) for part in led] == pytest.approx(led_shares(OF_STATE[state]), abs=0.02)


def test_the_clock_the_round_the_movement_and_the_last_seconds_all_differ():
    working, ending = (set(face(View(replace(EMOM, dial=down(left, 60))))) for left in (42, 3))
    assert len(working) == len(ending) == 4  # with the dark
    ((red, green, _),), ((_, amber_green, _),) = ending - working, working - ending
    assert green < red / 20 < amber_green


@pytest.mark.parametrize("limit", [2, 5, 20])
@pytest.mark.parametrize("brightness", [0, 8, 15])
def test_no_picture_passes_the_current_limit_or_loses_a_dot(limit, brightness):
    display = replace(COLOUR, width=80, current_limit=limit)
    for name in ("idle", "cue-work", "test-all-on"):
        frame = draw(SAMPLES[name], 80, 16)
        leds = sent(Picture(SAMPLES[name], frame, brightness), display)
        assert amperes(leds) <= limit
        assert sum(map(any, leds)) == frame.bits.bit_count()


def test_the_clock_is_as_bright_whatever_its_digits_and_follows_the_setting():
    thin, wide = (View(replace(EMOM, dial=down(left, 1200))) for left in (71, 1088))
    assert set(face(thin)) == set(face(wide))
    assert amperes(face(wide, 0)) < amperes(face(wide, 8)) < amperes(face(wide, 15))


def test_a_slow_bus_holds_nothing_up_and_gets_only_the_latest_frame():
    frames, free = SimpleQueue(), threading.Event()

    def send(frame):
        frames.put(frame)
        free.wait(PATIENCE)

    with closing(ColourWall(COLOUR, send)) as wall:
        wall.show(noise(1))
        frames.get(timeout=PATIENCE)
        for seed in (2, 3):
            wall.show(noise(seed))
            wall.heal()
        free.set()
        assert leds_in(frames.get(timeout=PATIENCE) + LATCH) == sent(noise(3))
    assert frames.empty()


def test_healing_sends_the_frame_again_and_tells_of_a_failed_write():
    frames = SimpleQueue()

    def send(frame):
        frames.put(frame)
        raise OSError(errno.ETIMEDOUT, "Connection timed out")

    with closing(ColourWall(COLOUR, send)) as wall:
        wall.heal()
        assert leds_in(frames.get(timeout=PATIENCE) + LATCH) == [(0, 0, 0)] * 1024
    with pytest.raises(DeviceError, match="timed out"):
        wall.heal()
