"""A wall of 16 x 16 WS2812B panels: where each pixel is in the chain, how bright it may be, and a thread to send it."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from operator import itemgetter

from appliance.ports.devices import DeviceError, Picture
from appliance.settings import BRIGHTEST, COLOUR_PANEL, DisplaySettings
from drivers.colours import Colour
from drivers.palette import inks, led_shares
from drivers.pi.ws2812 import Send, open_chain, pulses

DARK_AMPERES = 0.001  # of one LED
STEP_AMPERES = 0.055 / (3 * 255)  # for each step of red, green or blue
BUSY_FACE = 0.45  # the share of the LEDs that is lit in the busiest face, but for a flash
FAINTEST = 6  # steps; with fewer, a colour is lost


def chain(display: DisplaySettings) -> list[int]:
    """The index in a frame of each LED, starting from the Pi."""
    display, side, pixels = display.with_every_panel(), COLOUR_PANEL, []
    for place, turn in zip(display.panel_order, display.panel_turns, strict=True):
        row, column = divmod(place - 1, display.width // side)
        degrees, _, mirrored = turn.partition(" ")
        for led in range(side * side):
            x, along = divmod(led, side)  # upright, they run down the first column and up the second
            y = side - 1 - along if x % 2 else along
            for _ in range(int(degrees) // 90):
                x, y = side - 1 - y, x
            pixels.append((row * side + y) * display.width + column * side + (side - 1 - x if mirrored else x))
    return pixels


def steps_for_each(display: DisplaySettings, lit: int, brightness: int) -> float:
    """Red, green and blue together, for each lit LED. Every colour draws the same, so only the count matters.

    Full brightness is what the limit allows a busy face, so the clock does not flicker as its digits change.
    """
    leds = display.colour_leds
    allowed = (display.current_limit - leds * DARK_AMPERES) / STEP_AMPERES
    wanted = min(allowed / (BUSY_FACE * leds), 255) * (brightness + 1) / (BRIGHTEST + 1)
    return min(max(wanted, FAINTEST), allowed / max(lit, 1))


class ColourWall:
    """A frame keeps the bus for 31 ms, so a thread sends it. Of those that wait, only the latest is sent."""

    def __init__(self, display: DisplaySettings, send: Send) -> None:
        self._display, self._send = display, send
        self._in_chain_order = itemgetter(*chain(display))
        self._wanted = pulses(0, 0, 0) * display.colour_leds
        self._due = self._sending = self._closing = False
        self._failure: OSError | None = None
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="colour", daemon=True)
        self._thread.start()

    def show(self, picture: Picture) -> None:
        steps = steps_for_each(self._display, picture.frame.bits.bit_count(), picture.brightness)
        colours, pixels = inks(picture)
        of_ink = [pulses(0, 0, 0), *(pulses(*_dimmed(colour, steps)) for colour in colours)]
        wanted = b"".join(itemgetter(*self._in_chain_order(pixels))(of_ink))
        if wanted != self._wanted:
            self._ask_for(wanted)
        self._raise_any_failure()

    def heal(self) -> None:
        """Sends the frame again, unless it is on its way: a press would wait behind the second."""
        if not self._sending:
            self._ask_for(self._wanted)
        self._raise_any_failure()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _ask_for(self, wanted: bytes) -> None:
        with self._changed:
            self._wanted, self._due = wanted, True
            self._changed.notify()

    def _raise_any_failure(self) -> None:
        if failure := self._failure:
            raise DeviceError(f"Cannot write to the colour wall over SPI ({failure}).")

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._due or self._closing)
                if self._closing:
                    return
                wanted, self._due, self._sending = self._wanted, False, True
            try:
                self._send(wanted)
                self._failure = None
            except OSError as error:
                self._failure = error
            self._sending = False


def _dimmed(colour: Colour, steps: float) -> Iterator[int]:
    """Rounded down, so the limit holds."""
    return (int(share * steps) for share in led_shares(colour))


@contextmanager
def open_colour_wall(display: DisplaySettings) -> Iterator[ColourWall]:
    with open_chain(display.colour_leds) as send, closing(ColourWall(display, send)) as wall:
        yield wall
