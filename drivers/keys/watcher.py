"""A thread that sleeps until a keyboard is plugged in, pressed or pulled."""

import ctypes
import logging
import os
import select
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from drivers.keys.keymap import Keymap

if TYPE_CHECKING:
    from drivers.keys.keyboard import Keyboard

IN_ATTRIB, IN_CREATE = 0x4, 0x100
REMOTE_BUSES = {"0003", "0005"}  # USB and Bluetooth, which leaves out power buttons and HDMI-CEC

log = logging.getLogger(__name__)


class KeyboardWatcher:
    def __init__(self, keymap: Keymap, root: Path) -> None:
        self._keymap = keymap
        self._root = root
        self._keyboards: dict[Path, Keyboard] = {}
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._thread = threading.Thread(target=self._run, name="keys", daemon=True)

    def __enter__(self) -> None:
        self._stop = os.eventfd(0)
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        os.close(self._stop)

    def _run(self) -> None:
        changes = self._libc.inotify_init1(os.O_CLOEXEC)
        if changes < 0:
            log.warning("No remote: cannot watch for one: %s", os.strerror(ctypes.get_errno()))
            return
        try:
            self._serve(changes)
        except ImportError as error:
            log.warning("No remote: %s. Install python3-evdev.", error)
        finally:
            os.close(changes)
            for keyboard in self._keyboards.values():
                keyboard.close()

    def _serve(self, changes: int) -> None:
        self._scan(changes)
        while True:
            ready, _, _ = select.select([self._stop, changes, *(k.fileno() for k in self._keyboards.values())], [], [])
            if self._stop in ready:
                return
            for node, keyboard in list(self._keyboards.items()):
                if keyboard.fileno() in ready and not keyboard.read():
                    log.info("Remote unplugged: %s", keyboard.name)
                    self._keyboards.pop(node).close()
            if changes in ready:
                os.read(changes, 65_536)
                self._scan(changes)

    def _scan(self, changes: int) -> None:
        # /dev/input comes and goes with its first device, and udev opens a new node to our group a moment later.
        folder = self._root / "dev/input"
        self._libc.inotify_add_watch(changes, bytes(folder.parent), IN_CREATE)
        self._libc.inotify_add_watch(changes, bytes(folder), IN_CREATE | IN_ATTRIB)
        for node in folder.glob("event*"):
            bus = self._root / "sys/class/input" / node.name / "device/id/bustype"
            try:
                if node not in self._keyboards and bus.read_text().strip() in REMOTE_BUSES and os.access(node, os.R_OK):
                    self._take(node)
            except OSError as error:
                log.warning("Cannot use %s as a remote: %s", node, error)

    def _take(self, node: Path) -> None:
        # evdev is imported only once something is plugged in, and without its optional asyncio, which takes megabytes.
        sys.modules.setdefault("evdev.eventio_async", None)  # type: ignore[arg-type]
        from drivers.keys.keyboard import grab

        if keyboard := grab(node, self._keymap):
            log.info("Remote plugged in: %s", keyboard.name)
            self._keyboards[node] = keyboard
