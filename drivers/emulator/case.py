"""Painting the unit around its picture: the case, the buttons, the lamps and the line to type in."""

import pygame
from msgspec import Struct
from pygame import Color, Rect
from pygame.typing import Point

from appliance.ports.devices import Sound
from appliance.ports.views import Button
from appliance.settings import KeySettings
from drivers.emulator.keynames import legends
from drivers.emulator.layout import WindowLayout
from drivers.emulator.leds import GLASS
from drivers.tv.shapes import fill_rounded

BLACK, WHITE = Color(0, 0, 0), Color(255, 255, 255)
WALL, FRONT, FIELD = Color(58, 63, 72), Color(30, 31, 35), Color(37, 40, 47)
INK, FAINT, AMBER = Color(232, 233, 236), Color(150, 155, 166), Color(255, 184, 48)
GREEN, GOLD = Color(34, 176, 80), Color(236, 184, 28)
LABELS = {button: button.name for button in Button} | {Button.MINUS: "MINUS / MARK"}
TEXT_OVERSAMPLING = 3  # small type is spaced unevenly when it is fitted to whole pixels
PROMPT = "Type [r+2] for two more rounds, or [r=5] for five after this one"


class Deck(Struct, frozen=True):
    """The strip under the picture, with the buttons and the lamps."""

    keys: KeySettings
    down: frozenset[Button]
    sound: Sound


class TypingLine(Struct, frozen=True):
    text: str | None  # None while it is closed
    complaint: str | None
    hint: str


class Case:
    def __init__(self, surface: pygame.Surface, layout: WindowLayout) -> None:
        self._surface, self._layout, self._px = surface, layout, layout.pixels
        self._fonts = {size: pygame.Font(None, max(1, self._px(size * TEXT_OVERSAMPLING))) for size in (19, 22, 24, 40)}

    def paint_shell(self) -> None:
        case, px = self._layout.case, self._px
        self._surface.fill(WALL)
        for spread in range(14, 0, -1):
            shadow = case.inflate(px(2 * spread), px(2 * spread)).move(0, px(6))
            self._box(shadow, 22 + spread, WALL.lerp(BLACK, 0.5 * (1 - spread / 15) ** 2))
        self._box(case, 22, FRONT.lerp(WHITE, 0.22))
        self._box(case.inflate(-px(2), -px(2)).move(0, px(1)), 21, FRONT)
        bezel = self._layout.glass.inflate(px(12), px(12))
        self._box(bezel.move(0, px(1.5)), 10, FRONT.lerp(WHITE, 0.14))
        self._box(bezel, 10, Color(GLASS))
        screws = case.inflate(-px(36), -px(36))
        for x, y in (screws.topleft, screws.topright, screws.bottomleft, screws.bottomright):
            self._disc((x, y), px(6.5), BLACK)
            self._disc((x, y), px(5.5), FRONT.lerp(WHITE, 0.2))
            self._disc((x, y), px(2.2), BLACK)

    def paint_deck(self, deck: Deck) -> None:
        area, px = self._layout.deck, self._px
        self._surface.fill(FRONT, area)
        middle, labels = self._layout.buttons[Button.GO].centery, area.top + px(120)
        self._text("gymwall", 40, FAINT, midleft=(area.left + px(4), middle))
        for button, rect in self._layout.buttons.items():
            self._arcade_button(rect, GREEN if button is Button.GO else GOLD, button in deck.down)
            self._text(LABELS[button], 22, INK, center=(rect.centerx, labels))
            self._text(" or ".join(legends(deck.keys, button)[:2]), 19, FAINT, center=(rect.centerx, labels + px(21)))
        for name, on, rise in (("BUZZER", deck.sound.buzzer, 15), ("HORN", deck.sound.horn, -15)):
            x, y = area.right - px(98), middle - px(rise)
            self._lamp((x, y), on)
            self._text(name, 22, INK if on else FAINT, midleft=(x + px(20), y + px(1)))

    def paint_line(self, line: TypingLine) -> None:
        area, px = self._layout.line, self._px
        self._surface.fill(FIELD if self._layout.bare else WALL, area)
        self._box(area, 9, FIELD if line.text is None else AMBER)
        self._box(area.inflate(-px(3), -px(3)), 8, FIELD)
        start = (area.left + px(16), area.centery + px(1))
        self._surface.set_clip(area.inflate(-px(16), 0))
        if line.complaint:
            self._text(line.complaint, 22, AMBER, midleft=start)
        elif line.text is None:
            self._text(PROMPT, 22, FAINT, midleft=start)
            self._text(line.hint, 19, FAINT, midright=(area.right - px(16), start[1]))
        else:
            end = self._text(line.text, 24, INK, midleft=start).right
            self._surface.fill(AMBER, (end + px(1), area.top + px(11), max(1, px(2)), px(20)))
            self._text("Enter sends, Esc cancels", 19, FAINT, midright=(area.right - px(16), start[1]))
        self._surface.set_clip(None)

    def _arcade_button(self, rect: Rect, cap: Color, down: bool) -> None:
        (x, y), radius = rect.center, rect.width / 2
        self._disc((x, y + radius * 0.07), radius * 1.03, FRONT.lerp(BLACK, 0.6))
        self._disc((x, y), radius, cap.lerp(BLACK, 0.25))
        self._disc((x, y + radius * 0.025), radius * 0.97, cap.lerp(BLACK, 0.5))
        self._disc((x, y), radius * 0.8, cap.lerp(BLACK, 0.85))
        if down:
            size, top, rim, crown = radius * 0.72, y + radius * 0.02, cap.lerp(BLACK, 0.1), cap.lerp(WHITE, 0.7)
        else:
            size, top, rim, crown = radius * 0.76, y - radius * 0.05, cap.lerp(BLACK, 0.2), cap.lerp(WHITE, 0.22)
        for step in range(24):  # ever smaller discs make a dome: lit from above, or from within while it is down
            inward = step / 24
            centre = (x, top - (0 if down else inward * size * 0.5))
            self._disc(centre, size * (1 - inward), rim.lerp(crown, 1 - (1 - inward) ** 2))

    def _lamp(self, centre: Point, on: bool) -> None:
        if on:
            for spread in range(7, 0, -1):
                self._disc(centre, self._px(7 + spread), FRONT.lerp(AMBER, 0.5 * (1 - spread / 8) ** 2))
        else:
            self._disc(centre, self._px(8), BLACK)
        self._disc(centre, self._px(6.5), AMBER.lerp(WHITE, 0.3) if on else AMBER.lerp(BLACK, 0.72))

    def _disc(self, centre: Point, radius: float, colour: Color) -> None:
        pygame.draw.aacircle(self._surface, colour, centre, radius)

    def _box(self, rect: Rect, corner_points: float, colour: Color) -> None:
        fill_rounded(self._surface, rect, self._px(corner_points), colour)

    def _text(self, text: str, size: int, colour: Color, **anchor: Point) -> Rect:
        image = pygame.transform.smoothscale_by(self._fonts[size].render(text, True, colour), 1 / TEXT_OVERSAMPLING)
        rect = image.get_rect(**anchor)
        self._surface.blit(image, rect)
        return rect
