"""The whole daemon, with the real gpiod, gpiozero, luma and spidev, on the stand-in for the kernel's devices."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from importlib.util import find_spec

import pytest

from drivers.store import SqliteStore
from tests.board import HEADER, Board, compile_board, leds_in
from tests.board.unit import PINS, Unit, wait_for

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("cc") or not find_spec("spidev"),
    reason="needs Linux, a C compiler and `pip install -e '.[bench]'`",
)

PI_5 = {0: "gpio-brcmstb@107d508500", 10: "gpio-brcmstb@107d508520", 4: "pinctrl-rp1"}
COLOUR = '[display]\nkind = "ws2812"'
HEAR_EDGES = """
import queue, sys
from appliance.settings import DisplaySettings, Settings
from drivers.pi.board import open_pi
edges = queue.SimpleQueue()
for _ in range(2):  # the pins can be opened again
    with open_pi(Settings(display=DisplaySettings(kind="hdmi")), edges.put):
        print(flush=True)
        for edge in (edges.get() for _ in range(4)):
            print(edge.button.value, edge.pressed, edge.mono, flush=True)
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return compile_board(tmp_path_factory.mktemp("board") / "board.so")


@pytest.fixture
def unit_with(tmp_path, library):
    with ExitStack() as stack:

        def build(settings="", stored=None, **layout):
            board = stack.enter_context(closing(Board(tmp_path, library, **layout)))
            unit = stack.enter_context(closing(Unit(board, "(9) 5 Dips", settings)))
            if stored:
                with closing(SqliteStore(unit.state)) as store:
                    store.save({f"setting.{key}": value.encode() for key, value in stored.items()})
            return unit

        yield build


def stored_session(unit):
    with closing(SqliteStore(unit.state)) as store:
        return store.slots().get("session", b"")


def test_edges_that_waited_out_a_stall_keep_the_kernels_stamps_and_their_order(unit_with):
    board = unit_with(chips=PI_5).board
    touches = [("next", True, 0), ("go", True, 0.02), ("next", False, 0.08), ("go", False, 0.1)]
    bounces = [("next", False, 0.04), ("next", True, 0.041)]
    command = [sys.executable, "-c", HEAR_EDGES]
    with subprocess.Popen(command, env=board.environment, stdout=subprocess.PIPE, text=True) as listener:
        for _ in range(2):
            listener.stdout.readline()
            began = time.monotonic() - 5
            listener.send_signal(signal.SIGSTOP)
            os.waitpid(listener.pid, os.WUNTRACED)
            for name, closed, after in sorted(touches + bounces, key=lambda touch: touch[2]):
                board.touch(getattr(PINS, name), closed, at=began + after)
            listener.send_signal(signal.SIGCONT)
            heard = [listener.stdout.readline().split() for _ in touches]
            dated = [
                (name, closed == "True", round(int(mono) / 1e9 - began - 0.008, 4)) for name, closed, mono in heard
            ]
            assert dated == touches


def test_a_tap_of_next_during_a_stall_does_not_end_the_part(unit_with):
    unit = unit_with()
    unit.start()
    board = unit.board
    board.touch(PINS.go, closed=True)
    wait_for(unit.beeps)
    unit.process.send_signal(signal.SIGSTOP)
    os.waitpid(unit.process.pid, os.WUNTRACED)
    tapped = board.touch(PINS.next, closed=True, at=time.monotonic() - 2)  # longer ago than a hold lasts
    board.touch(PINS.next, closed=False, at=tapped + 0.08)
    board.touch(PINS.plus, closed=True)
    unit.process.send_signal(signal.SIGCONT)
    wait_for(lambda: b"plus" in stored_session(unit) or b'"end"' in stored_session(unit))
    assert b'"next"' in stored_session(unit)
    assert b'"end"' not in stored_session(unit)


def test_after_a_crash_the_horn_is_off_and_the_colour_wall_dark(unit_with):
    unit = unit_with(f"{COLOUR}\n[pins]\nhorn = 24")
    unit.start()
    pressed = unit.board.touch(PINS.go, closed=True)
    unit.board.touch(PINS.go, closed=False, at=pressed + 0.02)  # the horn waits until GO is known to be a tap
    wait_for(lambda: unit.board.levels(24)[-1][1])
    unit.crash()
    assert not unit.board.levels(24)[-1][1]
    assert not unit.board.levels(PINS.buzzer)[-1][1]
    assert leds_in(unit.board.transfers()[-1][1]) == [(0, 0, 0)] * 1024


def test_the_command_silences_the_stored_pins_whatever_became_of_the_chip(unit_with):
    unit = unit_with(stored={"pins.chip": "4", "pins.horn": "24"})
    assert unit.command("silence").returncode == 0
    assert [[on for _, on in unit.board.levels(pin)] for pin in (PINS.buzzer, PINS.horn, 24)] == [[False], [], [False]]


def test_a_stored_chip_and_pin_that_no_longer_work_give_way_and_the_unit_says_so(unit_with):
    unit = unit_with(stored={"pins.chip": "0", "pins.go": "4", "pins.horn": "24"}, chips=PI_5)
    (unit.board.folder / "busy/4").touch()
    unit.start()
    said = wait_for(unit.log.read_text)
    assert "gpiochip0 is not the 40-pin header" in said
    assert "GPIO4 for pins.go" in said
    assert "runs with go = 5." in said
    assert not unit.board.levels(PINS.horn), "a pin that works stays as it was set"


def test_a_stored_colour_wall_with_too_small_a_buffer_leaves_the_unit_running(unit_with):
    unit = unit_with(stored={"display.kind": '"ws2812"'}, spi_buffer=4096)
    unit.launch()
    wait_for(lambda: "spidev.bufsiz=32768" in unit.log.read_text())
    assert unit.process.poll() is None
    assert not unit.board.transfers()


@pytest.mark.parametrize(
    ("settings", "layout", "advice"),
    [
        ("", {"chips": {}, "is_pi": False}, "gymwall emulate"),
        ("", {"chips": {1: "raspberrypi-exp-gpio"}}, "usermod -aG gpio"),
        ("[pins]\nchip = 7", {"chips": {0: HEADER}}, "/dev/gpiochip7 cannot be opened"),
        (COLOUR, {"spi_buffer": None}, "SPI is switched off"),
    ],
)
def test_what_no_stored_setting_caused_is_refused_with_advice(unit_with, settings, layout, advice):
    unit = unit_with(settings, **layout)
    unit.launch()
    assert unit.process.wait(20) == 1
    assert advice in unit.log.read_text()
    assert "Traceback" not in unit.log.read_text()
