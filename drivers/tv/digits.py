"""The clock's digits: tall, narrow and drawn with one round pen, so that they are sharp at any size."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from drivers.colours import Colour

Point = tuple[float, float]

# The pen's path runs in a box of this size, with y downwards.
PATH_WIDTH, PATH_HEIGHT = 40, 84
INK_SHARE = 0.87  # of a cell's width; the rest parts it from its neighbours
PEN_SHARE = 0.29  # of the ink's width
HALF_PIXEL = Vector2(0.5)  # pygame centres a circle on a pixel's corner


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse, clockwise, in degrees from three o'clock."""
    angles = map(math.radians, range(start, end + 1, 5))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


_SIX = [(28, 0), *_arc(20, 62, 20, 22, 205, 565)]
PATHS: dict[str, list[list[Point]]] = {
    "0": [[*_arc(20, 20, 20, 20, 180, 360), *_arc(20, 64, 20, 20, 0, 180), (0, 20)]],
    "1": [[(5, 15), (26, 0), (26, 84)]],
    "2": [[*_arc(20, 19, 19.5, 19, 185, 395), (0, 84), (40, 84)]],
    "3": [[*_arc(19.5, 20, 18.5, 20, 195, 450), (17, 40)], _arc(20, 62, 20, 22, 270, 525)],
    "4": [[(21, 0), (-1, 64), (41, 64)], [(32, 38), (32, 84)]],
    "5": [[(37, 0), (4, 0), (2, 39), *_arc(20, 52, 20, 20, 230, 360), *_arc(20, 64, 20, 20, 0, 165)]],
    "6": [_SIX],
    "7": [[(0, 0), (40, 0), (12, 84)]],
    "8": [_arc(20, 19.5, 18.5, 19.5, 0, 360), _arc(20, 61.5, 20, 22.5, 0, 360)],
    "9": [[(PATH_WIDTH - x, PATH_HEIGHT - y) for x, y in _SIX]],
    "+": [[(0, 42), (40, 42)], [(20, 23), (20, 61)]],
}


def digit(character: str, size: tuple[int, int], ink: Colour, ground: Colour) -> pygame.Surface:
    """A digit, a colon or a plus that fills a cell. Valid until the next call."""
    surface = _coverage(character, size)
    surface.set_palette(_ramp(ink, ground))
    return surface


@lru_cache(maxsize=16)
def _ramp(ink: Colour, ground: Colour) -> list[pygame.Color]:
    return [pygame.Color(ground).lerp(ink, level / 255) for level in range(256)]


@lru_cache(maxsize=96)
def _coverage(character: str, size: tuple[int, int]) -> pygame.Surface:
    """A byte a pixel, which a palette colours: a change of state then draws no digit anew."""
    oversampling = 4 if size[1] < 300 else 3 if size[1] < 600 else 2
    large = pygame.Surface(Vector2(size) * oversampling, depth=32)
    width, height = large.get_size()
    if character == ":":
        for y in (0.31, 0.73):
            pygame.draw.circle(large, "white", (width / 2, height * y), width * 0.33)
    else:
        pen = width * INK_SHARE * PEN_SHARE
        stretch = Vector2((width * INK_SHARE - pen) / PATH_WIDTH, (height - pen) / PATH_HEIGHT)
        corner = Vector2(width * (1 - INK_SHARE) + pen, pen) / 2
        for path in PATHS[character]:
            _stroke(large, [corner + stretch.elementwise() * Vector2(point) for point in path], pen / 2)
    red = pygame.image.tobytes(pygame.transform.smoothscale(large, size), "RGB")[::3]
    return pygame.image.frombytes(red, size, "P")


def _stroke(surface: pygame.Surface, points: list[Vector2], radius: float) -> None:
    for point in points:
        pygame.draw.circle(surface, "white", point, radius)
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).normalize().rotate(90) * (radius - 1)
            corners = (start + side, end + side, end - side, start - side)
            pygame.draw.polygon(surface, "white", [corner - HALF_PIXEL for corner in corners])
