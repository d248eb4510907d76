"""The chain of MAX7219 modules, on SPI0 through luma.

luma's own `max7219` device is not used: it sets the registers only once, and its imports take 2 MB.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from time import monotonic_ns

from luma.core.error import DeviceNotFoundError
from luma.core.interface.serial import noop, spi
from luma.led_matrix.const import max7219 as register

from appliance.ports.devices import MILLISECOND, DeviceError, LedFrame, Picture
from appliance.settings import DisplaySettings
from drivers.pi.bus import SPI_IS_OFF, refusal
from drivers.pi.wiring import SIDE, Wiring

BUS_HERTZ = 1_000_000  # luma's 8 MHz is too fast for a long chain
JUST_SENT = 50 * MILLISECOND  # a picture as fresh as this is not sent again

Transfer = Sequence[int]


class Matrix:
    def __init__(self, display: DisplaySettings, bus: spi) -> None:
        self._bus = bus
        self._wiring = Wiring(display)
        self._modules = display.width * display.height // SIDE**2
        self._setup = [
            self._to_all(register.DISPLAYTEST, 0),
            self._to_all(register.DECODEMODE, 0),
            self._to_all(register.SCANLIMIT, SIDE - 1),
        ]
        self._wanted = self._transfers(LedFrame(display.width, display.height), 0)
        self._in_step = False  # the chips hold what is wanted, as far as we know
        self._sent_mono = 0  # when `show` last sent a picture

    def show(self, picture: Picture) -> None:
        before, self._wanted = self._wanted, self._transfers(picture.frame, picture.brightness)
        if not self._in_step:
            self.heal()
        elif self._wanted != before:
            # The changed rows go last, so a new second is whole at the same moment however many of them there are.
            self._send(sorted(self._wanted, key=lambda transfer: transfer not in before))
            self._sent_mono = monotonic_ns()

    def heal(self) -> None:
        """Every register is written with the value that it should hold already, so nothing flickers."""
        is_fresh = self._in_step and monotonic_ns() - self._sent_mono < JUST_SENT
        self._send([*self._setup, *(() if is_fresh else self._wanted), self._to_all(register.SHUTDOWN, 1)])

    def close(self) -> None:
        with suppress(DeviceError):  # a dead bus cannot be darkened, but must still be let go
            # A display test that noise has switched on would override the shutdown.
            self._send([self._to_all(register.DISPLAYTEST, 0), self._to_all(register.SHUTDOWN, 0)])
        self._bus.cleanup()

    def _to_all(self, address: int, value: int) -> Transfer:
        return (address, value) * self._modules

    def _transfers(self, frame: LedFrame, brightness: int) -> list[Transfer]:
        return [self._to_all(register.INTENSITY, brightness), *self._wiring.transfers(frame)]

    def _send(self, transfers: list[Transfer]) -> None:
        self._in_step = False
        try:
            for transfer in transfers:
                self._bus.data(transfer)
        except OSError as error:
            raise DeviceError(f"Cannot write to the matrix over SPI ({error}).") from error
        self._in_step = True


@contextmanager
def open_matrix(display: DisplaySettings) -> Iterator[Matrix]:
    try:
        bus = spi(gpio=noop(), bus_speed_hz=BUS_HERTZ, gpio_DC=None, gpio_RST=None)
    except DeviceNotFoundError as error:
        raise DeviceError(SPI_IS_OFF) from error
    except (OSError, ImportError) as error:
        raise refusal(error) from error
    with closing(Matrix(display, bus)) as matrix:
        matrix.heal()  # the chips start with any values, or with a crashed timer's picture
        yield matrix
