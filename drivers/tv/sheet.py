"""What a face is laid out on: at least 1920 x 1080 units, whatever the screen's size and shape."""

from msgspec import Struct

from appliance.ports.words import BLANK
from drivers.colours import BLACK, TRACK, WHITE, Colour
from drivers.tv import lettering
from drivers.tv.shapes import Area, Digit, RoundedBox, Shape, TextLine

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
OVERSCAN = 0.05  # of each side, which a TV may crop
SMALLEST_TEXT = 32
DIGIT_WIDTH = 0.62  # of its height, where there is room
NARROWEST_DIGIT = 0.38
COLON_WIDTH = 0.42  # of a digit's


class Place(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float = 0) -> "Place":
        return Place(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> "tuple[Place, Place]":
        """The piece, and what is left. So for the other three sides."""
        rest = Place(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Place(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> "tuple[Place, Place]":
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: float, gap: float = 0) -> "tuple[Place, Place]":
        rest = Place(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Place(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> "tuple[Place, Place]":
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def columns(self, count: int, gap: float) -> "list[Place]":
        width = (self.width - gap * (count - 1)) / count
        return [Place(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, height: float) -> "list[Place]":
        """As many as fit."""
        count = int(self.height / height + 1e-6)
        return [Place(self.x, self.y + row * height, self.width, height) for row in range(count)]


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self._scale = min(width / 1920, height / 1080)
        self.whole = Place(0, 0, width / self._scale, height / self._scale)
        self.safe = self.whole.inset(self.whole.width * OVERSCAN, self.whole.height * OVERSCAN)
        self.shapes: list[Shape] = []  # back to front

    def box(self, place: Place, colour: Colour, radius: float = 22) -> None:
        self._add(RoundedBox(self._area(place), colour, self._pixels(radius)))

    def bar(self, place: Place, share: float, colour: Colour) -> None:
        self.box(place, TRACK)
        self.box(place.cut_left(place.width * min(share, 1))[0], colour)

    def text(self, place: Place, text: str, size: float, colour: Colour = WHITE, align: float = LEFT) -> float:
        """Wrapped, made smaller and at last cut short to fit. Returns the width that it took."""
        left, top, width, height = self._area(place)
        pixels, lines = lettering.fit(text, (width, height), self._pixels(size), self._pixels(min(size, SMALLEST_TEXT)))
        pitch = round(pixels * lettering.LINE_HEIGHT)
        spill = pixels // 8  # accents and tails reach past the line
        top += (height - pitch * len(lines)) // 2
        widths = [lettering.width(line, pixels) for line in lines]
        for row, (line, used) in enumerate(zip(lines, widths, strict=True)):
            area = (left + round((width - used) * align), top + row * pitch - spill, used, pitch + 2 * spill)
            self._add(TextLine(area, line, pixels, colour))
        return max(widths, default=0) / self._scale

    def width_of(self, text: str, size: float) -> float:
        return lettering.width(text, self._pixels(size) or 1) / self._scale

    def lines_needed(self, text: str, size: float, width: float, most: int = 3) -> int:
        """At exactly this size. `most` stands for any more, and for a word that is too long."""
        pixels = self._pixels(size)
        _, lines = lettering.fit(
            text, (self._pixels(width), round((most * lettering.LINE_HEIGHT + 0.4) * pixels)), pixels, pixels
        )
        return most if any(line.endswith(lettering.ELLIPSIS) for line in lines) else max(1, len(lines))

    def clock(self, place: Place, text: str, colour: Colour, ground: Colour = BLACK, align: float = CENTRE) -> None:
        """Digits and colons in fixed cells, as tall as the place. A blank is an unlit zero."""
        left, top, room, tallest = self._area(place)
        shares = [COLON_WIDTH if character == ":" else 1 for character in text]
        cell = min(room / sum(shares), tallest * DIGIT_WIDTH)
        height = min(tallest, round(cell / NARROWEST_DIGIT))
        widths = [int(cell * share) for share in shares]
        left += round((room - sum(widths)) * align)
        unlit = _blend(ground, colour, 0.14)
        for character, width in zip(text, widths, strict=True):
            area = (left, top + (tallest - height) // 2, width, height)
            self._add(Digit(area, "0", unlit, ground) if character == BLANK else Digit(area, character, colour, ground))
            left += width

    def _add(self, shape: Shape) -> None:
        if min(shape.area[2:]) > 0:
            self.shapes.append(shape)

    def _pixels(self, units: float) -> int:
        return round(units * self._scale)

    def _area(self, place: Place) -> Area:
        left, top = self._pixels(place.x), self._pixels(place.y)
        return left, top, self._pixels(place.x + place.width) - left, self._pixels(place.y + place.height) - top


def _blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
