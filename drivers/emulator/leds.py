"""A frame as round, glowing LEDs. Needs no window, so it also draws the gallery."""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from appliance.ports.devices import LedFrame
from appliance.settings import BRIGHTEST

GLASS = (9, 7, 8)
UNLIT = (22, 17, 17)  # added to the glass, as all light is
RED = (224, 34, 14)
HOT = (0, 84, 56)  # more of it towards a lit LED's middle
LENS = 0.4  # an LED's radius, in pitches
MARGIN = 1  # in pitches, around the LEDs: as far as the glow reaches


def paint_leds(frame: LedFrame, pitch: int, brightness: int = BRIGHTEST) -> pygame.Surface:
    """`pitch` is the pixels from one LED to the next."""
    surface = _dark_panel(frame.width, frame.height, pitch).copy()
    light = _lit_led(pitch, brightness)
    pixels = f"{frame.bits:0{frame.width * frame.height}b}"
    for index, pixel in enumerate(pixels):
        if pixel == "1":
            y, x = divmod(index, frame.width)
            surface.blit(light, (x * pitch, y * pitch), special_flags=pygame.BLEND_RGB_ADD)
    return surface


def seen_brightness(brightness: int) -> float:
    """How bright a setting looks, up to 1. The eye is far from linear."""
    return 0.45 + 0.55 * math.sqrt(_power(brightness))


def _power(brightness: int) -> float:
    return (brightness + 1) / (BRIGHTEST + 1)


@lru_cache(maxsize=2)
def _dark_panel(width: int, height: int, pitch: int) -> pygame.Surface:
    surface = pygame.Surface(((width + 2 * MARGIN) * pitch, (height + 2 * MARGIN) * pitch), depth=32)
    surface.fill(GLASS)
    lens = _sprite(pitch, 1, lambda distance: [part * _on_lens(distance, pitch) for part in UNLIT])
    for y in range(MARGIN, MARGIN + height):
        for x in range(MARGIN, MARGIN + width):
            surface.blit(lens, (x * pitch, y * pitch), special_flags=pygame.BLEND_RGB_ADD)
    return surface


@lru_cache(maxsize=4)
def _lit_led(pitch: int, brightness: int) -> pygame.Surface:
    power = _power(brightness)

    def light(distance: float) -> list[float]:
        lens = _on_lens(distance, pitch) * seen_brightness(brightness)
        middle = math.exp(-((distance / (0.8 * LENS)) ** 2)) * power
        glow = 0.24 * math.sqrt(power) * max(0, 1 - distance / (MARGIN + 0.5)) ** 2
        return [red * (lens + glow) + hot * middle for red, hot in zip(RED, HOT, strict=True)]

    return _sprite(pitch, 1 + 2 * MARGIN, light)


def _on_lens(distance: float, pitch: int) -> float:
    """How much of a pixel the lens covers, which smooths its edge."""
    return min(1, max(0, (LENS - distance) * pitch + 0.5))


def _sprite(pitch: int, pitches: int, colour: Callable[[float], list[float]]) -> pygame.Surface:
    """A square, coloured by each pixel's distance from the middle, in pitches."""
    side = pitch * pitches
    sprite = pygame.Surface((side, side), depth=32)
    middle = (side - 1) / 2
    for y in range(side):
        for x in range(side):
            parts = colour(math.hypot(x - middle, y - middle) / pitch)
            sprite.set_at((x, y), [min(255, round(part)) for part in parts])
    return sprite
