"""All that a TV picture is made of. Each shape is a value that stays inside its `area`, in pixels."""

import pygame
from msgspec import Struct

from drivers.colours import Colour
from drivers.tv import lettering
from drivers.tv.digits import digit

Area = tuple[int, int, int, int]


class RoundedBox(Struct, frozen=True):
    area: Area
    colour: Colour
    radius: int

    def draw(self, surface: pygame.Surface) -> None:
        fill_rounded(surface, pygame.Rect(self.area), self.radius, self.colour)


class TextLine(Struct, frozen=True):
    """One line, with its capitals centred on the area's height."""

    area: Area
    text: str
    size: int
    colour: Colour

    def draw(self, surface: pygame.Surface) -> None:
        left, top, _, height = self.area
        image, bounds = lettering.font().render(self.text, self.colour, size=self.size)
        baseline = top + round((height + self.size * lettering.CAPITAL_HEIGHT) / 2)
        surface.blit(image, (left, baseline - bounds.top))


class Digit(Struct, frozen=True):
    area: Area
    character: str
    colour: Colour
    ground: Colour

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(digit(self.character, self.area[2:], self.colour, self.ground), self.area)


Shape = RoundedBox | TextLine | Digit


def fill_rounded(surface: pygame.Surface, rect: pygame.Rect, radius: int, colour: Colour | pygame.Color) -> None:
    """With smooth corners: those of `pygame.draw.rect` are jagged."""
    radius = max(0, min(radius, (min(rect.size) - 1) // 2))
    if radius:
        for x in (rect.left + radius, rect.right - radius - 1):
            for y in (rect.top + radius, rect.bottom - radius - 1):
                pygame.draw.aacircle(surface, colour, (x, y), radius)
        surface.fill(colour, rect.inflate(-2 * radius, 0))
    surface.fill(colour, rect.inflate(0, -2 * radius))
