"""Makes docs/emulator.png and docs/emulator.gif by running the real `gymwall emulate`, on SDL's dummy screen."""

import os
import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from PIL import Image

from appliance.cli import emulate, main
from drivers.emulator.window import Window

DOCS = Path(__file__).parents[3] / "docs"
WORKOUT = "8 rounds:\n:08 Burpees\n:04 Rest\n"
SETTINGS = "[workout]\nlead_in = 3\n[panel]\nbrightness = 10\n"
PRESSES = [(1.5, "SPACE", pygame.KEYDOWN), (1.8, "SPACE", pygame.KEYUP)]  # seconds after the window opens
STILL_AT, END_AT = 6.8, 19.4
ANIMATION_WIDTH = 730  # where an LED is a whole ten pixels


class Filmed(Window):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.presses, self.shots = list(PRESSES), []

    def update(self):
        seconds = time.monotonic() - self.began if self.shots else 0
        if self.presses and seconds >= self.presses[0][0]:
            _, name, kind = self.presses.pop(0)
            key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
            pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=0, unicode=""))
        super().update()
        if seconds >= END_AT:
            self._bridge.stop()
        elif self._window:
            surface = self._window.get_surface()
            image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            if not self.shots:
                self.began = time.monotonic()
            if not self.shots or image != self.shots[-1][1]:
                self.shots.append((seconds, image))


def film():
    """Each new look of the window, with the second at which it came."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    windows = []

    def open_window(*arguments, **options):
        windows.append(Filmed(*arguments, **options))
        return windows[0]

    with (
        TemporaryDirectory() as scratch,
        patch.multiple(emulate, Window=open_window, find_screen=lambda: True),
        patch.object(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)]),
    ):
        settings, workout = Path(scratch, "gymwall.toml"), Path(scratch, "Sweat.txt")
        settings.write_text(SETTINGS)
        workout.write_text(WORKOUT)
        assert main(["emulate", str(workout), "--settings", str(settings), "--state", f"{scratch}/state"]) == 0
    return windows[0].shots


def save_animation(shots):
    size = (ANIMATION_WIDTH, round(shots[0][1].height * ANIMATION_WIDTH / shots[0][1].width))
    images = [image.resize(size, Image.Resampling.BOX) for _, image in shots]
    strip = Image.new("RGB", (size[0], size[1] * len(images)))
    for number, image in enumerate(images):
        strip.paste(image, (0, size[1] * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)  # one for all, so only changes are stored
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    moments = [seconds for seconds, _ in shots] + [END_AT]
    durations = [max(20, round(1000 * (end - start), -1)) for start, end in pairwise(moments)]
    first.save(DOCS / "emulator.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


if __name__ == "__main__":
    shots = film()
    [image for seconds, image in shots if seconds <= STILL_AT][-1].save(DOCS / "emulator.png", optimize=True)
    save_animation(shots)
