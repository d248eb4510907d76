"""The sound device of the TV's process: open unless the wall is on standby, and tried again while it is missing."""

import threading

from appliance.ports.devices import Sound
from drivers.speaker import Speaker


class TvSound:
    """`play` is for the thread that reads the pipe. The rest is for the main thread, on which SDL is set up."""

    def __init__(self) -> None:
        self._speaker: Speaker | None = None  # sounds that came before there is one are stale
        self._lock = threading.Lock()  # no tone may start on a device that is being closed
        self._standby = self._closed = False
        self._turns, self._next_try = 0, 1

    @property
    def needs_tending(self) -> bool:
        return self._standby != self._closed

    def start(self) -> bool:
        """Whether there is a sound device."""
        self._speaker = Speaker()
        return self._speaker.audible

    def play(self, sound: Sound) -> None:
        with self._lock:
            self._standby = sound.standby
            if self._speaker:
                self._speaker.play(sound)

    def tend(self) -> None:
        """Call it after each picture."""
        assert self._speaker
        with self._lock:
            self._closed = self._standby
            if self._closed:
                self._speaker.close()
                self._turns, self._next_try = 0, 1
                return
            self._turns += 1
            if self._turns == self._next_try:
                self._speaker.connect()
                self._next_try *= 2  # a try that fails holds up the picture, so they come ever more seldom
