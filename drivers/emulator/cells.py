"""A Picture as the colour wall shows it: square cells behind a diffuser. It needs no window."""

import math
from functools import lru_cache

import pygame

from appliance.ports.devices import Picture
from drivers.emulator.leds import GLASS, MARGIN, seen_brightness
from drivers.palette import inks

UNLIT = (24, 24, 27)
RIB = 0.12  # the grid between two cells, in pitches


def paint_cells(picture: Picture, pitch: int) -> pygame.Surface:
    """`pitch` is the pixels from one LED to the next."""
    size, (colours, pixels) = (picture.frame.width, picture.frame.height), inks(picture)
    seen = seen_brightness(picture.brightness)
    dots = pygame.image.frombytes(pixels, size, "P")
    dots.set_palette([UNLIT, *([round(part * seen) for part in colour] for colour in colours)])
    surface = pygame.Surface([(side + 2 * MARGIN) * pitch for side in size], depth=32)
    surface.fill(GLASS)
    corner = (MARGIN * pitch, MARGIN * pitch)
    surface.blit(pygame.transform.scale_by(dots, pitch), corner)
    surface.blit(_diffuser(*size, pitch), corner, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@lru_cache(maxsize=2)
def _diffuser(width: int, height: int, pitch: int) -> pygame.Surface:
    """How much light each pixel lets through: most over an LED, and little over a rib."""
    cell, middle = pygame.Surface((pitch, pitch), depth=32), (pitch - 1) / 2
    for y in range(pitch):
        for x in range(pitch):
            on_rib = max(x, y) >= pitch - round(RIB * pitch)
            light = 0.3 if on_rib else 1 - 0.45 * (math.hypot(x - middle, y - middle) / pitch) ** 2
            cell.set_at((x, y), [round(255 * light)] * 3)
    sheet = pygame.Surface((width * pitch, height * pitch), depth=32)
    sheet.blits([(cell, (x * pitch, y * pitch)) for y in range(height) for x in range(width)])
    return sheet
