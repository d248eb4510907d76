"""All that is in the window at one size, each part painted only when it changes."""

import pygame

from appliance.ports.devices import Picture
from drivers.emulator.case import Case, Deck, TypingLine
from drivers.emulator.cells import paint_cells
from drivers.emulator.layout import WindowLayout
from drivers.emulator.leds import GLASS, MARGIN, paint_leds
from drivers.tv.painter import Painter


class Scene:
    def __init__(self, surface: pygame.Surface, layout: WindowLayout, *, tv: bool, colour: bool) -> None:
        self.layout = layout
        self._surface = surface
        self._case = Case(surface, layout)
        self._glass = pygame.Surface(layout.glass.size, depth=32)  # kept whole under a line that lies over it
        self._glass.fill(GLASS)
        self._tv = Painter() if tv else None
        self._colour = colour
        self._picture: Picture | None = None
        self._deck: Deck | None = None
        self._line: TypingLine | None = None
        if not layout.bare:
            self._case.paint_shell()

    def paint(self, picture: Picture, deck: Deck, line: TypingLine | None) -> bool:
        """Whether anything changed."""
        dirty = self._paint_glass(picture) if picture is not self._picture else []
        if self.layout.bare and line != self._line:
            dirty.append(self.layout.line)
        for rect in dirty:
            self._surface.blit(self._glass, rect.move(self.layout.glass.topleft), rect)
        new_deck = deck != self._deck and not self.layout.bare
        if new_deck:
            self._case.paint_deck(deck)
        new_line = line != self._line
        if line and (new_line or (dirty and self.layout.bare)):
            self._case.paint_line(line)
        self._picture, self._deck, self._line = picture, deck, line
        return bool(dirty) or new_deck or new_line

    def _paint_glass(self, picture: Picture) -> list[pygame.Rect]:
        if self._tv:
            return list(self._tv.paint(self._glass, picture.view))
        frame, before, area = picture.frame, self._picture, self._glass.get_rect()
        same_dots = before and (before.frame, before.brightness) == (frame, picture.brightness)
        if same_dots and not self._colour:  # the colours also depend on the state
            return []
        pitch = max(1, min(area.width // (frame.width + 2 * MARGIN), area.height // (frame.height + 2 * MARGIN)))
        leds = paint_cells(picture, pitch) if self._colour else paint_leds(frame, pitch, picture.brightness)
        drawn = self._glass.blit(leds, leds.get_rect(center=area.center))
        return [drawn if before else area]
