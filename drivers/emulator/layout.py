"""Where everything is in the window. Lengths are in points of a design that is scaled to fit."""

import math

import pygame

from appliance.ports.views import Button

WIDTH = 1168
GLASS_WIDTH, TALLEST_GLASS = 1056, 594
ABOVE_GLASS, DECK_HEIGHT, BELOW_DECK = 56, 176, 92
BUTTON_ORDER = (Button.MINUS, Button.BACK, Button.GO, Button.NEXT, Button.PLUS)
BUTTON_SPACING, BUTTON_RADIUS, GO_RADIUS = 132, 36, 46


def design_size(aspect: float) -> tuple[int, int]:
    """For a picture that is `aspect` times as wide as it is tall."""
    return WIDTH, ABOVE_GLASS + _glass_height(aspect) + DECK_HEIGHT + BELOW_DECK


class WindowLayout:
    """When `bare`, the picture fills the window, and the line lies over its foot when it is needed."""

    def __init__(self, size: tuple[int, int], aspect: float, bare: bool) -> None:
        self.bare = bare
        width, height = design_size(aspect)
        self.scale = min(size[0] / width, size[1] / height)
        self._origin = ((size[0] - width * self.scale) / 2, (size[1] - height * self.scale) / 2)
        deck_top = ABOVE_GLASS + _glass_height(aspect)
        self.case = self._rect(24, 24, WIDTH - 48, deck_top + DECK_HEIGHT - 24)
        self.glass = self._rect((WIDTH - GLASS_WIDTH) / 2, ABOVE_GLASS, GLASS_WIDTH, _glass_height(aspect))
        self.deck = self._rect(64, deck_top + 12, WIDTH - 128, DECK_HEIGHT - 20)
        self.line = self._rect(24, deck_top + DECK_HEIGHT + 28, WIDTH - 48, 42)
        self.buttons: dict[Button, pygame.Rect] = {}
        if bare:
            self.glass = pygame.Rect((0, 0), size)
            self.line.bottom = size[1] - self.pixels(16)
            return
        for place, button in enumerate(BUTTON_ORDER, -2):
            radius = GO_RADIUS if button is Button.GO else BUTTON_RADIUS
            x, y = WIDTH / 2 + place * BUTTON_SPACING, deck_top + 68
            self.buttons[button] = self._rect(x - radius, y - radius, 2 * radius, 2 * radius)

    def pixels(self, points: float) -> int:
        return round(points * self.scale)

    def button_at(self, point: tuple[int, int]) -> Button | None:
        hits = (button for button, rect in self.buttons.items() if math.dist(point, rect.center) <= rect.width / 2)
        return next(hits, None)

    def _rect(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        left, top = self._origin
        return pygame.Rect(left + x * self.scale, top + y * self.scale, self.pixels(width), self.pixels(height))


def _glass_height(aspect: float) -> int:
    return min(math.ceil(GLASS_WIDTH / aspect), TALLEST_GLASS)
