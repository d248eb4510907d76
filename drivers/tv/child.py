"""The TV's own process. Views and Sounds come pickled on standard input, and it ends when that does."""

import itertools
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

import pygame

from appliance.ports.devices import Sound
from appliance.ports.views import View
from drivers.speaker import Speaker
from drivers.tv.painter import Painter
from drivers.tv.sockets import SYSFS, best_size

LONGEST_STEP = 30  # seconds; SDL waits for ever on a page flip that never comes, and the alarm then ends us
QUIET_WAKE = 12  # seconds, to answer a window system while the picture stands still


class Receiver:
    """Sounds play as they come, however slow the drawing is. Of the Views, only the latest is kept."""

    def __init__(self) -> None:
        self.speaker: Speaker | None = None  # sounds that came before there is one are stale
        self.view: View | None = None
        self.changed = threading.Event()

    def read(self, pipe: BinaryIO) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                message = pickle.load(pipe)
                if not isinstance(message, Sound):
                    self.view = message
                    self.changed.set()
                elif self.speaker:
                    self.speaker.play(message)


def _read_to_the_end(receiver: Receiver) -> None:
    try:
        receiver.read(open(0, "rb"))  # noqa: SIM115 - not sys.stdin, whose lock Python wants at exit
    finally:
        os._exit(0)  # the daemon has gone, and the main thread may be stuck


def fill_screen() -> None:
    pygame.display.init()
    driver, size = pygame.display.get_driver(), None
    if driver == "KMSDRM":
        size = best_size(SYSFS)  # SDL would keep the console's mode, a small one if the TV was off at boot
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # flips that do not wait have garbled a Pi 5's picture
    elif driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # X takes pixels as they are; OpenGL only costs
    pygame.display.set_caption("gymwall")
    pygame.display.set_mode(size or (0, 0), pygame.FULLSCREEN)
    pygame.mouse.set_visible(False)


def _show(receiver: Receiver) -> None:
    fill_screen()
    painter = Painter()
    speaker = receiver.speaker = Speaker()
    if not speaker.audible:
        print("The TV has no sound yet.", file=sys.stderr)
    next_try = 1  # for a sound device that was missing
    for wake in itertools.count(1):
        signal.alarm(LONGEST_STEP)
        receiver.changed.wait(QUIET_WAKE)
        receiver.changed.clear()
        uncovered = any(event.type == pygame.WINDOWEXPOSED for event in pygame.event.get())
        surface = pygame.display.get_surface()
        if surface and receiver.view and (dirty := painter.paint(surface, receiver.view)):
            pygame.display.update(dirty)
        if uncovered:
            pygame.display.flip()
        if wake == next_try:
            speaker.connect()
            next_try *= 2  # a try holds up the picture, so they come ever more seldom


def main() -> None:
    signal.alarm(LONGEST_STEP)
    receiver = Receiver()
    threading.Thread(target=_read_to_the_end, args=(receiver,), daemon=True).start()
    try:
        _show(receiver)
    except pygame.error as error:
        sys.exit(f"Cannot draw on the TV: {error}")


if __name__ == "__main__":
    main()
