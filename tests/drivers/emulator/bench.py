"""The emulator's fronts, turned by hand instead of by Bridge.run: the window on SDL's dummy screen."""

import io
import re
from contextlib import closing, contextmanager

import pygame

from appliance.ports.devices import LedFrame
from appliance.ports.views import Button
from appliance.settings import Settings
from drivers.emulator.bridge import Bridge
from drivers.emulator.leds import MARGIN
from drivers.emulator.terminal import open_terminal
from drivers.emulator.window import Window
from drivers.speaker import Speaker
from tests.drivers.pictures import noise
from tests.drivers.speaker_bench import listen_to_mixer

KEYS = {Button.GO: "SPACE", Button.NEXT: "RIGHT", Button.BACK: "LEFT", Button.PLUS: "UP", Button.MINUS: "DOWN"}


class Mute:
    def play(self, sound):
        pass


class WindowBench:
    tv = fullscreen = False
    settings = Settings()

    def __init__(self, monkeypatch):
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        self.bridge = Bridge(Mute())

    @contextmanager
    def open(self, post):
        pygame.display.init()
        self.front = Window(self.bridge, title="test", tv=self.tv, fullscreen=self.fullscreen)
        with closing(self.front), self.bridge.open(self.settings, post) as outputs:
            self.bridge.show(noise(0))
            self.front.update()
            yield outputs

    @property
    def window(self):
        return self.front._window

    @property
    def layout(self):
        return self.front._scene.layout

    def pixels(self, rect=None):
        self.front.update()
        surface = self.window.get_surface()
        return pygame.image.tobytes(surface.subsurface(rect or surface.get_rect()), "RGB")

    def look(self):
        """Reads the pixel in the middle of each LED."""
        self.front.update()
        surface, glass = self.window.get_surface(), self.layout.glass
        width, height = self.bridge.picture.frame.width, self.bridge.picture.frame.height
        pitch = min(glass.width // (width + 2 * MARGIN), glass.height // (height + 2 * MARGIN))
        left, top = glass.centerx - (width - 1) * pitch // 2, glass.centery - (height - 1) * pitch // 2
        reds = [surface.get_at((left + x * pitch, top + y * pitch)).r for y in range(height) for x in range(width)]
        return LedFrame(width, height, int("".join("01"[red > 110] for red in reds), 2))

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.front.update()

    def key(self, name, pressed, text="", mod=0):
        key = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.lower()}")
        fields = {"key": key, "scancode": getattr(pygame, f"KSCAN_{name}"), "unicode": text, "mod": mod}
        self.send(pygame.KEYDOWN if pressed else pygame.KEYUP, **fields)
        if text:
            self.send(pygame.TEXTINPUT, text=text)

    def touch(self, button, pressed):
        self.key(KEYS[button], pressed)


class MouseBench(WindowBench):
    def touch(self, button, pressed):
        kind = pygame.MOUSEBUTTONDOWN if pressed else pygame.MOUSEBUTTONUP
        self.send(kind, button=pygame.BUTTON_LEFT, pos=self.layout.buttons[button].center)


class FullscreenBench(WindowBench):
    fullscreen = True


class TvWindowBench(WindowBench):
    tv = True
    look = WindowBench.pixels


class EmulatorSoundBench:
    listen = staticmethod(listen_to_mixer)

    def __init__(self, monkeypatch):
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    @contextmanager
    def open(self, post):
        with closing(Speaker()) as speaker, Bridge(speaker).open(Settings(), post) as outputs:
            yield outputs


class Screen(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


class PipeBench:
    out_type = io.StringIO

    def __init__(self, monkeypatch):
        self.bridge, self.out = Bridge(Mute()), self.out_type()

    @contextmanager
    def open(self, post):
        self.front = open_terminal(self.bridge, self.out)
        with closing(self.front), self.bridge.open(Settings(), post) as outputs:
            yield outputs

    def look(self):
        self.front.update()
        rows = self.rows()
        return LedFrame(len(rows[0]), len(rows), int("".join("01"[lit] for row in rows for lit in row), 2))

    def rows(self):
        return [[pixel == "#" for pixel in line] for line in self.out.getvalue().split("\n\n")[-2].split("\n")]


class TerminalBench(PipeBench):
    """80 x 24, where two rows share a line."""

    out_type = Screen
    size = (80, 24)

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", str(self.size[0]))
        monkeypatch.setenv("LINES", str(self.size[1]))

    def lines(self):
        """Of the latest drawing: the matrix, then the lamps and the hint."""
        return re.split(r"\x1b\[\d+H", self.out.getvalue().rpartition("\x1b7")[2])[1:]

    def cells(self):
        return [re.sub(r"\x1b\[[\d;]*m", "", line) for line in self.lines()[:-2]]

    def rows(self):
        return [[cell in half for cell in line] for line in self.cells() for half in ("▀█", "▄█")]


class WideTerminalBench(TerminalBench):
    size = (140, 40)

    def rows(self):
        return [[colour == "202" for colour in re.findall(r"38;5;(\d+)[\d;]*m●", line)] for line in self.lines()[:-2]]


class NarrowTerminalBench(TerminalBench):
    size = (40, 24)

    def rows(self):
        dots = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
        return [[bool(ord(cell) & dot) for cell in line for dot in pair] for line in self.cells() for pair in dots]


EMULATED_MATRICES = [WindowBench, FullscreenBench, PipeBench, TerminalBench, WideTerminalBench, NarrowTerminalBench]
