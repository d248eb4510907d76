"""The real Pi drivers on gpiozero's mock pins and a simulated chain of MAX7219 chips."""

import sys
from contextlib import closing
from types import SimpleNamespace

from gpiozero.pins.mock import MockFactory

from appliance.ports.devices import SECOND, LedFrame, Sound
from appliance.settings import Settings
from drivers.pi import board, matrix

DECODE, INTENSITY, SCAN_LIMIT, AWAKE, TEST = 0x09, 0x0A, 0x0B, 0x0C, 0x0F
DIGITS = range(1, 9)


class Chip:
    def __init__(self):
        self.registers = dict.fromkeys(range(16), 0)  # as at power-up: shut down

    def lit(self, digit, bit):
        if self.registers[TEST] & 1:
            return True
        if not self.registers[AWAKE] & 1 or digit > self.registers[SCAN_LIMIT] & 7:
            return False
        decoded = self.registers[DECODE] >> digit & 1  # a seven-segment figure, which is garbage on a matrix
        return bool((0x7E if decoded else self.registers[digit + 1]) >> bit & 1)


class Chain:
    """Stands in for spidev.SpiDev. `chips[0]` is the one wired to the Pi."""

    def __init__(self, length):
        self.chips = [Chip() for _ in range(length)]
        self.shifted = [(0, 0)] * length
        self.transfers = []
        self.is_open = False
        self.open_error = self.write_error = None
        self.after_write = lambda: None

    def open(self, bus, device):
        if self.open_error:
            raise self.open_error
        assert (bus, device) == (0, 0)
        self.is_open = True

    def close(self):
        self.is_open = False

    def writebytes(self, data):
        assert self.is_open
        if self.write_error:
            raise self.write_error
        data = bytes(data)
        self.transfers.append(data)
        for word in zip(data[::2], data[1::2], strict=True):
            self.shifted = [word, *self.shifted[:-1]]
        for chip, (register, value) in zip(self.chips, self.shifted, strict=True):
            chip.registers[register] = value
        self.after_write()

    def glitch(self, random):
        for chip in self.chips:
            chip.registers = {register: random.randrange(256) for register in chip.registers}


def wall(chain, display):
    """What a person sees, with the modules mounted as the settings say."""
    across = display.width // 8
    rows = [chain.chips[start : start + across] for start in range(0, len(chain.chips), across)]
    strips = []
    for number, chips in enumerate(rows):
        modules = [_module(chip, display) for chip in chips]
        if number % 2 and display.turn_alternate_rows:
            modules = [_clockwise(_clockwise(module)) for module in modules]
        if number % 2 and display.serpentine:
            modules.reverse()
        if display.reverse_columns:
            modules.reverse()
        strips.append("".join("01"[pixel] for y in range(8) for module in modules for pixel in module[y]))
    if display.reverse_rows:
        strips.reverse()
    return LedFrame(display.width, display.height, int("".join(strips), 2))


def _module(chip, display):
    module = [[chip.lit(digit, bit) for digit in range(8)] for bit in range(8)]
    for _ in range(display.block_orientation // 90 % 4):
        module = _clockwise(module)
    return [line[::-1] for line in module] if display.mirrored else module


def _clockwise(module):
    return list(zip(*module[::-1], strict=True))


class PiBench:
    def __init__(self, monkeypatch, settings=None):
        self.settings = settings or Settings()
        self.chain = Chain(self.settings.display.width * self.settings.display.height // 64)
        self.factory = MockFactory()
        self.factory.reset()  # mock pins are shared by all mock factories
        self.buzzer, self.horn = self.pin("buzzer"), self.pin("horn")
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: self.chain))
        self.mono = 100 * SECOND
        monkeypatch.setattr(matrix, "monotonic_ns", lambda: self.mono)
        monkeypatch.setattr(board, "find_chip", lambda number: "/dev/gpiochip0")
        monkeypatch.setattr(board, "open_header", lambda chip: closing(self.factory))

    def pin(self, name):
        return self.factory.pin(getattr(self.settings.pins, name))

    def open(self, post):
        return board.open_pi(self.settings, post)

    def look(self):
        return wall(self.chain, self.settings.display)

    def listen(self):
        return Sound(bool(self.buzzer.state), bool(self.horn.state))

    def touch(self, button, pressed):
        pin = self.pin(button.value)
        pin.drive_low() if pressed else pin.drive_high()
