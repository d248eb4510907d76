"""Where each pixel of a frame goes in a chain of MAX7219 modules.

luma maps only row-major chains, a pixel at a time. Here the wiring is worked out once, and a frame is then one
big-integer transposition and one gather.
"""

from operator import itemgetter

from appliance.ports.devices import LedFrame
from appliance.settings import DisplaySettings

SIDE = 8  # of a module, which has as many digit registers, numbered from 1
REGISTERS = bytes(range(1, SIDE + 1))
BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Wiring:
    def __init__(self, display: DisplaySettings) -> None:
        self._size = display.width * display.height // SIDE
        self._swaps = _transposing_swaps(display) if display.block_orientation in (0, 180) else []
        modules = _chain(display)[::-1]  # what is sent first travels furthest
        self._gathers = []
        for digit in range(SIDE):
            places = [(2 * self._size + digit, self._place(display, *module, digit)) for module in modules]
            self._gathers.append(itemgetter(*(place for pair in places for place in pair)))

    def transfers(self, frame: LedFrame) -> list[tuple[int, ...]]:
        """For each digit register, the (register, value) bytes for the whole chain."""
        bits = frame.bits
        for shift, mask in self._swaps:
            differing = (bits ^ bits >> shift) & mask
            bits ^= differing | differing << shift
        lines = bits.to_bytes(self._size)
        source = lines + lines.translate(BITS_REVERSED) + REGISTERS
        return [gather(source) for gather in self._gathers]

    def _place(self, display: DisplaySettings, column: int, row: int, turned: bool, digit: int) -> int:
        """The index, in the source that `transfers` builds, of the byte for one register of one module."""
        # The pixel that the register's lowest bit lights; the angles are luma's.
        x, y = {0: (digit, 0), 90: (7, digit), -90: (0, 7 - digit), 180: (7 - digit, 7)}[display.block_orientation]
        if display.mirrored != turned:
            x = 7 - x
        if turned:
            y = 7 - y
        line, lowest = (x, y) if self._swaps else (y, x)
        return (row * SIDE + line) * (display.width // SIDE) + column + (self._size if lowest == 0 else 0)


def _chain(display: DisplaySettings) -> list[tuple[int, int, bool]]:
    """Each module's column and row, and whether it is upside down, starting from the Pi."""
    columns, rows = range(display.width // SIDE), range(display.height // SIDE)
    chain = []
    for count, row in enumerate(rows[::-1] if display.reverse_rows else rows):
        alternate = count % 2 == 1
        backwards = display.reverse_columns != (display.serpentine and alternate)
        turned = display.turn_alternate_rows and alternate
        chain += [(column, row, turned) for column in (columns[::-1] if backwards else columns)]
    return chain


def _transposing_swaps(display: DisplaySettings) -> list[tuple[int, int]]:
    """Shifts and masks that transpose every module at once, by swapping squares of 1, 2 and 4 across its diagonal."""
    swaps = []
    for size in (1, 2, 4):
        lower_left = "".join("0" if x & size else "1" for x in range(display.width))
        mask = "".join(lower_left if y & size else "0" * display.width for y in range(display.height))
        swaps.append((size * (display.width - 1), int(mask, 2)))
    return swaps
