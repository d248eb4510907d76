"""The two designs, and the stretch of a face that carries words: one line of them, or two."""

from functools import lru_cache
from itertools import zip_longest
from typing import TypeVar

from msgspec import Struct

from appliance.panel.faces import fonts
from appliance.panel.faces.canvas import Canvas, Sprite, block
from appliance.panel.faces.fonts import Font, Fonts, fitting, lettered
from appliance.ports.devices import Role

Page = TypeVar("Page")
Card = tuple[str, str]  # the upper line and the lower; a board of one line has only the upper

FEWEST_COLUMNS = 11  # three letters; a narrower board shows only signs and short numbers
LOWER_LINE = 8  # its top row
LONE_LINE = 4  # the top row of a line that has the board to itself


class Wording(Struct, frozen=True):
    """A line of text with its role. A board takes a plain string for WORDS."""

    text: str
    role: Role = Role.WORDS

    def __bool__(self) -> bool:
        return bool(self.text)


class Design(Struct, frozen=True, eq=False):
    width: int  # the least; more gives the words more room
    height: int
    seconds_font: Font
    minutes_font: Font
    dwell: int  # beats that a page stays
    upper_fonts: Fonts
    two_lines: bool

    @property
    def font(self) -> Font:
        """What fits in this font fits on either line."""
        return self.upper_fonts[-1]


LARGE = Design(
    width=64,
    height=16,
    seconds_font=fonts.TALL_DIGITS,
    minutes_font=fonts.TALL_DIGITS,
    dwell=2,
    upper_fonts=(fonts.BOLD, fonts.MEDIUM, fonts.NARROW),
    two_lines=True,
)
SMALL = Design(
    width=32,
    height=8,
    seconds_font=fonts.SHORT_DIGITS,
    minutes_font=fonts.SLIM_DIGITS,
    dwell=1,
    upper_fonts=(fonts.TINY, fonts.SQUEEZED),
    two_lines=False,
)


@lru_cache(maxsize=4)
def design_for(width: int, height: int) -> tuple[Design, int]:
    """The design and its scale: the large one, unless the small one's time would be half as tall again."""
    large, small = (min(width // design.width, height // design.height) for design in (LARGE, SMALL))
    return (LARGE, large) if 2 * small * SMALL.height < 3 * large * LARGE.height else (SMALL, small)


def turn(pages: tuple[Page, ...], beat: int, dwell: int) -> Page:
    return pages[beat // dwell % len(pages)]


def paired(lines: tuple[str, ...]) -> tuple[Card, ...]:
    return tuple(zip_longest(lines[::2], lines[1::2], fillvalue=""))


class Board(Struct, frozen=True):
    canvas: Canvas
    design: Design
    x: int
    width: int

    def inset(self, left: int, right: int = 0) -> "Board":
        return Board(self.canvas, self.design, self.x + left, self.width - left - right)

    def fitting(self, *options: str) -> str:
        return fitting(self.design.font, self.width, *options)

    def centre(self, sprite: Sprite, role: Role = Role.STATE) -> None:
        x, y = self.x + (self.width - sprite.width) // 2, (self.canvas.height - sprite.height) // 2
        self.canvas.put(sprite, x, y, role)

    def write(self, line: str | Wording, choice: Fonts, y: int, *, centred: bool = False) -> None:
        text, role = (line, Role.WORDS) if isinstance(line, str) else (line.text, line.role)
        if text:
            sprite = lettered(text, choice, self.width)
            self.canvas.put(sprite, self.x + ((self.width - sprite.width) // 2 if centred else 0), y, role)

    def upper(self, text: str | Wording) -> None:
        self.write(text, self.design.upper_fonts, 0)

    def lower(self, text: str | Wording, y: int = LOWER_LINE) -> None:
        self.write(text, (fonts.NARROW,), y)

    def card(self, upper: str | Wording, lower: str | Wording = "") -> None:
        self.write(upper, self.design.upper_fonts, LONE_LINE if self.design.two_lines and not lower else 0)
        self.lower(lower)

    def bar(self, filled: float, height: int = 1, role: Role = Role.STATE) -> None:
        """Along the bottom, over that share of the board."""
        if (length := min(round(filled * self.width), self.width)) > 0:
            self.canvas.put(block(length, height), self.x, self.canvas.height - height, role)

    def thumb(self, index: int, count: int, role: Role = Role.STATE) -> None:
        """A mark along the bottom for one place in a list. Neighbours differ, however long the list."""
        if count > 1:
            start = index * self.width // count
            length = (index + 1) * self.width // count - start if count <= self.width else 2 + index % 2
            self.canvas.put(block(length, 1), self.x + min(start, self.width - length), self.canvas.height - 1, role)

    def invert(self, height: int) -> None:
        self.canvas.invert(block(self.width, height), self.x, 0)
