"""Pictures as big integers, on a canvas that refuses to clip or overlap them."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from appliance.ports.devices import LedFrame, Role


class LayoutError(Exception):
    """A face put something off the panel, or on top of something else."""


class Sprite(Struct, frozen=True, eq=False):
    """A row's left pixel is its highest bit. Hashed by identity, so make sprites through a cache."""

    width: int
    rows: tuple[int, ...]

    @property
    def height(self) -> int:
        return len(self.rows)


def from_art(rows: Iterable[str]) -> Sprite:
    digits = [row.replace("#", "1").replace(".", "0") for row in rows]
    return Sprite(len(digits[0]), tuple(int(row, 2) for row in digits))


@lru_cache(maxsize=256)
def block(width: int, height: int) -> Sprite:
    return Sprite(width, ((1 << width) - 1,) * height)


@lru_cache(maxsize=32)
def chequers(width: int, height: int, square: int) -> Sprite:
    return from_art("".join("#."[(x // square + y // square) % 2] for x in range(width)) for y in range(height))


@lru_cache(maxsize=64)
def enlarged(sprite: Sprite, scale: int) -> Sprite:
    rows = (_widened(f"{row:0{sprite.width}b}", scale) for row in sprite.rows)
    return from_art(row for row in rows for _ in range(scale))


class Canvas:
    __slots__ = ("_regions", "_taken", "bits", "height", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.bits = self._taken = 0
        self._regions: dict[Role, int] = {}

    def put(self, sprite: Sprite, x: int, y: int, role: Role = Role.STATE) -> None:
        bits, box = _placed(sprite, x, y, self.width, self.height)
        if box & self._taken:
            raise LayoutError(f"{sprite.width} x {sprite.height} at {x}, {y} overlaps what is there")
        self._taken |= box
        self.bits |= bits
        if role is not Role.STATE:
            self._regions[role] = self._regions.get(role, 0) | bits

    def invert(self, sprite: Sprite, x: int, y: int) -> None:
        """Turns over the dots under the sprite's lit ones. Those that light up are of the state."""
        bits = _placed(sprite, x, y, self.width, self.height)[0]
        self.bits ^= bits
        self._regions = {role: region & ~bits for role, region in self._regions.items()}

    def frame(self, width: int, height: int, scale: int) -> LedFrame:
        """The picture, `scale` times the size, in the middle of a panel."""
        regions = [(role, self._on_panel(region, width, height, scale)) for role, region in self._regions.items()]
        return LedFrame(width, height, self._on_panel(self.bits, width, height, scale), tuple(regions))

    def _on_panel(self, bits: int, width: int, height: int, scale: int) -> int:
        if scale > 1:
            pixels, stride = _widened(f"{bits:0{self.width * self.height}b}", scale), self.width * scale
            rows = (pixels[start : start + stride].center(width, "0") for start in range(0, len(pixels), stride))
            bits = int("".join(row * scale for row in rows), 2)
        return bits << (height - self.height * scale) // 2 * width


def _widened(pixels: str, scale: int) -> str:
    return pixels.replace("0", "0" * scale).replace("1", "1" * scale)


@lru_cache(maxsize=512)
def _placed(sprite: Sprite, x: int, y: int, width: int, height: int) -> tuple[int, int]:
    """The sprite's pixels and its whole box, as bits of a frame."""
    right, below = width - x - sprite.width, height - y - sprite.height
    if min(x, y, right, below) < 0:
        raise LayoutError(f"{sprite.width} x {sprite.height} at {x}, {y} overflows {width} x {height}")
    bits = box = 0
    full = (1 << sprite.width) - 1
    for row in sprite.rows:
        bits = bits << width | row
        box = box << width | full
    shift = below * width + right
    return bits << shift, box << shift
