"""The daemon runs on a thread of its own, since a window must have the main one. This is all that they share.

The daemon's side only replaces values and never waits, so a window that is being dragged, or a terminal that has
stopped taking output, delays no deadline and no beep.
"""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Protocol

from appliance.ports.devices import Input, OpenDevices, Outputs, Picture, Post, Sound, Sounder, Stop
from appliance.settings import Settings

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Front(Protocol):
    """The window or the terminal."""

    @property
    def longest_wait(self) -> float:
        """The most seconds that may pass between updates."""

    def update(self) -> None:
        """Take any input, and draw what has changed on the bridge."""

    def close(self) -> None: ...


class Bridge:
    def __init__(self, speaker: Sounder, *, colour: bool = False) -> None:
        self.settings = Settings()
        self.picture: Picture | None = None  # None until the daemon has something to show
        self.sound = Sound()
        self.complaint: str | None = None  # about a typed line, until the front clears it
        self._speaker, self._colour = speaker, colour
        self._post: Post | None = None
        self._stopping = False
        self._changes: SimpleQueue[None] = SimpleQueue()

    @property
    def in_colour(self) -> bool:
        return self._colour or self.settings.display.has_colour

    @contextmanager
    def open(self, settings: Settings, post: Post) -> Iterator[Outputs]:
        """An OpenDevices."""
        self.settings, self._post = settings, post
        if self._stopping:
            post(Stop())
        try:
            yield Outputs([self], [self])
        finally:
            self.play(Sound())

    def show(self, picture: Picture) -> None:
        self.picture = picture
        self._wake()

    def heal(self) -> None:
        """No noise can garble a window, so there is nothing to send again."""

    def play(self, sound: Sound) -> None:
        self._speaker.play(sound)
        self.sound = sound
        self._wake()

    def post(self, message: Input) -> None:
        if self._post:
            self._post(message)

    def stop(self) -> None:
        """Safe in a signal handler, and before the daemon has opened its devices."""
        self._stopping = True
        self.post(Stop())

    def run(self, serve: Callable[[OpenDevices], int], front: Front) -> int:
        """Until the daemon ends; what it returns or raises comes out here. Call on the main thread."""
        with ExitStack() as stack:
            for number in STOP_SIGNALS:
                stack.callback(signal.signal, number, signal.signal(number, lambda *_: self.stop()))
            daemon = stack.enter_context(ThreadPoolExecutor(1, "daemon")).submit(serve, self.open)
            daemon.add_done_callback(lambda _: self._wake())
            stack.callback(self.stop)  # if the front fails, the daemon still saves and leaves
            while not daemon.done():
                with suppress(Empty):
                    self._changes.get(timeout=front.longest_wait)
                front.update()
        return daemon.result()

    def _wake(self) -> None:
        if self._changes.empty():
            self._changes.put(None)
