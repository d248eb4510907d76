"""The daemon's end of the TV: it hands the latest View and Sound to the child, and keeps a child alive."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from appliance.ports.devices import Picture, Sound
from appliance.ports.views import View
from drivers.tv.sockets import SYSFS, sockets, sound_card
from drivers.tv.still import as_seen

CHILD = (sys.executable, "-P", "-m", "drivers.tv.child")
LONGEST_WAIT = 60  # seconds; a child that lives as long is tried again at once
STILL_CHECK = 5  # seconds between checks on a child that is being sent nothing

log = logging.getLogger(__name__)


class Supervisor:
    """Starts the child when a screen is there, and again after it died. It blocks, so it has a thread of its own."""

    def __init__(self, command: Sequence[str], sysfs: Path) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self._command = command
        self._sysfs = sysfs
        self._sockets: dict[str, bool] | None = None
        self._age = 0  # seconds since the last start or death
        self._wait = 0  # seconds from a death to the next start

    def check(self, seconds: int = 1) -> bool:
        """`seconds` have passed since the last call. Returns whether it has started a child, which is blank."""
        self._age += seconds
        plugged = sockets(self._sysfs)
        may_show = any(plugged.values()) or not plugged  # where Linux lists no socket, only trying tells
        if plugged != self._sockets:  # SDL notices no other mode or sound device, so begin again
            if plugged:
                log.info("TV connected" if may_show else "No TV connected: waiting for one")
            self.stop()
            self._sockets, self._wait = plugged, 0
        elif self.child and (status := self.child.poll()) is not None:
            self._back_off(f"stopped with status {status}")
        if self.child or not may_show or self._age < self._wait:
            return False
        try:
            self.child = self._start(plugged)
        except OSError as error:
            self._back_off(f"cannot start: {error}")
            return False
        self._age = 0
        return True

    def send(self, message: View | Sound) -> None:
        if self.child and self.child.stdin:
            with suppress(OSError):  # it has died, as the next `check` finds
                self.child.stdin.write(pickle.dumps(message))
                self.child.stdin.flush()

    def stop(self) -> None:
        child, self.child = self.child, None
        if child:
            with suppress(OSError), child:  # closes the pipe and waits
                child.kill()

    def _back_off(self, what_happened: str) -> None:
        self.stop()
        lived_long = self._age > LONGEST_WAIT + self._wait
        self._wait = 1 if lived_long else min(max(1, 2 * self._wait), LONGEST_WAIT)
        self._age = 0
        log.warning("The TV's picture %s. Trying again in %d s.", what_happened, self._wait)

    def _start(self, plugged: dict[str, bool]) -> "subprocess.Popen[bytes]":
        # Left to itself, SDL would fall back to drawing on nothing, and would swallow SIGTERM.
        defaults = {"SDL_VIDEODRIVER": "x11,kmsdrm", "SDL_NO_SIGNAL_HANDLERS": "1"}
        if card := sound_card(self._sysfs, plugged):
            defaults |= {"SDL_AUDIODRIVER": "alsa", "ALSA_CARD": card}
        # In a session of its own, SDL has no terminal whose keyboard it could leave switched off.
        return subprocess.Popen(self._command, stdin=subprocess.PIPE, env=defaults | os.environ, start_new_session=True)


class Tv:
    """A Display and a Sounder. A call only stores its value and, if that is news, wakes the thread to send it."""

    def __init__(self, command: Sequence[str] = CHILD, sysfs: Path = SYSFS) -> None:
        self._supervisor = Supervisor(command, sysfs)
        self._view: View | None = None
        self._sound = Sound()
        self._heals, self._heals_checked = 1, 0  # each is written by one thread only
        self._closing = False
        self._wake = threading.Event()
        self._wake.set()
        self._thread = threading.Thread(target=self._run, name="tv", daemon=True)
        self._thread.start()

    def show(self, picture: Picture) -> None:
        if (view := as_seen(picture.view)) != self._view:
            self._view = view
            self._wake.set()

    def play(self, sound: Sound) -> None:
        self._sound = sound
        self._wake.set()

    def heal(self) -> None:
        self._heals += 1
        if not self._supervisor.child or self._heals - self._heals_checked >= STILL_CHECK:
            self._wake.set()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        while self._thread.is_alive():
            if child := self._supervisor.child:
                child.kill()  # frees the thread, should it be stuck on a full pipe
            self._thread.join(0.1)

    def _run(self) -> None:
        sent_view, sent_sound = None, Sound()
        while self._wake.wait():
            self._wake.clear()
            if self._closing:
                break
            if (sound := self._sound) != sent_sound:
                self._supervisor.send(sent_sound := sound)
            if (view := self._view) and view is not sent_view:
                self._supervisor.send(sent_view := view)
            if seconds := self._heals - self._heals_checked:
                self._heals_checked += seconds
                if self._supervisor.check(seconds) and sent_view:
                    self._supervisor.send(sent_view)
        self._supervisor.stop()
