"""The devices that the daemon drives, and the inputs that they post to it.

Times named `mono` are integer nanoseconds on the monotonic clock.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from enum import Enum
from typing import Protocol

from msgspec import Struct

from appliance.ports.views import Button, View
from appliance.settings import Changes, Settings

MILLISECOND = 1_000_000
SECOND = 1_000_000_000
LONGEST_SOUND = 3 * SECOND  # a Sounder ends one by itself, so a daemon that hangs cannot leave the horn on


class DeviceError(Exception):
    """A device cannot be opened or used. The message says what to do about it."""

    def __init__(self, message: str, instead: Sequence[Changes] = ()) -> None:
        super().__init__(message)
        self.instead = instead  # other settings that might work, the smallest change first


class Role(Enum):
    """What a region of a face is. A display with colours gives each its own."""

    STATE = "state"  # the clock, and the signs and bars that tell the state
    LAST_SECONDS = "last seconds"  # a clock that is about to run out
    ROUND = "round"
    WORDS = "words"  # the movement, and any other text
    CHOSEN = "chosen"  # what the buttons will start or change
    NOTE = "note"  # something to look into


class LedFrame(Struct, frozen=True):
    """One bit a pixel, row after row; the top left pixel is the highest bit."""

    width: int
    height: int
    bits: int = 0
    regions: tuple[tuple[Role, int], ...] = ()  # the lit pixels of each role; the others are STATE

    def lit(self, x: int, y: int) -> bool:
        return bool(self.bits >> ((self.height - y) * self.width - 1 - x) & 1)

    def art(self) -> str:
        return "\n".join("".join(".#"[self.lit(x, y)] for x in range(self.width)) for y in range(self.height))


class Picture(Struct, frozen=True):
    view: View
    frame: LedFrame  # the view, as the matrix shows it
    brightness: int  # 0 (dim, still lit) to 15


class Sound(Struct, frozen=True):
    buzzer: bool = False
    horn: bool = False


class Display(Protocol):
    def show(self, picture: Picture) -> None:
        """Called when the picture changes; must not block."""

    def heal(self) -> None:
        """Called about once a second, to put right what noise or a pulled cable has undone."""


class Sounder(Protocol):
    def play(self, sound: Sound) -> None:
        """Hold these levels until the next call; must not block."""


class Edge(Struct, frozen=True):
    """A debounced contact. A source that goes away releases what it held."""

    button: Button
    pressed: bool
    mono: int


class Typed(Struct, frozen=True):
    line: str
    mono: int


class StickPlugged(Struct, frozen=True):
    """A mounted stick or, in the emulator, a dropped folder or file."""

    path: str


class StickPulled(Struct, frozen=True):
    path: str


class Stop(Struct, frozen=True):
    """Leave the loop: a signal came, or the window was closed."""


Input = Edge | Typed | StickPlugged | StickPulled | Stop
Post = Callable[[Input], None]  # safe from any thread, and never blocks or raises


class Outputs(Struct, frozen=True):
    displays: Sequence[Display] = ()
    sounders: Sequence[Sounder] = ()


# Entering opens the devices, whose inputs go to Post, or raises DeviceError. Leaving makes them dark and quiet.
OpenDevices = Callable[[Settings, Post], AbstractContextManager[Outputs]]


class TimeSource(Protocol):
    @property
    def boot_id(self) -> str:
        """Monotonic times can be compared only under the same id."""

    def mono(self) -> int: ...

    def local_time(self) -> datetime | None:
        """The date and time on the gym's wall, naive; None unless it can be trusted. Cheap: read at every tick."""


class Host(Protocol):
    """The operating system. `set_time` and `power_off` may block, and raise DeviceError."""

    @property
    def watchdog_period(self) -> int | None:
        """The most nanoseconds that may pass between calls of `alive`, with room to spare."""

    def ready(self) -> None: ...

    def alive(self) -> None: ...

    def set_time(self, local_time: datetime) -> None: ...

    def power_off(self) -> None: ...
