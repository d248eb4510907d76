"""Draws Views on a pygame Surface, and only where they differ from the one before."""

import pygame

from appliance.ports.views import View
from drivers.colours import BLACK
from drivers.tv.faces import lay_out
from drivers.tv.shapes import Shape


class Painter:
    """For one surface, which nothing else draws on."""

    def __init__(self) -> None:
        self._size = (0, 0)
        self._shown: set[Shape] = set()

    def paint(self, surface: pygame.Surface, view: View) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        whole = surface.get_rect()
        if not whole:
            return []
        shapes = lay_out(view, *whole.size)
        before, self._shown = self._shown, set(shapes)
        dirty = _joined([whole.clip(shape.area) for shape in before ^ self._shown])
        if self._size != whole.size:
            self._size, dirty = whole.size, [whole]
        areas = [shape.area for shape in shapes]
        for rect in dirty:
            surface.set_clip(rect)
            surface.fill(BLACK)
            for index in rect.collidelistall(areas):
                surface.set_clip(rect.clip(areas[index]))
                shapes[index].draw(surface)
        surface.set_clip(None)
        return dirty


def _joined(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Those that overlap become one, or the words that lie in both would be lettered twice."""
    kept: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(kept)) >= 0:
            rect.union_ip(kept.pop(index))
        kept.append(rect)
    return kept
