"""The emulator's window: the unit's case around the matrix or the TV's picture, or that picture alone, full-screen."""

import os
import time

import pygame

from appliance.ports.devices import DeviceError, LedFrame
from drivers.emulator.bridge import Bridge
from drivers.emulator.case import Deck, TypingLine
from drivers.emulator.controls import Controls
from drivers.emulator.layout import WindowLayout, design_size
from drivers.emulator.leds import MARGIN, paint_leds
from drivers.emulator.scene import Scene
from drivers.hush import hushed

NOT_SCREENS = ("offscreen", "dummy", "evdev")  # SDL falls back to these rather than fail
TV_ASPECT = 16 / 9
SMALLEST = (480, 270)
ICON = LedFrame(5, 5, 0b01110_10101_10111_10001_01110)  # a clock
REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
HINT = "Drop a file or folder here as a USB stick   ·   F11 full screen"
FULLSCREEN_HINT = "F11 leaves full screen   ·   Ctrl-Q quits"


def find_screen() -> bool:
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the click that raises the window also presses
    try:
        with hushed():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    if driver == "x11":  # which takes pixels as they are; going through OpenGL only costs CPU and memory
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver not in NOT_SCREENS


class Window:
    """It appears with the first picture, so a workout that is refused opens none."""

    longest_wait = 0.016  # SDL's input has to be polled, and pygame.event.wait would do that every millisecond

    def __init__(self, bridge: Bridge, *, title: str, tv: bool, fullscreen: bool) -> None:
        pygame.font.init()
        pygame.display.set_allow_screensaver(False)
        self._bridge = bridge
        self._controls = Controls(bridge)
        self._title, self._tv, self._fullscreen = title, tv, fullscreen
        self._window: pygame.Window | None = None
        self._scene: Scene | None = None
        self._shape: object = None  # what the scene was laid out for

    def update(self) -> None:
        picture = self._bridge.picture
        if picture is None:
            return
        settings, controls = self._bridge.settings, self._controls
        tv, colour = self._tv or not settings.display.has_leds, self._bridge.in_colour
        aspect = TV_ASPECT if tv else (picture.frame.width + 2 * MARGIN) / (picture.frame.height + 2 * MARGIN)
        window = self._window = self._window or self._open(aspect)
        events = pygame.event.get()
        for event in events:
            if not self._manage(window, event) and self._scene:
                controls.handle(event, time.monotonic_ns(), self._scene.layout)
        surface = window.get_surface()
        shape = (surface.size, picture.frame.width, picture.frame.height, tv, colour, self._fullscreen)
        # SDL hands out a blank surface after a resize, even one that ends at the old size.
        if not self._scene or shape != self._shape or any(event.type in REPAINTS for event in events):
            layout = WindowLayout(surface.size, aspect, self._fullscreen)
            self._shape, self._scene = shape, Scene(surface, layout, tv=tv, colour=colour)
        deck = Deck(settings.keys, controls.contacts.down, self._bridge.sound)
        line = TypingLine(controls.line, self._bridge.complaint, FULLSCREEN_HINT if self._fullscreen else HINT)
        out_of_sight = self._fullscreen and controls.used and line.text is None and not line.complaint
        if self._scene.paint(picture, deck, None if out_of_sight else line):
            window.flip()

    def close(self) -> None:
        self._controls.contacts.release_all(time.monotonic_ns())
        if self._window:
            self._window.destroy()
        pygame.display.quit()

    def _open(self, aspect: float) -> pygame.Window:
        size = pygame.Rect((0, 0), design_size(aspect))
        room = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).scale_by(0.9)
        try:
            window = pygame.Window(self._title, min(size.size, size.fit(room).size), resizable=True)
        except pygame.error as error:
            raise DeviceError(f"Cannot open a window ({error}). Try `gymwall emulate --terminal`.") from error
        window.minimum_size = SMALLEST
        window.set_icon(paint_leds(ICON, 9))
        if self._fullscreen:
            self._fill_screen(window, True)
        return window

    def _manage(self, window: pygame.Window, event: pygame.Event) -> bool:
        """Whether the event was for the window itself."""
        key = event.key if event.type == pygame.KEYDOWN else None
        shortcut = key is not None and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or (shortcut and key == pygame.K_q):
            self._bridge.stop()
        elif key == pygame.K_F11 or (shortcut and key == pygame.K_f):
            self._fill_screen(window, not self._fullscreen)
        else:
            return False
        return True

    def _fill_screen(self, window: pygame.Window, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        pygame.mouse.set_visible(not fullscreen)
        if fullscreen:
            window.set_fullscreen(desktop=True)  # on whichever screen the window is
        else:
            window.set_windowed()
