import errno
import sys
from itertools import product
from random import Random

import pytest
from luma.core.interface.serial import noop, spi
from luma.led_matrix.device import max7219
from msgspec.structs import replace
from PIL import Image

from appliance.ports.devices import SECOND, DeviceError, LedFrame
from appliance.settings import DisplaySettings, Settings
from drivers.pi.matrix import open_matrix
from tests.drivers.pi.bench import AWAKE, DECODE, INTENSITY, SCAN_LIMIT, TEST, Chain, PiBench, wall
from tests.drivers.pictures import noise

ANGLES = (0, 90, -90, 180)
FLAGS = ("mirrored", "reverse_columns", "reverse_rows", "serpentine", "turn_alternate_rows")
DARK = LedFrame(64, 16)


@pytest.fixture
def bench(monkeypatch):
    return PiBench(monkeypatch)


@pytest.fixture
def matrix(bench):
    with open_matrix(bench.settings.display) as matrix:
        yield matrix


@pytest.mark.parametrize(("width", "height"), [(64, 16), (32, 8), (40, 24)])
@pytest.mark.parametrize("angle", ANGLES)
def test_every_way_of_mounting_the_modules_shows_the_same_picture(bench, width, height, angle):
    for seed, flags in enumerate(product((False, True), repeat=len(FLAGS))):
        display = DisplaySettings("max7219", width, height, angle, **dict(zip(FLAGS, flags, strict=True)))
        bench.chain = Chain(width * height // 64)
        picture = noise(seed, width, height)
        with open_matrix(display) as matrix:
            matrix.show(picture)
            assert wall(bench.chain, display) == picture.frame, display


@pytest.mark.parametrize("angle", ANGLES)
def test_block_orientation_means_what_it_means_in_luma(bench, angle):
    picture, theirs = noise(5), Chain(16)
    device = max7219(spi(theirs, gpio=noop()), width=64, height=16, block_orientation=angle)
    device.display(Image.frombytes("1", (64, 16), picture.frame.bits.to_bytes(128)))
    with open_matrix(DisplaySettings(block_orientation=angle)) as matrix:
        matrix.show(picture)
        assert bench.chain.transfers[-8:] == theirs.transfers[-8:]


def test_the_bus_runs_at_one_megahertz(bench, matrix):
    assert bench.chain.max_speed_hz == 1_000_000


def test_a_change_always_takes_as_long_and_no_change_sends_nothing(bench, matrix):
    picture = noise(1)
    matrix.show(picture)
    bench.chain.transfers.clear()
    matrix.show(picture)
    assert bench.chain.transfers == []
    looks = []
    bench.chain.after_write = lambda: looks.append(bench.look())
    changed = replace(picture.frame, bits=picture.frame.bits ^ 1)
    matrix.show(replace(picture, frame=changed))
    assert looks == [picture.frame] * 8 + [changed]


@pytest.mark.parametrize("brightness", [0, 7, 15])
def test_brightness_reaches_every_chip(bench, matrix, brightness):
    matrix.show(noise(1, brightness=3))
    matrix.show(noise(1, brightness=brightness))
    assert {chip.registers[INTENSITY] for chip in bench.chain.chips} == {brightness}


@pytest.mark.parametrize("seed", range(5))
def test_one_heal_puts_right_any_glitch(bench, matrix, seed):
    picture = noise(seed)
    matrix.show(picture)
    bench.chain.glitch(Random(seed))
    assert bench.look() != picture.frame
    bench.mono += SECOND
    matrix.heal()
    assert bench.look() == picture.frame
    assert {chip.registers[INTENSITY] for chip in bench.chain.chips} == {picture.brightness}


def test_healing_just_after_a_new_picture_sends_only_the_control_registers(bench, matrix):
    matrix.show(noise(1))
    bench.chain.transfers.clear()
    matrix.heal()
    assert [transfer[0] for transfer in bench.chain.transfers] == [TEST, DECODE, SCAN_LIMIT, AWAKE]


def test_opening_clears_whatever_the_chips_held(bench):
    bench.chain.glitch(Random(1))
    with open_matrix(bench.settings.display):
        assert bench.look() == DARK


def test_healing_does_not_flicker(bench, matrix):
    picture, seen = noise(1), set()
    matrix.show(picture)
    bench.chain.after_write = lambda: seen.add((bench.look(), bench.chain.chips[0].registers[INTENSITY]))
    bench.mono += SECOND
    matrix.heal()
    assert seen == {(picture.frame, picture.brightness)}


@pytest.mark.parametrize("recover", [lambda matrix: matrix.heal(), lambda matrix: matrix.show(noise(2))])
def test_a_failed_write_is_reported_and_made_good(bench, matrix, recover):
    matrix.show(noise(1))
    bench.chain.write_error = OSError(errno.EIO, "Input/output error")
    with pytest.raises(DeviceError, match="Input/output error"):
        matrix.show(noise(2))
    bench.chain.write_error = None
    recover(matrix)
    assert bench.look() == noise(2).frame


def test_leaving_darkens_even_a_glitched_panel_and_frees_the_bus(bench):
    with open_matrix(bench.settings.display) as matrix:
        matrix.show(noise(1))
        bench.chain.glitch(Random(1))
    assert bench.look() == DARK
    assert not bench.chain.is_open


def test_leaving_frees_a_dead_bus(bench):
    with open_matrix(bench.settings.display):
        bench.chain.write_error = OSError(errno.EIO, "Input/output error")
    assert not bench.chain.is_open


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(errno.ENOENT, "No such file or directory"), "SPI is switched off.*raspi-config nonint do_spi 0"),
        (OSError(errno.EACCES, "Permission denied"), "usermod -aG spi"),
        (OSError(errno.ENODEV, "No such device"), "No such device"),
    ],
)
def test_a_bus_that_will_not_open_says_what_to_do(bench, error, advice):
    bench.chain.open_error = error
    with pytest.raises(DeviceError, match=advice), bench.open(print):
        pass


def test_a_missing_spidev_is_named(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(DeviceError, match="python3-spidev"), bench.open(print):
        pass


def test_a_tv_unit_leaves_spi_alone(monkeypatch):
    bench = PiBench(monkeypatch, Settings(display=DisplaySettings(kind="hdmi")))
    with bench.open(print) as outputs:
        assert not outputs.displays
        assert not bench.chain.is_open
